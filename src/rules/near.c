#include "rules/near.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/ladder.h"

/* In squares. The first was chosen to agree with people's solves; see tests/bench/hint_bench.c. */
enum {
    LAST_CELL_LEAD = 4,  /* people finish a group before they start on another */
    OUT_OF_REACH = 1000, /* more than twice any distance */
};

static int distance_between(const struct cell *a, const struct cell *b)
{
    return abs(a->x - b->x) + abs(a->y - b->y);
}

int near_distance(const struct puzzle *puzzle, size_t cursor, const struct step *step)
{
    if (cursor == NO_CELL)
        return 0;
    int least = INT_MAX;
    const cell_digits_list *changes = step->placements.count ? &step->placements : &step->removals;
    LIST_EACH (change, *changes)
        least = MIN(least, distance_between(&puzzle->cells[cursor], &puzzle->cells[change->cell]));
    return least;
}

int near_difficulty(const struct puzzle *puzzle, const struct step *step)
{
    int level = OUT_OF_REACH * (int)ladder_level(puzzle->kind, step->technique);
    switch (step->technique) {
    case TECHNIQUE_SINGLE_SQUARE:
    case TECHNIQUE_FULL_HOUSE:
    case TECHNIQUE_EVIL_TWIN:
        return level;
    case TECHNIQUE_NAKED_SINGLE:
        /* With no clue to narrow it down, the cell has to be tried against every value. */
        return level + (puzzle_has_clues(puzzle) ? LAST_CELL_LEAD : OUT_OF_REACH / 2);
    default:
        return level + LAST_CELL_LEAD;
    }
}
