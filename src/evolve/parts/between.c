#include "evolve/parts/between.h"

static const char *const names[] = {
    [BETWEEN_NONE] = "none",   [BETWEEN_ANNEAL] = "anneal", [BETWEEN_CROSSOVER] = "crossover",
    [BETWEEN_REPEL] = "repel", [BETWEEN_LOCAL] = "local",
};

const struct parameter between_parameter = CHOICE_PARAMETER(
    "between", "the optimisation of every member between generations", BETWEEN_NONE, names);
const struct parameter between_effort =
    RATE_PARAMETER("effort", "its tries on each member, for each gene", 0.1, 0, 100);
const struct parameter between_temperature =
    RATE_PARAMETER("temperature", "how readily between=anneal takes a loss", 1, 0, 1000);

/* A random gene that is the same as the other board's, or one that is not; SIZE_MAX if none is. */
static size_t pick_gene(struct board *board, const uint32_t *other, bool same)
{
    size_t count = 0;
    for (size_t gene = 0; gene < board->gene_count; gene++)
        count += (board->genes[gene] == other[gene]) == same;
    size_t skip = rng_below(&board->run->rng, count);
    for (size_t gene = 0; gene < board->gene_count; gene++)
        if ((board->genes[gene] == other[gene]) == same && !skip--)
            return gene;
    return SIZE_MAX;
}

static void cross(struct board *board, const uint32_t *partner)
{
    size_t gene = pick_gene(board, partner, false);
    if (gene != SIZE_MAX)
        board_offer(board, gene, partner[gene]);
    board_evaluate(board);
}

static void repel(struct board *board)
{
    size_t gene = pick_gene(board, board->best, true);
    if (gene != SIZE_MAX)
        board_mutate(board, gene);
    board_evaluate(board);
}

void between_try(enum between between, struct board *board, const uint32_t *partner)
{
    switch (between) {
    case BETWEEN_NONE:
        break;
    case BETWEEN_ANNEAL:
        board_anneal(board, run_value(board->run, &between_temperature));
        break;
    case BETWEEN_CROSSOVER:
        cross(board, partner);
        break;
    case BETWEEN_REPEL:
        repel(board);
        break;
    case BETWEEN_LOCAL:
        board_improve(board);
        break;
    }
}
