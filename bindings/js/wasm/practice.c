/* The results of wordladder_practice.h, and the calls that take its structures. */
#include "values.h"
#include "wordladder_practice.h"

static void put_case(const char *key, wl_case given) {
    open_object(key);
    put_text("begin", given.begin);
    put_text("target", given.target);
    put_words("words", given.words, given.count);
    close_value();
}

EXPORTED(void put_judge(const char *key, wl_judge judge)) {
    const wl_judge_info *const info = wl_judge_describe(judge);
    open_object(key);
    put_text("name", info->name);
    put_text("title", info->title);
    put_text("function", info->function);
    put_text("site", info->site);
    close_value();
}

EXPORTED(void put_hunt_defaults(const char *key)) {
    open_object(key);
    put_number("cases", WL_USUAL_CASES);
    put_number("seed", WL_USUAL_SEED);
    put_number("timeout", WL_USUAL_SECONDS);
    close_value();
}

static void put_grade_fields(const wl_grade *grade) {
    put_text("judge", wl_judge_describe(grade->judge)->name);
    put_text("begin", grade->given.begin);
    put_text("target", grade->given.target);
    put_words("words", grade->given.words, grade->given.count);
    put_text("siteText", grade->site_text);
    put_text("expected", grade->expected);
    put_words("ladder", grade->ladder, (size_t)grade->steps + 1);
    put_text("kind", wl_name("case_kind", grade->kind));
    put_text("kindText", wl_case_kind_text(grade->kind));
    put_text("brokenLimit", grade->broken_limit ? grade->limit_text : NULL);
    put_message("brokenLimitDetail", grade->limit_message);
    put_text("verdict", wl_name("verdict", grade->verdict));
    put_text("got", grade->got);
    put_flag("gotIsAnswer", grade->got_is_answer);
    put_text("cause", wl_name("cause", grade->cause));
    put_text("causeText", wl_cause_text(grade->cause));
}

EXPORTED(void put_grade(const char *key, const wl_grade *grade)) {
    open_object(key);
    put_grade_fields(grade);
    close_value();
}

EXPORTED(void put_run(const char *key, const wl_run *run)) {
    open_object(key);
    put_text("ending", wl_name("ending", run->ending));
    put_text("text", run->text);
    close_value();
}

EXPORTED(wl_status list_grade(wl_judge judge, const char *begin, const char *target, const char *const *words,
                              size_t count, wl_ending ending, const char *text)) {
    wl_grade *grade;
    const wl_run run = {.ending = ending, .text = text};
    const wl_status status =
        wl_grade_new(judge, &(wl_case){begin, target, words, count}, text ? &run : NULL, &grade);
    if (status != WL_OK) return status;
    put_grade(NULL, grade);
    wl_grade_free(grade);
    return WL_OK;
}

EXPORTED(wl_status list_samples(wl_judge judge)) {
    const wl_sample *sample;
    for (size_t i = 0; (sample = wl_judge_sample(judge, i)); i++) {
        open_object(NULL);
        put_case("given", sample->given);
        put_text("name", sample->name);
        put_text("reveals", sample->reveals);
        close_value();
    }
    return WL_OK;
}

EXPORTED(void put_paste(const char *key, const wl_paste *paste)) {
    open_object(key);
    put_message("refusal", wl_paste_view(paste)->message);
    put_number("cases", (double)wl_paste_view(paste)->cases);
    const wl_judge_info *const fitting = wl_judge_describe(wl_paste_view(paste)->fitting_judge);
    put_text("fittingJudge", fitting ? fitting->name : NULL);
    close_value();
}

EXPORTED(void put_pasted_case(const char *key, const wl_pasted_case *pasted)) {
    open_object(key);
    put_grade_fields(pasted->grade);
    if (pasted->alternative) {
        open_object("alternative");
        put_text("judge", wl_judge_describe(pasted->alternative)->name);
        put_text("expected", pasted->alternative_expected);
        close_value();
    } else {
        put_text("alternative", NULL);
    }
    close_value();
}

