#include "console/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "console/escape.h"
#include "console/progress.h"

static bool is_terminal, has_colour;

void output_start(const char *color) {
    const char *const no_colour = getenv("NO_COLOR"), *const terminal = getenv("TERM");
    is_terminal = isatty(STDOUT_FILENO);
    has_colour = is_terminal && !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
    if (color && strcmp(color, "auto") != 0) has_colour = strcmp(color, "always") == 0;
}

bool output_is_terminal(void) {
    return is_terminal;
}

size_t output_width(void) {
    struct winsize size;
    return is_terminal && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

const char *style(text_style kind) {
    static const char *const sequences[] = {
        [STYLE_PLAIN] = "\033[0m",        [STYLE_BOLD] = "\033[1m",    [STYLE_DIM] = "\033[2m",
        [STYLE_CHANGED] = "\033[1;4;36m", [STYLE_GOOD] = "\033[1;32m", [STYLE_BAD] = "\033[1;31m",
    };
    return has_colour ? sequences[kind] : "";
}

void output_check(void) {
    if (!ferror(stdout)) return;
    if (errno == EPIPE) exit(EXIT_TROUBLE);
    fail("cannot write the output: %s", strerror(errno));
}

void output_flush(void) {
    progress_clear();
    fflush(stdout);
    output_check();
}

void print_wrapped(const char *text, size_t column, size_t width) {
    size_t at = column;
    span rest = span_of(text);
    for (span word; (word = span_take_token(&rest, "")).size > 0;) {
        const size_t columns = wl_text_width(word.data, word.size);
        if (at > column && at + 1 + columns > width) {
            printf("\n%*s", (int)column, "");
            at = column;
        }
        if (at > column) putchar(' ');
        write_escaped(stdout, word);
        at += columns + (at > column);
    }
    putchar('\n');
}

grouped_number grouped(uint64_t number) {
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, number);
    grouped_number result = {{0}};
    char *out = result.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) *out++ = ',';
        *out++ = digits[i];
    }
    return result;
}
