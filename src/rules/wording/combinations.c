/* Words for what a clue says about its own cells. There are three ways to argue it: list the
 * combinations, list the ways to fill the cells, or show how each candidate fails. */
#include <stdlib.h>

#include "rules/survey.h"
#include "rules/wording/sums.h"

enum {
    FEW_COMBOS = 3, /* easier to take in than any other argument, however short */
};

static digit_set digits_of(const combo_array *combos)
{
    digit_set digits = 0;
    LIST_EACH (combo, *combos)
        digits |= combo->digits;
    return digits;
}

/* Lists what the empty cells could hold if they had these values to choose from. */
static bool combos_from(const struct sentence *sentence, const struct group *group,
                        digit_set digits, combo_array *combos)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    LIST_EACH (open, rest.cells)
        open->digits = digits;
    combos->count = 0;
    bool few = clue_rest_combos(sentence->puzzle, &rest, combos) && combos->count > 0;
    free(rest.cells.items);
    return few;
}

/* The values that no empty cell has, and without which there are fewer combinations. */
static digit_set telling_gaps(const struct sentence *sentence, const struct group *group,
                              digit_set offered, size_t count)
{
    combo_array wider = {0};
    digit_set allowed = offered;
    FOR_EACH_DIGIT (digit, sentence->puzzle->digits & ~offered) {
        if (combos_from(sentence, group, allowed | digit_bit(digit), &wider) &&
            wider.count == count)
            allowed |= digit_bit(digit);
    }
    free(wider.items);
    return sentence->puzzle->digits & ~allowed;
}

/* A row, column or box that has all the empty cells, and these values already; or NULL. */
static const struct group *house_holding(const struct sentence *sentence,
                                         const cell_digits_list *cells, digit_set digits)
{
    FOR_EACH_GROUP_OF (house, sentence->puzzle, cells->items[0].cell) {
        bool holds = house->house && !(digits & ~survey_group(sentence->grid, house).placed.digits);
        LIST_EACH (open, *cells)
            holds = holds && puzzle_in_group(sentence->puzzle, open->cell, house);
        if (holds)
            return house;
    }
    return NULL;
}

/* "Row A has 1, 2 and 4, so the 9 cage at A2 is 3+6" */
static void say_choices(const struct sentence *sentence, const struct group *group,
                        const combo_array *combos, digit_set gaps)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    const struct group *house = gaps ? house_holding(sentence, &rest.cells, gaps) : NULL;
    if (house)
        say(sentence, "%g has %&, so %g", house, gaps, group);
    else if (gaps)
        say(sentence, "no empty cell of %g can be %|, so it", group, gaps);
    else
        say(sentence, "%g", group);
    if (rest.need >= 0 && rest.placed.digits)
        say(sentence, " %s its last %d from ", gaps ? "gets" : "must get", rest.need);
    else if (rest.placed.digits)
        say(sentence, ", with its %&, is ", rest.placed.digits);
    else if (combos->count == 1 && group->distinct && !gaps)
        say(sentence, ", in %n cells, is ", (int)group->size);
    else
        say(sentence, " is ");
    say_combos(sentence, &rest, combos);
    free(rest.cells.items);
}

/* Lists the combinations, if they are few, each has all of `always` and none has any of `never`.
 * The candidates are brought in only if the clue alone does not show that. Returns how many. */
static size_t say_combos_that_show(const struct sentence *sentence, const struct group *group,
                                   digit_set always, digit_set never)
{
    const digit_set choices[] = {sentence->puzzle->digits,
                                 survey_group(sentence->grid, group).offered};
    combo_array combos = {0};
    bool shown = false;
    for (size_t i = 0; i < COUNT_OF(choices) && !shown; i++) {
        shown = combos_from(sentence, group, choices[i], &combos) && !(digits_of(&combos) & never);
        LIST_EACH (combo, combos)
            shown = shown && !(always & ~combo->digits);
        if (shown)
            say_choices(sentence, group, &combos,
                        telling_gaps(sentence, group, choices[i], combos.count));
    }
    free(combos.items);
    return shown ? combos.count : 0;
}

