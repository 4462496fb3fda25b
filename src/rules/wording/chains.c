/* Words for what a chain proves, and for almost locked sets. */
#include <stdlib.h>

#include "rules/find/patterns.h"
#include "rules/wording/sentence.h"

static const struct link *first_link(const struct sentence *sentence)
{
    return &sentence->step->links.items[0];
}

static const struct link *last_link(const struct sentence *sentence)
{
    return &sentence->step->links.items[sentence->step->links.count - 1];
}

void say_chain(const struct sentence *sentence)
{
    const struct link *first = first_link(sentence);
    const struct link *last = last_link(sentence);
    if (sentence->step->placements.count > 0)
        say(sentence, "That goes against what we supposed, so %c is %&.", first->cell,
            first->digits);
    else if (first->cell == last->cell)
        say(sentence, "So %c is %|, and nothing else.", first->cell, first->digits | last->digits);
    else if (first->digits == last->digits)
        say(sentence, "So %c or %c is %&, and no cell that sees both can be %&.", first->cell,
            last->cell, first->digits, first->digits);
    else
        say(sentence,
            "So %c is %& or %c is %&. They see each other, so neither can take the other's value.",
            first->cell, first->digits, last->cell, last->digits);
}

void say_xy_chain(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    if (digit_count(step->digits) > 2 || step->placements.count > 0) {
        say_chain(sentence);
        return;
    }
    say(sentence,
        "The same goes with %& swapped, so %c and %c are a remote pair: they share the two values, "
        "and a cell that sees both can be neither.",
        step->digits, first_link(sentence)->cell, last_link(sentence)->cell);
}

/* The cells of two links. The caller frees the items. */
static cell_digits_list cells_of_both(const struct sentence *sentence, const struct link *a,
                                      const struct link *b)
{
    cell_digits_list cells = {0};
    step_add_link_cells(&cells, sentence->puzzle, a);
    step_add_link_cells(&cells, sentence->puzzle, b);
    return cells;
}

/* Whether the step removes something because one of these candidates is true. */
static bool removes_beside(const struct sentence *sentence, const cell_digits_list *cells)
{
    LIST_EACH (removal, sentence->step->removals) {
        bool sees_all = true;
        LIST_EACH (item, *cells)
            sees_all = sees_all && (removal->digits & item->digits) &&
                       puzzle_are_peers(sentence->puzzle, removal->cell, item->cell);
        if (cells->count == 1 ? removal->cell == cells->items[0].cell : sees_all)
            return true;
    }
    return false;
}

/* Names only the weak links that remove something. */
void say_continuous_loop(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    say(sentence, "That closes a loop, for then ");
    say_claim(sentence, first_link(sentence));
    say(sentence, ". Either all of this holds or, going round the other way, all of its opposite.");
    const char *lead = " Both ways,";
    for (size_t i = 1; i < step->links.count; i += 2) {
        cell_digits_list cells = cells_of_both(sentence, &step->links.items[i],
                                               &step->links.items[(i + 1) % step->links.count]);
        if (removes_beside(sentence, &cells)) {
            say(sentence, "%s %O is %|", lead, &cells, digits_in(&cells));
            lead = ";";
        }
        free(cells.items);
    }
    say(sentence, ".");
}

void say_grouped_chain(const struct sentence *sentence)
{
    struct link first = *first_link(sentence);
    const struct link *last = last_link(sentence);
    if (sentence->step->numbers[CHAIN_LOOPS]) {
        say_continuous_loop(sentence);
    } else if (!first.segment.places && !last->segment.places) {
        say_chain(sentence);
    } else if (first.digits == last->digits) {
        cell_digits_list cells = cells_of_both(sentence, &first, last);
        say(sentence, "So %O is %&, and no cell that sees them all can be %&.", &cells,
            first.digits, first.digits);
        free(cells.items);
    } else {
        first.claim = CLAIM_IS;
        say(sentence, "So ");
        say_claim(sentence, &first);
        say(sentence, ", or else ");
        say_claim(sentence, last);
        const struct link *single = first.segment.places ? last : &first;
        say(sentence, ". As %c sees the others, it cannot take their value.", single->cell);
    }
}

static void say_set(const struct sentence *sentence, const char *name, size_t part)
{
    const cell_digits_list *cells = &sentence->step->parts[part];
    if (cells->count == 1)
        say(sentence, "Set %s (%L alone) is %|. ", name, cells, digits_in(cells));
    else
        say(sentence, "Set %s (%L) holds all but one of %&. ", name, cells, digits_in(cells));
}

/* The end of the argument that one of two sets holds all of its values but a link. */
static void say_seeing_both(const struct sentence *sentence)
{
    digit_set digits = sentence->step->digits;
    say(sentence, " So no cell that sees every %& in X and Y can be %|.", digits, digits);
}

void say_als_xz(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    int link = step->numbers[ALS_FIRST_LINK];
    int second = step->numbers[ALS_SECOND_LINK];
    say_set(sentence, "X", ALS_FIRST);
    say_set(sentence, "Y", ALS_SECOND);
    if (second) {
        say(sentence,
            "Their %vs see each other, and so do their %vs, so one set lacks %v and the other "
            "lacks %v. Each set then holds all its other values, and %& are in one or the other. "
            "A cell that sees all their places for such a value cannot have it.",
            link, second, link, second, digit_bit(link) | digit_bit(second));
        return;
    }
    say(sentence, "Their %vs see each other, so one set lacks %v and must hold %&.", link, link,
        step->digits);
    say_seeing_both(sentence);
}

void say_als_xy_wing(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    int first = step->numbers[ALS_FIRST_LINK];
    int second = step->numbers[ALS_SECOND_LINK];
    say_set(sentence, "P", ALS_PIVOT);
    say_set(sentence, "X", ALS_FIRST);
    say_set(sentence, "Y", ALS_SECOND);
    say(sentence,
        "P has %v or %v. Its %vs see those of X, and its %vs see those of Y, so X lacks %v or Y "
        "lacks %v, and that set must hold %&.",
        first, second, first, second, first, second, step->digits);
    say_seeing_both(sentence);
}

void say_sue_de_coq(const struct sentence *sentence)
{
    const cell_digits_list *parts = sentence->step->parts;
    digit_set crossing = digits_in(&parts[COQ_CROSSING]);
    digit_set line = digits_in(&parts[COQ_LINE]);
    digit_set box = digits_in(&parts[COQ_BOX]);
    const struct group *line_house = sentence_group(sentence, COQ_LINE);
    const struct group *box_house = sentence_group(sentence, COQ_BOX);
    say(sentence, "%L, where %g crosses %g, can only be %|. ", &parts[COQ_CROSSING], line_house,
        box_house, crossing);
    say(sentence, "In the line, %L can only be %|; in the box, %L can only be %|. ",
        &parts[COQ_LINE], line, &parts[COQ_BOX], box);
    say(sentence, "That is just enough values for these %d cells",
        (int)sentence->step->reasons.count);
    if (line & box)
        say(sentence, ", with %& used twice", line & box);
    say(sentence, ". So they take %& from the rest of %g, and %& from the rest of %g.",
        line | (crossing & ~box), line_house, box | (crossing & ~line), box_house);
}
