/* Reading schedules and files of pairs. */
#include <stdio.h>

#include "support.h"

/* Each pair as LINE:FROM TO PAR DATE; or the refusal's code and first argument. */
static void assert_reads(span content, unsigned flags, const char *wanted) {
    wl_schedule *schedule;
    byte_list got = {0};
    char part[128];
    append(&got, "");
    assert_ok(wl_schedule_new(content.data, content.size, flags, &schedule));
    const wl_pair *pair;
    for (size_t i = 0; (pair = wl_schedule_pair(schedule, i)); i++) {
        snprintf(part, sizeof part, "%zu:%s %s %d %s;", pair->line, pair->from, pair->to, (int)pair->par,
                 pair->date ? pair->date : "-");
        append(&got, part);
    }
    const wl_message *const refusal = wl_schedule_refusal(schedule);
    if (refusal) {
        snprintf(part, sizeof part, "%s %s", refusal->code, refusal->count ? refusal->arguments[0] : "");
        append(&got, part);
    }
    assert_string_equal(got.items, wanted);
    free(got.items);
    wl_schedule_free(schedule);
}

static void reads_every_form(void **state) {
    static const char *const cases[][2] = {
        {"", ""},
        {"# none\n\n", ""},
        {"From,To\r\n\"COG\",dot\r\nlot cog", "2:cog dot 0 -;3:lot cog 0 -;"},
        {"dot\tcog\t2\tdot dog cog\t2030-01-01\n", "1:dot cog 2 2030-01-01;"},
        {"2030-01-01  dot → cog  2 steps  dot dog cog\ncog → lot  1 step  cog lot",
         "1:dot cog 2 2030-01-01;2:cog lot 1 -;"},
        {"from\tto\t2\tfrom fro to\n", "1:from to 2 -;"},
        {"{\"from\":\"dot\",\"to\":\"c\\u00f6g\",\"steps\":2,\"ladder\":[\"a\",[]],\"date\":\"2030-01-01\"}"
         "\n",
         "1:dot cög 2 2030-01-01;"},
        {"[\n  {\n    \"to\": \"b\",\n    \"from\": \"a\"\n  },\n  {\"from\": \"c\", \"to\": \"d\"}\n]\ne f",
         "2:a b 0 -;6:c d 0 -;8:e f 0 -;"},
        {"[]", ""},
        {"{\"from\":\"a\",\"From\":\"x\",\"to\":\"b\",\"steps\":\"9\"}", "1:a b 0 -;"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_reads(span_of(cases[i][0]), 0, cases[i][1]);
    assert_reads((span){"\xFF\xFE"
                        "a\0 \0b\0",
                        8},
                 0, "1:a b 0 -;");
    assert_reads(span_of("# pairs\nstart,goal\ncat,dog"), WL_HAS_HEADER, "3:cat dog 0 -;");
}

static void reads_what_spreadsheets_save(void **state) {
    static const char *const cases[][2] = {
        {"cat,dog,easy\ncold,warm,\"hard, really\"\n", "1:cat dog 0 -;2:cold warm 0 -;"},
        {"Club pairs,,\n,,\nfrom,to,note\ncat,dog,one\n,,\n", "4:cat dog 0 -;"},
        {"no;target;start;par\n1;dog;cat;3\n", "2:cat dog 3 -;"},
        {"날짜\t시작\t목표\n2030-01-01\t의자\t신사\n", "2:의자 신사 0 2030-01-01;"},
        {"| from | to | note |\n| --- | --- | --- |\n| cat | dog | a |\n", "3:cat dog 0 -;"},
        {"from,to,note\ncat,dog,\"one\nhit,cog\"\nlot,log,\n", "2:cat dog 0 -;4:lot log 0 -;"},
        {"sep=,\nWord List\nfrom,to\ncold,warm,easy\n", "4:cold warm 0 -;"},
        {"cat dog\nfrom,to,note\nlot,log,a\n", "1:cat dog 0 -;3:lot log 0 -;"},
        {"Teacher,Kim\n#,from,to\n1,cat,dog\nWeek 2,,\n,to,from\n2,log,lot\n",
         "3:cat dog 0 -;6:lot log 0 -;"},
        {"First name,Last name,From,To\nAda,Kim,cat,dog\n", "2:cat dog 0 -;"},
        {"Start date,End date,Start word,End word\n1.1.30,2.1.30,cat,dog\n", "2:cat dog 0 -;"},
        {"cat dog\nfrom to\nlot log\n", "1:cat dog 0 -;3:lot log 0 -;"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_reads(span_of(cases[i][0]), 0, cases[i][1]);
}

static void refuses_what_is_not_a_pair(void **state) {
    static const char *const cases[][2] = {
        {"a b\ncold cord card\n", "bad_schedule_line 2"},
        {"cold,cord,card\n", "bad_schedule_line 1"},
        {"easy,1,cold,warm\n", "bad_schedule_line 1"},
        {"from,to,,from,to\ncat,dog,,lot,log\n", "bad_schedule_line 1"},
        {"easy,cold,warm\n", "bad_schedule_line 1"},
        {"from,to,note\ncat,,none\n", "bad_schedule_line 2"},
        {"from,to,note\ncat,dog,\"open\nlot,log,\n", "bad_schedule_line 2"},
        {"a b\n\nalone", "bad_schedule_line 3"},
        {"c0ld warm", "bad_schedule_line 1"},
        {"{\"from\":\"a\"}", "bad_schedule_line 1"},
        {"{\"from\":\"a\",\"to\":\"b\",\"from\":\"c\"}", "bad_schedule_line 1"},
        {"[{\"from\":\"a\",\"to\":\"b\"},\n{\"from\":\"c\",", "bad_schedule_line 2"},
        {"[{\"from\":\"a\",\"to\":\"b\"}\n{\"from\":\"c\",\"to\":\"d\"}]", "bad_schedule_line 2"},
        {"a b\nh\xF6t hat", "not_utf8_text 2"},
        {"\x1F\x8B\x08", "truncated_gzip "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_reads(span_of(cases[i][0]), 0, cases[i][1]);
    wl_schedule *schedule;
    assert_int_equal(wl_schedule_new("a b", 3, 2, &schedule), WL_ERROR_ARGUMENT);
    assert_null(schedule);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reads_every_form),
                                       cmocka_unit_test(reads_what_spreadsheets_save),
                                       cmocka_unit_test(refuses_what_is_not_a_pair)};
    return RUN_TESTS(tests);
}
