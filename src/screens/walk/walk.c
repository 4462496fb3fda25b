/* The screen that walks through a game's solution, step by step. It starts from the game's
 * position, or from the givens if that is solved or has mistakes, and only reads the game. */
#include <stdlib.h>

#include "board/panel.h"
#include "board/step_view.h"
#include "board/wheel.h"
#include "game/game.h"
#include "puzzle/statement.h"
#include "screens/routes.h"
#include "screens/walk/steps.h"
#include "tui/widgets.h"

/* Which step to show, from an index on. */
enum walk_aim {
    AIM_ANY,
    AIM_BEYOND_SINGLES,
    AIM_HARDEST, /* known only once every step is */
};

struct walk {
    struct screen screen;
    const struct game *game;
    bool from_givens;
    const struct layout *chosen_layout;
    struct geometry geometry;
    size_t cursor;

    struct walk_steps *steps;
    size_t length; /* how many steps were known when last looked at */
    bool complete;

    /* The step in view. One that the search has yet to reach is waited for. */
    size_t index;
    bool waiting;
    enum walk_aim aim;
    struct step_view view; /* at STAGE_NONE if there is no step */
    struct note note, lesson;
};

static bool has_step(const struct walk *walk)
{
    return walk->view.stage != STAGE_NONE;
}

static struct note *note_in_view(struct walk *walk)
{
    return note_is_empty(&walk->lesson) ? &walk->note : &walk->lesson;
}

static void show_step(struct walk *walk)
{
    step_view_write(&walk->view, &walk->note, "Step %zu", walk->index + 1);
    walk->cursor = step_view_focus(&walk->view);
}

static void announce(struct walk *walk, const char *heading, const char *body)
{
    walk->view.stage = STAGE_NONE;
    note_clear(&walk->note);
    text_add(&walk->note.heading, heading);
    text_add(&walk->note.body, body);
}

/* Shows the step that is waited for, if the search has reached it. */
static void show_awaited_step(struct walk *walk)
{
    struct step_view *view = &walk->view;
    walk->length = walk_steps_count(walk->steps, &walk->complete);
    if (!walk->waiting)
        return;
    if (walk->aim == AIM_BEYOND_SINGLES)
        walk->index = walk_steps_next_hard(walk->steps, walk->index);
    if (walk->aim == AIM_HARDEST && walk->complete)
        walk->index = walk_steps_next_hardest(walk->steps, walk->index);
    if (!walk->complete && (walk->index >= walk->length || walk->aim == AIM_HARDEST)) {
        announce(walk, "Walk", "Searching...");
        return;
    }

    walk->waiting = false;
    walk->index = MIN(walk->index, walk->length);
    walk_steps_read(walk->steps, walk->index, &view->grid, &view->step);
    view->stage = STAGE_REASON;
    view->link = 0;
    if (walk->index < walk->length)
        show_step(walk);
    else
        announce(walk, "Solved",
                 walk->aim != AIM_ANY ? "The rest was all singles." : "That was the last step.");
}

static void go_to(struct walk *walk, size_t index, enum walk_aim aim)
{
    walk->index = index;
    walk->waiting = true;
    walk->aim = aim;
}

static void step_on(struct walk *walk)
{
    go_to(walk, walk->index + 1, AIM_ANY);
}

static void step_back(struct walk *walk)
{
    size_t index = MIN(walk->index, walk->length);
    if (index > 0)
        go_to(walk, index - 1, AIM_ANY);
}

static void step_to_hard(struct walk *walk)
{
    go_to(walk, walk->index + 1, AIM_BEYOND_SINGLES);
}

static void step_to_hardest(struct walk *walk)
{
    go_to(walk, has_step(walk) ? walk->index + 1 : 0, AIM_HARDEST);
}

static void step_to_first(struct walk *walk)
{
    go_to(walk, 0, AIM_ANY);
}

static void step_to_last(struct walk *walk)
{
    go_to(walk, SIZE_MAX, AIM_ANY);
}

static void link_on(struct walk *walk)
{
    if (step_view_go_on(&walk->view))
        show_step(walk);
    else
        step_on(walk);
}

static void link_back(struct walk *walk)
{
    if (has_step(walk) && walk->view.link > 0 && step_view_go_back(&walk->view))
        show_step(walk);
    else
        step_back(walk);
}

static void conclude(struct walk *walk)
{
    step_view_conclude(&walk->view);
    show_step(walk);
}

