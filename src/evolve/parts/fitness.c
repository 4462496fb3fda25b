#include "evolve/parts/fitness.h"

static const char *const names[] = {
    [FITNESS_OWN] = "own",
    [FITNESS_FILLED] = "filled",
    [FITNESS_WEIGHTED] = "weighted",
};

const struct parameter fitness_parameter = FIXED_CHOICE_PARAMETER(
    "fitness",
    "what ranks boards: the method's own cost, the cells filled without a clash, or those cells "
    "weighted by how full their groups are",
    FITNESS_OWN, names);

static size_t count_empty(const struct puzzle *puzzle, const uint8_t *values)
{
    size_t empty = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        empty += !values[cell];
    return empty;
}

/* Each of a group's n filled cells scores n for it. */
static size_t weigh_empty(const struct puzzle *puzzle, const uint8_t *values)
{
    size_t shortfall = 0;
    FOR_EACH_GROUP (group, puzzle) {
        size_t filled = 0;
        FOR_EACH_CELL (cell, group)
            filled += values[cell] != 0;
        shortfall += group->size * group->size - filled * filled;
    }
    return shortfall;
}

size_t fitness_shortfall(enum fitness fitness, const struct puzzle *puzzle, const uint8_t *values)
{
    return fitness == FITNESS_WEIGHTED ? weigh_empty(puzzle, values) : count_empty(puzzle, values);
}
