#include "stress/family.h"

#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/array.h"
#include "base/span.h"

#include <stdio.h>

typedef struct {
    pid_t id, parent;
    uint64_t pages;
} process;

typedef ARRAY(process) process_list;

void family_adopt_orphans(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static bool read_process(const char *id, process *out) {
    enum { PARENT_FIELD = 4, PAGES_FIELD = 24 }; /* see proc(5) */
    char path[300], text[1024];
    snprintf(path, sizeof path, "/proc/%s/stat", id);
    FILE *const file = fopen(path, "r");
    if (!file) return false;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* The second field is the program's name in brackets, and may hold anything. */
    const char *const after_name = strrchr(text, ')');
    if (!after_name) return false;
    *out = (process){.id = (pid_t)strtol(id, NULL, 10)};
    span rest = span_of(after_name + 1);
    for (int field = 3; field <= PAGES_FIELD; field++) {
        const uint64_t value = strtoull(span_take_token(&rest, "").data, NULL, 10);
        if (field == PARENT_FIELD) out->parent = (pid_t)value;
        out->pages = value;
    }
    return true;
}

/* Runs during clean-up too, so it makes do with what memory there is. */
static process_list find_descendants(void) {
    process_list all = {0};
    DIR *const folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        process one;
        if (is_digit(entry->d_name[0]) && read_process(entry->d_name, &one) && ARRAY_PUSH(all, one) != WL_OK)
            break;
    }
    if (folder) closedir(folder);

    /* Descendants gather at the front, where each in turn is the parent to look for. */
    size_t found = 0;
    for (size_t searched = 0; searched <= found && found < all.count; searched++) {
        const pid_t parent = searched == 0 ? getpid() : all.items[searched - 1].id;
        for (size_t i = found; i < all.count; i++) {
            const process one = all.items[i];
            if (one.parent != parent) continue;
            all.items[i] = all.items[found];
            all.items[found++] = one;
        }
    }
    all.count = found;
    return all;
}

uint64_t family_memory(void) {
    const process_list family = find_descendants();
    uint64_t pages = 0;
    for (size_t i = 0; i < family.count; i++)
        pages += family.items[i].pages;
    free(family.items);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

void family_end_all(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended > 0) continue;
        const process_list family = find_descendants();
        size_t killed = 0;
        for (size_t i = 0; i < family.count; i++)
            killed += kill(family.items[i].id, SIGKILL) == 0;
        free(family.items);
        if (killed == 0) return;
        waitpid(-1, NULL, 0);
    }
}
