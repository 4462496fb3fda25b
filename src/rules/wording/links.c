/* Words for the links of a chain or a trial. */
#include <stdlib.h>

#include "puzzle/names.h"
#include "rules/survey.h"
#include "rules/wording/sums.h"

/* The earlier link that puts this link's value elsewhere in its group, or NULL. */
static const struct link *find_holder(const struct sentence *sentence, size_t index)
{
    const struct link *links = sentence->step->links.items;
    const struct link *link = &links[index];
    const struct group *group = &sentence->puzzle->groups[link->group];
    const struct link *holder = NULL;
    FOR_EACH_STANDING_LINK(i, sentence->step, index)
    {
        if (links[i].claim == CLAIM_IS && (links[i].digits & link->digits) &&
            puzzle_in_group(sentence->puzzle, links[i].cell, group))
            holder = &links[i];
    }
    return holder;
}

void say_claim(const struct sentence *sentence, const struct link *link)
{
    cell_digits_list cells = {0};
    step_add_link_cells(&cells, sentence->puzzle, link);
    if (link->claim == CLAIM_IS)
        say(sentence, "%O is %|", &cells, link->digits);
    else
        say(sentence, "%L %s not %|", &cells, cells.count > 1 ? "are" : "is", link->digits);
    free(cells.items);
}

static void say_holder(const struct sentence *sentence, const struct link *holder,
                       const struct group *group)
{
    cell_digits_list cells = {0};
    step_add_link_cells(&cells, sentence->puzzle, holder);
    if (group->pairing) {
        say(sentence, ", as it sees the %| in %O ", holder->digits, &cells);
        say_way_seen(sentence, group);
        say(sentence, ".");
    } else {
        say(sentence, ", as %O, in the same %s, is %|.", &cells,
            name_of_role(sentence->puzzle, group->role, false), holder->digits);
    }
    free(cells.items);
}

/* Ends a claim that a clue takes these values from the link's cell, and gives the arithmetic. */
static void say_clue_forbids(const struct sentence *sentence, const struct link *link,
                             digit_set digits)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    struct cell_digits removal = {link->cell,
                                  grid_open_digits(sentence->grid, link->cell) & digits};
    if (!removal.digits) {
        say(sentence, link->claim == CLAIM_IS ? ", its only candidate left." : ".");
    } else if (group->pairing) {
        say(sentence, ": ");
        say_other_cell(sentence, group, link->cell);
        say(sentence, ", and ");
        say_bond(sentence, group);
        say(sentence, ".");
    } else if (link->claim == CLAIM_IS && group->size > 1 &&
               survey_group(sentence->grid, group).open_count == 1) {
        say(sentence, ": ");
        say_last_cell(sentence, group, link->digits);
    } else {
        say(sentence, ". ");
        say_narrowing(sentence, group, &(cell_digits_list){.items = &removal, .count = 1});
    }
}

static void say_clue_fails(const struct sentence *sentence, const struct group *group)
{
    if (group->pairing) {
        say(sentence, "But now ");
        say_other_cell(sentence, group, group->cells[1]);
        say(sentence, " and ");
        say_other_cell(sentence, group, group->cells[0]);
        say(sentence, ". Yet ");
        say_bond(sentence, group);
    } else {
        say(sentence, "But now %g fails: ", group);
        say_failure(sentence, group);
    }
    say(sentence, ".");
}

/* Names the places that a value has left in the link's group, or the pair there that uses it up. */
static void say_pattern(const struct sentence *sentence, const struct link *link)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    cell_digits_list cells = {0};
    FOR_EACH_CELL (cell, group) {
        digit_set digits = grid_open_digits(sentence->grid, cell);
        if (cell == link->cell || !(digits & link->digits))
            continue;
        bool counts = link->cause == CAUSE_LOCKED;
        FOR_EACH_CELL (other, group)
            counts = counts || (other != cell && other != link->cell && digit_count(digits) == 2 &&
                                grid_open_digits(sentence->grid, other) == digits);
        if (counts && (link->cause == CAUSE_LOCKED || !cells.count || digits == digits_in(&cells)))
            LIST_PUSH(cells, (struct cell_digits){cell, digits});
    }
    if (cells.count == 0)
        say(sentence, ", as other cells of %g need it.", group);
    else if (link->cause == CAUSE_LOCKED)
        say(sentence, ", as it sees %L, where %g must put it.", &cells, group);
    else
        say(sentence, ", as %L have only %& between them.", &cells, digits_in(&cells));
    free(cells.items);
}

