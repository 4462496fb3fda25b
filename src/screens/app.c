#include "screens/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "screens/app_state.h"
#include "screens/config_file.h"
#include "store/amend.h"
#include "tui/widgets.h"

struct app *app_new(const struct route routes[REQUEST_COUNT], struct action_set allowed,
                    const struct store *store)
{
    struct app *app = xcalloc(1, sizeof *app);
    app->routes = routes;
    app->allowed = allowed;
    app->allowed.has[ACTION_NONE] = true;
    app->allowed.has[ACTION_TABLES] &= store->tables != NULL;
    app->allowed.has[ACTION_NICKNAME] &= store->player != NULL;
    app->store = store;
    config_init(&app->config);
    if (store->settings)
        config_load(&app->config, store->settings, &app->warnings.lines);
    app->wake = wake_open();
    return app;
}

void app_free(struct app *app)
{
    if (!app)
        return;
    app_quit(app);
    progress_free(&app->learning);
    wake_close(app->wake);
    warnings_free(&app->warnings);
    text_free(&app->tip);
    free(app->copied);
    free(app->stack.items);
    free(app);
}

const struct config *app_config(const struct app *app)
{
    return &app->config;
}

const struct store *app_store(const struct app *app)
{
    return app->store;
}

bool app_save_setting(struct app *app, const char *section, const char *name, const char *value)
{
    const struct setting setting = {.section = section, .name = name, .value = value};
    struct error error;
    if (!config_apply(&app->config, &setting, &error)) {
        app_warn(app, "%s", error.message);
        return false;
    }
    if (app->store->settings && !amend_settings(app->store->settings, &setting, &error))
        app_begin_trouble(app, &app->unwritten_settings, "settings will last only until you quit",
                          &error);
    else /* the warning stands, since earlier settings are still not in the file */
        app->unwritten_settings = (struct trouble){0};
    return true;
}

struct learning *app_learning(struct app *app)
{
    return &app->learning;
}

void app_save_learning(struct app *app)
{
    struct error error;
    if (!app->store->root || progress_write(app->store, &app->learning, &error))
        app_end_trouble(app, &app->unwritten_learning);
    else
        app_begin_trouble(app, &app->unwritten_learning, "your progress is not being saved",
                          &error);
    app_warn(app, "%s", app->learning.damage.message);
}

bool app_is_running(const struct app *app)
{
    return app->stack.count > 0;
}

bool app_is_showing(const struct app *app, const struct screen *screen)
{
    return !app->suspended && screen == app_top(app);
}

struct controls app_controls(const struct app *app)
{
    const struct screen *top = app_top(app);
    return (struct controls){&app->config.keymap, &app->allowed, top ? top->ops->context : 0,
                             top && top->ops->is_typing && top->ops->is_typing(top)};
}

const char *app_key_name(const struct app *app, enum action action)
{
    return controls_key_name(app_controls(app), action);
}

void *screen_new(size_t size, const struct screen_ops *ops, const struct request *request)
{
    struct screen *screen = xcalloc(1, size);
    *screen = (struct screen){ops, request->app};
    return screen;
}

struct screen *app_ask(struct app *app, struct request request)
{
    const struct route *route = &app->routes[request.type];
    if (!app->allowed.has[route->action])
        return NULL;
    request.app = app;
    if (request.type >= REQUEST_PLAY && app_is_running(app)) {
        LIST_EACH (layer, app->stack)
            layer->closing = true;
        app->next = request;
        return NULL;
    }
    struct screen *screen = route->make(&request);
    LIST_PUSH(app->stack, (struct layer){screen, request.type, false});
    app->view_changed = true;
    return screen;
}

void app_close(struct app *app, struct screen *screen)
{
    LIST_EACH (layer, app->stack)
        layer->closing |= layer->screen == screen;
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
    app->quitting = true;
    menu_close(&app->menu);
    while (app_is_running(app))
        remove_layer(app, app->stack.count - 1);
    app_save_learning(app);
}

static void remove_closed_screens(struct app *app)
{
    for (size_t i = app->stack.count; i-- > 0;) {
        if (app->stack.items[i].closing)
            remove_layer(app, i);
    }
    struct request next = app->next;
    app->next.type = REQUEST_NONE;
    if (next.type != REQUEST_NONE)
        app_ask(app, next);
}

/* By index, because a screen may open another. */
static void tick_screens(struct app *app)
{
    const struct event tick = {.type = EVENT_TICK, .now = app->now};
    app->view_changed = false;
    for (size_t i = 0; i < app->stack.count; i++) {
        struct screen *screen = app->stack.items[i].screen;
        screen->ops->update(screen, &tick);
    }
}

void app_settle(struct app *app)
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
    app_settle(app);
}

void app_set_suspended(struct app *app, bool suspended, double now)
{
    app->suspended = suspended;
    app_tick(app, now);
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

double app_next_look(const struct app *app, double now)
{
    static const double interval = 2; /* seconds */
    const struct screen *top = app_top(app);
    return top && top->ops->is_stale ? now + interval : INFINITY;
}

bool app_is_stale(const struct app *app)
{
    const struct screen *top = app_top(app);
    return top && top->ops->is_stale && top->ops->is_stale(top);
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
    app_settle(app);
    canvas_reset(canvas, canvas->width, canvas->height);
    canvas->subscripts = canvas->unicode && app->config.subscripts;
    struct screen *top = app_top(app);
    if (top)
        top->ops->draw(top, canvas);
    if (app->menu.open)
        menu_draw(&app->menu, canvas);
    widget_tip(canvas, text_string(&app->tip));
    if (warnings_unseen(&app->warnings))
        widget_warning(canvas, warnings_unseen(&app->warnings));
}

void app_tell(struct app *app, const char *text)
{
    text_clear(&app->tip);
    text_add(&app->tip, text);
    if (app->quitting || !app_is_running(app))
        app_warn(app, "%s", text);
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
    app->troubles++;
    error_set(&trouble->warning, 0, "%s: %s", what, cause->message);
    warnings_withdraw(&app->warnings, trouble->warning.message);
    app_warn(app, "%s", trouble->warning.message);
}

void app_end_trouble(struct app *app, struct trouble *trouble)
{
    app->troubles -= trouble_is_on(trouble);
    warnings_withdraw(&app->warnings, trouble->warning.message);
    *trouble = (struct trouble){0};
}

bool app_is_saving(const struct app *app)
{
    return app->store->root && app->troubles == 0;
}

const char *app_warnings(const struct app *app)
{
    return text_string(&app->warnings.lines);
}
