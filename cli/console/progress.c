#include "console/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "system/platform.h"

static struct {
    double next_draw; /* 0 until the first report */
    bool visible;
} bar;

void progress_show(void *label, size_t done, size_t total) {
    enum { WIDTH = 24 };
    const double now = seconds_now();
    if (bar.next_draw == 0) bar.next_draw = now + 0.5;
    if (now < bar.next_draw) return;
    bar.next_draw = now + 0.1;
    if (total == 0 || !isatty(STDERR_FILENO)) return;
    const double share = (double)done / (double)total;
    fprintf(stderr, "\r%s ", (const char *)label);
    for (int cell = 0; cell < WIDTH; cell++)
        fputs(cell < share * (double)WIDTH ? "█" : "░", stderr);
    fprintf(stderr, " %3.0f%%\033[K", 100 * share);
    fflush(stderr);
    bar.visible = true;
}

void progress_clear(void) {
    if (!bar.visible) return;
    fputs("\r\033[K", stderr);
    fflush(stderr);
    bar.visible = false;
}
