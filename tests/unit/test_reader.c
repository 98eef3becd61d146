/* Word lists in every layout, the numbers in them, and the scan. */
#include <stdio.h>

#include "read/scan.h"
#include "support.h"
#include "text/number.h"

static bool describe(void *context, const wl_entry *entry) {
    byte_list *const text = context;
    char weight[32] = "";
    if (entry->weight > 0) snprintf(weight, sizeof weight, "=%g", entry->weight);
    append(text, text->count ? " " : "");
    append(text, entry->word);
    append(text, weight);
    return true;
}

/* "cog dot=2", or the error. */
static byte_list read_with(span file, wl_setting setting, size_t value, size_t length) {
    wl_builder *builder;
    wl_lexicon *lexicon;
    byte_list text = {0};
    assert_ok(wl_builder_new(&builder));
    assert_ok(wl_builder_set(builder, setting, value));
    if (setting == WL_SET_MIN_LENGTH) assert_ok(wl_builder_set(builder, WL_SET_MAX_LENGTH, value));
    const wl_status status = wl_builder_add_bytes(builder, WL_LISTED, file.data, file.size);
    append(&text, wl_builder_error(builder));
    assert_int_equal(wl_builder_finish(builder, 1, &lexicon), status);
    if (lexicon) assert_ok(wl_lexicon_each(lexicon, length, describe, &text));
    wl_lexicon_free(lexicon);
    wl_builder_free(builder);
    return text;
}

typedef struct {
    const char *file, *wanted;
} example;

static void check_examples(const example *examples, size_t count, wl_setting setting, size_t value) {
    for (const example *each = examples; each < examples + count; each++) {
        const byte_list got = read_with(span_of(each->file), setting, value, 0);
        const bool is_error = each->wanted[0] == '!';
        if (is_error ? !strstr(got.items, each->wanted + 1) : strcmp(got.items, each->wanted) != 0)
            fail_msg("%s\ngave: %s\nnot: %s", each->file, got.items, each->wanted);
        free(got.items);
    }
}

#define CHECK(examples) check_examples(examples, COUNT_OF(examples), WL_SET_TOP, 0)

static void reads_lines(void **state) {
    static const example examples[] = {
        {"\xEF\xBB\xBFHot\r\n\r\n \u00A0dot\t\rhot\ncog", "cog dot hot"},
        {"My list (2026)\n\n# note\n```\nhot\n// more\ndog's\nhot dog\n42\ndot\n```\n", "dot hot"},
        {"\"hot\",\n'dot'\n“cog”;\n,,\n", "cog dot hot"},
        {"Animals\n=======\ncat\nemu\n", "cat emu"},
        {"Top 100\nhot\ndot\ncog\n", "cog dot hot"},
        {"A title\nof three\nlong lines\n\nhot\ndot\n", "dot hot"},
        {"Words\nhot\nwarm\n", "hot warm"},
        {"word\nhot\ndot\n", "dot hot"},
        {"Our list\nBy the club\n\nword\nHot\nDot\n", "dot hot"},
        {"word\nhot\ndot\n42\ncog\n", "cog dot hot"},
        {"word\nHOT\nWARM\n", "hot warm"},
        {"word\n사랑\n사람들\n", "사람들 사랑"},
        {"word\nward\ncard\n", "card ward word"},
        {"word\nhot\nwarm\n", "hot warm word"},
        {"WORDS\nHOT\nWARM\n", "hot warm words"},
        {"hot\nc++\ndot\n", "dot hot"},
        {"οδος\nΟΔΟΣ\nοδοσ\n", "οδος"},
        {"사과01\n사과02\n사자\nhot2\n", "사과 사자"},
        {"İKİ\ni\u0307ni\nısı\n", "iki ini ısı"},
        {"Primes\n1033\n0007\n", "0007 1033"},
        {"2\nhot\ndot\n", "dot hot"},
        {"1033\n1733\n3733\nhot\n", "hot"},
        {"hot\ndot\n1033\n1733\n", "dot hot"},
        {"Primes\n1033\n1733\n\nThat is all.\n", "1033 1733"},
        {"Hot\n\ndot\ncog\n", "cog dot hot"},
        {"My list\nhot\n-----\ndot\ncog\n", "cog dot hot"},
        {"WORD\nword\nsocks\nskirt\n", "skirt socks word"},
    };
    CHECK(examples);
}

