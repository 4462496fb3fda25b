#include "ui/watch/watch.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "ui/watch/pace.h"
#include "ui/watch/panes.h"
#include "ui/watch/view.h"
#include "ui/widgets.h"

struct watch {
    struct screen screen;
    struct watch_view view;
    struct search_settings asked; /* to come back to after the other methods */
    struct live *live;            /* NULL until the first tick */
};

static void start(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    live_stop(watch->live);
    watch->live =
        live_start(view->puzzle, &view->settings, view->orders, app_wake_fd(watch->screen.app));
}

/* The seed stays, so that the methods can be compared. */
static void use_next_method(struct watch *watch)
{
    struct search_settings *settings = &watch->view.settings;
    const struct method *next = &methods[(size_t)(settings->method - methods + 1) % method_count];
    uint64_t seed = settings->seed;
    *settings = watch->asked;
    settings->seed = seed;
    if (next != settings->method)
        settings_use(settings, next, settings->preset);
}

static void act(struct watch *watch, enum action action)
{
    struct watch_view *view = &watch->view;
    struct live_orders *orders = &view->orders;
    bool ended = live_has_ended(live_read(watch->live));
    switch (action) {
    case ACTION_SOLVER_PAUSE:
        orders->paused = !orders->paused && !ended;
        break;
    case ACTION_SOLVER_STEP:
        orders->paused = !ended;
        live_order(watch->live, *orders); /* or a frame could follow the step */
        live_step(watch->live);
        break;
    case ACTION_SOLVER_FASTER:
        orders->speed = MIN(orders->speed + 1, SPEED_FULL);
        break;
    case ACTION_SOLVER_SLOWER:
        orders->speed = MAX(orders->speed - 1, SPEED_SLOWEST);
        break;
    case ACTION_SOLVER_BOARD:
        orders->board = (orders->board + 1) % LIVE_BOARD_COUNT;
        break;
    case ACTION_SOLVER_METHOD:
        use_next_method(watch);
        start(watch);
        break;
    case ACTION_SOLVER_RESTART:
        view->settings.seed++;
        start(watch);
        break;
    case ACTION_DISMISS:
        app_close(watch->screen.app, &watch->screen);
        break;
    default:
        view->first.x += (action == ACTION_RIGHT) - (action == ACTION_LEFT);
        view->first.y += (action == ACTION_DOWN) - (action == ACTION_UP);
        break;
    }
}

static void update(struct screen *screen, const struct event *event)
{
    struct watch *watch = (struct watch *)screen;
    if (!watch->live)
        start(watch);
    if (event->type == EVENT_KEY)
        act(watch, event->action);

    /* Nothing is missed while the help is read. */
    struct live_orders orders = watch->view.orders;
    orders.paused = orders.paused || !app_is_showing(screen->app, screen);
    live_order(watch->live, orders);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    const struct live_report *report = live_read(watch->live);
    const struct key_label running[] = {
        {ACTION_SOLVER_PAUSE, watch->view.orders.paused ? "go on" : "pause"},
        {ACTION_SOLVER_STEP, "step"},
        {ACTION_SOLVER_FASTER, "fast"},
        {ACTION_SOLVER_SLOWER, "slow"},
        {ACTION_SOLVER_METHOD, "method"},
        {ACTION_SOLVER_RESTART, "restart"},
        {ACTION_SOLVER_BOARD, "board"},
        {ACTION_HELP, "help"},
        {ACTION_DISMISS, "back"},
    };
    static const struct key_label ended[] = {
        {ACTION_SOLVER_METHOD, "next method"},
        {ACTION_SOLVER_RESTART, "restart with the next seed"},
        {ACTION_HELP, "help"},
        {ACTION_DISMISS, "back"},
    };
    watch_view_draw(&watch->view, report, canvas);
    if (live_has_ended(report))
        widget_key_bar(canvas, screen->app, ended, COUNT_OF(ended));
    else
        widget_key_bar(canvas, screen->app, running, COUNT_OF(running));
}

static const char *about(const struct screen *screen)
{
    return settings_about(&((const struct watch *)screen)->view.settings);
}

static void release(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    live_stop(watch->live);
    puzzle_free(watch->view.puzzle);
    free(watch->view.title);
    free(watch);
}

struct screen *watch_screen(const struct puzzle *puzzle, const char *title,
                            const struct search_settings *settings)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_WATCH, .update = update, .draw = draw, .about = about, .free = release};

    struct watch *watch = xcalloc(1, sizeof *watch);
    watch->screen.ops = &ops;
    watch->asked = *settings;
    watch->view = (struct watch_view){.puzzle = puzzle_copy(puzzle),
                                      .title = xstrdup(title),
                                      .settings = *settings,
                                      .orders = {.speed = SPEED_NORMAL}};
    return &watch->screen;
}

struct screen *watch_screen_for_game(const struct puzzle *puzzle, const char *title)
{
    struct search_settings settings = settings_default();
    settings.seed = rng_fresh_seed();
    return watch_screen(puzzle, title, &settings);
}
