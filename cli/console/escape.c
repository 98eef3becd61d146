#include "console/escape.h"

#include "base/array.h"
#include "text/letters.h"

/* Removes the first character, writes it or its escape with a NUL, and returns the size without that. */
static size_t escape_first(span *text, bool keep_tabs, char out[LONGEST_ESCAPE + 1]) {
    int32_t code;
    const size_t size = utf8_decode(*text, &code), room = LONGEST_ESCAPE + 1;
    const char *const first = text->data;
    *text = span_after(*text, larger(1, size));
    if (size > 0 && (!character_is_hidden(code) || (keep_tabs && code == '\t')))
        return (size_t)snprintf(out, room, "%.*s", (int)size, first);
    if (size > 1) return (size_t)snprintf(out, room, code > 0xFFFF ? "\\U%08x" : "\\u%04x", (unsigned)code);
    return (size_t)(*first == '\t' ? snprintf(out, room, "\\t")
                                   : snprintf(out, room, "\\x%02x", (unsigned char)*first));
}

static void write_all(FILE *out, span text, bool keep_tabs) {
    for (char shown[LONGEST_ESCAPE + 1]; text.size > 0;)
        fwrite(shown, 1, escape_first(&text, keep_tabs, shown), out);
}

void write_escaped(FILE *out, span text) {
    write_all(out, text, false);
}

void write_lines(FILE *out, span text, const char *indent, size_t most_lines) {
    enum { LINE_SIZE = 160 };
    const size_t count = count_lines(text) + (text.size > 0 && !is_line_break(text.data[text.size - 1]));
    const size_t hidden = count > most_lines + 1 ? count - most_lines : 0,
                 first_hidden = most_lines - most_lines / 3;
    for (size_t number = 0; text.size > 0; number++) {
        const span line = span_take_line(&text);
        if (hidden && number == first_hidden) fprintf(out, "%s[... more lines]\n", indent);
        if (number >= first_hidden && number < first_hidden + hidden) continue;
        fputs(indent, out);
        write_all(out, span_clip(line, LINE_SIZE), true);
        fputs(line.size > LINE_SIZE ? "...\n" : "\n", out);
    }
}

excerpt excerpt_of(span text) {
    excerpt result;
    char *out = result.text;
    for (span rest = span_clip(text, QUOTED_SIZE); rest.size > 0;)
        out += escape_first(&rest, false, out);
    snprintf(out, sizeof "...", "%s", text.size > QUOTED_SIZE ? "..." : "");
    return result;
}
