/* The patterns that the deepest trials use once singles have run out. */
#include "puzzle/arrange.h"
#include "rules/find/trial.h"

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
                trial_strike(
                    trial,
                    (struct link){CLAIM_IS_NOT, cell, digit_bit(digit), CAUSE_LOCKED, group->index},
                    NO_FACT);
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
                    trial_strike(
                        trial,
                        (struct link){CLAIM_IS_NOT, group->cells[k], pair, CAUSE_SET, group->index},
                        NO_FACT);
            }
        }
    }
}

bool trial_apply_pattern(struct trial *trial)
{
    size_t known = trial->facts.count;
    FOR_EACH_GROUP (group, trial->puzzle) {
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
