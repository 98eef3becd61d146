#include "output/hints.h"

#include <inttypes.h>

#include "output/syllables.h"

void print_hint(FILE *out, const wl_hint *hint) {
    fprintf(out, "%" PRId32 " step%s to go", hint->steps, plural((uint64_t)hint->steps));
    const char *const part = name_of_syllable_part(hint->part);
    if (part)
        fprintf(out, "; change the %s of syllable %zu", part, hint->position + 1);
    else if (hint->move)
        fprintf(out, "; change letter %zu", hint->position + 1);
    if (hint->letter) fprintf(out, " to %s'%s'", part ? "make " : "", hint->letter);
    if (hint->next) fprintf(out, "; the next word is '%s'", hint->next);
    if (hint->fewest < hint->steps)
        fprintf(out, " (on common words; rarer ones do it in %" PRId32 ")", hint->fewest);
    fputc('\n', out);
}

json_t *hint_json(const wl_hint *hint) {
    return json_pack("{s:i, s:o*, s:s*, s:s*, s:s*}", "steps", (int)hint->steps, "position",
                     hint->move ? json_integer((json_int_t)hint->position + 1) : NULL, "part",
                     name_of_syllable_part(hint->part), "letter", hint->letter, "next", hint->next);
}
