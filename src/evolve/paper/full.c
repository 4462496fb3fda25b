#include "evolve/paper/full.h"

#include <stdlib.h>
#include <string.h>

#include "evolve/paper/faults.h"

struct full {
    struct board board;
    struct segments segments;
};

const struct segments *full_segments(const struct board *board)
{
    return &((const struct full *)board)->segments;
}

void full_swap(struct board *board)
{
    segments_swap(full_segments(board), &board->run->rng, board->genes);
}

static void release(struct board *board)
{
    segments_free(&((struct full *)board)->segments);
    free(board->genes);
}

static void set_gene(struct board *board, size_t gene, uint32_t value)
{
    board->genes[gene] = value;
}

/* A digit suits all its clues, and repeats none in its row unless it has no other choice. */
static void scatter_digits(struct board *board)
{
    const struct segments *segments = full_segments(board);
    LIST_EACH (segment, segments->list) {
        digit_set left = segment->digits;
        for (size_t i = 0; i < segment->cells; i++) {
            size_t cell = segments->slots.items[segment->first + i].cell;
            digit_set fitting = segments->fitting[cell];
            board->values[cell] =
                random_digit(&board->run->rng, fitting & left ? fitting & left : fitting);
            left &= ~digit_bit(board->values[cell]);
        }
    }
    for (size_t gene = 0; gene < board->gene_count; gene++)
        board->genes[gene] = board->values[segments->open.items[gene]];
}

static uint32_t draw_digit(struct board *board, size_t gene)
{
    const struct segments *segments = full_segments(board);
    return random_digit(&board->run->rng, segments->start.candidates[segments->open.items[gene]]);
}

static void decode_digits(const struct board *board, const uint32_t *genes, uint8_t *values)
{
    const struct segments *segments = full_segments(board);
    memcpy(values, segments->start.values, board->puzzle->cell_count);
    for (size_t gene = 0; gene < board->gene_count; gene++)
        values[segments->open.items[gene]] = (uint8_t)genes[gene];
}

static size_t cost_digits(struct board *board)
{
    board_current(board, board->values);
    return faults_with_pairs(&full_segments(board)->start, board->values);
}

static const struct model digits = {
    .scatter = scatter_digits,
    .draw = draw_digit,
    .offer = set_gene,
    .cost = cost_digits,
    .decode = decode_digits,
    .release = release,
};

static uint32_t draw_key(struct board *board, size_t gene)
{
    (void)gene;
    return (uint32_t)rng_next(&board->run->rng);
}

static void scatter_keys(struct board *board)
{
    for (size_t gene = 0; gene < board->gene_count; gene++)
        board_mutate(board, gene);
}

static void decode_keys(const struct board *board, const uint32_t *genes, uint8_t *values)
{
    segments_rank(full_segments(board), genes, values);
}

static size_t cost_keys(struct board *board)
{
    board_current(board, board->values);
    return faults_by_cell(&full_segments(board)->start, board->values, board->clashes);
}

static const struct model keys = {
    .redundant = true,
    .scatter = scatter_keys,
    .draw = draw_key,
    .offer = set_gene,
    .cost = cost_keys,
    .decode = decode_keys,
    .release = release,
};

static void scatter_deal(struct board *board)
{
    segments_shuffle(full_segments(board), &board->run->rng, board->genes);
}

static uint32_t draw_from_deal(struct board *board, size_t gene)
{
    return random_digit(&board->run->rng, segments_holding(full_segments(board), gene)->digits);
}

/* The slot that had the value gets this one's in return. */
static void trade(struct board *board, size_t gene, uint32_t value)
{
    size_t holder = segments_holding(full_segments(board), gene)->first;
    while (board->genes[holder] != value)
        holder++;
    board->genes[holder] = board->genes[gene];
    board->genes[gene] = value;
}

static void decode_deal(const struct board *board, const uint32_t *genes, uint8_t *values)
{
    segments_decode(full_segments(board), genes, values);
}

static size_t cost_deal(struct board *board)
{
    board_current(board, board->values);
    return faults_with_duplicates(&full_segments(board)->start, board->values);
}

static const struct model deals = {
    .scatter = scatter_deal,
    .draw = draw_from_deal,
    .offer = trade,
    .cost = cost_deal,
    .decode = decode_deal,
    .release = release,
};

static struct board *full_new(const struct model *model, struct run *run, const struct grid *start,
                              struct error *error)
{
    struct segments segments;
    if (!segments_init(&segments, start, model == &deals, error))
        return NULL;
    size_t count = model == &digits ? segments.open.count : segments.slots.count;
    struct full *full = xcalloc(1, sizeof *full);
    full->segments = segments;
    full->board = (struct board){
        .model = model,
        .run = run,
        .puzzle = start->puzzle,
        .gene_count = count,
        .genes = xcalloc(count, sizeof(uint32_t)),
    };
    board_start(&full->board);
    return &full->board;
}

struct board *full_digits(struct run *run, const struct grid *start, struct error *error)
{
    return full_new(&digits, run, start, error);
}

struct board *full_keys(struct run *run, const struct grid *start, struct error *error)
{
    return full_new(&keys, run, start, error);
}

struct board *full_deals(struct run *run, const struct grid *start, struct error *error)
{
    return full_new(&deals, run, start, error);
}
