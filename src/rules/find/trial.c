/* A trial is propagation that keeps its reasons. Each thing learnt is added to a list of facts
 * with its cause, and that list is also the queue of facts to follow up. Singles are followed
 * first, then the clues whose cells have changed, and patterns only when nothing else is left.
 * For each struck candidate we note the fact that struck it, which lets proof.c work back from
 * the contradiction. The list also says which cells have changed, so the next trial starts
 * without copying the grid. */
#include "rules/find/trial.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"
#include "rules/bond.h"

enum {
    QUICK_CLUES_BETWEEN_CHECKS = 256,
};

struct trial trial_new(const struct grid *grid, enum reach reach, struct budget *budget)
{
    const struct puzzle *puzzle = grid->puzzle;
    size_t houses = puzzle->house_count;
    struct trial trial = {
        .puzzle = puzzle,
        .start = grid,
        .reach = reach,
        .budget = budget,
        .candidates = xmemdup(grid->candidates, puzzle->cell_count, sizeof *grid->candidates),
        .filled = xcalloc(puzzle->cell_count, sizeof *trial.filled),
        .struck_by = xcalloc(puzzle->cell_count * MAX_DIGIT, sizeof *trial.struck_by),
        .places = xcalloc(houses * MAX_DIGIT, sizeof *trial.places),
        .is_waiting = xcalloc(puzzle->group_count, sizeof *trial.is_waiting),
    };
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        trial.filled[cell] = grid->values[cell] != 0;
    for (size_t house = 0; house < houses; house++) {
        FOR_EACH_CELL (cell, &puzzle->groups[house]) {
            FOR_EACH_DIGIT (digit, grid->candidates[cell])
                trial.places[trial_slot(house, digit)]++;
        }
    }
    trial.places_at_start = xmemdup(trial.places, houses * MAX_DIGIT, sizeof *trial.places);
    return trial;
}

void trial_free(struct trial *trial)
{
    free(trial->memo);
    free(trial->facts.items);
    free(trial->candidates);
    free(trial->filled);
    free(trial->struck_by);
    free(trial->places);
    free(trial->places_at_start);
    free(trial->waiting.items);
    free(trial->is_waiting);
}

static void reset(struct trial *trial)
{
    LIST_EACH (fact, trial->facts) {
        size_t cell = fact->link.cell;
        trial->candidates[cell] = trial->start->candidates[cell];
        trial->filled[cell] = trial->start->values[cell] != 0;
    }
    memcpy(trial->places, trial->places_at_start, trial->puzzle->house_count * MAX_DIGIT);
    trial->facts.count = 0;
}

void trial_rewind(struct trial *trial, size_t count)
{
    while (trial->facts.count > count) {
        const struct link *link = &trial->facts.items[--trial->facts.count].link;
        if (link->claim == CLAIM_IS)
            trial->filled[link->cell] = false;
        if (link->claim != CLAIM_IS_NOT)
            continue;
        trial->candidates[link->cell] |= link->digits;
        FOR_EACH_GROUP_OF (group, trial->puzzle, link->cell) {
            FOR_EACH_DIGIT (digit, group->house ? link->digits : 0)
                trial->places[trial_slot(group->index, digit)]++;
        }
    }
    trial->contradicted = false;
}

static void record(struct trial *trial, struct link link, uint32_t parent)
{
    if (trial->contradicted)
        return;
    LIST_PUSH(trial->facts, (struct fact){link, parent});
    trial->contradicted = link.claim == CLAIM_IMPOSSIBLE;
}

static void contradict(struct trial *trial, size_t cell, digit_set digits, enum cause cause,
                       size_t group)
{
    record(trial, (struct link){CLAIM_IMPOSSIBLE, cell, digits, cause, group, {0}}, NO_FACT);
}

/* A relation that only makes its cells peers needs no more than a house gets. */
static bool is_followed(const struct group *group)
{
    return group_has_clue(group) || bond_style_of(group) != BOND_NONE;
}

