#include "rules/wording.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "rules/wording/sentence.h"

void wording_where(struct text *out, const struct grid *grid, const struct step *step)
{
    enum {
        MOST_NAMED = 3
    };
    struct sentence sentence = {out, grid->puzzle, grid, step};
    if (step->technique == TECHNIQUE_REVEAL) {
        say(&sentence, "No known technique settles a cell here, but one can be revealed.");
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

/* Cells with the same values are named together. */
static void say_changes(const struct sentence *sentence, const cell_digits_list *changes,
                        const char *verb, const char *preposition)
{
    cell_digits_list alike = {0};
    for (size_t i = 0; i < changes->count; i++) {
        digit_set digits = changes->items[i].digits;
        alike.count = 0;
        LIST_EACH (change, *changes) {
            if (change->digits == digits)
                LIST_PUSH(alike, *change);
        }
        if (alike.count > 0 && alike.items[0].cell == changes->items[i].cell)
            say(sentence, "%s %& %s %L", i == 0 ? verb : ";", digits, preposition, &alike);
    }
    say(sentence, ".");
    free(alike.items);
}

static void say_removals(const struct sentence *sentence)
{
    const cell_digits_list *removals = &sentence->step->removals;
    cell_digits_list kept = {0};
    LIST_EACH (removal, *removals)
        step_add_digits(&kept, removal->cell,
                        sentence->grid->candidates[removal->cell] & ~removal->digits);
    struct text going = {0};
    struct text staying = {0};
    struct sentence aside = *sentence;
    aside.out = &going;
    say_changes(&aside, removals, "remove", "from");
    aside.out = &staying;
    say_changes(&aside, &kept, "keep only", "in");
    bool stays = kept.count == removals->count && staying.length < going.length &&
                 !is_single(digits_in(removals));
    text_add(sentence->out, text_string(stays ? &staying : &going));
    text_free(&going);
    text_free(&staying);
    free(kept.items);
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

void wording_make_ascii(struct text *words)
{
    struct text plain = {0};
    for (const char *rest = text_string(words); *rest;) {
        const char *start = rest;
        uint32_t character = utf8_next(&rest);
        if (character == U'−' || character == U'×' || character == U'÷')
            text_add(&plain, character == U'−' ? "-" : character == U'×' ? "x" : "/");
        else
            text_add_bytes(&plain, start, (size_t)(rest - start));
    }
    text_free(words);
    *words = plain;
}
