#include "ui/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "base/wake.h"
#include "store/amend.h"
#include "ui/help.h"
#include "ui/menu.h"
#include "ui/topics.h"
#include "ui/warnings.h"
#include "ui/widgets.h"

struct layer {
    struct screen *screen;
    bool closing;
};

struct app {
    struct config config;
    char *settings_path; /* NULL if settings last only for this run */
    struct trouble unwritten_settings;
    LIST(struct layer) stack;
    bool view_changed; /* since the screens last had a tick */
    bool suspended;
    struct menu menu; /* over the top screen, which stays in view and so keeps its clock */
    enum action tip;  /* whose tip is shown until the next event */
    double now;
    struct wake wake;
    char *copied;
    struct warnings warnings;
};

struct app *app_new(void)
{
    struct app *app = xcalloc(1, sizeof *app);
    config_init(&app->config);
    app->wake = wake_open();
    return app;
}

void app_free(struct app *app)
{
    if (!app)
        return;
    app_quit(app);
    wake_close(app->wake);
    warnings_free(&app->warnings);
    free(app->settings_path);
    free(app->copied);
    free(app->stack.items);
    free(app);
}

const struct config *app_config(const struct app *app)
{
    return &app->config;
}

void app_load_settings(struct app *app, const char *path)
{
    config_load(&app->config, path, &app->warnings.lines);
    free(app->settings_path);
    app->settings_path = xstrdup(path);
}

bool app_save_setting(struct app *app, const char *section, const char *name, const char *value)
{
    const struct setting setting = {.section = section, .name = name, .value = value};
    struct error error;
    if (!config_apply(&app->config, &setting, &error)) {
        app_warn(app, "%s", error.message);
        return false;
    }
    if (app->settings_path && !amend_settings(app->settings_path, &setting, &error))
        app_begin_trouble(app, &app->unwritten_settings, "settings will last only until you quit",
                          &error);
    else /* the warning stands, since earlier settings are still not in the file */
        app->unwritten_settings = (struct trouble){0};
    return true;
}

static struct screen *top_screen(const struct app *app)
{
    return app->stack.count ? app->stack.items[app->stack.count - 1].screen : NULL;
}

bool app_is_running(const struct app *app)
{
    return app->stack.count > 0;
}

bool app_is_showing(const struct app *app, const struct screen *screen)
{
    return !app->suspended && screen == top_screen(app);
}

void app_push(struct app *app, struct screen *screen)
{
    screen->app = app;
    LIST_PUSH(app->stack, (struct layer){screen, false});
    app->view_changed = true;
}

void app_close(struct app *app, struct screen *screen)
{
    LIST_EACH (layer, app->stack)
        layer->closing |= layer->screen == screen;
}

void app_replace_all(struct app *app, struct screen *screen)
{
    LIST_EACH (layer, app->stack)
        layer->closing = true;
    app_push(app, screen);
}

bool app_is_alone(const struct app *app, const struct screen *screen)
{
    return app->stack.count == 1 && screen == top_screen(app);
}

static void remove_layer(struct app *app, size_t index)
{
    struct layer *layer = &app->stack.items[index];
    struct screen *screen = layer->screen;
    memmove(layer, layer + 1, (--app->stack.count - index) * sizeof *layer);
    app->view_changed = true;
    screen->ops->free(screen);
}

void app_quit(struct app *app)
{
    menu_close(&app->menu);
    while (app_is_running(app))
        remove_layer(app, app->stack.count - 1);
}

static void remove_closed_screens(struct app *app)
{
    for (size_t i = app->stack.count; i-- > 0;) {
        if (app->stack.items[i].closing)
            remove_layer(app, i);
    }
}

/* By index, because a screen may push another. */
static void tick_screens(struct app *app)
{
    const struct event tick = {.type = EVENT_TICK, .now = app->now};
    app->view_changed = false;
    for (size_t i = 0; i < app->stack.count; i++) {
        struct screen *screen = app->stack.items[i].screen;
        screen->ops->update(screen, &tick);
    }
}

/* Finishes what an event began: screens close, and the rest learn which is now in view. */
static void settle(struct app *app)
{
    remove_closed_screens(app);
    while (app->view_changed) {
        menu_close(&app->menu);
        tick_screens(app);
        remove_closed_screens(app);
    }
}

void app_tick(struct app *app, double now)
{
    app->now = now;
    wake_drain(app->wake);
    tick_screens(app);
    settle(app);
}

void app_set_suspended(struct app *app, bool suspended, double now)
{
    app->suspended = suspended;
    app_tick(app, now);
}

static void toggle_help(struct app *app, struct screen *top)
{
    if (help_is(top))
        app_close(app, top);
    else
        app_push(app, help_new(top));
}

static enum app_request deliver(struct app *app, struct event event)
{
    struct screen *top = top_screen(app);
    enum action action = event.action;
    event.now = app->now;
    app->tip = ACTION_NONE;
    if (app->menu.open) {
        action = menu_take(&app->menu, action);
        if (action == ACTION_NONE)
            return REQUEST_NONE;
        event = (struct event){.type = EVENT_KEY, .now = app->now, .action = action};
    }
    if (action == ACTION_REDRAW)
        return REQUEST_REDRAW;
    if (action == ACTION_SUSPEND)
        return REQUEST_SUSPEND;

