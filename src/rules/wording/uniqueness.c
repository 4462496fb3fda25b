/* Words for the arguments that rest on the puzzle having one solution. */
#include "rules/find/patterns.h"
#include "rules/wording/sentence.h"

static const cell_digits_list *roof_of(const struct sentence *sentence)
{
    return &sentence->step->parts[RECTANGLE_ROOF];
}

static void say_second_solution(const struct sentence *sentence)
{
    say(sentence, "If %L held only %&, the two could be swapped, giving a second solution. ",
        &sentence->step->parts[RECTANGLE_CORNERS], sentence->step->digits);
}

/* Types 1, 2, 3 and 5: some corner takes one of its other candidates. */
void say_rectangle_extras(const struct sentence *sentence)
{
    const cell_digits_list *roof = roof_of(sentence);
    const cell_digits_list *set = &sentence->step->parts[RECTANGLE_SET];
    say_second_solution(sentence);
    say(sentence, "So %O must be %|", roof, digits_in(roof));
    if (set->count > 0)
        say(sentence, ". With %L, that uses up %& in %g.", set, digits_in(set) | digits_in(roof),
            sentence_group(sentence, 0));
    else if (roof->count > 1)
        say(sentence, ", and a cell that sees %s cannot be.",
            roof->count == 2 ? "both" : "all three");
    else
        say(sentence, ".");
}

void say_rectangle_locked(const struct sentence *sentence)
{
    digit_set gone = digits_in(&sentence->step->removals);
    say_second_solution(sentence);
    say(sentence, "In %g, %& fits only %O, so neither can be %&.", sentence_group(sentence, 0),
        sentence->step->digits & ~gone, roof_of(sentence), gone);
}

void say_rectangle_x_wing(const struct sentence *sentence)
{
    digit_set gone = digits_in(&sentence->step->removals);
    say_second_solution(sentence);
    say(sentence,
        "In %g and %g, %& fits only those corners. If %O were %&, both would be, and the other two "
        "would be %&.",
        sentence_group(sentence, 0), sentence_group(sentence, 1), gone, roof_of(sentence), gone,
        sentence->step->digits & ~gone);
}

void say_hidden_rectangle(const struct sentence *sentence)
{
    struct cell_digits victim = sentence->step->removals.items[0];
    digit_set kept = sentence->step->digits & ~victim.digits;
    say_second_solution(sentence);
    say(sentence,
        "In %g and %g, %& fits only those corners. If %c were %&, the two next to it would be %&, "
        "and the one opposite %&.",
        sentence_group(sentence, 0), sentence_group(sentence, 1), kept, victim.cell, victim.digits,
        kept, victim.digits);
}

/* The argument of one of the first four rectangles; only the fourth has a house but no set. */
void say_unique_loop(const struct sentence *sentence)
{
    if (sentence->step->groups.count > 0 && sentence->step->parts[RECTANGLE_SET].count == 0)
        say_rectangle_locked(sentence);
    else
        say_rectangle_extras(sentence);
}

void say_bug(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    const cell_digits_list *cells = step->placements.count ? &step->placements : &step->reasons;
    say(sentence,
        "Without the %& in %L, every empty cell would have two candidates, and every value two "
        "places in each row, column and box. Such a grid never has just one solution, so %O is "
        "%&%s.",
        step->digits, cells, cells, step->digits,
        step->placements.count ? "" : ", and a cell that sees them all cannot be");
}
