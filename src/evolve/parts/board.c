#include "evolve/parts/board.h"

#include <math.h>
#include <stdlib.h>

#include "puzzle/check.h"

const struct parameter board_fill =
    RATE_PARAMETER("fill", "the share of a new board that is filled at random", 1, 0, 1);

void board_start(struct board *board)
{
    board->fitness = (enum fitness)run_count(board->run, &fitness_parameter);
    board->best = xcalloc(board->gene_count, sizeof *board->best);
    board->undo = xcalloc(board->gene_count, sizeof *board->undo);
    board->values = xcalloc(board->puzzle->cell_count, sizeof *board->values);
    board->clashes = xcalloc(board->puzzle->cell_count, sizeof *board->clashes);
    board_scatter(board);
}

void board_free(void *state)
{
    struct board *board = state;
    board->model->release(board);
    free(board->best);
    free(board->undo);
    free(board->values);
    free(board->clashes);
    free(board);
}

void board_best(const void *state, uint8_t *values)
{
    const struct board *board = state;
    board->model->decode(board, board->best, values);
}

void board_current(const void *state, uint8_t *values)
{
    const struct board *board = state;
    board->model->decode(board, board->genes, values);
}

void board_load(struct board *board, const uint32_t *genes)
{
    if (board->model->load)
        board->model->load(board, genes);
    else
        board_copy_genes(board, board->genes, genes);
}

/* A cell that clashes counts as empty. */
static size_t cost_of_cells(struct board *board)
{
    board_current(board, board->values);
    if (!board->model->sound && check_clashes(board->puzzle, board->values, board->clashes))
        for (size_t cell = 0; cell < board->puzzle->cell_count; cell++)
            if (board->clashes[cell])
                board->values[cell] = 0;
    return fitness_shortfall(board->fitness, board->puzzle, board->values);
}

void board_judge(struct board *board)
{
    board->cost = board->model->cost(board);
    if (board->fitness != FITNESS_OWN)
        board->cost = cost_of_cells(board);
    if (!board->cost) {
        board_current(board, board->values);
        if (check_solved(board->puzzle, board->values))
            board->run->progress.state = SEARCH_SOLVED;
        else
            board->cost = 1;
    }
    if (run_note_cost(board->run, board->cost))
        board_copy_genes(board, board->best, board->genes);
}

void board_evaluate(struct board *board)
{
    run_evaluate(board->run, 1);
    board_judge(board);
}

void board_scatter(struct board *board)
{
    board->model->scatter(board);
    board_evaluate(board);
}

bool metropolis_accepts(struct rng *rng, double loss, double temperature)
{
    return loss <= 0 || (temperature > 0 && rng_chance(rng, exp(-loss / temperature)));
}

void board_anneal(struct board *board, double temperature)
{
    size_t before = board->cost;
    board_copy_genes(board, board->undo, board->genes);
    board_mutate(board, board_random_gene(board));
    board_evaluate(board);
    if (!metropolis_accepts(&board->run->rng, (double)board->cost - (double)before, temperature)) {
        board_load(board, board->undo);
        board->cost = before;
    }
}

void board_improve(struct board *board)
{
    if (board->model->improve)
        board->model->improve(board);
    else
        board_anneal(board, 0);
}
