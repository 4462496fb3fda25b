/* Words for one or two cages against a house. A step's groups are the house, then the cages. */
#include <stdlib.h>

#include "rules/region.h"
#include "rules/wording/sums.h"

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

static bool lies_in_house(const struct sentence *sentence, const cell_digits_list *cells)
{
    LIST_EACH (open, *cells) {
        if (!puzzle_in_group(sentence->puzzle, open->cell, sentence_group(sentence, 0)))
            return false;
    }
    return true;
}

/* "1+6 or 3+4" if the house has all the cage's empty cells, and else "(1,2) or (1,5)". */
static void say_sets(const struct sentence *sentence, const struct group *cage,
                     const digit_set_list *sets)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, cage);
    bool whole = lies_in_house(sentence, &rest.cells);
    for (size_t i = 0; i < sets->count; i++) {
        digit_set set = sets->items[i];
        struct combo combo = {0};
        FOR_EACH_DIGIT (digit, set)
            combo = combo_with(combo, digit);
        text_add_separator(sentence->out, i, sets->count, "or");
        if (is_single(set) || (!whole && sets->count == 1)) {
            say(sentence, "%&", set);
        } else if (whole) {
            say_combo(sentence, &rest, combo);
        } else {
            FOR_EACH_DIGIT (digit, set)
                say(sentence, digit == lowest_digit(set) ? "(%v" : ",%v", digit);
            say(sentence, ")");
        }
    }
    free(rest.cells.items);
}

/* Shows that the cage must put the step's values in the house, by what goes wrong otherwise. */
static void say_needed_inside(const struct sentence *sentence, const struct group *cage)
{
    const struct group *house = sentence_group(sentence, 0);
    say(sentence, "%g must put %& in %g.", cage, sentence->step->digits, house);
    FOR_EACH_DIGIT (digit, sentence->step->digits) {
        say(sentence, " With no %v there, ", digit);
        say_failure_without(sentence, cage, house, digit);
        say(sentence, ".");
    }
}

void say_cage_pointing(const struct sentence *sentence)
{
    const struct group *house = sentence_group(sentence, 0);
    const struct group *cage = sentence_group(sentence, 1);
    digit_set digits = sentence->step->digits;
    digit_set_list sets = sets_in_house(sentence, cage);
    struct clue_rest rest = clue_rest_of(sentence->grid, cage);
    struct text ways = {0};
    struct sentence aside = {&ways, sentence->puzzle, sentence->grid, sentence->step};
    if (cage->size == 1) {
        say(sentence, "%c is a cage by itself, and must be %&.", cage->cells[0], digits);
    } else if (lies_in_house(sentence, &rest.cells) && sets.count > 0 &&
               sets.count <= MOST_LISTED) {
        say(sentence, "In %g, %g must put ", house, cage);
        say_sets(sentence, cage, &sets);
        say(sentence, sets.count > 1 ? ", always with %&." : ".", digits);
    } else if (say_ways(&aside, cage, MOST_LISTED / 2, NULL, NULL)) {
        say(sentence, "For %g, %s. That always puts %& in %g.", cage, text_string(&ways), digits,
            house);
    } else {
        say_needed_inside(sentence, cage);
    }
    say(sentence, " So no other cell of %g can be %|.", house, digits);
    text_free(&ways);
    free(rest.cells.items);
    free(sets.items);
}

static bool supplies_house(const uint8_t *values, const void *context)
{
    const struct sentence *sentence = context;
    const struct group *cage = sentence_group(sentence, 1);
    digit_set owed = sentence->step->digits;
    for (size_t i = 0; i < cage->size; i++) {
        if (puzzle_in_group(sentence->puzzle, cage->cells[i], sentence_group(sentence, 0)))
            owed &= ~digit_bit(values[i]);
    }
    return !owed;
}

