/* What the commands that take many puzzles share: reading them, spreading them over --jobs, and
 * printing the results in input order, with errors in their places. */
#ifndef GRIDWIT_CLI_BATCH_H
#define GRIDWIT_CLI_BATCH_H

#include "base/budget.h"
#include "cli/command.h"
#include "cli/record.h"
#include "puzzle/puzzle.h"

/* One run of a command on one puzzle. */
struct task {
    const struct options *options;
    const struct batch *batch;
    const struct puzzle *puzzle; /* NULL if it could not be read */
    const char *name;            /* may be known even so */
    const char *source;
    size_t index; /* of the puzzle, from 0 */
    size_t run;   /* from 0 to --runs less one */
    bool alone;   /* the only puzzle in the input */
    bool unicode; /* the locale can show line characters */

    /* If the batch solves first, and only during `work`. */
    uint8_t *solution;
    struct budget budget; /* what is left of the time limit */

    struct text out, messages; /* for standard output and standard error */
    enum exit_status status;
    const char *failure; /* the status given to task_fail(), or NULL */
    void *result;        /* for `gather`; released with free() */
};

struct batch {
    /* For CSV: "index", "name", "kind", and the command's own, with "message" and "puzzle", then
     * NULL. */
    const char *const *columns;
    bool solves_first;  /* a puzzle without exactly one solution fails, and never reaches `work` */
    bool writes_puzzle; /* the command fills in "puzzle" itself */

    /* Fills in the task's output and status, on any thread. Not called for an unreadable puzzle. */
    void (*work)(struct task *task);

    /* Sees every task in input order just before it is printed, and may add to it. May be NULL. */
    void (*gather)(struct task *task);

    /* Adds a last word after all the tasks. May be NULL. */
    void (*finish)(struct text *out, void *context);
    void *context; /* `work` may only read what `gather` leaves alone */
};

enum exit_status batch_run(const struct batch *batch, const struct options *options);

/* Starts a JSON or CSV record with the fields index, name and kind. */
struct record task_record(struct task *task);

/* Adds the puzzle, on one line if a format holds it so, for the output to be read back. */
void task_echo_puzzle(const struct task *task, struct record *record);

/* "Kakuro 12x10  its name", with the index in front if there are several puzzles. */
void task_add_title(struct task *task);

/* Reports a puzzle that has no result, in any format: `status` is "none", "error" and so on. */
void task_fail(struct task *task, const char *status, const struct error *why);

/* The same, for bad input. */
void task_refuse(struct task *task, const struct error *why);

/* The same, for a puzzle that was solved but ran out of time afterwards. */
void task_time_out(struct task *task);

#endif
