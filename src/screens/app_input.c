/* The way of a key, a click or a paste: to the app itself, the menu, or the top screen. */
#include "screens/app.h"
#include "screens/app_state.h"
#include "tui/topics.h"

static void toggle_help(struct app *app, struct screen *top)
{
    if (app->stack.items[app->stack.count - 1].opened_by == REQUEST_HELP)
        app_close(app, top);
    else
        app_ask(app, (struct request){REQUEST_HELP, .from = top});
}

static enum term_task deliver(struct app *app, struct event event)
{
    struct screen *top = app_top(app);
    enum action action = event.action;
    event.now = app->now;
    text_clear(&app->tip);
    if (app->menu.open) {
        action = menu_take(&app->menu, action);
        if (action == ACTION_NONE)
            return TERM_NOTHING;
        event = (struct event){.type = EVENT_KEY, .now = app->now, .action = action};
    }
    if (!app->allowed.has[action])
        return TERM_NOTHING;
    if (action == ACTION_REDRAW)
        return TERM_REDRAW;
    if (action == ACTION_SUSPEND)
        return TERM_SUSPEND;

    bool only_dismisses = action == ACTION_DISMISS && warnings_unseen(&app->warnings);
    warnings_dismiss(&app->warnings);
    if (action == ACTION_QUIT) {
        /* The last tick brings the clocks up to date before games are saved. */
        app_tick(app, app->now);
        app_quit(app);
    } else if (action == ACTION_HELP) {
        toggle_help(app, top);
    } else if (action == ACTION_MENU) {
        if (controls_offer(app_controls(app), action))
            menu_open(&app->menu, app_controls(app));
    } else if (!only_dismisses) {
        top->ops->update(top, &event);
    }
    app_settle(app);
    return TERM_NOTHING;
}

enum term_task app_key(struct app *app, struct key key, double now)
{
    app->now = now;
    app_settle(app);
    struct screen *top = app_top(app);
    if (!top)
        return TERM_NOTHING;

    key = key_canonical(key);
    enum action action = app->menu.open ? menu_find_key(&app->menu, key)
                                        : keymap_find(&app->config.keymap, top->ops->context, key);
    if (key_character(key) && app_controls(app).typing)
        action = ACTION_NONE;
    return deliver(
        app, (struct event){
                 .type = EVENT_KEY, .action = action, .character = key_character(key), .key = key});
}

static enum term_task perform(struct app *app, enum action action)
{
    return deliver(app, (struct event){.type = EVENT_KEY, .action = action});
}

static enum mouse_button button_meant(const struct app *app, enum mouse_button button)
{
    if (!app->config.swap_buttons || (button != MOUSE_MIDDLE && button != MOUSE_RIGHT))
        return button;
    return button == MOUSE_MIDDLE ? MOUSE_RIGHT : MOUSE_MIDDLE;
}

/* The middle and right buttons give an action's tip, but on the hint's label they explain and
 * filter. */
static enum term_task middle_or_right_click(struct app *app, enum action action,
                                            enum mouse_button button)
{
    enum action other = button == MOUSE_MIDDLE ? ACTION_EXPLAIN : ACTION_FILTER;
    if (action == ACTION_HINT && controls_offer(app_controls(app), other))
        return perform(app, other);
    app_tell(app, app->menu.open ? "" : topic_tip(action, app_controls(app).context));
    return TERM_NOTHING;
}

enum term_task app_mouse(struct app *app, const struct canvas *canvas, struct mouse mouse,
                         double now)
{
    const struct screen *top = app_top(app);
    struct spot spot = canvas_spot_at(canvas, mouse.x, mouse.y);
    enum mouse_button button = button_meant(app, mouse.button);
    int wheel = mouse_wheel(button);
    app->now = now;
    if (!top || !app->config.mouse)
        return TERM_NOTHING;
    if (button == MOUSE_DRAG &&
        (app->menu.open || !top->ops->takes_drags || spot.type != SPOT_CELL))
        return TERM_NOTHING;
    if (wheel && (app->menu.open || !top->ops->takes_wheel))
        return perform(app, wheel < 0 ? ACTION_UP : ACTION_DOWN);
    if (wheel || (spot.type != SPOT_ACTION && spot.type != SPOT_CHOICE))
        return deliver(app, (struct event){.type = EVENT_MOUSE, .button = button, .spot = spot});
    if (button != MOUSE_LEFT)
        return spot.type == SPOT_ACTION ? middle_or_right_click(app, spot.action, button)
                                        : TERM_NOTHING;
    if (spot.type == SPOT_CHOICE)
        *spot.choice = spot.id;
    return perform(app, spot.action);
}

void app_paste(struct app *app, const char *text, double now)
{
    app->now = now;
    app_settle(app);
    struct screen *top = app_top(app);
    if (top && top->ops->paste)
        top->ops->paste(top, text, now);
    app_settle(app);
}
