#include "ui/watch/view.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/watch/chart.h"
#include "ui/watch/counters.h"
#include "ui/watch/pace.h"
#include "ui/watch/panes.h"
#include "ui/widgets.h"

enum {
    SAMPLE_DIGIT = 5,
    SAMPLE_WIDTH = 3,
    ARROW_WIDTH = 2,
};

static const char *const board_titles[LIVE_BOARD_COUNT] = {
    [LIVE_BEST] = "Best individual",
    [LIVE_CURRENT] = "Being worked on",
};

static const char *state_name(const struct watch_view *view, const struct live_report *report)
{
    if (report->progress.state == SEARCH_SOLVED)
        return "SOLVED";
    if (live_has_ended(report))
        return "GAVE UP";
    return view->orders.paused ? "PAUSED" : "RUNNING";
}

static void draw_status(const struct watch_view *view, const struct live_report *report,
                        struct canvas *canvas)
{
    struct text left = {0}, right = {0};
    text_printf(&left, "%s  %s", view->settings.method->title, view->title);
    text_printf(&right, "seed %" PRIu64 "  %7s", view->settings.seed, state_name(view, report));
    widget_status_bar(canvas, text_string(&left), text_string(&right));
    text_free(&left);
    text_free(&right);
}

static void draw_heading(struct canvas *canvas, struct rect pane, const char *title)
{
    if (pane.y > 1)
        widget_heading(canvas, pane.x, pane.y - 1, pane.width, title);
}

static void draw_board(const struct watch_view *view, const struct live_report *report,
                       const struct panes *panes, struct canvas *canvas)
{
    const struct puzzle *puzzle = view->puzzle;
    bool solved = report->progress.state == SEARCH_SOLVED;
    bool ended = live_has_ended(report);
    enum live_board shown = ended ? LIVE_BEST : view->orders.board;
    struct compact_board board = {puzzle, report->boards[shown].values,
                                  ended ? NULL : report->boards[shown].glow, solved};

    /* The ends of the heading's line make way for arrows. */
    struct rect headed = panes->board;
    if (panes->geometry.columns.count < puzzle->width) {
        headed.x += ARROW_WIDTH;
        headed.width -= 2 * ARROW_WIDTH;
    }
    draw_heading(canvas, headed, solved ? "Solution" : board_titles[shown]);
    compact_draw(canvas, &panes->geometry, &board);
}

static void draw_chart(const struct live_report *report, struct rect pane, struct canvas *canvas)
{
    static const char full_title[] = "Cost (0 = solved) by evaluations";
    const struct series series[] = {
        {.label = "best", .trace = &report->best, .ink = INK_ACCENT, .mark = '*'},
        {.label = report->progress.population == 1 ? "now" : "mean",
         .trace = &report->mean,
         .ink = INK_CLUE,
         .mark = '.',
         .dotted = true},
    };
    draw_heading(canvas, pane,
                 pane.width > (int)sizeof full_title ? full_title : "Cost by evaluations");
    chart_draw(canvas, pane, series, COUNT_OF(series));
}

static void draw_run(const struct watch_view *view, const struct live_report *report,
                     struct rect pane, struct canvas *canvas)
{
    struct text title = {0};
    text_printf(&title, "Run  speed %s", pace_speed_name(view->orders.speed));
    draw_heading(canvas, pane, text_string(&title));
    text_free(&title);
    if (report->stage == LIVE_STARTED)
        counters_draw(canvas, pane, report);
}

static size_t count_filled(const uint8_t *values, size_t cell_count)
{
    size_t filled = 0;
    for (size_t cell = 0; cell < cell_count; cell++)
        filled += values[cell] != 0;
    return filled;
}

static void describe_ending(struct text *out, const struct puzzle *puzzle,
                            const struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    bool solved = progress->state == SEARCH_SOLVED;
    if (report->stage == LIVE_REFUSED) {
        text_printf(out, "Cannot search: %s.", report->error.message);
    } else if (solved && progress->open_cells == 0) {
        text_add(out, "Solved before the search began: no cell was left open.");
    } else {
        text_add(out, solved ? "Solved in " : "Gave up after ");
        text_add_count(out, progress->evaluations);
        text_add(out, progress->evaluations == 1 ? " evaluation." : " evaluations.");
        if (!solved)
            text_printf(out, " Closest: cost %zu, with %zu of %zu cells filled.",
                        progress->best_cost,
                        count_filled(report->boards[LIVE_BEST].values, puzzle->cell_count),
                        puzzle->cell_count);
    }
}

static void draw_ending(const struct puzzle *puzzle, const struct live_report *report,
                        struct rect line, struct canvas *canvas)
{
    struct text message = {0};
    describe_ending(&message, puzzle, report);
    canvas_paragraph(canvas, line,
                     BOLD(report->progress.state == SEARCH_SOLVED ? INK_GOOD : INK_BAD),
                     text_string(&message));
    text_free(&message);
}

static void draw_legend(const struct puzzle *puzzle, struct rect line, struct canvas *canvas)
{
    static const struct {
        enum mark mark;
        const char *meaning;
    } entries[] = {{MARK_GIVEN, "given"},
                   {MARK_TRIAL, "trial"},
                   {MARK_CHANGED, " new"},
                   {MARK_CLASH, " clash"}};

    int x = line.x;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (entries[i].mark == MARK_GIVEN && !count_filled(puzzle->givens, puzzle->cell_count))
            continue;
        compact_draw_value(canvas, (struct rect){x, line.y, SAMPLE_WIDTH, 1}, SAMPLE_DIGIT,
                           entries[i].mark);
        x = canvas_text(canvas, x + SAMPLE_WIDTH, line.y, PLAIN(INK_DIM), entries[i].meaning) + 2;
    }
}

void watch_view_draw(struct watch_view *view, const struct live_report *report,
                     struct canvas *canvas)
{
    struct panes panes = panes_arrange(view->puzzle, canvas->width, canvas->height, view->first);
    view->first = (struct point){panes.geometry.columns.first, panes.geometry.rows.first};
    draw_status(view, report, canvas);
    draw_board(view, report, &panes, canvas);
    draw_chart(report, panes.chart, canvas);
    draw_run(view, report, panes.counters, canvas);

    struct rect line = {1, canvas->height - 2, canvas->width - 2, 1};
    if (live_has_ended(report))
        draw_ending(view->puzzle, report, line, canvas);
    else
        draw_legend(view->puzzle, line, canvas);
}
