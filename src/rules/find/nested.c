/* Nested trials. Suppose that a cell has a value, and follow that until it comes to rest. Then,
 * still supposing it, refute other candidates by inner trials, until the first supposition fails.
 *
 * To try every supposition in this way would be too slow, so we look ahead: a candidate is
 * promising if much follows both from its being true and from its being false. Of the inner
 * trials we take the one whose result leads furthest for its length. Any that the proof can do
 * without are then dropped, and the shortest of the first few proofs is offered first.
 *
 * Only contradictions count. A supposition that fills the grid proves nothing, and is passed over
 * like any other that comes to rest.
 *
 * The work is limited, so that a puzzle far beyond this is still rated in time, with reveals. */
#include <stdlib.h>
#include <string.h>

#include "rules/find/finders.h"
#include "rules/find/length.h"
#include "rules/find/proof.h"

enum {
    MOST_COMPARED = 3,   /* proofs */
    TAKEN_FROM_POOL = 5, /* inner trials, before it is filled again */
    /* Work, as a trial counts it */
    WORK_TO_COMPARE = 1000000,
    WORK_TO_GIVE_UP = 50000000, /* over all of one engine's searches, which is a few seconds */
};

/* However long, a proof is graded below a reveal. */
static const double top_grade = 10.9;

struct supposition {
    struct cell_digits candidate;
    size_t promise;
    cell_digits_list inner; /* the candidates that it refutes, in order; a cell may recur */
    size_t links;           /* of its proof; 0 if it has none */
};

typedef LIST(struct supposition) supposition_list;

struct nested_search {
    struct scan *scan;
    struct trial trial;
    uint64_t most_work;
    digit_set *pool; /* by cell: the candidates that an inner trial may yet refute */
};

/* Charges the budget for the trial's work. */
static bool may_go_on(struct nested_search *search)
{
    uint64_t work = search->trial.work;
    search->trial.work = 0;
    search->scan->nested_work += work;
    return budget_spend(search->scan->budget, work / 4 + 1) &&
           search->scan->nested_work < search->most_work;
}

static enum trial_outcome suppose(struct trial *trial, struct cell_digits candidate)
{
    return trial_extend(trial, trial_supposing(candidate.cell, candidate.digits), SIZE_MAX);
}

static enum trial_outcome refute(struct trial *trial, struct cell_digits candidate)
{
    return trial_extend(trial, trial_refuting(candidate.cell, candidate.digits), SIZE_MAX);
}

static enum trial_outcome begin(struct trial *trial, struct cell_digits candidate)
{
    return trial_run(trial, trial_supposing(candidate.cell, candidate.digits), SIZE_MAX);
}

/* What an inner trial would be worth: 0 if it refutes nothing, over 1 if it ends the outer one.
 * If it comes to rest, so would a trial of any value that it places, and they leave the pool. */
static double worth_of_inner(struct nested_search *search, struct cell_digits candidate)
{
    struct trial *trial = &search->trial;
    size_t known = trial->facts.count;
    enum trial_outcome outcome = suppose(trial, candidate);
    size_t length = trial->facts.count - known;
    for (size_t i = known; outcome == TRIAL_AT_REST && i < trial->facts.count; i++) {
        const struct link *link = &trial->facts.items[i].link;
        if (link->claim == CLAIM_IS)
            search->pool[link->cell] &= ~link->digits;
    }
    trial_rewind(trial, known);
    if (outcome != TRIAL_CONTRADICTION)
        return 0;

    bool ends = refute(trial, candidate) == TRIAL_CONTRADICTION;
    size_t gain = trial->facts.count - known;
    trial_rewind(trial, known);
    return ends ? 1 + 1 / (double)(length + gain) : (double)gain / (double)(gain + length);
}

/* Tries the candidates in the pool, and leaves there those that are refuted. Returns the best of
 * them, or one without digits. */
static struct cell_digits best_inner(struct nested_search *search)
{
    const struct trial *trial = &search->trial;
    digit_set *pool = search->pool;
    struct cell_digits best = {0};
    double best_worth = 0;
    for (size_t cell = 0; cell < trial->puzzle->cell_count; cell++) {
        FOR_EACH_DIGIT (digit, trial->filled[cell] ? 0 : trial->candidates[cell]) {
            if (!has_digit(pool[cell], digit))
                continue;
            struct cell_digits candidate = {cell, digit_bit(digit)};
            double worth = worth_of_inner(search, candidate);
            if (!may_go_on(search))
                return (struct cell_digits){0};
            if (worth > best_worth) {
                best = candidate;
                best_worth = worth;
            }
        }
    }
    return best;
}

/* A full pool finds the best inner trials, and what is left of the last one is far quicker. */
static struct cell_digits next_inner(struct nested_search *search, size_t taken)
{
    struct cell_digits best = {0};
    if (taken % TAKEN_FROM_POOL > 0)
        best = best_inner(search);
    if (best.digits)
        return best;
    memcpy(search->pool, search->trial.candidates,
           search->scan->puzzle->cell_count * sizeof *search->pool);
    return best_inner(search);
}