void say_why_required(const struct sentence *sentence, const struct group *group, digit_set digits)
{
    if (group->distinct && group->size == (size_t)sentence->puzzle->max_digit) {
        say(sentence, "%g has %n cells, so it needs every value.", group, (int)group->size);
        return;
    }
    size_t count = say_combos_that_show(sentence, group, digits, 0);
    if (count > 0) {
        say(sentence, count == 1 ? ". So it needs %&." : ", always with %&.", digits);
        return;
    }
    say(sentence, "%g needs %&.", group, digits);
    FOR_EACH_DIGIT (digit, digits) {
        say(sentence, " Without %v, ", digit);
        say_failure_without(sentence, group, group, digit);
        say(sentence, ".");
    }
}

/* "any two cells make at least 1+2 = 3, so none is above 9 − 3 = 6" */
static void say_bound(const struct sentence *sentence, const struct group *group, bool above)
{
    int others = (int)group->size - 1;
    int first = above ? 1 : sentence->puzzle->max_digit - others + 1;
    int sum = others * first + others * (others - 1) / 2;
    if (others == 1) {
        say(sentence, "each cell is at %s ", above ? "least" : "most");
    } else {
        say(sentence, "any %n cells make at %s ", others, above ? "least" : "most");
        for (int i = 0; i < others; i++)
            say(sentence, i + 1 < others ? "%v+" : "%v = ", first + i);
    }
    say(sentence, "%d, so %s is %s %d − %d = %d.", sum, others == 1 ? "neither" : "none",
        above ? "above" : "below", group->target.value, sum, group->target.value - sum);
}

void say_candidate_bounds(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    const struct step *step = sentence->step;
    /* A combination with a gap would rule out more than the step does. */
    if (group->combos.count == 1 &&
        group->combos.items[0].digits == digits_spanned(group->combos.items[0].digits)) {
        say_narrowing(sentence, group, &step->removals);
        return;
    }
    say(sentence, "In %g, ", group);
    say_bound(sentence, group, highest_digit(step->digits) < sentence->puzzle->max_digit);
}

/* The empty cells but one, for free(). */
static cell_digits_list other_cells(const struct clue_rest *rest, size_t cell)
{
    cell_digits_list others = {0};
    LIST_EACH (open, rest->cells) {
        if (open->cell != cell)
            LIST_PUSH(others, *open);
    }
    return others;
}

/* "The others make at least 3+4 = 7, so A1 is at most 6", if that accounts for several of the
 * values that a cell of a sum loses. Returns those. */
static digit_set say_reach(const struct sentence *sentence, const struct clue_rest *rest,
                           struct cell_digits removal, bool high)
{
    cell_digits_list others = other_cells(rest, removal.cell);
    uint8_t values[MAX_GROUP_SIZE];
    find_extreme(sentence->puzzle, &others, !high, values);
    free(others.items);
    int limit = rest->need;
    for (size_t i = 0; i < others.count; i++)
        limit -= values[i];
    digit_set beyond = removal.digits & (high ? ~digits_up_to(CLAMP(limit, 0, MAX_DIGIT))
                                              : digits_up_to(CLAMP(limit - 1, 0, MAX_DIGIT)));
    if (digit_count(beyond) < 2)
        return 0;
    say(sentence, " It needs %d, and its %s at %s ", rest->need,
        others.count == 1 ? "other empty cell is" : "other empty cells make",
        high ? "least" : "most");
    for (size_t i = 0; i < others.count; i++)
        say(sentence, "%s%v", i ? "+" : "", values[i]);
    say(sentence, others.count > 1 ? " = %d" : "", rest->need - limit);
    say(sentence, ", so %c is at %s %d.", removal.cell, high ? "most" : "least", limit);
    return beyond;
}

/* Tells of cells that use up some values between them, and drops the removals that this explains.
 */
