/* The commands. Each lives in a file of its name and has a row in main.c. */
#ifndef GRIDWIT_CLI_COMMAND_H
#define GRIDWIT_CLI_COMMAND_H

#include "cli/options.h"

/* A worse outcome has a higher number. */
enum exit_status {
    STATUS_DONE = 0,
    STATUS_UNSOLVED = 1, /* no solution or several, or out of time or budget */
    STATUS_BAD_INPUT = 2,
};

struct command {
    const char *name;
    const char *operands; /* for the usage line */
    const char *summary;  /* one line */
    const char *details;  /* a paragraph */
    const char *example;
    option_set options;
    enum exit_status (*run)(const struct options *options);
    void (*more_help)(struct text *out, const struct options *options); /* may be NULL */
};

extern const struct command play_command, learn_command, edit_command, watch_command, solve_command,
    rate_command, explain_command, hint_command, evolve_command, generate_command, list_command,
    convert_command, print_command, host_command;

/* Appends "SOURCE:LINE: message" and a newline, leaving out the line if there is none. A NULL
 * source stands for the program itself. */
void command_describe_error(struct text *out, const char *source, const struct error *error);

/* Prints the same on standard error, and returns STATUS_BAD_INPUT. */
enum exit_status command_fail(const char *source, const struct error *error);

/* command_fail() for a fault in the command line. */
enum exit_status command_refuse(const char *format, ...) PRINTF_LIKE(1, 2);

/* A puzzle's rules in its setter's words, set off below such a message. */
void command_add_prose(struct text *out, const char *prose);

#endif
