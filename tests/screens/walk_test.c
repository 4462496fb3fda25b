/* The walk through a solution, as it is opened from a game. */
#include "rules/rate.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

TEST(a_walk_goes_both_ways_and_leaves_the_game_alone)
{
    struct table table = table_at_chain();
    struct game before = *table.game;
    type(&table, "W");
    wait_for(&table, "Link 1/");
    assert_canvas_shows(&table.canvas, "From your position");
    type(&table, "i");
    assert_canvas_shows(&table.canvas, "Link 2/");
    press(&table, SYMBOL_END);
    wait_for(&table, "Solved");
    type(&table, "h");
    assert_canvas_shows(&table.canvas, "Full house");
    press(&table, SYMBOL_HOME);
    type(&table, "hllh");
    assert_canvas_shows(&table.canvas, "step 2 of ");
    type(&table, "5\033");
    assert_false(shows(&table, "WALK"));
    assert_int_equal(table.game->history.at, before.history.at);
    assert_int_equal(table.game->seat.cursor, before.seat.cursor);
    table_free(&table);
}

TEST(a_walk_starts_afresh_after_a_mistake_and_can_skip_singles)
{
    struct table table = table_for(games_open(small_samples[KIND_SUDOKU].text, 0));
    game_set_value(table.game, table.game->seat.cursor,
                   table.game->solution[table.game->seat.cursor] % 4 + 1, false);
    type(&table, "W");
    wait_for(&table, "Step 1 ");
    assert_canvas_shows(&table.canvas, "From the start");
    type(&table, "\t");
    wait_for(&table, "Solved");
    assert_snapshot(&table.canvas, "walk-solved");
    table_free(&table);
}

TEST(a_walk_goes_round_the_steps_that_the_rating_lists)
{
    struct table table = table_for(games_open(samples[KIND_KILLER].text, 0));
    struct rating rating;
    assert_true(
        rate_puzzle(table.game->puzzle, table.game->solution, &(struct budget){0}, &rating));
    const struct hard_steps *hard = &rating.hard_steps;
    assert_true(hard->count > 1);
    type(&table, "W");
    wait_for(&table, "Step 1 ");
    press(&table, SYMBOL_END);
    wait_for(&table, "Solved");
    for (size_t i = 0; i <= hard->count; i++) {
        struct text status = {0};
        text_printf(&status, "step %zu of ", hard->items[i < hard->count ? i : 0].number);
        type(&table, "H");
        assert_canvas_shows(&table.canvas, text_string(&status));
        text_free(&status);
    }
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_goes_both_ways_and_leaves_the_game_alone),
        cmocka_unit_test(a_walk_starts_afresh_after_a_mistake_and_can_skip_singles),
        cmocka_unit_test(a_walk_goes_round_the_steps_that_the_rating_lists),
    };
    return RUN_TESTS(tests);
}
