/* Forcing chains and trials: suppose one thing, and follow it to a contradiction, which proves
 * the opposite. The techniques differ only in what may be deduced on the way (enum reach).
 *
 * Any contradiction would do for a solver, but a player wants the shortest, so every candidate
 * is tried. Two things keep that affordable. If an assumption runs out of consequences without a
 * contradiction, so would each of those consequences, and they need not be tried. And the first
 * round gives up on a trial after a few hundred facts; the long ones are finished only if no
 * short one succeeds. The refutations are sorted by a quick estimate of their proofs' lengths.
 * Clues make that estimate rough, so with clues the best few are measured exactly and sorted
 * again. */
#include <stdlib.h>

#include "rules/find/finders.h"
#include "rules/find/length.h"
#include "rules/find/proof.h"

enum {
    NEARBY_FACTS = 300, /* in a large grid, a first round looks no further than this */
    MOST_REFINED = 8,   /* of the trials that seem shortest, how many are measured exactly */
};

struct attempt {
    struct link assumption;
    struct proof_size size;
    size_t order; /* keeps the sort the same everywhere */
};

typedef LIST(struct attempt) attempt_list;

struct trial_search {
    struct scan *scan;
    struct trial trial;
    attempt_list open, refuted;
    digit_set *harmless[2]; /* by claim and cell: implied by an assumption that came to rest */
};

/* Whether its refutation would give the step that is sought, if any is. */
static bool is_wanted(const struct step *sought, struct link assumption)
{
    if (!sought)
        return true;
    const cell_digits_list *changes =
        assumption.claim == CLAIM_IS ? &sought->removals : &sought->placements;
    return step_digits_at(changes, assumption.cell) & assumption.digits;
}

static void add_assumption(struct trial_search *search, enum claim claim, size_t cell, int digit)
{
    struct link assumption = {claim, cell, digit_bit(digit), CAUSE_ASSUMED, 0, {0}};
    if (is_wanted(search->scan->sought, assumption))
        LIST_PUSH(search->open,
                  (struct attempt){.assumption = assumption, .order = search->open.count});
}

/* To deny one of a cell's two candidates is to assume the other, so that is not tried twice. */
static void list_assumptions(struct trial_search *search, bool with_denials)
{
    for (size_t cell = 0; cell < search->scan->puzzle->cell_count; cell++) {
        digit_set digits = scan_digits(search->scan, cell);
        FOR_EACH_DIGIT (digit, digits) {
            add_assumption(search, CLAIM_IS, cell, digit);
            if (with_denials && digit_count(digits) > 2)
                add_assumption(search, CLAIM_IS_NOT, cell, digit);
        }
    }
}

/* Tries the open assumptions, and leaves open those that were cut short. */
static void try_all(struct trial_search *search, size_t most_facts)
{
    size_t still_open = 0;
    LIST_EACH (attempt, search->open) {
        struct link assumption = attempt->assumption;
        if (search->harmless[assumption.claim][assumption.cell] & assumption.digits)
            continue;
        search->trial.work = 0;
        enum trial_outcome outcome = trial_run(&search->trial, assumption, most_facts);
        if (outcome == TRIAL_CONTRADICTION) {
            attempt->size = proof_estimate(&search->trial);
            LIST_PUSH(search->refuted, *attempt);
        } else if (outcome == TRIAL_AT_REST) {
            LIST_EACH (fact, search->trial.facts)
                search->harmless[fact->link.claim][fact->link.cell] |= fact->link.digits;
        } else {
            search->open.items[still_open++] = *attempt;
        }
        if (!budget_spend(search->scan->budget, search->trial.work / 4 + 1))
            break;
    }
    search->open.count = still_open;
}

static int compare_attempts(const void *first, const void *second)
{
    const struct attempt *a = first;
    const struct attempt *b = second;
    if (a->size.links != b->size.links)
        return a->size.links < b->size.links ? -1 : 1;
    if (a->size.facts != b->size.facts)
        return a->size.facts < b->size.facts ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

/* The links are of no use once the budget has ended. */
static struct proof_size write_links(struct trial_search *search, const struct attempt *attempt)
{
    step_clear(&search->scan->step);
    if (budget_is_interrupted(search->scan->budget) ||
        trial_run(&search->trial, attempt->assumption, SIZE_MAX) != TRIAL_CONTRADICTION)
        return attempt->size;
    return proof_write(&search->trial, &search->scan->step);
}

static void sort_refuted(struct trial_search *search)
{
    attempt_list *refuted = &search->refuted;
    qsort(refuted->items, refuted->count, sizeof *refuted->items, compare_attempts);
    if (puzzle_has_clues(search->scan->puzzle) || search->scan->puzzle->relation_count > 0) {
        size_t count = MIN(refuted->count, MOST_REFINED);
        for (size_t i = 0; i < count; i++)
            refuted->items[i].size = write_links(search, &refuted->items[i]);
        qsort(refuted->items, count, sizeof *refuted->items, compare_attempts);
    }
}

static bool offer_attempt(struct trial_search *search, const struct attempt *attempt)
{
    struct scan *scan = search->scan;
    struct link assumption = attempt->assumption;
    struct proof_size size = write_links(search, attempt);
    if (scan->budget->exhausted)
        return false;
    if (assumption.claim == CLAIM_IS)
        scan_remove(scan, assumption.cell, assumption.digits);
    else
        scan_place(scan, assumption.cell, lowest_digit(assumption.digits));

    scan_cite(scan, assumption.cell, ~assumption.digits);
    LIST_EACH (link, scan->step.links) {
        if (link->claim == CLAIM_IS && link->cause != CAUSE_ASSUMED)
            scan_cite(scan, link->cell, link->digits);
    }
    size_t between_ends = size.facts > 2 ? size.facts - 2 : 0;
    scan->step.grade = grade_for_length(scan->step.technique, between_ends);
    return scan_offer(scan);
}

/* Offers the refutations, the shortest first. */
bool find_trial(struct scan *scan)
{
    enum reach reach = (enum reach)scan->variant;
    size_t most_links = scan->size ? (size_t)scan->size : SIZE_MAX;
    size_t cell_count = scan->puzzle->cell_count;
    struct trial_search search = {
        .scan = scan,
        .trial = trial_new(scan->grid, reach, scan->budget),
        .harmless = {xcalloc(cell_count, sizeof(digit_set)),
                     xcalloc(cell_count, sizeof(digit_set))},
    };
    list_assumptions(&search, reach >= REACH_SINGLES && most_links == SIZE_MAX);
    try_all(&search, NEARBY_FACTS);
    if (search.refuted.count == 0 && most_links == SIZE_MAX)
        try_all(&search, SIZE_MAX);

    bool stop = false;
    if (search.refuted.count > 0 && !scan->budget->exhausted) {
        sort_refuted(&search);
        LIST_EACH (attempt, search.refuted)
            stop = stop || (attempt->size.links <= most_links && offer_attempt(&search, attempt));
    }
    step_clear(&scan->step);
    trial_free(&search.trial);
    free(search.open.items);
    free(search.refuted.items);
    free(search.harmless[0]);
    free(search.harmless[1]);
    return stop;
}
