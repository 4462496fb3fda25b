/* Words for one or two cages against a house. A step's groups are the house, then the cages. */
#include <stdlib.h>

#include "rules/region.h"
#include "rules/wording/sentence.h"

enum {
    MOST_SETS_LISTED = 8,
};

/* What a cage can put in its empty cells of the step's house, for free(). */
static digit_set_list sets_in_house(const struct sentence *sentence, const struct group *cage)
{
    cell_set cells = {{0}};
    FOR_EACH_CELL (cell, sentence_group(sentence, 0)) {
        if (!sentence->grid->values[cell])
            cells_add(&cells, cell);
    }
    struct fillings fillings = {0};
    fillings_update(&fillings, sentence->grid, cage);
    digit_set_list sets = {0};
    if (fillings.all.count > 0) {
        digit_set_list borrowed = fillings_sets(&fillings, cells_places(cage, cells));
        LIST_COPY(sets, borrowed);
    }
    fillings_free(&fillings);
    return sets;
}

/* "12, 15 or 34" */
static void say_sets(const struct sentence *sentence, const digit_set_list *sets)
{
    if (sets->count > MOST_SETS_LISTED) {
        say(sentence, "one of %d sets of values", (int)sets->count);
        return;
    }
    for (size_t i = 0; i < sets->count; i++) {
        text_add_separator(sentence->out, i, sets->count, "or");
        FOR_EACH_DIGIT (digit, sets->items[i])
            say(sentence, "%v", digit);
    }
}

void say_cage_pointing(const struct sentence *sentence)
{
    const struct group *house = sentence_group(sentence, 0);
    const struct group *cage = sentence_group(sentence, 1);
    digit_set digits = sentence->step->digits;
    digit_set_list sets = sets_in_house(sentence, cage);
    if (sets.count == 0) {
        say_why_required(sentence, cage, digits);
        say(sentence, " It has room for %& only in %g", digits, house);
    } else {
        say(sentence, "In %g, %g must put ", house, cage);
        say_sets(sentence, &sets);
        if (sets.count > 1)
            say(sentence, ", always with %&", digits);
    }
    say(sentence, ", so no other cell of %g can be %|.", house, digits);
    free(sets.items);
}

void say_cage_claiming(const struct sentence *sentence)
{
    const struct group *cage = sentence_group(sentence, 1);
    digit_set digits = sentence->step->digits;
    digit_set_list sets = sets_in_house(sentence, cage);
    size_t kept = 0;
    LIST_EACH (set, sets) {
        if (!(digits & ~*set))
            sets.items[kept++] = *set;
    }
    sets.count = kept;
    say(sentence, "%g can get its %& only from %g, which must therefore put ",
        sentence_group(sentence, 0), digits, cage);
    if (kept == 0 || kept > MOST_SETS_LISTED)
        say(sentence, "%&", digits);
    else
        say_sets(sentence, &sets);
    struct cell_digits first = sentence->step->removals.items[0];
    say(sentence, " there. It cannot do that with %| in %c.", first.digits, first.cell);
    if (sentence->step->removals.count > 1)
        say(sentence, " The others fail in the same way.");
    free(sets.items);
}

static void keep_partnered(digit_set_list *sets, const digit_set_list *others, digit_set needed)
{
    size_t kept = 0;
    LIST_EACH (set, *sets) {
        if (sets_have_partner(others, *set, needed))
            sets->items[kept++] = *set;
    }
    sets->count = kept;
}

void say_cage_pair(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    const struct group *house = sentence_group(sentence, 0);
    const struct group *cages[] = {sentence_group(sentence, 1), sentence_group(sentence, 2)};
    digit_set_list sets[] = {sets_in_house(sentence, cages[0]), sets_in_house(sentence, cages[1])};
    say(sentence, "In %g, %g must put ", house, cages[0]);
    say_sets(sentence, &sets[0]);
    say(sentence, ", and %g ", cages[1]);
    say_sets(sentence, &sets[1]);
    say(sentence, ". They cannot share a value");
    if (step->digits)
        say(sentence, ", and no other cell there can be %|", step->digits);
    say(sentence, ".");

    bool narrowed = false;
    for (size_t i = 0; i < COUNT_OF(cages); i++) {
        size_t before = sets[i].count;
        keep_partnered(&sets[i], &sets[1 - i], step->digits);
        if (sets[i].count < before) {
            say(sentence, narrowed ? ", and the %s " : " That leaves the %s ",
                i == 0 ? "first" : "second");
            say_sets(sentence, &sets[i]);
            narrowed = true;
        }
    }
    say(sentence, narrowed ? "." : "");
    digit_set taken = 0;
    LIST_EACH (removal, step->removals) {
        const struct group *cage = puzzle_group_of(sentence->puzzle, removal->cell, ROLE_CAGE);
        taken |= cage == cages[0] || cage == cages[1] ? 0 : removal->digits;
    }
    if (taken)
        say(sentence, " Between them they always use %&.", taken);
    free(sets[0].items);
    free(sets[1].items);
}
