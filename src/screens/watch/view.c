#include "screens/watch/view.h"

#include <inttypes.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "screens/watch/chart.h"
#include "screens/watch/counters.h"
#include "screens/watch/members.h"
#include "screens/watch/message.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "screens/watch/workings.h"
#include "tui/widgets.h"

enum {
    COUNTERS_BESIDE_PANEL = 8,
    STATUS_MARGINS = 4,
    RUN_TITLE_WIDTH = 14,
};

static const char *const board_titles[LIVE_BOARD_COUNT] = {
    [LIVE_BEST] = "Best so far",
    [LIVE_CURRENT] = "Being worked on",
    [LIVE_COMMONEST] = "Agreement",
};

static const char *state_name(const struct watch_view *view, const struct live_report *reports)
{
    if (reports->seeking)
        return "SEEKING";
    if (!live_all_ended(reports, view->lineup.count))
        return view->orders.paused ? "PAUSED" : "RUNNING";
    if (lineup_is_race(&view->lineup))
        return "OVER";
    return reports->progress.state == SEARCH_SOLVED ? "SOLVED" : "GAVE UP";
}

static void add_title(struct text *out, const struct watch_view *view, bool brief)
{
    const struct search_settings *settings = view->lineup.racers;
    text_clear(out);
    if (lineup_is_race(&view->lineup))
        text_add(out, "Race");
    else
        text_printf(out, "%s (%s%s)", brief ? settings->method->label : settings->method->title,
                    preset_names[settings->preset], settings->rules ? ", rules" : "");
    text_printf(out, "%s  %s", view->origin == FROM_GAME ? " from your position" : "", view->title);
}

void watch_view_draw_status(const struct watch_view *view, const struct live_report *reports,
                            struct canvas *canvas)
{
    struct text left = {0};
    struct name right =
        name_printf("seed %" PRIu64 "  %7s", view->lineup.racers->seed, state_name(view, reports));
    add_title(&left, view, false);
    if ((int)(utf8_length(text_string(&left)) + strlen(right.text)) + STATUS_MARGINS >
        canvas->width)
        add_title(&left, view, true);
    widget_status_bar(canvas, text_string(&left), right.text);
    text_free(&left);
}

static void draw_heading(struct canvas *canvas, struct rect pane, const char *title)
{
    if (pane.y > 1 && pane.height > 0)
        widget_heading(canvas, pane.x, pane.y - 1, pane.width, title);
}

static const struct cell *cell_in_hand(const struct watch_view *view,
                                       const struct live_report *report)
{
    const struct operation *operation = watch_operation(report);
    return operation && operation->cell != NO_CELL ? &view->puzzle->cells[operation->cell] : NULL;
}

/* Puts the parent or the child on the board, and returns which. `changed` has room for each cell.
 */
static const char *show_operation(const struct watch_view *view, const struct live_report *report,
                                  struct compact_board *board, uint8_t *changed)
{
    const struct operation *operation = &report->operation;
    bool child = operation->stages[report->operation_stage].shows_child;
    board->values = operation_board(operation, report->operation_stage);
    for (size_t cell = 0; cell < view->puzzle->cell_count; cell++)
        changed[cell] = board->values[cell] != operation->parent[cell];
    board->glow = changed;
    board->patch = operation->touched;
    board->hand = cell_in_hand(view, report);
    if (operation->member_count && !operation->role_count)
        return "New member";
    if (operation->member_count)
        return child ? "Child" : "Parent";
    return child ? "With the move" : "Before the move";
}

static void draw_board(const struct watch_view *view, const struct live_report *report,
                       const struct panes *panes, struct canvas *canvas)
{
    bool mapped = view->orders.board == LIVE_COMMONEST;
    bool working = watch_operation(report) && !mapped;
    bool solved = report->progress.state == SEARCH_SOLVED && !mapped && !working;
    bool ended = live_has_ended(report);
    enum live_board shown = ended && !mapped ? LIVE_BEST : view->orders.board;
    struct compact_board board = {view->puzzle,
                                  report->boards[shown].values,
                                  ended ? NULL : report->boards[shown].glow,
                                  solved,
                                  view->origin == FROM_GAME ? view->starts[FROM_GAME].values : NULL,
                                  mapped ? report->agreement : NULL,
                                  .labelled = true};
    uint8_t changed[MAX_GRID_CELLS];
    const char *title = solved ? "Solution" : board_titles[shown];
    if (working)
        title = show_operation(view, report, &board, changed);

    struct name labelled =
        name_printf("%s: %s", lineup_label(&view->lineup, view->orders.racer).text, title);
    draw_heading(canvas, panes->board, lineup_is_race(&view->lineup) ? labelled.text : title);
    compact_draw(canvas, &panes->geometry, &board);
}

