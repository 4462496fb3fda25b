/* Standard output and standard error during long work: results as they come, and a line of
 * progress that stays out of their way. */
#ifndef GRIDWIT_CLI_OUTPUT_H
#define GRIDWIT_CLI_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "cli/command.h"

struct output {
    bool shows_progress, progress_drawn;
    double started, next_progress;
    size_t done;
    size_t total; /* 0 if unknown */
    int failure;  /* the errno of a failed write, or 0 */
};

struct output output_start(size_t total);

/* Shows progress even if standard output is a terminal, for results that are held back. */
void output_begin_wait(struct output *output);

/* Clears the progress line for good. */
void output_end_wait(struct output *output);

/* Prints one item's result and messages. False once standard output cannot be written. */
bool output_item(struct output *output, const struct text *out, const struct text *messages);

/* Sends on what has been printed, for a reader who is waiting. */
void output_flush(struct output *output);

/* Clears the progress line, and reports a failed write, which makes `status` worse. */
enum exit_status output_finish(struct output *output, enum exit_status status);

/* All of the above, for a command that has one thing to print. */
enum exit_status output_whole(const struct text *out);

#endif
