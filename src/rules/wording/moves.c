/* Words for people's moves: what a clue can be, what rules the rest out, and the value. */
#include "rules/find/moves.h"
#include "puzzle/names.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"
#include "rules/find/equation.h"
#include "rules/survey.h"
#include "rules/wording/sums.h"

enum {
    FEW_COMBINATIONS = 3, /* more are listed only where a bound would not do */
    MOST_WAYS = 4,
};

static const char *joint_of(const struct group *group)
{
    return group->op == OP_SUM ? "+" : group->op == OP_PRODUCT ? "×" : " and ";
}

static int sum_of(struct combo combo)
{
    int sum = 0;
    FOR_EACH_DIGIT (digit, combo.digits)
        sum += digit * combo_count_of(combo, digit);
    return sum;
}

/* "The 20 across at A1 has 9, and the other 11 in 2 cells" */
static void say_subject(const struct sentence *sentence, const struct group *group,
                        struct remainder left)
{
    say(sentence, "%g", group);
    if (left.placed.digits) {
        say(sentence, " has ");
        say_combo(sentence, &(struct clue_rest){.group = group}, left.placed);
        if (group->op == OP_SUM)
            say(sentence, ", and the other %d", group->target.value - sum_of(left.placed));
        else
            say(sentence, ", and the rest");
    }
    if (left.open_count > 1)
        say(sentence, " in %d cells", (int)left.open_count);
}

static void say_combinations(const struct sentence *sentence, const struct group *group)
{
    struct remainder left = remainder_of(sentence->grid, group);
    say_subject(sentence, group, left);
    say(sentence, " is ");
    size_t said = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        struct combo rest;
        if (combo_subtract(group->combos.items[c], left.placed, &rest)) {
            text_add_separator(sentence->out, said++, left.count, "or");
            say_combo(sentence, &(struct clue_rest){.group = group}, rest);
        }
    }
    say(sentence, ". ");
}

/* The lowest or the highest values, so many of them, that a run has yet to use. */
static struct combo extreme_values(digit_set unused, size_t count, bool highest)
{
    struct combo combo = {0};
    for (; count > 0 && unused; count--, unused &= ~combo.digits)
        combo = combo_with(combo, highest ? highest_digit(unused) : lowest_digit(unused));
    return combo;
}

/* Says why a run has no room for these values in a cell: by a bound if one will do. */
static void say_no_room(const struct sentence *sentence, const struct group *run, size_t cell,
                        digit_set digits)
{
    struct remainder left = remainder_of(sentence->grid, run);
    digit_set unused = sentence->puzzle->digits & ~left.placed.digits;
    bool too_low = lowest_digit(digits) < lowest_digit(left.usable);
    struct combo others = extreme_values(unused, left.open_count - 1, too_low);
    int bound = run->target.value - sum_of(left.placed) - sum_of(others);
    if (!digits || left.count <= (left.open_count == 2 ? 1 : FEW_COMBINATIONS) ||
        (too_low ? highest_digit(digits) >= bound : lowest_digit(digits) <= bound)) {
        say_combinations(sentence, run);
        return;
    }
    say_subject(sentence, run, left);
    say(sentence, " needs at %s %d in %c, as the rest is at %s ", too_low ? "least" : "most", bound,
        cell, too_low ? "most" : "least");
    say_combo(sentence, &(struct clue_rest){.group = run}, others);
    say(sentence, ". ");
}

/* "Row A has 1 and 2, which A1 and A2 cannot be", for each group that holds such values. */
static void say_seen(const struct sentence *sentence)
{
    cell_digits_list unsaid = {0};
    LIST_COPY(unsaid, sentence->step->parts[MOVE_SEEN]);
    LIST_EACH (first, unsaid) {
        FOR_EACH_GROUP_OF (group, sentence->puzzle, first->cell) {
            digit_set held = 0;
            LIST_EACH (reason, sentence->step->reasons) {
                if (group->distinct && puzzle_in_group(sentence->puzzle, reason->cell, group))
                    held |= reason->digits & survey_group(sentence->grid, group).placed.digits;
            }
            if (!(held & first->digits))
                continue;
            cell_digits_list cells = {0};
            LIST_EACH (item, unsaid) {
                if (puzzle_in_group(sentence->puzzle, item->cell, group)) {
                    step_add_digits(&cells, item->cell, item->digits & held);
                    item->digits &= ~held;
                }
            }
            say(sentence, "%g has %&, which %L cannot be. ", group, digits_in(&cells), &cells);
            free(cells.items);
        }
    }
    free(unsaid.items);
}

