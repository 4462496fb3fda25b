#include "format/sudoku/fpuzzles_clues.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "format/match.h"

/* One item of a list such as `killercage`. */
struct listed_clue {
    struct fpuzzle *setting;
    const struct json *list, *item;
    size_t index;
    int which; /* from its row of `lists` */
};

static bool expected(const struct listed_clue *clue, const char *what)
{
    return error_set(clue->setting->error, clue->setting->line, "%s %zu should have %s",
                     clue->list->key, clue->index + 1, what);
}

static bool refuse(const struct listed_clue *clue, const char *what)
{
    return error_set(clue->setting->error, clue->setting->line,
                     "%s %zu %s, which gridwit does not play", clue->list->key, clue->index + 1,
                     what);
}

/* Takes "R3" or "C7" off a cell's name. Counts from 0, and gives -1 for anything else. */
static int take_coordinate(const char **name, char letter, int size)
{
    if (toupper((unsigned char)**name) != letter)
        return -1;
    ++*name;
    int number = words_take_number(name);
    return number <= size ? number - 1 : -1;
}

/* NO_CELL on failure. */
static size_t cell_named(const struct listed_clue *clue, const struct json *json)
{
    const struct fpuzzle *setting = clue->setting;
    const char *name = json_text(json);
    int y = take_coordinate(&name, 'R', setting->size);
    int x = take_coordinate(&name, 'C', setting->size);
    if (x >= 0 && y >= 0 && !*name)
        return (size_t)y * (size_t)setting->size + (size_t)x;
    error_set(setting->error, setting->line,
              "%s %zu has the cell '%s'; expected one from R1C1 to R%dC%d", clue->list->key,
              clue->index + 1, excerpt(json_text(json), 20).text, setting->size, setting->size);
    return NO_CELL;
}

static bool read_set(const struct listed_clue *clue, struct draft_extra *set, size_t *count)
{
    const struct json *cells = json_member(clue->item, "cells");
    *set = (struct draft_extra){.line = clue->setting->line};
    *count = 0;
    if (!json_length(cells))
        return expected(clue, "a list of cells");
    for (size_t i = 0; i < json_length(cells); i++) {
        size_t cell = cell_named(clue, json_item(cells, i));
        if (cell == NO_CELL)
            return false;
        *count += !set->holds[cell];
        set->holds[cell] = true;
    }
    return true;
}

static bool read_extra(const struct listed_clue *clue)
{
    struct draft_extra set;
    size_t count;
    if (!read_set(clue, &set, &count))
        return false;
    if (count > 1)
        LIST_PUSH(clue->setting->draft->extras, set);
    return true;
}

/* `which` says whether this pass is for the cages with a sum, or for the others. */
static bool read_cage(const struct listed_clue *clue)
{
    struct draft *draft = clue->setting->draft;
    const struct json *value = json_member(clue->item, "value");
    const struct json *unique = json_member(clue->item, "unique");
    int sum = 0;
    bool has_sum = json_to_int(value, &sum) && sum > 0;
    if (has_sum != clue->which)
        return true;
    struct draft_extra set;
    size_t count, first = NO_CELL;
    if (!read_set(clue, &set, &count))
        return false;
    if (unique && unique->shape == SHAPE_FALSE)
        return refuse(clue, "lets its values repeat");
    if (!has_sum && *json_text(value))
        text_printf(&clue->setting->unread, " The label '%s' of a cage is read as no sum.",
                    excerpt(json_text(value), 20).text);
    for (size_t cell = 0; cell < draft_area(draft); cell++) {
        if (set.holds[cell] && draft->squares[cell].cage != NO_CAGE)
            return has_sum ? refuse(clue, "overlaps another cage with a sum") : read_extra(clue);
        first = set.holds[cell] ? MIN(first, cell) : first;
    }
    for (size_t cell = first; cell < draft_area(draft); cell++) {
        if (set.holds[cell])
            draft->squares[cell].cage = first;
    }
    if (has_sum)
        draft_set_cage_clue(draft, first, OP_SUM, target_from_int(sum), clue->setting->line);
    return true;
}

static bool relate_pair(const struct listed_clue *clue, int amount)
{
    const struct json *cells = json_member(clue->item, "cells");
    if (json_length(cells) != 2)
        return expected(clue, "two cells");
    size_t first = cell_named(clue, json_item(cells, 0));
    size_t second = cell_named(clue, json_item(cells, 1));
    if (first == NO_CELL || second == NO_CELL)
        return false;
    draft_relate(clue->setting->draft,
                 (struct relation){(enum relation_sort)clue->which, amount, false}, first, second,
                 clue->setting->line);
    return true;
}

