/* For a puzzle that no one change mends. A repair changes two or three clues, and must have one
 * from every conflict: so each clue of a conflict is lifted in turn, and the next conflict sought
 * among the rest. The clues of each set that frees the puzzle are then given new values. */
#include <stdlib.h>

#include "base/share.h"
#include "diagnose/diagnosis.h"
#include "diagnose/stages.h"

enum {
    MOST_CHANGES = 3,
    SHARE_OF_BUDGET = 8, /* one part in so many, for each of the two halves */
    LOOSENESS = 12,      /* the oddness of leaving several solutions */
    NOT_FITTED = 30,     /* as an oddness */
    CONFLICTING = 40,    /* likewise: the least of reasons to suspect a clue */
};

struct repair {
    struct mend mends[MOST_CHANGES]; /* only `clue` is set in one whose `oddness` is 0 */
    size_t count;
    int oddness;
};

struct suspect {
    struct clue_ref clue;
    size_t place;
    double likelihood;
    const struct repair *repair; /* the likeliest that changes it, or NULL */
};

struct repairer {
    struct probe *probe;
    LIST(struct suspect) suspects;
    LIST(struct repair) tried, repairs;
};

static double likelihood_of(int oddness)
{
    return 1 / (double)(UINT64_C(1) << oddness);
}

static const struct mend *mend_for(const struct repair *repair, struct clue_ref clue)
{
    for (size_t i = 0; i < repair->count; i++) {
        if (clue_equals(repair->mends[i].clue, clue))
            return &repair->mends[i];
    }
    return NULL;
}

static bool was_tried(const struct repairer *job, const struct repair *set)
{
    LIST_EACH (other, job->tried) {
        bool same = other->count == set->count;
        for (size_t i = 0; same && i < set->count; i++)
            same = mend_for(other, set->mends[i].clue) != NULL;
        if (same)
            return true;
    }
    return false;
}

/* The clues that still conflict while those of the set are lifted. Each is the more suspect. */
static clue_list next_conflict(struct repairer *job, const struct repair *set)
{
    clue_list rest = clues_of(job->probe->original);
    size_t count = 0;
    LIST_EACH (clue, rest) {
        if (!mend_for(set, *clue))
            rest.items[count++] = *clue;
    }
    rest.count = count;
    clue_list conflict = conflict_among(job->probe, &rest);
    free(rest.items);
    LIST_EACH (clue, conflict) {
        LIST_EACH (suspect, job->suspects)
            suspect->likelihood +=
                clue_equals(suspect->clue, *clue) ? likelihood_of(CONFLICTING) : 0;
    }
    return conflict;
}

/* Adds clues to a lifted set until it has `size`, and keeps each such set that frees the puzzle. */
static void grow(struct repairer *job, struct repair set, const clue_list *conflict, size_t size)
{
    struct probe *probe = job->probe;
    set.count++;
    LIST_EACH (clue, *conflict) {
        set.mends[set.count - 1].clue = *clue;
        if (!budget_check(probe->budget) || was_tried(job, &set))
            continue;
        LIST_PUSH(job->tried, set);
        probe_lift(probe, *clue, true);
        if (set.count < size) {
            clue_list next = next_conflict(job, &set);
            grow(job, set, &next, size);
            free(next.items);
        } else if (probe_solve(probe, probe->puzzle, EFFORT_GLANCE) <= VERDICT_MULTIPLE) {
            LIST_PUSH(job->repairs, set);
        }
        probe_lift(probe, *clue, false);
    }
}

