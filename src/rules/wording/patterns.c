/* Words for locked candidates, fish, patterns of one value, and wings. */
#include <stdlib.h>

#include "puzzle/names.h"
#include "rules/find/patterns.h"
#include "rules/find/variants.h"
#include "rules/wording/sentence.h"

static struct cell_digits part_item(const struct sentence *sentence, size_t part, size_t index)
{
    return sentence->step->parts[part].items[index];
}

void say_locked(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    say(sentence, "In %g, %& fits only %O. %s lie in %g, so no other cell there can be %&.",
        sentence_group(sentence, 0), step->digits, &step->reasons,
        step->reasons.count == 2 ? "Both" : "All", sentence_group(sentence, 1), step->digits);
}

/* " sees A1 in row A and B3 by a knight's move", for each of the step's reasons. */
static void say_sightings(const struct sentence *sentence, size_t cell)
{
    const cell_digits_list *homes = &sentence->step->reasons;
    cell_digits_list unsaid = {0};
    cell_digits_list alike = {0};
    LIST_COPY(unsaid, *homes);
    LIST_EACH (first, unsaid) {
        if (!first->digits)
            continue;
        const struct group *group = puzzle_shared_group(sentence->puzzle, cell, first->cell);
        alike.count = 0;
        LIST_EACH (home, unsaid) {
            if (home->digits && puzzle_in_group(sentence->puzzle, home->cell, group)) {
                LIST_PUSH(alike, *home);
                home->digits = 0;
            }
        }
        say(sentence, "%s %L ",
            first == unsaid.items ? " sees"
            : digits_in(&unsaid)  ? ","
                                  : ", and",
            &alike);
        say_way_seen(sentence, group);
    }
    free(unsaid.items);
    free(alike.items);
}

void say_common_peer(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    say(sentence, "In %g, %& fits only %O.", sentence_group(sentence, 0), step->digits,
        &step->reasons);
    say(sentence, " %c", step->removals.items[0].cell);
    say_sightings(sentence, step->removals.items[0].cell);
    say(sentence, ", so it cannot be %&.", step->digits);
    if (step->removals.count > 1)
        say(sentence, " The same goes for any cell that sees %s.",
            step->reasons.count == 2 ? "both" : "them all");
}

/* "rows B and E", from a bit for each. */
static void say_lines(const struct sentence *sentence, bool rows, uint32_t lines)
{
    size_t index = 0;
    say(sentence, "%s%s ", rows ? "row" : "column", is_single(lines) ? "" : "s");
    FOR_EACH_DIGIT (line, lines) {
        text_add_separator(sentence->out, index++, (size_t)digit_count(lines), "and");
        say(sentence, "%s", (rows ? name_of_row : name_of_column)(sentence->puzzle, line - 1).text);
    }
}

void say_leftovers(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    size_t count = step->groups.count / 2;
    uint32_t lines = 0;
    for (size_t i = 0; i < count; i++)
        lines |= 1U << sentence_group(sentence, i)->number;
    say_lines(sentence, sentence_group(sentence, 0)->role == ROLE_ROW, lines);
    say(sentence, count == 1 ? " holds the same values as the region at "
                             : " hold the same values as the regions at ");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(sentence->out, i, count, "and");
        say(sentence, "%c", sentence_group(sentence, count + i)->cells[0]);
    }
    size_t cell = (step->placements.count ? step->placements : step->removals).items[0].cell;
    size_t side = step_digits_at(&step->parts[LEFTOVER_IN], cell) ? LEFTOVER_IN : LEFTOVER_OUT;
    const cell_digits_list *own = &step->parts[side];
    say(sentence, ". Leave out the cells that they share, and %L must match %L. ", own,
        &step->parts[1 - side]);
    if (own->count == 1)
        say(sentence, "%L is %|.", &step->parts[1 - side], digits_in(&step->parts[1 - side]));
    else if (step->placements.count)
        say(sentence, "%O is %&, and only %c can match that.", &step->reasons, step->digits, cell);
    else
        say(sentence, "%L cannot be %|.", &step->parts[1 - side], digits_in(&step->removals));
}