static void reads_tables(void **state) {
    static const example examples[] = {
        {"hot 9\ndot\t1.5\ndot 7\nhot dog 3\ncog\n", "cog dot=7 hot=9"},
        {"  90 the\n   2 emu\n  40 cat\n", "cat=40 emu=2 the=90"},
        {"hot 9 1\ndot 7\ncog 2\n", "cog=2 dot=7 hot=9"},
        {"hot,#DIV/0!\nhorse,7\ncog,2\nzebra,1\n", "cog=2 horse=7 hot zebra=1"},
        {"the,1.2M\nof,800k\ncold,5\ncat,9\nhorse,2\n", "cat=9 cold=5 horse=2 of the"},
        {"1. hot\n2. dot\n", "dot hot"},
        {"3\thot\t50\n8\tdot\t70\n", "dot=70 hot=50"},
        {"hot,1,30\ndot,2,20\n", "dot=20 hot=30"},
        {"word,rank\nhot,8\ndot,2\n", "dot=0.5 hot=0.125"},
        {"rank,word\n#N/A,hot\n2,dot\n", "dot=0.5 hot"},
        {"word,id\nhot,8\ndot,2\n", "dot hot"},
        {"rank,word,count\n1,hot,8\n2,dot,3\n", "dot=3 hot=8"},
        {"순위,단어,품사\n4,사과05,명\n2,사자11,명\n1,모래,명\n", "모래=1 사과=0.25 사자=0.5"},
        {"word;count\nlot;4.100\ndot;35\nhot;1.200.000\n", "dot=35 hot=1.2e+06 lot=4100"},
        {"word;count\nlot;4.100\ndot;3.5\n", "dot=3.5 lot=4.1"},
        {"word,meaning\nhot,\"\ncat,y\"\ndot,\",\nemu,\"\"z\"\"\"\n", "dot hot"},
        {"word,\"a long\nname\"\nhot,\"a\nb\nc\nd\"\n\"cat\nemu\",x\ndot,y\n", "dot hot"},
        {"word\ttags\nhot\t[\"warm\", \"red\"]\ndot\t[\"spot\"]\n", "dot hot"},
        {"Word,Year,Frequency\nhot,1999,1\ndot,2004,2\n", "dot=2 hot=1"},
        {"Export,2026\n\nid;word;note;score\n1;hot;\"a; b\nbad;4\";2,5\n2;\"dot\";;1.200\n;Total;;1202,5\n",
         "dot=1200 hot=2.5"},
        {"cat\t950\nthe\t12,345\n\"\t5\nemu\t2\n\"\t4\n", "cat=950 emu=2 the=12345"},
        {"hot,n/a\nnan,5\ndot,NaN\ncog,7\nlog,\nlot,3\n", "cog=7 dot hot log lot=3 nan=5"},
        {"Wort;Anzahl\nhot;5\ndot;3\n", "dot=3 hot=5"},
        {"Top 100\n\nhot 5\ndot 3\n", "dot=3 hot=5"},
        {"word,9\nhot,5\n", "hot=5 word=9"},
        {"| word | count |\n|---|---|\n| hot | 5 |\n", "hot=5"},
        {",word,count\n0,hot,5\n1,dot,3\n", "dot=3 hot=5"},
        {"word,count\n1033,5\n1733,2\n", "1033=5 1733=2"},
        {"hot: 5\ndot: 3\n", "dot=3 hot=5"},
        {"90 the\n40 cat\n7 and/or\n2 emu\n", "cat=40 emu=2 the=90"},
        {"Word list\nname count\nhot 5\ndot 3\n", "dot=3 hot=5"},
        {"Frequency list\n1,hot,50\n2,dot,70\n", "dot=70 hot=50"},
        {"Paris,n/a\nhot,5\ndot,3\n", "dot=3 hot=5 paris"},
        {"Слово;Частота\nдом;5\nкот;3\nИтого;8\n", "дом=5 кот=3"},
        {"hot,5\ntotal,9\ndot,3\n", "dot=3 hot=5 total=9"},
        {"word,count\r\nhot,5\r\nword,2\r\n\xEF\xBB\xBFword,count\r\ndot,3\r\n", "dot=3 hot=5 word=2"},
        {"id,term,meaning\n1,hot,warm\nid,term,meaning\n1,dot,a spot\n", "dot hot"},
        {"Lexeme\tHits\nhot\t5\nhorse\t4\nemu\t2\nLexeme\tHits\ndot\t3\n", "dot=3 emu=2 horse=4 hot=5"},
    };
    CHECK(examples);
}