static void say_ruled_out(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    say_seen(sentence);
    LIST_EACH (item, sentence->step->parts[MOVE_CROSSED])
        say_no_room(sentence, run_crossing(sentence->puzzle, group, item->cell), item->cell,
                    item->digits);
    LIST_EACH (item, sentence->step->parts[MOVE_UNMARKED]) {
        digit_set allowed = sentence->puzzle->cells[item->cell].allowed;
        if (item->digits & ~allowed)
            say(sentence, "%c must be %s. ", item->cell,
                name_of_allowed(sentence->puzzle, item->cell).text);
        if (item->digits & allowed)
            say(sentence, "%c has no mark for %|. ", item->cell, item->digits & allowed);
    }
}

void say_common_value(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    struct cell_digits value = sentence->step->placements.items[0];
    struct remainder left = remainder_of(sentence->grid, group);
    if (group->role == ROLE_CAGE || left.count <= FEW_COMBINATIONS)
        say_combinations(sentence, group);
    else
        say_no_room(sentence, group, value.cell,
                    sentence->puzzle->digits & ~left.usable & ~left.placed.digits);
    say_ruled_out(sentence);
    say(sentence,
        sentence->step->groups.count > 1 ? "They cross at %c, where only %& suits both."
                                         : "So %c is %&.",
        value.cell, value.digits);
}

struct ways {
    size_t size, count;
    uint8_t values[MOST_WAYS][MAX_GROUP_SIZE];
};

static bool add_way(const uint8_t *values, void *context)
{
    struct ways *ways = context;
    if (ways->count == MOST_WAYS)
        return false;
    memcpy(ways->values[ways->count++], values, ways->size);
    return true;
}

/* The arrangements that the step's reasons leave; false if they are too many to list. */
static bool list_ways(const struct sentence *sentence, const struct group *group, struct ways *ways)
{
    digit_set *options = xcalloc(sentence->puzzle->cell_count, sizeof *options);
    FOR_EACH_CELL (cell, group) {
        int value = sentence->grid->values[cell];
        options[cell] = value ? digit_bit(value) : sentence->puzzle->digits;
        for (enum move_part part = MOVE_SEEN; part <= MOVE_UNMARKED; part++)
            options[cell] &= ~step_digits_at(&sentence->step->parts[part], cell);
    }
    *ways = (struct ways){.size = group->size};
    bool all = arrange_each(sentence->puzzle, group, options, MOST_TRIES, add_way, ways);
    free(options);
    return all;
}

void say_forced_arrangement(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    struct cell_digits value = sentence->step->placements.items[0];
    say_combinations(sentence, group);
    say_ruled_out(sentence);
    struct ways ways;
    if (!list_ways(sentence, group, &ways)) {
        say(sentence, "Every order that is left has %& in %c.", value.digits, value.cell);
        return;
    }
    cell_digits_list open = {0};
    FOR_EACH_CELL (cell, group)
        step_add_digits(&open, cell, grid_open_digits(sentence->grid, cell));
    say(sentence, "That leaves %L, in order, as ", &open);
    free(open.items);
    for (size_t way = 0; way < ways.count; way++) {
        text_add_separator(sentence->out, way, ways.count, "or");
        const char *joint = "";
        for (size_t i = 0; i < group->size; i++) {
            if (!sentence->grid->values[group->cells[i]]) {
                say(sentence, "%s%v", joint, ways.values[way][i]);
                joint = joint_of(group);
            }
        }
    }
    say(sentence, ". So %c is %&.", value.cell, value.digits);
}

void say_two_innies(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    say_innies(sentence);
    if (step->placements.count == 0)
        return;
    for (size_t part = EQUATION_ADDED; part <= EQUATION_SUBTRACTED; part++) {
        LIST_EACH (term, step->parts[part])
            say(sentence, " %c can be %|.", term->cell, sentence->grid->candidates[term->cell]);
    }
    say(sentence, " That works only with %& in %c.", step->placements.items[0].digits,
        step->placements.items[0].cell);
}
