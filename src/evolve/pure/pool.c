#include "evolve/pure/pool.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle/check.h"

const struct parameter pool_size = SIZE_PARAMETER(
    "population", "boards that live from one generation to the next", 20, 4, MAX_POOL_SIZE);
const struct parameter pool_patch =
    COUNT_PARAMETER("patch", "the most cells around a gap whose keys change at once", 12, 1, 200);
const struct parameter pool_entrants = COUNT_PARAMETER(
    "tournament", "random members in a tournament, which the fittest wins", 2, 1, 200);
const struct parameter pool_stress = RATE_PARAMETER(
    "stress", "the weight that a cell gains in a generation, if every board has a gap there", 0.5,
    0, 10);
const struct parameter pool_decay = RATE_PARAMETER(
    "decay", "the share of its added weight that a cell loses in a generation", 0.005, 0, 1);
const struct parameter pool_patience = COUNT_PARAMETER(
    "patience", "generations without gain before a restart; 0 for never", 2000, 0, 100000);

static size_t count_cells(const struct pool *pool)
{
    return pool->decoder.start.puzzle->cell_count;
}

/* Members get their memory as they are founded, so that a large start is as quick as a small. */
static void allocate(const struct pool *pool, struct specimen *specimen)
{
    if (specimen->keys)
        return;
    specimen->keys = xcalloc(pool->decoder.key_count, sizeof *specimen->keys);
    specimen->values = xcalloc(count_cells(pool), sizeof *specimen->values);
    specimen->gaps = xcalloc(count_cells(pool), sizeof *specimen->gaps);
}

static void release(struct specimen *specimen)
{
    free(specimen->keys);
    free(specimen->values);
    free(specimen->gaps);
}

bool pool_evaluate(struct pool *pool, struct specimen *specimen)
{
    if (!run_evaluate(pool->run, 1))
        return false;
    decoder_decode(&pool->decoder, specimen->keys, specimen->values);
    size_t cells = count_cells(pool);
    size_t gaps = 0;
    for (size_t cell = 0; cell < cells; cell++)
        if (!specimen->values[cell])
            specimen->gaps[gaps++] = (uint32_t)cell;
    specimen->gap_count = gaps;
    pool->current = specimen->values;
    if (run_note_cost(pool->run, gaps))
        memcpy(pool->best, specimen->values, cells);
    if (!gaps && check_solved(pool->decoder.start.puzzle, specimen->values))
        pool->run->progress.state = SEARCH_SOLVED;
    return true;
}

static void found_member(struct pool *pool)
{
    if (!pool->founded)
        for (size_t cell = 0; cell < count_cells(pool); cell++)
            pool->weights[cell] = 1;
    struct specimen *member = &pool->members[pool->founded++];
    allocate(pool, member);
    for (size_t key = 0; key < pool->decoder.key_count; key++)
        member->keys[key] = key_random(&pool->run->rng);
    pool_evaluate(pool, member);
    decoder_remember(&pool->decoder, member->keys, member->values);
}

void *pool_new(size_t bytes, pool_operator *operate, size_t size, struct run *run,
               const struct grid *start, struct error *error)
{
    struct decoder decoder;
    if (!decoder_init(&decoder, start, run->patience, error))
        return NULL;
    struct pool *pool = xcalloc(1, bytes);
    pool->run = run;
    pool->operate = operate;
    pool->decoder = decoder;
    pool->patch = patch_new(start->puzzle);
    pool->weights = xcalloc(count_cells(pool), sizeof *pool->weights);
    pool->best = xcalloc(count_cells(pool), sizeof *pool->best);
    pool->size = pool->turns = size;
    for (size_t i = 0; i < TWINS; i++)
        allocate(pool, &pool->children[i]);
    found_member(pool);
    return pool;
}

void pool_free(void *state)
{
    struct pool *pool = state;
    for (size_t i = 0; i < pool->size; i++)
        release(&pool->members[i]);
    for (size_t i = 0; i < TWINS; i++)
        release(&pool->children[i]);
    decoder_free(&pool->decoder);
    patch_free(&pool->patch);
    free(pool->weights);
    free(pool->best);
    free(pool);
}

double pool_cost(const struct pool *pool, const struct specimen *specimen)
{
    double cost = 0;
    for (size_t i = 0; i < specimen->gap_count; i++)
        cost += pool->weights[specimen->gaps[i]];
    return cost;
}

bool pool_is_no_worse(const struct pool *pool, const struct specimen *child, size_t member)
{
    return pool_cost(pool, child) <= pool_cost(pool, &pool->members[member]);
}

