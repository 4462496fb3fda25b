/* One changed clue can mend a puzzle only if that clue is in every conflict, so only those of the
 * conflict in hand are suspects. Each is lifted, to see which values its cells could then have, and
 * every clue that those would make is tried. */
#include <stdlib.h>

#include "diagnose/diagnosis.h"
#include "diagnose/mend.h"
#include "diagnose/slip.h"
#include "diagnose/stages.h"
#include "puzzle/arrange.h"

enum {
    MOST_TRIES = 100000, /* in listing a cage's arrangements */
    MENDS_PER_CLUE = 2,
    UNLISTED = 100, /* as an oddness */
    MENDS_PER_UNIT_OF_WORK = 64,
};

struct mender {
    struct probe *probe;
    struct clue_ref clue; /* the suspect in hand */
    size_t first;         /* of its mends */
    mend_list mends;
};

static void add_mend(struct mender *mender, enum operator_sign op, uint64_t value, size_t to,
                     int oddness)
{
    LIST_PUSH(mender->mends,
              (struct mend){mender->clue, op, value, to, .oddness = oddness,
                            .verdict = VERDICT_TIMEOUT, .place = mender->mends.count});
}

/* A given may be wrong, not belong at all, or be one square out. */
static void list_for_given(struct mender *mender, const digit_set *candidates)
{
    static const int sides[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const struct puzzle *puzzle = mender->probe->original;
    size_t cell = mender->clue.index;
    uint8_t typed = puzzle->givens[cell];
    FOR_EACH_DIGIT (digit, candidates[cell] & ~digit_bit(typed))
        add_mend(mender, OP_NONE, (uint64_t)digit, NO_CELL,
                 (int)slip_between(typed, (uint64_t)digit));
    add_mend(mender, OP_NONE, 0, NO_CELL, SLIP_FIGURE);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        size_t to = puzzle_cell_at(puzzle, puzzle->cells[cell].x + sides[i][0],
                                   puzzle->cells[cell].y + sides[i][1]);
        if (to != NO_CELL && !puzzle->givens[to] && has_digit(candidates[to], typed))
            add_mend(mender, OP_NONE, typed, to, sides[i][0] ? SLIP_FIGURE : SLIP_WILD);
    }
}

static void add_group_mend(struct mender *mender, enum operator_sign op, uint64_t value)
{
    const struct group *typed = &mender->probe->original->groups[mender->clue.index];
    op = typed->op == OP_HIDDEN ? OP_HIDDEN : op;
    for (size_t i = mender->first; i < mender->mends.count; i++) {
        if (mender->mends.items[i].op == op && mender->mends.items[i].value == value)
            return;
    }
    int slip = (int)slip_between((uint64_t)typed->target.value, value);
    int oddness = op == typed->op ? slip : slip == SLIP_NONE ? SLIP_FINGER : SLIP_WILD + slip;
    if (value && oddness)
        add_mend(mender, op, value, NO_CELL, oddness);
}

/* What the values make by an operator other than a sum, or 0 if they make nothing from 1 to 2^53.
 */
static uint64_t value_made(enum operator_sign op, const uint8_t *values, size_t count)
{
    struct tally all = EMPTY_TALLY;
    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        all = tally_with(all, values[i]);
        largest = MAX(largest, values[i]);
    }
    if (op == OP_DIFFERENCE)
        return (uint64_t)MAX(2 * largest - all.sum, 0);
    if (all.product >= 0x1p53)
        return 0;
    uint64_t product = (uint64_t)all.product;
    uint64_t square = (uint64_t)largest * (uint64_t)largest;
    return op == OP_PRODUCT ? product : square % product == 0 ? square / product : 0;
}

static bool add_arrangement(const uint8_t *values, void *context)
{
    struct mender *mender = context;
    const struct group *typed = &mender->probe->original->groups[mender->clue.index];
    for (enum operator_sign op = OP_PRODUCT; op <= OP_QUOTIENT; op++) {
        if (op == OP_PRODUCT || typed->size == 2 || op_allows(typed->op, op))
            add_group_mend(mender, op, value_made(op, values, typed->size));
    }
    return budget_spend(mender->probe->budget,
                        1 + (mender->mends.count - mender->first) / MENDS_PER_UNIT_OF_WORK);
}

