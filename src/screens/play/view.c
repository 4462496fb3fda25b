/* Draws the play screen. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "board/keypad.h"
#include "board/panel.h"
#include "puzzle/check.h"
#include "puzzle/statement.h"
#include "screens/play/state.h"
#include "store/daily.h"
#include "tui/widgets.h"

enum {
    SWEEP_BAND = 3, /* diagonals lit at once */
    LINES_OVER_BOARD = 2,
};

static const struct {
    const char *status, *heading;
} modes[SEAT_MODE_COUNT] = {
    [SEAT_PEN] = {"   PEN", NULL},
    [SEAT_PENCIL] = {"PENCIL", NULL},
    [SEAT_NOTES] = {" NOTES", "Notes"},
    [SEAT_COLOUR] = {"COLOUR", "Colour"},
};

static const char *mode_name(const struct play *play)
{
    if (play->ending.shown)
        return "REVIEW";
    if (play->solved)
        return play->game->revealed ? " SHOWN" : "SOLVED";
    if (play->open[OVERLAY_PAUSE])
        return "PAUSED";
    return modes[play->game->seat.mode].status;
}

static void draw_status(struct canvas *canvas, const struct play *play)
{
    const struct game *game = play->game;
    struct text rating = {0};
    struct text left = {0};
    struct text right = {0};

    if (game->daily)
        text_printf(&rating, "Daily %s  ", daily_name(game->daily).text);
    if (!play->rater && play->rated)
        text_add(&rating, name_capitalised(level_names[play->rating.level]).text);
    if (!play->rater && play->rated && !game->daily)
        text_printf(&rating, ", difficulty %zu", play->rating.score);
    statement_add_title(&left, game->puzzle, game->number, text_string(&rating));
    if (game->bookmark && !play->solved)
        text_add(&right, "BOOKMARK   ");
    if (game->position.trials && !play->solved)
        text_printf(&right, "TRIAL %zu   ", game->position.trials);
    text_printf(&right, "%zu/%zu   %s", game_filled_count(game), game->puzzle->cell_count,
                mode_name(play));
    struct name clock = name_of_time(game->seconds);
    if (play_settings(play)->show_clock || play->solved)
        text_printf(&right, "   %s", clock.text);
    widget_status_bar(canvas, text_string(&left), text_string(&right));
    widget_status_item(canvas, right.bytes, "BOOKMARK", ACTION_TO_BOOKMARK);
    widget_status_item(canvas, right.bytes, mode_name(play), ACTION_PENCIL);
    widget_status_item(canvas, right.bytes, clock.text, ACTION_PAUSE);
    text_free(&rating);
    text_free(&left);
    text_free(&right);
}

static const char *hint_key_label(struct play *play)
{
    if (play_note(play)->next_page)
        return "more";
    if (!active_hint_is_shown(&play->hint))
        return "hint";
    if (!note_is_empty(&play->message))
        return "back to the hint";
    const char *next = active_hint_next_label(&play->hint);
    if (!next && play->solved)
        return !ending_next_moment(play) ? "done" : "hardest step";
    return next ? next : hints_can_apply(play) ? "apply" : "done";
}

static void offer_hint_keys(struct key_bar *bar, struct play *play)
{
    const struct step_view *view = &play->hint.view;
    widget_offer(bar, ACTION_HINT, hint_key_label(play));
    if (hints_only_remove(play) && !active_hint_next_label(&play->hint))
        widget_offer(bar, ACTION_HINT_VALUE, "find a value");
    if (view->stage == STAGE_REASON && active_hint_has_earlier_reason(&play->hint))
        widget_offer(bar, ACTION_HINT_BACK, "back");
    if (view->stage == STAGE_REASON && active_hint_next_label(&play->hint))
        widget_offer(bar, ACTION_HINT_SKIP, "skip to the end");
    if (note_is_empty(&play->message))
        widget_offer(bar, ACTION_EXPLAIN, "explain");
    if (ending_practice(play) != NO_TECHNIQUE)
        widget_offer(bar, ACTION_PRACTISE, "practise");
    widget_offer(bar, ACTION_DISMISS, "dismiss");
    widget_offer(bar, ACTION_WALK, "walk through");
}

/* The way out of a selection or a trial is on offer while it lasts. Returns whether it is. */
static bool offer_tool_keys(struct key_bar *bar, const struct play *play)
{
    if (play->game->seat.selection.count) {
        widget_offer(bar, ACTION_DISMISS, "unselect");
    } else if (play->game->position.trials) {
        widget_offer(bar, ACTION_TRIAL_KEEP, "keep");
        widget_offer(bar, ACTION_TRIAL_DROP, "drop");
    }
    return play->game->seat.selection.count || play->game->position.trials;
}

