/* The panel in which the viewer picks who races. */
#include <stdlib.h>

#include "screens/routes.h"
#include "screens/watch/chart.h"
#include "screens/watch/panes.h"
#include "screens/watch/state.h"
#include "tui/widgets.h"

enum {
    BOX_PITCH = 6,
};

struct race_panel {
    struct screen screen;
    struct watch *watch;
    size_t method, preset; /* under the cursor */
    size_t count;
    bool ticked[][PRESET_COUNT]; /* a row for each method */
};

static void toggle(struct race_panel *panel, size_t method, size_t preset)
{
    bool *ticked = &panel->ticked[method][preset];
    if (!methods[method].solvers[preset] || (!*ticked && panel->count == MAX_RACERS))
        return;
    *ticked = !*ticked;
    panel->count = *ticked ? panel->count + 1 : panel->count - 1;
}

static void start_race(struct race_panel *panel)
{
    struct watch *watch = panel->watch;
    struct lineup lineup = {.time_limit = watch->view.lineup.time_limit};
    for (size_t method = 0; method < method_count; method++)
        for (enum preset preset = 0; preset < PRESET_COUNT; preset++)
            if (panel->ticked[method][preset])
                lineup.racers[lineup.count++] = watch_recall(watch, &methods[method], preset);
    watch_start(watch, &lineup);
}

static void update(struct screen *screen, const struct event *event)
{
    struct race_panel *panel = (struct race_panel *)screen;
    enum action action = event->action;
    bool starts = action == ACTION_PANEL_ACCEPT && panel->count > 0;
    panel->method =
        watch_cycle(panel->method, (action == ACTION_DOWN) - (action == ACTION_UP), method_count);
    panel->preset = watch_cycle(panel->preset, (action == ACTION_RIGHT) - (action == ACTION_LEFT),
                                PRESET_COUNT);
    if (event->spot.type == SPOT_OTHER && !chart_owns_spot(event->spot)) {
        panel->method = event->spot.id;
        panel->preset = (size_t)event->spot.digit;
        action = ACTION_PANEL_TICK;
    }
    if (action == ACTION_PANEL_TICK)
        toggle(panel, panel->method, panel->preset);
    if (starts)
        start_race(panel);
    if (action == ACTION_SOLVER_CONTROL)
        watch_race_control(panel->watch);
    if (starts || action == ACTION_SOLVER_CONTROL || action == ACTION_DISMISS)
        app_close(screen->app, screen);
}

static void draw_boxes(const struct race_panel *panel, struct canvas *canvas, struct rect area)
{
    for (size_t preset = 0; preset < PRESET_COUNT; preset++) {
        int x = area.x + area.width - (int)(PRESET_COUNT - preset) * BOX_PITCH + 1;
        canvas_text(canvas, x, area.y, PLAIN(INK_DIM), preset_names[preset]);
        for (size_t method = 0; method < method_count; method++) {
            bool here = method == panel->method && preset == panel->preset;
            bool ticked = panel->ticked[method][preset];
            struct style style = {ticked ? INK_GOOD : INK_DIM, here ? PAPER_CURSOR : PAPER_NONE,
                                  ticked ? EMPHASIS_BOLD : EMPHASIS_NONE};
            const char *box = ticked ? "[x]" : "[ ]";
            canvas_text(canvas, x + 1, area.y + 1 + (int)method, style,
                        methods[method].solvers[preset] ? box : " - ");
            canvas_spot(canvas, (struct rect){x, area.y + 1 + (int)method, BOX_PITCH - 1, 1},
                        (struct spot){.type = SPOT_OTHER, .id = method, .digit = (int)preset});
        }
    }
}

static const char *advice(const struct race_panel *panel)
{
    if (panel->count == 0)
        return "Tick two or more for a race, or one to watch it alone.";
    if (panel->count == 1)
        return "One runs alone. Tick another for a race.";
    if (panel->count == MAX_RACERS)
        return "The race is full.";
    return "All get the same puzzle and seed, and the fewest evaluations win.";
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct race_panel *panel = (struct race_panel *)screen;
    if (widget_too_small(canvas, PANES_MIN_WIDTH, PANES_MIN_HEIGHT))
        return;

    struct rect area = watch_draw_beside_panel(panel->watch, canvas);
    widget_heading(canvas, area.x, area.y - 1, area.width, "Who races?");
    for (size_t i = 0; i < method_count; i++)
        canvas_paragraph(canvas,
                         (struct rect){area.x, area.y + 1 + (int)i,
                                       area.width - PRESET_COUNT * BOX_PITCH + 1, 1},
                         i == panel->method ? BOLD(INK_TEXT) : PLAIN(INK_TEXT), methods[i].title);
    draw_boxes(panel, canvas, area);
    int used = (int)method_count + 2;
    canvas_paragraph(canvas, (struct rect){area.x, area.y + used, area.width, area.height - used},
                     PLAIN(INK_DIM), advice(panel));

    static const struct key_label labels[] = {{ACTION_PANEL_TICK, "tick"},
                                              {ACTION_PANEL_ACCEPT, "start"},
                                              {ACTION_SOLVER_CONTROL, "race against no breeding"},
                                              {ACTION_HELP, "help"},
                                              {ACTION_DISMISS, "back"}};
    widget_key_bar(canvas, app_controls(screen->app), labels, COUNT_OF(labels));
}

static void release(struct screen *screen)
{
    ((struct race_panel *)screen)->watch->panel = NULL;
    free(screen);
}

struct screen *solver_race_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_PANEL, .update = update, .draw = draw, .free = release};

    struct race_panel *panel =
        screen_new(sizeof *panel + method_count * sizeof *panel->ticked, &ops, request);
    panel->watch = (struct watch *)request->from;
    const struct lineup *lineup = &panel->watch->view.lineup;
    for (size_t i = 0; i < lineup->count; i++) {
        panel->method = (size_t)(lineup->racers[i].method - methods);
        panel->preset = lineup->racers[i].preset;
        if (!panel->ticked[panel->method][panel->preset])
            toggle(panel, panel->method, panel->preset);
    }
    /* A lone method is offered a rival, so that a race is one more key away. */
    if (!lineup_is_race(lineup)) {
        panel->method = panel->method == 0 ? 1 : 0;
        toggle(panel, panel->method, panel->preset);
    }
    return &panel->screen;
}
