/* A build tool: writes the man page and the shell completions from the table that the program itself parses
 * by. */
#include <stdio.h>

#include "commands/commands.h"
#include "console/messages.h"

static bool takes_file(const char *placeholder) {
    return placeholder && strstr(placeholder, "FILE");
}

/* ---- The man page ---- */

static void put_roff(span text) {
    fputs("\\&", stdout);
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        const char *const escaped = c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : NULL;
        if (escaped)
            fputs(escaped, stdout);
        else
            putchar(c);
    }
}

static void put_roff_line(const char *text) {
    put_roff(span_of(text));
    putchar('\n');
}

static void man_options(option_set set) {
    for (option_id id = 0; id < option_count(); id++) {
        const option *const spec = option_at(id);
        if (!set_has_option(set, id)) continue;
        printf(".TP\n\\fB");
        if (spec->letter) printf("\\-%c, ", spec->letter);
        printf("\\-\\-");
        put_roff(span_of(spec->name));
        printf("\\fR \\fI%s\\fR\n", spec->value ? spec->value : "");
        put_roff(span_of(spec->help));
        if (spec->choices) printf("; one of: ");
        put_roff_line(spec->choices ? spec->choices : "");
    }
}

static void man_command(const command *each) {
    printf(".SS %s ", each->name);
    put_roff_line(each->operands);
    put_roff_line(each->details);
    if (!(each->options & LIST_OPTIONS)) puts("It takes no word list.");
    man_options(each->options & ~(LIST_OPTIONS | GENERAL_OPTIONS));
    puts(".PP\n.RS\n.EX");
    for (span rest = span_of(each->examples); rest.size > 0;) {
        const span example = span_take_line(&rest);
        if (!span_is_ascii(example)) continue; /* roff's fonts have no Hangul */
        put_roff(example);
        putchar('\n');
    }
    puts(".EE\n.RE");
}

static void write_man_page(void) {
    printf(".TH WORDLADDER 1 \"\" \"wordladder %s\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nwordladder \\- ",
           WL_VERSION);
    put_roff_line(wordladder_program.summary);
    puts(".SH SYNOPSIS\n.B wordladder\n.I COMMAND\n.RI [ ARGUMENTS ]\n.RI [ OPTIONS ]\n.SH DESCRIPTION");
    put_roff_line("A step changes one letter, and a ladder is a chain of steps through the words of a list: "
                  "cold, cord, card, ward, warm. Words may be in any script, and case is ignored. "
                  "Results go to standard output; notes and errors go to standard error.");
    puts(".SH COMMANDS");
    for (const command *const *each = wordladder_program.commands; *each; each++)
        man_command(*each);
    puts(".SH WORD LIST OPTIONS\nThe default is the built-in English list.");
    man_options(LIST_OPTIONS);
    puts(".SH GENERAL OPTIONS");
    man_options(GENERAL_OPTIONS);
    puts(".SH EXIT STATUS");
    put_roff_line(wordladder_program.exit_statuses);
    puts(".SH ENVIRONMENT\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n"
         ".TP\n.B WORDLADDER_NO_SIMD\nSet to 1, turns vector code off.\n"
         ".TP\n.B TMPDIR\nWhere stress compiles a solution.");
}

/* ---- bash ---- */

static void bash_command(const command *each) {
    printf("    %s)\n        case $previous in\n", each->name);
    for (option_id id = 0; id < option_count(); id++) {
        const option *const spec = option_at(id);
        if (!set_has_option(each->options, id) || !spec->value) continue;
        printf("        --%s", spec->name);
        if (spec->letter) printf(" | -%c", spec->letter);
        printf(") words='%s' files=%s value=%s ;;\n",
               spec->choices ? spec->choices
               : spec->parts ? spec->parts
                             : "",
               takes_file(spec->value) ? "yes" : "no", spec->parts ? "parts" : "yes");
    }
    printf("        *) files=%s words='", takes_file(each->operands) ? "yes" : "no");
    for (option_id id = 0; id < option_count(); id++)
        if (set_has_option(each->options, id)) printf(" --%s", option_at(id)->name);
    puts("' ;;\n        esac ;;");
}