static void reads_other_layouts(void **state) {
    static const example examples[] = {
        {"cat, horse, emu", "cat emu horse"},
        {"Word list\nhot dot\nlot log\n", "dot hot log lot"},
        {"which,words,count,score,other", "count other score which words"},
        {"which words count\nother about there\n", "about count other there which words"},
        {"word cord card\n", "card cord word"},
        {"My word list\nhot dot\nlot,log\ncog\n", "cog dot hot log lot"},
        {"Top 100\n\ncat, horse, emu\n", "cat emu horse"},
        {"Top 100\ncat horse emu\n", "cat emu horse"},
        {"Word list\nhot dot\nlot log\ncog dog\n\nThat is all.\n", "cog dog dot hot log lot"},
        {"My word list\n[\"hot\", \"dot\"]\n", "dot hot"},
        {"Fruit\napple, pear, banana\n", "apple banana pear"},
        {"Word List\n\ncold cord card\nward warm wore\n", "card cold cord ward warm wore"},
        {"Cold cord card\n\nward warm wore\n", "card cold cord ward warm wore"},
        {"Animals\n=======\n[cat, emu, horse]\n", "cat emu horse"},
        {"Primes\n1033 1733\n", "1033 1733"},
        {"1033 1733\n3733 3739\n", "1033 1733 3733 3739"},
        {"```json\n[\"hot\", \"d\\u00f6t\", \"a b\", null,]\n```\n", "döt hot"},
        {"{\"hot\": 2, \"dot\": \"1,200\", \"hot\": 99999999999999999999, \"cog\": null}",
         "cog dot=1200 hot=1e+20"},
        {"[\"\\ud840\\udc00\", \"\\ud840x\", \"hot\\n\", \"a\\u0000\"]", "hot 𠀀"},
        {"[\"1033\", 1733]", "1033 1733"},
        {"const fs = require('fs');\nexport const A: string[] = [\n 'hot', /* 'no' */\n];\nB = [\"dot\"]; x "
         "= A['key']",
         "dot hot"},
        {"String[] words =\n{\"hot\", \"dot\"};", "dot hot"},
        {"WORDS = ('hot',  # warm\n 'dot')\n", "dot hot"},
        {"[Animals]\ncat\nemu\n", "cat emu"},
        {"3\nhot/SM\ndot po:noun\n7/X\ncog\n", "cog dot hot"},
        {"3 # by us\n\tremark\nhot/1,2\nand\\/or\ncat/[\"a\"]\n", "cat hot"},
        {"* title\naargh\nabaca 2\nabaci+1\naback*2,2,3\n", "aargh abaca=8 abaci=14 aback=118"},
    };
    CHECK(examples);
}

static void refuses_what_is_unclear(void **state) {
    static const example examples[] = {
        {"", "!no words"},
        {"word,count\n", "!no words"},
        {"it's\ndon't\n", "!no words"},
        {"HOT a warm thing\nDOT a small spot\n", "!fit no layout"},
        {"hot,5,adjective\ndot,3,noun\n", "!fit no layout"},
        {"hot\r\ndot\r\ncaf\xE9\r\n", "!line 3 is not UTF-8"},
        {"[\"hot\",\n\"dot\"", "!line 2 ends before"},
        {"{\"words\": []}", "!no collection"},
        {"PK\3\4", "!zip"},
        {"BZh91AY&SY", "!bzip2"},
        {"\3757zXZ", "!with xz"},
        {"<!DOCTYPE html>\n<p>hot</p>", "!web page"},
        {"\x1F\x8B\x08", "!truncated"},
    };
    CHECK(examples);
}

