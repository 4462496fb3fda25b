#include "screens/watch/input.h"

#include "base/words.h"
#include "screens/routes.h"
#include "screens/watch/chart.h"
#include "screens/watch/overlay.h"
#include "screens/watch/pace.h"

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

static const struct remedy *remedy_on_offer(struct watch *watch)
{
    return watch_needs_remedy(watch) ? remedy_found(watch->hunt) : NULL;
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

void watch_handle_input(struct watch *watch, const struct event *event)
{
    if (event->type == EVENT_KEY && watch->overlay == OVERLAY_GENERATION)
        type_generation(watch, event);
    else if (event->type == EVENT_KEY)
        act(watch, event->action);
    else if (event->type == EVENT_MOUSE && chart_owns_spot(event->spot))
        jump(watch, GOAL_EVALUATIONS, event->spot.id);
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
struct key_bar watch_key_bar(struct watch *watch)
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
