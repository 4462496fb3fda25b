/* One deduction, as data: what it changes, and what shows that it is right. */
#ifndef GRIDWIT_RULES_STEP_H
#define GRIDWIT_RULES_STEP_H

#include "base/list.h"
#include "puzzle/grid.h"
#include "rules/technique.h"

struct cell_digits {
    size_t cell;
    digit_set digits;
};

typedef LIST(struct cell_digits) cell_digits_list;

/* A zeroed step is empty; its owner calls step_free(). No cell is twice in one list. */
struct step {
    enum technique technique;
    cell_digits_list placements; /* one digit each */
    cell_digits_list removals;
    cell_digits_list reasons; /* candidates, or placed values, that the argument rests on */
    LIST(size_t) groups;      /* where to look, as indices into the puzzle's groups */
    double grade;             /* the technique's, or more for a long instance of it */
    digit_set digits;         /* the values that the argument is about */
};

void step_clear(struct step *step);
void step_free(struct step *step);

void step_copy(struct step *to, const struct step *from);

/* Adds digits to a cell's entry in a list, making the entry if need be. */
void step_add_digits(cell_digits_list *list, size_t cell, digit_set digits);

/* The digits that a list holds for a cell. */
digit_set step_digits_at(const cell_digits_list *list, size_t cell);

/* How many cells the step changes, and how many candidates it takes from them. */
size_t step_cells_changed(const struct step *step);
size_t step_candidates_removed(const struct step *step, const struct grid *grid);

/* Makes the step's changes. A placement also takes its value from the cell's peers. */
void step_apply(const struct step *step, struct grid *grid);

#endif