void say_cage_claiming(const struct sentence *sentence)
{
    const struct group *house = sentence_group(sentence, 0);
    const struct group *cage = sentence_group(sentence, 1);
    digit_set digits = sentence->step->digits;
    say(sentence, "%g can get its %& only from %g.", house, digits, cage);
    digit_set repeats = 0;
    bool more = false;
    LIST_EACH (removal, sentence->step->removals) {
        bool outside = !puzzle_in_group(sentence->puzzle, removal->cell, house);
        digit_set repeated = cage->distinct && outside ? removal->digits & digits : 0;
        repeats |= repeated;
        more = more || removal->digits != repeated;
    }
    if (repeats)
        say(sentence, " The cage cannot repeat %| outside %g.", repeats, house);
    if (more) {
        say(sentence, " With %& in %g, ", digits, house);
        say_ways_left(sentence, cage, supplies_house, sentence, repeats);
        say(sentence, ".");
    }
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

struct sets_allowed {
    const struct sentence *sentence;
    const struct group *cage;
    const digit_set_list *sets;
};

static bool puts_allowed_set(const uint8_t *values, const void *context)
{
    const struct sets_allowed *allowed = context;
    const struct sentence *sentence = allowed->sentence;
    digit_set put = 0;
    for (size_t i = 0; i < allowed->cage->size; i++) {
        size_t cell = allowed->cage->cells[i];
        if (!sentence->grid->values[cell] &&
            puzzle_in_group(sentence->puzzle, cell, sentence_group(sentence, 0)))
            put |= digit_bit(values[i]);
    }
    LIST_EACH (set, *allowed->sets) {
        if (*set == put)
            return true;
    }
    return false;
}

/* Says how the cage is filled, if it loses a candidate that the sets alone do not account for. */
static void say_rest_of_cage(const struct sentence *sentence, const struct group *cage,
                             const digit_set_list *sets)
{
    digit_set used = 0;
    LIST_EACH (set, *sets)
        used |= *set;
    bool plain = true;
    FOR_EACH_CELL (cell, cage) {
        bool inside = puzzle_in_group(sentence->puzzle, cell, sentence_group(sentence, 0));
        digit_set lost = step_digits_at(&sentence->step->removals, cell);
        plain = plain && !(inside ? lost & used : lost);
    }
    if (plain)
        return;
    say(sentence, " Then ");
    say_ways_left(sentence, cage, puts_allowed_set, &(struct sets_allowed){sentence, cage, sets},
                  0);
    say(sentence, ".");
}

/* Says what a cage would put in the house with each candidate that it loses. */
static void say_unpartnered(const struct sentence *sentence, const struct group *cage)
{
    struct grid grid = grid_clone(sentence->grid);
    struct sentence supposing = {sentence->out, sentence->puzzle, &grid, sentence->step};
    LIST_EACH (removal, sentence->step->removals) {
        FOR_EACH_DIGIT (digit, removal->digits) {
            grid.candidates[removal->cell] = digit_bit(digit);
            digit_set_list sets = sets_in_house(&supposing, cage);
            say(sentence, " With %v in %c, ", digit, removal->cell);
            if (sets.count > 0) {
                say(sentence, "the second puts ");
                say_sets(sentence, cage, &sets);
                say(sentence, " there, which suits no choice for the first");
            } else {
                say_failure_with(sentence, cage, removal->cell, digit);
            }
            say(sentence, ".");
            free(sets.items);
        }
        grid.candidates[removal->cell] = sentence->grid->candidates[removal->cell];
    }
    grid_free(&grid);
}

static bool loses_alone(const struct sentence *sentence, const struct group *cage)
{
    LIST_EACH (removal, sentence->step->removals) {
        if (!puzzle_in_group(sentence->puzzle, removal->cell, cage))
            return false;
    }
    return true;
}

/* Lists what each cage can put in the house, or only what the first can. */
static void say_pair(const struct sentence *sentence, const struct group *first,
                     const digit_set_list *first_sets, const struct group *second,
                     const digit_set_list *second_sets)
{
    say(sentence, "In %g, %g must put ", sentence_group(sentence, 0), first);
    say_sets(sentence, first, first_sets);
    if (second_sets) {
        say(sentence, ", and %g ", second);
        say_sets(sentence, second, second_sets);
        say(sentence, ". They cannot share a value");
    } else {
        say(sentence, ". It cannot share a value with %g", second);
    }
    if (sentence->step->digits)
        say(sentence, ", and no other cell there can be %|", sentence->step->digits);
    say(sentence, ".");
}

static void say_what_pair_leaves(const struct sentence *sentence, const struct group *const *cages,
                                 digit_set_list *sets)
{
    const struct step *step = sentence->step;
    bool narrowed = false;
    for (size_t i = 0; i < 2; i++) {
        size_t before = sets[i].count;
        keep_partnered(&sets[i], &sets[1 - i], step->digits);
        if (sets[i].count < before) {
            say(sentence, narrowed ? ", and the %s " : " That leaves the %s ",
                i == 0 ? "first" : "second");
            say_sets(sentence, cages[i], &sets[i]);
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
    for (size_t i = 0; i < 2; i++)
        say_rest_of_cage(sentence, cages[i], &sets[i]);
}

void say_cage_pair(const struct sentence *sentence)
{
    const struct group *cages[] = {sentence_group(sentence, 1), sentence_group(sentence, 2)};
    digit_set_list sets[] = {sets_in_house(sentence, cages[0]), sets_in_house(sentence, cages[1])};
    size_t large = sets[1].count > sets[0].count;
    if (sets[large].count > MOST_LISTED && loses_alone(sentence, cages[large])) {
        say_pair(sentence, cages[!large], &sets[!large], cages[large], NULL);
        say_unpartnered(sentence, cages[large]);
    } else {
        say_pair(sentence, cages[0], &sets[0], cages[1], &sets[1]);
        say_what_pair_leaves(sentence, cages, sets);
    }
    free(sets[0].items);
    free(sets[1].items);
}