/* Records that a cell loses these values, if it has any of them. */
static void strike(struct trial *trial, size_t cell, digit_set digits, enum cause cause,
                   size_t cause_group, uint32_t parent)
{
    digits &= trial->candidates[cell];
    if (!digits || trial->contradicted)
        return;
    FOR_EACH_DIGIT (digit, digits)
        trial->struck_by[trial_slot(cell, digit)] = (uint32_t)trial->facts.count;
    trial->candidates[cell] &= ~digits;
    record(trial, (struct link){CLAIM_IS_NOT, cell, digits, cause, cause_group, {0}}, parent);

    if (!trial->candidates[cell])
        contradict(trial, cell, 0, CAUSE_LAST_CANDIDATE, 0);
    FOR_EACH_GROUP_OF (group, trial->puzzle, cell) {
        if (group->house) {
            FOR_EACH_DIGIT (digit, digits) {
                if (--trial->places[trial_slot(group->index, digit)] == 0)
                    contradict(trial, cell, digit_bit(digit), CAUSE_LAST_PLACE, group->index);
            }
        } else if (is_followed(group) && !trial->is_waiting[group->index]) {
            trial->is_waiting[group->index] = true;
            LIST_PUSH(trial->waiting, group->index);
        }
    }
}

static void strike_partners(struct trial *trial, size_t cell, digit_set digit, uint32_t fact)
{
    FOR_EACH_GROUP_OF (relation, trial->puzzle, cell) {
        if (bond_style_of(relation) == BOND_NONE)
            continue;
        size_t other = group_other_cell(relation, cell);
        digit_set partners = group_partners(relation, cell, digit);
        if (trial->candidates[other] & partners)
            strike(trial, other, ~partners, CAUSE_PARTNER, relation->index, fact);
        else
            contradict(trial, other, 0, CAUSE_CLUE, relation->index);
    }
}

/* Its peers lose the value at once, so that two of them are never both said to have it. */
static void fill(struct trial *trial, size_t cell, digit_set digit, enum cause cause, size_t group)
{
    if (trial->filled[cell] || trial->contradicted)
        return;
    uint32_t fact = (uint32_t)trial->facts.count;
    trial->filled[cell] = true;
    record(trial, (struct link){CLAIM_IS, cell, digit, cause, group, {0}}, NO_FACT);
    strike(trial, cell, ~digit & trial->scope, CAUSE_SAME_CELL, 0, fact);
    FOR_EACH_GROUP_OF (shared, trial->puzzle, cell) {
        if (!shared->distinct)
            continue;
        FOR_EACH_CELL (peer, shared) {
            if ((trial->candidates[peer] & digit) && peer != cell)
                strike(trial, peer, digit, CAUSE_PEER, shared->index, fact);
        }
    }
    if (trial->puzzle->relation_count > 0 && trial->reach > REACH_ONE_VALUE)
        strike_partners(trial, cell, digit, fact);
}

static void follow_loss(struct trial *trial, struct link link)
{
    bool only_links = trial->reach == REACH_LINKS;
    digit_set left = trial->candidates[link.cell];
    if (is_single(left) && (left & trial->scope) &&
        !(only_links && digit_count(trial->start->candidates[link.cell]) > 2))
        fill(trial, link.cell, left, CAUSE_LAST_CANDIDATE, 0);

    FOR_EACH_GROUP_OF (house, trial->puzzle, link.cell) {
        FOR_EACH_DIGIT (digit, house->house ? link.digits : 0) {
            size_t slot = trial_slot(house->index, digit);
            if (trial->places[slot] != 1 || (only_links && trial->places_at_start[slot] > 2))
                continue;
            FOR_EACH_CELL (cell, house) {
                if (has_digit(trial->candidates[cell], digit))
                    fill(trial, cell, digit_bit(digit), CAUSE_LAST_PLACE, house->index);
            }
        }
    }
}

static void follow_clue(struct trial *trial, const struct group *group)
{
    digit_set kept[MAX_GROUP_SIZE];
    trial->work += group->combos.listed || group->pairing ? 1 : UNLISTED_FILTER_WORK;
    bool fits =
        trial->memo && !group->pairing
            ? memo_filter(trial->memo, trial->puzzle, group, trial->candidates, kept, &trial->work)
            : arrange_filter(trial->puzzle, group, trial->candidates, kept);
    if (!fits)
        contradict(trial, group->cells[0], 0, CAUSE_CLUE, group->index);
    for (size_t i = 0; i < group->size && !trial->contradicted; i++) {
        size_t cell = group->cells[i];
        if (is_single(kept[i]))
            fill(trial, cell, kept[i], CAUSE_CLUE, group->index);
        else
            strike(trial, cell, ~kept[i], CAUSE_CLUE, group->index, NO_FACT);
    }
    trial->is_waiting[group->index] = false;
}

