#include "puzzle/draft_answer.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/draft_shape.h"
#include "puzzle/draft_variant.h"

enum {
    DECIMAL = 10,
};

/* The digits of a run or cage. It has none unless all are known. */
struct known_digits {
    size_t count;
    uint8_t values[MAX_DIGIT * MAX_DIGIT];
    int largest;
    struct tally tally;
};

static struct known_digits digits_at(const struct draft *draft, int x, int y, enum role role)
{
    struct draft_group group = draft_group_at(draft, x, y, role);
    struct known_digits digits = {.tally = EMPTY_TALLY};
    for (size_t i = 0; i < group.count; i++) {
        int digit = draft_digit(&draft->squares[group.squares[i]]);
        if (!digit)
            return (struct known_digits){0};
        digits.values[digits.count++] = (uint8_t)digit;
        digits.largest = MAX(digits.largest, digit);
        digits.tally = tally_with(digits.tally, digit);
    }
    return digits;
}

/* By long multiplication. Returns false if the product is too long for a target. */
static bool multiply(const struct known_digits *digits, struct target *target)
{
    char decimal[MAX_TARGET_DIGITS + 1] = {0};
    memset(decimal, '0', MAX_TARGET_DIGITS);
    decimal[MAX_TARGET_DIGITS - 1] = '1';
    for (size_t i = 0; i < digits->count; i++) {
        int carry = 0;
        for (size_t place = MAX_TARGET_DIGITS; place-- > 0; carry /= DECIMAL) {
            carry += (decimal[place] - '0') * digits->values[i];
            decimal[place] = (char)('0' + carry % DECIMAL);
        }
        if (carry)
            return false;
    }
    size_t zeros = strspn(decimal, "0");
    *target = target_from_decimal(decimal + zeros, MAX_TARGET_DIGITS - zeros);
    return true;
}

/* Returns false if the digits make no whole number above 0 in this way. */
static bool work_out(const struct known_digits *digits, enum operator_sign op,
                     struct target *target)
{
    int value = digits->tally.sum, largest = digits->largest;
    double rest = digits->tally.product / largest;
    if (op == OP_PRODUCT)
        return multiply(digits, target);
    if (op == OP_DIFFERENCE)
        value = largest - (value - largest);
    if (op == OP_QUOTIENT)
        value = rest <= largest && largest % (int)rest == 0 ? largest / (int)rest : 0;
    if (value > 0)
        *target = target_from_int(value);
    return value > 0;
}

/* Keeps to `wanted` if it can. Otherwise a pair is divided or subtracted, and the rest added. */
static void follow_cage(struct draft *draft, int x, int y, enum operator_sign wanted)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    bool pair = kinds[draft->kind].has_operators && digits.count == 2;
    const enum operator_sign choices[] = {wanted, pair ? OP_QUOTIENT : OP_NONE,
                                          pair ? OP_DIFFERENCE : OP_NONE, OP_SUM};
    for (size_t i = 0; digits.count && i < COUNT_OF(choices); i++) {
        struct target target;
        if (choices[i] != OP_NONE && choices[i] != OP_HIDDEN &&
            work_out(&digits, choices[i], &target)) {
            draft_set_cage_clue(draft, draft_at(draft, x, y)->cage,
                                wanted == OP_HIDDEN ? OP_HIDDEN : choices[i], target, 0);
            return;
        }
    }
}

static void follow_run(struct draft *draft, int x, int y, enum role role)
{
    struct known_digits digits = digits_at(draft, x, y, role);
    int *sum = draft_sum_at(draft, x, y, role);
    if (sum && digits.count && (digits.count > 1 || *sum))
        *sum = digits.tally.sum;
}

static void follow_wall(struct draft *draft, struct draft_wall wall)
{
    int first = draft_digit(&draft->squares[wall.cells[0]]);
    int second = draft_digit(&draft->squares[wall.cells[1]]);
    if (!first || !second || first == second)
        return;
    for (enum usual_sign sign = 0; sign < SIGN_COUNT; sign++) {
        enum usual_sign other = usual_sign_other(sign);
        if (usual_sign_holds(sign, first, second)) {
            bool wanted =
                draft_has_sign(draft, wall, other)
                    ? !usual_sign_holds(other, first, second) && draft_uses_sign(draft, sign)
                    : rules_have(draft->rules, usual_signs[sign].all_given);
            if (wanted)
                draft_put_sign(draft, wall, sign);
        }
    }
    for (enum usual_sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (!usual_sign_holds(sign, first, second))
            draft_remove_sign(draft, wall, sign);
    }
}

