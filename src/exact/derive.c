/* Adding and subtracting houses gives cells whose total is known, and so does adding or subtracting
 * any cage that then leaves fewer cells. Starting from nothing, the search takes the shortest sum
 * that it has not yet taken, and tries it with each house more and less. */
#include "exact/derive.h"

#include <stdlib.h>

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
    POOL_SIZE = 256,
    ROUNDS = 60,
};

struct sum {
    int8_t signs[MOST_CELLS];
    int total;
    size_t size;
    uint64_t key; /* the same for a sum and its negative */
    bool taken;
};

struct deriver {
    const struct puzzle *puzzle;
    int measure;
    int8_t open[MOST_CELLS]; /* 1 if the cell's amount is not yet known, else 0 */
    int totals[MAX_HOUSES +
               MOST_CELLS]; /* for each group, of its open cells; negative if not known */
    uint64_t keys[MOST_CELLS];
    struct sum pool[POOL_SIZE];
    size_t count, longest;
};

static int whole_total(const struct puzzle *puzzle, const struct group *group, int measure)
{
    if (group->index < puzzle->house_count) {
        int total = 0;
        FOR_EACH_DIGIT (digit, puzzle->digits)
            total += measure_of(measure, digit);
        return total;
    }
    bool known = measure == MEASURE_SUM
                     ? group->op == OP_SUM && group->target.value <= MOST_CELLS * MAX_DIGIT
                     : group->op == OP_PRODUCT;
    return known ? target_total(&group->target, measure) : -1;
}

static void find_totals(struct deriver *deriver, const digit_set *candidates)
{
    const struct puzzle *puzzle = deriver->puzzle;
    struct rng rng = rng_seeded(0);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int first = measure_of(deriver->measure, lowest_digit(candidates[cell]));
        FOR_EACH_DIGIT (digit, candidates[cell])
            deriver->open[cell] |= measure_of(deriver->measure, digit) != first;
        deriver->keys[cell] = rng_next(&rng);
    }
    for (size_t i = 0; i < derive_group_count(puzzle); i++) {
        const struct group *group = &puzzle->groups[i];
        int total = whole_total(puzzle, group, deriver->measure);
        FOR_EACH_CELL (cell, group) {
            if (!deriver->open[cell])
                total -= measure_of(deriver->measure, lowest_digit(candidates[cell]));
        }
        deriver->totals[group->index] = total;
    }
}

static void add_group(const struct deriver *deriver, struct sum *sum, const struct group *group,
                      int sign)
{
    FOR_EACH_CELL (cell, group)
        sum->signs[cell] = (int8_t)(sum->signs[cell] + sign * deriver->open[cell]);
    sum->total += sign * deriver->totals[group->index];
}

/* Adds or subtracts the cage if that makes the sum shorter. */
static void shorten_by(const struct deriver *deriver, struct sum *sum, const struct group *cage)
{
    int open = 0;
    int added = 0;
    int subtracted = 0;
    FOR_EACH_CELL (cell, cage) {
        open += deriver->open[cell];
        added += sum->signs[cell] > 0;
        subtracted += sum->signs[cell] < 0;
    }
    if (2 * added > open)
        add_group(deriver, sum, cage, -1);
    else if (2 * subtracted > open)
        add_group(deriver, sum, cage, 1);
}

/* Sets the size and the key; false if some cell counts twice. */
static bool measure_sum(const struct deriver *deriver, struct sum *sum)
{
    sum->size = 0;
    uint64_t key = 0;
    for (size_t cell = 0; cell < deriver->puzzle->cell_count; cell++) {
        if (abs(sum->signs[cell]) > 1)
            return false;
        sum->size += sum->signs[cell] != 0;
        key += (uint64_t)sum->signs[cell] * deriver->keys[cell];
    }
    sum->key = MIN(key, -key);
    return true;
}

