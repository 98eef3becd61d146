/* How unlikely a slip of the fingers is. */
#ifndef WL_PUZZLE_SLIPS_H
#define WL_PUZZLE_SLIPS_H

/* For two keys that differ by one swapped, dropped, added or wrong letter. Each unit halves the likelihood,
 * as a unit of rarity does. */
unsigned slip_cost(const char *meant, const char *typed);

#endif
