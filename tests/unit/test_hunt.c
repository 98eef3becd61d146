/* The hunt, against solutions that are modelled here, so that time can be what a test needs. */
#include "support.h"
#include "wordladder_practice.h"

typedef struct {
    const wl_request *request;
    const wl_grade *right;
    size_t since_fresh;
} situation;

typedef wl_run (*model)(situation now);

static double total_seconds;

/* Checks on the way that every case is legal, and that a run that did not return is followed by a fresh
 * start. */
static const wl_finding *drive(wl_hunt **hunt, wl_judge judge, model solution) {
    const wl_finding *finding;
    situation now = {0};
    total_seconds = 0;
    for (bool needs_fresh = true;;) {
        assert_ok(wl_hunt_next(*hunt, &now.request));
        if (!now.request) break;
        wl_grade *grade;
        assert_ok(wl_grade_new(judge, &now.request->given, NULL, &grade));
        assert_string_equal(grade->limit_text, "");
        assert_true(now.request->fresh || !needs_fresh);
        now.right = grade;
        now.since_fresh = now.request->fresh ? 0 : now.since_fresh + 1;
        wl_run run = solution(now);
        if (run.seconds > now.request->seconds) run = (wl_run){WL_STOPPED, NULL, now.request->seconds, 0};
        total_seconds += run.seconds;
        needs_fresh = run.ending != WL_RETURNED || !wl_judge_describe(judge)->keeps_state;
        assert_ok(wl_hunt_report(*hunt, &run));
        wl_grade_free(grade);
    }
    assert_ok(wl_hunt_finding(*hunt, &finding));
    return finding;
}

static const wl_finding *run_hunt(wl_hunt **hunt, wl_judge judge, model solution) {
    assert_ok(wl_hunt_new(judge, 400, 1, 2, hunt));
    return drive(hunt, judge, solution);
}

static const wl_finding *diagnose(wl_hunt **hunt, wl_judge judge, model solution) {
    assert_ok(wl_hunt_new(judge, 400, 1, 2, hunt));
    assert_ok(wl_hunt_diagnose(*hunt));
    return drive(hunt, judge, solution);
}

static wl_run right_after(situation now, double seconds) {
    return (wl_run){.text = now.right->expected, .seconds = seconds};
}

static wl_run wrong_if(situation now, bool is_wrong) {
    return is_wrong ? (wl_run){.text = "77"} : right_after(now, 0);
}

static wl_run right(situation now) {
    return wrong_if(now, now.since_fresh >= 50);
}

static void a_right_solution_passes_on_every_judge(void **state) {
    for (wl_judge judge = WL_PROGRAMMERS; wl_judge_describe(judge)->function; judge++) {
        wl_hunt *hunt;
        const wl_finding *const found = run_hunt(&hunt, judge, right);
        assert_true(!found->grade && found->cases == 400);
        wl_hunt_free(hunt);
    }
}

static wl_run wrong_from_three_steps(situation now) {
    return wrong_if(now, now.right->steps >= 3);
}

static void a_failure_is_shrunk(void **state) {
    for (wl_judge judge = WL_PROGRAMMERS; wl_judge_describe(judge)->function; judge++) {
        wl_hunt *hunt;
        const wl_finding *const found = run_hunt(&hunt, judge, wrong_from_three_steps);
        assert_true(found->grade->verdict == WL_WRONG && found->shrunk && found->repeats);
        assert_true(found->grade->given.count == 3 && found->earlier_count == 0);
        wl_hunt_free(hunt);
    }
}

static wl_run wrong_on_fourth_call(situation now) {
    return wrong_if(now, now.since_fresh >= 3);
}

static void leftover_state_shows_the_shortest_run(void **state) {
    wl_hunt *hunt;
    const wl_finding *const found = run_hunt(&hunt, WL_LEETCODE_127, wrong_on_fourth_call);
    assert_true(found->earlier_count == 3 && found->grade->cause == WL_CAUSE_LEFTOVER_STATE);
    assert_int_equal(found->earlier[0].count, 1);
    wl_hunt_free(hunt);
    assert_null(run_hunt(&hunt, WL_PROGRAMMERS, wrong_on_fourth_call)->grade);
    wl_hunt_free(hunt);
}

static wl_run slower_with_each_word(situation now) {
    return right_after(now, now.request->given.count < 20 ? 0 : (double)now.request->given.count - 17);
}

static wl_run a_little_slow(situation now) {
    return right_after(now, now.request->given.count == 50 ? 2.5 : 0);
}

static void a_time_out_is_shown_where_it_is_clearest(void **state) {
    wl_hunt *hunt;
    const wl_finding *found = run_hunt(&hunt, WL_PROGRAMMERS, slower_with_each_word);
    assert_true(found->grade->verdict == WL_TIMEOUT && found->grade->given.count >= 24 &&
                found->seconds == 6);
    wl_hunt_free(hunt);
    found = run_hunt(&hunt, WL_PROGRAMMERS, a_little_slow);
    assert_true(found->grade->verdict == WL_TIMEOUT && found->seconds == 2.5 && !found->shrunk);
    wl_hunt_free(hunt);
}

static wl_run hangs(situation now) {
    return right_after(now, 1e9);
}

static wl_run hangs_or_is_wrong(situation now) {
    return now.right->steps == WL_NO_LADDER ? hangs(now) : wrong_if(now, now.right->steps >= 4);
}

static void a_wrong_answer_is_preferred_for_ten_seconds(void **state) {
    wl_hunt *hunt;
    assert_int_equal(run_hunt(&hunt, WL_PROGRAMMERS, hangs_or_is_wrong)->grade->verdict, WL_WRONG);
    wl_hunt_free(hunt);
    assert_int_equal(run_hunt(&hunt, WL_PROGRAMMERS, hangs)->grade->cause, WL_CAUSE_ENDLESS_LOOP);
    assert_true(total_seconds <= 6 + 10 + 12);
    wl_hunt_free(hunt);
}

