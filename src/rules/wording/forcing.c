/* What a contradiction proves; links.c has the way to it. */
#include "rules/wording/sentence.h"

void say_refutation(const struct sentence *sentence)
{
    const struct link *assumption = &sentence->step->links.items[0];
    say(sentence,
        assumption->claim == CLAIM_IS ? "So %c cannot be %|." : "So %c must be %| after all.",
        assumption->cell, assumption->digits);
}
