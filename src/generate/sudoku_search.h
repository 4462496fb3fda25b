/* The search for a Sudoku that needs the level or technique asked for, and nothing harder. */
#ifndef GRIDWIT_GENERATE_SUDOKU_SEARCH_H
#define GRIDWIT_GENERATE_SUDOKU_SEARCH_H

#include "generate/sudoku_draft.h"

/* One bounded search from a full draft; returns whether it ended on a puzzle that fits the recipe.
 */
bool sudoku_search(struct sudoku_job *job, struct sudoku_draft *draft);

#endif
