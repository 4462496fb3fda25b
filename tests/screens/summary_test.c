/* What follows a game: its summary, its moments on the board, and the learner's record. */
#include "rules/level.h"
#include "screens/record.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

static struct table start(struct scratch *home, enum kind kind)
{
    const struct store *store = scratch_store(home);
    return table_in(store, games_start(store, samples[kind].text, NO_NUMBER));
}

/* Takes 90 seconds over the first value, and one over each of the rest. */
static void solve(struct table *table)
{
    struct game *game = table->game;
    tick(table, 89);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (game->position.values[cell])
            continue;
        game->seat.cursor = cell;
        table->now++;
        press(table, (uint32_t)digit_char(game->solution[cell]));
    }
    wait_for(table, "Hardest step");
}

TEST(the_whole_summary_is_in_view_for_every_kind_and_window)
{
    static const struct rect windows[] = {{0, 0, 80, 24}, {0, 0, 40, 20}, {0, 0, 132, 43}};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scratch *home = scratch_new();
        struct table table = start(home, kind);
        solve(&table);
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            canvas_reset(&table.canvas, windows[i].width, windows[i].height);
            tick(&table, 0);
            assert_canvas_shows(&table.canvas, "Well done!");
            assert_canvas_shows(&table.canvas, "Your first time");
            assert_canvas_shows(&table.canvas, "unaided.");
            assert_canvas_shows(&table.canvas, "01:30, with");
            assert_canvas_shows(&table.canvas, "! practise:");
        }
        table_free(&table);
        scratch_remove(home);
    }
}

TEST(the_moments_are_shown_in_turn_and_change_nothing)
{
    struct scratch *home = scratch_new();
    struct table table = start(home, KIND_SUDOKU);
    solve(&table);
    size_t moves = table.game->history.moves.count;
    type(&table, "\033");
    assert_false(shows(&table, "Well done"));
    type(&table, "i");
    assert_true(shows(&table, "Longest pause") && shows(&table, "REVIEW"));
    assert_true(count_paper(&table, PAPER_REASON) > 0);
    for (int keys = 0; keys < 20 && !shows(&table, "Hardest step"); keys++)
        type(&table, "i");
    assert_true(shows(&table, "Hardest step") && shows(&table, "REVIEW"));
    type(&table, "\033");
    assert_canvas_shows(&table.canvas, "Well done");
    assert_int_equal(table.game->history.moves.count, moves);
    type(&table, "iu");
    assert_false(shows(&table, "REVIEW") || shows(&table, "Well done"));
    table_free(&table);
    scratch_remove(home);
}

TEST(a_shown_solution_is_not_covered)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scratch *home = scratch_new();
        struct table table = start(home, kind);
        type(&table, "Sy");
        wait_for(&table, "i show");
        assert_canvas_shows(&table.canvas, "Press u to get");
        assert_false(shows(&table, "Esc grid") || shows(&table, "Hardest"));
        type(&table, "i");
        assert_canvas_shows(&table.canvas, "REVIEW");
        table_free(&table);
        scratch_remove(home);
    }
}

TEST(the_time_is_set_against_the_usual)
{
    struct text times = {0};
    text_add(&times, "gridwit times 1\n");
    for (enum level level = 0; level <= LEVEL_COUNT; level++) {
        for (unsigned minutes = 10; minutes <= 30; minutes += 10)
            text_printf(&times, "sudoku 9x9 %s unaided %u 20260101 %x\n",
                        level < LEVEL_COUNT ? level_names[level] : "unrated", minutes * 60000,
                        minutes + level);
    }
    struct scratch *home = scratch_new();
    scratch_write(home, "gridwit/times", times.bytes);
    struct table table = start(home, KIND_SUDOKU);
    solve(&table);
    struct name lead = name_of_time(1200 - table.game->seconds);
    assert_canvas_shows(&table.canvas,
                        name_printf("%s faster than your usual 20:00.", lead.text).text);
    assert_canvas_shows(&table.canvas, "A new best time! It was 10:00.");
    table_free(&table);
    scratch_remove(home);
    text_free(&times);
}

TEST(a_hint_makes_its_technique_due_once)
{
    struct scratch *home = scratch_new();
    struct table table = start(home, KIND_SUDOKU);
    for (int hint = 0; hint < 2; hint++) {
        type(&table, "i");
        wait_for(&table, "Hint 1/3");
        type(&table, "\033");
    }
    record_reload(table.app);
    size_t asked = 0, due = 0;
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const struct technique_record *record =
            &record_of(table.app, KIND_SUDOKU)->techniques[technique];
        asked += record->asked;
        due += learner_is_due(record, record_now());
    }
    assert_true(asked == 1 && due == 1);
    assert_non_null(scratch_read(home, "gridwit/progress"));
    table_free(&table);
    scratch_remove(home);
}

TEST(one_time_is_not_called_usual_and_the_course_is_on_offer)
{
    struct text times = {0};
    text_add(&times, "gridwit times 1\n");
    for (enum level level = 0; level <= LEVEL_COUNT; level++)
        text_printf(&times, "sudoku 9x9 %s unaided 600000 20260101 %x\n",
                    level < LEVEL_COUNT ? level_names[level] : "unrated", level + 1);
    struct scratch *home = scratch_new();
    scratch_write(home, "gridwit/times", times.bytes);
    struct table table = start(home, KIND_SUDOKU);
    solve(&table);
    assert_canvas_shows(&table.canvas, "than your previous");
    assert_canvas_shows(&table.canvas, "F3 learn in the course");
    table_free(&table);
    scratch_remove(home);
    text_free(&times);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_time_is_not_called_usual_and_the_course_is_on_offer),
        cmocka_unit_test(the_whole_summary_is_in_view_for_every_kind_and_window),
        cmocka_unit_test(the_moments_are_shown_in_turn_and_change_nothing),
        cmocka_unit_test(a_shown_solution_is_not_covered),
        cmocka_unit_test(the_time_is_set_against_the_usual),
        cmocka_unit_test(a_hint_makes_its_technique_due_once),
    };
    return RUN_TESTS(tests);
}
