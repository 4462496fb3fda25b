/* What the solver's screen draws of a run. */
#include "screens/watch/view.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "format/reader.h"
#include "puzzle/draft.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "support/pattern.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "support/watch_scene.h"

static const struct picture {
    const char *name;
    enum kind kind;
    int size, columns, rows;
    bool unicode;
} pictures[] = {
    {"watch-sudoku", KIND_SUDOKU, 9, 80, 24, true},
    {"watch-sudoku-ascii", KIND_SUDOKU, 9, 80, 24, false},
    {"watch-sudoku16", KIND_SUDOKU, 16, 80, 24, true},
    {"watch-kenken", KIND_KENKEN, 9, 80, 24, true},
    {"watch-killer-120x40", KIND_KILLER, 9, 120, 40, true},
    {"watch-kakuro10", KIND_KAKURO, 10, 80, 24, true},
    {"watch-kakuro14", KIND_KAKURO, 14, 80, 24, true},
};

TEST(common_boards_fit_whole_beside_a_chart)
{
    for (const struct picture *each = pictures; each < pictures + COUNT_OF(pictures); each++) {
        struct scene *scene = scene_new(each->kind, each->size);
        struct panes panes =
            panes_arrange(scene->view.puzzle, each->columns, each->rows, (struct point){0, 0});
        assert_false(geometry_scrolls(&panes.geometry));
        assert_snapshot(scene_draw(scene, each->columns, each->rows, each->unicode), each->name);
        scene_free(scene);
    }
}

TEST(a_kakuro_of_12x10_fits_at_80x24)
{
    struct error error;
    struct draft *draft = draft_new(KIND_KAKURO, 12, 10, 0);
    draft_set_cell(draft, 1, 1, 0);
    struct puzzle *puzzle = draft_finish(draft, &error);
    struct panes panes = panes_arrange(puzzle, 80, 24, (struct point){0, 0});
    assert_false(geometry_scrolls(&panes.geometry));
    puzzle_free(puzzle);
}

TEST(a_long_clue_is_not_cut)
{
    struct error error;
    struct scene *scene = scene_new(KIND_KENKEN, 4);
    scene->view.puzzle = reader_parse("kenken 4\na b b b\na a a a\na a a a\na a a a\n"
                                      "a 13824*\nb 9+\n",
                                      &error);
    assert_canvas_shows(scene_draw(scene, PANES_MIN_WIDTH + 2, PANES_MIN_HEIGHT, true), "13824×");
    puzzle_free(scene->view.puzzle);
    scene_free(scene);
}

TEST(a_large_board_scrolls_as_far_as_its_corner)
{
    struct scene *scene = scene_new(KIND_KAKURO, 30);
    scene->view.first = (struct point){100, 100};
    assert_snapshot(scene_draw(scene, 80, 24, true), "watch-kakuro30-scrolled");
    assert_in_range(scene->view.first.x, 1, 29);
    scene->view.first = (struct point){-1, -1};
    scene_draw(scene, 80, 24, true);
    assert_int_equal(scene->view.first.y, 0);
    scene_free(scene);
}

static bool overlap(struct rect a, struct rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y - 1 < b.y + b.height &&
           b.y - 1 < a.y + a.height;
}

static void check_panes(const struct puzzle *puzzle, int width, int height)
{
    struct panes panes = panes_arrange(puzzle, width, height, (struct point){0, 0});
    const struct rect areas[] = {panes.board, panes.chart, panes.counters};
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        assert_true(areas[i].x >= 1 && areas[i].y >= 1 && areas[i].height >= 3);
        assert_true(areas[i].x + areas[i].width < width);
        assert_true(areas[i].y + areas[i].height <= height - 2);
        assert_false(overlap(areas[i], areas[(i + 1) % COUNT_OF(areas)]));
    }
    assert_true(panes.counters.width >= COUNTER_WIDTH);
}

TEST(panes_and_their_headings_never_overlap)
{
    static const int sizes[] = {4, 6, 9, 12, 16, 40};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(sizes) && sizes[i] <= kinds[kind].max_size; i++) {
            struct game *game = pattern_game(kind, sizes[i]);
            for (int width = PANES_MIN_WIDTH; width < 220; width += 3)
                for (int height = PANES_MIN_HEIGHT; height < 70; height++)
                    check_panes(game->puzzle, width, height);
            game_free(game);
        }
    }
}

TEST(a_changed_cell_stands_out)
{
    struct scene *scene = scene_new(KIND_KENKEN, 6);
    const struct canvas *canvas = scene_draw(scene, 80, 24, false);
    struct panes panes = panes_arrange(scene->view.puzzle, 80, 24, (struct point){0, 0});
    for (int x = 0; x <= 2; x++) {
        struct point at = geometry_centre(geometry_square(&panes.geometry, x, 0));
        assert_int_equal(canvas_at(canvas, at.x, at.y)->style.paper == PAPER_CURSOR, x == 1);
    }
    scene_free(scene);
}

