#include "runner/languages.h"

#include "console/messages.h"
#include "system/platform.h"

extern const char python_driver_text[], java_driver_text[], cpp_driver_text[], c_driver_text[],
    js_driver_text[], harness_text[], python_site_text[], js_site_text[];

#define HARNESS_FILE "harness.c"

/* A tail call would turn endless recursion into an endless loop. */
#define NATIVE_BUILD "-O2 -w -fno-optimize-sibling-calls -DWL_TESTS_% -o driver " HARNESS_FILE

#define SANITIZER                                                                                            \
    {                                                                                                        \
        SANITIZER_FLAGS " -g1",                                                                              \
            "LeetCode uses AddressSanitizer, which does not work here, so memory errors may go unnoticed"    \
    }

static const language languages[] = {
    {"Python", ".py", "python3", "solution.py", "wordladder_driver.py", python_driver_text,
     "wordladder_site.py", python_site_text, .run = "python3 -B -X utf8 wordladder_driver.py % @",
     .line_comment = "#"},
    {"Java", ".java", "default-jdk-headless", "Solution.java", "WordladderDriver.java", java_driver_text,
     .build = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 WordladderDriver.java",
     .run = "java -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=. -cp . WordladderDriver % @",
     .line_comment = "//", .manages_memory = true},
    {"C++", ".cpp|.cc|.cxx", "g++", "solution.cpp", "driver.cpp", cpp_driver_text, HARNESS_FILE, harness_text,
     .compiler = "g++ -std=gnu++20", .build = NATIVE_BUILD " driver.cpp", .run = "./driver",
     .programmers_flags = FAST_START_FLAGS,
     .leetcode_options = {SANITIZER,
                          {"-std=gnu++2b", "LeetCode has C++23, but this compiler has only C++20"}},
     .line_comment = "//"},
    {"JavaScript", ".js|.cjs|.mjs", "nodejs", "solution.js", "driver.cjs", js_driver_text, "site.mjs",
     js_site_text, .run = "node --max-old-space-size=1024 --stack-size=4000 driver.cjs % @",
     .line_comment = "//", .manages_memory = true},
    {"C", ".c", "gcc", "solution.c", "driver.c", c_driver_text, HARNESS_FILE, harness_text,
     .compiler = "cc -std=gnu17", .build = NATIVE_BUILD " driver.c -lm", .run = "./driver",
     .programmers_flags = "",
     .leetcode_options = {SANITIZER,
                          {"-include uthash.h",
                           "LeetCode includes uthash.h, which is missing here (on Debian: uthash-dev)"}},
     .line_comment = "//"},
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
    fail("%s: stress knows files that end in%s; 'wordladder selfcheck' takes Kotlin; for another language, "
         "'wordladder cases' prints cases for the site's test box, "
         "and 'wordladder stress -- COMMAND' tests any program",
         path, known.items);
}