EXPORTED(void put_request(const char *key, const wl_request *request)) {
    open_object(key);
    put_case("given", request->given);
    put_flag("fresh", request->fresh);
    put_number("seconds", request->seconds);
    put_flag("shrinking", request->shrinking);
    put_flag("probing", request->probing);
    put_number("done", (double)request->done);
    put_number("total", (double)request->total);
    close_value();
}

EXPORTED(wl_status report_run(wl_hunt *hunt, wl_ending ending, const char *text, double seconds,
                              double waited)) {
    return wl_hunt_report(hunt, &(wl_run){ending, text, seconds, waited});
}

static void put_probe(const wl_probe *probe) {
    open_object(NULL);
    put_grade_fields(probe->grade);
    put_text("setting", probe->name);
    put_text("settingText", probe->setting);
    put_text("ending", wl_name("ending", probe->grade->ending));
    close_value();
}

static void put_diagnosis(const char *key, const wl_diagnosis *diagnosis) {
    open_object(key);
    if (diagnosis->mistake) {
        put_text("fault", wl_name("mistake", diagnosis->mistake));
        put_text("question", diagnosis->question);
        put_text("remedy", diagnosis->remedy);
    }
    put_text("text", diagnosis->text);
    open_array("evidence");
    if (diagnosis->compared) put_probe(diagnosis->compared);
    put_probe(diagnosis->failed);
    close_value();
    close_value();
}

EXPORTED(void put_finding(const char *key, const wl_finding *finding)) {
    open_object(key);
    put_number("cases", (double)finding->cases);
    if (finding->grade) put_grade("grade", finding->grade);
    open_array("earlier");
    for (size_t i = 0; i < finding->earlier_count; i++)
        put_case(NULL, finding->earlier[i]);
    close_value();
    put_flag("repeats", finding->repeats);
    put_number("probes", (double)finding->probes);
    open_array("diagnoses");
    for (size_t i = 0; i < finding->diagnosis_count; i++)
        put_diagnosis(NULL, finding->diagnoses[i]);
    close_value();
    if (finding->observation)
        put_diagnosis("observation", finding->observation);
    else
        put_text("observation", NULL);
    put_flag("explained", finding->explained);
    put_flag("onlySlow", finding->only_slow);
    close_value();
}

EXPORTED(void put_language(const char *key, const char *source)) {
    put_text(key, wl_name("language", wl_language_of_source(source)));
}

EXPORTED(void put_selfcheck(const char *key, const wl_selfcheck *check)) {
    open_object(key);
    put_message("refusal", check->refusal);
    put_text("source", check->source);
    put_text("judge", check->refusal ? NULL : wl_judge_describe(check->judge)->name);
    put_text("stamp", check->stamp);
    close_value();
}

EXPORTED(void put_selfcheck_result(const char *key, const wl_selfcheck_result *result)) {
    open_object(key);
    put_message("refusal", result->refusal);
    if (!result->refusal) {
        put_text("judge", wl_judge_describe(result->judge)->name);
        put_text("stamp", result->stamp);
        put_flag("limited", result->was_limited);
        if (result->unconfirmed) put_grade("unconfirmed", result->unconfirmed);
        put_finding("finding", result->finding);
    }
    close_value();
}

static void put_visit(const wl_visit *visit) {
    open_object(NULL);
    put_text("word", visit->word);
    put_number("level", (double)visit->level);
    put_number("tried", (double)visit->tried);
    put_number("found", (double)visit->found_count);
    close_value();
}

EXPORTED(void put_trace(const char *key, const wl_trace *trace)) {
    open_object(key);
    open_array("queue");
    for (size_t i = 0; i < trace->queued; i++)
        put_visit(&trace->queue[i]);
    close_value();
    put_number("expanded", (double)trace->expanded);
    open_array("alphabets");
    for (size_t i = 0; trace->alphabets && trace->method != WL_METHOD_BUCKETS && i < trace->length; i++)
        put_words(NULL, trace->alphabets[i].letters, trace->alphabets[i].count);
    close_value();
    put_ladder("outcome", trace->ladder);
    close_value();
}
