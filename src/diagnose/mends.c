/* One changed clue can mend a puzzle only if that clue is in every conflict, so only those of the
 * conflict in hand are suspects. Each is lifted, to see which values its cells could then have, and
 * every clue that those would make is tried. */
#include <stdlib.h>

#include "diagnose/diagnosis.h"
#include "diagnose/slip.h"
#include "diagnose/stages.h"
#include "generate/follow.h"
#include "puzzle/arrange.h"
#include "puzzle/names.h"

enum {
    MOST_TRIES = 100000, /* in listing a cage's arrangements */
    MENDS_PER_CLUE = 2,
};

struct mend {
    struct clue_ref clue;
    enum operator_sign op;
    uint64_t value; /* 0 removes a given */
    size_t to;      /* the cell that a given moves to, or NO_CELL */
    int oddness;    /* as a slip */
    enum verdict verdict;
    size_t place; /* in the order found */
};

struct mender {
    struct probe *probe;
    struct clue_ref clue; /* the suspect in hand */
    size_t first;         /* of its mends */
    LIST(struct mend) mends;
};

static void add_mend(struct mender *mender, enum operator_sign op, uint64_t value, size_t to,
                     int oddness)
{
    LIST_PUSH(mender->mends, (struct mend){mender->clue, op, value, to, oddness, VERDICT_TIMEOUT,
                                           mender->mends.count});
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
            add_mend(mender, OP_NONE, typed, to, sides[i][0] ? SLIP_EYE : SLIP_FIGURE);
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

static bool add_arrangement(const uint8_t *values, void *context)
{
    struct mender *mender = context;
    const struct group *typed = &mender->probe->original->groups[mender->clue.index];
    for (enum operator_sign op = OP_PRODUCT; op <= OP_QUOTIENT; op++) {
        if (op == OP_PRODUCT || typed->size == 2 || op_allows(typed->op, op))
            add_group_mend(mender, op, follow_value(op, values, typed->size));
    }
    return budget_spend(mender->probe->budget, 1);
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

/* Returns whether every mend of the clue is now listed. */
static bool list_mends(struct mender *mender, struct clue_ref clue)
{
    struct probe *probe = mender->probe;
    mender->clue = clue;
    mender->first = mender->mends.count;
    if (!budget_check(probe->budget))
        return false;
    probe_lift(probe, clue, true);
    struct propagator state;
    enum verdict verdict = probe_propagate(probe, &state)
                               ? probe_solve(probe, probe->puzzle, EFFORT_GLANCE)
                               : VERDICT_NONE;
    for (size_t cell = 0; verdict == VERDICT_UNIQUE && cell < probe->puzzle->cell_count; cell++)
        state.candidates[cell] = digit_bit(probe->first[cell]);
    bool all = true;
    if (verdict != VERDICT_NONE && clue.given)
        list_for_given(mender, state.candidates);
    else if (verdict != VERDICT_NONE)
        all = list_for_group(mender, state.candidates);
    propagator_free(&state);
    probe_lift(probe, clue, false);
    return all;
}

static void try_mend(struct probe *probe, struct mend *mend, enum effort effort)
{
    if (mend->verdict != VERDICT_TIMEOUT || !budget_check(probe->budget))
        return;
    struct clue_ref changed = mend->to == NO_CELL ? mend->clue : (struct clue_ref){true, mend->to};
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

static struct draft_square *square_of(struct draft *draft, const struct puzzle *puzzle, size_t cell)
{
    return draft_at(draft, puzzle->cells[cell].x, puzzle->cells[cell].y);
}

static void change_given(const struct puzzle *puzzle, const struct mend *mend,
                         struct proposal *offer)
{
    struct name name = clue_name(puzzle, mend->clue);
    size_t cell = mend->to == NO_CELL ? mend->clue.index : mend->to;
    square_of(offer->draft, puzzle, mend->clue.index)->given = 0;
    square_of(offer->draft, puzzle, cell)->given = (uint8_t)mend->value;
    if (mend->to != NO_CELL)
        text_printf(&offer->words, "move %s to %s", name.text, name_of_cell(puzzle, cell).text);
    else if (mend->value)
        text_printf(&offer->words, "change %s to %c", name.text, digit_char((int)mend->value));
    else
        text_printf(&offer->words, "remove %s", name.text);
}

static void change_group(const struct puzzle *puzzle, const struct mend *mend,
                         struct proposal *offer)
{
    struct group group = puzzle->groups[mend->clue.index];
    group.op = mend->op;
    group.target = follow_target(mend->value);
    text_printf(&offer->words, "change %s to %s", clue_name(puzzle, mend->clue).text,
                name_of_clue(puzzle, &group, false).text);
    struct draft_square *first = square_of(offer->draft, puzzle, group.cells[0]);
    if (group.role == ROLE_ACROSS)
        first[-1].across = group.target.value;
    else if (group.role == ROLE_DOWN)
        first[-puzzle->width].down = group.target.value;
    else
        draft_set_cage_clue(offer->draft, first->cage, group.op, group.target, 0);
}

static size_t count_offers(const struct diagnosis *diagnosis, struct clue_ref clue)
{
    size_t count = 0;
    LIST_EACH (offer, diagnosis->offers)
        count += offer->clue.given == clue.given && offer->clue.index == clue.index;
    return count;
}

/* A clue that could not be cleared is still named, so that the wrong one is never left out. */
static void offer_unproved(struct diagnosis *diagnosis, struct clue_ref clue)
{
    if (count_offers(diagnosis, clue) > 0)
        return;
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
        if (mend->verdict == VERDICT_TIMEOUT)
            offer_unproved(diagnosis, mend->clue);
        if (mend->verdict > VERDICT_MULTIPLE || mend->verdict != mender->mends.items[0].verdict ||
            count_offers(diagnosis, mend->clue) >= (far_fetched ? 1 : most))
            continue;
        struct proposal offer = {mend->clue, {0}, mend->verdict, draft_copy(mender->probe->draft)};
        (mend->clue.given ? change_given : change_group)(diagnosis->puzzle, mend, &offer);
        LIST_PUSH(diagnosis->offers, offer);
    }
}

void find_mends(struct probe *probe, struct diagnosis *diagnosis)
{
    struct mender mender = {.probe = probe};
    clue_list unlisted = {0};
    LIST_EACH (clue, diagnosis->conflict) {
        if (!list_mends(&mender, *clue))
            LIST_PUSH(unlisted, *clue);
    }
    sort_mends(&mender);
    LIST_EACH (mend, mender.mends)
        try_mend(probe, mend, EFFORT_GLANCE);
    LIST_EACH (mend, mender.mends)
        try_mend(probe, mend, EFFORT_PROOF);
    sort_mends(&mender);
    offer_mends(&mender, diagnosis);
    LIST_EACH (clue, unlisted)
        offer_unproved(diagnosis, *clue);
    free(unlisted.items);
    free(mender.mends.items);
}
