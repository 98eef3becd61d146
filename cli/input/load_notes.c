#include "input/load_notes.h"

#include "console/terminal.h"

enum { MOST_EXAMPLES = 3, EXAMPLE_SIZE = 40 };

static const char *const reasons[NOTE_KINDS] = {
    [WL_NOTE_HEADING] = "as a title, a header or a total",
    [WL_NOTE_COMMENT] = "as a comment",
    [WL_NOTE_NOT_A_WORD] = "as not a word (all letters or all digits)",
    [WL_NOTE_TOO_LONG] = "as longer than 256 letters",
    [WL_NOTE_DIGITS] = "as digits in a list of letters",
    [WL_NOTE_CAPITAL] = "by --lowercase-only",
    [WL_NOTE_EXCLUDED] = "by --exclude or --avoid",
    [WL_NOTE_UNCOMMON] = "by --only-common",
    [WL_NOTE_PAST_TOP] = "by --top",
};

/* Held back until something is missing, since a list may well have phrases that nobody wants. */
static char losses[2048];

static void rank_unread(load_notes *self, const char *name, size_t size) {
    size_t place = smaller(self->kinds[WL_NOTE_COLLECTION_UNREAD].count, MOST_NAMES);
    for (; place > 0 && self->unread[place - 1].size < size; place--)
        self->unread[place] = self->unread[place - 1];
    self->unread[place].size = size;
    snprintf(self->unread[place].name, sizeof self->unread->name, "%s", name);
}

static void append_collection(load_notes *self, wl_note note, const char *name, size_t size) {
    char *const examples = self->kinds[note].examples;
    const size_t used = strlen(examples);
    snprintf(examples + used, sizeof self->kinds[note].examples - used, "%s%s (%s)", used ? ", " : "", name,
             grouped(size).text);
}

void load_notes_add(void *context, wl_note note, size_t line, const char *text) {
    load_notes *const self = context;
    const bool is_collection = note == WL_NOTE_COLLECTION_READ || note == WL_NOTE_COLLECTION_UNREAD;
    if (note == WL_NOTE_COLLECTION_UNREAD) rank_unread(self, text, line);
    if ((size_t)note >= NOTE_KINDS ||
        self->kinds[note].count++ >= (is_collection ? MOST_NAMES : MOST_EXAMPLES))
        return;
    char *const examples = self->kinds[note].examples;
    const size_t used = strlen(examples), room = sizeof self->kinds[note].examples - used;
    if (note == WL_NOTE_LAYOUT || note == WL_NOTE_LOOKS_UTF8) {
        snprintf(examples + used, room, "%s", text);
        return;
    }
    if (is_collection) {
        if (note == WL_NOTE_COLLECTION_READ) append_collection(self, note, text, line);
        return;
    }
    char place[32] = "";
    if (line) snprintf(place, sizeof place, " (line %zu)", line);
    const span shown = span_clip(span_of(text), EXAMPLE_SIZE);
    snprintf(examples + used, room, "%s\"%.*s%s\"%s", used ? ", " : "", (int)shown.size, shown.data,
             text[shown.size] ? "..." : "", place);
}

static void report_collections(load_notes *self, const char *source) {
    const size_t read = self->kinds[WL_NOTE_COLLECTION_READ].count,
                 unread = self->kinds[WL_NOTE_COLLECTION_UNREAD].count;
    for (size_t i = 0; i < smaller(unread, MOST_NAMES); i++)
        append_collection(self, WL_NOTE_COLLECTION_UNREAD, self->unread[i].name, self->unread[i].size);
    if (read > 0)
        say("%s: read %s%s%s%s%s; --key NAME picks among them", source,
            self->kinds[WL_NOTE_COLLECTION_READ].examples, read > MOST_NAMES ? ", ..." : "",
            unread ? ", but not " : "", self->kinds[WL_NOTE_COLLECTION_UNREAD].examples,
            unread > MOST_NAMES ? ", ..." : "");
}

void load_notes_explain_absence(void) {
    if (*losses) say("%s", losses);
    *losses = '\0';
}

static void report_doubts(const load_notes *self, const char *source) {
    if (self->kinds[WL_NOTE_DOUBTFUL_POINT].count)
        say("%s: read %s as a fraction; if the points there group thousands, take them out", source,
            self->kinds[WL_NOTE_DOUBTFUL_POINT].examples);
    if (!self->kinds[WL_NOTE_MANY_SKIPPED].count) return;
    snprintf(
        losses, sizeof losses,
        "%.512s: skipped many lines that hold more than a word, such as %s; --split takes the words on them, "
        "and --column N those of one column",
        source, self->kinds[WL_NOTE_MANY_SKIPPED].examples);
    if (self->is_full_account) load_notes_explain_absence();
}

void load_notes_report(load_notes *self, const char *source) {
    for (wl_note note = 0; note < WL_NOTE_COLLECTION_READ; note++) {
        const size_t count = self->kinds[note].count;
        const char *const examples = self->kinds[note].examples;
        const char *const more = count > MOST_EXAMPLES ? ", ..." : "";
        if (count == 0) continue;
        if (note == WL_NOTE_LOOKS_UTF8)
            say("%s: seems to be UTF-8, but is read as %s; leave out --encoding if words are missing", source,
                examples);
        else if (note == WL_NOTE_BAD_WEIGHT)
            say("%s: kept %s word%s whose weight is not a number of 0 or more: %s%s", source,
                grouped(count).text, plural(count), examples, more);
        else if (self->is_full_account && note == WL_NOTE_LAYOUT)
            say("%s: read as %s", source, examples);
        else if (self->is_full_account)
            say("%s: skipped %s %s: %s%s", source, grouped(count).text, reasons[note], examples, more);
    }
    report_collections(self, source);
    report_doubts(self, source);
    memset(self->kinds, 0, sizeof self->kinds);
}
