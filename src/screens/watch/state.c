#include "screens/watch/state.h"

#include "screens/watch/panes.h"

enum {
    NARROWEST_CHART = 30,
    PANEL_WIDTH = 37,
    WIDEST_PANEL = 60,
};

struct search_settings *watch_settings(struct watch *watch)
{
    return &watch->view.lineup.racers[watch->view.orders.racer];
}

static struct search_settings *remembered_for(struct watch *watch, const struct method *method,
                                              enum preset preset)
{
    LIST_EACH (settings, watch->remembered)
        if (settings->method == method && settings->preset == preset)
            return settings;
    LIST_PUSH(watch->remembered, *watch_settings(watch));
    struct search_settings *added = &watch->remembered.items[watch->remembered.count - 1];
    settings_use(added, method, preset);
    return added;
}

struct search_settings watch_recall(struct watch *watch, const struct method *method,
                                    enum preset preset)
{
    const struct lineup *lineup = &watch->view.lineup;
    for (size_t i = lineup->count; i-- > 0;) { /* of two alike, the first is remembered */
        const struct search_settings *racer = &lineup->racers[i];
        *remembered_for(watch, racer->method, racer->preset) = *racer;
    }

    struct search_settings settings = *remembered_for(watch, method, preset);
    settings.seed = watch_settings(watch)->seed;
    return settings;
}

void watch_restart(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    live_stop(watch->live);
    remedy_hunt_stop(watch->hunt);
    watch->hunt = NULL;
    watch->live = live_start(&view->starts[view->origin], &view->lineup, view->orders,
                             app_wake_fd(watch->screen.app));
}

void watch_start(struct watch *watch, const struct lineup *lineup)
{
    watch->view.lineup = *lineup;
    watch->view.orders.racer = 0;
    watch->view.orders.paused = false;
    watch->preset = lineup->racers->preset;
    watch_restart(watch);
}

void watch_race_control(struct watch *watch)
{
    const struct method *method = watch_settings(watch)->method;
    struct search_settings bred =
        watch_recall(watch, method, method->solvers[PRESET_PURE] ? PRESET_PURE : PRESET_TUNED);
    struct error error = {0};
    if (!settings_assign(&bred, "breeding=on", &error)) {
        bred = watch_recall(watch, settings_default().method, PRESET_PURE);
        settings_assign(&bred, "breeding=on", &error);
    }
    struct lineup lineup = {2, {bred, bred}, watch->view.lineup.time_limit};
    settings_assign(&lineup.racers[1], "breeding=off", &error);
    watch_start(watch, &lineup);
}

size_t watch_cycle(size_t index, int delta, size_t count)
{
    return (size_t)((int)(index + count) + delta) % count;
}

void watch_use(struct watch *watch, const struct method *method)
{
    enum preset preset = method->solvers[watch->preset] ? watch->preset : PRESET_TUNED;
    *watch_settings(watch) = watch_recall(watch, method, preset);
    watch_restart(watch);
}

void watch_step_method(struct watch *watch, int delta)
{
    size_t index = (size_t)(watch_settings(watch)->method - methods);
    watch_use(watch, &methods[watch_cycle(index, delta, method_count)]);
}

void watch_step_preset(struct watch *watch, int delta)
{
    const struct search_settings *settings = watch_settings(watch);
    enum preset preset = settings->preset;
    do
        preset = (enum preset)watch_cycle(preset, delta, PRESET_COUNT);
    while (!settings->method->solvers[preset]);
    if (preset == settings->preset)
        return;
    watch->preset = preset;
    watch_use(watch, settings->method);
}

void watch_set_seed(struct watch *watch, uint64_t seed)
{
    for (size_t i = 0; i < watch->view.lineup.count; i++)
        watch->view.lineup.racers[i].seed = seed;
    watch_restart(watch);
}

struct rect watch_draw_beside_panel(struct watch *watch, struct canvas *canvas)
{
    int width = CLAMP(canvas->width * 2 / 5, PANEL_WIDTH, WIDEST_PANEL);
    const struct live_report *reports = live_read(watch->live);
    watch_view_draw_status(&watch->view, reports, canvas);
    if (canvas->width - 2 - width - PANE_GAP >= NARROWEST_CHART)
        watch_view_draw_beside(&watch->view, reports, 1 + width + PANE_GAP, canvas);
    else
        width = canvas->width - 2;
    return (struct rect){1, 2, width, canvas->height - 3};
}

bool watch_needs_remedy(struct watch *watch)
{
    const struct watch_view *view = &watch->view;
    const struct live_report *reports = live_read(watch->live);
    for (size_t i = 0; i < view->lineup.count; i++)
        if (!live_has_ended(&reports[i]) || reports[i].stage == LIVE_REFUSED ||
            reports[i].progress.state == SEARCH_SOLVED)
            return false;
    return view->origin != FROM_GAME || !view->game_has_mistake;
}
