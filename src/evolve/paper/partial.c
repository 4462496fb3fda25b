#include "evolve/paper/partial.h"

#include <stdlib.h>

enum {
    TRIES_FOR_EACH_PAIR = 2, /* of a cell and a value, before the initialiser gives up */
};

struct partial {
    struct board board;
    struct grid start;
};

static const struct grid *start_of(const struct board *board)
{
    return &((const struct partial *)board)->start;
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

static bool allows(const struct board *board, size_t cell, uint32_t value)
{
    if (!has_digit(start_of(board)->candidates[cell], (int)value))
        return false;
    FOR_EACH_GROUP_OF (group, board->puzzle, cell)
        if (!group_allows(group, board->genes, cell, value))
            return false;
    return true;
}

static void partial_offer(struct board *board, size_t cell, uint32_t value)
{
    if (value != board->genes[cell] && !start_of(board)->values[cell] &&
        (!value || allows(board, cell, value)))
        board->genes[cell] = value;
}

/* A blank is as likely as each value. */
static uint32_t partial_draw(struct board *board, size_t cell)
{
    (void)cell;
    return (uint32_t)rng_below(&board->run->rng, (size_t)board->puzzle->max_digit + 1);
}

static void partial_scatter(struct board *board)
{
    const struct grid *start = start_of(board);
    for (size_t cell = 0; cell < board->gene_count; cell++)
        board->genes[cell] = start->values[cell];

    size_t wanted = run_share(board->run, &board_fill, grid_open_count(start));
    size_t tries = TRIES_FOR_EACH_PAIR * board->gene_count * (size_t)board->puzzle->max_digit;
    for (; wanted && tries; tries--) {
        size_t cell = board_random_gene(board);
        if (!board->genes[cell]) {
            board_mutate(board, cell);
            wanted -= board->genes[cell] != 0;
        }
    }
}

static size_t partial_cost(struct board *board)
{
    board_current(board, board->values);
    return fitness_shortfall(FITNESS_FILLED, board->puzzle, board->values);
}

static void partial_decode(const struct board *board, const uint32_t *genes, uint8_t *values)
{
    for (size_t cell = 0; cell < board->gene_count; cell++)
        values[cell] = (uint8_t)genes[cell];
}

static void partial_release(struct board *board)
{
    grid_free(&((struct partial *)board)->start);
    free(board->genes);
}

struct board *partial_board(struct run *run, const struct grid *start)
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
    partial->board = (struct board){
        .model = &model,
        .run = run,
        .puzzle = start->puzzle,
        .gene_count = cells,
        .genes = xcalloc(cells, sizeof(uint32_t)),
    };
    board_start(&partial->board);
    return &partial->board;
}