size_t pool_pick_other(struct pool *pool, size_t member)
{
    return (member + 1 + rng_below(&pool->run->rng, pool->size - 1)) % pool->size;
}

size_t pool_tournament(struct pool *pool, size_t member)
{
    size_t winner = pool_pick_other(pool, member);
    for (size_t i = 1; i < run_count(pool->run, &pool_entrants); i++) {
        size_t rival = pool_pick_other(pool, member);
        if (!pool_is_no_worse(pool, &pool->members[winner], rival))
            winner = rival;
    }
    return winner;
}

size_t pool_pick_gap(struct pool *pool, size_t member)
{
    const struct specimen *specimen = &pool->members[member];
    return specimen->gaps[rng_below(&pool->run->rng, specimen->gap_count)];
}

void pool_pick_patch(struct pool *pool, size_t member, const struct parameter *most)
{
    patch_grow(&pool->patch, &pool->decoder.start, &pool->run->rng, pool_pick_gap(pool, member),
               run_count(pool->run, most));
}

struct specimen *pool_copy(struct pool *pool, size_t member, size_t child)
{
    memcpy(pool->children[child].keys, pool->members[member].keys,
           pool->decoder.key_count * sizeof(float));
    return &pool->children[child];
}

struct specimen *pool_redraw_patch(struct pool *pool, size_t member, const struct parameter *most)
{
    pool_pick_patch(pool, member, most);
    struct specimen *child = pool_copy(pool, member, 0);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch)
        child->keys[key] = key_random(&pool->run->rng);
    return child;
}

void pool_settle(struct pool *pool, size_t member, struct specimen *child, bool accepted)
{
    pool->tried++;
    if (!accepted)
        return;
    pool->kept++;
    decoder_remember(&pool->decoder, child->keys, child->values);
    struct specimen replaced = pool->members[member];
    pool->members[member] = *child;
    *child = replaced;
}

/* After Eiben and van Hemert's stepwise adaptation of weights. */
static void adapt_weights(struct pool *pool)
{
    double gain = run_value(pool->run, &pool_stress) / (double)pool->size;
    double lasting = 1 - run_value(pool->run, &pool_decay);
    for (const struct specimen *member = pool->members; member < pool->members + pool->size;
         member++)
        for (size_t i = 0; i < member->gap_count; i++)
            pool->weights[member->gaps[i]] += gain;
    for (size_t cell = 0; cell < count_cells(pool); cell++)
        pool->weights[cell] = 1 + (pool->weights[cell] - 1) * lasting;
}

void pool_step(struct pool *pool, pool_operator *operate)
{
    struct run *run = pool->run;
    size_t patience = run_count(run, &pool_patience);
    if (!pool->turn && patience && run->progress.stale >= patience) {
        run_restart(run);
        pool->founded = 0;
    }
    if (pool->founded < pool->size) {
        found_member(pool);
        return;
    }
    assert(pool->size > 0);
    operate(pool, pool->turn % pool->size);
    if (++pool->turn == pool->turns) {
        pool->turn = 0;
        adapt_weights(pool);
        run_end_generation(run);
    }
}

void pool_best(const void *state, uint8_t *values)
{
    const struct pool *pool = state;
    memcpy(values, pool->best, count_cells(pool));
}

void pool_current(const void *state, uint8_t *values)
{
    const struct pool *pool = state;
    memcpy(values, pool->current, count_cells(pool));
}

void pool_member(const void *state, size_t index, uint8_t *values)
{
    const struct pool *pool = state;
    memcpy(values, pool->members[index].values, count_cells(pool));
}

static bool repeats_earlier_board(const struct pool *pool, size_t member)
{
    for (size_t i = 0; i < member; i++)
        if (!memcmp(pool->members[i].values, pool->members[member].values, count_cells(pool)))
            return true;
    return false;
}

void pool_report(const void *state, struct search_progress *progress)
{
    const struct pool *pool = state;
    size_t gaps = 0;
    progress->population = pool->founded;
    progress->distinct = 0;
    for (size_t i = 0; i < pool->founded; i++) {
        gaps += pool->members[i].gap_count;
        if (i < MAX_MEMBERS_SHOWN)
            progress->member_costs[i] = pool->members[i].gap_count;
        progress->distinct += !repeats_earlier_board(pool, i);
    }
    progress->mean_cost = (double)gaps / (double)pool->founded;
    progress_add_figure(progress, "accepted %",
                        100 * (double)pool->kept / (double)MAX(pool->tried, 1), 0);
    progress_add_figure(progress, "restarts", (double)progress->events[SEARCH_RESTART], 0);
}
