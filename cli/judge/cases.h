/* Reading cases as a judge's site shows them: two words and an array, and perhaps the answer. */
#ifndef CLI_JUDGE_CASES_H
#define CLI_JUDGE_CASES_H

#include <jansson.h>

#include "judge/judges.h"
#include "report.h"

typedef struct {
    size_t line;
    char *begin, *target; /* as given */
    owned_texts words;
    json_t *stated;     /* the answer that came with it: a number, an array of ladders, or NULL */
    const judge *judge; /* that its labels point to, or NULL */
} pasted_case;

typedef struct {
    ARRAY(pasted_case) cases;
    size_t title_line; /* of the first text that was passed over as a title, or 0 */
} case_file;

/* `text` is well-formed UTF-8 with a NUL after it. Every word of every case is checked. Free the file even
 * after WL_ERROR_CONTENT. */
wl_status cases_parse(span text, case_file *out, problem *why);
void cases_free(case_file *self);

static inline exercise case_exercise(const pasted_case *self) {
    return (exercise){self->begin, self->target, (const char *const *)self->words.items, self->words.count};
}

#endif
