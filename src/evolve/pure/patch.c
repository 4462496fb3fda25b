#include "evolve/pure/patch.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
    TRIES_PER_CELL = 8,
};

struct patch patch_new(const struct puzzle *puzzle)
{
    return (struct patch){.cells = xcalloc(puzzle->cell_count, sizeof(size_t)),
                          .holds = xcalloc(puzzle->cell_count, sizeof(bool))};
}

void patch_free(struct patch *patch)
{
    free(patch->cells);
    free(patch->holds);
}

static void add(struct patch *patch, const struct grid *start, size_t cell)
{
    if (patch->holds[cell] || start->values[cell])
        return;
    patch->holds[cell] = true;
    patch->cells[patch->size++] = cell;
}

static void begin(struct patch *patch, const struct grid *start, size_t gap)
{
    while (patch->size)
        patch->holds[patch->cells[--patch->size]] = false;
    add(patch, start, gap);
}

void patch_grow_between(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                        size_t most, const uint8_t *one, const uint8_t *other)
{
    begin(patch, start, gap);
    size_t size = 1 + rng_below(rng, most);
    for (size_t tries = size * TRIES_PER_CELL; tries && patch->size < size; tries--) {
        const struct cell *from = &start->puzzle->cells[patch->cells[rng_below(rng, patch->size)]];
        if (!from->group_count)
            return;
        const struct group *group = from->groups[rng_below(rng, from->group_count)];
        size_t cell = group->cells[rng_below(rng, group->size)];
        if (!one[cell] || one[cell] != other[cell])
            add(patch, start, cell);
    }
}

void patch_grow(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                size_t most)
{
    patch_grow_between(patch, start, rng, gap, most, start->values, start->values);
}

void patch_scatter(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                   double chance)
{
    begin(patch, start, gap);
    for (size_t cell = 0; cell < start->puzzle->cell_count; cell++)
        if (rng_chance(rng, chance))
            add(patch, start, cell);
}
