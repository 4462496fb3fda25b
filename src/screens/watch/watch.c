/* The screen on which a metaheuristic is seen at work. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/words.h"
#include "game/game.h"
#include "puzzle/statement.h"
#include "screens/routes.h"
#include "screens/watch/chart.h"
#include "screens/watch/overlay.h"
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

static void pause_for_move(struct watch *watch)
{
    watch->view.orders.paused = true;
    live_order(watch->live, watch->view.orders); /* or a frame could follow the move */
}

/* Returns whether the action is one that winds the run. */
static bool wind(struct watch *watch, enum action action)
{
    static const struct {
        enum action action;
        enum live_move move;
    } moves[] = {
        {ACTION_SOLVER_STEP, MOVE_STEP},
        {ACTION_SOLVER_BACK, MOVE_BACK},
        {ACTION_SOLVER_STAGE, MOVE_STAGE},
        {ACTION_SOLVER_NEXT_GENERATION, MOVE_NEXT_GENERATION},
        {ACTION_SOLVER_PREVIOUS_GENERATION, MOVE_PREVIOUS_GENERATION},
        {ACTION_SOLVER_NEXT_GAIN, MOVE_NEXT_GAIN},
        {ACTION_SOLVER_PREVIOUS_GAIN, MOVE_PREVIOUS_GAIN},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        if (moves[i].action == action) {
            pause_for_move(watch);
            live_move(watch->live, moves[i].move);
            return true;
        }
    }
    return false;
}

static void jump(struct watch *watch, enum goal_type type, uint64_t value)
{
    pause_for_move(watch);
    live_jump(watch->live, (struct goal){type, value});
}

/* During a long move, it stops that instead. */
static void pause_or_go_on(struct watch *watch)
{
    struct live_orders *orders = &watch->view.orders;
    if (live_read(watch->live)->seeking)
        live_halt(watch->live);
    else
        orders->paused = !orders->paused && !has_ended(watch);
}

static void type_generation(struct watch *watch, const struct event *event)
{
    struct text *typed = &watch->typed;
    uint64_t generation;
    if (event->character >= '0' && event->character <= '9') {
        if (typed->length < LONGEST_NUMBER)
            text_add_char(typed, (char)event->character);
    } else if (event->key.code == SYMBOL_BACKSPACE) {
        if (typed->length)
            typed->bytes[--typed->length] = '\0';
    } else if (event->action == ACTION_SOLVER_ACCEPT || event->action == ACTION_DISMISS) {
        if (event->action == ACTION_SOLVER_ACCEPT &&
            words_to_unsigned(text_string(typed), &generation))
            jump(watch, GOAL_GENERATION, generation);
        watch->overlay = OVERLAY_NONE;
    }
}

/* Nothing can help a position that has no solution. */
static bool needs_remedy(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    const struct live_report *reports = live_read(watch->live);
    for (size_t i = 0; i < view->lineup.count; i++)
        if (!live_has_ended(&reports[i]) || reports[i].stage == LIVE_REFUSED ||
            reports[i].progress.state == SEARCH_SOLVED)
            return false;
    return view->origin != FROM_GAME || !view->game_has_mistake;
}

static const struct remedy *remedy_on_offer(struct watch *watch)
{
    return needs_remedy(watch) ? remedy_found(watch->hunt) : NULL;
}

static void take_remedy(struct watch *watch)
{
    const struct remedy *remedy = remedy_on_offer(watch);
    struct watch_view *view = &watch->view;
    if (!remedy)
        return;
    watch_recall(watch, remedy->settings.method, remedy->settings.preset);
    watch_start(watch, &(struct lineup){1, {remedy->settings}, view->lineup.time_limit});
}

/* A key pressed once too often, in closing something else, does not cost the run. */
static void dismiss(struct watch *watch, enum watch_overlay overlay)
{
    if (overlay == OVERLAY_NONE && watch->was_covered)
        watch->overlay = OVERLAY_LEAVING;
    else if (overlay == OVERLAY_NONE || overlay == OVERLAY_LEAVING)
        app_close(watch->screen.app, &watch->screen);
}

