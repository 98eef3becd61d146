/* Tuning the allocator for a short run. */
#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* Puts the start of the heap in huge pages. Loading a list otherwise takes hundreds of page faults, a good
 * part of the time of one answer. Only a program may do this to its process, not the library. */
void heap_prefer_huge_pages(void);

#endif
