/* All the processes that descend from us, including any that have left their process group. This reads
 * Linux's /proc; elsewhere it finds none, and only process groups are ended. */
#ifndef CLI_STRESS_FAMILY_H
#define CLI_STRESS_FAMILY_H

#include <stdint.h>

/* Makes us the parent of descendants whose own parent ends, so that they stay in sight. */
void family_adopt_orphans(void);

/* The bytes of memory that they hold together. */
uint64_t family_memory(void);

/* Kills them and waits for them. Costs next to nothing if there are none. */
void family_end_all(void);

#endif
