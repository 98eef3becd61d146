#include "report.h"

#include <stdarg.h>
#include <time.h>
#include <unistd.h>

static bool is_control(int32_t code) {
    const bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

void write_escaped(FILE *out, span text, bool keep_layout) {
    while (text.size > 0) {
        int32_t code;
        const size_t size = utf8_decode(text, &code);
        if (size > 0 && (!is_control(code) || (keep_layout && is_one_of(code < 0x80 ? code : 0, "\n\t"))))
            fwrite(text.data, 1, size, out);
        else if (size > 1)
            fprintf(out, "\\u%04x", (unsigned)code);
        else if (text.data[0] == '\t')
            fputs("\\t", out);
        else
            fprintf(out, "\\x%02x", (unsigned char)text.data[0]);
        text = span_after(text, larger(1, size));
    }
}

static __attribute__((format(printf, 1, 0))) void write_message(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    progress_clear();
    /* Results come before the notes on them. */
    fflush(stdout);
    fputs("wordladder: ", stderr);
    write_escaped(stderr, span_of(message), false);
    fputc('\n', stderr);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
    exit(EXIT_TROUBLE);
}

void fail_with(wl_status status) {
    fail("%s%s", wl_status_text(status),
         status == WL_ERROR_MEMORY ? "; use a smaller input, or allow more memory" : "");
}

void owned_texts_free(owned_texts *texts) {
    for (size_t i = 0; i < texts->count; i++)
        free(texts->items[i]);
    free(texts->items);
    *texts = (owned_texts){0};
}

char *copy_text(span text) {
    char *const copy = must_have(allocate(text.size + 1, 1));
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

void append_text(byte_list *list, const char *text) {
    must(bytes_append(list, text, strlen(text)));
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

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
        fputs(cell < share * WIDTH ? "█" : "░", stderr);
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