/* Returns whether it listed them all. */
static bool list_for_group(struct mender *mender, const digit_set *candidates)
{
    const struct puzzle *puzzle = mender->probe->puzzle;
    const struct group *group = &puzzle->groups[mender->clue.index];
    struct total_range sums = {0, 0};
    FOR_EACH_CELL (cell, group) {
        sums.least += lowest_digit(candidates[cell]);
        sums.most += highest_digit(candidates[cell]);
    }
    for (int sum = sums.least; sum <= sums.most; sum++)
        add_group_mend(mender, OP_SUM, (uint64_t)sum);
    return !kinds[puzzle->kind].has_operators || group->size == 1 ||
           arrange_each(puzzle, group, candidates, MOST_TRIES, add_arrangement, mender);
}

/* A mark may not belong, or may be the other of odd and even. */
static void list_for_mark(struct mender *mender)
{
    enum cell_mark mark = puzzle_mark_of(mender->probe->original, mender->clue.index);
    add_mend(mender, OP_NONE, 0, NO_CELL, SLIP_FIGURE);
    if (mark != MARK_LISTED)
        add_mend(mender, OP_NONE, cell_marks[mark == MARK_ODD ? MARK_EVEN : MARK_ODD].digits,
                 NO_CELL, SLIP_FINGER);
}

/* A sign may not belong, or may be any that the puzzle has, either way round. */
static void list_for_relation(struct mender *mender)
{
    const struct puzzle *puzzle = mender->probe->original;
    const struct group *typed = clue_group(puzzle, mender->clue);
    const struct pairing *last = NULL;
    if (typed->rule == RULE_NONE)
        add_mend(mender, OP_NONE, 0, NO_CELL, SLIP_FIGURE);
    FOR_EACH_RELATION (other, puzzle) {
        if (other->rule != RULE_NONE || other->pairing == last)
            continue;
        last = other->pairing;
        for (size_t side = last == typed->pairing; side <= relations[last->relation.sort].ordered;
             side++) {
            add_mend(mender, OP_NONE, 0, typed->cells[side], side ? SLIP_FINGER : SLIP_EYE);
            mender->mends.items[mender->mends.count - 1].relation = &last->relation;
        }
    }
}

/* Returns whether every mend of the clue is now listed. */
static bool list_mends(struct mender *mender, struct clue_ref clue)
{
    struct probe *probe = mender->probe;
    mender->clue = clue;
    mender->first = mender->mends.count;
    if (!budget_check(probe->budget))
        return false;
    if (!clue_has_number(clue)) {
        (clue.sort == CLUE_MARK ? list_for_mark : list_for_relation)(mender);
        return true;
    }
    probe_lift(probe, clue, true);
    struct propagator state;
    enum verdict verdict = probe_propagate(probe, &state)
                               ? probe_solve(probe, probe->puzzle, EFFORT_GLANCE)
                               : VERDICT_NONE;
    for (size_t cell = 0; verdict == VERDICT_UNIQUE && cell < probe->puzzle->cell_count; cell++)
        state.candidates[cell] = digit_bit(probe->first[cell]);
    bool all = true;
    if (verdict != VERDICT_NONE && clue.sort == CLUE_GIVEN)
        list_for_given(mender, state.candidates);
    else if (verdict != VERDICT_NONE)
        all = list_for_group(mender, state.candidates);
    propagator_free(&state);
    probe_lift(probe, clue, false);
    return all;
}

/* A sign can change what a rule implies elsewhere, so the puzzle is built afresh. */
static enum verdict try_rebuilt(struct probe *probe, const struct mend *mend, enum effort effort)
{
    struct text words = {0};
    struct puzzle *puzzle =
        draft_finish(mend_apply(mend, probe->draft, probe->original, &words), &(struct error){0});
    enum verdict verdict = puzzle ? probe_solve(probe, puzzle, effort) : VERDICT_NONE;
    puzzle_free(puzzle);
    text_free(&words);
    return verdict;
}

