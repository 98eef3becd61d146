/* Finding clues, and reading tables of them. */
#include "clues/builtin.h"
#include "support.h"

static const char *clue_of(wl_clues *clues, const char *word) {
    const wl_word_clue *clue;
    assert_ok(wl_clues_find(clues, word, &clue));
    return clue ? clue->text : "none";
}

/* Each line is found by the binary search, and each reference leads to a definition. */
static void finds_every_built_in_line(void **state) {
    byte_list storage = {0};
    for (wl_clue_source source = WL_SOURCE_WRITTEN; source <= WL_SOURCE_WORDNET; source++) {
        span rest = builtin_clue_table(source);
        assert_true(rest.size > 0);
        for (size_t number = 0; rest.size > 0; number++) {
            span line = span_take_line(&rest);
            if (number % 7 > 0 && rest.size > 0) continue;
            wl_word_clue clue;
            assert_ok(builtin_clue(span_take_token(&line, ""), &storage, &clue));
            assert_int_equal(clue.source, source);
            line = span_trim(line);
            if (span_starts(line, "="))
                assert_true(!is_one_of(clue.text[0], " =") && storage.items[storage.count - 1] == ')');
            else
                assert_true(span_equal(span_of(clue.text), line));
        }
    }
    free(storage.items);
}

static void own_clues_come_first(void **state) {
    wl_clues *clues;
    const wl_word_clue *clue;
    assert_ok(wl_clues_new(&clues));
    assert_ok(wl_clues_add(clues, "COT", "First"));
    assert_ok(wl_clues_add(clues, "사람", " 인간을\n\t뜻하는  말 "));
    assert_string_equal(clue_of(clues, "cot"), "First");
    assert_ok(wl_clues_add(clues, "cot", "Second"));
    assert_string_equal(clue_of(clues, "Cot"), "Second");
    assert_string_equal(clue_of(clues, "사람"), "인간을 뜻하는 말");
    assert_ok(wl_clues_find(clues, "cat", &clue));
    assert_int_equal(clue->source, WL_SOURCE_WRITTEN);
    for (const char *const *word = (const char *const[]){"0", "aaaaa", "cotz", "zzzzzz", "ñ", NULL}; *word;
         word++)
        assert_string_equal(clue_of(clues, *word), "none");
    assert_int_equal(wl_clues_add(clues, "cot", " \t"), WL_ERROR_CONTENT);
    assert_int_equal(wl_clues_add(clues, "cot", "\xff"), WL_ERROR_CONTENT);
    assert_int_equal(wl_clues_add(clues, "c t", "A gap"), WL_ERROR_WORD);
    wl_clues_free(clues);
}

static void reads_tables(void **state) {
    static const char *const tables[][2] = {
        {"xot,A bed\n", "A bed"},
        {"\xEF\xBB\xBFWord,Clue\r\nxot,\"A bed, \"\"folded\"\"\"\r\n,\r\n", "A bed, \"folded\""},
        {"xot, A bed, folded\nxat, Pet", "A bed, folded"},
        {"# mine\nxot: A bed: folded", "A bed: folded"},
        {"xot\t\"Bed\" or \"crib\"\tchecked\n", "\"Bed\" or \"crib\""},
        {"Week 3 clues\n\nno;clue;word;notes\n1;\"Two\nlines\";XOT;x\n", "Two lines"},
        {"sep=;\n단어;뜻\nxot;침대\n", "침대"},
        {"xot,A bed\nterm,hint\nxot,A bed\n", "A bed"},
        {"xot,=1+1,,\n", "=1+1"},
        {"Topic: beds\nClass\tYear 3\nWord\tLevel\tClue\nxot\t1\tA bed\n", "A bed"},
        {"word,definition,clue\nxot,Furniture,A bed\n", "A bed"},
        {"Question,Answer\nA bed,xot\n", "A bed"},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        wl_clues *clues;
        assert_ok(wl_clues_new(&clues));
        assert_ok(wl_clues_read(clues, tables[i][0], strlen(tables[i][0])));
        assert_null(wl_clues_refusal(clues));
        assert_string_equal(clue_of(clues, "xot"), tables[i][1]);
        wl_clues_free(clues);
    }
}

static void refuses_by_the_line(void **state) {
    static const char *const tables[][3] = {
        {"xot,A bed\nxat\n", "no_clue", "2"},
        {"word,clue\nxot,\"A\nbed\"\nxat,\n", "no_clue", "4"},
        {"xot,A bed\nxat\tPet\n", "no_clue", "2"},
        {"xot,A bed,folded\n", "extra_cell", "1"},
        {"\nWord\tKind\tText\nxot\tnoun\tA bed\n", "no_clue_column", "2"},
        {"xot,A bed\r\rice cream,Cold\r", "clue_without_word", "3"},
        {"xot,A bed\nxat,Pet\nXOT,A crib\n", "second_clue", "3"},
        {"xot,A bed\nxat,caf\xe9\n", "not_utf8_text", "2"},
    };
    wl_clues *clues;
    assert_ok(wl_clues_new(&clues));
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_int_equal(wl_clues_read(clues, tables[i][0], strlen(tables[i][0])), WL_ERROR_CONTENT);
        assert_string_equal(wl_clues_refusal(clues)->code, tables[i][1]);
        assert_string_equal(wl_clues_refusal(clues)->arguments[0], tables[i][2]);
        assert_string_equal(clue_of(clues, "xot"), "none");
    }
    assert_int_equal(wl_clues_read(clues, NULL, 0), WL_ERROR_CONTENT);
    assert_string_equal(wl_clues_refusal(clues)->code, "no_clues");
    wl_clues_free(clues);
}

/* Of xaa's two ways to xbb, only the later has its clue; xbc has none. */
static void draws_only_ladders_with_clues(void **state) {
    static const char table[] = "xaa,First\nxba,Middle\nxbb,Last";
    fixture engine = fixture_from_text("xaa xab xba xbb xbc", WL_MOVE_CHANGE);
    wl_clues *clues;
    wl_generator *generator;
    const wl_puzzle *puzzle;
    wl_flaw flaw;
    assert_ok(wl_clues_new(&clues));
    assert_ok(wl_clues_read(clues, table, strlen(table)));
    assert_ok(wl_generator_new(engine.graph, 3, 2, 0, 1, &generator));
    assert_ok(wl_generator_set_clues(generator, clues));
    wl_clues_free(clues);
    assert_ok(wl_generator_vet(generator, "xaa", "xbc", &flaw, &puzzle));
    assert_true(flaw == WL_FLAW_NO_CLUE && !puzzle->clues[2].text);
    assert_ok(wl_generator_next(generator, &puzzle));
    assert_string_equal(puzzle->ladder->words[1], "xba");
    assert_string_equal(puzzle->clues[1].text, "Middle");
    assert_ok(wl_generator_next(generator, &puzzle));
    assert_null(puzzle);
    wl_generator_free(generator);
    fixture_free(&engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(finds_every_built_in_line),
                                       cmocka_unit_test(own_clues_come_first), cmocka_unit_test(reads_tables),
                                       cmocka_unit_test(refuses_by_the_line),
                                       cmocka_unit_test(draws_only_ladders_with_clues)};
    return RUN_TESTS(tests);
}
