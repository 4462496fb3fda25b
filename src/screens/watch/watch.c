/* The screen on which a metaheuristic is seen at work. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "game/game.h"
#include "puzzle/statement.h"
#include "screens/routes.h"
#include "screens/watch/input.h"
#include "screens/watch/overlay.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/state.h"
#include "tui/widgets.h"

enum {
    TIME_LIMIT_IN_A_GAME = 10, /* seconds */
    SEEDS_IN_A_GAME = 10000,   /* few enough to be remembered, and to leave room for the title */
};

/* Going back past an edit undoes it, and a run that has given up starts the hunt for a remedy. */
static void follow_run(struct watch *watch)
{
    struct watch_view *view = &watch->view;
    for (size_t i = 0; i < view->lineup.count; i++)
        view->lineup.racers[i] = live_settings(watch->live, i);
    if (!watch->hunt && watch_needs_remedy(watch))
        watch->hunt = remedy_hunt_start(&view->starts[view->origin], watch_settings(watch),
                                        view->lineup.time_limit, app_wake_fd(watch->screen.app));
}

static void update(struct screen *screen, const struct event *event)
{
    struct watch *watch = (struct watch *)screen;
    if (!watch->live)
        watch_restart(watch);
    bool covered = watch->overlay != OVERLAY_NONE || !app_is_showing(screen->app, screen);
    watch_handle_input(watch, event);
    watch->was_covered = covered || (watch->was_covered && event->type != EVENT_KEY);
    follow_run(watch);

    /* The search waits while another screen, such as the help, covers it. */
    struct live_orders orders = watch->view.orders;
    orders.paused =
        orders.paused || !app_is_showing(screen->app, watch->panel ? watch->panel : screen);
    live_order(watch->live, orders);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    struct key_bar bar = watch_key_bar(watch);
    watch_view_draw(&watch->view, live_read(watch->live), canvas);
    if (watch->overlay != OVERLAY_NONE)
        bar = overlay_draw(watch, canvas);
    widget_key_bar(canvas, app_controls(screen->app), bar.labels, bar.count);
}

static void about(const struct screen *screen, struct text *out)
{
    const struct watch_view *view = &((const struct watch *)screen)->view;
    text_add(out, settings_about(&view->lineup.racers[view->orders.racer]));
    statement_extend_paragraph(out, view->puzzle);
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct watch *)screen)->overlay == OVERLAY_GENERATION;
}

static void release(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    live_stop(watch->live);
    remedy_hunt_stop(watch->hunt);
    text_free(&watch->typed);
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
        if (game->position.values[cell] != game->puzzle->givens[cell])
            return true;
    return game_marked_count(game) > 0;
}

static struct search_settings preferred_search(const struct preferences *preferences)
{
    struct search_settings settings = preferences_settings(preferences);
    settings_use(&settings, settings.method,
                 preferences_preset_to_watch(preferences, &settings.method, 1));
    return settings;
}

/* The preferred search with a fresh seed, from the player's position if the game is under way. */
static void follow_game(struct watch_view *view, const struct game *game,
                        const struct preferences *preferences)
{
    view->lineup = (struct lineup){1, {preferred_search(preferences)}, TIME_LIMIT_IN_A_GAME};
    view->lineup.racers->seed = rng_fresh_seed() % SEEDS_IN_A_GAME;
    if (has_writing(game) && !game_is_solved(game)) {
        view->starts[FROM_GAME] = game_grid(game);
        view->origin = FROM_GAME;
        view->game_has_mistake = game_mistake_count(game) > 0;
    }
}

struct screen *watch_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {.context = CONTEXT_WATCH,
                                          .update = update,
                                          .draw = draw,
                                          .about = about,
                                          .is_typing = is_typing,
                                          .free = release};

    const struct game *game = request->game;
    struct watch *watch = screen_new(sizeof *watch, &ops, request);
    struct watch_view *view = &watch->view;
    struct text title = {0};
    view->puzzle = puzzle_copy(game ? game->puzzle : request->puzzle);
    watch->over_game = game != NULL;
    watch->number = game ? game->number : request->number;
    statement_add_title(&title, view->puzzle, watch->number, "");
    view->title = title.bytes;
    view->orders.paused = request->playback && request->playback->paused;
    view->orders.speed = request->playback ? (int)request->playback->speed : SPEED_NORMAL;
    view->starts[FROM_PUZZLE] = grid_new(view->puzzle);
    if (game)
        follow_game(view, game, &app_config(request->app)->solvers);
    else
        view->lineup = *request->lineup;
    watch->preset = view->lineup.racers->preset;
    return &watch->screen;
}
