/* Looking back over a game that has ended: where it was hardest, and where the player stalled. */
#ifndef GRIDWIT_LEARN_REVIEW_H
#define GRIDWIT_LEARN_REVIEW_H

#include "base/budget.h"
#include "game/game.h"
#include "rules/steps.h"

enum {
    LEAST_PAUSE = 10, /* seconds; a shorter one is not worth a look */
};

/* A position of the game, and a way on from it. Without steps, there is no such moment. */
struct review_moment {
    struct grid grid;
    digit_set *marks; /* for each cell, the candidates to show */
    step_list steps;
    enum technique technique; /* the hardest of them */
};

/* How the player got past the hardest step. */
enum review_passage {
    PASSAGE_UNAIDED,
    PASSAGE_BY_TRIAL,
    PASSAGE_AFTER_CHECK,
    PASSAGE_WITH_HINT,
    PASSAGE_AFTER_ANSWER, /* a walk, a solver or the solution had been seen */
    PASSAGE_UNKNOWN,      /* there was help, and the moves do not say when */
};

/* A right value, the first time that it was written in the line of play that stands. */
struct review_advance {
    size_t move, cell;
    enum review_passage passage;
};

/* Candidates that a hint took away. */
struct review_removal {
    size_t move, cell;
    digit_set digits;
};

struct review {
    /* The hardest step on the easiest path to the solution. */
    struct review_moment hardest;
    enum review_passage passage;

    /* The start of the longest time in which no value was written. In a game whose solution was
     * shown it is where the player gave up instead, and there is no hardest step. */
    struct review_moment pause;
    bool gave_up;
    double pause_seconds;
    bool pause_had_mistake; /* which its grid leaves out, with the marks */
    bool untimed;           /* some pauses are not known, as the moves have no times */

    const struct puzzle *puzzle; /* borrowed, as is the solution */
    const uint8_t *solution;
    LIST(struct review_advance) advances;
    LIST(struct review_removal) hinted;
    size_t pause_cursor;
};

/* Takes what it needs of the moves, so the game may go on, though it must outlive the review. The
 * caller calls review_free(), which also takes a zeroed one. */
struct review review_begin(const struct game *game);
void review_free(struct review *review);

/* Finds the moments' steps. May be slow: call it from a worker. */
void review_study(struct review *review, struct budget *budget);

/* The technique of the hardest of some steps; there must be one. */
enum technique review_chief_technique(enum kind kind, const step_list *steps);

#endif
