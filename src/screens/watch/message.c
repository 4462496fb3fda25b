#include "screens/watch/message.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "board/compact.h"
#include "puzzle/check.h"
#include "screens/watch/bars.h"
#include "screens/watch/race.h"

enum {
    SAMPLE_DIGIT = 5,
    SAMPLE_WIDTH = 3,
    ENTRY_GAP = 2,
    MARKS_WIDTH = 52,
};

static size_t count_filled(const uint8_t *values, size_t cell_count)
{
    size_t filled = 0;
    for (size_t cell = 0; cell < cell_count; cell++)
        filled += values[cell] != 0;
    return filled;
}

static void add_evaluations(struct text *out, const struct live_report *report)
{
    text_add_count(out, report->progress.evaluations);
    text_add(out, report->progress.evaluations == 1 ? " evaluation." : " evaluations.");
}

/* A full board is judged by its clashes, and any other by its gaps. */
static void add_closest(struct text *out, const struct watch_view *view,
                        const struct live_report *report)
{
    const struct puzzle *puzzle = view->puzzle;
    const uint8_t *values = report->boards[LIVE_BEST].values;
    size_t empty = puzzle->cell_count - count_filled(values, puzzle->cell_count), clashing = 0;
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);
    check_clashes(puzzle, values, clashes);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        clashing += clashes[cell];
    free(clashes);

    size_t faulty = empty ? empty : clashing;
    if (!watch_counts_gaps(view))
        text_printf(out, "cost %zu, ", report->progress.best_cost);
    text_printf(out, "%zu cell%s %s.", faulty, faulty == 1 ? "" : "s",
                empty ? "empty" : "clashing");
}

static void describe_run(struct text *out, const struct watch_view *view,
                         const struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    if (progress->state == SEARCH_SOLVED && progress->open_cells == 0) {
        text_add(out, "Solved before the search began: no cell was left open.");
    } else if (progress->state == SEARCH_SOLVED) {
        text_add(out, "Solved in ");
        add_evaluations(out, report);
    } else {
        text_add(out, "Gave up after ");
        if (report->stage == LIVE_TIMED_OUT)
            text_printf(out, "%g s of CPU time.", view->lineup.time_limit);
        else
            add_evaluations(out, report);
        text_add(out, " Closest: ");
        add_closest(out, view, report);
    }
}

static void describe_race(struct text *out, const struct watch_view *view,
                          const struct live_report *reports, const size_t *order)
{
    const struct live_report *first = &reports[order[0]], *second = &reports[order[1]];
    bool solved = first->progress.state == SEARCH_SOLVED;
    bool tied = solved && second->progress.state == SEARCH_SOLVED &&
                first->progress.evaluations == second->progress.evaluations;
    struct name leader = race_label(&view->lineup, order[0]);
    if (tied) {
        text_add(out, "A dead heat, at ");
        add_evaluations(out, first);
    } else if (solved) {
        text_printf(out, "%s wins, in ", leader.text);
        add_evaluations(out, first);
    } else {
        text_printf(out, "All gave up. Closest: %s, ", leader.text);
        add_closest(out, view, first);
    }
}

/* Adds nothing while there is no outcome. Returns whether it is a good one. */
static bool describe_outcome(struct text *out, const struct watch_view *view,
                             const struct live_report *reports)
{
    size_t order[MAX_RACERS] = {0};
    race_rank(reports, view->lineup.count, order);
    const struct live_report *first = &reports[order[0]];
    bool ended = live_all_ended(reports, view->lineup.count);
    bool solved = first->progress.state == SEARCH_SOLVED;
    if (view->origin == FROM_GAME && view->game_has_mistake)
        text_printf(out, "Your position has no solution: %s.",
                    first->stage == LIVE_REFUSED ? first->error.message : "it holds a mistake");
    else if (ended && first->stage == LIVE_REFUSED)
        text_printf(out, "Cannot search: %s.", first->error.message);
    else if (lineup_is_race(&view->lineup) && (ended || solved))
        describe_race(out, view, reports, order);
    else if (ended)
        describe_run(out, view, first);
    return solved;
}

