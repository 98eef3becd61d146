#include "practice/judge/clues.h"

#include "practice/judge/judges.h"

void clue_offer(pasted_case *self, wl_clue clue, wl_judge judge) {
    if (!judge || clue <= self->clue) return;
    self->clue = clue;
    self->judge = judge;
}

void clues_from_label(pasted_case *self, const token *label) {
    static const char *const parameters[] = {
        [WL_PROGRAMMERS] = "begin|target",
        [WL_LEETCODE_127] = "beginword|begin_word|endword|end_word|wordlist|word_list",
        [WL_LEETCODE_433] = "startgene|start_gene|endgene|end_gene|bank",
    };
    for (wl_judge judge = 0; (size_t)judge < COUNT_OF(parameters); judge++)
        if (parameters[judge] && span_is_named(label->text, parameters[judge]))
            clue_offer(self, WL_CLUE_PARAMETERS, judge);
    clue_offer(self, WL_CLUE_SITE_LABEL, site_with_label(label));
}

void clues_from_key(pasted_case *self, span name) {
    for (wl_judge judge = WL_PROGRAMMERS; judge_has_function(judge); judge++)
        if (span_is_named(name, wl_judge_describe(judge)->name)) clue_offer(self, WL_CLUE_KEY, judge);
}

static bool is_gene(const char *text) {
    const wl_judge_info *const genes = wl_judge_describe(WL_LEETCODE_433);
    return strlen(text) == genes->max_length && strspn(text, genes->letters) == genes->max_length;
}

void clues_conclude(pasted_case *self, const owned_texts *words, wl_judge defined) {
    bool has_genes = is_gene(self->ends[0]) && is_gene(self->ends[1]);
    for (size_t i = 0; i < words->count; i++)
        has_genes &= is_gene(words->items[i]);
    if (has_genes) clue_offer(self, WL_CLUE_GENES, WL_LEETCODE_433);
    clue_offer(self, WL_CLUE_FUNCTION, defined);
    if (!self->judge) self->judge = WL_PROGRAMMERS;
    /* 126 has the parameters and labels of 127. */
    if (self->judge == WL_LEETCODE_127 && self->clue < WL_CLUE_FUNCTION && self->stated &&
        self->stated[0] == '[')
        self->judge = WL_LEETCODE_126;
}

/* Ignores case and underscores, so that "ladder_length" is "ladderLength". */
static bool is_same_name(span name, const char *function) {
    enum { LOWER_CASE_BIT = 0x20 };
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '_') continue;
        if (!*function || (name.data[i] | LOWER_CASE_BIT) != (*function | LOWER_CASE_BIT)) return false;
        function++;
    }
    return !*function;
}

wl_judge judge_with_function(span call) {
    size_t start = call.size;
    while (start > 0 && (is_ascii_letter(call.data[start - 1]) || call.data[start - 1] == '_'))
        start--;
    const span name = span_after(call, start);
    /* That is the class, in every judge's solutions. */
    if (span_equal(name, span_of("Solution"))) return WL_NO_JUDGE;
    for (wl_judge judge = WL_PROGRAMMERS; judge_has_function(judge); judge++)
        if (is_same_name(name, wl_judge_describe(judge)->function)) return judge;
    return WL_NO_JUDGE;
}
