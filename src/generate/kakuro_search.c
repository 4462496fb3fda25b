#include "generate/kakuro_search.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "generate/kakuro_anneal.h"

enum {
    PATIENCE = 400, /* moves without a new best */
    PATIENCE_PER_CELL = 5,
    STALLED_PER_OPEN = 3, /* a long trial needs room: cells that propagation leaves open */
    TEMPERATURE = 70,
};

static const double peer_chance = 0.3;     /* of moving a cell in an open cell's run instead */
static const double anywhere_chance = 0.5; /* of ignoring the open cells, when hardening */

/* By a cell's number of candidates: its logarithm to base 2, in hundredths. */
static const int doubts[KAKURO_DIGITS + 1] = {0, 0, 100, 158, 200, 232, 258, 281, 300, 317};

/* A skill's progress before a move, and after it. */
struct track {
    enum kakuro_skill skill;
    struct kakuro_progress *now, *next;
    struct kakuro_progress storage[2];
};

struct kakuro_search {
    struct kakuro_draft *draft;
    struct rng *rng;
    struct kakuro_solver solver;
    struct track enough, too_little;
    struct kakuro_fill before_move;
};

static void track_start(struct track *track, enum kakuro_skill skill)
{
    track->skill = skill;
    track->now = &track->storage[0];
    track->next = &track->storage[1];
}

static const struct kakuro_progress *look_ahead(struct kakuro_search *search, struct track *track)
{
    kakuro_solver_update(&search->solver, track->skill, track->now, track->next);
    return track->next;
}

static void advance(struct track *track)
{
    struct kakuro_progress *spare = track->now;
    track->now = track->next;
    track->next = spare;
}

struct kakuro_search *kakuro_search_new(struct kakuro_draft *draft, enum kakuro_skill enough,
                                        enum kakuro_skill too_little, struct rng *rng,
                                        struct budget *budget)
{
    struct kakuro_search *search = xcalloc(1, sizeof *search);
    search->draft = draft;
    search->rng = rng;
    search->solver.draft = draft;
    search->solver.filter = kakuro_filter_new();
    search->solver.budget = budget;
    track_start(&search->enough, enough);
    track_start(&search->too_little, too_little);
    return search;
}

void kakuro_search_free(struct kakuro_search *search)
{
    free(search->solver.filter);
    free(search);
}

static bool is_patient(const struct kakuro_search *search, size_t idle_moves)
{
    return idle_moves < PATIENCE + PATIENCE_PER_CELL * search->draft->cell_count &&
           !search->solver.budget->exhausted;
}

/* An open cell or one of its peers; any cell if `progress` is NULL or has none open. */
static size_t pick_cell(struct kakuro_search *search, const struct kakuro_progress *progress)
{
    const struct kakuro_draft *draft = search->draft;
    uint16_t open[KAKURO_MAX_CELLS];
    size_t count = 0;
    for (size_t cell = 0; progress && cell < draft->cell_count; cell++) {
        open[count] = (uint16_t)cell;
        count += !is_single(progress->candidates[cell]);
    }
    if (count == 0)
        return rng_below(search->rng, draft->cell_count);
    size_t cell = open[rng_below(search->rng, count)];
    if (!rng_chance(search->rng, peer_chance))
        return cell;
    const struct kakuro_run *run =
        &draft->runs[draft->cells[cell].runs[rng_below(search->rng, KAKURO_AXES)]];
    return run->cells[rng_below(search->rng, run->size)];
}

static bool move(struct kakuro_search *search, size_t cell)
{
    search->before_move = search->draft->fill;
    return kakuro_draft_change(search->draft, cell, 1 + (int)rng_below(search->rng, KAKURO_DIGITS));
}

static void take_back(struct kakuro_search *search)
{
    search->draft->fill = search->before_move;
}

