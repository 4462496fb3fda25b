#include "screens/watch/view.h"

#include <inttypes.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "screens/watch/chart.h"
#include "screens/watch/counters.h"
#include "screens/watch/message.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "tui/widgets.h"

enum {
    COUNTERS_BESIDE_PANEL = 8,
    ARROW_WIDTH = 2,
    STATUS_MARGINS = 4,
    RUN_TITLE_WIDTH = 14,
};

static const char *const board_titles[LIVE_BOARD_COUNT] = {
    [LIVE_BEST] = "Best individual",
    [LIVE_CURRENT] = "Being worked on",
    [LIVE_COMMONEST] = "Agreement",
};

static const char *state_name(const struct watch_view *view, const struct live_report *reports)
{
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
    if (pane.y > 1)
        widget_heading(canvas, pane.x, pane.y - 1, pane.width, title);
}

static void draw_board(const struct watch_view *view, const struct live_report *report,
                       const struct panes *panes, struct canvas *canvas)
{
    const struct puzzle *puzzle = view->puzzle;
    bool mapped = view->orders.board == LIVE_COMMONEST;
    bool solved = report->progress.state == SEARCH_SOLVED && !mapped;
    bool ended = live_has_ended(report);
    enum live_board shown = ended && !mapped ? LIVE_BEST : view->orders.board;
    struct compact_board board = {puzzle,
                                  report->boards[shown].values,
                                  ended ? NULL : report->boards[shown].glow,
                                  solved,
                                  view->origin == FROM_GAME ? view->starts[FROM_GAME].values : NULL,
                                  mapped ? report->agreement : NULL};

    /* The ends of the heading's line make way for arrows. */
    struct rect headed = panes->board;
    if (panes->geometry.columns.count < puzzle->width) {
        headed.x += ARROW_WIDTH;
        headed.width -= 2 * ARROW_WIDTH;
    }
    const char *title = solved ? "Solution" : board_titles[shown];
    struct name labelled =
        name_printf("%s: %s", view->lineup.racers[view->orders.racer].method->label, title);
    draw_heading(canvas, headed, lineup_is_race(&view->lineup) ? labelled.text : title);
    compact_draw(canvas, &panes->geometry, &board);
}

static void draw_run(const struct live_report *report, const struct panes *panes,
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
    chart_draw(canvas, panes->chart,
               &(struct chart){series, COUNT_OF(series), markers, COUNT_OF(markers)});
    if (report->best.count)
        counters_draw(canvas, panes->counters, report);
}

static void draw_race(const struct watch_view *view, const struct live_report *reports,
                      const struct panes *panes, struct canvas *canvas)
{
    struct series series[MAX_RACERS];
    for (size_t i = 0; i < view->lineup.count; i++)
        series[i] = race_series(reports, i);
    chart_draw(canvas, panes->chart,
               &(struct chart){.series = series, .series_count = view->lineup.count});
    race_draw_ranking(canvas, panes->counters, &view->lineup, reports, view->orders.racer);
}

static void draw_progress(const struct watch_view *view, const struct live_report *reports,
                          const struct panes *panes, struct canvas *canvas)
{
    static const char full_title[] = "Cost (0 = solved) by evaluations";
    bool race = lineup_is_race(&view->lineup);
    struct name speed =
        name_printf("%s  speed %s", race ? "Rank" : "Run", pace_speed_name(view->orders.speed));
    draw_heading(canvas, panes->chart,
                 panes->chart.width > (int)sizeof full_title ? full_title : "Cost by evaluations");
    draw_heading(canvas, panes->counters, speed.text);
    if (race)
        draw_race(view, reports, panes, canvas);
    else
        draw_run(reports, panes, canvas);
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

void watch_view_draw_beside(const struct watch_view *view, const struct live_report *reports,
                            int left, struct canvas *canvas)
{
    int lines = lineup_is_race(&view->lineup) ? (int)view->lineup.count : COUNTERS_BESIDE_PANEL;
    struct panes panes = panes_without_board(left, canvas->width, canvas->height, lines);
    draw_progress(view, reports, &panes, canvas);
}

void watch_view_draw(struct watch_view *view, const struct live_report *reports,
                     struct canvas *canvas)
{
    struct panes panes =
        lineup_is_race(&view->lineup)
            ? panes_for_race(view->puzzle, canvas->width, canvas->height, (int)view->lineup.count)
            : panes_arrange(view->puzzle, canvas->width, canvas->height, view->first);
    view->first = (struct point){panes.geometry.columns.first, panes.geometry.rows.first};
    watch_view_draw_status(view, reports, canvas);
    if (panes.board.width)
        draw_board(view, &reports[view->orders.racer], &panes, canvas);
    draw_progress(view, reports, &panes, canvas);
    bool told = !lineup_is_race(&view->lineup) && draw_news(reports, panes.counters, canvas);
    message_draw(view, reports, told ? "" : reports[view->orders.racer].progress.news,
                 (struct rect){1, canvas->height - 2, canvas->width - 2, 1}, canvas);
}
