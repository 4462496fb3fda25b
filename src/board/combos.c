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
static void put_heading(struct flow *flow, const struct puzzle *puzzle, const struct group *group,
                        const char *stop)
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
    if (flow->tall &&
        (int)(utf8_length(text_string(&title)) + strlen(" cells")) <= flow->area.width)
        text_printf(&title, " cell%s", group->size == 1 ? "" : "s");
    if (flow->tall)
        flow_break(flow);
    else
        text_add(&title, stop);
    flow_phrase(flow, COMBO_GAP, BOLD(INK_TEXT), text_string(&title));
    if (flow->tall)
        flow_break(flow);
    text_free(&title);
}

/* "Needs 9 more:", once a sum or a product is partly filled, or else nothing. The combinations are
 * then given without the values placed. */
static struct name name_what_is_left(const struct grid *grid, const struct group *group)
{
    bool product = group->op == OP_PRODUCT;
    if ((group->op != OP_SUM && !product) || group->target.huge)
        return (struct name){""};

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
        return (struct name){""};
    return name_printf("Needs %s%d more:", product ? "×" : "", left);
}

/* "1+8", "✗1+8" when struck and "(1+8)" when ruled out; with a key, "a:1+8" and "a✗1+8". */
static void add_item(struct text *item, struct combo combo, const char *joint,
                     enum standing standing, char key)
{
    if (key)
        text_printf(item, "%c%s", key, standing == STANDING_STRUCK ? "" : ":");
    text_add(item, (const char *const[]){"", "✗", "("}[standing]);
    struct text digits = {0};
    combo_add_text(&digits, combo);
    for (size_t i = 0; i < digits.length; i++)
        text_printf(item, "%s%c", i ? joint : "", digits.bytes[i]);
    text_free(&digits);
    text_add(item, standing == STANDING_RULED_OUT ? ")" : "");
}

static struct name name_of_unshown(size_t count, bool any_shown)
{
    return any_shown ? name_printf("and %zu more", count)
                     : name_printf("%zu way%s", count, count == 1 ? "" : "s");
}

/* Whether an item, and then the count of `more` that are not shown, would end by the last line. */
static bool has_room(const struct flow *flow, int gap, const char *item, size_t more, int last_line)
{
    struct flow trial = *flow;
    trial.canvas = NULL;
    flow_item(&trial, gap, PLAIN(INK_TEXT), item);
    if (more)
        flow_item(&trial, 1, PLAIN(INK_TEXT), name_of_unshown(more, true).text);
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

struct listing {
    const struct combos_view *view;
    const struct group *group;
    struct choices choices;
    enum standing standings[MAX_COMBOS];
    size_t count; /* to be shown */
    size_t first_key;
    bool rest_only;
    int last_line;
};

/* Returns how many there was no room for. If `cut`, room is left to say so. */
static size_t put_items(struct flow *flow, const struct listing *list, const char *joint, bool cut)
{
    const struct combos_view *view = list->view;
    struct text item = {0};
    size_t to_show = list->count;
    for (size_t i = 0; i < list->choices.count; i++) {
        const struct listed_combo *choice = &list->choices.items[i];
        enum standing standing = list->standings[i];
        if (standing == STANDING_RULED_OUT && !view->ruled_out)
            continue;
        text_clear(&item);
        add_item(&item, list->rest_only ? choice->rest : list->group->combos.items[choice->index],
                 joint, standing,
                 keys[view->keyed ? MIN(list->first_key + i, sizeof keys - 1) : sizeof keys - 1]);
        /* A cross takes half the gap, so that striking moves nothing from under the pointer. */
        int gap = standing == STANDING_STRUCK && !view->keyed ? 1 : COMBO_GAP;
        if (!has_room(flow, gap, text_string(&item), cut ? to_show - 1 : 0, list->last_line))
            break;
        put_item(flow, gap, standing == STANDING_OPEN ? INK_TEXT : INK_DIM, text_string(&item),
                 spot_of(list->group, choice));
        to_show--;
    }
    text_free(&item);
    return to_show;
}

static size_t put_list(struct flow *flow, const struct listing *list, const char *joint)
{
    struct flow trial = *flow;
    trial.canvas = NULL;
    return put_items(flow, list, joint, put_items(&trial, list, joint, false) > 0);
}

/* The signs go where they would cost a line or a combination, unless the list is for a learner. Two
 * digits, or a combination by itself, keep them, or they would be read as a number. */
static const char *choose_joint(const struct flow *flow, const struct listing *list)
{
    enum operator_sign op = list->group->op;
    const char *sign = op == OP_SUM ? "+" : op == OP_PRODUCT ? "×" : ",";
    size_t digits = list->group->size;
    FOR_EACH_CELL (cell, list->group)
        digits -= list->rest_only && list->view->grid->values[cell];
    if (list->view->spelt || digits <= 2 || list->count == 1)
        return sign;
    struct flow with = *flow;
    with.canvas = NULL;
    struct flow without = with;
    bool shows_as_many = put_list(&with, list, sign) <= put_list(&without, list, "");
    return shows_as_many && with.line <= without.line ? sign : "";
}

void combos_draw(struct flow *flow, const struct combos_view *view,
                 const struct group *const *clues, size_t which, int last_line)
{
    const struct group *group = clues[which];
    struct name left = name_what_is_left(view->grid, group);
    bool rest_only = *left.text;
    put_heading(flow, view->grid->puzzle, group, rest_only ? "" : ":");
    flow_item(flow, COMBO_GAP, PLAIN(INK_TEXT), left.text);
    if (!is_listed(group)) {
        flow_words(flow, PLAIN(INK_DIM), "too large to list");
        return;
    }

    struct listing list = {view, group, .first_key = first_key(view->grid, clues, which),
                           .rest_only = rest_only, .last_line = last_line};
    size_t counts[STANDING_RULED_OUT + 1] = {0};
    find_choices(view->grid, group, &list.choices);
    for (size_t i = 0; i < list.choices.count; i++) {
        list.standings[i] = standing_of(view, group, list.choices.items[i].index);
        counts[list.standings[i]]++;
    }
    if (!counts[STANDING_OPEN])
        flow_item(flow, COMBO_GAP, PLAIN(INK_BAD), "none fits");

    list.count = list.choices.count - (view->ruled_out ? 0 : counts[STANDING_RULED_OUT]);
    size_t unshown = put_list(flow, &list, choose_joint(flow, &list));
    if (unshown > 0)
        put_item(flow, 1, INK_TEXT, name_of_unshown(unshown, unshown < list.count).text,
                 (struct spot){.type = SPOT_CLUE, .id = group->index});
}
