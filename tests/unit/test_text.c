/* Words, letters and case. */
#include <stdio.h>

#include "support.h"
#include "text/word.h"

static void normalises(void **state) {
    static const struct {
        const char *given, *normal;
        size_t letters;
    } cases[] = {
        {"Cold", "cold", 4},
        {"CAFE\u0301", "café", 4},
        {"Maße", "maße", 4},
        {"\u1112\u1161\u11AB", "한", 1},
        {"ΟΔΟΣ", "οδος", 4},
        {"İz", "iz", 2},
        {"कि", "कि", 1},
        {"\u212B", "å", 1},
        {"0042", "0042", 4},
        {"Abcdefghijklmnopq", "abcdefghijklmnopq", 17},
        /* Conjuncts stay apart, whichever version of Unicode utf8proc follows. */
        {"सत्य", "सत्य", 3},
        {"\U00011A3A\U00011A0B", "\U00011A3A\U00011A0B", 1},
        {"ক্ষমা", "ক্ষমা", 3},
        {"क्\u200Dष", "क्\u200Dष", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char normal[WL_WORD_SIZE];
        size_t letters;
        assert_ok(wl_word_normalize(cases[i].given, normal, &letters));
        assert_string_equal(normal, cases[i].normal);
        assert_int_equal(letters, cases[i].letters);
    }
}

static void refuses_what_is_not_a_word(void **state) {
    static const char *const texts[] = {"",        "a b",          "AA's", "a1", "1a", "\u0301a",
                                        "caf\xE9", "\xED\xA0\x80", "😀",    "a@", "a{"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_int_equal(wl_word_normalize(texts[i], NULL, NULL), WL_ERROR_WORD);
    assert_int_equal(wl_word_normalize(NULL, NULL, NULL), WL_ERROR_ARGUMENT);
}

static void limits_length_in_letters(void **state) {
    static const char *const letters[] = {"a", "\u1112\u1161\u11AB", "q\u0307"};
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        byte_list text = {0};
        for (size_t count = 1; count <= 3000; count++) {
            append(&text, letters[i]);
            if (count == WL_MAX_LETTERS || count == WL_MAX_LETTERS + 1 || count == 3000)
                assert_int_equal(wl_word_normalize(text.items, NULL, NULL),
                                 count > WL_MAX_LETTERS ? WL_ERROR_WORD_LENGTH : WL_OK);
        }
        free(text.items);
    }
}

static void finds_steps(void **state) {
    static const struct {
        const char *from, *to;
        unsigned move;
        size_t position;
    } cases[] = {
        {"cold", "CORD", WL_MOVE_CHANGE, 2},
        {"book", "bok", WL_MOVE_RESIZE, 2},
        {"at", "cat", WL_MOVE_RESIZE, 0},
        {"form", "from", WL_MOVE_SWAP, 1},
        {"οδοσ", "ΟΔΟΣ", 0, 4},
        {"kır", "kir", WL_MOVE_CHANGE, 1},
        {"maße", "masse", 0, 2},
        {"qa", "q\u0307a", WL_MOVE_CHANGE, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        unsigned move;
        size_t position;
        assert_ok(wl_word_step(cases[i].from, cases[i].to, &move, &position));
        assert_int_equal(move, cases[i].move);
        assert_int_equal(position, cases[i].position);
    }
}

static void finds_the_letters_to_mark(void **state) {
    static const struct {
        const char *from, *to;
        size_t position, removed, added;
    } cases[] = {
        {"cold", "CORD", 2, 1, 1}, {"book", "bok", 2, 1, 0},      {"bok", "book", 2, 0, 1},
        {"at", "cat", 0, 0, 1},    {"form", "from", 1, 2, 2},     {"stale", "slate", 1, 3, 3},
        {"same", "SAME", 4, 0, 0}, {"qaq", "q\u0307aq", 0, 1, 1}, {"사람", "사랑", 1, 1, 1},
    };
    size_t position, removed, added;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(wl_word_change(cases[i].from, cases[i].to, &position, &removed, &added));
        assert_int_equal(position, cases[i].position);
        assert_int_equal(removed, cases[i].removed);
        assert_int_equal(added, cases[i].added);
    }
    assert_int_equal(wl_word_change("c t", "cat", &position, &removed, &added), WL_ERROR_WORD);
}

static void folds_and_measures(void **state) {
    char folded[WL_WORD_SIZE];
    assert_ok(wl_word_fold("Ωςq\u0307", folded));
    assert_string_equal(folded, "ωσq\u0307");
    assert_int_equal(wl_letter_size("q\u0307a"), 3);
    assert_int_equal(wl_letter_size("त्य"), strlen("त्"));
    assert_int_equal(wl_letter_size(""), 0);
    assert_int_equal(wl_text_width("한q\u0307", 6), 3);
}

static void compare_paths(span text) {
    static word fast, general;
    const wl_status status = word_parse_general(text, &general);
    assert_int_equal(word_parse(text, &fast), status);
    if (status != WL_OK) return;
    assert_string_equal(fast.key, general.key);
    assert_string_equal(word_text(&fast), word_text(&general));
    assert_int_equal(fast.key_size, general.key_size);
    assert_int_equal(fast.length, general.length);
    assert_int_equal(fast.has_capital, general.has_capital);
}

static void fast_path_agrees_on_every_character(void **state) {
    for (unsigned code = 1; code < 0x10000; code++) {
        const char two[] = {(char)(0xC0 | code >> 6), (char)(0x80 | (code & 63)), 0}, one[] = {(char)code, 0};
        const char three[] = {(char)(0xE0 | code >> 12), (char)(0x80 | (code >> 6 & 63)),
                              (char)(0x80 | (code & 63)), 0};
        const char *const character = code < 0x80 ? one : code < 0x800 ? two : three;
        byte_list text = {0};
        const char *const parts[] = {character, character, "a", character, "가", character};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            append(&text, parts[i]);
            compare_paths((span){text.items, text.count});
        }
        free(text.items);
    }
}