static wl_run wrong_once(situation now) {
    static size_t calls;
    return wrong_if(now, ++calls == 20);
}

static void chance_is_not_blamed_on_state(void **state) {
    wl_hunt *hunt;
    const wl_finding *const found = run_hunt(&hunt, WL_LEETCODE_127, wrong_once);
    assert_true(found->cases == 20 && !found->repeats && !found->shrunk && found->earlier_count == 0);
    wl_hunt_free(hunt);
}

static void calls_out_of_turn_are_refused(void **state) {
    wl_hunt *hunt;
    const wl_request *request;
    const wl_finding *finding;
    assert_int_equal(wl_hunt_new(WL_UVA_429, 1, 1, 1, &hunt), WL_ERROR_ARGUMENT);
    assert_ok(wl_hunt_new(WL_PROGRAMMERS, 1, 1, 1, &hunt));
    assert_int_equal(wl_hunt_report(hunt, &(wl_run){0}), WL_ERROR_ARGUMENT);
    assert_ok(wl_hunt_next(hunt, &request));
    assert_int_equal(wl_hunt_next(hunt, &request), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_hunt_finding(hunt, &finding), WL_ERROR_ARGUMENT);
    wl_hunt_free(hunt);
}

/* ---- With a diagnosis ---- */

static wl_run slow_to_start(situation now) {
    return right_after(now, 0.9);
}

static wl_run often_held_up(situation now) {
    static size_t runs;
    return right_after(now, ++runs % 7 < 2 ? 1.5 : 0.001);
}

static wl_run slow_from_twenty_words(situation now) {
    return right_after(now, now.request->given.count >= 20 ? 1.9 : 0);
}

static void haste_gives_no_false_time_out(void **state) {
    const model models[] = {slow_to_start, often_held_up, slow_from_twenty_words};
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        wl_hunt *hunt;
        const wl_finding *const found = diagnose(&hunt, WL_PROGRAMMERS, models[i]);
        assert_true(!found->grade && found->cases == 400);
        assert_int_equal(wl_hunt_diagnose(hunt), WL_ERROR_ARGUMENT);
        wl_hunt_free(hunt);
    }
}

static wl_run never_ends(situation now) {
    return right_after(now, 1e9);
}

static wl_run stuck_among_spare_words(situation now) {
    return right_after(now, (int32_t)now.request->given.count - now.right->steps > 20 ? 1e9 : 0);
}

static void slow_is_told_from_endless_and_soon(void **state) {
    wl_hunt *hunt;
    const wl_finding *found = diagnose(&hunt, WL_PROGRAMMERS, never_ends);
    assert_true(found->grade->cause == WL_CAUSE_ENDLESS_LOOP && !found->only_slow && total_seconds < 3);
    wl_hunt_free(hunt);
    found = diagnose(&hunt, WL_PROGRAMMERS, stuck_among_spare_words);
    assert_true(found->only_slow && found->seconds == 4 && total_seconds < 7);
    assert_true(found->diagnosis_count == 1 && found->diagnoses[0]->mistake == WL_MISTAKE_EVERY_PATH);
    wl_hunt_free(hunt);
}

static wl_run wrong_without_a_ladder(situation now) {
    return wrong_if(now, now.right->kind == WL_CASE_OUT_OF_REACH);
}

static void a_mistake_is_named_on_every_judge_that_counts(void **state) {
    for (wl_judge judge = WL_PROGRAMMERS; wl_judge_describe(judge)->function; judge++) {
        wl_hunt *hunt;
        const wl_finding *const found = diagnose(&hunt, judge, wrong_without_a_ladder);
        const bool counts = judge != WL_LEETCODE_126;
        assert_int_equal(found->diagnosis_count, counts);
        assert_true(!found->observation && found->explained == counts);
        for (size_t i = 0; i < found->diagnosis_count; i++) {
            const wl_diagnosis *const seen = found->diagnoses[i];
            assert_int_equal(seen->mistake, WL_MISTAKE_NO_LADDER_VALUE);
            assert_true(seen->compared->grade->verdict == WL_PASS &&
                        seen->failed->grade->verdict == WL_WRONG);
        }
        assert_int_equal(found->grade->kind, WL_CASE_OUT_OF_REACH);
        wl_hunt_free(hunt);
    }
}

static wl_run right_only_on_the_first_probe(situation now) {
    static size_t probes;
    return wrong_if(now, !now.request->probing || probes++ > 0);
}

static void answers_that_depend_on_earlier_runs_name_nothing(void **state) {
    wl_hunt *hunt;
    assert_int_equal(diagnose(&hunt, WL_PROGRAMMERS, right_only_on_the_first_probe)->diagnosis_count, 0);
    wl_hunt_free(hunt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_solution_passes_on_every_judge),
        cmocka_unit_test(a_failure_is_shrunk),
        cmocka_unit_test(leftover_state_shows_the_shortest_run),
        cmocka_unit_test(a_time_out_is_shown_where_it_is_clearest),
        cmocka_unit_test(a_wrong_answer_is_preferred_for_ten_seconds),
        cmocka_unit_test(chance_is_not_blamed_on_state),
        cmocka_unit_test(calls_out_of_turn_are_refused),
        cmocka_unit_test(haste_gives_no_false_time_out),
        cmocka_unit_test(slow_is_told_from_endless_and_soon),
        cmocka_unit_test(a_mistake_is_named_on_every_judge_that_counts),
        cmocka_unit_test(answers_that_depend_on_earlier_runs_name_nothing),
    };
    return RUN_TESTS(tests);
}
