#include "output/finding.h"

#include <inttypes.h>

#include "console/escape.h"
#include "output/diagnoses.h"
#include "output/grades.h"

enum { CASE_BYTES = 1200, SHORT_CASE_BYTES = 160, LADDER_WORDS = 12, ERROR_LINES = 12, PRINTED_LINES = 40 };

byte_list finding_site_text(const wl_finding *found) {
    byte_list text = {0};
    for (size_t i = 0; i <= found->earlier_count; i++) {
        wl_grade *grade;
        must(wl_grade_new(found->grade->judge,
                          i < found->earlier_count ? &found->earlier[i] : &found->grade->given, NULL,
                          &grade));
        append_text(&text, grade->site_text);
        append_text(&text, "\n");
        wl_grade_free(grade);
    }
    return text;
}

static const char *begin_remark(const wl_grade *grade) {
    return grade->lists_begin ? ", and the first word is listed too" : "";
}

json_t *finding_json(const wl_finding *found, finding_context context) {
    const wl_grade *const grade = found->grade;
    json_t *const answer =
        json_pack("{s:s, s:I, s:s}", "verdict", wl_name("verdict", grade ? grade->verdict : WL_PASS), "cases",
                  (json_int_t)found->cases, "judge", wl_judge_describe(context.judge)->name);
    if (!grade) return answer;
    json_t *const earlier = json_array();
    for (size_t i = 0; i < found->earlier_count; i++)
        json_array_append_new(earlier, case_json(found->earlier[i]));
    json_object_update_new(answer, case_json(grade->given));
    json_object_update_new(
        answer,
        json_pack("{s:o, s:o, s:o, s:s+, s:s*, s:o, s:s*, s:s*}", "expected", answer_as_json(grade->expected),
                  "got", grade_got_json(grade), "ladder", grade_ladder_json(grade), "kind",
                  wl_case_kind_text(grade->kind), begin_remark(grade), "error",
                  grade->verdict == WL_CRASH ? grade->got : NULL, "earlier", earlier, "cause",
                  grade->cause ? wl_cause_text(grade->cause) : NULL, "printed", context.printed));
    if (context.if_passed) add_diagnoses_json(answer, found);
    if (context.if_passed && grade->verdict == WL_TIMEOUT)
        json_object_set_new(answer, "only_slow", json_boolean(found->only_slow));
    return answer;
}

static void print_cases(const wl_finding *found) {
    const byte_list text = finding_site_text(found);
    const size_t earlier = found->earlier_count;
    if (earlier)
        printf("State was left over: the last of these %zu cases fails, though alone it passes.\n\n",
               earlier + 1);
    if (text.count <= CASE_BYTES) {
        fputs(text.items, stdout);
    } else {
        const span start = span_clip(span_of(found->grade->site_text), SHORT_CASE_BYTES);
        printf("%.*s%s\n\nThat is the start of a case of %s words. --save FILE writes all of it%s, and "
               "--json prints it.\n",
               (int)start.size, start.data, start.data[start.size] ? "..." : "",
               grouped(found->grade->given.count).text, earlier ? " after the earlier cases" : "");
    }
    free(text.items);
}

static void print_ladder(const wl_grade *grade) {
    printf("  ladder   %s", grade->steps == WL_NO_LADDER ? " none" : "");
    for (int32_t i = 0; i <= grade->steps; i++) {
        if (grade->steps < LADDER_WORDS || i < 3 || i > grade->steps - 2)
            printf("%s %s", i ? " →" : "", grade->ladder[i]);
        else if (i == 3)
            printf(" → ... (%" PRId32 " more)", grade->steps - 4);
    }
    putchar('\n');
}

static void print_value(const char *label, const char *value, text_style kind) {
    const span shown = span_clip(span_of(*value ? value : "(no output)"), ANSWER_BYTES);
    printf("  %-10s%s", label, style(kind));
    write_escaped(stdout, shown);
    printf("%s%s\n", shown.data[shown.size] ? "..." : "", style(STYLE_PLAIN));
}

static void print_own_result(const wl_finding *found, finding_context context) {
    const wl_grade *const grade = found->grade;
    if (grade->ending == WL_RETURNED)
        print_value("yours", grade->got, grade->verdict == WL_PASS ? STYLE_GOOD : STYLE_BAD);
    else if (grade->verdict == WL_TIMEOUT && finding_is_endless(found))
        printf("  yours     none: it was stopped after %.2g s, on a case that needs no time\n",
               found->seconds);
    else if (grade->verdict == WL_TIMEOUT)
        printf(
            "  yours     none within %g second%s (it ran for %.2g); the judge's machine and limit differ\n",
            context.limit, context.limit == 1 ? "" : "s", found->seconds);
    else
        printf("  yours     a crash%s\n", grade->ending == WL_STACK_OVERFLOW  ? ": the stack overflowed"
                                          : grade->ending == WL_OUT_OF_MEMORY ? ": memory ran out"
                                                                              : "");
    if (grade->cause && !found->explained)
        print_row(grade->verdict == WL_WRONG ? "note" : "a guess", wl_cause_text(grade->cause));
    /* A crash's text starts with what was printed before it. */
    const char *const more = grade->verdict == WL_CRASH ? grade->got : context.printed;
    if (!more || !*more) return;
    printf("\n%s", context.printed ? "It printed:\n" : "");
    write_lines(stdout, span_of(more), "  ", context.printed ? PRINTED_LINES : ERROR_LINES);
}

static const char *headline_of(const wl_finding *found) {
    static const char *const headlines[] = {[WL_PASS] = "Passed",
                                            [WL_WRONG] = "Wrong answer",
                                            [WL_CRASH] = "Crash",
                                            [WL_TIMEOUT] = "Too slow here"};
    if (found->only_slow) return "Too slow here, but never wrong";
    if (found->grade && finding_is_endless(found)) return "Never finishes";
    return headlines[found->grade ? found->grade->verdict : WL_PASS];
}

void print_finding(const wl_finding *found, finding_context context) {
    const wl_grade *const grade = found->grade;
    const wl_verdict verdict = grade ? grade->verdict : WL_PASS;
    printf("%s%s%s: ", style(verdict == WL_PASS ? STYLE_GOOD : STYLE_BAD), headline_of(found),
           style(STYLE_PLAIN));
    write_escaped(stdout, span_of(context.name));
    printf(", %s, ", wl_judge_describe(context.judge)->title);
    if (!grade) {
        printf("%s case%s. %s\n", grouped(found->cases).text, plural(found->cases), context.if_passed);
        return;
    }
    printf("case %s%s\n\n", grouped(found->cases).text, found->shrunk ? ", shrunk" : "");
    if (found->only_slow) {
        print_wrapped(
            "Every answer that it gave was right, but this case takes it too long. The site's own cases may "
            "be easier, so it may pass there.",
            0, output_width() - 1);
        putchar('\n');
    }
    print_cases(found);
    printf("\n  the case  %s%s\n", wl_case_kind_text(grade->kind), begin_remark(grade));
    print_ladder(grade);
    print_value("expected", grade->expected, STYLE_GOOD);
    print_own_result(found, context);
    print_diagnoses(found);
}