static void say_used_up(const struct sentence *sentence, const struct clue_rest *rest,
                        cell_digits_list *removals)
{
    LIST_EACH (removal, *removals) {
        cell_digits_list others = other_cells(rest, removal->cell);
        FOR_EACH_DIGIT (digit, removal->digits) {
            cell_digits_list crowd = find_crowd(sentence->puzzle, &others, ~digit_bit(digit));
            if (crowd.count > 1 && has_digit(removal->digits, digit)) {
                digit_set used = digits_in(&crowd) | digit_bit(digit);
                say(sentence,
                    " %L have only %& between them, so its other cells have none of those.", &crowd,
                    used);
                LIST_EACH (other, *removals)
                    other->digits &= step_digits_at(&crowd, other->cell) ? other->digits : ~used;
            }
            free(crowd.items);
        }
        free(others.items);
    }
}

static void say_refutations(const struct sentence *sentence, const struct clue_rest *rest,
                            struct cell_digits removal)
{
    for (int high = 0; high < 2 && rest->cells.count > 1 && rest->group->op == OP_SUM; high++)
        removal.digits &= ~say_reach(sentence, rest, removal, high);
    FOR_EACH_DIGIT (digit, removal.digits) {
        say(sentence, " If %c is %v, then ", removal.cell, digit);
        say_failure_with(sentence, rest->group, removal.cell, digit);
        say(sentence, ".");
    }
}

/* Cells of a run or killer cage with the same candidates can change places, so one speaks for all.
 */
static void say_each_refuted(const struct sentence *sentence, const struct group *group,
                             const cell_digits_list *removals)
{
    const digit_set *candidates = sentence->grid->candidates;
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    digit_set told = 0;
    say(sentence, "take %g.", group);
    if (group->op == OP_PRODUCT && rest.need > 0) {
        FOR_EACH_DIGIT (digit, digits_in(removals))
            told |= rest.need % digit ? digit_bit(digit) : 0;
        if (told)
            say(sentence, " It needs %d, which is no multiple of %|.", rest.need, told);
    }
    cell_digits_list unsaid = {0};
    LIST_COPY(unsaid, *removals);
    if (group->distinct)
        say_used_up(sentence, &rest, &unsaid);
    cell_digits_list twins = {0};
    LIST_EACH (removal, unsaid) {
        twins.count = 0;
        bool first = true;
        LIST_EACH (other, unsaid) {
            if (other != removal && group->distinct && other->digits == removal->digits &&
                candidates[other->cell] == candidates[removal->cell]) {
                LIST_PUSH(twins, *other);
                first = first && removal < other;
            }
        }
        if (!first || !(removal->digits & ~told))
            continue;
        say_refutations(sentence, &rest,
                        (struct cell_digits){removal->cell, removal->digits & ~told});
        if (twins.count > 0)
            say(sentence, " %L %s the same candidates as %c.", &twins,
                twins.count == 1 ? "has" : "have", removal->cell);
    }
    free(twins.items);
    free(unsaid.items);
    free(rest.cells.items);
}

/* Puts another argument in place of the one that begins at `start`, if it is shorter. */
static void keep_shorter(struct text *out, size_t start, const struct text *other)
{
    if (other->length > 0 && other->length < out->length - start) {
        out->length = start;
        text_add(out, text_string(other));
    }
}

void say_narrowing(const struct sentence *sentence, const struct group *group,
                   const cell_digits_list *removals)
{
    struct text *out = sentence->out;
    size_t start = out->length;
    struct text listing = {0};
    struct sentence aside = {&listing, sentence->puzzle, sentence->grid, sentence->step};
    size_t count = say_combos_that_show(&aside, group, 0, digits_in(removals));
    if (count == 0) {
        say(&aside, "For %g, ", group);
        if (!say_ways(&aside, group, MOST_LISTED, NULL, NULL))
            text_clear(&listing);
    }
    say(&aside, listing.length > 0 ? "." : "");

    if (count > 0 && count <= FEW_COMBOS) {
        text_add(out, text_string(&listing));
    } else {
        say_each_refuted(sentence, group, removals);
        keep_shorter(out, start, &listing);
    }
    text_free(&listing);
}

void say_clue_narrows(const struct sentence *sentence)
{
    say_narrowing(sentence, sentence_group(sentence, 0), &sentence->step->removals);
}
