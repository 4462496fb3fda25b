#include "generate/cages_swaps.h"

#include <string.h>

enum {
    AXES = 3, /* row, column and value: any two of them fix a cell */
    MOST_CUTS = 40,
};

/* The answer as a Latin square along one axis. By rows, a layer is a row, a place is a column and a
 * mark is a value. The other two axes exchange those roles, so one search finds all three swaps. */
struct layers {
    size_t size;
    uint8_t cell_at[MAX_DIGIT][MAX_DIGIT];  /* by layer and place */
    uint8_t mark_at[MAX_DIGIT][MAX_DIGIT];  /* by layer and place */
    uint8_t place_of[MAX_DIGIT][MAX_DIGIT]; /* by layer and mark */
};

static struct layers layers_along(const struct cages_draft *draft, size_t axis)
{
    struct layers layers = {.size = (size_t)draft->recipe->width};
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        const size_t at[AXES] = {cell / layers.size, cell % layers.size, draft->values[cell] - 1U};
        size_t layer = at[axis];
        size_t place = at[axis == 0 ? 1 : 0];
        size_t mark = at[axis == 2 ? 1 : 2];
        layers.cell_at[layer][place] = (uint8_t)cell;
        layers.mark_at[layer][place] = (uint8_t)mark;
        layers.place_of[layer][mark] = (uint8_t)place;
    }
    return layers;
}

/* Lists, pair by pair, the cells that must trade values between two layers if those at `start` do.
 * Each such cycle is listed from its lowest place only, and is empty from the others. */
static size_t list_cycle(const struct layers *layers, size_t a, size_t b, size_t start,
                         size_t *cells)
{
    size_t count = 0;
    size_t place = start;
    do {
        cells[count++] = layers->cell_at[a][place];
        cells[count++] = layers->cell_at[b][place];
        place = layers->place_of[a][layers->mark_at[b][place]];
    } while (place > start);
    return place == start ? count : 0;
}

static bool swap_keeps_clues(const struct cages_draft *draft, const size_t *cells, size_t count)
{
    uint8_t values[MAX_CAGED_CELLS];
    memcpy(values, draft->values, draft->cell_count);
    for (size_t i = 0; i < count; i++)
        values[cells[i]] = draft->values[cells[i ^ 1]];
    for (size_t i = 0; i < count; i++) {
        if (!cages_clue_holds(draft, cells[i], values))
            return false;
    }
    return true;
}

/* A random cell of the first swap that keeps every clue, or NO_CELL. */
static size_t find_swap(const struct cages_draft *draft, const struct layers *layers,
                        struct rng *rng)
{
    for (size_t a = 0; a < layers->size; a++) {
        for (size_t b = 0; b < a; b++) {
            for (size_t start = 0; start < layers->size; start++) {
                size_t cells[2 * MAX_DIGIT];
                size_t count = list_cycle(layers, a, b, start, cells);
                if (count > 0 && swap_keeps_clues(draft, cells, count))
                    return cells[rng_below(rng, count)];
            }
        }
    }
    return NO_CELL;
}

bool cages_prevent_swaps(struct cages_draft *draft, enum grain grain, struct rng *rng)
{
    struct layers views[AXES];
    for (size_t axis = 0; axis < AXES; axis++)
        views[axis] = layers_along(draft, axis);
    for (size_t cuts = 0; cuts < MOST_CUTS; cuts++) {
        size_t cell = NO_CELL;
        for (size_t axis = 0; axis < AXES && cell == NO_CELL; axis++)
            cell = find_swap(draft, &views[axis], rng);
        if (cell == NO_CELL)
            return true;
        cages_recut(draft, cell, grain, rng);
    }
    return false;
}