static int doubt_of(const struct kakuro_search *search, const struct kakuro_progress *progress)
{
    int doubt = 0;
    for (size_t cell = 0; cell < search->draft->cell_count; cell++)
        doubt += doubts[digit_count(progress->candidates[cell])];
    return doubt;
}

bool kakuro_search_settle(struct kakuro_search *search)
{
    struct track *track = &search->enough;
    int doubt = doubt_of(search, look_ahead(search, track));
    int best = doubt;
    advance(track);
    for (size_t idle = 0; doubt > 0 && is_patient(search, idle); idle++) {
        if (!move(search, pick_cell(search, track->now)))
            continue;
        int next = doubt_of(search, look_ahead(search, track));
        if (!kakuro_anneal_accepts(search->rng, next - doubt, TEMPERATURE)) {
            take_back(search);
            continue;
        }
        advance(track);
        doubt = next;
        idle = doubt < best ? 0 : idle;
        best = MIN(best, doubt);
    }
    return doubt == 0;
}

static bool still_finishes(struct kakuro_search *search, size_t moved)
{
    const struct kakuro_progress *progress = look_ahead(search, &search->enough);
    return kakuro_solver_finishes(&search->solver, search->enough.skill, progress, moved);
}

static size_t count_plain_clues(const struct kakuro_search *search)
{
    const struct kakuro_draft *draft = search->draft;
    size_t count = 0;
    for (size_t run = 0; run < draft->run_count; run++)
        count += kakuro_filter_combinations(search->solver.filter, draft->runs[run].size,
                                            draft->fill.sums[run]) == 1;
    return count;
}

void kakuro_search_soften(struct kakuro_search *search, size_t percent)
{
    size_t goal = search->draft->run_count * percent / 100;
    size_t plain = count_plain_clues(search);
    for (size_t idle = 0; plain < goal && is_patient(search, idle); idle++) {
        size_t cell = pick_cell(search, NULL);
        if (!move(search, cell))
            continue;
        size_t next = count_plain_clues(search);
        if (next <= plain || !still_finishes(search, cell)) {
            take_back(search);
            continue;
        }
        advance(&search->enough);
        plain = next;
        idle = 0;
    }
}

/* The cells that the lesser skill leaves open, before its trials and after them. */
struct hardness {
    size_t stalled, open;
};

/* Whether the move left the draft solvable, and no easier than `hardness`, which it then updates.
 * The cheapest tests come first. */
static bool is_no_easier(struct kakuro_search *search, size_t moved, size_t goal,
                         struct hardness *hardness)
{
    struct kakuro_solver *solver = &search->solver;
    const struct kakuro_progress *progress = look_ahead(search, &search->too_little);
    size_t stalled = kakuro_solver_open_cells(solver, progress);
    if (stalled < MIN(hardness->stalled, STALLED_PER_OPEN * goal) || !still_finishes(search, moved))
        return false;
    size_t open = kakuro_solver_try(solver, search->too_little.skill, progress);
    if (open < hardness->open)
        return false;
    *hardness = (struct hardness){stalled, open};
    return true;
}

size_t kakuro_search_harden(struct kakuro_search *search, size_t goal)
{
    struct track *track = &search->too_little;
    const struct kakuro_progress *start = look_ahead(search, track);
    struct hardness hardness = {kakuro_solver_open_cells(&search->solver, start),
                                kakuro_solver_try(&search->solver, track->skill, start)};
    advance(track);
    for (size_t idle = 0; hardness.open < goal && is_patient(search, idle); idle++) {
        size_t cell =
            pick_cell(search, rng_chance(search->rng, anywhere_chance) ? NULL : track->now);
        size_t open = hardness.open;
        if (!move(search, cell))
            continue;
        if (!is_no_easier(search, cell, goal, &hardness)) {
            take_back(search);
            continue;
        }
        advance(track);
        advance(&search->enough);
        idle = hardness.open > open ? 0 : idle;
    }
    return hardness.open;
}
