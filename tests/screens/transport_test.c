#include "screens/watch/transport.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/reader.h"
#include "puzzle/names.h"
#include "screens/watch/chart.h"
#include "screens/watch/pace.h"
#include "screens/watch/repeat.h"
#include "store/saves.h"
#include "support/pattern.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    SEED = 7,
    EVALUATIONS = 3000,
    MOVES = 12,
    MOST_WORDS = 32,
};

static const struct live_orders normal = {.speed = SPEED_NORMAL};

struct deck {
    struct lineup lineup;
    struct transport transport;
};

static bool always(void *owner)
{
    (void)owner;
    return true;
}

static struct search_settings settings_for(size_t method, enum preset preset)
{
    struct search_settings settings = {.seed = SEED, .evaluations = EVALUATIONS};
    settings_use(&settings, &methods[method], preset);
    return settings;
}

static struct deck *deck_new(const struct puzzle *puzzle, struct lineup lineup)
{
    struct deck *deck = xcalloc(1, sizeof *deck);
    struct grid grid = grid_new(puzzle);
    deck->lineup = lineup;
    struct racecourse *course = racecourse_new(&grid, &deck->lineup, NULL);
    deck->transport =
        (struct transport){.course = course, .lockstep = lockstep_start(course), .goes_on = always};
    grid_free(&grid);
    return deck;
}

static void deck_free(struct deck *deck)
{
    transport_free(&deck->transport);
    racecourse_free(deck->transport.course);
    free(deck);
}

static const struct live_report *report_of(const struct deck *deck, size_t racer)
{
    return &deck->transport.lockstep.runners[racer].report;
}

static const struct live_report *move(struct deck *deck, enum live_move which)
{
    transport_move(&deck->transport, which, normal);
    return report_of(deck, 0);
}

static const struct live_report *jump(struct deck *deck, enum goal_type type, uint64_t value)
{
    transport_jump(&deck->transport, (struct goal){type, value}, normal);
    return report_of(deck, 0);
}

/* What the viewer can tell a moment by. */
static char *describe(const struct deck *deck)
{
    struct text text = {0};
    for (size_t i = 0; i < deck->lineup.count; i++) {
        const struct live_report *report = report_of(deck, i);
        text_printf(&text, "%zu steps, mean %g, ", (size_t)report->progress.steps,
                    report->progress.mean_cost);
        for (size_t cell = 0; cell < deck->transport.lockstep.runners->puzzle->cell_count; cell++)
            text_printf(&text, "%d", report->boards[LIVE_BEST].values[cell]);
        if (report->shows_operation)
            text_add(&text, report->operation.stages[report->operation_stage].sentence);
    }
    return text.bytes;
}

static void assert_at(const struct deck *deck, char *expected)
{
    char *actual = describe(deck);
    assert_string_equal(actual, expected);
    free(actual);
    free(expected);
}

static void assert_retraced(struct deck *deck, enum live_move forward, enum live_move back)
{
    char *seen[MOVES];
    size_t count = 0;
    while (count < MOVES && !live_has_ended(report_of(deck, 0))) {
        seen[count++] = describe(deck);
        move(deck, forward);
    }
    while (count-- > 0) {
        move(deck, back);
        assert_at(deck, seen[count]);
    }
}

static void assert_moves_retrace(const struct puzzle *puzzle, struct lineup lineup)
{
    struct deck *deck = deck_new(puzzle, lineup);
    assert_retraced(deck, MOVE_STAGE, MOVE_BACK);
    assert_retraced(deck, MOVE_STEP, MOVE_BACK);
    assert_retraced(deck, MOVE_NEXT_GAIN, MOVE_PREVIOUS_GAIN);
    assert_retraced(deck, MOVE_NEXT_GENERATION, MOVE_PREVIOUS_GENERATION);
    deck_free(deck);
}