/* The values that a group must hold: all in a house, else those that its combinations show. */
static digit_set required_digits(const struct trial *trial, const struct group *group)
{
    digit_set required = group->house || group->combos.listed ? trial->puzzle->digits : 0;
    for (size_t c = 0; c < group->combos.count && required; c++) {
        struct combo combo = group->combos.items[c];
        if ((required & ~combo.digits) &&
            arrange_combo_fits(trial->puzzle, group, trial->candidates, combo))
            required &= combo.digits;
    }
    return required;
}

/* If a group must hold a value, and all its places for it lie in another, the rest of that other
 * loses it. */
static void apply_locked(struct trial *trial, const struct group *group, int digit)
{
    const struct puzzle *puzzle = trial->puzzle;
    size_t places[MAX_GROUP_SIZE];
    size_t count = 0;
    FOR_EACH_CELL (cell, group) {
        if (has_digit(trial->candidates[cell], digit))
            places[count++] = cell;
    }
    if (count < 2)
        return;

    FOR_EACH_GROUP_OF (other, puzzle, places[0]) {
        bool holds_all = other != group && other->distinct;
        for (size_t i = 1; i < count && holds_all; i++)
            holds_all = puzzle_in_group(puzzle, places[i], other);
        if (!holds_all)
            continue;
        FOR_EACH_CELL (cell, other) {
            if (has_digit(trial->candidates[cell], digit) && !puzzle_in_group(puzzle, cell, group))
                strike(trial, cell, digit_bit(digit), CAUSE_LOCKED, group->index, NO_FACT);
        }
    }
}

static void apply_naked_pairs(struct trial *trial, const struct group *group)
{
    for (size_t i = 0; i < group->size; i++) {
        digit_set pair = trial->candidates[group->cells[i]];
        for (size_t j = i + 1; j < group->size && digit_count(pair) == 2; j++) {
            if (trial->candidates[group->cells[j]] != pair)
                continue;
            for (size_t k = 0; k < group->size; k++) {
                if (k != i && k != j)
                    strike(trial, group->cells[k], pair, CAUSE_SET, group->index, NO_FACT);
            }
        }
    }
}

/* For the deepest trials, once singles have run out: strikes what the patterns of one group rule
 * out. False if no group has any that rules out anything. */
static bool apply_pattern(struct trial *trial)
{
    size_t known = trial->facts.count;
    FOR_EACH_GROUP (group, trial->puzzle) {
        if (group->pairing)
            break;
        trial->work += group->size;
        FOR_EACH_DIGIT (digit, required_digits(trial, group))
            apply_locked(trial, group, digit);
        if (group->house)
            apply_naked_pairs(trial, group);
        if (trial->facts.count > known)
            return true;
    }
    return false;
}

enum trial_outcome trial_run(struct trial *trial, struct link assumption, size_t most_facts)
{
    reset(trial);
    trial->scope = trial->reach == REACH_ONE_VALUE ? assumption.digits : trial->puzzle->digits;
    return trial_extend(trial, assumption, most_facts);
}

/* Breadth first, and the plainest consequences first, which keeps the proofs short. */
enum trial_outcome trial_extend(struct trial *trial, struct link link, size_t most_facts)
{
    LIST_EACH (group, trial->waiting)
        trial->is_waiting[*group] = false;
    trial->waiting.count = 0;
    trial->contradicted = false;

    size_t followed = trial->facts.count;
    if (link.claim == CLAIM_IS)
        fill(trial, link.cell, link.digits, link.cause, 0);
    else
        strike(trial, link.cell, link.digits, link.cause, 0, NO_FACT);

    size_t clues_followed = 0;
    while (!trial->contradicted) {
        if (trial->facts.count > most_facts)
            return TRIAL_CUT_SHORT;
        if (followed < trial->facts.count) {
            struct link next = trial->facts.items[followed++].link;
            if (next.claim == CLAIM_IS_NOT)
                follow_loss(trial, next);
            trial->work++;
        } else if (trial->reach >= REACH_SINGLES && clues_followed < trial->waiting.count) {
            const struct group *clue =
                &trial->puzzle->groups[trial->waiting.items[clues_followed++]];
            if ((clues_followed % QUICK_CLUES_BETWEEN_CHECKS == 0 ||
                 arrange_is_slow(trial->puzzle, clue)) &&
                budget_is_interrupted(trial->budget))
                return TRIAL_CUT_SHORT;
            follow_clue(trial, clue);
        } else if (trial->reach < REACH_PATTERNS || !apply_pattern(trial)) {
            return TRIAL_AT_REST;
        } else if (budget_is_interrupted(trial->budget)) {
            return TRIAL_CUT_SHORT;
        }
    }
    return TRIAL_CONTRADICTION;
}
