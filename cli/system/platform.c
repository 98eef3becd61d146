#include "system/platform.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/platform.h"

void heap_prefer_huge_pages(void) {
#ifdef __GLIBC__
    enum { RESERVE = 4 * HUGE_PAGE, PAST_FIRST_HEAP = 256 << 10 };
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
    platform_advise_huge_pages(top + gap, RESERVE - HUGE_PAGE);
    unused[1] = malloc(gap);
#endif
}

void heap_release_unused(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void heap_share_between_threads(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

unsigned processor_count(void) {
    static long online; /* each asking reads a file */
    if (online == 0) online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

uint64_t peak_memory(const struct rusage *usage) {
    return (uint64_t)usage->ru_maxrss;
}

void become_keeper(void) {
}

void end_with_parent(void) {
}

process_list list_processes(void) {
    static pid_t ids[1 << 15];
    process_list all = {0};
    mach_timebase_info_data_t tick;
    mach_timebase_info(&tick);
    const int count = proc_listallpids(ids, sizeof ids);
    for (int i = 0; i < count; i++) {
        struct proc_taskallinfo info;
        if (proc_pidinfo(ids[i], PROC_PIDTASKALLINFO, 0, &info, sizeof info) != sizeof info) continue;
        const double ticks = (double)(info.ptinfo.pti_total_user + info.ptinfo.pti_total_system);
        const process_info one = {ids[i], (pid_t)info.pbsd.pbi_ppid, info.ptinfo.pti_resident_size,
                                  1e-9 * ticks * tick.numer / tick.denom};
        if (ARRAY_PUSH(all, one) != WL_OK) break;
    }
    return all;
}

#else
#include <dirent.h>
#include <sys/prctl.h>

uint64_t peak_memory(const struct rusage *usage) {
    return (uint64_t)usage->ru_maxrss * 1024;
}

void become_keeper(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "stress-keeper");
}

void end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static bool read_process(const char *id, process_info *out) {
    enum {
        PARENT_FIELD = 4,
        FIRST_TIME_FIELD = 14,
        LAST_TIME_FIELD = 17,
        PAGES_FIELD = 24
    }; /* see proc(5) */
    char path[300], text[1024];
    snprintf(path, sizeof path, "/proc/%s/stat", id);
    FILE *const file = fopen(path, "r");
    if (!file) return false;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* The second field is the program's name in brackets, and may hold anything. */
    const char *const after_name = strrchr(text, ')');
    if (!after_name) return false;
    *out = (process_info){.id = (pid_t)strtol(id, NULL, 10)};
    span rest = span_of(after_name + 1);
    for (int field = 3; field <= PAGES_FIELD; field++) {
        const uint64_t value = strtoull(span_take_token(&rest, "").data, NULL, 10);
        if (field == PARENT_FIELD) out->parent = (pid_t)value;
        if (field >= FIRST_TIME_FIELD && field <= LAST_TIME_FIELD)
            out->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        if (field == PAGES_FIELD) out->memory = value * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    return true;
}

process_list list_processes(void) {
    process_list all = {0};
    DIR *const folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        process_info one;
        if (is_digit(entry->d_name[0]) && read_process(entry->d_name, &one) && ARRAY_PUSH(all, one) != WL_OK)
            break;
    }
    if (folder) closedir(folder);
    return all;
}
#endif
