#include "evolve/tuned/walk.h"

#include "evolve/tuned/encode.h"
#include "evolve/tuned/splice.h"
#include "puzzle/check.h"

/* The share of a board that is cleared when it covers everything and is still wrong. */
static const double SHAKE = 0.5;

const struct parameter walk_arrangements = SIZE_PARAMETER(
    "arrangements", "a cage with at most this many is filled in one move", 1000, 0, 20000);
const struct parameter walk_tabu =
    COUNT_PARAMETER("tabu", "the most moves for which what was ejected stays out", 2, 0, 100);

void walk_report(const void *state, struct search_progress *progress)
{
    const struct walk *walk = state;
    progress->mean_cost = (double)walk->board.cost;
    progress->population = progress->distinct = 1;
    progress_add_figure(progress, "mean weight", packing_mean_weight(&walk->packing), 1);
}

static bool is_solved(struct board *board)
{
    board_current(board, board->values);
    return check_solved(board->puzzle, board->values);
}

/* The board misses a clue that was too large for the cover to hold: try another way. */
static void shake(struct walk *walk)
{
    while (!walk->packing.cost)
        for (uint32_t gene = 0; gene < walk->cover.genes.count; gene++)
            if (rng_chance(&walk->board.run->rng, SHAKE))
                packing_eject(&walk->packing, gene);
}

static size_t walk_cost(struct board *board)
{
    struct walk *walk = (struct walk *)board;
    if (!walk->packing.cost && !is_solved(board))
        shake(walk);
    return walk->packing.cost;
}

static uint32_t walk_draw(struct board *board, size_t gene)
{
    struct span options = ((struct walk *)board)->cover.genes.items[gene].options;
    return options.first + (uint32_t)rng_below(&board->run->rng, options.count);
}

/* Whatever clashes is ejected. Another board's gap is declined. */
static void walk_offer(struct board *board, size_t gene, uint32_t option)
{
    (void)gene;
    packing_insert(&((struct walk *)board)->packing, option);
}

static size_t walk_splice(struct board *board, const uint32_t *genes)
{
    return splice_regions(&((struct walk *)board)->packing, genes);
}

static void walk_scatter(struct board *board)
{
    double fill = run_value(board->run, &board_fill);
    size_t first = board_random_gene(board);
    for (size_t i = 0; i < board->gene_count; i++) {
        size_t gene = (first + i) % board->gene_count;
        if (fill >= 1 || rng_chance(&board->run->rng, fill))
            board_mutate(board, gene);
        else
            packing_eject(&((struct walk *)board)->packing, (uint32_t)gene);
    }
}

static void walk_load(struct board *board, const uint32_t *genes)
{
    packing_load(&((struct walk *)board)->packing, genes);
}

static void walk_decode(const struct board *board, const uint32_t *genes, uint8_t *values)
{
    cover_decode(&((const struct walk *)board)->cover, genes, values);
}

static void walk_release(struct board *board)
{
    struct walk *walk = (struct walk *)board;
    packing_free(&walk->packing);
    cover_free(&walk->cover);
}

struct move {
    uint32_t option;
    int64_t change;
};

/* Ties go to the first met from a random start. */
static struct move lightest_move(struct walk *walk, uint32_t item)
{
    struct packing *board = &walk->packing;
    struct rng *rng = &walk->board.run->rng;
    struct span span = walk->cover.coverers_of[item];
    const uint32_t *options = walk->cover.coverers + span.first;
    size_t tabu = run_count(walk->board.run, &walk_tabu);
    uint64_t tenure = tabu ? 1 + rng_below(rng, tabu) : 0;
    uint64_t last_allowed = board->moves > tenure ? board->moves - tenure - 1 : 0;

    struct move best = {NO_OPTION, INT64_MAX};
    size_t next = rng_below(rng, span.count);
    for (size_t left = run_evaluate(walk->board.run, span.count); left; left--) {
        struct move move = {options[next], packing_weigh(board, options[next])};
        if (board->ejected_at[move.option] > last_allowed)
            move.change = INT64_MAX;
        if (move.change < best.change)
            best = move;
        next = next + 1 == span.count ? 0 : next + 1;
    }
    return best;
}

/* Covers a random uncovered item with the option that loses least weight, even if that is
 * a loss. */
static void walk_improve(struct board *board)
{
    struct walk *walk = (struct walk *)board;
    walk->packing.moves++;
    uint32_t item = walk_random_uncovered(walk);
    struct move move = lightest_move(walk, item);
    if (move.change >= 0)
        packing_stress(&walk->packing, item);
    packing_insert(&walk->packing, move.option);
    board_judge(board);
}

void *walk_new(size_t size, struct run *run, const struct grid *start, struct error *error)
{
    static const struct model model = {
        .scatter = walk_scatter,
        .load = walk_load,
        .draw = walk_draw,
        .offer = walk_offer,
        .splice = walk_splice,
        .cost = walk_cost,
        .improve = walk_improve,
        .decode = walk_decode,
        .release = walk_release,
    };
    struct cover cover;
    if (!encode_grid_within(&cover, start, run_count(run, &walk_arrangements), run->patience,
                            error))
        return NULL;
    struct walk *walk = xcalloc(1, size);
    walk->cover = cover;
    walk->packing = packing_new(&walk->cover);
    walk->board = (struct board){.model = &model,
                                 .run = run,
                                 .puzzle = start->puzzle,
                                 .gene_count = cover.genes.count,
                                 .genes = walk->packing.choices};
    board_start(&walk->board);
    return walk;
}

void walk_end_turn(struct walk *walk)
{
    if (++walk->turns >= walk->cover.genes.count) {
        walk->turns = 0;
        run_end_generation(walk->board.run);
    }
}
