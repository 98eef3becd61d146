#include "input/line_editor.h"

#include <dlfcn.h>
#include <locale.h>

#include "system/platform.h"

static char *(*read_line)(const char *prompt);
static int (*add_history)(const char *line);

bool line_editor_start(void) {
#if WORDLADDER_LINE_EDITING
    void *const library = dlopen(LIBEDIT_FILE, RTLD_NOW);
    if (!library) return false;
    /* It reads by the locale, and everything else here is UTF-8. */
    if (!setlocale(LC_CTYPE, UTF8_LOCALE)) return false;
    *(void **)&read_line = dlsym(library, "readline");
    *(void **)&add_history = dlsym(library, "add_history");
#endif
    return read_line && add_history;
}

char *line_editor_read(const char *prompt) {
    char *const line = read_line(prompt);
    if (line && *line) add_history(line);
    return line;
}