    bool only_dismisses = action == ACTION_DISMISS && warnings_unseen(&app->warnings);
    warnings_dismiss(&app->warnings);
    if (action == ACTION_QUIT) {
        /* The last tick brings the clocks up to date before games are saved. */
        tick_screens(app);
        app_quit(app);
    } else if (action == ACTION_HELP) {
        toggle_help(app, top);
    } else if (action == ACTION_MENU) {
        if (actions[action].contexts & top->ops->context)
            menu_open(&app->menu, app, top->ops->context);
    } else if (!only_dismisses) {
        top->ops->update(top, &event);
    }
    settle(app);
    return REQUEST_NONE;
}

enum app_request app_key(struct app *app, struct key key, double now)
{
    app->now = now;
    settle(app);
    struct screen *top = top_screen(app);
    if (!top)
        return REQUEST_NONE;

    key = key_canonical(key);
    enum action action = app->menu.open ? menu_find_key(&app->menu, key)
                                        : keymap_find(&app->config.keymap, top->ops->context, key);
    if (key_character(key) && screen_is_typing(top))
        action = ACTION_NONE;
    return deliver(
        app, (struct event){
                 .type = EVENT_KEY, .action = action, .character = key_character(key), .key = key});
}

static enum app_request perform(struct app *app, enum action action)
{
    return deliver(app, (struct event){.type = EVENT_KEY, .action = action});
}

static enum mouse_button button_meant(const struct app *app, enum mouse_button button)
{
    if (!app->config.swap_buttons || (button != MOUSE_MIDDLE && button != MOUSE_RIGHT))
        return button;
    return button == MOUSE_MIDDLE ? MOUSE_RIGHT : MOUSE_MIDDLE;
}

/* The middle and right buttons give an action's tip, except that the hint has uses for both. */
static enum app_request click_aside(struct app *app, enum action action, enum mouse_button button)
{
    enum action other = button == MOUSE_MIDDLE ? ACTION_EXPLAIN : ACTION_FILTER;
    if (action == ACTION_HINT && actions[other].contexts & top_screen(app)->ops->context)
        return perform(app, other);
    app->tip = app->menu.open ? ACTION_NONE : action;
    return REQUEST_NONE;
}

enum app_request app_mouse(struct app *app, const struct canvas *canvas, struct mouse mouse,
                           double now)
{
    const struct screen *top = top_screen(app);
    struct spot spot = canvas_spot_at(canvas, mouse.x, mouse.y);
    enum mouse_button button = button_meant(app, mouse.button);
    int wheel = mouse_wheel(button);
    app->now = now;
    if (!top || !app->config.mouse)
        return REQUEST_NONE;
    if (wheel && (app->menu.open || !top->ops->takes_wheel))
        return perform(app, wheel < 0 ? ACTION_UP : ACTION_DOWN);
    if (wheel || (spot.type != SPOT_ACTION && spot.type != SPOT_CHOICE))
        return deliver(app, (struct event){.type = EVENT_MOUSE, .button = button, .spot = spot});
    if (button != MOUSE_LEFT)
        return spot.type == SPOT_ACTION ? click_aside(app, spot.action, button) : REQUEST_NONE;
    if (spot.type == SPOT_CHOICE)
        *spot.choice = spot.id;
    return perform(app, spot.action);
}

void app_paste(struct app *app, const char *text, double now)
{
    app->now = now;
    settle(app);
    struct screen *top = top_screen(app);
    if (top && top->ops->paste)
        top->ops->paste(top, text, now);
    settle(app);
}

bool app_is_typing(const struct app *app)
{
    return screen_is_typing(top_screen(app));
}

double app_next_tick(const struct app *app)
{
    double next = INFINITY;
    LIST_EACH (layer, app->stack) {
        if (layer->screen->ops->next_tick)
            next = fmin(next, layer->screen->ops->next_tick(layer->screen));
    }
    return next;
}

int app_tick_fd(const struct app *app)
{
    return app->wake.read_fd;
}

int app_wake_fd(const struct app *app)
{
    return app->wake.write_fd;
}

void app_draw(struct app *app, struct canvas *canvas)
{
    settle(app);
    canvas_reset(canvas, canvas->width, canvas->height);
    canvas->subscripts = canvas->unicode && app->config.subscripts;
    struct screen *top = top_screen(app);
    if (top)
        top->ops->draw(top, canvas);
    if (app->menu.open)
        menu_draw(&app->menu, canvas);
    if (app->tip != ACTION_NONE)
        widget_tip(canvas, topic_tip(app->tip));
    if (warnings_unseen(&app->warnings))
        widget_warning(canvas, warnings_unseen(&app->warnings));
}

void app_copy(struct app *app, const char *text)
{
    free(app->copied);
    app->copied = xstrdup(text);
}

char *app_take_copied(struct app *app)
{
    char *copied = app->copied;
    app->copied = NULL;
    return copied;
}

void app_warn(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    warnings_add(&app->warnings, format, arguments);
    va_end(arguments);
}

void app_begin_trouble(struct app *app, struct trouble *trouble, const char *what,
                       const struct error *cause)
{
    if (trouble_is_on(trouble))
        return;
    error_set(&trouble->warning, 0, "%s: %s", what, cause->message);
    warnings_withdraw(&app->warnings, trouble->warning.message);
    app_warn(app, "%s", trouble->warning.message);
}

void app_end_trouble(struct app *app, struct trouble *trouble)
{
    warnings_withdraw(&app->warnings, trouble->warning.message);
    *trouble = (struct trouble){0};
}

const char *app_warnings(const struct app *app)
{
    return text_string(&app->warnings.lines);
}
