/* The arithmetic of one run or cage, written with the board's signs. A clause has no full stop. */
#ifndef GRIDWIT_RULES_WORDING_SUMS_H
#define GRIDWIT_RULES_WORDING_SUMS_H

#include "rules/wording/sentence.h"

enum {
    MOST_LISTED = 12, /* combinations or ways to fill, in one sentence */
    MOST_TRIES = 20000,
};

typedef LIST(struct combo) combo_array;

/* What a clue still asks of its empty cells. */
struct clue_rest {
    const struct group *group;
    cell_digits_list cells; /* the empty ones, with their candidates; for free() */
    struct combo placed;
    int need; /* their sum or product; -1 for another clue, or if the placed values overshoot it */
};

struct clue_rest clue_rest_of(const struct grid *grid, const struct group *group);

/* Adds the sets of values, all among the cells' candidates, that meet the clue together with those
 * placed. False if there are more than MOST_LISTED. */
bool clue_rest_combos(const struct puzzle *puzzle, const struct clue_rest *rest,
                      combo_array *combos);

/* "1+2+4", "3×5" or "4−1": values for the empty cells, or for all where no number is left to
 * make. Only some of the values of a difference or quotient are "1,4". */
void say_combo(const struct sentence *sentence, const struct clue_rest *rest, struct combo combo);
void say_combos(const struct sentence *sentence, const struct clue_rest *rest,
                const combo_array *combos);

/* "12 − 3 − 2 = 7", or "12" with nothing placed, for a rest that has a need. */
void say_need(const struct sentence *sentence, const struct clue_rest *rest);

/* Whether a way to fill a group, a value for each of its cells, is one to tell. */
typedef bool way_test(const uint8_t *values, const void *context);

/* The clause "A1+A2 can only be 1+6 or 3+4", of the ways that pass the test, if there is one.
 * False, saying nothing, if there are none or more than `most`. */
bool say_ways(const struct sentence *sentence, const struct group *group, size_t most,
              way_test *test, const void *context);

/* The same, whatever their number. Many are told without their order, and then any of the step's
 * removals that depend on it, but for those of the values already `told`. */
void say_ways_left(const struct sentence *sentence, const struct group *group, way_test *test,
                   const void *context, digit_set told);

/* failure.c: the fewest cells that must all differ, yet have too few of the `allowed` values
 * between them; for free(). */
cell_digits_list find_crowd(const struct puzzle *puzzle, const cell_digits_list *cells,
                            digit_set allowed);

/* failure.c: a candidate for each cell, so that they make the least or the most that they can; all
 * different if the cells must be. */
void find_extreme(const struct puzzle *puzzle, const cell_digits_list *cells, bool most,
                  uint8_t *values);

/* failure.c: a clause on why the candidates cannot meet the clue, which they must not be able to:
 * "A1 and A2 need 10, but make at most 4+5 = 9". */
void say_failure(const struct sentence *sentence, const struct group *group);

/* failure.c: "1+3 has nothing for B3", of values that the empty cells cannot take. */
void say_misfit(const struct sentence *sentence, const struct clue_rest *rest, struct combo combo);

/* failure.c: say_failure(), once a cell has this value. */
void say_failure_with(const struct sentence *sentence, const struct group *group, size_t cell,
                      int digit);

/* failure.c: say_failure(), once the cells of `within` have lost a value. */
void say_failure_without(const struct sentence *sentence, const struct group *group,
                         const struct group *within, int digit);

/* combinations.c: the shortest argument from a clue to these removals, ending with a full stop. */
void say_narrowing(const struct sentence *sentence, const struct group *group,
                   const cell_digits_list *removals);

/* singles.c: a sentence on why the clue's last empty cell has this value. */
void say_last_cell(const struct sentence *sentence, const struct group *group, digit_set value);

#endif
