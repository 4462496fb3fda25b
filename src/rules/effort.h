/* How long a puzzle without clues takes a person, from a simulated player who finds a move the
 * sooner the more of them there are, and the easier they are to see. */
#ifndef GRIDWIT_RULES_EFFORT_H
#define GRIDWIT_RULES_EFFORT_H

#include "base/budget.h"
#include "rules/level.h"
#include "rules/step.h"

enum {
    CELLS_IN_VIEW = 81, /* a larger grid is searched a part at a time */
};

/* One change made by a step of the solving path. The first of each step carries its cost. */
struct path_change {
    struct cell_digits change;
    bool places;
    double cost;
};

/* What the player falls back on when no single is in sight. Its owner frees `items`. */
typedef LIST(struct path_change) path_change_list;

/* `on_offer` is how many steps of its technique the position held. */
void effort_add_step(path_change_list *path, const struct step *step, size_t on_offer);

/* The mean cost of several seeded solves. Meaningless if the budget ends. */
double effort_of(const struct puzzle *puzzle, const path_change_list *path, struct budget *budget);

/* A typical time for that effort, or 0 where no real times stand behind the model. */
double effort_seconds(const struct puzzle *puzzle, double effort, enum level level);

#endif
