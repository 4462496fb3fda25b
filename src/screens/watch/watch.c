/* The screen on which a metaheuristic is seen at work. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "game/game.h"
#include "screens/routes.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/state.h"
#include "tui/widgets.h"

enum {
    TIME_LIMIT_IN_A_GAME = 10, /* seconds */
    SEEDS_IN_A_GAME = 10000,   /* few enough to be remembered, and to leave room for the title */
};

static bool has_ended(struct watch *watch)
{
    return live_all_ended(live_read(watch->live), watch->view.lineup.count);
}

static bool has_game(const struct watch *watch)
{
    return watch->view.starts[FROM_GAME].puzzle != NULL;
}

static void open_panel(struct watch *watch, enum request_type panel)
{
    watch->panel = app_ask(watch->screen.app, (struct request){panel, .from = &watch->screen});
}

static void show_next(struct watch *watch)
{
    struct watch_view *view = &watch->view;
    if (lineup_is_race(&view->lineup))
        view->orders.racer = watch_cycle(view->orders.racer, 1, view->lineup.count);
    else
        watch_step_method(watch, 1);
}

static void switch_origin(struct watch *watch)
{
    if (!has_game(watch))
        return;
    watch->view.origin = watch->view.origin == FROM_GAME ? FROM_PUZZLE : FROM_GAME;
    watch_restart(watch);
}

static void act(struct watch *watch, enum action action)
{
    struct watch_view *view = &watch->view;
    struct live_orders *orders = &view->orders;
    bool ended = has_ended(watch);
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
        orders->board = orders->board == LIVE_BEST ? LIVE_CURRENT : LIVE_BEST;
        break;
    case ACTION_SOLVER_AGREEMENT:
        orders->board = orders->board == LIVE_COMMONEST ? LIVE_BEST : LIVE_COMMONEST;
        break;
    case ACTION_SOLVER_METHOD:
        show_next(watch);
        break;
    case ACTION_SOLVER_PRESET:
        watch_step_preset(watch, 1);
        break;
    case ACTION_SOLVER_OPTIONS:
        open_panel(watch, REQUEST_SOLVER_OPTIONS);
        break;
    case ACTION_SOLVER_RACE:
        open_panel(watch, REQUEST_SOLVER_RACE);
        break;
    case ACTION_SOLVER_POSITION:
        switch_origin(watch);
        break;
    case ACTION_SOLVER_RESTART:
        watch_set_seed(watch, watch_settings(watch)->seed + 1);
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
        watch_restart(watch);
    if (event->type == EVENT_KEY)
        act(watch, event->action);

    /* The search waits while another screen, such as the help, covers it. */
    struct live_orders orders = watch->view.orders;
    orders.paused =
        orders.paused || !app_is_showing(screen->app, watch->panel ? watch->panel : screen);
    live_order(watch->live, orders);
}

/* The most wanted come first, since a narrow window drops the later ones. */
static struct key_bar keys_of(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    struct key_bar bar = {0};
    bool ended = has_ended(watch);
    if (ended)
        widget_offer(&bar, ACTION_SOLVER_RESTART, "next seed");
    else
        widget_offer(&bar, ACTION_SOLVER_PAUSE, view->orders.paused ? "go on" : "pause");
    if (has_game(watch))
        widget_offer(&bar, ACTION_SOLVER_POSITION,
                     view->origin == FROM_GAME ? "bare puzzle" : "your position");
    if (!ended)
        widget_offer(&bar, view->orders.paused ? ACTION_SOLVER_STEP : ACTION_SOLVER_FASTER,
                     view->orders.paused ? "step" : "fast");
    widget_offer(&bar, ACTION_SOLVER_METHOD, lineup_is_race(&view->lineup) ? "racer" : "method");
    widget_offer(&bar, ACTION_SOLVER_RACE, "race");
    widget_offer(&bar, ACTION_SOLVER_OPTIONS, "options");
    widget_offer(&bar, ACTION_SOLVER_AGREEMENT,
                 view->orders.board == LIVE_COMMONEST ? "best" : "map");
    widget_offer(&bar, ACTION_SOLVER_PRESET, "preset");
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    return bar;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    struct key_bar bar = keys_of(watch);
    watch_view_draw(&watch->view, live_read(watch->live), canvas);
    widget_key_bar(canvas, app_controls(screen->app), bar.labels, bar.count);
}

static const char *about(const struct screen *screen)
{
    const struct watch_view *view = &((const struct watch *)screen)->view;
    return settings_about(&view->lineup.racers[view->orders.racer]);
}

static void release(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    live_stop(watch->live);
    for (size_t i = 0; i < ORIGIN_COUNT; i++)
        grid_free(&watch->view.starts[i]);
    puzzle_free(watch->view.puzzle);
    free(watch->view.title);
    free(watch->remembered.items);
    free(watch);
}

static bool has_writing(const struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        if (game->values[cell] != game->puzzle->givens[cell] || game->marks[cell])
            return true;
    return false;
}

/* The preferred search with a fresh seed, from the player's position if the game is under way. */
static void follow_game(struct watch_view *view, const struct game *game,
                        const struct preferences *preferences)
{
    view->lineup = (struct lineup){1, {preferences_settings(preferences)}, TIME_LIMIT_IN_A_GAME};
    view->lineup.racers->seed = rng_fresh_seed() % SEEDS_IN_A_GAME;
    if (has_writing(game) && !game_is_solved(game)) {
        view->starts[FROM_GAME] = grid_from_marks(view->puzzle, game->values, game->marks);
        view->origin = FROM_GAME;
        view->game_has_mistake = game_mistake_count(game) > 0;
    }
}

struct screen *watch_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_WATCH, .update = update, .draw = draw, .about = about, .free = release};

    const struct game *game = request->game;
    struct watch *watch = screen_new(sizeof *watch, &ops, request);
    struct watch_view *view = &watch->view;
    struct text title = {0};
    view->puzzle = puzzle_copy(game ? game->puzzle : request->puzzle);
    names_add_title(&title, view->puzzle, game ? game->number : request->number, "");
    view->title = title.bytes;
    view->orders.speed = SPEED_NORMAL;
    view->starts[FROM_PUZZLE] = grid_new(view->puzzle);
    if (game)
        follow_game(view, game, &app_config(request->app)->solvers);
    else
        view->lineup = *request->lineup;
    watch->preset = view->lineup.racers->preset;
    return &watch->screen;
}