static void obeys_column_and_split(void **state) {
    static const example first[] = {
        {"HOT a warm thing, or so\nDOT a spot\n", "dot hot"},
        {"Glossary\n\nhot: warm\ndot: spot\n", "dot hot"},
        {"term,meaning\nhot,very warm\n", "hot"},
        {"score,points won\nhot,very warm\n", "hot score"},
        {"HOT warm\nTERM a type of word\nDOT a spot\n", "dot hot term"},
        {"Animals,\n=======,\nName,Meaning\ncat,a pet\nemu,a bird\n", "cat emu"},
        {"Top 100\n\nword n\nhot 5\ndot 3\n", "dot=3 hot=5"},
        {"name,meaning\nword,a unit\nhot,warm\n", "hot word"},
        {"hot,very warm\nterm,a word\ndot,a spot\n", "dot hot term"},
        {"hot|adjective|\ndot|noun|5\nemu|noun|3\nhorse|noun|2\n", "dot=5 emu=3 horse=2 hot"},
        {"hot,warm,about 9\ncat,pet,7\ncog,gear,2\nzebra,ass,1\n", "cat=7 cog=2 hot zebra=1"},
        {"1033,5\n1733,2\n", "1033=5 1733=2"}};
    static const example second[] = {
        {"warm;hot;4\na spot;dot;9\n", "dot=9 hot=4"},
        {"My list\nid,name,meaning\n1,hot,warm\n2,dot,a spot\n", "dot hot"},
        {"List for week 3\nMade by us\n\n1;hot;very warm\n2;dot;spot\n", "dot hot"},
        {"hot\ndot\n", "!no words in column 2"}};
    static const example split[] = {{"- big cat\n[a, 'bb'] it's 12\n", "a bb big cat"}};
    check_examples(first, COUNT_OF(first), WL_SET_COLUMN, 1);
    check_examples(second, COUNT_OF(second), WL_SET_COLUMN, 2);
    check_examples(split, COUNT_OF(split), WL_SET_SPLIT, 1);
}

static void reads_numbers(void **state) {
    static const struct {
        const char *text;
        double value;
    } numbers[] = {{"12", 12},          {"12,5", 12.5},       {"12,345", 12345}, {"1,234.5", 1234.5},
                   {"1.234,5", 1234.5}, {"1.234", 1.234},     {"0,125", .125},   {"1e3", 1000},
                   {"2,5E-1", .25},     {"1\u00A0234", 1234}, {"-3", -3},        {".5", .5}};
    static const char *const others[] = {"", "nan", "inf", "e5", "1e", "1e999", "0x10", "1,2,3", "-", "."};
    double value;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        assert_true(number_parse(span_of(numbers[i].text), &value) && value == numbers[i].value);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(number_parse(span_of(others[i]), &value));
}

static void check_long_file(const char *start, const char *piece, const char *end, const char *wanted) {
    for (size_t shift = 0; shift < 4; shift++) {
        byte_list file = {0};
        append(&file, &"   "[shift]);
        append(&file, start);
        for (size_t i = 0; i < 30000; i++)
            append(&file, piece);
        append(&file, end);
        check_examples(&(example){file.items, wanted}, 1, WL_SET_TOP, 0);
        check_examples(&(example){file.items, wanted}, 1, WL_SET_MIN_LENGTH, 3);
        free(file.items);
    }
}

static void reads_across_blocks(void **state) {
    check_long_file("", "hot\r\n", "żółwie\xC5\r\n", "!line 30001 is not UTF-8");
    check_long_file("", "# comment\n", "hot,5\ndot,3\n", "dot=3 hot=5");
    check_long_file("", "żół, ", "cog", "cog żół");
    check_long_file("hot\n", "żółw", "\ndot\n", "dot hot");
    check_long_file("[", "\"żół\",\r\n", "\"cog\"]", "cog żół");
    check_long_file("/*\n * Our list\n */\nW = [", "'żół', ", "'cog']", "cog żół");
    check_long_file("My list\n\n", "żół, ", "cog", "cog żół");
    check_long_file("cat dog\n", "hot ", "\nEnd of list\n", "cat dog hot");
    check_long_file("30001\n", "hot\n", "dot/S\n", "dot hot");
    check_long_file("word;count\nlot;4.100\n", "dot;35\n", "hot;1.200.000\n", "dot=35 hot=1.2e+06 lot=4100");
    check_long_file("word,note\nhot,\"", "bad,x\n", "\"\ndot,b\n", "dot hot");
    check_long_file("word,note\nhot,", "long ", "\ndot,b\n", "dot hot");
    check_long_file("W = \"\"\"\\\n", "hot\n", "dot\"\"\"\n", "dot hot");
    check_long_file("", "x = f(y);\n", "W = ['hot', 'dot']\n", "dot hot");
    check_long_file("word,note\n", "hot,\"a\nbad,x\"\n", "dot,b\n", "dot hot");
}

