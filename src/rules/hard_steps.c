#include "rules/hard_steps.h"

#include <string.h>

#include "rules/ladder.h"

static bool is_harder(enum kind kind, const struct hard_step *a, const struct hard_step *b)
{
    if (a->technique == b->technique)
        return a->grade > b->grade;
    return ladder_place(ladders[kind], a->technique) > ladder_place(ladders[kind], b->technique);
}

/* Drops the easiest step if `step` is harder. Of equals, the earlier ones stay. */
static void make_room(struct hard_steps *hard, enum kind kind, const struct hard_step *step)
{
    size_t easiest = 0;
    for (size_t i = 1; i < hard->count; i++)
        easiest = is_harder(kind, &hard->items[i], &hard->items[easiest]) ? easiest : i;
    if (!is_harder(kind, step, &hard->items[easiest]))
        return;
    hard->count--;
    memmove(hard->items + easiest, hard->items + easiest + 1,
            (hard->count - easiest) * sizeof *hard->items);
}

void hard_steps_see(struct hard_steps *hard, enum kind kind, const struct step *step)
{
    hard->steps_seen++;
    enum level level = ladder_level(kind, step->technique);
    enum level so_far = hard->count ? ladder_level(kind, hard->items[0].technique) : LEVEL_EASY;
    if (technique_is_plain(step->technique) || level < so_far)
        return;
    if (level > so_far)
        hard->count = 0;

    const cell_digits_list *changes = step->placements.count ? &step->placements : &step->removals;
    struct hard_step seen = {hard->steps_seen, changes->items[0].cell, step->technique,
                             step->grade};
    if (hard->count == MOST_HARD_STEPS)
        make_room(hard, kind, &seen);
    if (hard->count < MOST_HARD_STEPS)
        hard->items[hard->count++] = seen;
}
