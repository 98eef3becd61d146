#include "heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_prefer_huge_pages(void) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    enum { HUGE_PAGE = 2 << 20, RESERVE = 4 * HUGE_PAGE, PAST_FIRST_HEAP = 256 << 10 };
    /* Smaller blocks come from the heap, which grows by the reserve at a time and keeps that much. */
    mallopt(M_MMAP_THRESHOLD, HUGE_PAGE);
    mallopt(M_TOP_PAD, RESERVE);
    /* Two blocks that are never used: one makes the heap grow, and one fills it up to the start of a huge
     * page. */
    static char *volatile unused[2];
    unused[0] = malloc(PAST_FIRST_HEAP);
    if (!unused[0]) return;
    char *const top = unused[0] + PAST_FIRST_HEAP;
    const size_t gap = -(uintptr_t)top & (HUGE_PAGE - 1);
    madvise(top + gap, RESERVE - HUGE_PAGE, MADV_HUGEPAGE);
    unused[1] = malloc(gap);
#endif
}
