#include "screens/watch/view.h"

#include <float.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/wake.h"
#include "format/reader.h"
#include "puzzle/draft.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/race.h"
#include "support/pattern.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    PATIENCE = 120000, /* milliseconds */
    SEED = 7,
};

/* A search in mid-run, with gaps and changes, and a wrong value in its last cell. */
struct scene {
    struct game *game;
    struct watch_view view;
    struct live_report report;
    struct canvas canvas;
};

static struct scene *scene_new(enum kind kind, int size)
{
    static char title[] = "Test";
    struct scene *scene = xcalloc(1, sizeof *scene);
    scene->game = pattern_game(kind, size);
    struct puzzle *puzzle = scene->game->puzzle;
    scene->view = (struct watch_view){.puzzle = puzzle,
                                      .title = title,
                                      .lineup = {1, {settings_default()}, 0},
                                      .orders = {.speed = SPEED_NORMAL}};

    struct board_snapshot board = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (cell % 7 != 3 || puzzle->givens[cell])
            board.values[cell] = scene->game->solution[cell];
        board.glow[cell] = cell == 1;
    }
    board.values[puzzle->cell_count - 1] = board.values[puzzle->cell_count - 2];

    struct live_report *report = &scene->report;
    report->stage = LIVE_STARTED;
    report->boards[LIVE_BEST] = board;
    report->cpu_seconds = 0.0041;
    report->diversity = 0.31;
    report->progress = (struct search_progress){.evaluations = 19208,
                                                .generation = 96,
                                                .stale = 6,
                                                .best_cost = 4,
                                                .mean_cost = 8.2,
                                                .population = 10,
                                                .distinct = 9,
                                                .open_cells = 54};
    for (size_t i = 0; i < report->progress.population; i++)
        report->progress.member_costs[i] = 4 + (i + 3) * 7 % 10;
    for (uint64_t at = 10; at < report->progress.evaluations; at += trace_gap(at)) {
        trace_add(&report->best, at, floor(4 + 900 / (double)at));
        trace_add(&report->mean, at, floor(8 + 4000 / (double)(at + 40)));
    }
    return scene;
}

static struct canvas *scene_draw(struct scene *scene, int width, int height, bool unicode)
{
    canvas_free(&scene->canvas);
    scene->canvas = snapshot_canvas(width, height);
    scene->canvas.unicode = scene->canvas.colour = unicode;
    watch_view_draw(&scene->view, &scene->report, &scene->canvas);
    return &scene->canvas;
}

static void scene_free(struct scene *scene)
{
    game_free(scene->game);
    canvas_free(&scene->canvas);
    free(scene);
}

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

static double paced_seconds(const struct pace *pace, double from, double to, int speed)
{
    const double frame = 0.1;
    double seconds = 0;
    while (from < to) {
        from = pace_advance(pace, from, frame, speed);
        seconds += frame;
    }
    return seconds;
}

TEST(short_and_long_runs_last_alike)
{
    for (uint64_t length = 60; length < 100000000; length *= 7) {
        for (size_t gains_apart = 1; gains_apart < 100; gains_apart *= 3) {
            struct pace pace = {.complete = true};
            uint64_t steps = 0;
            for (; steps < length; steps += trace_gap(steps))
                pace_add(&pace, pace.count % gains_apart == 0);
            assert_float_equal(paced_seconds(&pace, 0, (double)steps, SPEED_NORMAL), PACE_SECONDS,
                               1);
            assert_float_equal(paced_seconds(&pace, 0, (double)steps, SPEED_NORMAL + 1),
                               PACE_SECONDS / 2.0, 1);
            assert_true(pace_advance(&pace, 10, 1, SPEED_SLOWEST) == 11);
            assert_true(isinf(pace_advance(&pace, 0, 1, SPEED_FULL)));
        }
    }
}

TEST(a_run_of_unknown_length_lingers_on_gains_and_gathers_speed)
{
    struct pace pace = {0};
    while (pace.count < 20)
        pace_add(&pace, pace.count < 10);
    assert_true(paced_seconds(&pace, 0, 10, SPEED_NORMAL) >
                3 * paced_seconds(&pace, 10, 20, SPEED_NORMAL));
    assert_true(paced_seconds(&pace, 20, 1e6, SPEED_NORMAL) < 2 * PACE_SECONDS);
}

static struct live *start_live(const struct puzzle *puzzle, const struct lineup *lineup,
                               struct live_orders orders, struct wake wake)
{
    struct grid grid = grid_new(puzzle);
    struct live *live = live_start(&grid, lineup, orders, wake.write_fd);
    grid_free(&grid);
    return live;
}

static const struct live_report *await_news(struct live *live, struct wake wake)
{
    assert_int_equal(poll(&(struct pollfd){.fd = wake.read_fd, .events = POLLIN}, 1, PATIENCE), 1);
    wake_drain(wake);
    return live_read(live);
}

static const struct live_report *await_steps(struct live *live, struct wake wake, uint64_t steps)
{
    const struct live_report *report = live_read(live);
    while (!live_has_ended(report) && report->progress.steps < steps)
        report = await_news(live, wake);
    return report;
}

