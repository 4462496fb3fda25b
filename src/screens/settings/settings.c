/* The settings screen: options, colours and keys, which apply and are saved at once. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "screens/option.h"
#include "screens/routes.h"
#include "screens/settings/preview.h"
#include "tui/listbox.h"
#include "tui/widgets.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    LIST_WIDTH = 44,
    HELP_HEIGHT = 3,
    GAP = 3,
    DECIMAL = 10,
};

enum part {
    PART_OPTIONS,
    PART_COLOURS,
    PART_KEYS,
    PART_COUNT,
};

struct settings_screen {
    struct screen screen;
    struct listbox list; /* an id is an index within a part, times PART_COUNT, plus the part */
    int typed;           /* the colour whose number is being typed, or 0 */
};

/* While a key is awaited the screen has no context, so that every key reaches it. */
static const struct screen_ops browsing, awaiting_key;

static enum part selected_part(const struct settings_screen *self)
{
    return (enum part)(self->list.selected % PART_COUNT);
}

static size_t selected_index(const struct settings_screen *self)
{
    return self->list.selected / PART_COUNT;
}

static void add_row(struct listbox *list, enum part part, size_t index, const char *label,
                    const char *value)
{
    struct item item = {.type = part == PART_KEYS ? ITEM_PLAIN : ITEM_SETTING,
                        .id = index * PART_COUNT + part,
                        .label = name_printf("%s", label),
                        .detail = name_printf("%s", value)};
    LIST_PUSH(list->items, item);
}

/* Spells out a binding's keys, but for `except`. Returns whether that was one of them. */
static bool add_keys(struct text *names, const struct binding *binding, struct key except)
{
    bool found = false;
    for (size_t i = 0; i < binding->count; i++) {
        if (key_equal(binding->keys[i], except))
            found = true;
        else
            text_printf(names, "%s%s", names->length ? " " : "", key_spell(binding->keys[i]).text);
    }
    return found;
}

static void list_settings(struct listbox *list, const struct app *app)
{
    const struct config *config = app_config(app);
    list->items.count = 0;
    for (size_t i = 0; i < option_count; i++) {
        const struct option_info *option = &option_table[i];
        if (i == 0 || strcmp(option->section, option[-1].section) != 0)
            listbox_add_heading(list, name_capitalised(option->section).text);
        add_row(list, PART_OPTIONS, i, option->label, option_word(option, config, 0));
    }
    listbox_add_heading(list, "Colours");
    for (size_t role = 0; role < THEME_ROLES; role++)
        add_row(list, PART_COLOURS, role, theme_role_name(role),
                theme_colour_word(&config->theme, role, 0).text);
    listbox_add_heading(list, "Keys");
    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (!app_controls(app).allowed->has[action])
            continue;
        struct text names = {0};
        add_keys(&names, &config->keymap.bindings[action], (struct key){0});
        add_row(list, PART_KEYS, action, actions[action].name, names.length ? names.bytes : "none");
        text_free(&names);
    }
}

static int steps_of(enum action action)
{
    return (action == ACTION_RIGHT || action == ACTION_ACCEPT) - (action == ACTION_LEFT);
}

static void change_option(struct settings_screen *self, const struct event *event)
{
    struct app *app = self->screen.app;
    const struct option_info *option = &option_table[selected_index(self)];
    struct config defaults;
    config_init(&defaults);
    int steps = event->character == ' ' ? 1 : steps_of(event->action);
    if (steps || event->action == ACTION_PANEL_ERASE)
        app_save_setting(app, option->section, option->name,
                         option_word(option, steps ? app_config(app) : &defaults, steps));
}

static void change_colour(struct settings_screen *self, const struct event *event)
{
    struct app *app = self->screen.app;
    size_t role = selected_index(self);
    struct name word;
    if (event->character >= '0' && event->character <= '9') {
        int digit = (int)(event->character - '0');
        int longer = self->typed * DECIMAL + digit;
        self->typed = longer < COLOURS_FULL ? longer : digit;
        word = name_printf("%d", self->typed);
    } else if (event->action == ACTION_PANEL_ERASE) {
        word = name_printf(THEME_COLOUR_WORD);
    } else if (steps_of(event->action)) {
        word = theme_colour_word(&app_config(app)->theme, role, steps_of(event->action));
    } else {
        return;
    }
    app_save_setting(app, "colors", theme_role_name(role), word.text);
}

static void change_keys(struct settings_screen *self, const struct event *event)
{
    const struct action_info *action = &actions[selected_index(self)];
    if (event->action == ACTION_ACCEPT)
        self->screen.ops = &awaiting_key;
    else if (event->action == ACTION_PANEL_ERASE)
        app_save_setting(self->screen.app, "keys", action->name,
                         *action->keys ? action->keys : "none");
}