static void act(struct watch *watch, enum action action)
{
    struct watch_view *view = &watch->view;
    struct live_orders *orders = &view->orders;
    enum watch_overlay overlay = watch->overlay;
    watch->overlay = OVERLAY_NONE;
    if (wind(watch, action))
        return;
    switch (action) {
    case ACTION_SOLVER_PAUSE:
        pause_or_go_on(watch);
        break;
    case ACTION_SOLVER_START:
        jump(watch, GOAL_STEPS, 0);
        break;
    case ACTION_SOLVER_END:
        jump(watch, GOAL_EVALUATIONS, UINT64_MAX);
        break;
    case ACTION_SOLVER_GENERATION:
        text_clear(&watch->typed);
        watch->overlay = OVERLAY_GENERATION;
        break;
    case ACTION_SOLVER_COMMAND:
        watch->overlay = overlay == OVERLAY_NONE ? OVERLAY_COMMAND : OVERLAY_NONE;
        break;
    case ACTION_SOLVER_COPY:
        overlay_copy_command(watch);
        break;
    case ACTION_SOLVER_ACCEPT:
        if (overlay != OVERLAY_LEAVING)
            take_remedy(watch);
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
    case ACTION_SOLVER_CONTROL:
        watch_race_control(watch);
        break;
    case ACTION_SOLVER_POSITION:
        switch_origin(watch);
        break;
    case ACTION_SOLVER_RESTART:
        orders->paused = orders->paused && !has_ended(watch);
        watch_set_seed(watch, watch_settings(watch)->seed + 1);
        break;
    case ACTION_DISMISS:
        dismiss(watch, overlay);
        break;
    default:
        view->first.x += (action == ACTION_RIGHT) - (action == ACTION_LEFT);
        view->first.y += (action == ACTION_DOWN) - (action == ACTION_UP);
        break;
    }
}

/* Going back past an edit undoes it, and a run that has given up starts the hunt for a remedy. */
static void follow_run(struct watch *watch)
{
    struct watch_view *view = &watch->view;
    for (size_t i = 0; i < view->lineup.count; i++)
        view->lineup.racers[i] = live_settings(watch->live, i);
    if (!watch->hunt && needs_remedy(watch))
        watch->hunt = remedy_hunt_start(&view->starts[view->origin], watch_settings(watch),
                                        view->lineup.time_limit, app_wake_fd(watch->screen.app));
}

static void update(struct screen *screen, const struct event *event)
{
    struct watch *watch = (struct watch *)screen;
    if (!watch->live)
        watch_restart(watch);
    bool covered = watch->overlay != OVERLAY_NONE || !app_is_showing(screen->app, screen);
    if (event->type == EVENT_KEY && watch->overlay == OVERLAY_GENERATION)
        type_generation(watch, event);
    else if (event->type == EVENT_KEY)
        act(watch, event->action);
    else if (event->type == EVENT_MOUSE && chart_owns_spot(event->spot))
        jump(watch, GOAL_EVALUATIONS, event->spot.id);
    watch->was_covered = covered || (watch->was_covered && event->type != EVENT_KEY);
    follow_run(watch);

    /* The search waits while another screen, such as the help, covers it. */
    struct live_orders orders = watch->view.orders;
    orders.paused =
        orders.paused || !app_is_showing(screen->app, watch->panel ? watch->panel : screen);
    live_order(watch->live, orders);
}

static void offer_transport(struct key_bar *bar, struct watch *watch)
{
    const struct remedy *remedy = remedy_on_offer(watch);
    if (live_read(watch->live)->seeking) {
        widget_offer(bar, ACTION_SOLVER_PAUSE, "stop winding");
    } else if (has_ended(watch)) {
        if (remedy)
            widget_offer(bar, ACTION_SOLVER_ACCEPT, remedy->label.text);
        widget_offer(bar, ACTION_SOLVER_RESTART, "next seed");
        widget_offer(bar, ACTION_SOLVER_BACK, "rewind");
        widget_offer(bar, ACTION_SOLVER_COMMAND, "command");
    } else if (watch->view.orders.paused) {
        widget_offer(bar, ACTION_SOLVER_PAUSE, "go on");
        widget_offer(bar, ACTION_SOLVER_STEP, "step");
        widget_offer(bar, ACTION_SOLVER_BACK, "rewind");
    } else {
        widget_offer(bar, ACTION_SOLVER_PAUSE, "pause");
        widget_offer(bar, ACTION_SOLVER_FASTER, "fast");
        widget_offer(bar, ACTION_SOLVER_SLOWER, "slow");
    }
}

/* The most wanted come first, since a narrow window drops the later ones. */
static struct key_bar keys_of(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    const struct key_label others[] = {
        {ACTION_SOLVER_POSITION, view->origin == FROM_GAME ? "bare puzzle" : "your position"},
        {ACTION_SOLVER_METHOD, lineup_is_race(&view->lineup) ? "racer" : "method"},
        {ACTION_SOLVER_RACE, "race"},
        {ACTION_SOLVER_OPTIONS, "options"},
        view->orders.paused ? (struct key_label){ACTION_SOLVER_NEXT_GAIN, "improvement"}
                            : (struct key_label){ACTION_SOLVER_PRESET, "preset"},
        {ACTION_SOLVER_AGREEMENT, view->orders.board == LIVE_COMMONEST ? "best" : "map"},
    };
    struct key_bar bar = {0};
    offer_transport(&bar, watch);
    for (size_t i = has_game(watch) ? 0 : 1; i < COUNT_OF(others) && bar.count + 2 < MAX_KEY_LABELS;
         i++)
        widget_offer(&bar, others[i].action, others[i].label);
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, watch->over_game ? "back" : "quit");
    return bar;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    struct key_bar bar = keys_of(watch);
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
