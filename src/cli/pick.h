/* Turns `[KIND | PUZZLE]` and OPTIONS_PICK into one puzzle with one solution, to play or search. */
#ifndef GRIDWIT_CLI_PICK_H
#define GRIDWIT_CLI_PICK_H

#include "cli/command.h"
#include "evolve/settings.h"
#include "store/library.h"

struct pick {
    struct puzzle *puzzle;
    uint8_t *solution;
    size_t number;  /* among the built-in puzzles of its kind, or NO_NUMBER */
    uint64_t daily; /* the date, if it is today's puzzle; or 0 */
    bool defers;
    struct error fault; /* see pick_puzzle() */
    bool doubts_prose;  /* it failed, and a rule may be only in its text */
};

/* Without an operand it reads standard input if that is not a terminal, and otherwise takes a
 * built-in puzzle of any kind. Call it before opening the terminal, and pick_free() afterwards.
 *
 * On any status but STATUS_DONE it has printed why. But if it `defers`, a fault on some line of the
 * operand is left in `pick->fault` instead, whose line is otherwise 0. */
enum exit_status pick_puzzle(const struct options *options, bool defers, struct pick *pick);

/* The same, but where no more than a kind is asked for, it is a puzzle that suits the racers. */
enum exit_status pick_suitable(const struct options *options, const struct search_settings *racers,
                               size_t count, struct pick *pick);

/* For a command line with more than one operand. */
enum exit_status pick_refuse_second(const struct options *options);

/* Rewords reader_open()'s error for a bare word, which was more likely meant for a kind. */
void pick_explain_unopened(const char *source, struct error *error);

/* To keep the puzzle, set it to NULL first. */
void pick_free(struct pick *pick);

#endif
