#include "base/problem.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *code;
    wl_status status;
    const char *english;
} messages[] = {
#define MESSAGE(code, status, english) [MESSAGE_##code] = {#code, status, english},
#include "base/messages.def"
#undef MESSAGE
};

/* Appends as much as fits. */
static void append(char *out, size_t capacity, span text) {
    const size_t used = strlen(out);
    text = span_clip(text, capacity - used - 1);
    memcpy(out + used, text.data, text.size);
    out[used + text.size] = '\0';
}

static void word_in_english(problem *self, const char *english) {
    for (const char *open; (open = strchr(english, '{')); english = strchr(open, '}') + 1) {
        const char *value = self->argument_texts[open[1] - '0'];
        if (open[2] == 's') value = strcmp(value, "1") == 0 ? "" : "s";
        append(self->text, sizeof self->text, span_between(english, open));
        append(self->text, sizeof self->text, span_of(value));
    }
    append(self->text, sizeof self->text, span_of(english));
}

void problem_clear(problem *self) {
    self->message = (wl_message){.text = self->text, .arguments = self->arguments};
    self->status = WL_OK;
    self->text[0] = '\0';
}

wl_status problem_from_parts(problem *out, message_parts parts) {
    const char *const given[MOST_ARGUMENTS] = {parts.first, parts.second, parts.third, parts.fourth};
    problem_clear(out);
    out->message.code = messages[parts.id].code;
    for (size_t i = 0; i < MOST_ARGUMENTS; i++) {
        out->arguments[i] = out->argument_texts[i];
        out->argument_texts[i][0] = '\0';
        if (!given[i]) continue;
        append(out->argument_texts[i], ARGUMENT_SIZE, span_of(given[i]));
        out->message.count++;
    }
    word_in_english(out, messages[parts.id].english);
    out->status = messages[parts.id].status;
    return out->status;
}

argument_text decimal(uint64_t number) {
    argument_text made;
    snprintf(made.text, sizeof made.text, "%" PRIu64, number);
    return made;
}

argument_text quoted(span text) {
    argument_text made = {""};
    append(made.text, sizeof made.text, text);
    return made;
}

wl_status problem_in_line(problem *out, message_id id, size_t line, span text) {
    return problem_set(out, id, decimal(line).text, quoted(text).text);
}

wl_status problem_with_word(problem *out, wl_status status, size_t line, span text) {
    return problem_in_line(out, status == WL_ERROR_WORD ? MESSAGE_bad_word : MESSAGE_long_word, line, text);
}

wl_status problem_from_errno(problem *out) {
    if (errno == EISDIR) return problem_set(out, MESSAGE_folder);
    char cause[128] = "unknown error";
    strerror_r(errno, cause, sizeof cause);
    return problem_set(out, MESSAGE_unreadable, cause);
}

wl_status problem_from_status(problem *out, wl_status status) {
    problem_clear(out);
    out->message.code = wl_name("status", status);
    out->status = status;
    append(out->text, sizeof out->text, span_of(wl_status_text(status)));
    return status;
}
