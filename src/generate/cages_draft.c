#include "generate/cages_draft.h"

#include "base/alloc.h"
#include "generate/filled.h"
#include "puzzle/draft.h"

enum {
    UNCUT = -1,
    SIDES = 4,
    MOST_NEIGHBOURS_RECUT = 2,
};

/* How often a cage is meant to have one cell, two, and so on. */
static const size_t size_weights[GRAIN_COUNT][MAX_CAGE_SIZE] = {
    [GRAIN_FINEST] = {4, 14, 3, 0, 0},  [GRAIN_FINE] = {1, 13, 6, 1, 0},
    [GRAIN_EVEN] = {1, 18, 14, 5, 1},   [GRAIN_COARSE] = {0, 8, 8, 4, 1},
    [GRAIN_COARSEST] = {0, 4, 8, 6, 2},
};

static size_t draw_weighted(struct rng *rng, const size_t *weights, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    size_t index = 0;
    for (size_t lot = rng_below(rng, total); index + 1 < count && lot >= weights[index]; index++)
        lot -= weights[index];
    return index;
}

static unsigned operators_of(const struct recipe *recipe)
{
    return kinds[recipe->kind].distinct_clues ? OPERATOR(OP_SUM) : recipe->operators;
}

static bool has_only_pairs(const struct recipe *recipe)
{
    return !(operators_of(recipe) & (OPERATOR(OP_SUM) | OPERATOR(OP_PRODUCT)));
}

/* How many cages of one cell the recipe may have. In a publisher's easy KenKen they hold one cell
 * in 25, which makes one cage in twelve. */
static size_t most_singles(const struct recipe *recipe)
{
    static const size_t percent_of_cells[LEVEL_COUNT] = {
        [LEVEL_EASY] = 4, [LEVEL_MEDIUM] = 3, [LEVEL_HARD] = 2};
    size_t size = (size_t)recipe->width;
    size_t singles = (size * size * percent_of_cells[recipe->level] + 50) / 100;
    if (recipe->level <= LEVEL_MEDIUM)
        singles = MAX(singles, 1);
    /* Differences alone cannot tell an answer from the one with high and low values swapped. */
    return has_only_pairs(recipe) ? singles + size / 2 : singles;
}

static size_t list_neighbours(const struct cages_draft *draft, size_t cell, size_t *neighbours)
{
    size_t size = (size_t)draft->recipe->width;
    size_t count = 0;
    if (cell % size > 0)
        neighbours[count++] = cell - 1;
    if (cell % size + 1 < size)
        neighbours[count++] = cell + 1;
    if (cell >= size)
        neighbours[count++] = cell - size;
    if (cell + size < draft->cell_count)
        neighbours[count++] = cell + size;
    return count;
}

/* The clue that the operator gives a cage, or 0 if it gives none. */
static int clue_of(const struct cages_draft *draft, const struct cage_draft *cage,
                   enum operator_sign op)
{
    int sum = 0;
    int product = 1;
    int high = 1;
    int low = MAX_DIGIT;
    for (size_t i = 0; i < cage->size; i++) {
        int value = draft->values[cage->cells[i]];
        sum += value;
        product *= value;
        high = MAX(high, value);
        low = MIN(low, value);
    }
    if (op == OP_SUM || op == OP_PRODUCT)
        return op == OP_SUM ? sum : product;
    if (cage->size != 2)
        return 0;
    if (op == OP_DIFFERENCE)
        return high - low;
    return high % low == 0 ? high / low : 0;
}

static bool may_use(const struct cages_draft *draft, const struct cage_draft *cage,
                    enum operator_sign op)
{
    return (operators_of(draft->recipe) & OPERATOR(op)) && clue_of(draft, cage, op) > 0;
}

static bool may_join(const struct cages_draft *draft, struct cage_draft cage, size_t cell)
{
    if (cage.size >= MIN(MAX_CAGE_SIZE, draft->recipe->width))
        return false;
    for (size_t i = 0; kinds[draft->recipe->kind].distinct_clues && i < cage.size; i++) {
        if (draft->values[cage.cells[i]] == draft->values[cell])
            return false;
    }
    cage.cells[cage.size++] = (uint8_t)cell;
    return !has_only_pairs(draft->recipe) || may_use(draft, &cage, OP_DIFFERENCE) ||
           may_use(draft, &cage, OP_QUOTIENT);
}

static void join(struct cages_draft *draft, size_t label, size_t cell)
{
    struct cage_draft *cage = &draft->cages[label];
    cage->cells[cage->size++] = (uint8_t)cell;
    cage->op = OP_NONE;
    draft->labels[cell] = (int16_t)label;
}

static void dissolve_cage_at(struct cages_draft *draft, size_t cell)
{
    if (draft->labels[cell] == UNCUT)
        return;
    struct cage_draft *cage = &draft->cages[draft->labels[cell]];
    while (cage->size > 0)
        draft->labels[cage->cells[--cage->size]] = UNCUT;
}

/* A cell is on offer once for each side that it shares with the cage, which keeps cages compact. */
static bool grow(struct cages_draft *draft, size_t label, struct rng *rng)
{
    const struct cage_draft *cage = &draft->cages[label];
    size_t offers[MAX_CAGE_SIZE * SIDES];
    size_t count = 0;
    for (size_t i = 0; i < cage->size; i++) {
        size_t neighbours[SIDES];
        for (size_t n = list_neighbours(draft, cage->cells[i], neighbours); n-- > 0;) {
            if (draft->labels[neighbours[n]] == UNCUT && may_join(draft, *cage, neighbours[n]))
                offers[count++] = neighbours[n];
        }
    }
    if (count > 0)
        join(draft, label, offers[rng_below(rng, count)]);
    return count > 0;
}

