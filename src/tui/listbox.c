#include "tui/listbox.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "tui/widgets.h"

enum {
    INDENT = 2, /* room for the pointer at the left, and for an arrow at the right */
};

void listbox_free(struct listbox *box)
{
    free(box->items.items);
    *box = (struct listbox){0};
}

void listbox_add_heading(struct listbox *box, const char *title)
{
    LIST_PUSH(box->items, (struct item){ITEM_HEADING, .label = name_printf("%s", title)});
}

const struct item *listbox_selected(const struct listbox *box)
{
    LIST_EACH (item, box->items) {
        if (item->type != ITEM_HEADING && item->id == box->selected)
            return item;
    }
    return NULL;
}

static int selected_index(const struct listbox *box)
{
    const struct item *item = listbox_selected(box);
    return item ? (int)(item - box->items.items) : 0;
}

bool listbox_move(struct listbox *box, enum action action)
{
    int count = (int)box->items.count;
    int page = MAX(box->area.height - 1, 1);
    const int distances[ACTION_COUNT] = {
        [ACTION_UP] = -1,          [ACTION_DOWN] = 1,           [ACTION_PAGE_UP] = -page,
        [ACTION_PAGE_DOWN] = page, [ACTION_ROW_START] = -count, [ACTION_ROW_END] = count,
    };
    int left = abs(distances[action]);
    int step = distances[action] < 0 ? -1 : 1;
    for (int i = selected_index(box) + step; left > 0 && i >= 0 && i < count; i += step) {
        if (box->items.items[i].type != ITEM_HEADING) {
            box->selected = box->items.items[i].id;
            left--;
        }
    }
    return distances[action] != 0;
}

static void draw_item(struct canvas *canvas, struct rect line, const struct item *item, bool chosen)
{
    if (item->type == ITEM_HEADING) {
        widget_heading(canvas, line.x, line.y, line.width, item->label.text);
        return;
    }
    if (chosen) {
        canvas_fill(canvas, line, PAPER_CURSOR);
        canvas_put(canvas, line.x, line.y, BOLD(INK_GIVEN), U'▸');
    }
    bool is_setting = item->type == ITEM_SETTING;
    enum ink detail_ink = is_setting ? INK_VALUE : INK_DIM;
    int right = line.x + line.width - INDENT;
    int end = canvas_text_right(canvas, right, line.y, PLAIN(chosen ? INK_GIVEN : detail_ink),
                                item->detail.text);
    if (is_setting && chosen) {
        canvas_put(canvas, end - INDENT, line.y, BOLD(INK_GIVEN), U'◂');
        canvas_put(canvas, right + 1, line.y, BOLD(INK_GIVEN), U'▸');
    }
    struct rect label = {line.x + INDENT, line.y, end - line.x - INDENT - 1, 1};
    struct style style = chosen ? BOLD(INK_GIVEN) : PLAIN(item->refused ? INK_DIM : INK_TEXT);
    canvas_paragraph(canvas, label, style, item->label.text);
}

static void mark_item(struct listbox *box, struct canvas *canvas, struct rect line,
                      const struct item *item)
{
    bool chosen = item->id == box->selected;
    enum action action = item->type == ITEM_SETTING ? ACTION_RIGHT : ACTION_ACCEPT;
    if (item->type == ITEM_HEADING)
        return;
    canvas_spot(canvas, line,
                CHOICE_SPOT(&box->selected, item->id, chosen || box->eager ? action : ACTION_NONE));
    if (chosen && item->type == ITEM_SETTING) {
        int arrow = line.x + line.width - 2 * INDENT - (int)utf8_length(item->detail.text);
        canvas_spot(canvas, (struct rect){arrow - 1, line.y, INDENT + 1, 1},
                    ACTION_SPOT(ACTION_LEFT));
    }
}

void listbox_draw(struct listbox *box, struct canvas *canvas, struct rect area)
{
    int count = (int)box->items.count;
    int selected = selected_index(box);
    box->area = area;
    box->top = MIN(box->top, MIN(selected - 1, count - area.height));
    box->top = MAX(box->top, MAX(selected + 1 - area.height, 0));

    int end = MIN(box->top + area.height, count);
    for (int i = box->top; i < end; i++) {
        struct rect line = {area.x, area.y + i - box->top, area.width, 1};
        draw_item(canvas, line, &box->items.items[i], i == selected && listbox_selected(box));
        mark_item(box, canvas, line, &box->items.items[i]);
    }
    if (box->top > 0)
        canvas_put(canvas, area.x + area.width, area.y, PLAIN(INK_ACCENT), U'▴');
    if (end < count)
        canvas_put(canvas, area.x + area.width, area.y + area.height - 1, PLAIN(INK_ACCENT), U'▾');
}
