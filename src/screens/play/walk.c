/* The screen that walks through a game's solution, step by step. It starts from the game's
 * position, or from the givens if that is solved or has mistakes, and only reads the game. */
#include <stdlib.h>

#include "game/game.h"
#include "screens/play/cursor.h"
#include "screens/play/panel.h"
#include "screens/play/route.h"
#include "screens/play/telling.h"
#include "screens/routes.h"
#include "tui/widgets.h"

struct walk {
    struct screen screen;
    const struct game *game;
    bool from_givens;
    const struct layout *wanted;
    struct geometry geometry;
    size_t cursor;

    struct route *route;
    size_t length; /* of the route, when last looked at */
    bool complete;

    /* The step in view. One that the route has yet to reach is waited for. */
    size_t index;
    bool waiting, wants_hard;
    struct telling telling; /* at STAGE_NONE if there is no step */
    struct note note, lesson;
};

static bool has_step(const struct walk *walk)
{
    return walk->telling.stage != STAGE_NONE;
}

static struct note *note_in_view(struct walk *walk)
{
    return note_is_empty(&walk->lesson) ? &walk->note : &walk->lesson;
}

static void tell(struct walk *walk)
{
    struct text heading = {0};
    text_printf(&heading, "Step %zu", walk->index + 1);
    telling_write(&walk->telling, text_string(&heading), &walk->note);
    text_free(&heading);
    walk->cursor = telling_focus(&walk->telling);
}

static void announce(struct walk *walk, const char *heading, const char *body)
{
    walk->telling.stage = STAGE_NONE;
    note_clear(&walk->note);
    text_add(&walk->note.heading, heading);
    text_add(&walk->note.body, body);
}

/* Shows the step that is waited for, if the route has reached it. */
static void catch_up(struct walk *walk)
{
    struct telling *telling = &walk->telling;
    walk->length = route_length(walk->route, &walk->complete);
    if (!walk->waiting)
        return;
    if (walk->wants_hard)
        walk->index = route_next_hard(walk->route, walk->index);
    if (walk->index >= walk->length && !walk->complete) {
        announce(walk, "Walk", "Searching...");
        return;
    }

    walk->waiting = false;
    walk->index = MIN(walk->index, walk->length);
    route_read(walk->route, walk->index, &telling->grid, &telling->step);
    telling->stage = STAGE_REASON;
    telling->link = 0;
    if (walk->index < walk->length)
        tell(walk);
    else
        announce(walk, "Solved",
                 walk->wants_hard ? "The rest was all singles." : "That was the last step.");
}

static void go_to(struct walk *walk, size_t index, bool wants_hard)
{
    walk->index = index;
    walk->waiting = true;
    walk->wants_hard = wants_hard;
}

static void step_on(struct walk *walk)
{
    go_to(walk, walk->index + 1, false);
}

static void step_back(struct walk *walk)
{
    size_t index = MIN(walk->index, walk->length);
    if (index > 0)
        go_to(walk, index - 1, false);
}

static void step_to_hard(struct walk *walk)
{
    go_to(walk, walk->index + 1, true);
}

static void step_to_first(struct walk *walk)
{
    go_to(walk, 0, false);
}

static void step_to_last(struct walk *walk)
{
    go_to(walk, SIZE_MAX, false);
}

static void link_on(struct walk *walk)
{
    if (telling_go_on(&walk->telling))
        tell(walk);
    else
        step_on(walk);
}

static void link_back(struct walk *walk)
{
    if (has_step(walk) && walk->telling.link > 0 && telling_go_back(&walk->telling))
        tell(walk);
    else
        step_back(walk);
}

static void conclude(struct walk *walk)
{
    telling_conclude(&walk->telling);
    tell(walk);
}

static void explain(struct walk *walk)
{
    telling_explain(&walk->telling, &walk->lesson);
}

/* The caller frees the result. */
static struct cell_view *describe_cells(const struct walk *walk)
{
    const struct grid *grid = &walk->telling.grid;
    struct cell_view *cells = xcalloc(grid->puzzle->cell_count, sizeof *cells);
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++)
        cells[cell] =
            (struct cell_view){.value = grid->values[cell], .marks = grid->candidates[cell]};
    if (has_step(walk))
        telling_decorate(&walk->telling, cells);
    return cells;
}

/* The panel spells out the cursor's cell, however crowded, and the board scrolls to it. */
static void visit_next_cell(struct walk *walk)
{
    struct cell_view *cells = describe_cells(walk);
    size_t cell = walk->cursor;
    do
        cell = (cell + 1) % walk->game->puzzle->cell_count;
    while (cell != walk->cursor && !cells[cell].lit && !cells[cell].reasons &&
           !cells[cell].removals);
    walk->cursor = cell;
    free(cells);
}

static void leave(struct walk *walk)
{
    app_close(walk->screen.app, &walk->screen);
}

static const struct {
    void (*run)(struct walk *walk);
    bool needs_step;
} commands[ACTION_COUNT] = {
    [ACTION_WALK_NEXT] = {step_on, true},
    [ACTION_WALK_PREVIOUS] = {step_back, false},
    [ACTION_WALK_HARD] = {step_to_hard, true},
    [ACTION_WALK_FIRST] = {step_to_first, false},
    [ACTION_WALK_LAST] = {step_to_last, false},
    [ACTION_WALK_CELL] = {visit_next_cell, true},
    [ACTION_HINT] = {link_on, true},
    [ACTION_HINT_BACK] = {link_back, false},
    [ACTION_HINT_SKIP] = {conclude, true},
    [ACTION_EXPLAIN] = {explain, true},
    [ACTION_DISMISS] = {leave, false},
};

