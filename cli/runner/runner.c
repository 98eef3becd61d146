#include "runner/runner.h"

#include <sys/wait.h>

#include "console/json.h"
#include "console/progress.h"
#include "runner/interruption.h"
#include "runner/temp_folder.h"
#include "system/platform.h"

static runner *open_runner;

void runner_close(void) {
    runner *const self = open_runner;
    if (!self) return;
    open_runner = NULL;
    solution_free(&self->solution);
    free(self->request.items);
    free(self->text.items);
    free(self->printed.items);
    temp_folder_remove();
    progress_clear();
    interruptions_release();
}

void runner_open(runner *self) {
    interruptions_catch();
    open_runner = self;
    atexit(runner_close);
    temp_folder_make();
    solution_build(&self->solution);
}

static void append_field(byte_list *request, const char *text) {
    append_text(request, " ");
    append_text(request, text);
}

static void write_request(runner *self, wl_case given) {
    if (self->solution.language) {
        char count[24];
        snprintf(count, sizeof count, "%zu", given.count);
        must(bytes_set(&self->request, span_of(count)));
        append_field(&self->request, given.begin);
        append_field(&self->request, given.target);
        for (size_t i = 0; i < given.count; i++)
            append_field(&self->request, given.words[i]);
    } else {
        json_t *const object = case_json(given);
        char *const text = must_have(json_dumps(object, 0));
        must(bytes_set(&self->request, span_of(text)));
        free(text);
        json_decref(object);
    }
    append_text(&self->request, "\n");
}

static span last_line(span text) {
    text = span_trim(text);
    span line = text;
    while (text.size > 0)
        line = span_take_line(&text);
    return span_trim(line);
}

/* NUL and malformed bytes become question marks. */
static const char *as_text(byte_list *bytes) {
    for (span rest = bytes_span(bytes);;) {
        rest = span_after(rest, utf8_valid_size(rest));
        if (rest.size == 0) return bytes->items;
        bytes->items[rest.data - bytes->items] = '?';
    }
}

static bool contains(span text, const char *part) {
    for (; text.size > 0; text = span_after(text, 1))
        if (span_starts(text, part)) return true;
    return false;
}

/* Of AddressSanitizer's long report, keeps what was printed before it, what went wrong and the solution's own
 * lines. */
static void shorten_sanitizer_report(runner *self, const char *report) {
    enum { MOST_LINES = 8 };
    byte_list kept = {0};
    size_t lines = 0;
    const char *const rule = strstr(self->text.items, "=====");
    if (rule && rule < report) must(bytes_set(&kept, span_between(self->text.items, rule)));
    for (span rest = span_of(report); rest.size > 0 && lines < MOST_LINES && !span_starts(rest, "SUMMARY");) {
        const span line = span_take_line(&rest);
        if (lines > 0 && !contains(line, self->solution.name) && !span_is_named(line, "read of*|write of*") &&
            !contains(line, " is located "))
            continue;
        must(bytes_append(&kept, line.data, line.size));
        append_text(&kept, "\n");
        lines++;
    }
    free(self->text.items);
    self->text = kept;
}

static wl_ending describe_crash(runner *self, child_event event, span reply) {
    int status = self->solution.process.exit_status; /* not const: macOS takes its address */
    solution_append_errors(&self->solution, &self->text);
    const char *const report =
        self->solution.is_sanitized ? strstr(as_text(&self->text), "AddressSanitizer: ") : NULL;
    if (report) {
        const bool is_overflow = strstr(report, "AddressSanitizer: stack-overflow") == report;
        shorten_sanitizer_report(self, report);
        return is_overflow ? WL_STACK_OVERFLOW : WL_BAD_ACCESS;
    }
    char ending[128] = "";
    if (event == CHILD_OUT_OF_MEMORY)
        snprintf(ending, sizeof ending, "It used more than 1 GiB of memory.\n");
    else if (event == CHILD_FLOODED)
        snprintf(ending, sizeof ending, "It printed more than 64 MiB.\n");
    else if (event == CHILD_ENDED && WIFSIGNALED(status))
        snprintf(ending, sizeof ending, "It was ended by signal %d: %s.\n", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    else if (event == CHILD_ENDED)
        snprintf(ending, sizeof ending, "It exited with status %d%s.\n", WEXITSTATUS(status),
                 self->solution.language ? " before it returned" : "");
    append_text(&self->text, ending);
    if (event == CHILD_OUT_OF_MEMORY || (event == CHILD_REPLIED && span_is_named(reply, "memory")))
        return WL_OUT_OF_MEMORY;
    return event == CHILD_REPLIED && span_is_named(reply, "recursion") ? WL_STACK_OVERFLOW : WL_CRASHED;
}

static void keep_prints(runner *self, span reply) {
    const child *const process = &self->solution.process;
    const span before_reply = span_between(process->said.items, reply.data);
    must(bytes_set(&self->printed, self->solution.language ? span_of("") : before_reply));
    solution_append_errors(&self->solution, &self->printed);
    as_text(&self->printed);
}

wl_run runner_run(runner *self, wl_case given, bool fresh, double seconds) {
    const double start = seconds_now();
    child *const process = &self->solution.process;
    const bool is_driver = self->solution.language;
    write_request(self, given);
    solution_start(&self->solution, fresh);
    const child_event event = child_exchange(process, bytes_span(&self->request), is_driver, seconds);
    const span reply = last_line(bytes_span(&process->said));
    solution_check_reply(&self->solution, reply);
    if (self->solution.shows_prints) keep_prints(self, reply);

    const bool returned = is_driver ? event == CHILD_REPLIED && span_starts(reply, "=")
                                    : event == CHILD_ENDED && process->exit_status == 0;
    wl_ending ending = WL_RETURNED;
    if (returned) {
        must(bytes_set(&self->text, is_driver ? span_after(reply, strlen("=")) : reply));
    } else {
        must(bytes_set(&self->text, span_of("")));
        ending = event == CHILD_TIMED_OUT ? WL_STOPPED : describe_crash(self, event, reply);
    }
    return (wl_run){ending, as_text(&self->text), process->seconds, seconds_now() - start};
}

void runner_first_prints(runner *self, wl_case given, byte_list *printed) {
    enum { MOST_LINES = 12, MOST_BYTES = 2000 };
    static const double moment = 0.2;
    /* A process learns whether to show its prints as it starts. */
    child_stop(&self->solution.process);
    self->solution.shows_prints = true;
    runner_run(self, given, true, moment);
    const span start = span_clip(bytes_span(&self->printed), MOST_BYTES);
    span rest = start;
    for (size_t i = 0; i < MOST_LINES; i++)
        span_take_line(&rest);
    must(bytes_set(printed, span_between(start.data, rest.data)));
    if (printed->count < self->printed.count) append_text(printed, "...\n");
}