static void draw_run_chart(const struct live_report *report, struct rect pane,
                           struct canvas *canvas)
{
    const struct series series[] = {
        {.label = "best", .trace = &report->best, .ink = INK_ACCENT, .mark = '*'},
        {.label = report->progress.population == 1 ? "now" : "mean",
         .trace = &report->mean,
         .ink = INK_CLUE,
         .mark = '.',
         .dotted = true},
    };
    const struct markers markers[] = {
        {"restart", &report->events[SEARCH_RESTART], INK_GOOD, U'▼'},
        {"reheat", &report->events[SEARCH_REHEAT], INK_BAD, U'▲'},
        {"edit", &report->edits, INK_TEXT, U'×'},
    };
    chart_draw(canvas, pane, &(struct chart){series, COUNT_OF(series), markers, COUNT_OF(markers)});
}

static void draw_chart(const struct watch_view *view, const struct live_report *reports,
                       struct rect pane, struct canvas *canvas)
{
    static const char *const titles[][2] = {
        {"Cost (0 = solved) by evaluations", "Cost by evaluations"},
        {"Gaps (empty cells) by evaluations", "Gaps by evaluations"},
    };
    const char *const *title = titles[watch_counts_gaps(view)];
    draw_heading(canvas, pane, title[pane.width < (int)strlen(*title)]);
    if (!lineup_is_race(&view->lineup)) {
        draw_run_chart(reports, pane, canvas);
        return;
    }
    struct series series[MAX_RACERS];
    for (size_t i = 0; i < view->lineup.count; i++)
        series[i] = race_series(reports, i);
    chart_draw(canvas, pane, &(struct chart){.series = series, .series_count = view->lineup.count});
}

/* Takes a line from the bottom of a pane if a local search is at work, and says so there. */
static void draw_local_search(const struct watch_view *view, const struct live_report *reports,
                              struct rect *pane, struct canvas *canvas)
{
    if (!counters_have_local_search(&view->lineup))
        return;
    pane->height--;
    counters_draw_local_search(canvas,
                               (struct rect){pane->x, pane->y + pane->height, pane->width, 1},
                               &view->lineup, reports);
}

static void draw_figures(const struct watch_view *view, const struct live_report *reports,
                         struct rect pane, struct canvas *canvas)
{
    if (lineup_is_race(&view->lineup))
        race_draw_ranking(canvas, pane, view, reports);
    else if (reports->best.count && pane.height > 0)
        counters_draw(canvas, pane, reports, watch_counts_gaps(view));
}

/* The counters of a run, or the ranking of a race. */
static void draw_table(const struct watch_view *view, const struct live_report *reports,
                       struct rect pane, struct canvas *canvas)
{
    struct name speed = name_printf("%s  %s", lineup_is_race(&view->lineup) ? "Rank" : "Run",
                                    speeds[view->orders.speed].label);
    draw_heading(canvas, pane, speed.text);
    draw_local_search(view, reports, &pane, canvas);
    draw_figures(view, reports, pane, canvas);
}

static void draw_workings(const struct watch_view *view, const struct live_report *reports,
                          struct rect pane, struct canvas *canvas)
{
    const struct live_report *report = &reports[view->orders.racer];
    struct name title = name_printf("Generation %" PRIu64, report->progress.generation);
    struct name speed = name_printf(" %s", speeds[view->orders.speed].label);
    struct rect aside = workings_split(&pane);
    bool alone = !lineup_is_race(&view->lineup);
    int title_width = pane.width - (int)utf8_length(speed.text);
    if (aside.width && alone && counters_have_local_search(&view->lineup)) {
        /* The sentence cannot spare a line, so this takes the place of the title. */
        counters_draw_local_search(canvas, (struct rect){pane.x, pane.y - 1, title_width, 1},
                                   &view->lineup, reports);
    } else {
        draw_heading(canvas, pane, title.text);
        if (alone)
            draw_local_search(view, reports, &pane, canvas);
    }
    if ((int)strlen(title.text) < title_width)
        canvas_text_right(canvas, pane.x + pane.width, pane.y - 1, PLAIN(INK_DIM), speed.text);
    workings_draw(canvas, pane, aside, &report->operation, report->operation_stage,
                  view->puzzle->max_digit);
}

