/* Reading a large file of a word a line on several threads.
 *
 * The file is cut into blocks at the first line end after fixed offsets, so any thread can fetch and scan any
 * block. The calling thread takes the lines that were kept, block by block in order. At a block that cannot
 * be cut or read it stops, and the window goes on from there. */
#ifndef WL_READ_BLOCKS_H
#define WL_READ_BLOCKS_H

#include "read/lines.h"

/* Reads as far as it can, perhaps nothing, and moves the window there. */
wl_status blocks_read(line_reader *lines, unsigned threads);

#endif