void say_fish(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    const cell_digits_list *fins = &step->parts[FISH_FINS];
    bool rows = sentence_group(sentence, 0)->role == ROLE_ROW;
    size_t size = step->groups.count - (fins->count > 0);
    uint32_t base = 0;
    for (size_t i = 0; i < size; i++)
        base |= 1U << sentence_group(sentence, i)->number;

    say(sentence, "In ");
    say_lines(sentence, rows, base);
    say(sentence, ", %& fits only ", step->digits);
    say_lines(sentence, !rows, (uint32_t)step->numbers[FISH_COVER]);
    if (fins->count > 0)
        say(sentence, ", or the fin at %L. Either the fin has the %& of %g, or", fins, step->digits,
            sentence_group(sentence, size));
    else
        say(sentence, ".");
    say(sentence, " those %s use up the %& of each of those %s", rows ? "rows" : "columns",
        step->digits, rows ? "columns" : "rows");
    if (fins->count > 0)
        say(sentence, ". Both ways, %L cannot be %&.", &step->removals, step->digits);
    else
        say(sentence, ", so no other cell there can be %&.", step->digits);
}

static void say_one_of_two(const struct sentence *sentence, const cell_digits_list *cells)
{
    digit_set digit = sentence->step->digits;
    say(sentence, "%O is %&, and a cell that sees both cannot be.", cells, digit);
}

void say_turbot(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    size_t a = part_item(sentence, TURBOT_JOINTS, 0).cell;
    size_t b = part_item(sentence, TURBOT_JOINTS, 1).cell;
    say(sentence, "In %g, %& fits only %c or %c; in %g, only %c or %c. ",
        sentence_group(sentence, 0), step->digits, part_item(sentence, TURBOT_ENDS, 0).cell, a,
        sentence_group(sentence, 1), b, part_item(sentence, TURBOT_ENDS, 1).cell);
    say_why_peers(sentence, a, b);
    say(sentence, ", so they are not both %&. Then ", step->digits);
    say_one_of_two(sentence, &step->parts[TURBOT_ENDS]);
}

void say_empty_rectangle(const struct sentence *sentence)
{
    digit_set digit = sentence->step->digits;
    size_t victim = sentence->step->removals.items[0].cell;
    size_t near = part_item(sentence, EMPTY_RECTANGLE_NEAR, 0).cell;
    size_t far = part_item(sentence, EMPTY_RECTANGLE_FAR, 0).cell;
    say(sentence,
        "In %g, %& fits only %c or %c. If %c were %&, %c would not be, so %c would. Between them, "
        "%c and %c would leave %g no place for %&.",
        sentence_group(sentence, 1), digit, near, far, victim, digit, far, near, victim, near,
        sentence_group(sentence, 0), digit);
}

void say_colouring(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    const cell_digits_list *clash = &step->parts[COLOUR_CLASH];
    say(sentence,
        "Follow the lines and boxes where %& has only two places: it goes either in %L, or else in "
        "%L. ",
        step->digits, &step->parts[COLOUR_FIRST], &step->parts[COLOUR_SECOND]);
    if (clash->count == 0) {
        say(sentence, "Both ways, %L would see one of them.", &step->removals);
        return;
    }
    say(sentence, "But ");
    say_why_peers(sentence, clash->items[0].cell, clash->items[1].cell);
    say(sentence, ", so the first way is impossible.");
}

void say_pivot_wing(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    struct cell_digits pivot = part_item(sentence, WING_PIVOT, 0);
    say(sentence, "%c is %|.", pivot.cell, pivot.digits);
    LIST_EACH (pincer, step->parts[WING_PINCERS])
        say(sentence, " If it is %&, %c is %&.", pincer->digits & pivot.digits & ~step->digits,
            pincer->cell, step->digits);
    say(sentence, " So ");
    if (pivot.digits & step->digits)
        say(sentence, "%O is %&, and a cell that sees all three cannot be.", &step->reasons,
            step->digits);
    else
        say_one_of_two(sentence, &step->parts[WING_PINCERS]);
}

void say_w_wing(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    digit_set link = part_item(sentence, WING_PIVOT, 0).digits;
    say(sentence,
        "%L are each %|. If both were %&, they would rule out %L, and leave %g no place "
        "for it. So ",
        &step->parts[WING_PINCERS], link | step->digits, link, &step->parts[WING_PIVOT],
        sentence_group(sentence, 0));
    say_one_of_two(sentence, &step->parts[WING_PINCERS]);
}