/* A full pool gives up its longest sum for a shorter. */
static void offer(struct deriver *deriver, const struct sum *sum)
{
    bool full = deriver->count == POOL_SIZE;
    if (full && sum->size >= deriver->pool[deriver->longest].size)
        return;
    for (size_t i = 0; i < deriver->count; i++) {
        if (deriver->pool[i].key == sum->key)
            return;
    }
    deriver->pool[full ? deriver->longest : deriver->count++] = *sum;
    for (size_t i = 0; i < deriver->count; i++) {
        if (deriver->pool[i].size > deriver->pool[deriver->longest].size)
            deriver->longest = i;
    }
}

static void try_houses(struct deriver *deriver, struct sum from)
{
    const struct puzzle *puzzle = deriver->puzzle;
    for (size_t i = 0; i < 2 * puzzle->house_count; i++) {
        const struct group *house = &puzzle->groups[i / 2];
        struct sum sum = from;
        sum.taken = false;
        add_group(deriver, &sum, house, i % 2 ? -1 : 1);
        const struct group *last = NULL;
        FOR_EACH_CELL (cell, house) {
            const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
            if (cage && cage != last && deriver->totals[cage->index] >= 0)
                shorten_by(deriver, &sum, cage);
            last = cage;
        }
        if (measure_sum(deriver, &sum))
            offer(deriver, &sum);
    }
}

/* NULL when all have been taken. */
static struct sum *shortest_left(struct deriver *deriver)
{
    struct sum *shortest = NULL;
    for (struct sum *sum = deriver->pool; sum < deriver->pool + deriver->count; sum++) {
        if (!sum->taken && (!shortest || sum->size < shortest->size))
            shortest = sum;
    }
    return shortest;
}

static struct linear_sum as_equation(const struct deriver *deriver, const struct sum *sum)
{
    struct linear_sum equation = {.measure = deriver->measure, .total = sum->total};
    for (size_t cell = 0; cell < deriver->puzzle->cell_count; cell++) {
        if (sum->signs[cell])
            equation.terms[equation.size++] = (struct sum_term){cell, sum->signs[cell], 0};
    }
    for (size_t i = 0; i < equation.size; i++) {
        struct sum_term *term = &equation.terms[i];
        for (size_t j = 0; j < equation.size; j++) {
            if (i != j && puzzle_are_peers(deriver->puzzle, term->cell, equation.terms[j].cell))
                term->peers |= 1U << j;
        }
    }
    return equation;
}

/* Returns the work done. */
static uint64_t derive_in(const struct puzzle *puzzle, const digit_set *candidates, int measure,
                          equation_list *equations)
{
    struct deriver *deriver = xcalloc(1, sizeof *deriver);
    deriver->puzzle = puzzle;
    deriver->measure = measure;
    find_totals(deriver, candidates);
    offer(deriver, &(struct sum){0});
    uint64_t work = 0;
    struct sum *sum;
    for (size_t round = 0; round < ROUNDS && (sum = shortest_left(deriver)); round++) {
        sum->taken = true;
        try_houses(deriver, *sum);
        work += 2 * puzzle->house_count;
    }
    for (size_t i = 0; i < deriver->count; i++)
        deriver->pool[i].taken = deriver->pool[i].size == 0;
    for (size_t n = 0; n < EQUATIONS_PER_MEASURE; n++) {
        sum = shortest_left(deriver);
        if (!sum || sum->size > MAX_TERMS)
            break;
        LIST_PUSH(*equations, as_equation(deriver, sum));
        sum->taken = true;
    }
    free(deriver);
    return work;
}

equation_list derive_equations(struct propagator *state)
{
    const struct puzzle *puzzle = state->puzzle;
    equation_list equations = {0};
    state->work += derive_in(puzzle, state->candidates, MEASURE_SUM, &equations);
    bool products = false;
    FOR_EACH_GROUP (group, puzzle)
        products |= group->op == OP_PRODUCT;
    for (int prime = 0; products && prime < DERIVED_PRIMES; prime++)
        state->work += derive_in(puzzle, state->candidates, prime, &equations);
    return equations;
}
