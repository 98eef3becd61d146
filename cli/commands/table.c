#include "commands/commands.h"

static const command *const commands[] = {
    &solve_command,   &fill_command,  &neighbors_command, &distances_command, &batch_command,
    &words_command,   &judge_command, &stress_command,    &selfcheck_command, &cases_command,
    &explain_command, &play_command,  &hint_command,      &check_command,     &generate_command,
    &clues_command,   &stats_command, &longest_command,   &export_command,    NULL,
};

const program wordladder_program = {
    .summary = "the fewest one-letter changes from one word to another",
    .exit_statuses = "0 for yes; 1 for a well-formed no, such as no ladder; 2 for bad usage, bad input, no "
                     "memory or a failed write.",
    .commands = commands,
};
