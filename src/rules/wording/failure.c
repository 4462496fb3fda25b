/* Words for why a run or cage cannot be filled from its candidates, the plainest reason first. */
#include <stdlib.h>
#include <string.h>

#include "puzzle/names.h"
#include "rules/wording/sums.h"

enum {
    MOST_CELLS_COMPARED = 9,
};

static bool all_see_each_other(const struct puzzle *puzzle, const cell_digits_list *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (!puzzle_are_peers(puzzle, cells->items[i].cell, cells->items[j].cell))
                return false;
        }
    }
    return true;
}

cell_digits_list find_crowd(const struct puzzle *puzzle, const cell_digits_list *cells,
                            digit_set allowed)
{
    cell_digits_list crowd = {0};
    cell_digits_list some = {0};
    size_t count = MIN(cells->count, MOST_CELLS_COMPARED);
    for (uint32_t chosen = 1; chosen >> count == 0; chosen++) {
        some.count = 0;
        for (size_t i = 0; i < count; i++) {
            if (chosen >> i & 1)
                LIST_PUSH(some, (struct cell_digits){cells->items[i].cell,
                                                     cells->items[i].digits & allowed});
        }
        if ((size_t)digit_count(digits_in(&some)) < some.count &&
            (crowd.count == 0 || some.count < crowd.count) && all_see_each_other(puzzle, &some))
            LIST_COPY(crowd, some);
    }
    free(some.items);
    return crowd;
}

static bool say_crowd(const struct sentence *sentence, const struct clue_rest *rest)
{
    cell_digits_list crowd = find_crowd(sentence->puzzle, &rest->cells, sentence->puzzle->digits);
    if (crowd.count == 1)
        say(sentence, "%L has no candidate left", &crowd);
    else if (crowd.count > 1)
        say(sentence, "%L have only %& between them", &crowd, digits_in(&crowd));
    free(crowd.items);
    return crowd.count > 0;
}

/* Gives a value to a cell that has none yet, moving others on to make room if it must. */
static bool seat(const cell_digits_list *cells, int digit, uint8_t *values, uint32_t *tried)
{
    for (size_t i = 0; i < cells->count; i++) {
        if (!has_digit(cells->items[i].digits, digit) || *tried >> i & 1)
            continue;
        *tried |= UINT32_C(1) << i;
        if (!values[i] || seat(cells, values[i], values, tried)) {
            values[i] = (uint8_t)digit;
            return true;
        }
    }
    return false;
}

void find_extreme(const struct puzzle *puzzle, const cell_digits_list *cells, bool most,
                  uint8_t *values)
{
    int (*pick)(digit_set) = most ? highest_digit : lowest_digit;
    memset(values, 0, cells->count);
    size_t seated = 0;
    digit_set pool = all_see_each_other(puzzle, cells) ? digits_in(cells) : 0;
    for (; pool; pool &= ~digit_bit(pick(pool)))
        seated += seat(cells, pick(pool), values, &(uint32_t){0});
    for (size_t i = 0; seated < cells->count && i < cells->count; i++)
        values[i] = (uint8_t)pick(cells->items[i].digits);
}

static bool say_out_of_reach(const struct sentence *sentence, const struct clue_rest *rest,
                             bool most)
{
    uint8_t values[MAX_GROUP_SIZE];
    find_extreme(sentence->puzzle, &rest->cells, most, values);
    struct tally tally = EMPTY_TALLY;
    for (size_t i = 0; i < rest->cells.count; i++)
        tally = tally_with(tally, values[i]);
    double limit = rest->group->op == OP_SUM ? tally.sum : tally.product;
    if (rest->need < 0 || (most ? limit >= rest->need : limit <= rest->need))
        return false;
    say(sentence, ", but make at %s ", most ? "most" : "least");
    for (size_t i = 0; i < rest->cells.count; i++)
        say(sentence, "%s%v", i ? name_of_sign(rest->group->op, false) : "", values[i]);
    if (limit < TARGET_HUGE)
        say(sentence, " = %d", (int)limit);
    return true;
}

/* Some of a combination's values that have too few cells to go to; none if there are no such. */
static digit_set find_homeless(const struct clue_rest *rest, struct combo combo,
                               cell_digits_list *homes)
{
    digit_set fewest = 0;
    for (digit_set some = combo.digits; some; some = (some - 1) & combo.digits) {
        int spare = 0;
        FOR_EACH_DIGIT (digit, some)
            spare -= combo_count_of(combo, digit);
        LIST_EACH (open, rest->cells)
            spare += (open->digits & some) != 0;
        if (spare < 0 && (!fewest || digit_count(some) < digit_count(fewest)))
            fewest = some;
    }
    LIST_EACH (open, rest->cells)
        step_add_digits(homes, open->cell, open->digits & fewest);
    return fewest;
}