TEST(each_move_back_retraces_its_move_forward)
{
    struct game *game = pattern_game(KIND_KENKEN, 6);
    for (enum preset preset = 0; preset < PRESET_COUNT; preset++) {
        for (size_t method = 0; method < method_count; method++)
            assert_moves_retrace(game->puzzle,
                                 (struct lineup){1, {settings_for(method, preset)}, 0});
        assert_moves_retrace(
            game->puzzle,
            (struct lineup){2, {settings_for(0, preset), settings_for(2, preset)}, 0});
    }
    game_free(game);
}

TEST(a_replay_repeats_the_edits_and_a_new_edit_drops_the_later_ones)
{
    struct game *game = pattern_game(KIND_KENKEN, 9);
    struct search_settings settings = settings_for(0, PRESET_PURE);
    struct deck *deck = deck_new(game->puzzle, (struct lineup){1, {settings}, 0});
    jump(deck, GOAL_STEPS, 300);
    char *plain = describe(deck);

    struct error error;
    struct search_settings edited = settings;
    assert_true(settings_assign(&edited, "f=0.9", &error));
    jump(deck, GOAL_STEPS, 101);
    runner_change(deck->transport.lockstep.runners, &edited);
    jump(deck, GOAL_STEPS, 300);
    char *changed = describe(deck);
    assert_string_not_equal(plain, changed);
    assert_int_equal(jump(deck, GOAL_STEPS, 50)->edits.count, 0);
    assert_int_equal(jump(deck, GOAL_STEPS, 300)->edits.count, 1);
    assert_at(deck, changed);

    jump(deck, GOAL_STEPS, 50);
    runner_change(deck->transport.lockstep.runners, &settings);
    jump(deck, GOAL_STEPS, 300);
    assert_at(deck, plain);
    deck_free(deck);
    game_free(game);
}

TEST(a_run_that_timed_out_ends_at_the_same_step_again)
{
    struct game *game = pattern_game(KIND_KENKEN, 9);
    struct deck *deck =
        deck_new(game->puzzle, (struct lineup){1, {settings_for(0, PRESET_PAPER)}, 0});
    jump(deck, GOAL_STEPS, 500);
    deck->transport.lockstep.runners->report.stage = LIVE_TIMED_OUT;
    assert_int_equal(jump(deck, GOAL_STEPS, 10)->stage, LIVE_STARTED);
    assert_int_equal(jump(deck, GOAL_EVALUATIONS, UINT64_MAX)->stage, LIVE_TIMED_OUT);
    assert_int_equal(report_of(deck, 0)->progress.steps, 500);
    deck_free(deck);
    game_free(game);
}

TEST(a_run_opens_with_operators_lasts_half_a_minute_and_is_not_changed)
{
    struct game *game = pattern_game(KIND_KENKEN, 6);
    struct deck *deck =
        deck_new(game->puzzle, (struct lineup){1, {settings_for(0, PRESET_PURE)}, 0});
    jump(deck, GOAL_EVALUATIONS, UINT64_MAX);
    char *end = describe(deck);
    jump(deck, GOAL_STEPS, 0);

    transport_learn_pace(&deck->transport);
    double seconds = 0, working = 0;
    while (!transport_has_ended(&deck->transport)) {
        transport_play(&deck->transport, normal);
        assert_true(report_of(deck, 0)->progress.steps > 0);
        seconds += FRAME_SECONDS;
        working += report_of(deck, 0)->shows_operation ? FRAME_SECONDS : 0;
    }
    assert_at(deck, end);
    if (deck->transport.pace.complete) { /* a busy machine may leave it to guess */
        assert_in_range(working, 12, 22);
        assert_in_range(seconds, PACE_SECONDS - 5, PACE_SECONDS + 5);
    }
    deck_free(deck);
    game_free(game);
}

