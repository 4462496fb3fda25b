#include "tui/menu.h"

#include "base/utf8.h"
#include "tui/topics.h"
#include "tui/widgets.h"

enum {
    LIST_WIDTH = 42,
    FRAME = 1,
    TAB_PADDING = 1,
    FOOT_HEIGHT = 2, /* the tip and the key bar */
};

/* In the menu, the actions that move within it or leave it. */
static bool is_menu_action(enum action action)
{
    static const bool own[ACTION_COUNT] = {
        [ACTION_UP] = true,      [ACTION_DOWN] = true,      [ACTION_LEFT] = true,
        [ACTION_RIGHT] = true,   [ACTION_PAGE_UP] = true,   [ACTION_PAGE_DOWN] = true,
        [ACTION_ROW_END] = true, [ACTION_ROW_START] = true, [ACTION_ACCEPT] = true,
        [ACTION_DISMISS] = true,
    };
    return own[action];
}

static void list_topic(struct menu *menu)
{
    const struct topic *topic = &topics[menu->topic];
    struct listbox *list = &menu->list;
    list->eager = true;
    list->items.count = 0;
    for (enum action action = topic->first; action < topic_end(topic); action++) {
        if (!controls_offer(menu->controls, action) || action == ACTION_MENU)
            continue;
        LIST_PUSH(
            list->items,
            (struct item){.id = action,
                          .label = name_capitalised(topic_meaning(action, menu->controls.context)),
                          .detail = name_printf("%s", controls_key_name(menu->controls, action))});
    }
    if (!listbox_selected(list))
        list->selected = list->items.items[0].id;
}

static void next_topic(struct menu *menu, bool forward)
{
    do
        menu->topic = (menu->topic + (forward ? 1 : topic_count - 1)) % topic_count;
    while (!topic_applies(&topics[menu->topic], menu->controls));
}

void menu_open(struct menu *menu, struct controls controls)
{
    size_t topic = controls.context == menu->controls.context ? menu->topic : 0;
    *menu = (struct menu){.open = true, .controls = controls, .topic = topic};
    if (!topic_applies(&topics[topic], controls))
        next_topic(menu, true);
    list_topic(menu);
}

void menu_close(struct menu *menu)
{
    listbox_free(&menu->list);
    menu->open = false;
}

enum action menu_find_key(const struct menu *menu, struct key key)
{
    const struct keymap *keymap = menu->controls.keymap;
    enum action action = keymap_find(keymap, CONTEXT_DIALOG, key);
    return is_menu_action(action) ? action : keymap_find(keymap, menu->controls.context, key);
}

enum action menu_take(struct menu *menu, enum action action)
{
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        next_topic(menu, action == ACTION_RIGHT);
        action = ACTION_NONE;
    }
    if (action == ACTION_NONE || listbox_move(&menu->list, action)) {
        list_topic(menu); /* a click may have chosen another topic */
        return ACTION_NONE;
    }
    enum action chosen = action == ACTION_ACCEPT ? (enum action)menu->list.selected : action;
    menu_close(menu);
    return action == ACTION_DISMISS || action == ACTION_MENU ? ACTION_NONE : chosen;
}

static int tab_width(const struct menu *menu, size_t topic)
{
    if (!topic_applies(&topics[topic], menu->controls))
        return 0;
    return (int)utf8_length(topic_title(&topics[topic], menu->controls.context)) + 2 * TAB_PADDING;
}

/* A narrow window scrolls the row so that the open topic has neighbours to click on both sides.
 * Returns where that topic starts. */
static int draw_tabs(struct menu *menu, struct canvas *canvas)
{
    int start = 0;
    int total = 0;
    for (size_t topic = 0; topic < topic_count; topic++) {
        start = topic == menu->topic ? total : start;
        total += tab_width(menu, topic);
    }
    int centred = start + (tab_width(menu, menu->topic) - canvas->width) / 2;
    int shift = MAX(MIN(centred, total - canvas->width), 0);

    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, PAPER_BAR);
    struct rect tab = {-shift, 0, 0, 1};
    for (size_t topic = 0; topic < topic_count; topic++, tab.x += tab.width) {
        bool open = topic == menu->topic;
        tab.width = tab_width(menu, topic);
        if (!tab.width)
            continue;
        canvas_fill(canvas, tab, open ? PAPER_CURSOR : PAPER_BAR);
        canvas_printf(canvas, tab.x, 0, open ? BOLD(INK_GIVEN) : PLAIN(INK_TEXT), "%s%s",
                      open && !canvas->colour ? "▾" : " ",
                      topic_title(&topics[topic], menu->controls.context));
        canvas_spot(canvas, tab,
                    CHOICE_SPOT(&menu->topic, topic, open ? ACTION_DISMISS : ACTION_NONE));
    }
    return start - shift;
}

void menu_draw(struct menu *menu, struct canvas *canvas)
{
    static const struct key_label labels[] = {{ACTION_RIGHT, "next topic"},
                                              {ACTION_DOWN, "move"},
                                              {ACTION_ACCEPT, "choose"},
                                              {ACTION_DISMISS, "close"}};
    canvas->cursor_x = canvas->cursor_y = -1;
    canvas_spot(canvas, widget_body(canvas), ACTION_SPOT(ACTION_DISMISS));

    int x = draw_tabs(menu, canvas);
    int width = MIN(LIST_WIDTH, canvas->width);
    int height = MIN((int)menu->list.items.count + 2 * FRAME, canvas->height - 1 - FOOT_HEIGHT);
    struct rect inside =
        widget_popup(canvas, (struct rect){MIN(x, canvas->width - width), 1, width, height});
    if (inside.height > 0)
        listbox_draw(&menu->list, canvas, inside);
    enum action selected = (enum action)menu->list.selected;
    const char *tip = topic_tip(selected, menu->controls.context);
    widget_tip(canvas, tip == topic_meaning(selected, menu->controls.context) ? " " : tip);
    widget_key_bar(canvas, menu->controls, labels, COUNT_OF(labels));
}
