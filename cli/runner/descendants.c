#include "runner/descendants.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static process_list find_descendants(pid_t ancestor) {
    process_list all = list_processes();
    /* Descendants gather at the front, where each in turn is the parent to look for. */
    size_t found = 0;
    for (size_t searched = 0; searched <= found && found < all.count; searched++) {
        const pid_t parent = searched == 0 ? ancestor : all.items[searched - 1].id;
        for (size_t i = found; i < all.count; i++) {
            const process_info one = all.items[i];
            if (one.parent != parent) continue;
            all.items[i] = all.items[found];
            all.items[found++] = one;
        }
    }
    all.count = found;
    return all;
}

process_info descendants_usage(pid_t ancestor) {
    const process_list found = find_descendants(ancestor);
    process_info total = {0};
    for (size_t i = 0; i < found.count; i++) {
        total.memory += found.items[i].memory;
        total.seconds += found.items[i].seconds;
    }
    free(found.items);
    return total;
}

void descendants_end(void) {
    for (;;) {
        const pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0) return; /* no child is left */
        if (ended > 0) continue;
        const process_list found = find_descendants(getpid());
        size_t killed = 0;
        for (size_t i = 0; i < found.count; i++)
            if (kill(found.items[i].id, SIGKILL) == 0) killed++;
        free(found.items);
        if (killed == 0) return;
        waitpid(-1, NULL, 0);
    }
}
