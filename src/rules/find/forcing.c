/* Forcing chains and trials: suppose one thing, and follow it to a contradiction. */
#include <stdlib.h>

#include "rules/find/finders.h"
#include "rules/find/length.h"
#include "rules/find/proof.h"

enum {
    NEARBY_FACTS = 300, /* in a large grid, a first round looks no further than this */
    SHORT_TRIAL_LINKS = 5,
    MOST_REFINED = 8, /* of the trials that seem shortest, how many are measured exactly */
};

struct attempt {
    struct link assumption;
    struct proof_size size;
    size_t order; /* keeps the sort the same everywhere */
};

typedef LIST(struct attempt) attempt_list;

struct hunt {
    struct scan *scan;
    struct trial trial;
    attempt_list open, refuted;
    digit_set *harmless[2]; /* by claim and cell: implied by an assumption that came to rest */
};

static void add_assumption(struct hunt *hunt, enum claim claim, size_t cell, int digit)
{
    struct link assumption = {claim, cell, digit_bit(digit), CAUSE_ASSUMED, 0};
    LIST_PUSH(hunt->open, (struct attempt){.assumption = assumption, .order = hunt->open.count});
}

/* To deny one of a cell's two candidates is to assume the other, so that is not tried twice. */
static void list_assumptions(struct hunt *hunt, bool with_denials)
{
    for (size_t cell = 0; cell < hunt->scan->puzzle->cell_count; cell++) {
        digit_set digits = scan_digits(hunt->scan, cell);
        FOR_EACH_DIGIT (digit, digits) {
            add_assumption(hunt, CLAIM_IS, cell, digit);
            if (with_denials && digit_count(digits) > 2)
                add_assumption(hunt, CLAIM_IS_NOT, cell, digit);
        }
    }
}

static void note_harmless(struct hunt *hunt)
{
    LIST_EACH (fact, hunt->trial.facts)
        hunt->harmless[fact->link.claim][fact->link.cell] |= fact->link.digits;
}

/* Tries the open assumptions, and leaves open those that were cut short. */
static void try_all(struct hunt *hunt, size_t most_facts)
{
    size_t still_open = 0;
    LIST_EACH (attempt, hunt->open) {
        struct link assumption = attempt->assumption;
        if (hunt->harmless[assumption.claim][assumption.cell] & assumption.digits)
            continue;
        hunt->trial.work = 0;
        enum outcome outcome = trial_run(&hunt->trial, assumption, most_facts);
        if (outcome == OUTCOME_CONTRADICTION) {
            attempt->size = proof_estimate(&hunt->trial);
            LIST_PUSH(hunt->refuted, *attempt);
        } else if (outcome == OUTCOME_AT_REST) {
            note_harmless(hunt);
        } else {
            hunt->open.items[still_open++] = *attempt;
        }
        if (!budget_spend(hunt->scan->budget, hunt->trial.work / 4 + 1))
            break;
    }
    hunt->open.count = still_open;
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
static struct proof_size write_links(struct hunt *hunt, const struct attempt *attempt)
{
    step_clear(&hunt->scan->step);
    if (budget_is_interrupted(hunt->scan->budget) ||
        trial_run(&hunt->trial, attempt->assumption, SIZE_MAX) != OUTCOME_CONTRADICTION)
        return attempt->size;
    return proof_write(&hunt->trial, &hunt->scan->step);
}

static void sort_refuted(struct hunt *hunt)
{
    attempt_list *refuted = &hunt->refuted;
    qsort(refuted->items, refuted->count, sizeof *refuted->items, compare_attempts);
    if (puzzle_has_clues(hunt->scan->puzzle)) {
        size_t count = MIN(refuted->count, MOST_REFINED);
        for (size_t i = 0; i < count; i++)
            refuted->items[i].size = write_links(hunt, &refuted->items[i]);
        qsort(refuted->items, count, sizeof *refuted->items, compare_attempts);
    }
}

static bool offer_attempt(struct hunt *hunt, const struct attempt *attempt)
{
    struct scan *scan = hunt->scan;
    struct link assumption = attempt->assumption;
    struct proof_size size = write_links(hunt, attempt);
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

/* Offers the refutations of up to `most_links` links, the shortest first. */
static bool hunt_down(struct scan *scan, enum reach reach, size_t most_links)
{
    size_t cell_count = scan->puzzle->cell_count;
    struct hunt hunt = {
        .scan = scan,
        .trial = trial_new(scan->grid, reach, scan->budget),
        .harmless = {xcalloc(cell_count, sizeof(digit_set)),
                     xcalloc(cell_count, sizeof(digit_set))},
    };
    list_assumptions(&hunt, reach >= REACH_SINGLES && most_links == SIZE_MAX);
    try_all(&hunt, NEARBY_FACTS);
    if (hunt.refuted.count == 0 && most_links == SIZE_MAX)
        try_all(&hunt, SIZE_MAX);

    bool stop = false;
    if (hunt.refuted.count > 0 && !scan->budget->exhausted) {
        sort_refuted(&hunt);
        LIST_EACH (attempt, hunt.refuted)
            stop = stop || (attempt->size.links <= most_links && offer_attempt(&hunt, attempt));
    }
    step_clear(&scan->step);
    trial_free(&hunt.trial);
    free(hunt.open.items);
    free(hunt.refuted.items);
    free(hunt.harmless[0]);
    free(hunt.harmless[1]);
    return stop;
}

bool find_value_forcing_chain(struct scan *scan)
{
    return hunt_down(scan, REACH_ONE_VALUE, SIZE_MAX);
}

bool find_forcing_chain(struct scan *scan)
{
    return hunt_down(scan, REACH_LINKS, SIZE_MAX);
}

bool find_short_trial(struct scan *scan)
{
    return hunt_down(scan, REACH_SINGLES, SHORT_TRIAL_LINKS);
}

bool find_trial(struct scan *scan)
{
    return hunt_down(scan, REACH_SINGLES, SIZE_MAX);
}

bool find_deep_trial(struct scan *scan)
{
    return hunt_down(scan, REACH_PATTERNS, SIZE_MAX);
}