static void explain(struct walk *walk)
{
    step_view_explain(&walk->view, &walk->lesson);
}

/* The panel spells out the cursor's cell, however crowded, and the board scrolls to it. */
static void visit_next_cell(struct walk *walk)
{
    struct cell_view *cells = step_view_cells(&walk->view);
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
    [ACTION_WALK_NEXT] = {step_on, true},         [ACTION_WALK_PREVIOUS] = {step_back, false},
    [ACTION_WALK_HARD] = {step_to_hard, true},    [ACTION_WALK_HARDEST] = {step_to_hardest, false},
    [ACTION_WALK_FIRST] = {step_to_first, false}, [ACTION_WALK_LAST] = {step_to_last, false},
    [ACTION_WALK_CELL] = {visit_next_cell, true}, [ACTION_HINT] = {link_on, true},
    [ACTION_HINT_BACK] = {link_back, false},      [ACTION_HINT_SKIP] = {conclude, true},
    [ACTION_EXPLAIN] = {explain, true},           [ACTION_DISMISS] = {leave, false},
};

static void handle_mouse(struct walk *walk, const struct event *event)
{
    int wheel = mouse_wheel(event->button);
    if (wheel && geometry_scrolls(&walk->geometry))
        walk->cursor = wheel_scroll(walk->game->puzzle, &walk->geometry, walk->cursor, wheel);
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
    if (event->type == EVENT_KEY && !note_handle_key(&walk->lesson, &walk->note, action) &&
        commands[action].run && (has_step(walk) || !commands[action].needs_step))
        commands[action].run(walk);
    if (event->type == EVENT_MOUSE)
        handle_mouse(walk, event);
    show_awaited_step(walk);
}

static void draw_status(struct canvas *canvas, const struct walk *walk)
{
    struct text left = {0};
    struct text right = {0};
    statement_add_title(&left, walk->game->puzzle, walk->game->number,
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
    } else if (step_view_is_at_link(&walk->view)) {
        widget_offer(&bar, ACTION_HINT, step_view_next_label(&walk->view));
        widget_offer(&bar, ACTION_HINT_BACK, "link back");
        widget_offer(&bar, ACTION_HINT_SKIP, "skip");
    }
    if (has_step(walk))
        widget_offer(&bar, ACTION_WALK_NEXT, "next step");
    widget_offer(&bar, ACTION_WALK_PREVIOUS, "previous");
    if (has_step(walk)) {
        widget_offer(&bar, ACTION_WALK_HARD, "skip singles");
        widget_offer(&bar, ACTION_EXPLAIN, "explain");
        widget_offer(&bar, ACTION_WALK_HARDEST, "hardest");
    }
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    widget_key_bar(canvas, app_controls(walk->screen.app), bar.labels, bar.count);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct walk *walk = (struct walk *)screen;
    const struct puzzle *puzzle = walk->game->puzzle;
    if (widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;
    geometry_arrange(&walk->geometry, puzzle, walk->chosen_layout, widget_body(canvas),
                     walk->cursor);

    struct cell_view *cells = step_view_cells(&walk->view);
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
    panel_draw(canvas, &board,
               &(struct panel){.combos.grid = &walk->view.grid, .note = note_in_view(walk)});
    free(cells);
    draw_status(canvas, walk);
    draw_keys(canvas, walk);
}

static void about(const struct screen *screen, struct text *out)
{
    const struct puzzle *puzzle = ((const struct walk *)screen)->game->puzzle;
    text_add(out,
             "A walk shows the easiest step at each turn, from your position to the solution. It "
             "starts from the givens if your position has a mistake. Your game stays as it is.");
    statement_extend_paragraph(out, puzzle);
}

static void walk_free(struct screen *screen)
{
    struct walk *walk = (struct walk *)screen;
    walk_steps_free(walk->steps);
    step_view_free(&walk->view);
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
    walk->chosen_layout = request->layout;
    walk->cursor = game->seat.cursor;
    walk->from_givens = !game_moves_made(game) || game_is_solved(game) || game_mistake_count(game);
    walk->view.grid =
        walk->from_givens ? grid_from_marks(puzzle, puzzle->givens, NULL) : game_grid(game);
    walk->steps = walk_steps_start(&walk->view.grid, game->solution, app_wake_fd(request->app));
    step_to_first(walk);
    return &walk->screen;
}
