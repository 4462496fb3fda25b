/* Black widow optimisation, after Hayyolalam and Pourhaji Kazem, one mating at a time. */
#include "evolve/pure/control.h"
#include "evolve/pure/report.h"

enum {
    MOST_MUTATED_CELLS = 3,
};

static const struct parameter reach = RATE_PARAMETER(
    "reach", "how far beyond its parents' keys a blend may go; 0 stays between them", 0.5, 0, 2);
static const struct parameter mutation = RATE_PARAMETER(
    "mutation", "the chance that one twin has keys swapped in a few cells", 0.4, 0, 1);

struct mating {
    size_t mother, father;
    struct hand blended[TWINS]; /* before any mutation */
    size_t mutated_cells;       /* the first of the patch, in the second twin */
    size_t fitter;              /* twin */
    bool mother_eaten;
};

static void blend_twins(struct pool *pool, struct mating *mating)
{
    struct rng *rng = &pool->run->rng;
    const float *mother = pool->members[mating->mother].keys;
    const float *father = pool->members[mating->father].keys;
    float *first = pool_copy(pool, mating->mother, 0)->keys;
    float *second = pool_copy(pool, mating->mother, 1)->keys;
    double beyond = run_value(pool->run, &reach);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch) {
        double weight = rng_real(rng) * (1 + 2 * beyond) - beyond;
        first[key] = key_in_range(rng, key_blend(mother[key], father[key], weight));
        second[key] = key_in_range(rng, key_blend(father[key], mother[key], weight));
    }
    mating->blended[0] = hand_of(pool, first);
    mating->blended[1] = hand_of(pool, second);
}

static void swap_two_keys(struct pool *pool, float *keys, size_t cell)
{
    size_t count = pool->decoder.first_key[cell + 1] - pool->decoder.first_key[cell];
    size_t one = rng_below(&pool->run->rng, count);
    size_t other = (one + 1 + rng_below(&pool->run->rng, count - 1)) % count;
    float *own = keys + pool->decoder.first_key[cell];
    float held = own[one];
    own[one] = own[other];
    own[other] = held;
}

static void mutate_twin(struct pool *pool, struct mating *mating)
{
    if (!rng_chance(&pool->run->rng, run_value(pool->run, &mutation)))
        return;
    mating->mutated_cells =
        1 + rng_below(&pool->run->rng, MIN(pool->patch.size, MOST_MUTATED_CELLS));
    for (size_t i = 0; i < mating->mutated_cells; i++)
        swap_two_keys(pool, pool->children[1].keys, pool->patch.cells[i]);
}

static const char *const twin_names[TWINS] = {"first twin", "second twin"};

static void describe_young(struct pool *pool, const struct mating *mating)
{
    struct operation_stage *blend = report_keys_stage(pool, "blend", false);
    report_keys(blend, "mother", hand_of(pool, pool->members[mating->mother].keys));
    report_keys(blend, "father", hand_of(pool, pool->members[mating->father].keys));
    for (size_t i = 0; i < TWINS; i++)
        report_keys(blend, twin_names[i], mating->blended[i])->stands_out = true;
    stage_say(
        blend,
        "Twins blend their parents' keys (the bars) in %s, and have their mother's elsewhere.",
        report_patch(pool).text);

    struct operation_stage *mutate = report_keys_stage(pool, "mutate", false);
    report_keys(mutate, twin_names[1], mating->blended[1]);
    if (!mating->mutated_cells) {
        stage_say(mutate, "Neither twin mutates this time.");
        return;
    }
    report_keys(mutate, "mutated", hand_of(pool, pool->children[1].keys))->stands_out = true;
    stage_say(mutate, "The second twin has two keys swapped in %s.",
              report_cells(pool, mating->mutated_cells).text);
}

static void describe(struct pool *pool, const struct mating *mating)
{
    const struct specimen *mother = &pool->members[mating->mother];
    const struct specimen *father = &pool->members[mating->father];
    struct name her = report_role("mother", mating->mother);
    struct name his = report_role("father", mating->father);
    bool eaten = mating->mother_eaten;

    report_begin(pool, mating->mother, &pool->children[mating->fitter], eaten);
    report_add_role(pool, 'm', mating->mother);
    report_add_role(pool, 'f', mating->father);

    struct operation_stage *mate = report_gaps_stage(pool, "mate", false);
    report_gaps(mate, pool, her.text, mother, "")->stands_out = true;
    report_gaps(mate, pool, his.text, father, "");
    stage_say(mate, "Member %zu has a gap at %s, and mates with another at random.",
              mating->mother + 1, report_cell(pool).text);
    describe_young(pool, mating);

    struct operation_stage *eat = report_gaps_stage(pool, "eat", true);
    report_gaps(eat, pool, her.text, mother, eaten ? "eaten" : "lives")->stands_out = !eaten;
    report_gaps(eat, pool, his.text, father, "");
    for (size_t i = 0; i < TWINS; i++) {
        bool lives = eaten && i == mating->fitter;
        report_gaps(eat, pool, twin_names[i], &pool->children[i], lives ? "lives" : "eaten")
            ->stands_out = lives;
    }
    if (eaten)
        stage_say(eat, "The %s eats the other and its mother, and takes her place.",
                  twin_names[mating->fitter]);
    else
        stage_say(eat, "Both twins cost more than their mother, so she eats them.");
    run_report_operation(pool->run);
}

static void bwo_operate(struct pool *pool, size_t mother)
{
    struct mating mating = {.mother = mother, .father = pool_pick_other(pool, mother)};
    pool_pick_patch(pool, mother, &pool_patch);
    blend_twins(pool, &mating);
    mutate_twin(pool, &mating);
    struct specimen *twins = pool->children;
    if (!pool_evaluate(pool, &twins[0]) || !pool_evaluate(pool, &twins[1]))
        return;
    mating.fitter = pool_cost(pool, &twins[1]) < pool_cost(pool, &twins[0]);
    mating.mother_eaten = pool_is_no_worse(pool, &twins[mating.fitter], mother);
    if (pool->run->observer)
        describe(pool, &mating);
    pool_settle(pool, mother, &twins[mating.fitter], mating.mother_eaten);
}

static void *bwo_start(struct run *run, const struct grid *start, struct error *error)
{
    return pool_new(sizeof(struct pool), bwo_operate, run_count(run, &pool_size), run, start,
                    error);
}

const struct solver bwo_pure = {
    .about = "Each cell has a key for how much it wants each value. Each member mates with "
             "another, and twins blend their keys in a patch around a gap. The fitter twin eats "
             "the other, and its mother unless it is worse. There is no local search.",
    .parameters = (const struct parameter *const[]){&reach, &mutation, BREEDING_PARAMETERS, NULL},
    .defaults = (const char *const[]){"patch=16", NULL},
    .start = bwo_start,
    BREEDING_SOLVER,
    .report = pool_report,
    .free = pool_free,
};