void say_misfit(const struct sentence *sentence, const struct clue_rest *rest, struct combo combo)
{
    cell_digits_list crowd = find_crowd(sentence->puzzle, &rest->cells, combo.digits);
    cell_digits_list homes = {0};
    digit_set homeless = find_homeless(rest, combo, &homes);
    say_combo(sentence, rest, combo);
    if (crowd.count == 1)
        say(sentence, " has nothing for %L", &crowd);
    else if (homeless && homes.count == 0)
        say(sentence, " has no cell for its %&", homeless);
    else if (homeless && (crowd.count == 0 || homes.count + 1 < crowd.count))
        say(sentence, " has only %L for its %&", &homes, homeless);
    else if (crowd.count > 0)
        say(sentence, " has only %& for %L", digits_in(&crowd), &crowd);
    else
        say(sentence, " would put a value twice in a line");
    free(crowd.items);
    free(homes.items);
}

static void say_no_combo_fits(const struct sentence *sentence, const struct clue_rest *rest)
{
    combo_array combos = {0};
    if (!clue_rest_combos(sentence->puzzle, rest, &combos) || combos.count == 0) {
        say(sentence, ", and no %n of their candidates (%&) make it", (int)rest->cells.count,
            digits_in(&rest->cells));
        if (combos.count > 0 || !rest->group->distinct)
            say(sentence, " without a repeat in a line");
    } else {
        say(sentence,
            combos.count == 1 ? ". Their candidates offer one way, but "
                              : ". Their candidates offer %n ways, but ",
            (int)combos.count);
        LIST_EACH (combo, combos) {
            say(sentence, combo == combos.items ? "" : "; ");
            say_misfit(sentence, rest, *combo);
        }
    }
    free(combos.items);
}

static void say_last_cell_fails(const struct sentence *sentence, struct clue_rest *rest)
{
    struct cell_digits last = rest->cells.items[0];
    digit_set wanted = 0;
    if (rest->need < 0) {
        combo_array combos = {0};
        rest->cells.items[0].digits = sentence->puzzle->digits;
        clue_rest_combos(sentence->puzzle, rest, &combos);
        LIST_EACH (combo, combos)
            wanted |= combo->digits;
        free(combos.items);
        if (!wanted) {
            say(sentence, "no value in %c makes %t with %&", last.cell, rest->group,
                rest->placed.digits);
            return;
        }
        say(sentence, "%c needs %|", last.cell, wanted);
    } else {
        say(sentence, "%c needs ", last.cell);
        say_need(sentence, rest);
        wanted = rest->need <= sentence->puzzle->max_digit ? digit_bit(rest->need) : 0;
    }
    if (!wanted)
        say(sentence, ", which is too %s", rest->need > 0 ? "high" : "low");
    else if (rest->group->distinct && (wanted & rest->placed.digits))
        say(sentence, ", a repeat");
    else
        say(sentence, ", but can only be %|", last.digits);
}

void say_failure(const struct sentence *sentence, const struct group *group)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    bool overshot =
        rest.need < 0 && !group->target.huge && (group->op == OP_SUM || group->op == OP_PRODUCT);
    if (overshot || rest.cells.count == 0) {
        rest.need = -1;
        say_combo(sentence, &rest, (struct combo){0});
        if (overshot)
            say(sentence, group->op == OP_SUM ? " is more than %d" : " does not divide %d",
                group->target.value);
        else
            say(sentence, " does not make %t", group);
    } else if (rest.cells.count == 1 && rest.cells.items[0].digits) {
        say_last_cell_fails(sentence, &rest);
    } else if (!say_crowd(sentence, &rest)) {
        if (rest.need >= 0)
            say(sentence, "%L need %d", &rest.cells, rest.need);
        else if (rest.placed.digits)
            say(sentence, "%L must make %t with %&", &rest.cells, group, rest.placed.digits);
        else
            say(sentence, "%L must make %t", &rest.cells, group);
        if (!say_out_of_reach(sentence, &rest, true) && !say_out_of_reach(sentence, &rest, false))
            say_no_combo_fits(sentence, &rest);
    }
    free(rest.cells.items);
}

void say_failure_with(const struct sentence *sentence, const struct group *group, size_t cell,
                      int digit)
{
    struct grid grid = grid_clone(sentence->grid);
    grid_place(&grid, cell, digit);
    say_failure(&(struct sentence){sentence->out, sentence->puzzle, &grid, sentence->step}, group);
    grid_free(&grid);
}

void say_failure_without(const struct sentence *sentence, const struct group *group,
                         const struct group *within, int digit)
{
    struct grid grid = grid_clone(sentence->grid);
    FOR_EACH_CELL (cell, within)
        grid.candidates[cell] &= grid.values[cell] ? grid.candidates[cell] : ~digit_bit(digit);
    say_failure(&(struct sentence){sentence->out, sentence->puzzle, &grid, sentence->step}, group);
    grid_free(&grid);
}
