#include "puzzle/check.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/arrange.h"
#include "puzzle/names.h"

static digit_set repeated_values(const struct group *group, const uint8_t *values)
{
    digit_set seen = 0;
    digit_set repeated = 0;
    FOR_EACH_CELL (cell, group) {
        repeated |= seen & digit_bit(values[cell]);
        seen |= digit_bit(values[cell]);
    }
    return group->distinct ? repeated : 0;
}

bool check_misses_clue(const struct group *group, const uint8_t *values)
{
    if (group->pairing) {
        int first = values[group->cells[0]], second = values[group->cells[1]];
        return first && second && !has_digit(group->pairing->partners[0][first], second);
    }
    if (!group_has_clue(group))
        return false;
    uint8_t own[MAX_GROUP_SIZE];
    for (size_t i = 0; i < group->size; i++) {
        own[i] = values[group->cells[i]];
        if (!own[i])
            return false;
    }
    return !target_is_met(&group->target, group->op, own, group->size);
}

bool check_solved(const struct puzzle *puzzle, const uint8_t *values)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (values[cell] > MAX_DIGIT || !has_digit(puzzle->cells[cell].allowed, values[cell]) ||
            (puzzle->givens[cell] && puzzle->givens[cell] != values[cell]))
            return false;
    }
    FOR_EACH_GROUP (group, puzzle) {
        if (repeated_values(group, values) || check_misses_clue(group, values))
            return false;
    }
    return true;
}

size_t check_clashes(const struct puzzle *puzzle, const uint8_t *values, bool *clashes)
{
    size_t count = 0;
    memset(clashes, 0, puzzle->cell_count * sizeof *clashes);
    for (size_t cell = 0; cell < puzzle->cell_count && !puzzle_is_classic(puzzle); cell++) {
        clashes[cell] = has_digit(~puzzle->cells[cell].allowed, values[cell]);
        count += clashes[cell];
    }
    FOR_EACH_GROUP (group, puzzle) {
        digit_set wrong =
            check_misses_clue(group, values) ? puzzle->digits : repeated_values(group, values);
        FOR_EACH_CELL (cell, group) {
            if (has_digit(wrong, values[cell]) && !clashes[cell]) {
                clashes[cell] = true;
                count++;
            }
        }
    }
    return count;
}

static size_t line_of(const struct puzzle *puzzle, const struct group *group)
{
    return group->line ? group->line : puzzle->line;
}

static size_t line_of_given(const struct puzzle *puzzle, const struct group *group, size_t cell)
{
    int y = puzzle->cells[cell].y;
    return y < MAX_DIGIT && puzzle->row_lines[y] ? puzzle->row_lines[y] : line_of(puzzle, group);
}

static bool check_givens(const struct puzzle *puzzle, const struct group *group,
                         struct error *error)
{
    int digit = lowest_digit(repeated_values(group, puzzle->givens));
    size_t first = NO_CELL;
    for (size_t i = 0; digit && i < group->size; i++) {
        size_t cell = group->cells[i];
        if (puzzle->givens[cell] != digit)
            continue;
        if (first != NO_CELL)
            return error_set(error, line_of_given(puzzle, group, cell),
                             "%c is given twice in %s, at %s and %s", digit_char(digit),
                             name_of_group(puzzle, group).text, name_of_cell(puzzle, first).text,
                             name_of_cell(puzzle, cell).text);
        first = cell;
    }
    return true;
}

static bool check_pair(const struct puzzle *puzzle, const struct group *group, struct error *error)
{
    digit_set options[2];
    for (size_t side = 0; side < 2; side++) {
        size_t cell = group->cells[side];
        options[side] =
            puzzle->givens[cell] ? digit_bit(puzzle->givens[cell]) : puzzle->cells[cell].allowed;
    }
    return (pairing_partners(group->pairing, 0, options[0]) & options[1]) ||
           error_set(error, line_of(puzzle, group), "it cannot be that %s",
                     name_of_claim(puzzle, group).text);
}

static bool check_marks(const struct puzzle *puzzle, struct error *error)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (has_digit(~puzzle->cells[cell].allowed, puzzle->givens[cell]))
            return error_set(error, line_of_given(puzzle, puzzle->cells[cell].groups[0], cell),
                             "%c is given at %s, which must be %s",
                             digit_char(puzzle->givens[cell]), name_of_cell(puzzle, cell).text,
                             name_of_allowed(puzzle, cell).text);
    }
    return true;
}

static bool check_clue(const struct puzzle *puzzle, const struct group *group,
                       const digit_set *every_candidate, struct error *error)
{
    digit_set kept[MAX_GROUP_SIZE];
    bool too_long = group->distinct && group->size > (size_t)puzzle->max_digit;
    bool possible = group->combos.listed    ? group->combos.count > 0
                    : group_has_clue(group) ? arrange_filter(puzzle, group, every_candidate, kept)
                                            : true;
    if (possible && !too_long)
        return true;

    const char *what = group->role == ROLE_CAGE     ? "the cage at"
                       : group->role == ROLE_ACROSS ? "the run across from"
                                                    : "the run down from";
    struct name start = name_of_cell(puzzle, group->cells[0]);
    if (too_long)
        return error_set(error, line_of(puzzle, group),
                         "%s %s has %zu cells, but there are only %d different values", what,
                         start.text, group->size, puzzle->max_digit);
    return error_set(error, line_of(puzzle, group), "%s %s has %zu cell%s, which cannot make %s",
                     what, start.text, group->size, group->size == 1 ? "" : "s",
                     name_of_clue(puzzle, group, true).text);
}

/* What the groups of one role add up to, or -1 if some of them do not say. */
static long total_of(const struct puzzle *puzzle, enum role role)
{
    long total = -1;
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role != role)
            continue;
        if (!group->house && group->op != OP_SUM)
            return -1;
        long sum =
            group->house ? puzzle->max_digit * (puzzle->max_digit + 1) / 2 : group->target.value;
        total = MAX(total, 0) + sum;
    }
    return total;
}

static bool check_totals(const struct puzzle *puzzle, struct error *error)
{
    bool lines = kinds[puzzle->kind].has_lines;
    long first = total_of(puzzle, lines ? ROLE_CAGE : ROLE_ACROSS);
    long second = total_of(puzzle, lines ? ROLE_ROW : ROLE_DOWN);
    if (first < 0 || second < 0 || first == second)
        return true;
    return error_set(error, puzzle->line, "the %s add up to %ld, but the %s to %ld",
                     lines ? "cages" : "across clues", first, lines ? "rows" : "down clues",
                     second);
}

const struct group *check_faulty_group(const struct puzzle *puzzle, struct error *error)
{
    digit_set *every_candidate = xcalloc(puzzle->cell_count, sizeof *every_candidate);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        every_candidate[cell] = puzzle->digits;

    const struct group *faulty = NULL;
    FOR_EACH_GROUP (group, puzzle) {
        if (!faulty && !(group->pairing ? check_pair(puzzle, group, error)
                                        : check_givens(puzzle, group, error) &&
                                              check_clue(puzzle, group, every_candidate, error)))
            faulty = group;
    }
    free(every_candidate);
    return faulty;
}

bool check_puzzle(const struct puzzle *puzzle, struct error *error)
{
    return (puzzle_is_classic(puzzle) || check_marks(puzzle, error)) &&
           !check_faulty_group(puzzle, error) &&
           (rules_have(puzzle->rules, RULE_LOOSE_CAGES) || check_totals(puzzle, error));
}
