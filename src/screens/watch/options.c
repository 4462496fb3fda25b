/* The panel that edits the search in view while it runs. */
#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "screens/routes.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "screens/watch/search_option.h"
#include "tui/field.h"
#include "tui/listbox.h"
#include "tui/widgets.h"

enum {
    LONGEST_WORD = 22,
    HELP_LINES = 6,
    LABEL_MARGINS = 4,
    LAST_ASCII = 0x7E,
};

struct options_panel {
    struct screen screen;
    struct watch *watch;
    struct listbox list; /* its ids are those of search_option.h */
    bool typing;
    struct field word;
    struct error error; /* without a message if the last word was good */
};

static bool is_typable(uint32_t character)
{
    return character > ' ' && character <= LAST_ASCII;
}

static void type(struct options_panel *panel, const struct event *event)
{
    const struct text *word = &panel->word.text;
    if (event->action == ACTION_PANEL_ACCEPT)
        panel->typing = word->length > 0 && !search_option_set(panel->watch, panel->list.selected,
                                                               word->bytes, &panel->error);
    else if (event->action == ACTION_DISMISS)
        panel->typing = false;
    else if (event->action == ACTION_PANEL_ERASE ||
             (is_typable(event->character) && word->length < LONGEST_WORD))
        field_update(&panel->word, event);
}

static void start_typing(struct options_panel *panel)
{
    panel->typing = true;
    text_clear(&panel->word.text);
}

static void browse(struct options_panel *panel, const struct event *event)
{
    struct watch *watch = panel->watch;
    switch (event->action) {
    case ACTION_UP:
    case ACTION_DOWN:
        panel->list.selected =
            watch_cycle(panel->list.selected, event->action == ACTION_DOWN ? 1 : -1,
                        search_option_count(watch_settings(watch)));
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        search_option_step(watch, panel->list.selected, event->action == ACTION_RIGHT ? 1 : -1);
        break;
    case ACTION_PANEL_ACCEPT:
        start_typing(panel);
        break;
    case ACTION_PANEL_ERASE:
        search_option_reset(watch, panel->list.selected);
        break;
    case ACTION_SOLVER_CONTROL:
        watch_race_control(watch);
        app_close(panel->screen.app, &panel->screen);
        break;
    case ACTION_DISMISS:
        app_close(panel->screen.app, &panel->screen);
        break;
    default:
        if (is_typable(event->character) && !isalpha((int)event->character)) {
            start_typing(panel);
            type(panel, event);
        }
        break;
    }
}

static void update(struct screen *screen, const struct event *event)
{
    struct options_panel *panel = (struct options_panel *)screen;
    if (event->type != EVENT_KEY)
        return;
    panel->error.message[0] = '\0';
    if (panel->typing)
        type(panel, event);
    else
        browse(panel, event);
}

static void list_options(struct listbox *list, const struct search_settings *settings)
{
    list->items.count = 0;
    for (size_t i = 0; i < search_option_count(settings); i++) {
        struct name label = name_printf("%s%s", search_option_name(settings, i),
                                        search_option_is_altered(settings, i) ? " *" : "");
        LIST_PUSH(list->items, (struct item){.type = ITEM_SETTING,
                                             .id = i,
                                             .label = label,
                                             .detail = search_option_value(settings, i)});
    }
}

/* Covers the selected option's value. Meanwhile the list ignores the mouse. */
static void draw_word(const struct options_panel *panel, struct canvas *canvas)
{
    const struct listbox *list = &panel->list;
    int left = (int)utf8_length(listbox_selected(list)->label.text) + LABEL_MARGINS;
    canvas_spot(canvas, list->area, (struct spot){0});
    field_draw(&panel->word, canvas,
               (struct rect){list->area.x + left, list->area.y + (int)list->selected - list->top,
                             list->area.width - left, 1});
}

/* Returns the lines used. */
static int draw_list(struct options_panel *panel, struct rect area, struct canvas *canvas)
{
    const struct search_settings *settings = watch_settings(panel->watch);
    list_options(&panel->list, settings);
    area.height = MIN(area.height, (int)panel->list.items.count);
    listbox_draw(&panel->list, canvas, area);
    if (panel->typing)
        draw_word(panel, canvas);
    widget_heading(canvas, area.x, area.y - 1, area.width,
                   name_printf("Options of %s", race_name(settings).text).text);
    widget_heading(canvas, area.x, area.y + area.height, area.width, "");
    return area.height + 1;
}

static void draw_help(const struct options_panel *panel, struct rect area, struct canvas *canvas)
{
    bool refused = panel->error.message[0] != '\0';
    struct text help = {0};
    if (refused)
        text_printf(&help, "Not changed: %s.", panel->error.message);
    else
        search_option_add_help(&help, watch_settings(panel->watch), panel->list.selected);
    canvas_paragraph(canvas, area, refused ? BOLD(INK_BAD) : PLAIN(INK_DIM), text_string(&help));
    text_free(&help);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct options_panel *panel = (struct options_panel *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    struct rect area = watch_draw_beside_panel(panel->watch, canvas), list = area;
    list.height -= MIN(HELP_LINES, area.height / 2 - 1) + 1;
    int used = draw_list(panel, list, canvas);
    draw_help(panel, (struct rect){area.x, area.y + used, area.width, area.height - used}, canvas);

    static const struct key_label browsing[] = {
        {ACTION_LEFT, "less"},           {ACTION_RIGHT, "more"}, {ACTION_PANEL_ACCEPT, "type"},
        {ACTION_PANEL_ERASE, "default"}, {ACTION_HELP, "help"},  {ACTION_DISMISS, "back"}};
    static const struct key_label typing[] = {{ACTION_PANEL_ACCEPT, "set"},
                                              {ACTION_DISMISS, "cancel"}};
    if (panel->typing)
        widget_key_bar(canvas, app_controls(screen->app), typing, COUNT_OF(typing));
    else
        widget_key_bar(canvas, app_controls(screen->app), browsing, COUNT_OF(browsing));
}

static void about(const struct screen *screen, struct text *out)
{
    text_add(out, settings_about(watch_settings(((const struct options_panel *)screen)->watch)));
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct options_panel *)screen)->typing;
}

static void release(struct screen *screen)
{
    struct options_panel *panel = (struct options_panel *)screen;
    panel->watch->panel = NULL;
    listbox_free(&panel->list);
    text_free(&panel->word.text);
    free(panel);
}

struct screen *solver_options_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {.context = CONTEXT_PANEL,
                                          .update = update,
                                          .draw = draw,
                                          .about = about,
                                          .is_typing = is_typing,
                                          .free = release};

    struct options_panel *panel = screen_new(sizeof *panel, &ops, request);
    panel->watch = (struct watch *)request->from;
    return &panel->screen;
}