void draft_follow_signs(struct draft *draft, int x, int y)
{
    static const int sides[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    struct draft_square *square = draft_at(draft, x, y);
    size_t cell = (size_t)(square - draft->squares);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (!draft_holds(draft, x + sides[i][0], y + sides[i][1]))
            continue;
        size_t other = (size_t)(draft_at(draft, x + sides[i][0], y + sides[i][1]) - draft->squares);
        follow_wall(draft, (struct draft_wall){{MIN(cell, other), MAX(cell, other)}});
    }
    digit_set allowed = draft_allowed(draft, cell);
    if (draft_digit(square) && !has_digit(allowed, draft_digit(square)) &&
        cell_mark_of(allowed, digits_up_to(draft_max_digit(draft))) < MARK_LISTED)
        square->barred = allowed;
}

bool draft_cage_takes_clue(const struct draft *draft, size_t cage)
{
    return cage != NO_CAGE && (!draft_cages_are_loose(draft) || draft->clues[cage].op != OP_NONE);
}

void draft_set_answer(struct draft *draft, int x, int y, int digit)
{
    struct draft_square *square = draft_at(draft, x, y);
    square->answer = (uint8_t)digit;
    square->given = square->given ? square->answer : 0;
    if (draft_cage_takes_clue(draft, square->cage))
        follow_cage(draft, x, y, draft->clues[square->cage].op);
    if (kinds[draft->kind].has_boxes)
        draft_follow_signs(draft, x, y);
    if (!kinds[draft->kind].has_lines) {
        follow_run(draft, x, y, ROLE_ACROSS);
        follow_run(draft, x, y, ROLE_DOWN);
    }
}

/* A cage beside the change keeps a clue that its digits still make. */
static void follow_cage_beside(struct draft *draft, int x, int y)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    if (!digits.count || !draft_cage_takes_clue(draft, draft_at(draft, x, y)->cage))
        return;
    const struct draft_clue *clue = &draft->clues[draft_at(draft, x, y)->cage];
    if (clue->op == OP_NONE || !target_is_met(&clue->target, clue->op, digits.values, digits.count))
        follow_cage(draft, x, y, OP_NONE);
}

void draft_follow_answer(struct draft *draft, int x, int y)
{
    follow_cage(draft, x, y, OP_NONE);
    for (int step = -1; step <= 1; step++) {
        follow_cage_beside(draft, x + step, y);
        follow_cage_beside(draft, x, y + step);
        if (!kinds[draft->kind].has_lines) {
            follow_run(draft, x + step, y, ROLE_ACROSS);
            follow_run(draft, x, y + step, ROLE_DOWN);
        }
    }
}

bool draft_follow_operator(struct draft *draft, int x, int y, enum operator_sign op)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    bool suits = op == OP_SUM || (kinds[draft->kind].has_operators &&
                                  (op == OP_PRODUCT ? digits.count > 1 : digits.count == 2));
    struct target target;
    if (!suits || !digits.count || !work_out(&digits, op, &target))
        return false;
    draft_set_cage_clue(draft, draft_at(draft, x, y)->cage, op, target, 0);
    return true;
}

bool draft_next_operator(struct draft *draft, int x, int y)
{
    if (!kinds[draft->kind].has_operators || draft_group_at(draft, x, y, ROLE_CAGE).count < 2)
        return false;
    size_t cage = draft_at(draft, x, y)->cage;
    struct draft_clue *clue = &draft->clues[cage];
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    if (clue->op == OP_NONE && !digits.count)
        return false;
    for (enum operator_sign op = clue->op;;) {
        struct target target;
        op = op == OP_HIDDEN ? OP_SUM : op + 1;
        if (!digits.count || op == OP_HIDDEN) {
            clue->op = op;
            return true;
        }
        if (work_out(&digits, op, &target)) {
            draft_set_cage_clue(draft, cage, op, target, 0);
            return true;
        }
    }
}