/* Whoever lists combinations or puts down the pen is shown what goes with that. Returns whether. */
static bool offer_related_keys(struct key_bar *bar, const struct play *play)
{
    enum seat_mode mode = play->game->seat.mode;
    if (play->open[OVERLAY_POPUP]) {
        widget_offer(bar, ACTION_STRIKE, "strike out");
        return true;
    }
    if (mode == SEAT_PENCIL || mode == SEAT_COLOUR)
        widget_offer(bar, ACTION_NOTES, "notes");
    if (mode == SEAT_PENCIL || mode == SEAT_NOTES)
        widget_offer(bar, ACTION_PAINT, "colour");
    return mode != SEAT_PEN;
}

/* Other keys make way for a tool's, so that the bar grows no longer. */
static void offer_playing_keys(struct key_bar *bar, struct play *play, bool on_phone)
{
    bool rewinds = play->open[OVERLAY_REWIND];
    bool has_views = play->chosen_layout || play->geometry.layout->optional ||
                     play->geometry.layout->audience == FOR_SIGNS ||
                     geometry_scrolls(&play->geometry);
    widget_offer(bar, ACTION_PENCIL, play->game->seat.mode == SEAT_PEN ? "pencil" : "pen");
    bool crowded = offer_tool_keys(bar, play) || on_phone;
    bool related = !crowded && !rewinds && offer_related_keys(bar, play);
    widget_offer(bar, ACTION_HINT, hint_key_label(play));
    if ((!crowded && !related) || rewinds)
        widget_offer(bar, ACTION_CHECK, rewinds ? "rewind" : "check");
    widget_offer(bar, ACTION_UNDO, "undo");
    if (!related || !has_views)
        widget_offer(bar, ACTION_ERASE, "erase");
    if (has_views)
        widget_offer(bar, ACTION_LAYOUT, "view");
    else if (!crowded && !related)
        widget_offer(bar, ACTION_WATCH, "watch");
}

static void draw_keys(struct canvas *canvas, struct play *play)
{
    struct key_bar bar = {0};
    if (play->open[OVERLAY_PAUSE]) {
        widget_offer(&bar, ACTION_PAUSE, "resume");
    } else if (play->solved && !play->ending.shown) {
        if (play->game->practice)
            widget_offer(&bar, ACTION_ACCEPT, "the course");
        widget_offer(&bar, ACTION_NEW, "new puzzle");
        if (play->ending.covers || play->ending.hidden)
            widget_offer(&bar, ACTION_DISMISS, play->ending.covers ? "grid" : "summary");
        widget_offer(&bar, ACTION_WATCH, "watch a solver");
        widget_offer(&bar, ACTION_WALK, "walk through");
        widget_offer(&bar, ACTION_UNDO, "undo");
    } else if (active_hint_is_shown(&play->hint)) {
        offer_hint_keys(&bar, play);
    } else if (active_hint_exists(&play->hint) && !play->open[OVERLAY_REWIND]) {
        widget_offer(&bar, ACTION_DISMISS, "cancel the search");
    } else {
        offer_playing_keys(&bar, play, keypad_is_wanted(canvas));
    }
    widget_offer(&bar, ACTION_MENU, "menu");
    if (keypad_is_wanted(canvas)) {
        keypad_draw_buttons(canvas, app_controls(play->screen.app), &bar);
        return;
    }
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_QUIT, "quit");
    widget_key_bar(canvas, app_controls(play->screen.app), bar.labels, bar.count);
}

static bool is_swept(const struct play *play, const struct cell *cell)
{
    const struct axis *columns = &play->geometry.columns;
    const struct axis *rows = &play->geometry.rows;
    if (play->now >= play->sweep_ends)
        return false;
    double done = 1 - (play->sweep_ends - play->now) / SWEEP_SECONDS;
    int front = (int)(done * (columns->count + rows->count + SWEEP_BAND));
    int diagonal = cell->x - columns->first + cell->y - rows->first;
    return diagonal <= front && diagonal > front - SWEEP_BAND;
}

/* The caller frees the result, here and below. */
static struct cell_view *describe_moment(const struct play *play)
{
    const struct review_moment *moment = play->ending.shown;
    struct cell_view *cells = xcalloc(play->game->puzzle->cell_count, sizeof *cells);
    for (size_t cell = 0; cell < play->game->puzzle->cell_count; cell++)
        cells[cell] =
            (struct cell_view){.value = moment->grid.values[cell], .marks = moment->marks[cell]};
    active_hint_decorate(&play->hint, cells);
    return cells;
}

