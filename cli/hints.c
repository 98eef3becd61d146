#include "hints.h"

#include <inttypes.h>

#include "report.h"

void print_hint(FILE *out, const wl_hint *hint, unsigned level, unsigned moves) {
    fprintf(out, "%" PRId32 " step%s to go", hint->steps, plural((uint64_t)hint->steps));
    if (hint->steps > 0 && moves == WL_MOVE_CHANGE) {
        if (level >= HINT_POSITION) fprintf(out, "; change letter %zu", hint->position + 1);
        if (level >= HINT_LETTER) fprintf(out, " to '%s'", hint->letter);
    }
    if (hint->steps > 0 && level >= HINT_WORD) fprintf(out, "; the next word is '%s'", hint->next);
    fputc('\n', out);
}
