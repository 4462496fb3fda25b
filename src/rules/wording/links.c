/* Words for the links of a chain or a trial. */
#include "rules/wording/sentence.h"

/* The earlier link that puts this link's value elsewhere in its group, or NULL. */
static const struct link *find_holder(const struct sentence *sentence, size_t index)
{
    const struct link *links = sentence->step->links.items;
    const struct link *link = &links[index];
    const struct group *group = &sentence->puzzle->groups[link->group];
    while (index-- > 0) {
        if (links[index].claim == CLAIM_IS && (links[index].digits & link->digits) &&
            puzzle_in_group(sentence->puzzle, links[index].cell, group))
            return &links[index];
    }
    return NULL;
}

static void say_denial(const struct sentence *sentence, size_t index)
{
    const struct link *link = &sentence->step->links.items[index];
    const struct group *group = &sentence->puzzle->groups[link->group];
    const struct link *holder = link->cause == CAUSE_PEER ? find_holder(sentence, index) : NULL;
    say(sentence, "%c is not %|", link->cell, link->digits);
    if (holder)
        say(sentence, ", as %c in %g is.", holder->cell, group);
    else if (link->cause == CAUSE_CLUE)
        say(sentence, ", or %g could not be made.", group);
    else if (link->cause == CAUSE_LOCKED)
        say(sentence, ", as %g needs it in a cell that %c sees.", group, link->cell);
    else if (link->cause == CAUSE_SET)
        say(sentence, ", as other cells of %g must share it.", group);
    else
        say(sentence, ".");
}

static void say_assertion(const struct sentence *sentence, const struct link *link)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    say(sentence, "%c is %|", link->cell, link->digits);
    if (link->cause == CAUSE_LAST_PLACE)
        say(sentence, ", the only place left for it in %g.", group);
    else if (link->cause == CAUSE_CLUE)
        say(sentence, ", to make %g.", group);
    else
        say(sentence, ", its only candidate left.");
}

static void say_contradiction(const struct sentence *sentence, const struct link *link)
{
    const struct group *group = &sentence->puzzle->groups[link->group];
    if (link->cause == CAUSE_LAST_PLACE)
        say(sentence, "But now %g has no place for %&.", group, link->digits);
    else if (link->cause == CAUSE_CLUE)
        say(sentence, "But now %g cannot be made.", group);
    else
        say(sentence, "But now %c has no candidate left.", link->cell);
}

void say_link(const struct sentence *sentence, size_t index)
{
    const struct link *link = &sentence->step->links.items[index];
    if (link->cause == CAUSE_ASSUMED) {
        say(sentence, "Suppose that %c is %s%|.", link->cell, link->claim == CLAIM_IS ? "" : "not ",
            link->digits);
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

/* What the contradiction at the end of a trial proves. */
void say_refutation(const struct sentence *sentence)
{
    const struct link *assumption = &sentence->step->links.items[0];
    say(sentence,
        assumption->claim == CLAIM_IS ? "So %c cannot be %|." : "So %c must be %| after all.",
        assumption->cell, assumption->digits);
}