/* One of the uncut cells with the fewest uncut neighbours, so that few are left stranded. */
static size_t most_enclosed_cell(const struct cages_draft *draft, struct rng *rng)
{
    size_t chosen = NO_CELL;
    size_t fewest = SIDES;
    size_t ties = 0;
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        if (draft->labels[cell] != UNCUT)
            continue;
        size_t neighbours[SIDES];
        size_t uncut = 0;
        for (size_t n = list_neighbours(draft, cell, neighbours); n-- > 0;)
            uncut += draft->labels[neighbours[n]] == UNCUT;
        if (uncut < fewest) {
            fewest = uncut;
            ties = 0;
        }
        if (uncut == fewest && rng_below(rng, ++ties) == 0)
            chosen = cell;
    }
    return chosen;
}

/* Gives a cage of one cell to the smallest neighbour that can take it. */
static bool absorb(struct cages_draft *draft, size_t cell)
{
    size_t neighbours[SIDES];
    size_t taker = NO_CELL;
    for (size_t n = list_neighbours(draft, cell, neighbours); n-- > 0;) {
        size_t label = (size_t)draft->labels[neighbours[n]];
        if (may_join(draft, draft->cages[label], cell) &&
            (taker == NO_CELL || draft->cages[label].size < draft->cages[taker].size))
            taker = label;
    }
    if (taker == NO_CELL)
        return false;
    dissolve_cage_at(draft, cell);
    join(draft, taker, cell);
    return true;
}

static bool limit_singles(struct cages_draft *draft, struct rng *rng)
{
    size_t singles[MAX_CAGED_CELLS];
    size_t count = 0;
    for (size_t label = 0; label < draft->cell_count; label++) {
        if (draft->cages[label].size == 1)
            singles[count++] = label;
    }
    rng_shuffle(rng, singles, count, sizeof *singles);
    size_t most = most_singles(draft->recipe);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (draft->cages[singles[i]].size == 1 &&
            (kept + count - i <= most || !absorb(draft, singles[i])))
            kept++;
    }
    return kept <= most;
}

/* Pairs lean to the operators that only they can have, which evens out the mix. */
static enum operator_sign draw_operator(const struct cages_draft *draft,
                                        const struct cage_draft *cage, struct rng *rng)
{
    size_t weights[] = {[OP_SUM] = 1, [OP_PRODUCT] = 1, [OP_DIFFERENCE] = 3, [OP_QUOTIENT] = 8};
    if (cage->size == 1)
        return OP_SUM;
    for (enum operator_sign op = OP_SUM; op <= OP_QUOTIENT; op++)
        weights[op] *= may_use(draft, cage, op);
    return (enum operator_sign)draw_weighted(rng, weights, COUNT_OF(weights));
}

static bool cut_the_rest(struct cages_draft *draft, enum grain grain, struct rng *rng)
{
    for (size_t label; (label = most_enclosed_cell(draft, rng)) != NO_CELL;) {
        join(draft, label, label);
        size_t more = draw_weighted(rng, size_weights[grain], MAX_CAGE_SIZE);
        while (more > 0 && grow(draft, label, rng))
            more--;
    }
    if (!limit_singles(draft, rng))
        return false;
    for (struct cage_draft *cage = draft->cages; cage < draft->cages + draft->cell_count; cage++) {
        if (cage->size > 0 && cage->op == OP_NONE)
            cage->op = draw_operator(draft, cage, rng);
    }
    return true;
}

bool cages_start(struct cages_draft *draft, const struct recipe *recipe, enum grain grain,
                 struct rng *rng)
{
    size_t size = (size_t)recipe->width;
    *draft = (struct cages_draft){.recipe = recipe, .cell_count = size * size};
    filled_grid(recipe->kind, recipe->width, rng, draft->values);
    for (size_t cell = 0; cell < draft->cell_count; cell++)
        draft->labels[cell] = UNCUT;
    return cut_the_rest(draft, grain, rng);
}

void cages_recut(struct cages_draft *draft, size_t cell, enum grain grain, struct rng *rng)
{
    struct cages_draft changed = *draft;
    size_t neighbours[SIDES] = {0};
    size_t count = list_neighbours(draft, cell, neighbours);
    dissolve_cage_at(&changed, cell);
    for (size_t i = 0; i < MOST_NEIGHBOURS_RECUT; i++)
        dissolve_cage_at(&changed, neighbours[rng_below(rng, count)]);
    if (cut_the_rest(&changed, grain, rng))
        *draft = changed;
}

static enum operator_sign shown_operator(const struct cages_draft *draft,
                                         const struct cage_draft *cage)
{
    return draft->recipe->hidden ? OP_HIDDEN : cage->op;
}

bool cages_clue_holds(const struct cages_draft *draft, size_t cell, const uint8_t *values)
{
    const struct cage_draft *cage = &draft->cages[draft->labels[cell]];
    uint8_t own[MAX_CAGE_SIZE];
    for (size_t i = 0; i < cage->size; i++)
        own[i] = values[cage->cells[i]];
    struct target target = target_from_int(clue_of(draft, cage, cage->op));
    return target_is_met(&target, shown_operator(draft, cage), own, cage->size);
}

struct puzzle *cages_build(const struct cages_draft *draft)
{
    const struct recipe *recipe = draft->recipe;
    int size = recipe->width;
    struct draft *parts = draft_new(recipe->kind, size, size, 0);
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        const struct cage_draft *cage = &draft->cages[cell];
        draft_set_cage(parts, (int)cell % size, (int)cell / size, (size_t)draft->labels[cell]);
        if (cage->size > 0)
            draft_set_cage_clue(parts, cell, shown_operator(draft, cage),
                                target_from_int(clue_of(draft, cage, cage->op)), 0);
    }
    return draft_finish(parts, &(struct error){0});
}
