/* What may stand above cages in any layout: a title that calls them a killer, and its givens. */
#ifndef GRIDWIT_FORMAT_KENKEN_PREAMBLE_H
#define GRIDWIT_FORMAT_KENKEN_PREAMBLE_H

#include "format/kenken/givens.h"

struct preamble {
    struct name title;
    struct given_grid givens;
};

bool preamble_may_start(const char *line);

/* Takes whatever there is of one. False if no line follows it. */
bool preamble_read(struct preamble *preamble, struct lines *lines);

/* As transcript_begin(), for the cages below a preamble. */
void preamble_begin_transcript(const struct preamble *preamble, struct transcript *transcript,
                               struct lines *lines, struct error *error);

/* Gives the transcript the givens above it, or else takes any that follow it. False if those above
 * are a Sudoku of their own, and so the puzzle does not start with them. */
bool preamble_settle_givens(const struct preamble *preamble, struct transcript *transcript);

#endif