TEST(a_failed_run_says_how_close_it_came)
{
    struct scene *scene = scene_new(KIND_KENKEN, 6);
    scene->report.progress.state = SEARCH_SPENT;
    assert_canvas_shows(scene_draw(scene, 80, 24, true), "GAVE UP");
    assert_canvas_shows(&scene->canvas, "Closest: cost 4, 5 cells empty.");
    scene->report.progress.state = SEARCH_RUNNING;
    scene->report.stage = LIVE_TIMED_OUT;
    scene->view.lineup.time_limit = 10;
    assert_canvas_shows(scene_draw(scene, 80, 24, true), "after 10 s of CPU time. Closest: cost 4");
    scene_free(scene);
}

TEST(the_longest_run_fits_in_a_trace_and_on_the_chart)
{
    struct scene *scene = scene_new(KIND_SUDOKU, 9);
    struct trace *trace = &scene->report.best;
    trace->count = 0;
    for (uint64_t at = 0; at < UINT64_MAX - trace_gap(at); at += trace_gap(at))
        trace_add(trace, at, 1);
    assert_true(trace->count < TRACE_CAPACITY);
    for (int i = 0; i < TRACE_CAPACITY; i++)
        trace_add(trace, UINT64_MAX, 1);
    assert_int_equal(trace->count, TRACE_CAPACITY);
    assert_canvas_shows(scene_draw(scene, 200, 60, true), "1E");
    scene_free(scene);
}

TEST(a_race_is_ranked_by_finish_then_by_cost_then_by_speed)
{
    static const struct {
        uint64_t evaluations;
        size_t cost;
    } results[] = {{100, 7}, {9000, 0}, {900, 3}, {5000, 0}, {300, 3}};
    struct scene *scene = scene_new(KIND_SUDOKU, 9);
    struct live_report *reports = xcalloc(COUNT_OF(results), sizeof *reports);
    struct lineup *lineup = &scene->view.lineup;
    lineup->count = COUNT_OF(results);
    for (size_t i = 0; i < lineup->count; i++) {
        lineup->racers[i] = settings_default();
        reports[i] = scene->report;
        reports[i].best.count = 0;
        reports[i].progress.best_cost = results[i].cost;
        reports[i].progress.state = results[i].cost ? SEARCH_RUNNING : SEARCH_SOLVED;
        reports[i].progress.evaluations = results[i].cost ? 10000 : results[i].evaluations;
        trace_add(&reports[i].best, 10, 50 - 8 * (double)i);
        trace_add(&reports[i].best, results[i].evaluations, (double)results[i].cost);
        trace_add(&reports[i].best, reports[i].progress.evaluations, (double)results[i].cost);
    }
    size_t order[MAX_RACERS];
    race_rank(reports, lineup->count, order);
    assert_memory_equal(order, ((size_t[]){3, 1, 4, 2, 0}), lineup->count * sizeof *order);

    scene->canvas = snapshot_canvas(80, 24);
    scene->canvas.unicode = scene->canvas.colour = false;
    watch_view_draw(&scene->view, reports, &scene->canvas);
    assert_snapshot(&scene->canvas, "watch-race-ascii");
    for (int width = PANES_MIN_WIDTH; width < 130; width += 9) {
        for (int height = PANES_MIN_HEIGHT; height < 45; height += 5) {
            canvas_reset(&scene->canvas, width, height);
            watch_view_draw(&scene->view, reports, &scene->canvas);
            assert_canvas_shows(&scene->canvas, "5 a DE tuned");
        }
    }
    free(reports);
    scene_free(scene);
}

TEST(the_map_the_markers_and_the_news_need_no_colour)
{
    struct scene *scene = scene_new(KIND_SUDOKU, 9);
    struct live_report *report = &scene->report;
    scene->view.orders.board = LIVE_COMMONEST;
    report->boards[LIVE_COMMONEST] = report->boards[LIVE_BEST];
    for (size_t cell = 0; cell < scene->view.puzzle->cell_count; cell++)
        report->agreement[cell] = (uint8_t)(20 + cell);
    trace_add(&report->events[SEARCH_RESTART], 1000, 1);
    trace_add(&report->events[SEARCH_REHEAT], 10000, 1);
    strcpy(report->progress.news, "3 ate 7");
    assert_snapshot(scene_draw(scene, 80, 24, false), "watch-agreement-ascii");
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_boards_fit_whole_beside_a_chart),
        cmocka_unit_test(a_kakuro_of_12x10_fits_at_80x24),
        cmocka_unit_test(a_long_clue_is_not_cut),
        cmocka_unit_test(a_large_board_scrolls_as_far_as_its_corner),
        cmocka_unit_test(panes_and_their_headings_never_overlap),
        cmocka_unit_test(a_changed_cell_stands_out),
        cmocka_unit_test(a_failed_run_says_how_close_it_came),
        cmocka_unit_test(the_longest_run_fits_in_a_trace_and_on_the_chart),
        cmocka_unit_test(a_race_is_ranked_by_finish_then_by_cost_then_by_speed),
        cmocka_unit_test(the_map_the_markers_and_the_news_need_no_colour),
    };
    return RUN_TESTS(tests);
}
