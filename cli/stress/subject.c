#include "stress/subject.h"

#include <errno.h>
#include <math.h>
#include <sys/wait.h>

#include "input.h"
#include "output.h"
#include "stress/workplace.h"

#define CASE_MEMORY (UINT64_C(1) << 30)
#define RUNTIME_MEMORY (UINT64_C(256) << 20)

static const double build_seconds = 120;

enum { ANSWER_SIZE = 200 };

void outcome_free(outcome *self) {
    free(self->answer.items);
    free(self->errors.items);
}

void subject_free(subject *self) {
    child_free(&self->process);
    owned_texts_free(&self->arguments);
    free(self->request.items);
}

/* ---- Starting ---- */

static void set_arguments(subject *self, const char *const *pattern) {
    owned_texts_free(&self->arguments);
    for (; *pattern; pattern++) {
        byte_list argument = {0};
        const size_t size = strcspn(*pattern, "%");
        must(bytes_append(&argument, *pattern, size));
        if ((*pattern)[size]) append_text(&argument, self->judge->function);
        must(ARRAY_PUSH(self->arguments, argument.items));
    }
    must(ARRAY_PUSH(self->arguments, NULL));
}

static void start(subject *self, launch plan) {
    plan.arguments = (const char *const *)self->arguments.items;
    const int cause = child_start(&self->process, plan);
    if (cause == 0) return;
    if (self->language && cause == ENOENT)
        fail("testing %s needs '%s', which was not found; install it (on Debian: %s)", self->language->name,
             plan.arguments[0], self->language->package);
    fail("cannot run '%s': %s%s", plan.arguments[0], strerror(cause),
         self->language ? "; set TMPDIR to a folder where programs may run" : "");
}

/* The child's error text, with the user's name for the file in place of our copy's. */
static void append_errors(const subject *self, byte_list *out) {
    const byte_list *const text = &self->process.complained;
    for (span rest = {text->items, text->count}; rest.size > 0;) {
        const bool is_copy = self->language && span_starts(rest, self->language->solution_file);
        const span shown = is_copy ? span_of(self->name) : (span){rest.data, 1};
        must(bytes_append(out, shown.data, shown.size));
        rest = span_after(rest, is_copy ? strlen(self->language->solution_file) : 1);
    }
    append_text(out, out->count > 0 && out->items[out->count - 1] != '\n' ? "\n" : "");
}

static _Noreturn void refuse_solution(const subject *self, child_event event) {
    static byte_list errors;
    append_errors(self, &errors);
    write_escaped(stderr, (span){errors.items, errors.count}, true);
    fail("%s %s as a solution to %s", self->name,
         event == CHILD_TIMED_OUT ? "takes too long to compile" : "does not compile", self->judge->title);
}

static void start_subject(subject *self) {
    const language *const lang = self->language;
    const bool is_managed = lang && lang->manages_memory;
    start(self, (launch){.in_workplace = lang,
                         .is_driver = lang,
                         .caps_data = lang && !is_managed,
                         .memory = CASE_MEMORY + (is_managed ? RUNTIME_MEMORY : 0)});
    if (!lang || !lang->serves_many) return;
    const child_event event = child_exchange(&self->process, span_of(""), true, build_seconds);
    if (event != CHILD_REPLIED) refuse_solution(self, event);
}

/* LeetCode's names come first, since a helper is more likely to be called "solution" than the reverse. */
static const judge *find_judge(const subject *self, span source, const judge *named) {
    static const judge_id order[] = {LEETCODE_127, LEETCODE_433, PROGRAMMERS};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const judge *const candidate = &judges[order[i]];
        if ((!named || named == candidate) && source_mentions(self->language, source, candidate->function))
            return candidate;
    }
    if (named)
        fail("%s has no function %s, which %s calls; leave out --as", self->name, named->function,
             named->title);
    fail("%s has none of the functions solution (Programmers), ladderLength (LeetCode 127) and minMutation "
         "(LeetCode "
         "433); a program that reads standard input goes after '--'",
         self->name);
}

