/* Words for what a clue says about its own cells. */
#include <stdlib.h>

#include "puzzle/arrange.h"
#include "rules/survey.h"
#include "rules/wording/sentence.h"

enum {
    MOST_LISTED = 6,
    MAX_TRIES = 20000,
};

typedef LIST(struct combo) combo_array;

/* "126, 135 or 234" */
static void say_each_combo(const struct sentence *sentence, const combo_array *combos)
{
    for (size_t i = 0; i < combos->count; i++) {
        text_add_separator(sentence->out, i, combos->count, "or");
        combo_add_text(sentence->out, combos->items[i]);
    }
}

/* Says "... can only be 126, 135 or 234", or how many live combinations there are if they are many.
 * Returns that number. */
static size_t say_combos(const struct sentence *sentence, const struct group *group,
                         const struct survey *survey)
{
    combo_array live = {0};
    for (size_t c = 0; c < group->combos.count; c++) {
        struct combo rest;
        if (survey_is_live(survey, group->combos.items[c], &rest))
            LIST_PUSH(live, group->combos.items[c]);
    }
    if (live.count > MOST_LISTED) {
        say(sentence, "%g has %d combinations", group, (int)live.count);
    } else {
        say(sentence, "%g can only be ", group);
        say_each_combo(sentence, &live);
    }
    free(live.items);
    return live.count;
}

void say_why_required(const struct sentence *sentence, const struct group *group, digit_set digits)
{
    if (!group->combos.listed) {
        say(sentence, "%g is long enough to need every value, %& too.", group, digits);
        return;
    }
    say(sentence, "With the candidates left, ");
    struct survey survey = survey_group(sentence->grid, group);
    size_t count = say_combos(sentence, group, &survey);
    say(sentence, count == 1 ? ", so it needs %&." : ", and each of them needs %&.", digits);
}

void say_candidate_bounds(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    digit_set usable = sentence->step->digits;
    say(sentence, "%g needs %d different values, so none can be ", group, (int)group->size);
    bool low = lowest_digit(usable) > 1;
    bool high = highest_digit(usable) < sentence->puzzle->max_digit;
    if (low)
        say(sentence, "below %v%s", lowest_digit(usable), high ? " or " : ".");
    if (high)
        say(sentence, "above %v.", highest_digit(usable));
}

void say_possible_combinations(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    struct survey survey = survey_group(sentence->grid, group);
    survey.offered = sentence->puzzle->digits; /* this technique looks only at what is placed */
    if (survey.placed.digits)
        say(sentence, "With %& in place, ", survey.placed.digits);
    size_t count = say_combos(sentence, group, &survey);
    say(sentence, count == 1 ? ", which leaves no room for %|." : ", and none leaves room for %|.",
        digits_in(&sentence->step->removals));
}

/* Lists the combinations that would hold any of `digits`, and values that they need but lack. */
static void say_what_is_lacking(const struct sentence *sentence, const struct group *group,
                                digit_set digits, digit_set on_offer, const char *lack)
{
    struct survey survey = survey_group(sentence->grid, group);
    combo_array dead = {0};
    digit_set lacking = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        struct combo rest;
        if (combo_subtract(group->combos.items[c], survey.placed, &rest) &&
            (rest.digits & digits)) {
            LIST_PUSH(dead, group->combos.items[c]);
            if (!(rest.digits & lacking))
                lacking |= digit_bit(lowest_digit(rest.digits & ~on_offer));
        }
    }
    if (dead.count > MOST_LISTED)
        say(sentence, "one of %d combinations", (int)dead.count);
    else
        say_each_combo(sentence, &dead);
    say(sentence, ", but %s can be %|.", lack, lacking);
    free(dead.items);
}

void say_impossible_combinations(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    digit_set removed = digits_in(&sentence->step->removals);
    say(sentence, "To hold %|, %g would have to be ", removed, group);
    say_what_is_lacking(sentence, group, removed, survey_group(sentence->grid, group).offered,
                        "none of its cells");
}

static void say_likewise(const struct sentence *sentence)
{
    const cell_digits_list *removals = &sentence->step->removals;
    if (removals->count > 1 || !is_single(removals->items[0].digits))
        say(sentence, " The others fail in the same way.");
}

void say_unmatched_candidates(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    struct cell_digits first = sentence->step->removals.items[0];
    digit_set digit = digit_bit(lowest_digit(first.digits));
    digit_set elsewhere = digit;
    FOR_EACH_CELL (cell, group)
        elsewhere |= cell == first.cell ? 0 : grid_open_digits(sentence->grid, cell);
    say(sentence, "With %& in %c, %g would have to be ", digit, first.cell, group);
    say_what_is_lacking(sentence, group, digit, elsewhere, "no other cell of it");
    say_likewise(sentence);
}

struct arrangement_texts {
    const struct sentence *sentence;
    const struct group *group;
    size_t count;
    struct text listed[MOST_LISTED];
};

static bool note_arrangement(const uint8_t *values, void *context)
{
    struct arrangement_texts *found = context;
    if (found->count == MOST_LISTED)
        return false;
    for (size_t i = 0; i < found->group->size; i++) {
        if (!found->sentence->grid->values[found->group->cells[i]])
            text_printf(&found->listed[found->count], "%s%c",
                        found->listed[found->count].length ? "-" : "", digit_char(values[i]));
    }
    found->count++;
    return true;
}

void say_arrangements(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    struct arrangement_texts found = {.sentence = sentence, .group = group};
    if (arrange_each(sentence->puzzle, group, sentence->grid->candidates, MAX_TRIES,
                     note_arrangement, &found)) {
        say(sentence, "To make %g from the candidates left, ", group);
        size_t named = 0;
        FOR_EACH_CELL (cell, group) {
            if (!sentence->grid->values[cell])
                say(sentence, named++ ? "-%c" : "%c", cell);
        }
        say(sentence, " must be ");
        for (size_t i = 0; i < found.count; i++) {
            text_add_separator(sentence->out, i, found.count, "or");
            text_add(sentence->out, text_string(&found.listed[i]));
        }
        say(sentence, ".");
    } else {
        struct cell_digits first = sentence->step->removals.items[0];
        say(sentence, "With %v in %c, the other cells cannot complete %g from their candidates.",
            lowest_digit(first.digits), first.cell, group);
        say_likewise(sentence);
    }
    for (size_t i = 0; i < MOST_LISTED; i++)
        text_free(&found.listed[i]);
}
