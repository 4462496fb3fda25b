/* Finds clues that conflict by lifting all that can be spared, the farthest from the trouble first.
 * That ends on a set from which none can be taken. There may be smaller ones elsewhere, so it is
 * done again around other places, and then without each clue of the best so far. */
#include <stdlib.h>

#include "base/share.h"
#include "diagnose/diagnosis.h"
#include "diagnose/stages.h"
#include "puzzle/check.h"

enum {
    MOST_CENTRES = 4,
    SHARE_OF_BUDGET = 4, /* one part in so many: the mends matter more */
    SHARE_FOR_RIVALS = 64,
};

struct ranked_clue {
    struct clue_ref clue;
    int distance;
    size_t place;
};

static int compare_ranks(const void *a, const void *b)
{
    const struct ranked_clue *one = a, *other = b;
    if (one->distance != other->distance)
        return one->distance - other->distance;
    return (one->place > other->place) - (one->place < other->place);
}

static int distance_between(const struct puzzle *puzzle, size_t a, size_t b)
{
    int apart =
        abs(puzzle->cells[a].x - puzzle->cells[b].x) + abs(puzzle->cells[a].y - puzzle->cells[b].y);
    return a == b || puzzle_are_peers(puzzle, a, b) ? apart : apart + puzzle->max_digit;
}

static void sort_around(const struct puzzle *puzzle, clue_list *clues, size_t centre)
{
    struct ranked_clue *ranked = xcalloc(clues->count, sizeof *ranked);
    for (size_t i = 0; i < clues->count; i++) {
        struct clue_ref clue = clues->items[i];
        int distance = distance_between(puzzle, clue_cell(puzzle, clue), centre);
        for (size_t n = 1; clue_group(puzzle, clue) && n < puzzle->groups[clue.index].size; n++) {
            int next = distance_between(puzzle, puzzle->groups[clue.index].cells[n], centre);
            distance = MIN(distance, next);
        }
        ranked[i] = (struct ranked_clue){clue, distance, i};
    }
    qsort(ranked, clues->count, sizeof *ranked, compare_ranks);
    for (size_t i = 0; i < clues->count; i++)
        clues->items[i] = ranked[i].clue;
    free(ranked);
}

static void lift_each(struct probe *probe, const struct clue_ref *clues, size_t count, bool lifted)
{
    for (size_t i = 0; i < count; i++)
        probe_lift(probe, clues[i], lifted);
}

/* Lifts the clues from the last, in batches that grow while the rest still conflict and shrink when
 * they do not. Returns whether each that it kept was proved to be needed. */
static bool shrink(struct probe *probe, const clue_list *clues, clue_list *kept)
{
    bool minimal = true;
    size_t batch = (clues->count + 1) / 2;
    for (size_t left = clues->count; left > 0;) {
        batch = MIN(batch, left);
        const struct clue_ref *last = &clues->items[left - batch];
        lift_each(probe, last, batch, true);
        enum verdict verdict = probe_solve(probe, probe->puzzle, EFFORT_GLANCE);
        if (verdict == VERDICT_NONE) {
            left -= batch;
            batch *= 2;
            continue;
        }
        lift_each(probe, last, batch, false);
        if (batch > 1) {
            batch /= 2;
            continue;
        }
        minimal = minimal && verdict != VERDICT_TIMEOUT;
        LIST_PUSH(*kept, *last);
        left--;
    }
    lift_each(probe, clues->items, clues->count, false);
    return minimal;
}

/* Where the rules or propagation first meet a contradiction, or else the first cell. */
static size_t first_trouble(struct probe *probe)
{
    const struct group *group = check_faulty_group(probe->puzzle, &(struct error){0});
    struct propagator state;
    if (!probe_propagate(probe, &state) && !group)
        group = state.failed;
    propagator_free(&state);
    return group ? group->cells[group->size / 2] : 0;
}

/* What is wrong at sight is the smallest conflict, and the easiest to see: so only that group's
 * clue and givens are searched. */
static clue_list clues_to_search(const struct puzzle *puzzle)
{
    clue_list clues = clues_of(puzzle);
    const struct group *faulty = check_faulty_group(puzzle, &(struct error){0});
    size_t count = 0;
    LIST_EACH (clue, clues) {
        if (!faulty || (clue_group(puzzle, *clue) ? clue->index == faulty->index
                                                  : puzzle_in_group(puzzle, clue->index, faulty)))
            clues.items[count++] = *clue;
    }
    clues.count = count;
    return clues;
}

/* Shrinks around one clue of the conflict, and without that clue if the others still conflict. */
static void try_rival(struct probe *probe, struct diagnosis *diagnosis, const clue_list *clues,
                      struct clue_ref pivot)
{
    clue_list others = {0}, kept = {0};
    probe_lift(probe, pivot, true);
    bool spared = probe_solve(probe, probe->puzzle, EFFORT_GLANCE) == VERDICT_NONE;
    probe_lift(probe, pivot, spared);
    LIST_EACH (clue, *clues) {
        if (!spared || !clue_equals(*clue, pivot))
            LIST_PUSH(others, *clue);
    }
    sort_around(probe->original, &others, clue_cell(probe->original, pivot));
    bool minimal = shrink(probe, &others, &kept);
    probe_lift(probe, pivot, false);
    if (kept.count < diagnosis->conflict.count) {
        LIST_COPY(diagnosis->conflict, kept);
        diagnosis->minimal = minimal;
    }
    free(others.items);
    free(kept.items);
}

/* A smaller conflict lacks some clue of this one. */
static void try_rivals(struct probe *probe, struct diagnosis *diagnosis, const clue_list *clues)
{
    const clue_list *best = &diagnosis->conflict;
    for (size_t i = 0; i < best->count && best->count > 2 && budget_check(probe->budget);) {
        size_t before = best->count;
        try_rival(probe, diagnosis, clues, best->items[i]);
        i = best->count < before ? 0 : i + 1;
    }
}

clue_list conflict_among(struct probe *probe, clue_list *clues)
{
    clue_list kept = {0};
    sort_around(probe->original, clues, first_trouble(probe));
    shrink(probe, clues, &kept);
    return kept;
}

void find_conflict(struct probe *probe, struct diagnosis *diagnosis)
{
    const struct puzzle *puzzle = probe->original;
    struct budget *whole = probe->budget;
    struct budget share = share_of(whole, whole->limit / SHARE_OF_BUDGET);
    probe->budget = &share;
    clue_list all = clues_of(puzzle), clues = clues_to_search(puzzle);
    lift_each(probe, all.items, all.count, true);
    lift_each(probe, clues.items, clues.count, false);

    size_t centre = first_trouble(probe);
    clue_list *best = &diagnosis->conflict;
    for (size_t turn = 0; turn < MOST_CENTRES; turn++) {
        clue_list kept = {0};
        sort_around(puzzle, &clues, centre);
        bool minimal = shrink(probe, &clues, &kept);
        if (turn == 0 || kept.count < best->count) {
            LIST_COPY(*best, kept);
            diagnosis->minimal = minimal;
        }
        free(kept.items);
        if (best->count <= 2 || share.exhausted)
            break;
        centre = clue_cell(puzzle, best->items[turn * best->count / MOST_CENTRES]);
    }
    share_charge(whole, &share);
    share = share_of(whole, whole->limit / SHARE_FOR_RIVALS);
    try_rivals(probe, diagnosis, &clues);
    sort_around(puzzle, best, 0);
    lift_each(probe, all.items, all.count, false);
    free(clues.items);
    free(all.items);
    share_charge(whole, &share);
    probe->budget = whole;
}
