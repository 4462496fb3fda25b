/* A game played by taps, in a phone's window. */
#include "board/note.h"
#include "learn/brief.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    WIDTH = 40,
    HEIGHT = 20,
};

static struct table phone_for(const char *puzzle, size_t number)
{
    struct table table = table_for(games_open(puzzle, number));
    canvas_reset(&table.canvas, WIDTH, HEIGHT);
    tick(&table, 0);
    return table;
}

static void tap(struct table *table, int x, int y)
{
    app_mouse(table->app, &table->canvas, (struct mouse){MOUSE_LEFT, x, y}, table->now);
    tick(table, 0);
}

/* In the cursor's cell of the grid. False if marks have no fixed places there. */
static bool tap_slot(struct table *table, int digit)
{
    const struct canvas *canvas = &table->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct spot spot = canvas->spots[i];
        if (spot.in_grid && spot.id == table->game->seat.cursor && spot.digit == digit) {
            tap(table, i % canvas->width, i / canvas->width);
            return true;
        }
    }
    return false;
}

TEST(a_tap_with_the_pen_marks_nothing_unexplained)
{
    size_t tried = 0;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = phone_for(small_samples[kind].text, NO_NUMBER);
        const digit_set *marks = &table.game->position.marks[table.game->seat.cursor];
        if (tap_slot(&table, 2)) {
            tried++;
            assert_int_equal(*marks, 0);
            type(&table, " ");
            tap_slot(&table, 2);
            assert_int_equal(*marks, digit_bit(2));
            assert_false(shows(&table, "Pencilled"));
            type(&table, " ");
            tap_slot(&table, 2);
            assert_canvas_shows(&table.canvas, "Rubbed out 2 in");
        }
        canvas_reset(&table.canvas, 120, 40);
        tick(&table, 0);
        assert_true(tap_slot(&table, 2));
        assert_int_equal(*marks, digit_bit(2));
        assert_canvas_shows(&table.canvas, "Pencilled 2 in");
        table_free(&table);
    }
    assert_true(tried > 0);
}

TEST(one_button_takes_a_hint_to_its_end)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = phone_for(small_samples[kind].text, NO_NUMBER);
        assert_canvas_shows(&table.canvas, "hint  │");
        tap(&table, 0, HEIGHT - 1);
        wait_for(&table, "Hint 1/3");
        for (int taps = 0; taps < 40 && !game_moves_made(table.game); taps++)
            tap(&table, taps % 2 ? 0 : 7, HEIGHT - 1);
        assert_int_equal(game_moves_made(table.game), 1);
        table_free(&table);
    }
}

TEST(a_hint_that_only_finds_a_mistake_is_a_check)
{
    struct table table = phone_for(small_samples[KIND_KAKURO].text, NO_NUMBER);
    type(&table, table.game->solution[table.game->seat.cursor] == 1 ? "2i" : "1i");
    assert_canvas_shows(&table.canvas, "1 mistake");
    assert_int_equal(table.game->hints, 0);
    assert_int_equal(table.game->aid, AID_CHECK);
    table_free(&table);
}

TEST(a_combination_is_not_read_as_a_number)
{
    struct table table = phone_for(small_samples[KIND_KAKURO].text, NO_NUMBER);
    for (int height = 12; height <= HEIGHT; height++) {
        canvas_reset(&table.canvas, WIDTH, height);
        type(&table, "u");
        assert_true(!shows(&table, "4 across") || shows(&table, "4 across in 2:  1+3"));
        assert_false(shows(&table, "1 way"));
    }
    assert_canvas_shows(&table.canvas, "4 across");
    table_free(&table);
}

TEST(a_sentence_that_a_page_cuts_is_whole_on_the_next)
{
    struct canvas canvas = snapshot_canvas(WIDTH, 3);
    struct note note = {0};
    text_add(&note.body,
             "The 16 across at A3, in its two cells, is 7+9. The 14 down at A4 needs at "
             "most 8 in A4, since what is left of it is at least 1+2+3.");
    for (int page = 0; page < 2; page++) {
        canvas_reset(&canvas, WIDTH, 3);
        note_draw(&note, &(struct flow){.canvas = &canvas, .area = {1, 0, WIDTH - 2, 3}});
        assert_int_equal(note_handle_key(&note, &(struct note){0}, ACTION_HINT), page == 0);
    }
    assert_canvas_shows(&canvas, "The 14 down");
    assert_canvas_shows(&canvas, "1+2+3.");
    canvas_free(&canvas);
}

TEST(an_example_is_called_one)
{
    struct text words = {0};
    brief_add(&words, KIND_KAKURO, TECHNIQUE_CROSSING);
    assert_contains(text_string(&words), "For example, 6 in three");
    text_free(&words);
}

TEST(the_title_keeps_the_number_whole)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = phone_for(samples[kind].text, 1234);
        for (int width = WIDTH; width < 60; width++) {
            canvas_reset(&table.canvas, width, HEIGHT);
            tick(&table, 0);
            assert_canvas_shows(&table.canvas, kinds[kind].title);
            assert_canvas_shows(&table.canvas, " #1234");
        }
        table_free(&table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_with_the_pen_marks_nothing_unexplained),
        cmocka_unit_test(one_button_takes_a_hint_to_its_end),
        cmocka_unit_test(a_hint_that_only_finds_a_mistake_is_a_check),
        cmocka_unit_test(a_combination_is_not_read_as_a_number),
        cmocka_unit_test(a_sentence_that_a_page_cuts_is_whole_on_the_next),
        cmocka_unit_test(an_example_is_called_one),
        cmocka_unit_test(the_title_keeps_the_number_whole),
    };
    return RUN_TESTS(tests);
}
