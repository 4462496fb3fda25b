#include "evolve/paper/faults.h"

#include <stdlib.h>

#include "puzzle/check.h"

/* How far a sum is from its clue; 1 for any other clue that is missed. */
static size_t clue_error(const struct group *group, const uint8_t *values)
{
    if (group->op != OP_SUM)
        return check_misses_clue(group, values);
    int sum = 0;
    FOR_EACH_CELL (cell, group)
        sum += values[cell];
    return (size_t)abs(sum - group->target.value);
}

size_t faults_pairs(const struct group *group, const uint8_t *values)
{
    if (!group->distinct)
        return 0;
    uint8_t seen[MAX_DIGIT + 1] = {0};
    size_t pairs = 0;
    FOR_EACH_CELL (cell, group)
        pairs += seen[values[cell]]++;
    return pairs;
}

/* Where values may not repeat: three alike make two duplicates. */
static size_t duplicates(const struct group *group, const uint8_t *values)
{
    if (!group->distinct)
        return 0;
    digit_set seen = 0;
    FOR_EACH_CELL (cell, group)
        seen |= digit_bit(values[cell]);
    return group->size - (size_t)digit_count(seen);
}

static size_t add_up(const struct grid *start, const uint8_t *values,
                     size_t (*repeats)(const struct group *, const uint8_t *))
{
    size_t cost = 0;
    const struct puzzle *puzzle = start->puzzle;
    const struct group *first_relation =
        puzzle->groups + puzzle->group_count - puzzle->relation_count;
    for (const struct group *group = puzzle->groups; group < first_relation; group++)
        cost += clue_error(group, values) + repeats(group, values);
    FOR_EACH_RELATION (relation, puzzle)
        cost += check_misses_clue(relation, values);
    for (size_t cell = 0; cell < start->puzzle->cell_count; cell++)
        cost += faults_is_struck(start, cell, values);
    return cost;
}

size_t faults_with_pairs(const struct grid *start, const uint8_t *values)
{
    return add_up(start, values, faults_pairs);
}

size_t faults_with_duplicates(const struct grid *start, const uint8_t *values)
{
    return add_up(start, values, duplicates);
}

size_t faults_by_cell(const struct grid *start, const uint8_t *values, bool *clashes)
{
    size_t cost = check_clashes(start->puzzle, values, clashes);
    for (size_t cell = 0; cell < start->puzzle->cell_count; cell++)
        cost += faults_is_struck(start, cell, values);
    return cost;
}
