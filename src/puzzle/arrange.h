/* Arrangements: the ways to fill one run or cage from its cells' candidates that meet its clue and
 * give no two peers the same value. `candidates` is always indexed by the puzzle's cells. */
#ifndef GRIDWIT_PUZZLE_ARRANGE_H
#define GRIDWIT_PUZZLE_ARRANGE_H

#include "puzzle/puzzle.h"
#include "puzzle/subsets.h"

enum {
    MAX_DEALT_CELLS = 4,        /* more have too many orders to try them all quickly */
    UNLISTED_FILTER_WORK = 100, /* for a budget: a filter that has no combinations to go by */
};

/* Receives a value for each cell of the group, in the group's order; returns false to stop. */
typedef bool arrangement_visitor(const uint8_t *values, void *context);

/* Visits each arrangement once, trying at most `max_tries` values on the way. Returns whether it
 * saw them all. */
bool arrange_each(const struct puzzle *puzzle, const struct group *group,
                  const digit_set *candidates, size_t max_tries, arrangement_visitor *visit,
                  void *context);

/* Whether arrange_filter() is for this group: it has a clue, or is a relation. */
static inline bool arrange_applies(const struct group *group)
{
    return group_has_clue(group) || group->pairing;
}

/* Sets `kept[i]` to the candidates of the group's i-th cell that some arrangement uses, and returns
 * false if there is no arrangement. In a cage too large to search it may keep more, never fewer. */
bool arrange_filter(const struct puzzle *puzzle, const struct group *group,
                    const digit_set *candidates, digit_set *kept);

/* Whether arrange_filter() may take a millisecond or so, which is too long to count as a unit of
 * work and carry on: ask budget_is_interrupted() first. */
static inline bool arrange_is_slow(const struct puzzle *puzzle, const struct group *group)
{
    return group->size > MAX_DEALT_CELLS && group_has_clue(group) &&
           (!group->distinct || puzzle->max_digit > SUBSETS_MAX_DIGIT);
}

/* Whether some arrangement uses exactly this combination. NULL `candidates` allow every value. */
bool arrange_combo_fits(const struct puzzle *puzzle, const struct group *group,
                        const digit_set *candidates, struct combo combo);

#endif
