#include "runner/solution.h"

#include <errno.h>

#include "console/escape.h"
#include "console/progress.h"
#include "input/text.h"
#include "runner/temp_folder.h"

#define CASE_MEMORY (UINT64_C(1) << 30)
#define RUNTIME_MEMORY (UINT64_C(256) << 20)
#define SANITIZER_MEMORY (UINT64_C(1) << 30)

static const double build_seconds = 120;

enum { COMPILER_LINES = 20 };

void solution_free(solution *self) {
    child_free(&self->process);
    free(self->source.items);
    owned_texts_free(&self->arguments);
}

/* Takes parts of a command, up to a NULL. */
static void set_command(solution *self, const char *const *parts) {
    byte_list argument = {0};
    owned_texts_free(&self->arguments);
    for (; *parts; parts++) {
        for (span rest = span_of(*parts), word; (word = span_take_token(&rest, "")).size > 0;) {
            const char last = word.data[word.size - 1];
            must(bytes_set(&argument, is_one_of(last, "%@") ? (span){word.data, word.size - 1} : word));
            if (last == '%') append_text(&argument, wl_judge_describe(self->judge)->function);
            if (last == '@') append_text(&argument, wl_judge_describe(self->judge)->site);
            must(owned_texts_push(&self->arguments, bytes_span(&argument)));
        }
    }
    must(ARRAY_PUSH(self->arguments, NULL));
    free(argument.items);
}

static void start(solution *self, launch plan) {
    plan.arguments = owned_texts_view(&self->arguments);
    const int cause = child_start(&self->process, plan);
    if (cause == 0) return;
    if (self->language && cause == ENOENT)
        fail("testing %s needs '%s', which was not found; install it (on Debian: %s)", self->language->name,
             plan.arguments[0], self->language->package);
    fail("cannot run '%s': %s%s", plan.arguments[0], strerror(cause),
         self->language ? "; set TMPDIR to a folder where programs may run" : "");
}

void solution_append_errors(const solution *self, byte_list *out) {
    const char *const folder = temp_folder_path();
    for (span rest = bytes_span(&self->process.complained); rest.size > 0;) {
        if (span_starts(rest, folder) && rest.size > strlen(folder) + 1)
            rest = span_after(rest, strlen(folder) + 1);
        const bool is_copy = self->language && span_starts(rest, self->language->solution_file);
        const span shown = is_copy ? span_of(self->name) : (span){rest.data, 1};
        must(bytes_append(out, shown.data, shown.size));
        rest = span_after(rest, is_copy ? strlen(self->language->solution_file) : 1);
    }
    append_text(out, out->count > 0 && out->items[out->count - 1] != '\n' ? "\n" : "");
}

static _Noreturn void refuse_solution(const solution *self, child_event event) {
    static byte_list errors;
    solution_append_errors(self, &errors);
    progress_clear();
    write_lines(stderr, bytes_span(&errors), "", COMPILER_LINES);
    fail("%s %s as a solution to %s", self->name,
         event == CHILD_TIMED_OUT ? "takes too long to compile" : "does not compile",
         wl_judge_describe(self->judge)->title);
}

void solution_check_reply(const solution *self, span reply) {
    static const char lacks[] = "lacks ";
    if (!self->language) return;
    if (span_equal(reply, span_of("missing")))
        fail("%s mentions %s, but defines no such function of three parameters", self->name,
             wl_judge_describe(self->judge)->function);
    if (span_starts(reply, lacks))
        fail("%s needs %.*s, which stress does not have, so there is no verdict; "
             "'wordladder cases --as %s' prints cases for the site's test box",
             self->name, (int)(reply.size - strlen(lacks)), reply.data + strlen(lacks),
             wl_judge_describe(self->judge)->name);
}