subject subject_from_file(const char *path, const judge *named, double seconds) {
    subject self = {.name = path, .seconds = seconds, .language = language_of(path)};
    const byte_list source = input_read_all(path);
    self.judge = find_judge(&self, (span){source.items, source.count}, named);
    workplace_write(self.language->solution_file, (span){source.items, source.count});
    workplace_write(self.language->driver_file, span_of(self.language->driver_text));
    free(source.items);
    if (self.language->build[0]) {
        set_arguments(&self, self.language->build);
        start(&self, (launch){.in_workplace = true});
        const child_event event = child_exchange(&self.process, span_of(""), false, build_seconds);
        if (event != CHILD_ENDED || self.process.exit_status != 0) refuse_solution(&self, event);
    }
    set_arguments(&self, self.language->run);
    return self;
}

subject subject_from_command(const char *const *arguments, size_t count, const judge *named, double seconds) {
    subject self = {.judge = named ? named : &judges[PROGRAMMERS], .name = arguments[0], .seconds = seconds};
    for (size_t i = 0; i < count; i++)
        must(ARRAY_PUSH(self.arguments, copy_text(span_of(arguments[i]))));
    must(ARRAY_PUSH(self.arguments, NULL));
    return self;
}

/* ---- A case ---- */

static void write_request(subject *self, const trial *test) {
    text_list pointers = {0};
    const exercise task = trial_exercise(test, &pointers);
    self->request.count = 0;
    if (self->language) {
        char start_of_line[64];
        snprintf(start_of_line, sizeof start_of_line, "%zu %s %s", task.count, task.begin, task.target);
        append_text(&self->request, start_of_line);
        for (size_t i = 0; i < task.count; i++) {
            append_text(&self->request, " ");
            append_text(&self->request, task.words[i]);
        }
    } else {
        json_t *const object = json_pack("{s:s, s:s, s:o}", "begin", task.begin, "target", task.target,
                                         "words", json_words(task.words, task.count));
        char *const text = must_have(json_dumps(object, 0));
        append_text(&self->request, text);
        free(text);
        json_decref(object);
    }
    append_text(&self->request, "\n");
    free(pointers.items);
}

static span last_line(span text) {
    span line = text = span_trim(text);
    while (text.size > 0)
        line = span_take_line(&text);
    return span_trim(line);
}

/* Judges compare numbers, so 4.0 is 4. */
static void record_answer(outcome *result, span text, int64_t expected) {
    text = span_clip(text, ANSWER_SIZE);
    text.size = utf8_valid_size(text);
    must(bytes_append(&result->answer, text.data, text.size));
    json_t *const value = json_loads(result->answer.items, JSON_DECODE_ANY, NULL);
    const double real = json_number_value(value);
    result->is_number =
        json_is_integer(value) || (json_is_real(value) && real == floor(real) && fabs(real) < 1e15);
    if (result->is_number)
        result->number = json_is_integer(value) ? json_integer_value(value) : (int64_t)real;
    result->verdict = result->is_number && result->number == expected ? VERDICT_PASS : VERDICT_WRONG;
    json_decref(value);
}

static void record_crash(const subject *self, child_event event, outcome *result) {
    const int status = self->process.exit_status;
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
                 self->language ? " before it returned" : "");
    append_errors(self, &result->errors);
    append_text(&result->errors, ending);
    result->verdict = VERDICT_CRASH;
}

void subject_run(subject *self, const trial *test, outcome *result) {
    result->answer.count = result->errors.count = 0;
    result->is_number = false;
    write_request(self, test);
    if (!self->process.id) start_subject(self);
    const bool stays = self->language && self->language->serves_many;
    const child_event event = child_exchange(&self->process, (span){self->request.items, self->request.count},
                                             stays, self->seconds);

    const span reply = last_line((span){self->process.said.items, self->process.said.count});
    const bool ended_well =
        event == CHILD_REPLIED || (event == CHILD_ENDED && self->process.exit_status == 0);
    if (self->language && span_equal(reply, span_of("missing")))
        fail("%s mentions %s, but defines no such function of three parameters", self->name,
             self->judge->function);
    if (event == CHILD_TIMED_OUT)
        result->verdict = VERDICT_TIMEOUT;
    else if (ended_well && (!self->language || span_starts(reply, "=")))
        record_answer(result, span_after(reply, self->language != NULL),
                      judge_answer(self->judge, trial_steps(test)));
    else
        record_crash(self, event, result);
}
