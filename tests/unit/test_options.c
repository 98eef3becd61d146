/* Options by name, and the names of constants, as a caller in C meets them. tests/conformance has the rules
 * that the front ends show. */
#include "support.h"
#include "wordladder_options.h"
#include "wordladder_practice.h"

/* Takes names and values in turn, up to a NULL. */
static wl_options *options_from(const char *const *given) {
    wl_options *options;
    assert_ok(wl_options_new(&options));
    for (; *given; given += 2)
        assert_ok(wl_options_set(options, given[0], NULL, given[1]));
    return options;
}

#define OPTIONS(...) options_from((const char *[]){__VA_ARGS__, NULL})

static fixture fixture_from_options(wl_options *options, wl_purpose purpose) {
    const wl_options_summary *summary;
    wl_builder *builder;
    assert_ok(wl_options_check(options, &summary));
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_configure(builder, options, purpose));
    return fixture_from_builder(builder, summary->moves);
}

static void every_described_option_can_be_set(void **state) {
    wl_options *options;
    const wl_option *option;
    size_t count = 0;
    assert_ok(wl_options_new(&options));
    for (; (option = wl_option_describe(count)); count++) {
        assert_ok(wl_options_set(options, option->name, "label", NULL));
        assert_non_null(wl_name("option_kind", option->kind));
        assert_non_null(wl_name("option_scope", option->scope));
        assert_int_equal(option->placeholder == NULL, option->kind == WL_OPTION_FLAG);
    }
    assert_true(count > 20);
    assert_int_equal(wl_options_set(options, "wordlist", NULL, "x"), WL_ERROR_ARGUMENT);
    wl_options_free(options);
}

static void a_summary_settles_the_defaults(void **state) {
    const wl_options_summary *summary;
    wl_options *const options = OPTIONS("from", "사람", "steps", "4,4,5-6", "moves", "swap,change");
    assert_ok(wl_options_check(options, &summary));
    assert_null(summary->refusal);
    assert_int_equal(summary->moves, WL_MOVE_CHANGE | WL_MOVE_SWAP);
    assert_int_equal(summary->builtin, WL_BUILTIN_STANDARD);
    assert_int_equal(summary->length, 2);
    assert_int_equal(summary->turns, 3);
    assert_ok(wl_options_set(options, "list", NULL, ""));
    assert_ok(wl_options_check(options, &summary));
    assert_int_equal(summary->builtin, 0);
    wl_options_free(options);
}

static void a_refusal_has_a_code_and_the_callers_labels(void **state) {
    const wl_options_summary *summary;
    wl_options *const options = OPTIONS("keep-letters", "ñ");
    assert_ok(wl_options_set(options, "keep-letters", "keepLetters", NULL));
    assert_int_equal(wl_options_check(options, &summary), WL_ERROR_ARGUMENT);
    assert_string_equal(summary->refusal->code, "needs_option");
    assert_int_equal(summary->refusal->count, 2);
    assert_string_equal(summary->refusal->arguments[0], "keepLetters");
    assert_string_equal(summary->refusal->text, "keepLetters goes with ignore-accents");
    wl_options_free(options);
}

static void only_checked_options_are_applied(void **state) {
    const wl_options_summary *summary;
    wl_builder *builder;
    wl_options *const options = OPTIONS("lengths", "2");
    assert_ok(wl_builder_new(&builder));
    assert_int_equal(wl_builder_configure(builder, options, WL_FOR_SEARCHING), WL_ERROR_ARGUMENT);
    assert_ok(wl_options_check(options, &summary));
    assert_ok(wl_options_set(options, "top", NULL, "many"));
    assert_int_equal(wl_builder_configure(builder, options, WL_FOR_SEARCHING), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_options_check(options, &summary), WL_ERROR_ARGUMENT);
    assert_int_equal(wl_builder_configure(builder, options, WL_FOR_SEARCHING), WL_ERROR_ARGUMENT);
    wl_builder_free(builder);
    wl_options_free(options);
}

/* 'aits' is only in the game list. */
static void par_holds_on_both_lists_for_generating(void **state) {
    wl_options *const options = OPTIONS("lengths", "4");
    for (wl_purpose purpose = WL_FOR_SEARCHING; purpose <= WL_FOR_GENERATING; purpose++) {
        fixture engine = fixture_from_options(options, purpose);
        int32_t steps;
        assert_ok(wl_search_steps(engine.search, "ants", "sirs", 0, &steps));
        assert_int_equal(steps, purpose == WL_FOR_GENERATING ? 3 : 5);
        fixture_free(&engine);
    }
    wl_options_free(options);
}

static void pars_are_taken_in_turn(void **state) {
    static const int32_t wanted[] = {3, 3, 5, 3};
    wl_options *const options = OPTIONS("lengths", "3", "steps", "3,3,5");
    fixture engine = fixture_from_options(options, WL_FOR_GENERATING);
    wl_generator *generator;
    const wl_puzzle *puzzle;
    wl_flaw flaw;
    assert_ok(wl_generator_new(engine.graph, 0, 1, 0, 1, &generator));
    assert_ok(wl_generator_configure(generator, options));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_ok(wl_generator_next(generator, &puzzle));
        assert_int_equal(puzzle->ladder->steps, wanted[i]);
    }
    /* The option wins over a stated par, and an unfair pair takes its turn too. */
    assert_ok(wl_generator_vet_stated(generator, "cat", "cot", 1, &flaw, &puzzle));
    assert_int_equal(flaw, WL_FLAW_PAR);
    assert_ok(wl_generator_next(generator, &puzzle));
    assert_int_equal(puzzle->ladder->steps, 5);
    wl_generator_free(generator);
    fixture_free(&engine);
    wl_options_free(options);
}

static void constants_have_names(void **state) {
    assert_string_equal(wl_name("reason", WL_NO_NEIGHBORS), "no_neighbors");
    assert_null(wl_name("reason", WL_FOUND));
    assert_null(wl_name("reason", WL_NAMED_VALUES));
    assert_null(wl_name("colour", 1));
    assert_null(wl_name(NULL, 1));
    /* Whatever has a sentence has a name. */
    for (unsigned value = 1; value < WL_NAMED_VALUES; value++) {
        assert_int_equal(wl_name("cause", value) != NULL, *wl_cause_text((wl_cause)value) != '\0');
        const bool is_status =
            strcmp(wl_status_text((wl_status)value), wl_status_text((wl_status)WL_NAMED_VALUES)) != 0;
        assert_int_equal(wl_name("status", value) != NULL, is_status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_described_option_can_be_set),
        cmocka_unit_test(a_summary_settles_the_defaults),
        cmocka_unit_test(a_refusal_has_a_code_and_the_callers_labels),
        cmocka_unit_test(only_checked_options_are_applied),
        cmocka_unit_test(par_holds_on_both_lists_for_generating),
        cmocka_unit_test(pars_are_taken_in_turn),
        cmocka_unit_test(constants_have_names),
    };
    return RUN_TESTS(tests);
}
