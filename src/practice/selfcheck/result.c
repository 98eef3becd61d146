/* Reading the line that a wrapped solution prints. drivers/README.md gives its format. */
#include "practice/diagnosis/report.h"
#include "practice/judge/causes.h"
#include "practice/selfcheck/cases.h"
#include "practice/selfcheck/sentences.h"

enum { LONGEST_LINE = 400, LONGEST_ANSWER = 20, LONGEST_ERROR = 400, CHECKSUM_SIZE = sizeof(checksum) - 1 };
enum { NAME, VERSION, JUDGE, STAMP, LIMITED, ANSWERS, CHECKSUM, FIELDS };

static const char opening[] = "wordladder:";

typedef struct {
    char text[LONGEST_LINE + 1];
    span fields[FIELDS];
} result_line;

typedef struct {
    wl_selfcheck_result view; /* first, so that wl_selfcheck_result_free() finds the rest */
    result_line line;
    span printed; /* in the text that is read: what the failing case did, in the checker's words */
    grader crash;
    checksum stamp;
    check_list checks;
    wl_case earlier[OTHER_CASES];
    diagnosis_report report;
    wl_finding finding;
    problem why;
} reading;

/* ---- Finding the line ---- */

/* Our own messages start with the name too, but go on with a space. */
static bool starts_line(span text) {
    return span_starts(text, opening) && text.size > strlen(opening) && is_digit(text.data[strlen(opening)]);
}

/* A terminal or a page may have broken the line, so blanks are passed over. False if it is damaged. */
static bool take_line(result_line *out, span text) {
    size_t size = 0, field = 0;
    out->fields[0] = (span){out->text, 0};
    while (text.size > 0 && size < LONGEST_LINE &&
           (field < CHECKSUM || out->fields[field].size < CHECKSUM_SIZE)) {
        const size_t blank = blank_size(text);
        const char c = text.data[0];
        text = span_after(text, larger(blank, 1));
        if (blank > 0) continue;
        out->text[size++] = c;
        if (c == ':' && field < CHECKSUM)
            out->fields[++field] = (span){out->text + size, 0};
        else
            out->fields[field].size++;
    }
    if (field < CHECKSUM) return false;
    const checksum sum = checksum_of(span_between(out->text, out->fields[CHECKSUM].data));
    return span_equal(out->fields[CHECKSUM], span_of(sum.text));
}

/* An earlier line may be that of earlier code, so only the last counts. */
static wl_status find_line(reading *self, span text) {
    const char *const labels[] = {sentence_named(span_of("YOURS"), false),
                                  sentence_named(span_of("YOURS"), true)};
    span last = {0}, printed = {0};
    for (; text.size > 0; text = span_after(text, 1)) {
        for (size_t i = 0; i < COUNT_OF(labels); i++)
            if (span_starts(text, labels[i])) printed = span_after(text, strlen(labels[i]));
        if (!starts_line(text)) continue;
        last = text;
        self->printed = printed;
        printed = (span){0};
    }
    if (last.size == 0) return problem_set(&self->why, MESSAGE_no_result_line);
    if (!take_line(&self->line, last)) return problem_set(&self->why, MESSAGE_damaged_result_line);
    const span version = self->line.fields[VERSION];
    if (span_equal(version, span_of(decimal(RESULTS_VERSION).text))) return WL_OK;
    return problem_set(&self->why, MESSAGE_newer_result_line, quoted(version).text);
}

/* ---- Its answers ---- */

/* "(-12)": the number is kept in `last`, for any "=" after it. */
static bool take_number(span *rest, char last[LONGEST_ANSWER + 1]) {
    const char *const closer = memchr(rest->data, ')', rest->size);
    if (!closer) return false;
    const span number = span_between(rest->data, closer);
    if (number.size > LONGEST_ANSWER || !span_is_digits(span_after(number, span_starts(number, "-"))))
        return false;
    memcpy(last, number.data, number.size);
    last[number.size] = '\0';
    *rest = span_after(*rest, number.size + 1);
    return true;
}

/* WL_ERROR_CONTENT if it is no answer. */
static wl_status take_answer(reading *self, probe_result *result, span *rest, char last[LONGEST_ANSWER + 1]) {
    static const char failures[] = "TESM";
    static const wl_ending endings[] = {WL_STOPPED, WL_CRASHED, WL_STACK_OVERFLOW, WL_OUT_OF_MEMORY};
    if (rest->size == 0) return WL_ERROR_CONTENT;
    const char code[] = {rest->data[0], '\0'};
    *rest = span_after(*rest, 1);
    if (*code == 'U') self->view.unconfirmed = &result->grader.grade;
    if (*code == 'U' || *code == '-') return WL_OK;
    if (is_one_of(*code, failures))
        return probe_result_record(result, &(wl_run){.ending = endings[strcspn(failures, code)]});
    if (*code == '.') return probe_result_record(result, &(wl_run){.text = result->grader.grade.expected});
    const bool repeats_last = (*code == '(' && take_number(rest, last)) || (*code == '=' && *last);
    if (!repeats_last && !is_digit(*code)) return WL_ERROR_CONTENT;
    return probe_result_record(result, &(wl_run){.text = repeats_last ? last : code});
}

