/* Draws the play screen. */
#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "puzzle/check.h"
#include "ui/play/panel.h"
#include "ui/play/state.h"
#include "ui/widgets.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    SWEEP_BAND = 3, /* diagonals lit at once */
    SECONDS_A_MINUTE = 60,
    MINUTES_AN_HOUR = 60,
    MAX_KEY_LABELS = 10,
};

void play_add_clock(struct text *text, double seconds)
{
    long whole = (long)seconds;
    long minutes = whole / SECONDS_A_MINUTE;
    if (minutes >= MINUTES_AN_HOUR)
        text_printf(text, "%ld:", minutes / MINUTES_AN_HOUR);
    text_printf(text, "%02ld:%02ld", minutes % MINUTES_AN_HOUR, whole % SECONDS_A_MINUTE);
}

void play_add_title(struct text *text, const struct game *game, bool unicode)
{
    const struct puzzle *puzzle = game->puzzle;
    text_printf(text, "%s %d%s%d", kinds[puzzle->kind].title, puzzle->width, unicode ? "×" : "x",
                puzzle->height);
    if (game->number != NO_NUMBER)
        text_printf(text, "  #%zu", game->number);
}

static const char *mode_name(const struct play *play)
{
    if (play->solved)
        return "SOLVED";
    if (play->paused)
        return "PAUSED";
    return play->game->pencil ? "PENCIL" : "   PEN";
}

static void draw_status(struct canvas *canvas, const struct play *play)
{
    const struct game *game = play->game;
    struct text left = {0};
    struct text right = {0};

    play_add_title(&left, game, canvas->unicode);
    if (!play->rater && play->rated) {
        const char *level = level_names[play->rating.level];
        text_printf(&left, "  %c%s, score %zu", toupper((unsigned char)*level), level + 1,
                    play->rating.score);
    }
    if (game->number == NO_NUMBER) /* last, because a long name is cut */
        text_printf(&left, "  %s", game->puzzle->name);
    text_printf(&right, "%zu/%zu   %s   ", game_filled_count(game), game->puzzle->cell_count,
                mode_name(play));
    play_add_clock(&right, game->seconds);
    widget_status_bar(canvas, text_string(&left), text_string(&right));
    text_free(&left);
    text_free(&right);
}

struct key_bar {
    struct key_label labels[MAX_KEY_LABELS];
    size_t count;
};

static void offer(struct key_bar *bar, enum action action, const char *label)
{
    bar->labels[bar->count++] = (struct key_label){action, label};
}

static const char *hint_key_label(struct play *play)
{
    static const char *const next_stage[] = {[STAGE_NONE] = "hint",
                                             [STAGE_WHERE] = "technique",
                                             [STAGE_TECHNIQUE] = "reason",
                                             [STAGE_REASON] = "apply"};
    if (play_note(play)->next_page)
        return "more";
    bool covered = play->advice.stage != STAGE_NONE && !note_is_empty(&play->message);
    return covered ? "back to the hint" : next_stage[advice_shown(&play->advice)];
}

static void draw_keys(struct canvas *canvas, struct play *play)
{
    struct key_bar bar = {0};
    if (play->paused) {
        offer(&bar, ACTION_PAUSE, "resume");
    } else if (play->solved) {
        offer(&bar, ACTION_NEW, "new puzzle");
        offer(&bar, ACTION_WATCH, "watch a solver");
        offer(&bar, ACTION_UNDO, "undo");
    } else if (play->advice.stage != STAGE_NONE) {
        offer(&bar, ACTION_HINT, hint_key_label(play));
        if (note_is_empty(&play->message))
            offer(&bar, ACTION_EXPLAIN, "explain");
        offer(&bar, ACTION_DISMISS, "dismiss");
        offer(&bar, ACTION_UNDO, "undo");
    } else {
        offer(&bar, ACTION_PENCIL, play->game->pencil ? "pen" : "pencil");
        offer(&bar, ACTION_HINT, hint_key_label(play));
        offer(&bar, ACTION_CHECK, play->rewind_offered ? "rewind" : "check");
        offer(&bar, ACTION_UNDO, "undo");
        offer(&bar, ACTION_ERASE, "erase");
        if (play->wanted || geometry_scrolls(&play->geometry))
            offer(&bar, ACTION_LAYOUT, "layout");
        else
            offer(&bar, ACTION_NEW, "new");
        offer(&bar, ACTION_WATCH, "watch");
    }
    offer(&bar, ACTION_HELP, "help");
    offer(&bar, ACTION_QUIT, "quit");
    widget_key_bar(canvas, play->screen.app, bar.labels, bar.count);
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

/* The caller frees the result. */
static struct cell_view *describe_cells(const struct play *play)
{
    const struct game *game = play->game;
    const struct puzzle *puzzle = game->puzzle;
    struct cell_view *cells = xcalloc(puzzle->cell_count, sizeof *cells);
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);

    check_clashes(puzzle, game->values, clashes);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        cells[cell] = (struct cell_view){
            .value = game->values[cell],
            .marks = game->marks[cell],
            .wrong = play->flagged[cell] || (clashes[cell] && !puzzle->givens[cell]),
            .lit = is_swept(play, &puzzle->cells[cell]),
        };
    }
    if (advice_shown(&play->advice) != STAGE_NONE)
        advice_decorate(&play->advice, cells);
    free(clashes);
    return cells;
}

static void draw_game(struct canvas *canvas, struct play *play)
{
    const struct game *game = play->game;
    play->area = (struct rect){0, 1, canvas->width, canvas->height - 2};
    geometry_arrange(&play->geometry, game->puzzle, play->wanted, play->area, game->cursor);

    struct cell_view *cells = describe_cells(play);
    struct board board = {
        .puzzle = game->puzzle,
        .geometry = &play->geometry,
        .cells = cells,
        .cursor = play->solved && !geometry_scrolls(&play->geometry) ? NO_CELL : game->cursor,
        .hinting = advice_shown(&play->advice) != STAGE_NONE,
        .lit_softly = advice_shown(&play->advice) == STAGE_REASON,
        .solved = play->solved,
    };
    board_draw(canvas, &board);
    panel_draw(canvas, &board, game, play_note(play));
    free(cells);
}

static void draw_centred(struct canvas *canvas, int y, struct style style, const char *text)
{
    canvas_text(canvas, (canvas->width - (int)utf8_length(text)) / 2, y, style, text);
}

void play_draw(struct screen *screen, struct canvas *canvas)
{
    struct play *play = (struct play *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;

    if (play->paused) {
        draw_centred(canvas, canvas->height / 2 - 1, BOLD(INK_ACCENT), "Paused");
        draw_centred(canvas, canvas->height / 2 + 1, PLAIN(INK_DIM), "Press a key to go on.");
    } else {
        draw_game(canvas, play);
    }
    draw_status(canvas, play);
    draw_keys(canvas, play);
}
