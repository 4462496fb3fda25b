/* Puzzles as the output of a command. */
#ifndef GRIDWIT_CLI_EMIT_H
#define GRIDWIT_CLI_EMIT_H

#include "cli/options.h"
#include "puzzle/puzzle.h"

/* Prints the header that CSV needs. */
void emit_begin(enum output_format format);

/* Adds one puzzle, or with NULL the news that it ran out of time. Text is the native format. */
void emit_puzzle(struct text *out, enum output_format format, enum kind kind, size_t index,
                 const struct puzzle *puzzle);

#endif
