/* Differential evolution, after Storn and Price. The base vector wins a tournament, and with one
 * entrant this is their rand/1. The patch is the grid's form of their exponential crossover. */
#include "evolve/pure/control.h"
#include "evolve/pure/report.h"

static const struct parameter scale =
    RATE_PARAMETER("f", "how much of the difference between two members is added", 0.65, 0, 2);
static const struct parameter crossover = RATE_PARAMETER(
    "cr", "0 still crosses over, in one patch; above 0, each cell does with this chance (binomial)",
    0, 0, 1);

enum donor {
    DONOR_A,
    DONOR_B,
    DONOR_C,
    DONOR_COUNT,
};

static void pick_donors(struct pool *pool, size_t target, size_t donors[DONOR_COUNT])
{
    donors[DONOR_A] = pool_tournament(pool, target);
    for (size_t picked = DONOR_B; picked < DONOR_COUNT;) {
        donors[picked] = pool_pick_other(pool, target);
        size_t same = 0;
        while (donors[same] != donors[picked])
            same++;
        picked += same == picked;
    }
}

/* Where the target and the base agree, crossing them would only make their keys alike. */
static void pick_cells(struct pool *pool, size_t target, size_t base)
{
    const struct grid *start = &pool->decoder.start;
    size_t gap = pool_pick_gap(pool, target);
    double cr = run_value(pool->run, &crossover);
    if (cr > 0)
        patch_scatter(&pool->patch, start, &pool->run->rng, gap, cr);
    else
        patch_grow_between(&pool->patch, start, &pool->run->rng, gap,
                           run_count(pool->run, &pool_patch), pool->members[target].values,
                           pool->members[base].values);
}

static struct name name_donor(const size_t donors[DONOR_COUNT], size_t donor)
{
    return name_printf("%c  %s", "abc"[donor], report_member(donors[donor]).text);
}

/* "wants 2 in C3, not 5" */
static struct name name_wish(const struct pool *pool, const struct specimen *child, size_t target)
{
    size_t cell = pool->patch.cells[0];
    char wish = digit_char(decoder_favourite(&pool->decoder, child->keys, cell));
    char old = digit_char(decoder_favourite(&pool->decoder, pool->members[target].keys, cell));
    return wish == old ? name_printf("still wants %c in %s", wish, report_cell(pool).text)
                       : name_printf("wants %c in %s, not %c", wish, report_cell(pool).text, old);
}

/* Whether the formula sent a key of the cell in hand out of range, so that it was drawn again. */
static bool was_redrawn(const struct pool *pool, const size_t donors[DONOR_COUNT],
                        const struct specimen *child)
{
    const float *a = pool->members[donors[DONOR_A]].keys;
    const float *b = pool->members[donors[DONOR_B]].keys;
    const float *c = pool->members[donors[DONOR_C]].keys;
    double f = run_value(pool->run, &scale);
    FOR_EACH_KEY (key, &pool->decoder, pool->patch.cells[0])
        if (child->keys[key] != (float)key_mutant(a[key], b[key], c[key], f))
            return true;
    return false;
}

static void describe(struct pool *pool, size_t target, const size_t donors[DONOR_COUNT],
                     const struct specimen *child, bool accepted)
{
    struct operation *operation = report_begin(pool, target, child, accepted);
    struct name name = report_member(target);
    struct operation_stage *pick = report_gaps_stage(pool, "pick", false);
    struct operation_stage *mutate = report_keys_stage(pool, "mutate", false);
    report_add_role(pool, TARGET_MARK, target);
    report_gaps(pick, pool, name_printf("▲  %s", name.text).text, &pool->members[target], "")
        ->stands_out = true;
    for (size_t i = 0; i < DONOR_COUNT; i++) {
        const struct specimen *donor = &pool->members[donors[i]];
        report_add_role(pool, (uint32_t)('a' + i), donors[i]);
        report_gaps(pick, pool, name_donor(donors, i).text, donor, "");
        report_keys(mutate, name_donor(donors, i).text, hand_of(pool, donor->keys));
    }
    stage_say(pick, "The target has a gap at %s. Donor a won a tournament; b and c are random.",
              report_cell(pool).text);

    struct name formula = name_printf("a + %.2g (b − c)", run_value(pool->run, &scale));
    report_keys(mutate, formula.text, hand_of(pool, child->keys))->stands_out = true;
    report_keys(mutate, name_printf("%s had", name.text).text,
                hand_of(pool, pool->members[target].keys));
    stage_say(mutate, "Keys score digits from 0 to 1. The mutant %s.%s",
              name_wish(pool, child, target).text,
              was_redrawn(pool, donors, child) ? " Keys past 0 or 1 turn random." : "");

    struct operation_stage *cross = operation_add_stage(operation, "cross", true);
    size_t open = pool->run->progress.open_cells;
    cross->title = name_printf("Cells that take their keys");
    stage_add_number(cross, "from the mutant", pool->patch.size, "")->stands_out = true;
    stage_add_number(cross, name_printf("from %s", name.text).text, open - pool->patch.size, "");
    stage_say(cross, "The mutant's keys go to %s%s. The board refills, highest key first.",
              report_patch(pool).text,
              run_value(pool->run, &crossover) > 0 || pool->patch.size == 1
                  ? ""
                  : ", empty or unlike a's");
    report_verdict(pool, target, child);
}

static void de_operate(struct pool *pool, size_t target)
{
    size_t donors[DONOR_COUNT];
    pick_donors(pool, target, donors);
    pick_cells(pool, target, donors[DONOR_A]);
    const float *a = pool->members[donors[DONOR_A]].keys;
    const float *b = pool->members[donors[DONOR_B]].keys;
    const float *c = pool->members[donors[DONOR_C]].keys;
    double f = run_value(pool->run, &scale);
    struct specimen *child = pool_copy(pool, target, 0);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch)
        child->keys[key] = key_in_range(&pool->run->rng, key_mutant(a[key], b[key], c[key], f));
    pool_evaluate(pool, child);
    bool accepted = pool_is_no_worse(pool, child, target);
    if (pool->run->observer)
        describe(pool, target, donors, child, accepted);
    pool_settle(pool, target, child, accepted);
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    return pool_new(sizeof(struct pool), de_operate, run_count(run, &pool_size), run, start, error);
}

static void de_report(const void *state, struct search_progress *progress)
{
    progress_add_figure(progress, "F", run_value(((const struct pool *)state)->run, &scale), 2);
    pool_report(state, progress);
}

const struct solver de_pure = {
    .about =
        "Each cell has a key for how much it wants each value. In a patch around a gap, a "
        "member takes the keys a + F (b - c) of three others, of which a wins a tournament. The "
        "patch leaves out the cells where the member and a agree. The child takes the member's "
        "place unless it is worse. There is no local search.",
    .parameters = (const struct parameter *const[]){&scale, &crossover, &pool_entrants,
                                                    BREEDING_PARAMETERS, NULL},
    .defaults = (const char *const[]){"patch=13", "tournament=3", NULL},
    .start = de_start,
    BREEDING_SOLVER,
    .report = de_report,
    .free = pool_free,
};