void solution_start(solution *self, bool fresh) {
    const language *const lang = self->language;
    const bool resets = lang && !lang->compiler, is_managed = lang && lang->manages_memory;
    if (fresh && self->process.keeper.id &&
        !(resets && child_exchange(&self->process, span_of("reset\n"), true, build_seconds) == CHILD_REPLIED))
        child_stop(&self->process);
    if (self->process.keeper.id) return;
    start(self, (launch){.in_temp_folder = lang,
                         .is_driver = lang,
                         .shows_prints = self->shows_prints,
                         .caps_data = lang && !is_managed && !self->is_sanitized,
                         .memory = CASE_MEMORY + (is_managed ? RUNTIME_MEMORY : 0) +
                                   (self->is_sanitized ? SANITIZER_MEMORY : 0)});
    if (!resets) return;
    const child_event event = child_exchange(&self->process, span_of(""), true, build_seconds);
    solution_check_reply(self, span_trim(bytes_span(&self->process.said)));
    if (event != CHILD_REPLIED) refuse_solution(self, event);
}

/* CHILD_REPLIED if it succeeds. */
static child_event run_tool(solution *self, const char *const *parts) {
    set_command(self, parts);
    start(self, (launch){.in_temp_folder = true});
    const child_event event = child_exchange(&self->process, span_of(""), false, build_seconds);
    return event == CHILD_ENDED && self->process.exit_status == 0 ? CHILD_REPLIED : event;
}

/* The option's flags, or "" after its note. */
static const char *try_option(solution *self, build_option option) {
    temp_folder_write("empty.c", span_of("int main(void) { return 0; }\n"));
    if (run_tool(self, (const char *[]){self->language->compiler, option.flags, "-w -o empty empty.c",
                                        NULL}) == CHILD_REPLIED &&
        run_tool(self, (const char *[]){"./empty", NULL}) == CHILD_REPLIED)
        return option.flags;
    say("%s", option.if_missing);
    return "";
}

static void compile(solution *self) {
    const language *const lang = self->language;
    const char *flags[] = {"", ""};
    if (lang->compiler && wl_judge_describe(self->judge)->checks_memory) {
        for (size_t i = 0; i < COUNT_OF(flags); i++)
            flags[i] = try_option(self, lang->leetcode_options[i]);
        self->is_sanitized = *flags[0];
    } else if (lang->compiler) {
        flags[0] = lang->programmers_flags;
    }
    const child_event event = run_tool(
        self, (const char *[]){lang->compiler ? lang->compiler : "", flags[0], flags[1], lang->build, NULL});
    if (event != CHILD_REPLIED) refuse_solution(self, event);
}

static _Noreturn void refuse_without_function(const solution *self) {
    char functions[512] = "";
    const wl_judge_info *info;
    for (wl_judge judge = WL_PROGRAMMERS; (info = wl_judge_describe(judge)); judge++) {
        const size_t used = strlen(functions);
        if (info->function)
            snprintf(functions + used, sizeof functions - used, "%s%s (%s)", used ? ", " : "", info->function,
                     info->title);
    }
    fail("%s has none of the functions %s; a program that reads standard input goes after '--'", self->name,
         functions);
}

void solution_from_file(solution *self) {
    const wl_judge_info *const named = wl_judge_describe(self->judge);
    self->language = language_of(self->name);
    self->source = input_read_all(self->name);
    self->judge = wl_judge_for_source(self->source.items, self->language->line_comment, self->judge);
    if (!self->judge && named)
        fail("%s has no function %s, which %s calls; leave out --as", self->name, named->function,
             named->title);
    if (!self->judge) refuse_without_function(self);
}

void solution_build(solution *self) {
    if (!self->language) return;
    temp_folder_write(self->language->solution_file, bytes_span(&self->source));
    temp_folder_write(self->language->driver_file, span_of(self->language->driver_text));
    if (self->language->helper_file)
        temp_folder_write(self->language->helper_file, span_of(self->language->helper_text));
    if (self->language->build) compile(self);
    set_command(self, (const char *[]){self->language->run, NULL});
}

void solution_from_command(solution *self, const char *const *arguments, size_t count) {
    if (!self->judge) self->judge = WL_PROGRAMMERS;
    for (size_t i = 0; i < count; i++)
        must(owned_texts_push(&self->arguments, span_of(arguments[i])));
    must(ARRAY_PUSH(self->arguments, NULL));
}
