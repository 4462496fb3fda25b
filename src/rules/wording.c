#include "rules/wording.h"

#include <stdlib.h>

#include "rules/wording/sentence.h"

void wording_where(struct text *out, const struct grid *grid, const struct step *step)
{
    enum {
        MOST_NAMED = 3
    };
    struct sentence sentence = {out, grid->puzzle, grid, step};
    if (step->technique == TECHNIQUE_REVEAL) {
        say(&sentence, "No known technique applies here, but one cell can be revealed.");
    } else if (step->groups.count > 0 && step->groups.count <= MOST_NAMED) {
        say(&sentence, "Look at ");
        say_groups(&sentence);
        say(&sentence, ".");
    } else if (is_single(step->digits)) {
        say(&sentence, "Look at where %& can go.", step->digits);
    } else {
        const cell_digits_list *cells = step->reasons.count      ? &step->reasons
                                        : step->placements.count ? &step->placements
                                                                 : &step->removals;
        say(&sentence, "Start from %c.", cells->items[0].cell);
    }
}

void wording_reason(struct text *out, const struct grid *grid, const struct step *step)
{
    for (size_t i = 0; i < step->links.count; i++) {
        wording_link(out, grid, step, i);
        text_add_char(out, ' ');
    }
    wording_conclusion(out, grid, step);
}

void wording_link(struct text *out, const struct grid *grid, const struct step *step, size_t index)
{
    say_link(&(struct sentence){out, grid->puzzle, grid, step}, index);
}

void wording_conclusion(struct text *out, const struct grid *grid, const struct step *step)
{
    techniques[step->technique].say(&(struct sentence){out, grid->puzzle, grid, step});
}

/* Cells that lose the same values are named together. */
static void say_removals(const struct sentence *sentence)
{
    const cell_digits_list *removals = &sentence->step->removals;
    cell_digits_list alike = {0};
    for (size_t i = 0; i < removals->count; i++) {
        digit_set digits = removals->items[i].digits;
        alike.count = 0;
        LIST_EACH (removal, *removals) {
            if (removal->digits == digits)
                LIST_PUSH(alike, *removal);
        }
        if (alike.count > 0 && alike.items[0].cell == removals->items[i].cell)
            say(sentence, "%s %& from %L", i == 0 ? "remove" : ";", digits, &alike);
    }
    say(sentence, ".");
    free(alike.items);
}

void wording_effect(struct text *out, const struct grid *grid, const struct step *step)
{
    struct sentence sentence = {out, grid->puzzle, grid, step};
    for (size_t i = 0; i < step->placements.count; i++) {
        struct cell_digits placement = step->placements.items[i];
        bool more = i + 1 < step->placements.count || step->removals.count > 0;
        say(&sentence, "Put %& in %c.%s", placement.digits, placement.cell, more ? " " : "");
    }
    if (step->removals.count > 0)
        say_removals(&sentence);
}
