/* All that differs in the program between systems. */
#ifndef CLI_SYSTEM_PLATFORM_H
#define CLI_SYSTEM_PLATFORM_H

#include <sys/resource.h>
#include <sys/types.h>

#include "base/array.h"

/* Puts the start of the heap in huge pages, with glibc on Linux. Reading a file otherwise takes hundreds of
 * page faults: one answer from 663,000 words measured 15.8 ms without this, and 13.5 ms with it. Only a
 * program may do this to its process, not the library. */
void heap_prefer_huge_pages(void);

/* glibc would reserve 64 MiB of address space for each thread, for good. Ours seldom allocate. */
void heap_share_between_threads(void);

/* Gives freed memory in the middle of the heap back to the system, as glibc does not by itself. */
void heap_release_unused(void);

unsigned processor_count(void);

/* On a clock that never goes back. */
double seconds_now(void);

/* The most bytes of memory that a process held. */
uint64_t peak_memory(const struct rusage *usage);

/* Makes this process the parent of descendants whose own parent ends, and gives it a name of its own, so that
 * "pkill wordladder" leaves it to clean up. Does nothing on macOS. */
void become_keeper(void);

/* Has this process killed when its parent ends. Does nothing on macOS. */
void end_with_parent(void);

typedef struct {
    pid_t id, parent;
    uint64_t memory; /* bytes */
    double seconds;  /* of processor time */
} process_info;

typedef ARRAY(process_info) process_list;

/* Every process in sight. It runs during clean-up too, so it lists as many as there is memory for. */
process_list list_processes(void);

/* Flags for compiling a solution. On Linux, a static C++ library starts faster, and AddressSanitizer fails
 * now and then on a program whose address is random. */
#ifdef __APPLE__
#define FAST_START_FLAGS ""
#define SANITIZER_FLAGS "-fsanitize=address"
#else
#define FAST_START_FLAGS "-static-libstdc++ -static-libgcc"
#define SANITIZER_FLAGS "-fsanitize=address -no-pie"
#endif

#ifdef __APPLE__
#define LIBEDIT_FILE "libedit.3.dylib"
#define UTF8_LOCALE "UTF-8"
#else
#define LIBEDIT_FILE "libedit.so.2"
#define UTF8_LOCALE "C.UTF-8"
#endif

#endif
