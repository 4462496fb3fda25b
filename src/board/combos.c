#include "board/combos.h"

#include <string.h>

#include "puzzle/arrange.h"
#include "puzzle/names.h"

/* A larger group is not listed: the list would be slow to make and too long to read. */
enum {
    MAX_COMBOS = 300,
    MAX_CELLS = 10,
};

enum {
    COMBO_GAP = 2,
};

size_t combos_clues_of(const struct puzzle *puzzle, size_t cell,
                       const struct group *clues[MAX_CELL_CLUES])
{
    static const enum role roles[MAX_CELL_CLUES] = {ROLE_CAGE, ROLE_ACROSS, ROLE_DOWN};
    size_t count = 0;
    for (size_t i = 0; i < MAX_CELL_CLUES; i++) {
        const struct group *group = puzzle_group_of(puzzle, cell, roles[i]);
        if (group && group_has_clue(group))
            clues[count++] = group;
    }
    return count;
}

static void put_heading(struct flow *flow, const struct puzzle *puzzle, const struct group *group)
{
    struct text title = {0};
    struct name clue = name_of_clue(puzzle, group, !flow->canvas->unicode);
    if (group->target.huge) /* its name is cut short, and ends in its operator */
        text_printf(&title, "Cage %s%s", group->target.huge, strrchr(clue.text, '.') + 1);
    else if (group->role == ROLE_CAGE)
        text_printf(&title, "Cage %s", clue.text);
    else
        text_printf(&title, "%s %s", clue.text, group->role == ROLE_ACROSS ? "across" : "down");
    text_printf(&title, " in %zu", group->size);
    flow_heading(flow, text_string(&title));
    text_free(&title);
}

/* Whether an item, and then `trailer`, would end by the last line. */
static bool has_room(const struct flow *flow, const char *item, const char *trailer, int last_line)
{
    struct flow trial = *flow;
    trial.canvas = NULL;
    flow_item(&trial, COMBO_GAP, PLAIN(INK_TEXT), item);
    if (*trailer)
        flow_item(&trial, 1, PLAIN(INK_TEXT), trailer);
    return trial.line <= last_line;
}

static void put_fitting(struct flow *flow, const struct combo_list *combos, const bool *fits,
                        size_t fitting, int last_line)
{
    struct text item = {0};
    struct text rest = {0};
    for (size_t i = 0; i < combos->count && fitting > 0; i++) {
        if (!fits[i])
            continue;
        text_clear(&item);
        text_clear(&rest);
        combo_add_text(&item, combos->items[i]);
        if (fitting > 1)
            text_printf(&rest, "+%zu", fitting - 1);
        if (!has_room(flow, text_string(&item), text_string(&rest), last_line))
            break;
        flow_item(flow, COMBO_GAP, PLAIN(INK_TEXT), text_string(&item));
        fitting--;
    }
    if (fitting > 0) {
        text_clear(&rest);
        text_printf(&rest, "+%zu", fitting);
        flow_item(flow, 1, PLAIN(INK_DIM), text_string(&rest));
    }
    text_free(&item);
    text_free(&rest);
}

static void put_ruled_out(struct flow *flow, const struct combo_list *combos, const bool *fits,
                          int last_line)
{
    struct text item = {0};
    for (size_t i = 0; i < combos->count; i++) {
        text_clear(&item);
        text_add(&item, flow->canvas->unicode ? "✗" : "x");
        combo_add_text(&item, combos->items[i]);
        if (!fits[i] && has_room(flow, text_string(&item), "", last_line))
            flow_item(flow, 1, PLAIN(INK_DIM), text_string(&item));
    }
    text_free(&item);
}

void combos_draw(struct flow *flow, const struct grid *grid, const struct group *group,
                 int last_line)
{
    const struct combo_list *combos = &group->combos;
    put_heading(flow, grid->puzzle, group);
    if (!combos->listed || combos->count > MAX_COMBOS || group->size > MAX_CELLS) {
        flow_words(flow, PLAIN(INK_DIM), "too large to list");
        return;
    }

    bool fits[MAX_COMBOS];
    size_t fitting = 0;
    for (size_t i = 0; i < combos->count; i++) {
        fits[i] = arrange_combo_fits(grid->puzzle, group, grid->candidates, combos->items[i]);
        fitting += fits[i];
    }
    if (fitting == 0)
        flow_item(flow, COMBO_GAP, PLAIN(INK_BAD), "none fits");
    put_fitting(flow, combos, fits, fitting, last_line);
    put_ruled_out(flow, combos, fits, last_line);
}
