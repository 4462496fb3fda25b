/* The black widow on random keys, after Mokhtar, Zaher and Ragaa's "A Black Widow Optimization
 * Algorithm for Solving KenKen Problem". */
#include "evolve/paper/formulas.h"
#include "evolve/paper/full.h"
#include "evolve/parts/widow.h"

static void blend_keys(struct genome *genome, const uint32_t *one, const uint32_t *other,
                       struct rng *blending)
{
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        genome->genes[gene] = bwo_blend(one[gene], other[gene], rng_real(blending));
}

static void *bwo_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct widow_operators operators = {blend_keys, full_swap};
    return widow_new(&operators, full_genome(&full_keys, run, start, error));
}

const struct solver bwo_paper = {
    .about =
        "Mokhtar, Zaher and Ragaa's method for KenKen. Seven rules of logic come first, unless "
        "--rules is off. Each row is then put in order by keys, which twins blend from their "
        "parents', and of which a mutant swaps two. Mates, the weakest young and outdone "
        "mothers are eaten. The cost is the cells that break a rule. It often fails.",
    .parameters = (const struct parameter *const[]){WIDOW_PARAMETERS, POPULATION_PARAMETERS, NULL},
    .defaults = (const char *const[]){"population=100", "polish=0", NULL},
    .seven_rules = true,
    .start = bwo_start,
    POPULATION_SOLVER,
    .report = widow_report,
    .free = widow_free,
};