static void assert_same_as_unwatched(const struct live_report *report, const struct puzzle *puzzle,
                                     const struct search_settings *settings)
{
    struct error error;
    struct grid grid = grid_new(puzzle);
    struct search *search = search_start(&grid, settings, NULL, &error);
    assert_int_equal(search_advance(search, UINT64_MAX, NULL), report->progress.state);
    search_best(search, grid.values);
    assert_int_equal(search_progress(search).evaluations, report->progress.evaluations);
    assert_memory_equal(grid.values, report->boards[LIVE_BEST].values, puzzle->cell_count);
    search_free(search);
    grid_free(&grid);
}

TEST(neither_steps_nor_speed_change_a_run)
{
    struct wake wake = wake_open();
    struct game *game = pattern_game(KIND_KENKEN, 9);
    const struct puzzle *puzzle = game->puzzle;
    struct search_settings settings = settings_default();
    settings.seed = SEED;
    settings.evaluations = 200000;
    for (size_t i = 0; i < method_count; i++) {
        settings_use(&settings, &methods[i], PRESET_TUNED);
        struct live *live = start_live(puzzle, &(struct lineup){1, {settings}, 0},
                                       (struct live_orders){.paused = true}, wake);
        live_move(live, MOVE_STEP);
        uint64_t steps = await_steps(live, wake, 1)->progress.steps;

        live_order(live, (struct live_orders){.speed = SPEED_FULL - 1});
        await_steps(live, wake, steps + 1);
        live_order(live, (struct live_orders){.speed = SPEED_FULL});
        assert_same_as_unwatched(await_steps(live, wake, UINT64_MAX), puzzle, &settings);
        live_stop(live);
    }
    game_free(game);
    wake_close(wake);
}

TEST(each_racer_makes_the_run_that_it_makes_alone)
{
    struct wake wake = wake_open();
    struct game *game = pattern_game(KIND_KENKEN, 9);
    struct lineup lineup = {.count = MIN(method_count, MAX_RACERS)};
    for (size_t i = 0; i < lineup.count; i++) {
        lineup.racers[i] = (struct search_settings){.seed = SEED, .evaluations = 50000};
        settings_use(&lineup.racers[i], &methods[i], PRESET_TUNED);
    }
    struct live *live =
        start_live(game->puzzle, &lineup, (struct live_orders){.paused = true}, wake);
    live_move(live, MOVE_STEP);
    live_order(live, (struct live_orders){.speed = SPEED_FULL});
    const struct live_report *reports = live_read(live);
    while (!live_all_ended(reports, lineup.count))
        reports = await_news(live, wake);
    for (size_t i = 0; i < lineup.count; i++)
        assert_same_as_unwatched(&reports[i], game->puzzle, &lineup.racers[i]);
    live_stop(live);
    game_free(game);
    wake_close(wake);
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

TEST(the_rules_and_the_set_up_count_against_the_time_limit)
{
    struct wake wake = wake_open();
    struct game *game = pattern_game(KIND_KENKEN, 9);
    struct lineup lineup = {1, {settings_default()}, .time_limit = DBL_MIN};
    lineup.racers->rules = true;
    struct live *live =
        start_live(game->puzzle, &lineup, (struct live_orders){.speed = SPEED_FULL}, wake);
    const struct live_report *report = await_steps(live, wake, UINT64_MAX);
    assert_int_equal(report->stage, LIVE_TIMED_OUT);
    assert_int_equal(report->progress.steps, 0);
    assert_int_equal(report->progress.open_cells, game->puzzle->cell_count);
    live_stop(live);
    game_free(game);
    wake_close(wake);
}

TEST(a_contradiction_is_refused_with_its_cause)
{
    struct wake wake = wake_open();
    struct scene *scene = scene_new(KIND_SUDOKU, 4);
    struct puzzle *puzzle = scene->view.puzzle;
    puzzle->givens[0] = puzzle->givens[1] = 1;
    struct live *live = start_live(puzzle, &scene->view.lineup, scene->view.orders, wake);
    scene->canvas = snapshot_canvas(80, 24);
    watch_view_draw(&scene->view, await_steps(live, wake, 1), &scene->canvas);
    assert_canvas_shows(&scene->canvas, "Cannot search: ");
    assert_canvas_shows(&scene->canvas, "row A");
    live_stop(live);
    scene_free(scene);
    wake_close(wake);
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
        cmocka_unit_test(short_and_long_runs_last_alike),
        cmocka_unit_test(a_run_of_unknown_length_lingers_on_gains_and_gathers_speed),
        cmocka_unit_test(neither_steps_nor_speed_change_a_run),
        cmocka_unit_test(each_racer_makes_the_run_that_it_makes_alone),
        cmocka_unit_test(a_race_is_ranked_by_finish_then_by_cost_then_by_speed),
        cmocka_unit_test(the_map_the_markers_and_the_news_need_no_colour),
        cmocka_unit_test(the_rules_and_the_set_up_count_against_the_time_limit),
        cmocka_unit_test(a_contradiction_is_refused_with_its_cause),
    };
    return RUN_TESTS(tests);
}
