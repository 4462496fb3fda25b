#include "evolve/paper/partial.h"

#include <stdlib.h>

enum {
    TRIES_FOR_EACH_PAIR = 2, /* of a cell and a value, before the initialiser gives up */
};

struct partial {
    struct genome genome;
    struct grid start;
};

static const struct grid *start_of(const struct genome *genome)
{
    return &((const struct partial *)genome)->start;
}

static bool is_part_of_a_combination(const struct group *group, const uint8_t *values, size_t count)
{
    struct combo part = {0};
    for (size_t i = 0; i < count; i++)
        part = combo_with(part, values[i]);
    for (size_t i = 0; i < group->combos.count; i++) {
        struct combo whole = group->combos.items[i];
        if (!(part.digits & ~whole.digits) && combo_subtract(whole, part, &whole))
            return true;
    }
    return false;
}

/* A clue with too many combinations to list is checked only when its group is full. */
static bool group_allows(const struct group *group, const uint32_t *genes, size_t cell,
                         uint32_t value)
{
    if (group->distinct)
        FOR_EACH_CELL (other, group)
            if (genes[other] == value)
                return false;
    if (!group_has_clue(group))
        return true;

    uint8_t values[MAX_GROUP_SIZE];
    size_t count = 0;
    FOR_EACH_CELL (other, group)
        if (other == cell || genes[other])
            values[count++] = (uint8_t)(other == cell ? value : genes[other]);
    if (count == group->size)
        return target_is_met(&group->target, group->op, values, count);
    return !group->combos.listed || is_part_of_a_combination(group, values, count);
}

/* Out of line, so that it costs a puzzle without relations nothing. */
__attribute__((noinline)) static bool relations_allow(const struct genome *genome, size_t cell,
                                                      uint32_t value)
{
    FOR_EACH_GROUP_OF (group, genome->puzzle, cell) {
        int other = group->pairing ? (int)genome->genes[group_other_cell(group, cell)] : 0;
        if (other && !has_digit(group_partners(group, cell, digit_bit((int)value)), other))
            return false;
    }
    return true;
}

static bool allows(const struct genome *genome, size_t cell, uint32_t value)
{
    if (!has_digit(start_of(genome)->candidates[cell], (int)value))
        return false;
    FOR_EACH_GROUP_OF (group, genome->puzzle, cell)
        if (!group_allows(group, genome->genes, cell, value))
            return false;
    return !genome->puzzle->relation_count || relations_allow(genome, cell, value);
}

static void partial_offer(struct genome *genome, size_t cell, uint32_t value)
{
    if (value != genome->genes[cell] && !start_of(genome)->values[cell] &&
        (!value || allows(genome, cell, value)))
        genome->genes[cell] = value;
}

/* A blank is as likely as each value. */
static uint32_t partial_draw(struct genome *genome, size_t cell)
{
    (void)cell;
    return (uint32_t)rng_below(&genome->run->rng, (size_t)genome->puzzle->max_digit + 1);
}

static void partial_scatter(struct genome *genome)
{
    const struct grid *start = start_of(genome);
    for (size_t cell = 0; cell < genome->gene_count; cell++)
        genome->genes[cell] = start->values[cell];

    size_t wanted = run_share(genome->run, &genome_fill, grid_open_count(start));
    size_t tries = TRIES_FOR_EACH_PAIR * genome->gene_count * (size_t)genome->puzzle->max_digit;
    for (; wanted && tries; tries--) {
        size_t cell = genome_random_gene(genome);
        if (!genome->genes[cell]) {
            genome_mutate(genome, cell);
            wanted -= genome->genes[cell] != 0;
        }
    }
}

static size_t partial_cost(struct genome *genome)
{
    genome_current(genome, genome->values);
    return fitness_shortfall(FITNESS_FILLED, genome->puzzle, genome->values);
}

static void partial_decode(const struct genome *genome, const uint32_t *genes, uint8_t *values)
{
    for (size_t cell = 0; cell < genome->gene_count; cell++)
        values[cell] = (uint8_t)genes[cell];
}

static void partial_release(struct genome *genome)
{
    grid_free(&((struct partial *)genome)->start);
    free(genome->genes);
}

struct genome *partial_genome(struct run *run, const struct grid *start)
{
    static const struct model model = {
        .sound = true,
        .scatter = partial_scatter,
        .draw = partial_draw,
        .offer = partial_offer,
        .cost = partial_cost,
        .decode = partial_decode,
        .release = partial_release,
    };
    size_t cells = start->puzzle->cell_count;
    struct partial *partial = xcalloc(1, sizeof *partial);
    partial->start = grid_clone(start);
    genome_start(&partial->genome, &model, run, start->puzzle, xcalloc(cells, sizeof(uint32_t)),
                 cells);
    return &partial->genome;
}
