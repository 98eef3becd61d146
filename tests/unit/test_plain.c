/* The exercise's fast searches must equal the general one, and must really run. */
#include "search/exercise.h"
#include "search/plain.h"
#include "support.h"

enum { MOST_WORDS = 400, MOST_LETTERS = 36 };

typedef struct {
    char texts[MOST_WORDS + 2][MOST_LETTERS + 2];
    const char *words[MOST_WORDS];
    plain_case given;
} made_case;

/* Most words are a change or two from an earlier one. Some repeat, have capitals, or have another length. */
static void make_case(made_case *self, random_source *random, size_t count) {
    const size_t length = 1 + random_below(random, random_below(random, 3) ? 6 : MOST_LETTERS);
    const size_t letters = 2 + random_below(random, 25), reach = 1 + random_below(random, count + 1);
    memset(self->texts, 0, sizeof self->texts);
    for (size_t i = 0; i < count + 2; i++) {
        char *const text = self->texts[i];
        if (i > 0) memcpy(text, self->texts[i - 1 - random_below(random, smaller(i, reach))], length);
        for (size_t at = 0; at < length; at++)
            if (!text[at]) text[at] = 'z';
        for (size_t changes = 1 + !random_below(random, 20); changes > 0; changes--)
            text[random_below(random, length)] =
                (char)((random_below(random, 9) ? 'z' : 'Z') - random_below(random, letters));
    }
    for (size_t i = 0; i < count; i++) {
        self->words[i] = self->texts[i + 1];
        if (random_below(random, 30) > 0) continue;
        const bool is_longer = length == 1 || random_below(random, 2);
        self->texts[i + 1][is_longer ? length : length - 1] = is_longer ? 'a' : '\0';
    }
    const char *const target = self->texts[random_below(random, count + 2)];
    self->given = (plain_case){self->texts[0], strlen(target) == length ? target : self->texts[count + 1],
                               self->words, count, length};
}

static wl_status general_steps(const plain_case *given, int32_t *steps) {
    exercise list = {0};
    wl_status status = exercise_prepare(&list, given->words, given->count, 0);
    if (status == WL_OK) status = wl_search_steps(list.search, given->begin, given->target, 0, steps);
    exercise_free(&list);
    return status;
}

static void both_equal_the_general_search(void **state) {
    enum { CASES = 3000 };
    static made_case made;
    random_source random = {1};
    size_t by_bits = 0, by_halves = 0, long_ladders = 0;
    for (size_t round = 0; round < CASES; round++) {
        make_case(&made, &random, random_below(&random, round % 4 ? MOST_WORDS_AS_BITS / 2 + 3 : MOST_WORDS));
        const plain_case *const given = &made.given;
        int32_t wanted = 0, got = 0;
        assert_ok(general_steps(given, &wanted));
        assert_ok(wl_min_steps(given->begin, given->target, given->words, given->count, &got));
        assert_int_equal(got, wanted);
        if (wanted == 0) continue;
        const int32_t bits = plain_steps_by_bits(given), halves = plain_steps_by_halves(given);
        assert_true(bits == wanted || bits == DECLINED);
        assert_true(halves == wanted || halves == DECLINED);
        by_bits += bits == wanted;
        by_halves += halves == wanted;
        long_ladders += wanted > 4;
    }
    assert_true(by_bits > CASES / 2 && by_halves > CASES / 2 && long_ladders > CASES / 20);
}

static void any_other_text_goes_the_general_way(void **state) {
    static const char *const others[] = {NULL,  "",    "h t", "ho1",    "ho@",   "ho[",     "ho`",
                                         "ho{", "höt", "123", "ho\xE1", "hot\n", "\u212Aot"};
    const char *words[2 * MOST_WORDS_AS_BITS] = {"hot", "kog", "kot"};
    for (size_t count = 4; count <= COUNT_OF(words); count *= 2) {
        for (size_t i = 3; i < count; i++)
            words[i] = "zzz";
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            words[2] = others[i];
            int32_t wanted = 0, got = 0;
            const wl_status status = general_steps(&(plain_case){"hit", "kog", words, count, 3}, &wanted);
            assert_int_equal(wl_min_steps("hit", "kog", words, count, &got), status);
            assert_int_equal(got, wanted);
            assert_int_equal(wl_min_steps("hit", "hit", words, count, &got), status);
        }
    }
}

static void crowded_halves_are_declined(void **state) {
    enum { COUNT = 2000 };
    static char texts[COUNT][25];
    static const char *words[COUNT];
    random_source random = {1};
    for (size_t i = 0; i < COUNT; i++) {
        memcpy(texts[i], i ? texts[i - 1] : "aaaaaaaaaaaaaaaaaaaaaaaa", sizeof *texts);
        texts[i][12 + i % 12] = (char)('a' + random_below(&random, 26));
        words[i] = texts[i];
    }
    const plain_case given = {words[0], words[COUNT - 1], words, COUNT, 24};
    int32_t wanted = 0, got = 0;
    assert_int_equal(plain_steps_by_halves(&given), DECLINED);
    assert_ok(general_steps(&given, &wanted));
    assert_ok(wl_min_steps(given.begin, given.target, words, COUNT, &got));
    assert_true(got == wanted && got > COUNT / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_equal_the_general_search),
                                       cmocka_unit_test(any_other_text_goes_the_general_way),
                                       cmocka_unit_test(crowded_halves_are_declined)};
    return RUN_TESTS(tests);
}
