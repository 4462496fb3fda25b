#include "evolve/tuned/weighted.h"

#include "evolve/tuned/encode.h"
#include "evolve/tuned/splice.h"
#include "puzzle/check.h"

/* The share of a board that is cleared when it covers everything and is still wrong. */
static const double SHAKE = 0.5;

const struct parameter weighted_arrangements = SIZE_PARAMETER(
    "arrangements", "a cage with at most this many is filled in one move", 1000, 0, 20000);
const struct parameter weighted_tabu =
    COUNT_PARAMETER("tabu", "the most moves for which what was ejected stays out", 2, 0, 100);

void weighted_report(const void *state, struct search_progress *progress)
{
    const struct weighted_genome *weighted = state;
    progress->mean_cost = (double)weighted->genome.cost;
    progress->population = progress->distinct = 1;
    progress_add_figure(progress, "mean weight", packing_mean_weight(&weighted->packing), 1);
}

static bool is_solved(struct genome *genome)
{
    genome_current(genome, genome->values);
    return check_solved(genome->puzzle, genome->values);
}

/* The board misses a clue that was too large for the cover to hold: try another way. */
static void shake(struct weighted_genome *weighted)
{
    while (!weighted->packing.cost)
        for (uint32_t gene = 0; gene < weighted->cover.genes.count; gene++)
            if (rng_chance(&weighted->genome.run->rng, SHAKE))
                packing_eject(&weighted->packing, gene);
}

static size_t weighted_cost(struct genome *genome)
{
    struct weighted_genome *weighted = (struct weighted_genome *)genome;
    if (!weighted->packing.cost && !is_solved(genome))
        shake(weighted);
    return weighted->packing.cost;
}

static uint32_t weighted_draw(struct genome *genome, size_t gene)
{
    struct cover_span options = ((struct weighted_genome *)genome)->cover.genes.items[gene].options;
    return options.first + (uint32_t)rng_below(&genome->run->rng, options.count);
}

/* Whatever clashes is ejected. Another board's gap is declined. */
static void weighted_offer(struct genome *genome, size_t gene, uint32_t option)
{
    (void)gene;
    packing_insert(&((struct weighted_genome *)genome)->packing, option);
}

static size_t weighted_splice(struct genome *genome, const uint32_t *genes)
{
    return splice_regions(&((struct weighted_genome *)genome)->packing, genes);
}

static void weighted_scatter(struct genome *genome)
{
    double fill = run_value(genome->run, &genome_fill);
    size_t first = genome_random_gene(genome);
    for (size_t i = 0; i < genome->gene_count; i++) {
        size_t gene = (first + i) % genome->gene_count;
        if (fill >= 1 || rng_chance(&genome->run->rng, fill))
            genome_mutate(genome, gene);
        else
            packing_eject(&((struct weighted_genome *)genome)->packing, (uint32_t)gene);
    }
}

static void weighted_load(struct genome *genome, const uint32_t *genes)
{
    packing_load(&((struct weighted_genome *)genome)->packing, genes);
}

static void weighted_decode(const struct genome *genome, const uint32_t *genes, uint8_t *values)
{
    cover_decode(&((const struct weighted_genome *)genome)->cover, genes, values);
}

static void weighted_release(struct genome *genome)
{
    struct weighted_genome *weighted = (struct weighted_genome *)genome;
    packing_free(&weighted->packing);
    cover_free(&weighted->cover);
}

struct cover_move {
    uint32_t option;
    int64_t change;
};

/* Ties go to the first met from a random start. */
static struct cover_move lightest_move(struct weighted_genome *weighted, uint32_t item)
{
    struct packing *packing = &weighted->packing;
    struct rng *rng = &weighted->genome.run->rng;
    struct cover_span span = weighted->cover.coverers_of[item];
    const uint32_t *options = weighted->cover.coverers + span.first;
    size_t tabu = run_count(weighted->genome.run, &weighted_tabu);
    uint64_t tenure = tabu ? 1 + rng_below(rng, tabu) : 0;
    uint64_t last_allowed = packing->moves > tenure ? packing->moves - tenure - 1 : 0;

    struct cover_move best = {NO_OPTION, INT64_MAX};
    size_t next = rng_below(rng, span.count);
    for (size_t left = run_evaluate(weighted->genome.run, span.count); left; left--) {
        struct cover_move move = {options[next], packing_weigh(packing, options[next])};
        if (packing->ejected_at[move.option] > last_allowed)
            move.change = INT64_MAX;
        if (move.change < best.change)
            best = move;
        next = next + 1 == span.count ? 0 : next + 1;
    }
    return best;
}

/* Covers a random uncovered item with the option that loses least weight, even if that is
 * a loss. */
static void weighted_improve(struct genome *genome)
{
    struct weighted_genome *weighted = (struct weighted_genome *)genome;
    weighted->packing.moves++;
    uint32_t item = weighted_random_uncovered(weighted);
    struct cover_move move = lightest_move(weighted, item);
    if (move.change >= 0)
        packing_stress(&weighted->packing, item);
    packing_insert(&weighted->packing, move.option);
    genome_judge(genome);
}

void *weighted_new(size_t size, struct run *run, const struct grid *start, struct error *error)
{
    static const struct model model = {
        .scatter = weighted_scatter,
        .load = weighted_load,
        .draw = weighted_draw,
        .offer = weighted_offer,
        .splice = weighted_splice,
        .cost = weighted_cost,
        .improve = weighted_improve,
        .decode = weighted_decode,
        .release = weighted_release,
    };
    struct cover cover;
    if (!encode_grid(&cover, start, run_count(run, &weighted_arrangements), run->patience, error))
        return NULL;
    struct weighted_genome *weighted = xcalloc(1, size);
    weighted->cover = cover;
    weighted->packing = packing_new(&weighted->cover);
    genome_start(&weighted->genome, &model, run, start->puzzle, weighted->packing.choices,
                 cover.genes.count);
    return weighted;
}

void weighted_end_turn(struct weighted_genome *weighted)
{
    if (++weighted->turns >= weighted->cover.genes.count) {
        weighted->turns = 0;
        run_end_generation(weighted->genome.run);
    }
}
