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

enum claim {
    CLAIM_IS,
    CLAIM_IS_NOT,
    CLAIM_IMPOSSIBLE, /* the contradiction that ends a trial */
};

enum cause {
    CAUSE_ASSUMED,
    CAUSE_SAME_CELL,      /* the cell has another value */
    CAUSE_PEER,           /* another cell of the group has this value */
    CAUSE_LAST_CANDIDATE, /* the cell's other candidates are gone */
    CAUSE_LAST_PLACE,     /* the value's other places in the group are gone */
    CAUSE_CLUE,           /* the arrangements of the run, cage or relation */
    CAUSE_PARTNER,        /* the value in the relation's other cell */
    CAUSE_LOCKED,         /* the cell sees every place that the group has left for the value */
    CAUSE_SET,            /* a naked set in the group */
    CAUSE_REFUTED,        /* the inner trial just before it ended in a contradiction */
};

/* Cells where a line crosses a box, which a grouped chain treats as one: a value is in one of
 * them, or in none. Zeroed, it stands for a single cell. */
struct segment {
    uint16_t line;   /* an index into the puzzle's groups */
    uint16_t places; /* bit i is the line's cell i */
};

/* One link of a chain or a trial: a claim about a cell that follows from the links before it.
 * A supposition after the first link opens an inner trial, and CAUSE_REFUTED follows its end. */
struct link {
    enum claim claim;
    size_t cell;
    digit_set digits;
    enum cause cause;
    size_t group;           /* an index, where the cause speaks of one */
    struct segment segment; /* if it has places, `cell` is the first of them */
};

enum {
    STEP_PARTS = 4,
};

/* A zeroed step is empty; its owner calls step_free(). No cell is twice in one list. */
struct step {
    enum technique technique;
    double grade;                /* the technique's, or more for a long instance of it */
    cell_digits_list placements; /* one digit each */
    cell_digits_list removals;
    cell_digits_list reasons; /* candidates, or placed values, that the argument rests on */
    LIST(size_t) groups;      /* where to look, as indices into the puzzle's groups */
    digit_set digits;         /* the values that the argument is about */
    LIST(struct link) links;  /* an argument that is followed one link at a time */

    /* Details that a finder leaves for its wording, such as a wing's pivot or the total of some
     * lines. Each technique names the places that it uses, in a header that both include. */
    cell_digits_list parts[STEP_PARTS];
    int numbers[STEP_PARTS];
};

void step_clear(struct step *step);
void step_free(struct step *step);

void step_copy(struct step *to, const struct step *from);

/* Adds digits to a cell's entry in a list, making the entry if need be. */
void step_add_digits(cell_digits_list *list, size_t cell, digit_set digits);

/* The digits that a list holds for a cell. */
digit_set step_digits_at(const cell_digits_list *list, size_t cell);

/* Adds the link's cell, or each cell of its segment, with its digits. */
void step_add_link_cells(cell_digits_list *list, const struct puzzle *puzzle,
                         const struct link *link);

/* Whether a link belongs to an inner trial, from its supposition to its contradiction. */
bool step_link_is_inner(const struct step *step, size_t index);

/* The link after `index`, passing over an inner trial that has ended by the link `at`. */
size_t step_next_standing(const struct step *step, size_t index, size_t at);

/* Declares `index`, each link up to and including `at` that still holds there. */
#define FOR_EACH_STANDING_LINK(index, step, at)                                                    \
    for (size_t index = 0; index <= (at); index = step_next_standing(step, index, at))

/* How many cells the step changes, and how many candidates go, those of peers included. */
size_t step_cells_changed(const struct step *step);
size_t step_candidates_removed(const struct step *step, const struct grid *grid);

/* Makes the step's changes. A placement also takes its value from the cell's peers. */
void step_apply(const struct step *step, struct grid *grid);

#endif