static void say_denial(const struct sentence *sentence, size_t index)
{
    const struct link *link = &sentence->step->links.items[index];
    const struct group *group = &sentence->puzzle->groups[link->group];
    const struct link *holder = link->cause == CAUSE_PEER ? find_holder(sentence, index) : NULL;
    say_claim(sentence, link);
    if (holder)
        say_holder(sentence, holder, group);
    else if (link->cause == CAUSE_CLUE || link->cause == CAUSE_PARTNER)
        say_clue_forbids(sentence, link, link->digits);
    else if (link->cause == CAUSE_LOCKED || link->cause == CAUSE_SET)
        say_pattern(sentence, link);
    else
        say(sentence, ".");
}

static void say_assertion(const struct sentence *sentence, const struct link *link)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    say_claim(sentence, link);
    if (link->cause == CAUSE_LAST_PLACE)
        say(sentence, ", the only place%s left for it in %g.", link->segment.places ? "s" : "",
            group);
    else if (link->cause == CAUSE_CLUE)
        say_clue_forbids(sentence, link, ~link->digits);
    else
        say(sentence, ", its only candidate left.");
}

static void say_contradiction(const struct sentence *sentence, const struct link *link)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    if (link->cause == CAUSE_LAST_PLACE)
        say(sentence, "But now %g has no place for %&.", group, link->digits);
    else if (link->cause == CAUSE_CLUE)
        say_clue_fails(sentence, group);
    else
        say(sentence, "But now %c has no candidate left.", link->cell);
}

static void say_link_in_place(const struct sentence *sentence, size_t index)
{
    const struct link *link = &sentence->step->links.items[index];
    if (link->cause == CAUSE_ASSUMED) {
        say(sentence, index > 0 ? "Suppose also that " : "Suppose that ");
        say_claim(sentence, link);
        say(sentence, ".");
    } else if (link->cause == CAUSE_REFUTED) {
        say(sentence, "So while ");
        say_claim(sentence, &sentence->step->links.items[0]);
        say(sentence, ", %c cannot be %|.", link->cell, link->digits);
    } else if (link->claim == CLAIM_IMPOSSIBLE) {
        say_contradiction(sentence, link);
    } else {
        say(sentence, "%s", index > 0 && link[-1].cause == CAUSE_ASSUMED ? "Then " : "");
        if (link->claim == CLAIM_IS)
            say_assertion(sentence, link);
        else
            say_denial(sentence, index);
    }
}

/* A link is told of the position that the links before it have made. */
void say_link(const struct sentence *sentence, size_t index)
{
    struct grid grid = grid_clone(sentence->grid);
    FOR_EACH_STANDING_LINK(i, sentence->step, index)
    {
        const struct link *link = &sentence->step->links.items[i];
        if (i == index || link->segment.places)
            continue;
        if (link->claim == CLAIM_IS && is_single(link->digits))
            grid_place(&grid, link->cell, lowest_digit(link->digits));
        else
            grid.candidates[link->cell] &= link->claim == CLAIM_IS ? link->digits : ~link->digits;
    }
    say_link_in_place(&(struct sentence){sentence->out, sentence->puzzle, &grid, sentence->step},
                      index);
    grid_free(&grid);
}

/* What the contradiction at the end of a trial proves. */
void say_refutation(const struct sentence *sentence)
{
    const struct link *assumption = &sentence->step->links.items[0];
    say(sentence,
        assumption->claim == CLAIM_IS ? "So %c cannot be %|." : "So %c must be %| after all.",
        assumption->cell, assumption->digits);
}
