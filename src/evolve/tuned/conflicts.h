/* Relations, in the terms of an exact cover.
 *
 * A conflict is some values of a relation's first cell and some of its second, none of which go
 * together. It is an optional item that all those values cover, so that choosing one ejects the
 * other cell's. For A < B, one conflict is "A is 5" with "B is 5 or less". */
#ifndef GRIDWIT_EVOLVE_TUNED_CONFLICTS_H
#define GRIDWIT_EVOLVE_TUNED_CONFLICTS_H

#include "evolve/tuned/cover.h"
#include "puzzle/grid.h"

struct conflict {
    digit_set digits[2]; /* for each side of the relation */
};

struct conflicts {
    LIST(struct conflict) of_item;
    struct cover_span *of_relation; /* its items, by the relation's number */
};

/* Adds the items to a cover that has none yet, for each relation between two open cells. The caller
 * calls conflicts_free(). */
struct conflicts conflicts_new(struct cover *cover, const struct grid *grid);
void conflicts_free(struct conflicts *conflicts);

/* The cover's latest option puts the digit in this cell of the relation. */
void conflicts_claim(const struct conflicts *conflicts, struct cover *cover,
                     const struct group *relation, size_t cell, int digit);

#endif
