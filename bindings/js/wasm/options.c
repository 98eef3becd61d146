/* The results of wordladder_options.h, and the library's names and messages. */
#include "values.h"
#include "wordladder_options.h"

void put_message(const char *key, const wl_message *message) {
    if (!message) {
        put_text(key, NULL);
        return;
    }
    open_object(key);
    put_text("code", message->code);
    put_words("arguments", message->arguments, message->count);
    put_text("text", message->text);
    close_value();
}

/* The constants of an enumeration, by their names. */
EXPORTED(void put_constants(const char *key, const char *enumeration)) {
    open_object(key);
    for (unsigned value = 0; value < WL_NAMED_VALUES; value++)
        if (wl_name(enumeration, value)) put_number(wl_name(enumeration, value), value);
    close_value();
}

EXPORTED(wl_status list_options(void)) {
    const wl_option *option;
    for (size_t i = 0; (option = wl_option_describe(i)); i++) {
        open_object(NULL);
        put_text("name", option->name);
        put_text("scope", wl_name("option_scope", option->scope));
        put_text("kind", wl_name("option_kind", option->kind));
        put_number("role", option->role);
        close_value();
    }
    return WL_OK;
}

EXPORTED(void put_checked_options(const char *key, wl_options *options)) {
    const wl_options_summary *summary;
    const wl_status status = wl_options_check(options, &summary);
    open_object(key);
    put_number("status", status);
    put_message("refusal", summary->refusal);
    put_number("moves", summary->moves);
    put_flag("isBuiltIn", summary->builtin);
    put_flag("isKorean", summary->builtin == WL_BUILTIN_KOREAN);
    close_value();
}
