#include "screens/cursor.h"

#include "base/alloc.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    PAGE = 2,
};

TEST(the_cursor_skips_filled_cells_both_ways_and_goes_a_page_at_a_time)
{
    /* Cells 0, 4, 11 and 15 are given. */
    static const struct {
        size_t from;
        enum action action;
        size_t to;
    } moves[] = {
        {3, ACTION_NEXT_OPEN, 5},      {14, ACTION_NEXT_OPEN, 1}, {5, ACTION_PREVIOUS_OPEN, 3},
        {1, ACTION_PREVIOUS_OPEN, 14}, {1, ACTION_PAGE_DOWN, 9},  {9, ACTION_PAGE_DOWN, 13},
        {13, ACTION_PAGE_UP, 5},       {1, ACTION_PAGE_UP, 1},
    };
    struct game *game = games_open(small_samples[KIND_SUDOKU].text, NO_NUMBER);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        game->seat.cursor = moves[i].from;
        assert_true(cursor_move(game, moves[i].action, PAGE));
        assert_int_equal(game->seat.cursor, moves[i].to);
    }
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_skips_filled_cells_both_ways_and_goes_a_page_at_a_time),
    };
    return RUN_TESTS(tests);
}