static bool read_dot(const struct listed_clue *clue)
{
    const struct json *value = json_member(clue->item, "value");
    int amount = relations[clue->which].usual_amount;
    if (json_is_set(value) && !json_to_int(value, &amount))
        return refuse(clue, "has a value that is no number");
    return relate_pair(clue, amount);
}

static bool read_xv(const struct listed_clue *clue)
{
    const struct json *value = json_member(clue->item, "value");
    if (!json_is_set(value)) {
        text_printf(&clue->setting->unread, " An xv mark with no letter is left out.");
        return true;
    }
    bool is_x = strcasecmp(json_text(value), "X") == 0;
    if (!is_x && strcasecmp(json_text(value), "V") != 0)
        return expected(clue, "the value X or V");
    return relate_pair(clue, is_x ? 10 : 5);
}

static bool read_parity(const struct listed_clue *clue)
{
    size_t cell = cell_named(clue, json_member(clue->item, "cell"));
    if (cell != NO_CELL)
        draft_allow(clue->setting->draft, cell, cell_marks[clue->which].digits);
    return cell != NO_CELL;
}

static void relate_less(const struct listed_clue *clue, size_t low, size_t high)
{
    draft_relate(clue->setting->draft, (struct relation){RELATION_LESS, 0, false}, low, high,
                 clue->setting->line);
}

/* `which` is true for a maximum. */
static bool read_extreme(const struct listed_clue *clue)
{
    const struct draft *draft = clue->setting->draft;
    if (clue->list->count > draft_area(draft))
        return error_set(clue->setting->error, clue->setting->line,
                         "%s has more marks than the grid has cells", clue->list->key);
    bool marked[MAX_DIGIT * MAX_DIGIT] = {false};
    size_t own = 0, size = (size_t)draft->width;
    for (struct listed_clue each = {clue->setting, clue->list, NULL, 0, 0};
         each.index < each.list->count; each.index++) {
        size_t cell = cell_named(&each, json_member(json_item(each.list, each.index), "cell"));
        if (cell == NO_CELL)
            return false;
        marked[cell] = true;
        own = each.index == clue->index ? cell : own;
    }
    for (size_t cell = 0; cell < draft_area(draft); cell++) {
        size_t gap = MAX(cell, own) - MIN(cell, own);
        if (!marked[cell] && (gap == size || (gap == 1 && cell / size == own / size)))
            relate_less(clue, clue->which ? cell : own, clue->which ? own : cell);
    }
    return true;
}

static bool read_thermometer(const struct listed_clue *clue)
{
    const struct json *lines = json_member(clue->item, "lines");
    if (!json_length(lines))
        return expected(clue, "a list of lines");
    for (size_t i = 0; i < json_length(lines); i++) {
        const struct json *cells = json_item(lines, i);
        if (cells->shape != SHAPE_ARRAY)
            return expected(clue, "a list of cells for each line");
        for (size_t step = 0, before = NO_CELL; step < cells->count; step++) {
            size_t cell = cell_named(clue, json_item(cells, step));
            if (cell == NO_CELL)
                return false;
            if (before != NO_CELL)
                relate_less(clue, before, cell);
            before = cell;
        }
    }
    return true;
}

static const struct clue_list {
    const char *key;
    bool (*read)(const struct listed_clue *clue);
    int which;
} lists[] = {
    {"extraregion", read_extra, 0},       {"killercage", read_cage, true},
    {"killercage", read_cage, false},     {"difference", read_dot, RELATION_DIFFERENCE},
    {"ratio", read_dot, RELATION_RATIO},  {"xv", read_xv, RELATION_SUM},
    {"odd", read_parity, MARK_ODD},       {"even", read_parity, MARK_EVEN},
    {"minimum", read_extreme, false},     {"maximum", read_extreme, true},
    {"thermometer", read_thermometer, 0},
};

bool fpuzzles_is_clue_list(const char *key)
{
    return is_among(WORDS_IN(lists, COUNT_OF(lists), key), key);
}

bool fpuzzles_read_clues(struct fpuzzle *setting)
{
    for (const struct clue_list *sort = lists; sort < lists + COUNT_OF(lists); sort++) {
        const struct json *list = json_member(setting->top, sort->key);
        if (json_is_set(list) && list->shape != SHAPE_ARRAY)
            return error_set(setting->error, setting->line, "%s should be a list", sort->key);
        for (size_t i = 0; i < json_length(list); i++) {
            if (!sort->read(
                    &(struct listed_clue){setting, list, json_item(list, i), i, sort->which}))
                return false;
        }
    }
    return true;
}
