#include "options/help.h"

#include "console/terminal.h"

enum { PAGE_WIDTH = 80, OPTION_COLUMN = 28 };

static void print_heading(const char *title) {
    printf("\n%s%s%s\n", style(STYLE_BOLD), title, style(STYLE_PLAIN));
}

static void print_option(const option *spec) {
    int width = spec->letter ? printf("  -%c, ", spec->letter) : printf("      ");
    width += printf("--%s%s%s", spec->name, spec->value ? " " : "", spec->value ? spec->value : "");
    if (width >= OPTION_COLUMN - 1) {
        putchar('\n');
        width = 0;
    }
    printf("%*s", OPTION_COLUMN - width, "");
    char text[256];
    snprintf(text, sizeof text, "%s%s%s", spec->help, spec->choices ? "; one of: " : "",
             spec->choices ? spec->choices : "");
    print_wrapped(text, OPTION_COLUMN, PAGE_WIDTH);
}

static void print_options(const char *title, option_set set) {
    if (set) print_heading(title);
    for (option_id id = 0; id < option_count(); id++)
        if (set_has_option(set, id)) print_option(option_at(id));
}

static void print_examples(const char *lines) {
    print_heading("Examples");
    for (span rest = span_of(lines); rest.size > 0;) {
        const span line = span_take_line(&rest);
        printf("  %.*s\n", (int)line.size, line.data);
    }
}

static void print_overview(const program *whole) {
    printf("wordladder: %s\n\nUsage: wordladder COMMAND [ARGUMENTS] [OPTIONS]\n", whole->summary);
    print_heading("Commands");
    for (const command *const *each = whole->commands; *each; each++)
        printf("  %-11s%s\n", (*each)->name, (*each)->summary);
    print_examples("wordladder solve cold warm\nwordladder stress Solution.java\nwordladder play\n");
    print_heading("Exit status");
    printf("  ");
    print_wrapped(whole->exit_statuses, 2, PAGE_WIDTH);
    printf("\n'wordladder COMMAND --help' shows a command's options and examples.\n");
}

void help_print(const program *whole, const command *topic) {
    if (!topic) {
        print_overview(whole);
        return;
    }
    printf("Usage: wordladder %s %s%s[OPTIONS]\n\n", topic->name, topic->operands,
           *topic->operands ? " " : "");
    print_wrapped(topic->details, 0, PAGE_WIDTH);
    print_options("Options", topic->options & ~(LIST_OPTIONS | GENERAL_OPTIONS));
    print_options("The word list (default: the built-in English list)", topic->options & LIST_OPTIONS);
    print_options("General", topic->options & GENERAL_OPTIONS);
    print_examples(topic->examples);
}