/* A new key goes first, which is the one that the key bar names. */
static void toggle_key(struct app *app, enum action action, struct key key)
{
    const struct keymap *keymap = &app_config(app)->keymap;
    enum action loser = keymap_find_rival(keymap, action, key);
    struct text others = {0};
    struct text names = {0};
    if (!add_keys(&others, &keymap->bindings[action], key))
        text_printf(&names, "%s%s", key_spell(key).text, others.length ? " " : "");
    text_add(&names, text_string(&others));
    if (app_save_setting(app, "keys", actions[action].name, names.length ? names.bytes : "none") &&
        loser != ACTION_NONE)
        app_warn(app, "the key %s was taken from '%s'", key_describe(key).text,
                 actions[loser].name);
    text_free(&others);
    text_free(&names);
}

static void take_key(struct screen *screen, const struct event *event)
{
    const struct settings_screen *self = (struct settings_screen *)screen;
    if (event->type == EVENT_TICK)
        return;
    screen->ops = &browsing;
    if (event->key.code && event->key.code != SYMBOL_ESCAPE &&
        !key_equal(event->key, key_canonical((struct key){'c', MODIFIER_CTRL})))
        toggle_key(screen->app, (enum action)selected_index(self), event->key);
}

static void update(struct screen *screen, const struct event *event)
{
    static void (*const changers[PART_COUNT])(struct settings_screen *, const struct event *) = {
        [PART_OPTIONS] = change_option, [PART_COLOURS] = change_colour, [PART_KEYS] = change_keys};
    struct settings_screen *self = (struct settings_screen *)screen;
    if (event->type != EVENT_KEY)
        return;
    if (event->character < '0' || event->character > '9')
        self->typed = 0;
    list_settings(&self->list, screen->app);
    if (event->action == ACTION_DISMISS)
        app_close(screen->app, screen);
    else if (!listbox_move(&self->list, event->action))
        changers[selected_part(self)](self, event);
}

static void draw_help(const struct settings_screen *self, struct canvas *canvas, struct rect area)
{
    size_t index = selected_index(self);
    struct text help = {0};
    if (self->screen.ops == &awaiting_key)
        text_printf(&help,
                    "Press a key to add it to '%s', or one that it has to remove it. Esc cancels.",
                    actions[index].name);
    else if (selected_part(self) == PART_OPTIONS)
        text_add(&help, option_table[index].help);
    else if (selected_part(self) == PART_COLOURS)
        text_add(&help,
                 "Step through colours, or type a number up to 255. The mono theme uses none.");
    else
        text_printf(&help, "Keys for: %s.", actions[index].help);
    canvas_paragraph(canvas, area,
                     self->screen.ops == &awaiting_key ? BOLD(INK_ACCENT) : PLAIN(INK_TEXT),
                     text_string(&help));
    if (selected_part(self) == PART_COLOURS) {
        int y = area.y + canvas_paragraph_height(text_string(&help), area.width);
        if (y < area.y + area.height)
            canvas_printf(canvas, area.x, y, theme_role_style(index), " Sample of %s ",
                          theme_role_name(index));
    }
    text_free(&help);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct settings_screen *self = (struct settings_screen *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;
    struct rect body = widget_body(canvas);
    struct rect list = {1, body.y, MIN(LIST_WIDTH, body.width - 2), body.height - HELP_HEIGHT - 1};
    int right = list.x + list.width + GAP;

    widget_status_bar(canvas, "gridwit  Settings", "changes apply at once");
    list_settings(&self->list, screen->app);
    listbox_draw(&self->list, canvas, list);
    if (right + PREVIEW_WIDTH <= body.width) {
        widget_heading(canvas, right, list.y, PREVIEW_WIDTH, "Preview");
        preview_draw(canvas, (struct rect){right, list.y + 1, PREVIEW_WIDTH, list.height - 1});
    }
    draw_help(self, canvas,
              (struct rect){1, list.y + list.height + 1, body.width - 2, HELP_HEIGHT});

    bool keys = selected_part(self) == PART_KEYS;
    const struct key_label labels[] = {
        {keys ? ACTION_ACCEPT : ACTION_RIGHT, keys ? "add or remove a key" : "change"},
        {ACTION_PANEL_ERASE, "default"},
        {ACTION_PAGE_DOWN, "more"},
        {ACTION_HELP, "help"},
        {ACTION_DISMISS, "back"},
    };
    if (screen->ops == &browsing)
        widget_key_bar(canvas, app_controls(screen->app), labels, COUNT_OF(labels));
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out, "A change applies and is saved at once. The colours and the keys are further "
                  "down the list.");
}

static void free_screen(struct screen *screen)
{
    struct settings_screen *self = (struct settings_screen *)screen;
    listbox_free(&self->list);
    free(self);
}

static const struct screen_ops browsing = {
    .context = CONTEXT_DIALOG, .update = update, .draw = draw, .about = about, .free = free_screen};
static const struct screen_ops awaiting_key = {
    .update = take_key, .draw = draw, .free = free_screen};

struct screen *settings_screen_new(const struct request *request)
{
    struct settings_screen *self = screen_new(sizeof *self, &browsing, request);
    return &self->screen;
}
