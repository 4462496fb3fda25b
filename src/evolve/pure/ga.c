/* A steady-state genetic algorithm, in which a child competes only with its mother. That keeps the
 * members apart, as in Mahfoud's deterministic crowding. */
#include "evolve/pure/control.h"
#include "evolve/pure/report.h"

static const struct parameter mutation =
    RATE_PARAMETER("mutation", "the chance that a key in the patch is drawn again", 0.2, 0, 1);

struct birth {
    size_t mother, father;
    size_t mutations; /* keys */
    bool accepted;
};

static void describe(struct pool *pool, const struct birth *birth, const struct specimen *child)
{
    const struct specimen *mother = &pool->members[birth->mother];
    const struct specimen *father = &pool->members[birth->father];
    report_begin(pool, birth->mother, child, birth->accepted);
    report_add_role(pool, 'm', birth->mother);
    report_add_role(pool, 'f', birth->father);

    struct operation_stage *select = report_gaps_stage(pool, "select", false);
    report_gaps(select, pool, report_role("mother", birth->mother).text, mother, "");
    report_gaps(select, pool, report_role("father", birth->father).text, father, "")->stands_out =
        true;
    stage_say(select, "Member %zu has a gap at %s. Her mate wins a tournament of %zu.",
              birth->mother + 1, report_cell(pool).text, run_count(pool->run, &pool_entrants));

    struct operation_stage *cross = report_keys_stage(pool, "cross", false);
    report_keys(cross, "mother", hand_of(pool, mother->keys));
    report_keys(cross, "father", hand_of(pool, father->keys))->stands_out = true;
    stage_say(cross, "The child has its father's keys in %s, and its mother's elsewhere.",
              report_patch(pool).text);

    struct operation_stage *mutate = report_keys_stage(pool, "mutate", true);
    report_keys(mutate, "inherited", hand_of(pool, father->keys));
    report_keys(mutate, "child", hand_of(pool, child->keys))->stands_out = true;
    if (birth->mutations)
        stage_say(mutate, "Chance redraws %zu of the patch's keys.", birth->mutations);
    else
        stage_say(mutate, "No key mutates this time.");
    report_verdict(pool, birth->mother, child);
}

static void ga_operate(struct pool *pool, size_t mother)
{
    struct rng *rng = &pool->run->rng;
    struct birth birth = {.mother = mother, .father = pool_tournament(pool, mother)};
    pool_pick_patch(pool, mother, &pool_patch);
    struct specimen *child = pool_copy(pool, mother, 0);
    double rate = run_value(pool->run, &mutation);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch) {
        bool mutates = rng_chance(rng, rate);
        child->keys[key] = mutates ? key_random(rng) : pool->members[birth.father].keys[key];
        birth.mutations += mutates;
    }
    pool_evaluate(pool, child);
    birth.accepted = pool_is_no_worse(pool, child, mother);
    if (pool->run->observer)
        describe(pool, &birth, child);
    pool_settle(pool, mother, child, birth.accepted);
}

static void *ga_start(struct run *run, const struct grid *start, struct error *error)
{
    return pool_new(sizeof(struct pool), ga_operate, run_count(run, &pool_size), run, start, error);
}

const struct solver ga_pure = {
    .about = "Each cell has a key for how much it wants each value. A child has its mother's keys, "
             "but in a patch around a gap those of a tournament's winner, some of which mutate. It "
             "takes her place unless it is worse. There is no local search.",
    .parameters =
        (const struct parameter *const[]){&pool_entrants, &mutation, BREEDING_PARAMETERS, NULL},
    .start = ga_start,
    BREEDING_SOLVER,
    .report = pool_report,
    .free = pool_free,
};