static void reads_a_long_line_under_a_short_one(void **state) {
    byte_list file = {0};
    append(&file, "cat horse emu\n");
    for (size_t i = 0; i < 10000; i++)
        append(&file, "hot, zebra, ");
    check_examples(&(example){file.items, "cat emu horse hot zebra"}, 1, WL_SET_TOP, 0);
    free(file.items);
}

static byte_list random_lines(random_source *random, size_t pieces, size_t kinds) {
    static const char *const usual[] = {"a", "b", "Z", "ż", "к", "\n", "\n"};
    static const char *const rare[] = {
        "\r\n",   "\r",     "'",       "-",
        "7",      " ",      ",",       "\"",
        "\u0301", "\u00A0", "한",      "Σ",
        "\u0483", "#",      "@",       "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "\xC5",   "\x80",   "\xD0\xD0"};
    byte_list text = {0};
    append(&text, "hot\ndot\n");
    for (size_t i = 0; i < pieces; i++)
        append(&text, random_below(random, 12) ? usual[random_below(random, COUNT_OF(usual))]
                                               : rare[random_below(random, smaller(kinds, COUNT_OF(rare)))]);
    append(&text, "\n");
    return text;
}

static void vector_scan_equals_portable(void **state) {
    static scanned_line fast[SCAN_CAPACITY], portable[SCAN_CAPACITY];
    random_source random = {2};
    for (size_t round = 0; round < 2000; round++) {
        byte_list text = random_lines(&random, round % 10 ? 300 : 9000, SIZE_MAX);
        text.items[random_below(&random, text.count - 1)] = (char)round;
        const size_t least = 1 + random_below(&random, 5),
                     most = least + (round % 3 ? 0 : random_below(&random, 400));
        if (round % 30 == 0) memset(text.items + 5000, 'a', 250 + round % 16);
        const scan_result got = scan_block((span){text.items, text.count}, least, most, fast).found;
        const scan_result wanted = scan_portable((span){text.items, text.count}, least, most, portable);
        assert_int_equal(got.lines, wanted.lines);
        assert_int_equal(got.kept, wanted.kept);
        assert_memory_equal(fast, portable, got.kept * sizeof *fast);
        free(text.items);
    }
}

static void one_length_equals_filtering(void **state) {
    enum { WELL_FORMED_KINDS = 16 };
    random_source random = {3};
    for (size_t round = 0; round < 300; round++) {
        const byte_list text =
            random_lines(&random, round % 50 ? 400 : 60000, round % 7 ? WELL_FORMED_KINDS : SIZE_MAX);
        const size_t length = 1 + random_below(&random, 5);
        const byte_list all = read_with((span){text.items, text.count}, WL_SET_TOP, 0, length);
        const byte_list one = read_with((span){text.items, text.count}, WL_SET_MIN_LENGTH, length, 0);
        assert_string_equal(one.items, all.items);
        free(text.items);
        free(all.items);
        free(one.items);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_lines),
        cmocka_unit_test(reads_tables),
        cmocka_unit_test(reads_other_layouts),
        cmocka_unit_test(refuses_what_is_unclear),
        cmocka_unit_test(obeys_column_and_split),
        cmocka_unit_test(reads_numbers),
        cmocka_unit_test(reads_across_blocks),
        cmocka_unit_test(reads_a_long_line_under_a_short_one),
        cmocka_unit_test(vector_scan_equals_portable),
        cmocka_unit_test(one_length_equals_filtering),
    };
    return RUN_TESTS(tests);
}
