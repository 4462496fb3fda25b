/* A search that runs on its own thread while it is watched. */
#include "screens/watch/live.h"

#include <float.h>
#include <poll.h>

#include "base/wake.h"
#include "screens/watch/pace.h"
#include "support/pattern.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "support/watch_scene.h"

enum {
    PATIENCE = 120000, /* milliseconds */
    SEED = 7,
};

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
        cmocka_unit_test(neither_steps_nor_speed_change_a_run),
        cmocka_unit_test(each_racer_makes_the_run_that_it_makes_alone),
        cmocka_unit_test(the_rules_and_the_set_up_count_against_the_time_limit),
        cmocka_unit_test(a_contradiction_is_refused_with_its_cause),
    };
    return RUN_TESTS(tests);
}