static void fast_path_agrees_on_random_ascii(void **state) {
    random_source random = {1};
    for (size_t round = 0; round < 20000; round++) {
        char text[24];
        const size_t size = 1 + random_below(&random, sizeof text);
        for (size_t i = 0; i < size; i++)
            text[i] = (char)(random_below(&random, 30) ? "azAZmq"[random_below(&random, 6)]
                                                       : (int)random_below(&random, 256));
        compare_paths((span){text, size});
    }
}

static bool append_part(void *context, const wl_word_part *each) {
    char text[32];
    snprintf(text, sizeof text, "%zu%c%s%s ", each->position, *wl_name("part", each->part), each->text,
             each->differs ? "!" : "");
    append(context, text);
    return each->part != WL_PART_LOOSE;
}

static void parts_are_listed_and_compared(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"꽑", NULL, "0iㄲ 0vㅘ 0fㄺ "},
        {"이사", "인사", "0iㅇ 0vㅣ 0f! 1iㅅ 1vㅏ 1f "},
        {"\u1112\u1161\u11ab", "한글", "0iㅎ 0vㅏ 0fㄴ "},
        {"A힣ΟΣ", "ab", "0la 1iㅎ! 1vㅣ! 1fㅎ! 2lο! 3lς! "},
        {"ㅅㅏ", "사", "0lㅅ! "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        byte_list found = {0};
        assert_ok(wl_word_each_part(cases[i][0], cases[i][1], append_part, &found));
        assert_string_equal(found.items, cases[i][2]);
        free(found.items);
    }
    assert_int_equal(wl_word_each_part("사", "4a", append_part, NULL), WL_ERROR_WORD);
    assert_int_equal(wl_word_each_part("사", NULL, NULL, NULL), WL_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_are_listed_and_compared),
        cmocka_unit_test(normalises),
        cmocka_unit_test(refuses_what_is_not_a_word),
        cmocka_unit_test(limits_length_in_letters),
        cmocka_unit_test(finds_steps),
        cmocka_unit_test(finds_the_letters_to_mark),
        cmocka_unit_test(folds_and_measures),
        cmocka_unit_test(fast_path_agrees_on_every_character),
        cmocka_unit_test(fast_path_agrees_on_random_ascii),
    };
    return RUN_TESTS(tests);
}