static wl_status read_fields(reading *self) {
    const span *const fields = self->line.fields;
    const wl_judge judge = self->view.judge = wl_judge_named(quoted(fields[JUDGE]).text);
    if (!judge_has_function(judge) || judge == WL_LEETCODE_126) return WL_ERROR_CONTENT;
    if (fields[STAMP].size != CHECKSUM_SIZE || !span_is_named(fields[LIMITED], "0|1"))
        return WL_ERROR_CONTENT;
    memcpy(self->stamp.text, fields[STAMP].data, CHECKSUM_SIZE);
    if (strspn(self->stamp.text, "0123456789abcdef") != CHECKSUM_SIZE) return WL_ERROR_CONTENT;
    self->view.was_limited = span_is_named(fields[LIMITED], "1");
    TRY(check_list_make(&self->checks, judge));
    char last[LONGEST_ANSWER + 1] = "";
    span rest = fields[ANSWERS];
    for (size_t i = 0; i < self->checks.count; i++)
        TRY(take_answer(self, self->checks.items[i].result, &rest, last));
    return rest.size == 0 ? WL_OK : WL_ERROR_CONTENT;
}

/* ---- The finding ---- */

/* The failure with the lowest is shown. As in a hunt, that is evidence, or else a wrong answer. */
static size_t rank(const check_case *each, const probe_result *telling) {
    const wl_grade *const grade = &each->result->grader.grade;
    if (each->result == telling) return 0;
    if (ending_shows_too_much_work(grade->ending)) return 3;
    return each->earlier > 0 ? 2 : 1;
}

/* The checker prints the first failure of the fewest words, but for one that did not finish. */
static const wl_grade *printed_failure(const check_list *checks) {
    const wl_grade *least = NULL;
    for (size_t i = 0; i < checks->count; i++) {
        const probe_result *const result = checks->items[i].result;
        const wl_grade *const grade = &result->grader.grade;
        if (!result->has_run || grade->verdict == WL_PASS || ending_shows_too_much_work(grade->ending))
            continue;
        if (!least || grade->given.count < least->given.count) least = grade;
    }
    return least;
}

static bool repeats_verdict(span text) {
    for (int in_korean = 0; in_korean <= 1; in_korean++)
        if (span_equal(text, span_of(sentence_named(span_of("CRASHED"), in_korean))) ||
            span_equal(text, span_of(sentence_named(span_of("OVERFLOW"), in_korean))))
            return true;
    return false;
}

/* The line has no room for an error's text, so a crash is shown by the case that was printed with one. */
static wl_status show_printed_crash(reading *self) {
    const wl_grade *const grade = printed_failure(&self->checks);
    if (self->printed.size == 0 || self->view.unconfirmed || !grade ||
        grade->ending != self->finding.grade->ending)
        return WL_OK;
    span text = span_clip(span_trim(span_take_line(&self->printed)), LONGEST_ERROR);
    if (repeats_verdict(text)) return WL_OK;
    text.size = utf8_valid_size(text);
    char error[LONGEST_ERROR + 1] = "";
    memcpy(error, text.data, text.size);
    TRY(grader_set_case(&self->crash, self->view.judge, grade->given));
    self->finding.grade = &self->crash.grade;
    return grader_grade(&self->crash, &(wl_run){.ending = grade->ending, .text = error});
}

static wl_status write_finding(reading *self) {
    const probe_id telling_id = most_telling_probe(&self->checks.probes);
    const probe_result *const telling = telling_id == NO_PROBE ? NULL : &self->checks.probes.of[telling_id];
    const check_case *shown = NULL;
    wl_finding *const finding = &self->finding;
    *finding = (wl_finding){.repeats = true, .earlier = self->earlier};
    for (const check_case *each = self->checks.items; each < self->checks.items + self->checks.count;
         each++) {
        finding->cases += each->result->has_run;
        const bool has_failed = each->result->has_run && each->result->grader.grade.verdict != WL_PASS;
        if (has_failed && (!shown || rank(each, telling) < rank(shown, telling))) shown = each;
    }
    if (finding->cases == 0) return problem_set(&self->why, MESSAGE_nothing_checked);
    if (!shown) return WL_OK;
    wl_grade *const grade = &shown->result->grader.grade;
    finding->cases = (size_t)(shown - self->checks.items) + 1;
    finding->grade = grade;
    finding->seconds = grade->verdict == WL_TIMEOUT ? WL_USUAL_SECONDS : 0;
    for (const check_case *each = shown - shown->earlier; each < shown; each++)
        self->earlier[finding->earlier_count++] = each->result->grader.grade.given;
    if (shown->earlier > 0) grade->cause = WL_CAUSE_LEFTOVER_STATE;
    report_write(&self->report, &self->checks.probes, grade, finding);
    return grade->verdict == WL_CRASH && shown->earlier == 0 ? show_printed_crash(self) : WL_OK;
}

static wl_status read_result(reading *self, span text) {
    TRY(find_line(self, text));
    const wl_status status = read_fields(self);
    if (status == WL_ERROR_CONTENT) return problem_set(&self->why, MESSAGE_damaged_result_line);
    TRY(status);
    TRY(write_finding(self));
    self->view.stamp = self->stamp.text;
    self->view.finding = &self->finding;
    return WL_OK;
}

wl_status wl_selfcheck_result_new(const char *text, size_t size, wl_selfcheck_result **result) {
    if (!result) return WL_ERROR_ARGUMENT;
    *result = NULL;
    if (!text && size > 0) return WL_ERROR_ARGUMENT;
    reading *const made = allocate_zeroed(1, sizeof *made);
    if (!made) return WL_ERROR_MEMORY;
    if (read_result(made, (span){text, size}) == WL_ERROR_MEMORY) {
        wl_selfcheck_result_free(&made->view);
        return WL_ERROR_MEMORY;
    }
    if (problem_message(&made->why))
        made->view = (wl_selfcheck_result){.refusal = problem_message(&made->why)};
    *result = &made->view;
    return WL_OK;
}

void wl_selfcheck_result_free(wl_selfcheck_result *result) {
    reading *const self = (reading *)result;
    if (!self) return;
    check_list_free(&self->checks);
    grader_free(&self->crash);
    free(self);
}