static void write_bash_completion(void) {
    puts("# bash completion for wordladder\n_wordladder() {\n"
         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local words files=no value=no start=\n"
         "    # bash splits --option=value into three words.\n"
         "    if [[ $current = = ]]; then\n        current=\n"
         "    elif [[ $previous = = ]]; then\n        previous=${COMP_WORDS[COMP_CWORD - 2]}\n    fi\n"
         "    case $([ \"$COMP_CWORD\" -gt 1 ] && echo \"${COMP_WORDS[1]}\") in");
    for (const command *const *each = wordladder_program.commands; *each; each++)
        bash_command(*each);
    printf("    *) value=yes words='--help --version");
    for (const command *const *each = wordladder_program.commands; *each; each++)
        printf(" %s", (*each)->name);
    puts(
        "' ;;\n    esac\n    COMPREPLY=()\n"
        "    if [[ $files = yes && $current != -* ]]; then\n"
        "        compopt -o default 2>/dev/null\n"
        "    elif [[ $value != no || $current = -* ]]; then\n"
        "        [[ $value = parts ]] && start=${current%\"${current##*,}\"}\n"
        "        mapfile -t COMPREPLY < <(compgen -P \"$start\" -W \"$words\" -- \"${current#\"$start\"}\")\n"
        "    fi\n}\ncomplete -F _wordladder wordladder");
}

/* ---- zsh ---- */

static void put_zsh(const char *text) {
    for (; *text; text++) {
        if (is_one_of(*text, "[]:")) putchar('\\');
        if (*text == '\'') fputs("'\\'", stdout);
        putchar(*text);
    }
}

static void zsh_option(const option *spec, const char *dashes, span name) {
    printf("        '%s%s%.*s%s[", spec->repeats ? "*" : "", dashes, (int)name.size, name.data,
           spec->value && dashes[1] ? "=" : "");
    put_zsh(spec->help);
    putchar(']');
    if (spec->value) printf(":%s:%s", spec->value, takes_file(spec->value) ? "_files" : "");
    if (spec->choices) printf("(%s)", spec->choices);
    if (spec->parts) printf("_sequence compadd - %s", spec->parts);
    puts("' \\");
}

static void write_zsh_completion(void) {
    puts("#compdef wordladder\nif (( CURRENT == 2 )); then\n    local -a commands=(");
    for (const command *const *each = wordladder_program.commands; *each; each++) {
        printf("        '%s:", (*each)->name);
        put_zsh((*each)->summary);
        puts("'");
    }
    puts("    )\n    _describe command commands\n    return\nfi\n"
         "shift words\n(( CURRENT-- ))\ncase $words[1] in");
    for (const command *const *each = wordladder_program.commands; *each; each++) {
        printf("%s)\n    _arguments \\\n", (*each)->name);
        for (option_id id = 0; id < option_count(); id++) {
            if (!set_has_option((*each)->options, id)) continue;
            zsh_option(option_at(id), "--", span_of(option_at(id)->name));
            if (option_at(id)->letter) zsh_option(option_at(id), "-", (span){&option_at(id)->letter, 1});
        }
        printf("        '*:%s' ;;\n",
               takes_file((*each)->operands) ? "file:_files" : " :_guard \"^-*\" word");
    }
    puts("esac");
}

int main(int argc, char **argv) {
    static void (*const writers[])(void) = {write_man_page, write_bash_completion, write_zsh_completion};
    if ((size_t)argc != COUNT_OF(writers) + 1) fail("usage: generate-manual MAN_PAGE BASH_FILE ZSH_FILE");
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        if (!freopen(argv[i + 1], "w", stdout)) fail("cannot write %s", argv[i + 1]);
        writers[i]();
        if (fflush(stdout) != 0) fail("cannot write %s", argv[i + 1]);
    }
    return EXIT_YES;
}