/* Finds values for the lifted clues from `next` on. A sign or a mark stays lifted. */
static void fit(struct probe *probe, struct repair trial, size_t next, struct repair *best)
{
    enum verdict verdict = probe_solve(probe, probe->puzzle, EFFORT_GLANCE);
    if (verdict > VERDICT_MULTIPLE)
        return;
    while (next < trial.count && !clue_has_number(trial.mends[next].clue))
        next++;
    if (next == trial.count) {
        trial.oddness += verdict == VERDICT_MULTIPLE ? LOOSENESS : 0;
        *best = trial.oddness < best->oddness ? trial : *best;
        return;
    }
    struct clue_ref clue = trial.mends[next].clue;
    mend_list mends = mends_of(probe, clue);
    probe_lift(probe, clue, true);
    LIST_EACH (mend, mends) {
        struct clue_ref changed = mend_changes(mend);
        struct repair longer = trial;
        longer.mends[next] = *mend;
        longer.oddness += mend->oddness;
        if (longer.oddness >= best->oddness ||
            (mend->to != NO_CELL && probe->puzzle->givens[mend->to]))
            continue;
        probe_change(probe, changed, mend->op, mend->value);
        fit(probe, longer, next + 1, best);
        probe_lift(probe, changed, true);
    }
    free(mends.items);
}

static void lift_set(struct probe *probe, const struct repair *set, bool lifted)
{
    for (size_t i = 0; i < set->count; i++)
        probe_lift(probe, set->mends[i].clue, lifted);
}

static void find_sets(struct repairer *job, const clue_list *conflict, struct budget *whole)
{
    struct budget share = share_of(whole, whole->limit / SHARE_OF_BUDGET);
    job->probe->budget = &share;
    for (size_t size = 2; size <= MOST_CHANGES && job->repairs.count == 0; size++) {
        job->tried.count = 0;
        grow(job, (struct repair){0}, conflict, size);
    }
    share_charge(whole, &share);
    job->probe->budget = whole;
}

static void fit_sets(struct repairer *job, struct budget *whole)
{
    LIST_EACH (repair, job->repairs) {
        struct budget share = share_of(whole, whole->limit / SHARE_OF_BUDGET / job->repairs.count);
        struct repair set = *repair;
        job->probe->budget = &share;
        repair->oddness = NOT_FITTED;
        lift_set(job->probe, &set, true);
        fit(job->probe, set, 0, repair);
        lift_set(job->probe, &set, false);
        share_charge(whole, &share);
        job->probe->budget = whole;
    }
}

static int compare_suspects(const void *a, const void *b)
{
    const struct suspect *one = a, *other = b;
    int order = (one->likelihood < other->likelihood) - (one->likelihood > other->likelihood);
    return order ? order : (one->place > other->place) - (one->place < other->place);
}

/* A clue is as likely as all the repairs that change it. */
static void rank(struct repairer *job)
{
    LIST_EACH (suspect, job->suspects) {
        LIST_EACH (repair, job->repairs) {
            if (!mend_for(repair, suspect->clue))
                continue;
            suspect->likelihood += likelihood_of(repair->oddness);
            if (!suspect->repair || repair->oddness < suspect->repair->oddness)
                suspect->repair = repair;
        }
    }
    if (job->suspects.count > 0)
        qsort(job->suspects.items, job->suspects.count, sizeof(struct suspect), compare_suspects);
}

void find_repairs(struct probe *probe, struct diagnosis *diagnosis)
{
    struct repairer job = {.probe = probe};
    LIST_EACH (clue, diagnosis->conflict)
        LIST_PUSH(job.suspects, (struct suspect){*clue, .place = job.suspects.count});
    find_sets(&job, &diagnosis->conflict, probe->budget);
    fit_sets(&job, probe->budget);
    rank(&job);
    LIST_EACH (suspect, job.suspects) {
        const struct mend *mend = suspect->repair ? mend_for(suspect->repair, suspect->clue) : NULL;
        struct proposal offer = {suspect->clue, .verdict = VERDICT_NONE};
        if (mend && mend->oddness) {
            offer.draft = mend_apply(mend, probe->draft, diagnosis->puzzle, &offer.words);
            offer.changes = suspect->repair->count;
        } else {
            text_printf(&offer.words, "check %s", clue_name(diagnosis->puzzle, offer.clue).text);
        }
        LIST_PUSH(diagnosis->offers, offer);
    }
    free(job.suspects.items);
    free(job.tried.items);
    free(job.repairs.items);
}
