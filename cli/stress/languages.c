#include "stress/languages.h"

#include "report.h"

extern const char python_driver_text[], java_driver_text[], cpp_driver_text[], c_driver_text[],
    js_driver_text[];

static const language languages[] = {
    {"Python", ".py", "python3", "solution.py", "wordladder_driver.py", python_driver_text,
     .run = {"python3", "-B", "-X", "utf8", "wordladder_driver.py", "%"}, .line_comment = "#",
     .serves_many = true},
    {"Java", ".java", "default-jdk-headless", "Solution.java", "WordladderDriver.java", java_driver_text,
     .build = {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "WordladderDriver.java"},
     .run = {"java", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-cp", ".",
             "WordladderDriver", "%"},
     .line_comment = "//", .serves_many = true, .manages_memory = true},
    {"C++", ".cpp|.cc|.cxx", "g++", "solution.cpp", "driver.cpp", cpp_driver_text,
     .build = {"g++", "-std=gnu++20", "-O2", "-w", "-DWL_TESTS_%", "driver.cpp", "-o", "driver",
               "-static-libstdc++", "-static-libgcc"},
     .run = {"./driver"}, .line_comment = "//"},
    {"JavaScript", ".js|.cjs|.mjs", "nodejs", "solution.js", "driver.cjs", js_driver_text,
     .run = {"node", "--max-old-space-size=1024", "--stack-size=4000", "driver.cjs", "%"},
     .line_comment = "//", .serves_many = true, .manages_memory = true},
    {"C", ".c", "gcc", "solution.c", "driver.c", c_driver_text,
     .build = {"cc", "-std=gnu17", "-O2", "-w", "-DWL_TESTS_%", "driver.c", "-o", "driver", "-lm"},
     .run = {"./driver"}, .line_comment = "//"},
};

const language *language_of(const char *path) {
    const char *const extension = strrchr(path, '.');
    byte_list known = {0};
    for (size_t i = 0; extension && i < COUNT_OF(languages); i++)
        if (span_is_named(span_of(extension), languages[i].extensions)) return &languages[i];
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        append_text(&known, " ");
        append_text(&known, strrchr(languages[i].solution_file, '.'));
    }
    fail("%s: stress knows files that end in%s; test any other program with 'wordladder stress -- COMMAND'",
         path, known.items);
}

static span after(span text, const char *closer) {
    while (text.size > 0 && !span_starts(text, closer))
        text = span_after(text, text.data[0] == '\\' && text.size > 1 && closer[0] != '\n' ? 2 : 1);
    return span_after(text, smaller(text.size, strlen(closer)));
}

/* What follows the comment or string at the start; the text itself if there is none. */
static span after_prose(const language *self, span text) {
    if (span_starts(text, self->line_comment)) {
        span_take_line(&text);
        return text;
    }
    if (span_starts(text, "/*")) return after(span_after(text, 2), "*/");
    if (span_starts(text, "\"\"\"")) return after(span_after(text, 3), "\"\"\"");
    if (span_starts(text, "'''")) return after(span_after(text, 3), "'''");
    if (!is_one_of(text.data[0], "\"'")) return text;
    /* A quote that its line does not close is something else, such as the one in 1'000. */
    span rest = span_after(text, 1);
    const span line = span_take_line(&rest);
    const span closed = after(line, text.data[0] == '"' ? "\"" : "'");
    return closed.size > 0 ? span_between(closed.data, span_end(text)) : rest;
}

static bool is_name_character(char c) {
    return is_ascii_letter(c) || is_digit(c) || c == '_';
}

bool source_mentions(const language *self, span source, const char *function) {
    while (source.size > 0) {
        const span rest = after_prose(self, source);
        size_t size = 0;
        while (size < source.size && is_name_character(source.data[size]))
            size++;
        if (span_equal((span){source.data, size}, span_of(function))) {
            const span next = span_trim(span_after(source, size));
            if (next.size > 0 && is_one_of(next.data[0], "(=")) return true;
        }
        source = rest.data != source.data ? rest : span_after(source, larger(1, size));
    }
    return false;
}