TEST(a_click_on_the_chart_names_the_moment_drawn_there)
{
    struct trace *trace = xcalloc(2, sizeof *trace);
    trace_add(trace, 1, 9);
    trace_add(trace, 700, 3);
    trace_add(&trace[1], 5000, 0);
    trace_look_ahead(trace, &trace[1]);
    struct canvas canvas = snapshot_canvas(60, 10);
    struct series series = {.label = "best", .trace = trace, .mark = '*'};
    chart_draw(&canvas, (struct rect){0, 0, 60, 10}, &(struct chart){&series, 1, NULL, 0});

    int x = 59;
    assert_in_range(canvas_spot_at(&canvas, x, 0).id, 4999, 5000);
    while (canvas_at(&canvas, x, 0)->character != U'│' &&
           canvas_at(&canvas, x, 6)->character != U'│')
        x--;
    assert_true(chart_owns_spot(canvas_spot_at(&canvas, x, 0)));
    assert_true(canvas_spot_at(&canvas, x, 0).id >= 700);
    assert_true(canvas_spot_at(&canvas, x - 1, 0).id < 700);
    canvas_free(&canvas);
    free(trace);
}

static void assert_command_repeats(struct puzzle *puzzle, struct lineup lineup)
{
    struct deck *deck = deck_new(puzzle, lineup);
    struct live_report *reports = xcalloc(lineup.count, sizeof *reports);
    jump(deck, GOAL_EVALUATIONS, UINT64_MAX);
    for (size_t i = 0; i < lineup.count; i++)
        reports[i] = *report_of(deck, i);
    struct text command = {0};
    repeat_add_command(&command, &(struct watch_view){.puzzle = puzzle, .lineup = lineup},
                       NO_NUMBER, reports);
    assert_contains(text_string(&command), "gridwit evolve '");

    text_add(&command, " --format json");
    const char *words[MOST_WORDS] = {0};
    char *rest = command.bytes;
    for (size_t i = 0; (words[i] = words_cut(&rest, " '")); i++)
        continue;
    struct run run = RUN(.args = words + 1);
    for (size_t i = 0; i < lineup.count; i++) {
        struct text grid = {0};
        names_add_values(&grid, puzzle, reports[i].boards[LIVE_BEST].values);
        assert_contains(run.out, text_string(&grid));
        assert_contains(
            run.out,
            name_printf("\"evaluations\":%zu,", (size_t)reports[i].progress.evaluations).text);
        text_free(&grid);
    }
    run_free(&run);
    text_free(&command);
    free(reports);
    deck_free(deck);
}

TEST(the_command_shown_makes_the_same_run)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct error error;
        struct puzzle *puzzle = reader_parse(samples[kind].text, &error);
        for (enum preset preset = 0; preset < PRESET_COUNT; preset++) {
            struct search_settings de = settings_for(0, preset);
            assert_true(settings_assign(&de, "f=0.912345678..0.1/20", &error));
            assert_command_repeats(puzzle, (struct lineup){1, {de}, 0});
            assert_command_repeats(puzzle, (struct lineup){2, {de, settings_for(1, preset)}, 0});
        }
        puzzle_free(puzzle);
    }
}

TEST(no_command_is_given_for_an_edited_run_or_a_players_position)
{
    struct live_report *report = xcalloc(1, sizeof *report);
    struct watch_view view = {.origin = FROM_GAME, .lineup = {1, {settings_default()}, 0}};
    struct text command = {0};
    assert_contains(repeat_add_command(&command, &view, 0, report), "your position");
    view.origin = FROM_PUZZLE;
    trace_add(&report->edits, 1, 0);
    assert_contains(repeat_add_command(&command, &view, 0, report), "changed midway");
    assert_int_equal(command.length, 0);
    free(report);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_back_retraces_its_move_forward),
        cmocka_unit_test(a_replay_repeats_the_edits_and_a_new_edit_drops_the_later_ones),
        cmocka_unit_test(a_run_that_timed_out_ends_at_the_same_step_again),
        cmocka_unit_test(a_run_opens_with_operators_lasts_half_a_minute_and_is_not_changed),
        cmocka_unit_test(a_click_on_the_chart_names_the_moment_drawn_there),
        cmocka_unit_test(the_command_shown_makes_the_same_run),
        cmocka_unit_test(no_command_is_given_for_an_edited_run_or_a_players_position),
        cmocka_unit_test(short_and_long_runs_last_alike),
        cmocka_unit_test(a_run_of_unknown_length_lingers_on_gains_and_gathers_speed),
    };
    return RUN_TESTS(tests);
}
