/* Each command is a file in this folder, and a line in the table in table.c. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "options/values.h"

/* For a command that searches a word list. */
#define GRAPH_OPTIONS (OPTION(OPT_MOVES) | LIST_OPTIONS | GENERAL_OPTIONS)

extern const command solve_command, fill_command, neighbors_command, distances_command, batch_command,
    words_command;
extern const command judge_command, stress_command, selfcheck_command, cases_command, explain_command;
extern const command play_command, hint_command, check_command, generate_command, clues_command;
extern const command stats_command, longest_command, export_command;

extern const program wordladder_program;

#endif