/* Lists inner trials until the supposition fails; false if they run out first. */
static bool find_inner_trials(struct nested_search *search, struct supposition *outer)
{
    enum trial_outcome outcome = begin(&search->trial, outer->candidate);
    while (outcome == TRIAL_AT_REST) {
        struct cell_digits inner = next_inner(search, outer->inner.count);
        if (!inner.digits)
            return false;
        LIST_PUSH(outer->inner, inner);
        outcome = refute(&search->trial, inner);
    }
    return outcome == TRIAL_CONTRADICTION && outer->inner.count > 0;
}

/* Runs the supposition with those of its inner trials that have digits, and still refute them.
 * True if it fails. */
static bool replay(struct trial *trial, const struct supposition *outer)
{
    enum trial_outcome outcome = begin(trial, outer->candidate);
    LIST_EACH (inner, outer->inner) {
        if (outcome != TRIAL_AT_REST || !(trial->candidates[inner->cell] & inner->digits))
            continue;
        size_t known = trial->facts.count;
        bool refuted = suppose(trial, *inner) == TRIAL_CONTRADICTION;
        trial_rewind(trial, known);
        if (refuted)
            outcome = refute(trial, *inner);
    }
    return outcome == TRIAL_CONTRADICTION;
}

/* Measures the proof, and drops each inner trial without which it is no longer. */
static void shorten(struct nested_search *search, struct supposition *outer)
{
    struct trial *trial = &search->trial;
    outer->links = proof_estimate(trial).links;
    for (size_t i = outer->inner.count; i-- > 0 && may_go_on(search);) {
        struct cell_digits *inner = &outer->inner.items[i];
        digit_set digits = inner->digits;
        inner->digits = 0;
        size_t links = replay(trial, outer) ? proof_estimate(trial).links : SIZE_MAX;
        if (links <= outer->links)
            outer->links = links;
        else
            inner->digits = digits;
    }
}

static int compare_promise(const void *first, const void *second)
{
    const struct supposition *a = first;
    const struct supposition *b = second;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    if (a->candidate.cell != b->candidate.cell)
        return a->candidate.cell < b->candidate.cell ? -1 : 1;
    return (a->candidate.digits > b->candidate.digits) -
           (a->candidate.digits < b->candidate.digits);
}

/* The most promising first. */
static supposition_list list_suppositions(struct nested_search *search)
{
    struct trial *trial = &search->trial;
    supposition_list list = {0};
    for (size_t cell = 0; cell < trial->puzzle->cell_count; cell++) {
        FOR_EACH_DIGIT (digit, scan_digits(search->scan, cell)) {
            struct supposition outer = {.candidate = {cell, digit_bit(digit)}};
            if (!may_go_on(search) || begin(trial, outer.candidate) != TRIAL_AT_REST)
                continue;
            outer.promise = trial->facts.count;
            trial_run(trial, trial_refuting(cell, digit_bit(digit)), SIZE_MAX);
            outer.promise *= trial->facts.count;
            LIST_PUSH(list, outer);
        }
    }
    if (list.count > 0)
        qsort(list.items, list.count, sizeof *list.items, compare_promise);
    return list;
}

static struct supposition *shortest_proved(const supposition_list *list)
{
    struct supposition *shortest = NULL;
    LIST_EACH (outer, *list) {
        if (outer->links > 0 && (!shortest || outer->links < shortest->links))
            shortest = outer;
    }
    return shortest;
}

static bool offer_proof(struct nested_search *search, const struct supposition *outer)
{
    struct scan *scan = search->scan;
    struct step *step = &scan->step;
    if (!replay(&search->trial, outer))
        return false;
    struct proof_size size = proof_write(&search->trial, step);
    if (scan->budget->exhausted)
        return false;
    scan_remove(scan, outer->candidate.cell, outer->candidate.digits);
    scan_cite(scan, outer->candidate.cell, ~outer->candidate.digits);
    FOR_EACH_STANDING_LINK(i, step, step->links.count - 1)
    {
        if (i > 0 && step->links.items[i].claim == CLAIM_IS)
            scan_cite(scan, step->links.items[i].cell, step->links.items[i].digits);
    }
    step->grade = MIN(grade_for_length(step->technique, size.links), top_grade);
    return scan_offer(scan);
}

bool find_nested_trial(struct scan *scan)
{
    if (scan->nested_work >= WORK_TO_GIVE_UP)
        return false;
    struct nested_search search = {
        .scan = scan,
        .trial = trial_new(scan->grid, REACH_SINGLES, scan->budget),
        .most_work = WORK_TO_GIVE_UP,
        .pool = xcalloc(scan->puzzle->cell_count, sizeof(digit_set)),
    };
    if (puzzle_has_clues(scan->puzzle))
        search.trial.memo = memo_new();
    supposition_list list = list_suppositions(&search);
    size_t proved = 0;
    for (size_t i = 0; i < list.count && proved < MOST_COMPARED && may_go_on(&search); i++) {
        if (!find_inner_trials(&search, &list.items[i]))
            continue;
        if (proved++ == 0)
            search.most_work = scan->nested_work + WORK_TO_COMPARE;
        shorten(&search, &list.items[i]);
    }

    bool stop = false;
    for (; proved > 0 && !stop && !scan->budget->exhausted; proved--) {
        struct supposition *outer = shortest_proved(&list);
        stop = offer_proof(&search, outer);
        outer->links = 0;
    }
    step_clear(&scan->step);
    LIST_EACH (outer, list)
        free(outer->inner.items);
    free(list.items);
    free(search.pool);
    trial_free(&search.trial);
    return stop;
}
