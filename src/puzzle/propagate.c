#include "puzzle/propagate.h"

#include <stdlib.h>

#include "puzzle/arrange.h"

enum {
    QUICK_GROUPS_BETWEEN_CHECKS = 1024,
};

static enum group_cost cost_of(const struct group *group)
{
    if (group_has_clue(group) && !group->combos.listed)
        return COST_UNLISTED;
    return group->distinct || group->pairing ? COST_LOW : COST_SEARCH;
}

static inline void enqueue(struct propagator *propagator, const struct group *group)
{
    if (propagator->queued[group->index])
        return;
    struct group_queue *queue = &propagator->queues[cost_of(group)];
    size_t size = propagator->puzzle->group_count;
    size_t tail = queue->head + queue->count++;
    queue->ring[tail < size ? tail : tail - size] = group->index;
    propagator->queued[group->index] = true;
}

/* NULL when no group is waiting. */
static const struct group *dequeue(struct propagator *propagator)
{
    for (size_t cost = 0; cost < COST_COUNT; cost++) {
        struct group_queue *queue = &propagator->queues[cost];
        if (queue->count == 0)
            continue;
        size_t index = queue->ring[queue->head++];
        if (queue->head == propagator->puzzle->group_count)
            queue->head = 0;
        queue->count--;
        propagator->queued[index] = false;
        return &propagator->puzzle->groups[index];
    }
    return NULL;
}

struct propagator propagator_new(const struct puzzle *puzzle, const digit_set *candidates)
{
    struct propagator propagator = {
        .puzzle = puzzle,
        .candidates = xmemdup(candidates, puzzle->cell_count, sizeof *candidates),
        .queued = xcalloc(puzzle->group_count, sizeof *propagator.queued),
    };
    for (size_t cost = 0; cost < COST_COUNT; cost++)
        propagator.queues[cost].ring = xreallocarray(NULL, puzzle->group_count, sizeof(size_t));
    FOR_EACH_GROUP (group, puzzle)
        enqueue(&propagator, group);
    return propagator;
}

void propagator_free(struct propagator *propagator)
{
    free(propagator->candidates);
    free(propagator->trail.items);
    for (size_t cost = 0; cost < COST_COUNT; cost++)
        free(propagator->queues[cost].ring);
    free(propagator->queued);
}

void propagator_keep(struct propagator *propagator, size_t cell, digit_set digits)
{
    digit_set before = propagator->candidates[cell];
    if (before & ~digits) {
        LIST_PUSH(propagator->trail, (struct narrowing){cell, before});
        propagator->candidates[cell] = before & digits;
    }
}

/* Filled cells exclude their values, and in a house a value with one place goes there. */
static bool narrow_distinct(struct propagator *propagator, const struct group *group)
{
    const digit_set *candidates = propagator->candidates;
    digit_set filled = 0;
    digit_set once = 0;
    digit_set twice = 0;
    FOR_EACH_CELL (cell, group) {
        digit_set digits = candidates[cell];
        digit_set single = digits & (digits - 1) ? 0 : digits;
        if (!digits || (filled & single))
            return false;
        filled |= single;
        twice |= once & digits;
        once |= digits;
    }
    if ((size_t)digit_count(once) < group->size)
        return false;

    digit_set lonely = group->house ? once & ~twice & ~filled : 0;
    if (!lonely && !(twice & filled))
        return true;
    FOR_EACH_CELL (cell, group) {
        digit_set digits = candidates[cell];
        if (is_single(digits))
            continue;
        digit_set kept = digits & lonely ? digits & lonely : digits & ~filled;
        if (!kept || ((digits & lonely) && !is_single(kept)))
            return false;
        propagator_keep(propagator, cell, kept);
    }
    return true;
}

static bool narrow_clue(struct propagator *propagator, const struct group *group)
{
    digit_set kept[MAX_GROUP_SIZE];
    if (!arrange_filter(propagator->puzzle, group, propagator->candidates, kept))
        return false;
    for (size_t i = 0; i < group->size; i++)
        propagator_keep(propagator, group->cells[i], kept[i]);
    return true;
}

/* Queues the groups of the cells that have changed, except one known to be at rest. */
static void settle(struct propagator *propagator, const struct group *at_rest)
{
    for (; propagator->settled < propagator->trail.count; propagator->settled++) {
        size_t cell = propagator->trail.items[propagator->settled].cell;
        FOR_EACH_GROUP_OF (group, propagator->puzzle, cell) {
            if (group != at_rest)
                enqueue(propagator, group);
        }
    }
}

static bool is_interrupted(const struct propagator *propagator, const struct group *next)
{
    return propagator->budget &&
           (propagator->work % QUICK_GROUPS_BETWEEN_CHECKS == 0 ||
            arrange_is_slow(propagator->puzzle, next)) &&
           budget_is_interrupted(propagator->budget);
}

bool propagator_run(struct propagator *propagator)
{
    settle(propagator, NULL);
    for (const struct group *group; (group = dequeue(propagator));) {
        bool clue = arrange_applies(group);
        propagator->work += cost_of(group) == COST_UNLISTED ? UNLISTED_FILTER_WORK : 1;
        if (is_interrupted(propagator, group) ||
            !(clue ? narrow_clue(propagator, group)

                   : !group->distinct || narrow_distinct(propagator, group))) {
            propagator->failed = group;
            return false;
        }
        settle(propagator, group->combos.listed || group->pairing ? group : NULL);
    }
    return true;
}

void propagator_undo(struct propagator *propagator, size_t trail_length)
{
    while (dequeue(propagator))
        continue;
    while (propagator->trail.count > trail_length) {
        struct narrowing change = propagator->trail.items[--propagator->trail.count];
        propagator->candidates[change.cell] = change.before;
    }
    propagator->settled = trail_length;
}