/* In the heading of the counters, if any news would fit there. Returns whether it would. */
static bool draw_news(const struct live_report *report, struct rect pane, struct canvas *canvas)
{
    const char *news = report->progress.news;
    if (pane.width < RUN_TITLE_WIDTH + NEWS_SIZE)
        return false;
    if (*news) {
        int x = canvas_text_right(canvas, pane.x + pane.width, pane.y - 1, PLAIN(INK_CLUE), news);
        canvas_put(canvas, x - 1, pane.y - 1, PLAIN(INK_CLUE), ' ');
    }
    return true;
}

static int ranking_lines(const struct lineup *lineup)
{
    return (int)lineup->count + counters_have_local_search(lineup);
}

void watch_view_draw_beside(const struct watch_view *view, const struct live_report *reports,
                            int left, struct canvas *canvas)
{
    int lines =
        lineup_is_race(&view->lineup) ? ranking_lines(&view->lineup) : COUNTERS_BESIDE_PANEL;
    struct panes panes = panes_without_board(left, canvas->width, canvas->height, lines);
    draw_chart(view, reports, panes.chart, canvas);
    draw_table(view, reports, panes.counters, canvas);
}

/* Returns whether it has found a place for the news. */
static bool draw_run(const struct watch_view *view, const struct live_report *report,
                     struct panes panes, struct canvas *canvas)
{
    bool slow = watch_operation(report) != NULL;
    if (slow)
        panes_add_workings(&panes, canvas->width, canvas->height);
    else if (report->progress.population > 1)
        panes_add_members(&panes);

    if (panes.members.height)
        members_draw(canvas, panes.members, report, watch_counts_gaps(view) ? "gaps" : "cost");
    if (panes.chart.height)
        draw_chart(view, report, panes.chart, canvas);
    if (!slow) {
        draw_table(view, report, panes.counters, canvas);
        return draw_news(report, panes.counters, canvas);
    }
    draw_workings(view, report, panes.workings, canvas);
    draw_heading(canvas, panes.counters, "Run");
    draw_figures(view, report, panes.counters, canvas);
    return true; /* the sentence is the news */
}

static void draw_race(const struct watch_view *view, const struct live_report *reports,
                      const struct panes *panes, struct canvas *canvas)
{
    if (watch_operation(&reports[view->orders.racer]))
        draw_workings(view, reports, panes->chart, canvas);
    else
        draw_chart(view, reports, panes->chart, canvas);
    draw_table(view, reports, panes->counters, canvas);
}

/* A board that scrolls goes to each new cell in hand, and then leaves the viewer free to roam. */
static struct panes arrange_run(struct watch_view *view, const struct live_report *report,
                                const struct canvas *canvas)
{
    const struct cell *hand = cell_in_hand(view, report);
    struct panes panes = panes_arrange(view->puzzle, canvas->width, canvas->height, view->first);
    const struct geometry *geometry = &panes.geometry;
    if (hand && hand != view->followed && !geometry_shows(geometry, hand->x, hand->y)) {
        struct point first = {hand->x - geometry->columns.count / 2,
                              hand->y - geometry->rows.count / 2};
        panes = panes_arrange(view->puzzle, canvas->width, canvas->height, first);
    }
    view->followed = hand;
    return panes;
}

void watch_view_draw(struct watch_view *view, const struct live_report *reports,
                     struct canvas *canvas)
{
    const struct live_report *report = &reports[view->orders.racer];
    bool race = lineup_is_race(&view->lineup), told = false;
    struct panes panes = race ? panes_for_race(view->puzzle, canvas->width, canvas->height,
                                               ranking_lines(&view->lineup))
                              : arrange_run(view, report, canvas);
    view->first = (struct point){panes.geometry.columns.first, panes.geometry.rows.first};
    watch_view_draw_status(view, reports, canvas);
    if (panes.board.width)
        draw_board(view, report, &panes, canvas);
    if (race)
        draw_race(view, reports, &panes, canvas);
    else
        told = draw_run(view, report, panes, canvas);
    message_draw(view, reports, told ? "" : report->progress.news,
                 (struct rect){1, canvas->height - 2, canvas->width - 2, 1}, canvas);
}
