/* The panel that edits the search in view while it runs. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "screens/routes.h"
#include "screens/watch/fields.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "tui/widgets.h"

enum {
    LONGEST_WORD = 22,
    HELP_LINES = 6,
    LAST_ASCII = 0x7E,
};

struct options_panel {
    struct screen screen;
    struct watch *watch;
    size_t field; /* under the cursor */
    int first;    /* field in view */
    bool typing;
    char word[LONGEST_WORD + 1];
    struct error error; /* without a message if the last word was good */
};

static bool is_typable(uint32_t character)
{
    return character > ' ' && character <= LAST_ASCII;
}

static void type(struct options_panel *panel, const struct event *event)
{
    size_t length = strlen(panel->word);
    if (is_typable(event->character)) {
        if (length < LONGEST_WORD) {
            panel->word[length] = (char)event->character;
            panel->word[length + 1] = '\0';
        }
    } else if (event->action == ACTION_PANEL_ERASE && length > 0) {
        panel->word[length - 1] = '\0';
    } else if (event->action == ACTION_PANEL_ACCEPT) {
        panel->typing =
            length > 0 && !field_set(panel->watch, panel->field, panel->word, &panel->error);
    } else if (event->action == ACTION_DISMISS) {
        panel->typing = false;
    }
}

static void start_typing(struct options_panel *panel)
{
    panel->typing = true;
    panel->word[0] = '\0';
}

static void browse(struct options_panel *panel, const struct event *event)
{
    struct watch *watch = panel->watch;
    switch (event->action) {
    case ACTION_UP:
    case ACTION_DOWN:
        panel->field = watch_turn(panel->field, event->action == ACTION_DOWN ? 1 : -1,
                                  field_count(watch_settings(watch)));
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        field_step(watch, panel->field, event->action == ACTION_RIGHT ? 1 : -1);
        break;
    case ACTION_PANEL_ACCEPT:
        start_typing(panel);
        break;
    case ACTION_PANEL_ERASE:
        field_reset(watch, panel->field);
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

static void draw_field(struct options_panel *panel, size_t field, struct rect line,
                       struct canvas *canvas)
{
    const struct search_settings *settings = watch_settings(panel->watch);
    bool here = field == panel->field, altered = field_is_altered(settings, field);
    struct text value = {0};
    if (here && panel->typing) {
        text_printf(&value, "%s  ", panel->word);
        canvas->cursor_x = line.x + line.width - 2;
        canvas->cursor_y = line.y;
    } else {
        text_add(&value, here ? "◂ " : "");
        field_add_value(&value, settings, field);
        text_add(&value, here ? " ▸" : "  ");
    }
    if (here)
        canvas_fill(canvas, line, PAPER_CURSOR);
    canvas_printf(canvas, line.x, line.y, PLAIN(INK_TEXT), "%s%s", field_name(settings, field),
                  altered ? " *" : "");
    canvas_text_right(canvas, line.x + line.width, line.y, BOLD(altered ? INK_CLUE : INK_TEXT),
                      text_string(&value));
    if (!panel->typing)
        canvas_spot(canvas, line,
                    CHOICE_SPOT(&panel->field, field, here ? ACTION_RIGHT : ACTION_NONE));
    if (!panel->typing && here)
        widget_button(canvas, line.x + line.width - (int)utf8_length(text_string(&value)), line.y,
                      "◂ ", ACTION_LEFT);
    text_free(&value);
}

/* Returns the lines used. */
static int draw_fields(struct options_panel *panel, struct rect area, struct canvas *canvas)
{
    const struct search_settings *settings = watch_settings(panel->watch);
    int count = (int)field_count(settings), field = (int)panel->field;
    int lines = MIN(count, area.height);
    panel->first = MIN(CLAMP(panel->first, field - lines + 1, field), count - lines);
    for (int i = 0; i < lines; i++)
        draw_field(panel, (size_t)panel->first + (size_t)i,
                   (struct rect){area.x, area.y + i, area.width, 1}, canvas);

    struct text title = {0};
    text_add(&title, "Options of ");
    race_add_name(&title, settings);
    widget_heading(canvas, area.x, area.y - 1, area.width, text_string(&title));
    widget_heading(canvas, area.x, area.y + lines, area.width, "");
    text_free(&title);
    if (panel->first > 0)
        canvas_text_right(canvas, area.x + area.width, area.y - 1, PLAIN(INK_DIM), " ▴ more");
    if (panel->first + lines < count)
        canvas_text_right(canvas, area.x + area.width, area.y + lines, PLAIN(INK_DIM), " ▾ more");
    return lines + 1;
}

static void draw_help(const struct options_panel *panel, struct rect area, struct canvas *canvas)
{
    bool refused = panel->error.message[0] != '\0';
    struct text help = {0};
    if (refused)
        text_printf(&help, "Not changed: %s.", panel->error.message);
    else
        field_add_help(&help, watch_settings(panel->watch), panel->field);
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
    int used = draw_fields(panel, list, canvas);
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

static const char *about(const struct screen *screen)
{
    return settings_about(watch_settings(((const struct options_panel *)screen)->watch));
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct options_panel *)screen)->typing;
}

static void release(struct screen *screen)
{
    ((struct options_panel *)screen)->watch->panel = NULL;
    free(screen);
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