static int draw_marks(const struct watch_view *view, struct rect line, struct canvas *canvas)
{
    const struct {
        enum mark mark;
        const char *meaning;
        bool used;
    } entries[] = {
        {MARK_GIVEN, "given", count_filled(view->puzzle->givens, view->puzzle->cell_count) > 0},
        {MARK_PLAYED, "yours", view->origin == FROM_GAME},
        {MARK_TRIAL, "trial", true},
        {MARK_CHANGED, " new", true},
        {MARK_CLASH, " clash", !watch_counts_gaps(view)},
    };

    int x = line.x;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (!entries[i].used)
            continue;
        compact_draw_value(canvas, (struct rect){x, line.y, SAMPLE_WIDTH, 1}, SAMPLE_DIGIT,
                           entries[i].mark);
        x = canvas_text(canvas, x + SAMPLE_WIDTH, line.y, PLAIN(INK_DIM), entries[i].meaning) +
            ENTRY_GAP;
    }
    return x;
}

static void draw_operation_marks(const struct operation *operation, struct rect line,
                                 struct canvas *canvas)
{
    struct rect sample = {line.x, line.y, SAMPLE_WIDTH, 1};
    const char *patch = operation->member_count ? " patch" : " moved", *hand = " example";
    if (line.width < 2 * SAMPLE_WIDTH + ENTRY_GAP + (int)(strlen(patch) + strlen(hand)))
        return;
    compact_draw_patch(canvas, sample);
    sample.x =
        canvas_text(canvas, sample.x + SAMPLE_WIDTH, line.y, PLAIN(INK_DIM), patch) + ENTRY_GAP;
    compact_draw_brackets(canvas, sample);
    int x = canvas_text(canvas, sample.x + SAMPLE_WIDTH, line.y, PLAIN(INK_DIM), hand) + ENTRY_GAP;
    const char *ramp = BAR_RAMP " low to high";
    if (!canvas->unicode && x + (int)strlen(ramp) <= line.x + line.width)
        canvas_text(canvas, x, line.y, PLAIN(INK_DIM), ramp);
}

static bool mixes_costs(const struct lineup *lineup)
{
    bool mixed = false;
    for (size_t i = 0; i < lineup->count; i++)
        mixed = mixed || lineup->racers[i].preset != lineup->racers->preset ||
                (lineup->racers->preset == PRESET_PAPER &&
                 lineup->racers[i].method != lineup->racers->method);
    return mixed;
}

static void draw_gauges(const struct live_report *report, struct rect line, struct canvas *canvas)
{
    if (report->progress.population == 1) {
        canvas_paragraph(canvas, line, PLAIN(INK_DIM),
                         "This method has one board, so it always agrees with itself.");
        return;
    }
    static const int percents[] = {10, 25, 50, 75, 100};
    int x = canvas_text(canvas, line.x, line.y, PLAIN(INK_DIM), "Held by");
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        compact_draw_agreement(canvas, (struct rect){x, line.y, SAMPLE_WIDTH, 1}, SAMPLE_DIGIT,
                               percents[i]);
        x = canvas_printf(canvas, x + SAMPLE_WIDTH + 1, line.y, PLAIN(INK_DIM), "%d%% ",
                          percents[i]);
    }
    canvas_text(canvas, x, line.y, PLAIN(INK_DIM), "of the population");
}

static void draw_key_and_news(const struct watch_view *view, const struct live_report *report,
                              const char *news, struct rect line, struct canvas *canvas)
{
    int right = line.x + line.width;
    if (!*news || line.width >= MARKS_WIDTH + NEWS_SIZE)
        line.x = draw_marks(view, line, canvas);
    line.width = right - line.x;
    if (*news)
        canvas_paragraph(canvas, line, PLAIN(INK_CLUE), news);
    else if (watch_operation(report))
        draw_operation_marks(&report->operation, line, canvas);
}

void message_draw(const struct watch_view *view, const struct live_report *reports,
                  const char *news, struct rect line, struct canvas *canvas)
{
    struct text outcome = {0};
    bool good = describe_outcome(&outcome, view, reports);
    if (outcome.length)
        canvas_paragraph(canvas, line, BOLD(good ? INK_GOOD : INK_BAD), text_string(&outcome));
    else if (view->orders.board == LIVE_COMMONEST)
        draw_gauges(&reports[view->orders.racer], line, canvas);
    else if (mixes_costs(&view->lineup))
        canvas_paragraph(canvas, line, PLAIN(INK_DIM),
                         "These racers count cost in different ways: only the finish compares.");
    else
        draw_key_and_news(view, &reports[view->orders.racer], news, line, canvas);
    text_free(&outcome);
}
