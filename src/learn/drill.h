/* Drills: positions in which one technique is the easiest way on. A kind's drills are a set, which
 * store/drills.h opens. Nothing here searches for long, so a screen may call it directly. */
#ifndef GRIDWIT_LEARN_DRILL_H
#define GRIDWIT_LEARN_DRILL_H

#include "base/error.h"
#include "base/rng.h"
#include "rules/step.h"

struct drill_set;

/* A zeroed drill is empty. Its owner calls drill_free(). */
struct drill {
    enum technique technique;
    size_t index; /* among the drills of its technique */
    int rating;   /* on Glicko's scale */
    bool marks;   /* it is shown with its candidates; otherwise the values are enough */
    struct puzzle *puzzle;
    uint8_t *solution;
    struct grid grid;
    struct step step; /* one right answer, for help. It places a value or removes candidates. */
};

void drill_free(struct drill *drill);

/* Whether a technique is shown with candidates, since the values alone do not show it. */
bool drill_needs_marks(enum kind kind, enum technique technique);

/* 0 for a technique without drills. */
size_t drill_count(const struct drill_set *set, enum technique technique);

/* A technique's drills start with the plainest. `index` wraps round, so a count of those served so
 * far repeats none before all have been seen. Replaces what `drill` held, unless it fails. */
bool drill_open(const struct drill_set *set, enum technique technique, size_t index,
                struct drill *drill, struct error *error);

/* Whether a mixed drill may be this one. */
typedef bool drill_filter(enum technique technique, size_t index, void *context);

/* Opens a random drill of about this rating, among those that `allows` (which may be NULL) lets
 * through. If it lets none through, any will do. */
bool drill_open_near(const struct drill_set *set, double rating, drill_filter *allows,
                     void *context, struct rng *rng, struct drill *drill, struct error *error);

/* A whole puzzle for the chapter whose chief technique this is, for puzzle_free(); or NULL. It
 * needs that chapter and no later one. There are a few for each, and `index` wraps round. */
struct puzzle *drill_whole_puzzle(const struct drill_set *set, enum technique technique,
                                  size_t index, struct error *error);

#endif
