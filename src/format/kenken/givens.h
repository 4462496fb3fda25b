/* A killer's givens, as a grid of their own near that of its cages. */
#ifndef GRIDWIT_FORMAT_KENKEN_GIVENS_H
#define GRIDWIT_FORMAT_KENKEN_GIVENS_H

#include "format/kenken/transcript.h"

struct given_grid {
    int size;     /* 0 if there is no such grid */
    bool apart;   /* a blank line parts it from the cages, so it may be a Sudoku of its own */
    bool is_line; /* all on one line, and so a Sudoku of its own if it is apart */
    uint8_t values[MAX_DIGIT][MAX_DIGIT];
};

/* The number of cells if the line is a row of digits and blanks; else 0. `values` may be NULL. */
int givens_scan_row(const char *line, uint8_t values[MAX_DIGIT]);

bool givens_may_start(const char *line);

/* Takes a square of such rows, with any ruling and heading, or a line of 81 cells; or else takes
 * nothing. */
bool givens_read(struct lines *lines, struct given_grid *givens);

/* Whether the line only names the part below it, as "Cages:" does. */
bool givens_is_heading(const char *line);

/* Takes the blank lines and headings between two parts. False if the input pauses or ends there. */
bool givens_pass_gap(struct lines *lines, bool *apart);

/* As givens_read(), past such a gap. */
bool givens_read_below(struct lines *lines, struct given_grid *givens);

/* Gives them to the transcript, unless it has some, or they are a Sudoku that only happens to be
 * its neighbour. */
bool givens_apply(const struct given_grid *givens, struct transcript *transcript);

#endif
