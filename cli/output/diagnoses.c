#include "output/diagnoses.h"

#include "console/escape.h"
#include "output/grades.h"

enum { MOST_SHOWN_WORDS = 12 };

static json_t *evidence_json(const wl_diagnosis *diagnosis) {
    const wl_probe *const probes[] = {diagnosis->compared, diagnosis->failed};
    json_t *const cases = json_array();
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        if (!probes[i]) continue;
        const wl_grade *const grade = probes[i]->grade;
        json_t *const shown = case_json(grade->given);
        json_object_update_new(shown, json_pack("{s:o, s:o, s:s}", "expected",
                                                answer_as_json(grade->expected), "got", grade_got_json(grade),
                                                "verdict", wl_name("verdict", grade->verdict)));
        json_array_append_new(cases, shown);
    }
    return cases;
}

static json_t *diagnosis_json(const wl_diagnosis *diagnosis) {
    return json_pack("{s:s*, s:s, s:o}", "fault", wl_name("mistake", diagnosis->mistake), "text",
                     diagnosis->text, "evidence", evidence_json(diagnosis));
}

void add_diagnoses_json(json_t *answer, const wl_finding *found) {
    json_t *const all = json_array();
    for (size_t i = 0; i < found->diagnosis_count; i++)
        json_array_append_new(all, diagnosis_json(found->diagnoses[i]));
    json_object_set_new(answer, "diagnoses", all);
    if (found->observation) json_object_set_new(answer, "observation", diagnosis_json(found->observation));
}

static void print_probe(const wl_probe *probe) {
    static const char *const labels[] = {
        [WL_PASS] = "right on", [WL_WRONG] = "wrong on", [WL_CRASH] = "crash on", [WL_TIMEOUT] = "stuck on"};
    if (!probe || probe->grade->given.count > MOST_SHOWN_WORDS) return;
    const wl_case given = probe->grade->given;
    byte_list text = {0};
    const char *const parts[] = {given.begin, " → ", given.target, ", with"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        append_text(&text, parts[i]);
    for (size_t i = 0; i < given.count; i++) {
        append_text(&text, " ");
        append_text(&text, given.words[i]);
    }
    print_row(labels[probe->grade->verdict], text.items);
    free(text.items);
}

static void print_diagnosis(const char *heading, const wl_diagnosis *diagnosis) {
    printf("\n%s%s%s%s\n", style(STYLE_BOLD), heading,
           diagnosis->mistake ? wl_name("mistake", diagnosis->mistake) : "", style(STYLE_PLAIN));
    print_row("seen", diagnosis->fact);
    print_probe(diagnosis->compared);
    print_probe(diagnosis->failed);
    if (!diagnosis->mistake) return;
    print_row("cause", diagnosis->question);
    print_row("change", diagnosis->remedy);
}

void print_diagnoses(const wl_finding *found) {
    for (size_t i = 0; i < found->diagnosis_count; i++)
        print_diagnosis(i == 0 && found->explained ? "Why it fails: " : "Another fault: ",
                        found->diagnoses[i]);
    if (found->observation)
        print_diagnosis("The designed cases name no fault, but show this:", found->observation);
    if (found->probes > 0 && found->diagnosis_count == 0 && !found->observation)
        printf("\nThe %zu designed cases, each run by itself, show none of the usual faults.\n",
               found->probes);
}
