#include "board/combos.h"

#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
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

static const char keys[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum standing {
    STANDING_OPEN,
    STANDING_STRUCK,
    STANDING_RULED_OUT,
};

/* A combination that holds the values placed so far. Striking one or changing a mark neither adds
 * nor removes a choice, so each keeps its letter. */
struct listed_combo {
    size_t index;      /* in the group's list */
    struct combo rest; /* what it leaves for the empty cells */
};

struct choices {
    size_t count;
    struct listed_combo items[MAX_COMBOS];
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

static bool is_listed(const struct group *group)
{
    return group->combos.listed && group->combos.count <= MAX_COMBOS && group->size <= MAX_CELLS;
}

static void find_choices(const struct grid *grid, const struct group *group,
                         struct choices *choices)
{
    choices->count = 0;
    if (!is_listed(group))
        return;
    struct combo placed = {0};
    FOR_EACH_CELL (cell, group) {
        if (grid->values[cell])
            placed = combo_with(placed, grid->values[cell]);
    }
    for (size_t i = 0; i < group->combos.count; i++) {
        struct combo rest;
        if (combo_subtract(group->combos.items[i], placed, &rest))
            choices->items[choices->count++] = (struct listed_combo){i, rest};
    }
}

static enum standing standing_of(const struct combos_view *view, const struct group *group,
                                 size_t index)
{
    const struct grid *grid = view->grid;
    if (view->is_struck && view->is_struck(view->context, group, index))
        return STANDING_STRUCK;
    return arrange_combo_fits(grid->puzzle, group, grid->candidates, group->combos.items[index])
               ? STANDING_OPEN
               : STANDING_RULED_OUT;
}

static struct spot spot_of(const struct group *group, const struct listed_combo *choice)
{
    return (struct spot){.type = SPOT_COMBINATION, .id = group->index, .digit = (int)choice->index};
}

struct spot combos_spot_of_key(const struct grid *grid, const struct group *const *clues,
                               size_t count, uint32_t key)
{
    size_t place = 0;
    while (keys[place] && (uint32_t)keys[place] != key)
        place++;
    for (size_t i = 0; keys[place] && i < count; i++) {
        struct choices choices;
        find_choices(grid, clues[i], &choices);
        if (place < choices.count)
            return spot_of(clues[i], &choices.items[place]);
        place -= choices.count;
    }
    return (struct spot){.type = SPOT_NONE};
}

digit_set combos_allowed(const struct combos_view *view, const struct group *group)
{
    struct choices choices;
    find_choices(view->grid, group, &choices);
    digit_set allowed = is_listed(group) ? 0 : view->grid->puzzle->digits;
    for (size_t i = 0; i < choices.count; i++) {
        if (standing_of(view, group, choices.items[i].index) == STANDING_OPEN)
            allowed |= choices.items[i].rest.digits;
    }
    return allowed;
}

/* It changes with most moves of the cursor, so it has one style and no rule. */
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
    if (flow->tall)
        flow_break(flow);
    if ((int)utf8_length(text_string(&title)) > flow->area.width)
        flow_words(flow, BOLD(INK_TEXT), text_string(&title));
    else
        flow_item(flow, COMBO_GAP, BOLD(INK_TEXT), text_string(&title));
    if (flow->tall)
        flow_break(flow);
    text_free(&title);
}

/* "9 in two left", once a sum or a product is partly filled. Returns whether there is such a thing
 * to say; the combinations are then given without the values placed. */
static bool put_what_is_left(struct flow *flow, const struct grid *grid, const struct group *group)
{
    static const char *const numbers[] = {"no",   "one", "two",   "three", "four",
                                          "five", "six", "seven", "eight", "nine"};
    bool product = group->op == OP_PRODUCT;
    if ((group->op != OP_SUM && !product) || group->target.huge)
        return false;

    int left = group->target.value;
    size_t open = 0;
    FOR_EACH_CELL (cell, group) {
        int value = grid->values[cell];
        if (!value)
            open++;
        else if (product)
            left = left % value ? 0 : left / value;
        else
            left -= value;
    }
    if (open == 0 || open == group->size || left <= 0)
        return false;

    struct text words = {0};
    text_printf(&words, "%d%s in ", left, product && open > 1 ? "×" : "");
    if (open < COUNT_OF(numbers))
        text_printf(&words, "%s left", numbers[open]);
    else
        text_printf(&words, "%zu left", open);
    flow_item(flow, COMBO_GAP, PLAIN(INK_TEXT), text_string(&words));
    if (flow->tall)
        flow_break(flow);
    text_free(&words);
    return true;
}

/* "18", "✗18" when struck and "(18)" when ruled out; with a key, "a:18" and "a✗18". */
static void add_item(struct text *item, struct combo combo, enum standing standing, char key)
{
    if (key)
        text_printf(item, "%c%s", key, standing == STANDING_STRUCK ? "" : ":");
    text_add(item, (const char *const[]){"", "✗", "("}[standing]);
    combo_add_text(item, combo);
    text_add(item, standing == STANDING_RULED_OUT ? ")" : "");
}

/* Whether an item, and then the count of `more` that are not shown, would end by the last line. */
static bool has_room(const struct flow *flow, int gap, const char *item, size_t more, int last_line)
{
    struct flow trial = *flow;
    struct text trailer = {0};
    trial.canvas = NULL;
    flow_item(&trial, gap, PLAIN(INK_TEXT), item);
    if (more)
        text_printf(&trailer, "+%zu", more);
    flow_item(&trial, 1, PLAIN(INK_TEXT), text_string(&trailer));
    text_free(&trailer);
    return trial.line <= last_line;
}

static void put_item(struct flow *flow, int gap, enum ink ink, const char *item, struct spot spot)
{
    flow_item(flow, gap, PLAIN(ink), item);
    struct flow back = *flow;
    for (size_t i = utf8_length(item); i > 0 && back.column > 0; i--, back.column--)
        flow_spot(&back, spot);
}

/* The place in `keys` of the first letter of clues[which]. */
static size_t first_key(const struct grid *grid, const struct group *const *clues, size_t which)
{
    size_t place = 0;
    for (size_t i = 0; i < which; i++) {
        struct choices choices;
        find_choices(grid, clues[i], &choices);
        place += choices.count;
    }
    return place;
}

void combos_draw(struct flow *flow, const struct combos_view *view,
                 const struct group *const *clues, size_t which, int last_line)
{
    const struct group *group = clues[which];
    put_heading(flow, view->grid->puzzle, group);
    bool rest_only = put_what_is_left(flow, view->grid, group);
    if (!is_listed(group)) {
        flow_words(flow, PLAIN(INK_DIM), "too large to list");
        return;
    }

    struct choices choices;
    enum standing standings[MAX_COMBOS];
    size_t counts[STANDING_RULED_OUT + 1] = {0};
    find_choices(view->grid, group, &choices);
    for (size_t i = 0; i < choices.count; i++) {
        standings[i] = standing_of(view, group, choices.items[i].index);
        counts[standings[i]]++;
    }
    if (!counts[STANDING_OPEN])
        flow_item(flow, COMBO_GAP, PLAIN(INK_BAD), "none fits");

    struct text item = {0};
    size_t to_show = choices.count - (view->ruled_out ? 0 : counts[STANDING_RULED_OUT]);
    size_t key = first_key(view->grid, clues, which);
    for (size_t i = 0; i < choices.count; i++, key++) {
        const struct listed_combo *choice = &choices.items[i];
        if (standings[i] == STANDING_RULED_OUT && !view->ruled_out)
            continue;
        text_clear(&item);
        add_item(&item, rest_only ? choice->rest : group->combos.items[choice->index], standings[i],
                 keys[view->keyed ? MIN(key, sizeof keys - 1) : sizeof keys - 1]);
        /* A cross takes half the gap, so that striking moves nothing from under the pointer. */
        int gap = standings[i] == STANDING_STRUCK && !view->keyed ? 1 : COMBO_GAP;
        if (!has_room(flow, gap, text_string(&item), to_show - 1, last_line))
            break;
        put_item(flow, gap, standings[i] == STANDING_OPEN ? INK_TEXT : INK_DIM, text_string(&item),
                 spot_of(group, choice));
        to_show--;
    }
    if (to_show > 0) {
        text_clear(&item);
        text_printf(&item, "+%zu", to_show);
        put_item(flow, 1, INK_TEXT, text_string(&item),
                 (struct spot){.type = SPOT_CLUE, .id = group->index});
    }
    text_free(&item);
}