static void point(struct walk *walk, const struct event *event)
{
    int wheel = mouse_wheel(event->button);
    if (wheel && geometry_scrolls(&walk->geometry))
        walk->cursor = cursor_scroll(walk->game->puzzle, &walk->geometry, walk->cursor, wheel);
    else if (wheel < 0)
        step_back(walk);
    else if (wheel && has_step(walk))
        step_on(walk);
    else if (!wheel && event->spot.type == SPOT_CELL)
        walk->cursor = event->spot.id;
}

static void update(struct screen *screen, const struct event *event)
{
    struct walk *walk = (struct walk *)screen;
    enum action action = event->action;
    if (event->type == EVENT_KEY && !note_takes(&walk->lesson, &walk->note, action) &&
        commands[action].run && (has_step(walk) || !commands[action].needs_step))
        commands[action].run(walk);
    if (event->type == EVENT_MOUSE)
        point(walk, event);
    catch_up(walk);
}

static void draw_status(struct canvas *canvas, const struct walk *walk)
{
    struct text left = {0};
    struct text right = {0};
    names_add_title(&left, walk->game->puzzle, walk->game->number,
                    walk->from_givens ? "From the start" : "From your position");
    if (has_step(walk))
        text_printf(&right, "step %zu of ", walk->index + 1);
    text_printf(&right, "%zu%s%s   WALK", walk->length, walk->complete ? "" : "+",
                has_step(walk) ? "" : " steps");
    widget_status_bar(canvas, text_string(&left), text_string(&right));
    text_free(&left);
    text_free(&right);
}

static void draw_keys(struct canvas *canvas, struct walk *walk)
{
    struct key_bar bar = {0};
    if (note_in_view(walk)->next_page) {
        widget_offer(&bar, ACTION_HINT, "more");
    } else if (!note_is_empty(&walk->lesson)) {
        widget_offer(&bar, ACTION_HINT, "back to the step");
    } else if (telling_is_at_link(&walk->telling)) {
        widget_offer(&bar, ACTION_HINT, telling_next_label(&walk->telling));
        widget_offer(&bar, ACTION_HINT_BACK, "back");
        widget_offer(&bar, ACTION_HINT_SKIP, "skip");
    }
    if (has_step(walk))
        widget_offer(&bar, ACTION_WALK_NEXT, "next step");
    widget_offer(&bar, ACTION_WALK_PREVIOUS, "previous");
    if (has_step(walk)) {
        widget_offer(&bar, ACTION_WALK_HARD, "skip singles");
        widget_offer(&bar, ACTION_EXPLAIN, "explain");
    }
    widget_offer(&bar, ACTION_DISMISS, "leave");
    widget_offer(&bar, ACTION_HELP, "help");
    widget_key_bar(canvas, app_controls(walk->screen.app), bar.labels, bar.count);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct walk *walk = (struct walk *)screen;
    const struct puzzle *puzzle = walk->game->puzzle;
    if (widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;
    geometry_arrange(&walk->geometry, puzzle, walk->wanted, widget_body(canvas), walk->cursor);

    struct cell_view *cells = describe_cells(walk);
    bool solved = !has_step(walk) && !walk->waiting;
    struct board board = {
        .puzzle = puzzle,
        .geometry = &walk->geometry,
        .cells = cells,
        .cursor = solved ? NO_CELL : walk->cursor,
        .hinting = true,
        .lit_softly = true,
        .solved = solved,
    };
    board_draw(canvas, &board);
    panel_draw(canvas, &board, &walk->telling.grid, note_in_view(walk));
    free(cells);
    draw_status(canvas, walk);
    draw_keys(canvas, walk);
}

static const char *about(const struct screen *screen)
{
    (void)screen;
    return "A walk shows the easiest step at each turn, from your position to the solution. It "
           "starts from the givens if your position has a mistake. Your game stays as it is.";
}

static void walk_free(struct screen *screen)
{
    struct walk *walk = (struct walk *)screen;
    route_free(walk->route);
    telling_free(&walk->telling);
    note_clear(&walk->note);
    note_clear(&walk->lesson);
    free(walk);
}

struct screen *walk_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_WALK,
        .takes_wheel = true,
        .update = update,
        .draw = draw,
        .about = about,
        .free = walk_free,
    };
    const struct game *game = request->game;
    const struct puzzle *puzzle = game->puzzle;
    struct walk *walk = screen_new(sizeof *walk, &ops, request);
    walk->game = game;
    walk->wanted = request->layout;
    walk->cursor = game->cursor;
    walk->from_givens = !game->moves_made || game_is_solved(game) || game_mistake_count(game);
    walk->telling.grid =
        walk->from_givens ? grid_from_marks(puzzle, puzzle->givens, NULL) : game_grid(game);
    walk->route = route_start(&walk->telling.grid, game->solution, app_wake_fd(request->app));
    step_to_first(walk);
    return &walk->screen;
}
