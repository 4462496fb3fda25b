#include "evolve/walk.h"

#include <stdlib.h>
#include <string.h>

#include "evolve/encode.h"
#include "puzzle/check.h"

/* The share of a board that is cleared when it covers everything and is still wrong. */
static const double SHAKE = 0.5;

const struct parameter walk_arrangements = {
    "arrangements", "a cage with at most this many is filled in one move", 1000, 0, 20000, true};
const struct parameter walk_tabu = {
    "tabu", "the most moves for which what was ejected stays out", 2, 0, 100, true};

void *walk_new(size_t size, struct run *run, const struct grid *start, struct error *error)
{
    struct walk *walk = xcalloc(1, size);
    if (!encode_grid(&walk->cover, start, (size_t)run_value(run, &walk_arrangements), error)) {
        free(walk);
        return NULL;
    }
    walk->run = run;
    walk->board = packing_new(&walk->cover);
    walk->best = xcalloc(walk->cover.genes.count, sizeof *walk->best);
    walk->tabu = (size_t)run_value(run, &walk_tabu);
    walk_scatter(walk);
    return walk;
}

void walk_free(void *state)
{
    struct walk *walk = state;
    packing_free(&walk->board);
    cover_free(&walk->cover);
    free(walk->best);
    free(walk);
}

void walk_best(const void *state, uint8_t *values)
{
    const struct walk *walk = state;
    cover_decode(&walk->cover, walk->best, values);
}

void walk_current(const void *state, uint8_t *values)
{
    const struct walk *walk = state;
    cover_decode(&walk->cover, walk->board.choices, values);
}

void walk_report(const void *state, struct search_progress *progress)
{
    const struct walk *walk = state;
    progress->mean_cost = (double)walk->board.cost;
    progress->population = progress->distinct = 1;
    progress_add_figure(progress, "mean weight", packing_mean_weight(&walk->board), 1);
}

static bool is_solved(const struct walk *walk)
{
    uint8_t *values = xcalloc(walk->cover.puzzle->cell_count, sizeof *values);
    walk_current(walk, values);
    bool solved = check_solved(walk->cover.puzzle, values);
    free(values);
    return solved;
}

/* The board misses a clue that was too large for the cover to hold: try another way. */
static void shake(struct walk *walk)
{
    while (!walk->board.cost)
        for (uint32_t gene = 0; gene < walk->cover.genes.count; gene++)
            if (rng_chance(&walk->run->rng, SHAKE))
                packing_eject(&walk->board, gene);
}

void walk_judge(struct walk *walk)
{
    if (!walk->board.cost) {
        if (is_solved(walk))
            walk->run->progress.state = SEARCH_SOLVED;
        else
            shake(walk);
    }
    if (run_note_cost(walk->run, walk->board.cost))
        memcpy(walk->best, walk->board.choices, walk->cover.genes.count * sizeof *walk->best);
}

void walk_scatter(struct walk *walk)
{
    size_t count = walk->cover.genes.count;
    size_t first = rng_below(&walk->run->rng, count);
    for (size_t i = 0; i < count; i++)
        packing_insert(&walk->board, walk_random_option(walk, (first + i) % count));
    run_evaluate(walk->run, 1);
    walk_judge(walk);
}

struct move {
    uint32_t option;
    int64_t change;
};

/* Ties go to the first met from a random start. */
static struct move lightest_move(struct walk *walk, uint32_t item)
{
    struct packing *board = &walk->board;
    struct rng *rng = &walk->run->rng;
    struct span span = walk->cover.coverers_of[item];
    const uint32_t *options = walk->cover.coverers + span.first;
    uint64_t tenure = walk->tabu ? 1 + rng_below(rng, walk->tabu) : 0;
    uint64_t last_allowed = board->moves > tenure ? board->moves - tenure - 1 : 0;

    struct move best = {NO_OPTION, INT64_MAX};
    size_t next = rng_below(rng, span.count);
    for (size_t left = run_evaluate(walk->run, span.count); left; left--) {
        struct move move = {options[next], packing_weigh(board, options[next])};
        if (board->ejected_at[move.option] > last_allowed)
            move.change = INT64_MAX;
        if (move.change < best.change)
            best = move;
        next = next + 1 == span.count ? 0 : next + 1;
    }
    return best;
}

void walk_improve(struct walk *walk)
{
    walk->board.moves++;
    uint32_t item = walk_random_uncovered(walk);
    struct move move = lightest_move(walk, item);
    if (move.change >= 0)
        packing_stress(&walk->board, item);
    packing_insert(&walk->board, move.option);
    walk_judge(walk);
}

void walk_end_turn(struct walk *walk)
{
    if (++walk->turns >= walk->cover.genes.count) {
        walk->turns = 0;
        run_end_generation(walk->run);
    }
}