static struct cell_view *describe_cells(const struct play *play)
{
    const struct game *game = play->game;
    const struct puzzle *puzzle = game->puzzle;
    struct cell_view *cells = xcalloc(puzzle->cell_count, sizeof *cells);
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);

    if (play_settings(play)->show_clashes)
        check_clashes(puzzle, game->position.values, clashes);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        cells[cell] = (struct cell_view){
            .value = game->position.values[cell],
            .marks = game->position.marks[cell],
            .notes = game->position.notes[cell],
            .colour = game->position.colours[cell],
            .selected = game->seat.selected[cell],
            .tentative = game_is_tentative(game, cell),
            .wrong = play->flagged[cell] || (clashes[cell] && !puzzle->givens[cell]),
            .lit = is_swept(play, &puzzle->cells[cell]),
        };
        memcpy(cells[cell].mark_colours, game->position.mark_colours[cell],
               sizeof cells[cell].mark_colours);
    }
    if (active_hint_is_shown(&play->hint))
        active_hint_decorate(&play->hint, cells);
    else
        aids_decorate(play, cells);
    free(clashes);
    return cells;
}

static digit_set digits_in_mode(const struct cell_view *cell, enum seat_mode mode)
{
    return mode == SEAT_PENCIL ? cell->marks : mode == SEAT_NOTES ? cell->notes : 0;
}

/* The lines that the panel takes where it has none of its own. */
static int overlay_lines(struct play *play)
{
    const struct game *game = play->game;
    if (!note_is_empty(play_note(play)) || game_shows_solution(game))
        return LINES_OVER_BOARD;
    if (game->seat.selection.count < 2)
        return 0;
    bool in_last_row = game->puzzle->cells[game->seat.cursor].y == game->puzzle->height - 1;
    return in_last_row ? 1 : LINES_OVER_BOARD; /* so as not to hide the marks being written */
}

static void draw_game(struct canvas *canvas, struct play *play)
{
    const struct game *game = play->game;
    play->area = keypad_body(canvas);
    play->has_keypad = keypad_is_wanted(canvas);
    geometry_arrange(&play->geometry, game->puzzle, play->chosen_layout, play->area,
                     game->seat.cursor);
    if (!active_hint_is_shown(&play->hint)) /* which needs room, and every row in view */
        geometry_overlay_panel(&play->geometry, game->puzzle, play->area, overlay_lines(play));

    bool solved = play->solved && !play->ending.shown;
    struct cell_view *cells = play->ending.shown ? describe_moment(play) : describe_cells(play);
    struct board board = {
        .puzzle = game->puzzle,
        .geometry = &play->geometry,
        .cells = cells,
        .cursor = solved && !geometry_scrolls(&play->geometry) ? NO_CELL : game->seat.cursor,
        .hinting = active_hint_is_shown(&play->hint),
        .lit_softly = active_hint_is_shown(&play->hint) && play->hint.view.stage == STAGE_REASON,
        .solved = solved,
        .shaded = play->possibilities != NULL,
        .pencil =
            (game->seat.mode == SEAT_PENCIL || game->seat.mode == SEAT_NOTES) && !play->solved,
    };
    board_draw(canvas, &board);
    struct grid grid = play->ending.shown ? grid_clone(&play->hint.view.grid) : game_grid(game);
    panel_draw(
        canvas, &board,
        &(struct panel){play_combos(play, &grid), play_note(play), modes[game->seat.mode].heading});
    play->ending.covers = solved && note_is_empty(&play->message) && summary_draw(play, canvas);
    if (keypad_is_wanted(canvas) && !play->solved)
        keypad_draw_digits(canvas, board.puzzle,
                           digits_in_mode(&cells[board.cursor], game->seat.mode));
    popup_draw(play, canvas, &board, &grid);
    grid_free(&grid);
    free(cells);
}

static void draw_centred(struct canvas *canvas, int y, struct style style, const char *text)
{
    canvas_text(canvas, (canvas->width - (int)utf8_length(text)) / 2, y, style, text);
}

void play_draw(struct screen *screen, struct canvas *canvas)
{
    struct play *play = (struct play *)screen;
    if (widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;

    if (play->open[OVERLAY_PAUSE]) {
        draw_centred(canvas, canvas->height / 2 - 1, BOLD(INK_ACCENT), "Paused");
        draw_centred(canvas, canvas->height / 2 + 1, PLAIN(INK_DIM), "Press a key to go on.");
    } else {
        draw_game(canvas, play);
    }
    draw_status(canvas, play);
    if (play->open[OVERLAY_SOLUTION])
        widget_yes_no(canvas, 1);
    else if (play->open[OVERLAY_STRIKE])
        canvas_printf(canvas, 1, canvas->height - 1, BOLD(INK_ACCENT),
                      "Type letters to strike out; %s ends.", play_key(play, ACTION_DISMISS));
    else
        draw_keys(canvas, play);
}