static void try_mend(struct probe *probe, struct mend *mend, enum effort effort)
{
    if (mend->verdict != VERDICT_TIMEOUT || mend->oddness == UNLISTED ||
        !budget_check(probe->budget))
        return;
    if (!clue_has_number(mend->clue)) {
        mend->verdict = try_rebuilt(probe, mend, effort);
        return;
    }
    struct clue_ref changed = mend_changes(mend);
    probe_lift(probe, mend->clue, true);
    probe_change(probe, changed, mend->op, mend->value);
    mend->verdict = probe_solve(probe, probe->puzzle, effort);
    probe_lift(probe, changed, false);
    probe_lift(probe, mend->clue, false);
}

static int compare_mends(const void *a, const void *b)
{
    const struct mend *one = a, *other = b;
    if (one->verdict != other->verdict)
        return (int)one->verdict - (int)other->verdict;
    if (one->oddness != other->oddness)
        return one->oddness - other->oddness;
    return (one->place > other->place) - (one->place < other->place);
}

static void sort_mends(struct mender *mender)
{
    if (mender->mends.count > 0)
        qsort(mender->mends.items, mender->mends.count, sizeof(struct mend), compare_mends);
}

mend_list mends_of(struct probe *probe, struct clue_ref clue)
{
    struct mender mender = {.probe = probe};
    list_mends(&mender, clue);
    sort_mends(&mender);
    return mender.mends;
}

static size_t count_offers(const struct diagnosis *diagnosis, struct clue_ref clue)
{
    size_t count = 0;
    LIST_EACH (offer, diagnosis->offers)
        count += clue_equals(offer->clue, clue);
    return count;
}

/* A clue that could not be cleared is still named, so that the wrong one is never left out. */
static void offer_unproved(struct diagnosis *diagnosis, struct clue_ref clue)
{
    struct proposal offer = {clue, .verdict = VERDICT_TIMEOUT};
    text_printf(&offer.words, "check %s", clue_name(diagnosis->puzzle, clue).text);
    LIST_PUSH(diagnosis->offers, offer);
}

/* Where some mend leaves one solution, those that leave several are not worth naming. */
static void offer_mends(const struct mender *mender, struct diagnosis *diagnosis)
{
    LIST_EACH (mend, mender->mends) {
        size_t most = mend->verdict == VERDICT_UNIQUE ? MENDS_PER_CLUE : 1;
        bool far_fetched = mend->oddness > SLIP_WILD;
        if (mend->verdict == VERDICT_TIMEOUT && count_offers(diagnosis, mend->clue) == 0)
            offer_unproved(diagnosis, mend->clue);
        if (mend->verdict > VERDICT_MULTIPLE || mend->verdict != mender->mends.items[0].verdict ||
            count_offers(diagnosis, mend->clue) >= (far_fetched ? 1 : most))
            continue;
        struct proposal offer = {mend->clue, .verdict = mend->verdict};
        offer.draft = mend_apply(mend, mender->probe->draft, diagnosis->puzzle, &offer.words);
        LIST_PUSH(diagnosis->offers, offer);
    }
}

void find_mends(struct probe *probe, struct diagnosis *diagnosis)
{
    struct mender mender = {.probe = probe};
    LIST_EACH (clue, diagnosis->conflict) {
        if (!list_mends(&mender, *clue)) /* a mend that is never tried stands for the rest */
            add_mend(&mender, OP_NONE, 0, NO_CELL, UNLISTED);
    }
    sort_mends(&mender);
    LIST_EACH (mend, mender.mends)
        try_mend(probe, mend, EFFORT_GLANCE);
    LIST_EACH (mend, mender.mends)
        try_mend(probe, mend, EFFORT_PROOF);
    sort_mends(&mender);
    offer_mends(&mender, diagnosis);
    free(mender.mends.items);
}
