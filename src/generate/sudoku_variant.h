/* What the making of a variant adds before and after the search for its givens. */
#ifndef GRIDWIT_GENERATE_SUDOKU_VARIANT_H
#define GRIDWIT_GENERATE_SUDOKU_VARIANT_H

#include "generate/sudoku_draft.h"

/* Draws an answer with regions, marks and signs to suit it, and makes those the job's puzzle. Every
 * cell of the draft is given. On failure the job has no puzzle. */
bool sudoku_variant_begin(struct sudoku_job *job, struct sudoku_draft *draft);

/* Takes the marks off the givens of the job's puzzle. Returns whether each of its variants is
 * needed: without that rule it does not have exactly one solution. */
bool sudoku_variant_finish(struct sudoku_job *job);

#endif
