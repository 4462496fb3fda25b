/* Words for singles and sets. */
#include <stdlib.h>

#include "puzzle/names.h"
#include "rules/survey.h"
#include "rules/wording/sums.h"

enum {
    MOST_STRUCK_NAMED = 4,
};

static size_t placed_cell(const struct sentence *sentence)
{
    return sentence->step->placements.items[0].cell;
}

void say_simple_filter(const struct sentence *sentence)
{
    digit_set digits = sentence->step->digits;
    const struct group *group = sentence_group(sentence, 0);
    if (group->pairing) {
        say_bond(sentence, group);
        say(sentence, ". %L is %& already.", &sentence->step->reasons, digits);
    } else {
        say(sentence, "%g already has %&, so no other cell there can be %|.", group, digits,
            digits);
    }
}

void say_full_house(const struct sentence *sentence)
{
    say(sentence, "%c is the last empty cell of %g, which lacks only %&.", placed_cell(sentence),
        sentence_group(sentence, 0), sentence->step->digits);
}

void say_single_square(const struct sentence *sentence)
{
    say(sentence, "%c is a %s by itself, so its clue is its value.", placed_cell(sentence),
        sentence_group(sentence, 0)->role == ROLE_CAGE ? "cage" : "run");
}

void say_last_cell(const struct sentence *sentence, const struct group *group, digit_set value)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    size_t cell = rest.cells.items[0].cell;
    if (rest.need >= 0) {
        say(sentence, "%g leaves ", group);
        say_need(sentence, &rest);
        say(sentence, " for %c.", cell);
        free(rest.cells.items);
        return;
    }
    say(sentence, "%g has %&, and ", group, rest.placed.digits);
    FOR_EACH_DIGIT (digit, value)
        say_combo(sentence, &rest, combo_with((struct combo){0}, digit));
    if (!group->target.huge)
        say(sentence, " = %d.", group->target.value);
    else
        say(sentence, " makes it.");

    combo_array combos = {0};
    digit_set others = 0;
    rest.cells.items[0].digits = sentence->puzzle->digits & ~value;
    clue_rest_combos(sentence->puzzle, &rest, &combos);
    LIST_EACH (combo, combos)
        others |= combo->digits;
    if (others)
        say(sentence, " %| would do too, but %c %s.", others, cell,
            others & ~grid_excluded(sentence->grid, cell) ? "has no such candidate"
                                                          : "sees that already");
    free(combos.items);
    free(rest.cells.items);
}

void say_evil_twin(const struct sentence *sentence)
{
    say_last_cell(sentence, sentence_group(sentence, 0), sentence->step->digits);
}

/* Names the house's empty cells whose marks forbid the value. */
static void say_marks_against(const struct sentence *sentence, const struct group *house)
{
    digit_set digit = sentence->step->digits;
    for (enum cell_mark mark = 0; mark < MARK_NONE; mark++) {
        cell_digits_list cells = {0};
        FOR_EACH_CELL (cell, house) {
            if (!sentence->grid->values[cell] && puzzle_mark_of(sentence->puzzle, cell) == mark)
                step_add_digits(&cells, cell, digit & ~sentence->puzzle->cells[cell].allowed);
        }
        if (cells.count > 0 && mark == MARK_LISTED)
            say(sentence, " It is not among the given marks of %L.", &cells);
        else if (cells.count > 0)
            say(sentence, " %L must be %s.", &cells, cell_marks[mark].name);
        free(cells.items);
    }
}

/* Why the value cannot go in the house's other empty cells. */
static void say_blockers(const struct sentence *sentence, const struct group *house)
{
    const cell_digits_list *blockers = &sentence->step->reasons;
    digit_set digit = sentence->step->digits;
    cell_digits_list struck = {0};
    FOR_EACH_CELL (cell, house) {
        bool told = cell == placed_cell(sentence) || sentence->grid->values[cell] ||
                    !(sentence->puzzle->cells[cell].allowed & digit);
        LIST_EACH (blocker, *blockers)
            told = told || puzzle_are_peers(sentence->puzzle, cell, blocker->cell);
        step_add_digits(&struck, cell, told ? 0 : digit);
    }
    say_marks_against(sentence, house);
    if (struck.count > 0)
        say(sentence, " It is struck out of %L%s", &struck, blockers->count ? ", and" : ".");
    if (blockers->count > 0)
        say(sentence,
            blockers->count == 1 ? " the %& in %L rules out the rest."
                                 : " the %&s in %L rule out the rest.",
            digit, blockers);
    free(struck.items);
}

void say_hidden_single(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    digit_set digit = sentence->step->digits;
    if (group->house) {
        say(sentence, "In %g, %& fits only %c.", group, digit, placed_cell(sentence));
        say_blockers(sentence, group);
    } else {
        say_why_required(sentence, group, digit);
        say(sentence, " Only %c can be %&.", placed_cell(sentence), digit);
    }
}

void say_naked_single(const struct sentence *sentence)
{
    size_t cell = placed_cell(sentence);
    digit_set digit = sentence->step->digits;
    digit_set left = sentence->puzzle->cells[cell].allowed & ~digit;
    size_t named = 0;
    if (puzzle_mark_of(sentence->puzzle, cell) != MARK_NONE)
        say(sentence, "%c must be %s.%s", cell, name_of_allowed(sentence->puzzle, cell).text,
            left ? " " : "");
    if (!left)
        return;
    FOR_EACH_GROUP_OF (group, sentence->puzzle, cell) {
        digit_set seen = survey_group(sentence->grid, group).placed.digits & left;
        if (!group->distinct || !seen)
            continue;
        if (named++ == 0)
            say(sentence, "%c sees %& ", cell, seen);
        else
            say(sentence, "; %& ", seen);
        say_way_seen(sentence, group);
        left &= ~seen;
    }
    if (named == 0)
        say(sentence, "%c has one candidate left, %&: the rest are struck out.", cell, digit);
    else if (digit_count(left) > MOST_STRUCK_NAMED)
        say(sentence, ". Its other candidates are struck out, all but %&.", digit);
    else if (left)
        say(sentence, ". With %& struck out, only %& is left.", left, digit);
    else
        say(sentence, ". Only %& is left.", digit);
}

void say_naked_set(const struct sentence *sentence)
{
    say(sentence, "%L have only %& between them, so the rest of %g cannot have those.",
        &sentence->step->reasons, sentence->step->digits, sentence_group(sentence, 0));
}

void say_hidden_set(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    if (group->house) {
        say(sentence, "In %g, %& fit only ", group, sentence->step->digits);
    } else {
        say_why_required(sentence, group, sentence->step->digits);
        say(sentence, " Those fit only ");
    }
    say(sentence, "%L, so those cells can hold nothing else.", &sentence->step->reasons);
}

void say_reveal(const struct sentence *sentence)
{
    say(sentence,
        "This is a reveal, not a deduction: no known technique settles a cell here, so the "
        "value of %c comes from the solution.",
        placed_cell(sentence));
}
