/* Boards in small windows. */
#include <stdlib.h>
#include <string.h>

#include "board/keypad.h"
#include "board/panel.h"
#include "puzzle/names.h"
#include "support/pattern.h"
#include "support/snapshot.h"
#include "support/test.h"

/* Worked out apart from geometry.c: with its labels, beside the narrowest panel or above the
 * lowest. */
static bool would_fit(const struct puzzle *puzzle, const struct layout *layout, struct rect area)
{
    const int column_rules[] = {0, puzzle->box_width ? puzzle->width / puzzle->box_width + 1 : 0,
                                puzzle->width + 1};
    const int row_rules[] = {0, puzzle->box_height ? puzzle->height / puzzle->box_height + 1 : 0,
                             puzzle->height + 1};
    int width = puzzle->width * layout->cell_width + column_rules[layout->column_ruling] + 1 +
                (int)strlen(name_of_row(puzzle, puzzle->height - 1).text);
    int height = puzzle->height * layout->cell_height + row_rules[layout->row_ruling] +
                 !layout->labels_in_rule - kinds[puzzle->kind].border * (layout->cell_height - 1);
    return (width + 18 <= area.width && height <= area.height) ||
           (width <= area.width && height + 2 <= area.height);
}

static void assert_whole_if_it_can_be(const struct puzzle *puzzle, struct rect area)
{
    bool any = false;
    for (const struct layout *layout = NULL; (layout = layout_next(puzzle, layout));)
        any = any || would_fit(puzzle, layout, area);
    struct geometry geometry = {0};
    geometry_arrange(&geometry, puzzle, NULL, area, 0);
    assert_int_equal(geometry_scrolls(&geometry), !any);
}

TEST(no_board_is_cropped_while_a_layout_fits)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (int size = 3; size <= 20; size++) {
            struct error error;
            if (!kind_check_size(kind, size, size, &error))
                continue;
            struct game *game = pattern_game(kind, size);
            for (int width = PANEL_MIN_WIDTH; width <= 130; width += 3) {
                for (int height = PANEL_MIN_HEIGHT - 2; height <= 44; height++)
                    assert_whole_if_it_can_be(game->puzzle, (struct rect){0, 1, width, height});
            }
            game_free(game);
        }
    }
}

TEST(a_small_board_uses_the_height)
{
    struct game *game = pattern_game(KIND_KENKEN, 6);
    struct geometry geometry = {0};
    geometry_arrange(&geometry, game->puzzle, NULL, (struct rect){0, 1, 80, 22}, 0);
    assert_int_equal(geometry.layout->cell_height, 2);
    game_free(game);
}

TEST(a_sudoku_on_a_phone_takes_the_lines_of_an_idle_panel)
{
    struct game *game = pattern_game(KIND_SUDOKU, 9);
    for (int lines = 21; lines <= 22; lines++) {
        struct geometry geometry = {0};
        struct rect area = {0, 1, 45, lines};
        geometry_arrange(&geometry, game->puzzle, NULL, area, 0);
        geometry_overlay_panel(&geometry, game->puzzle, area, 0);
        assert_int_equal(geometry.layout->cell_height, lines == 22 ? 2 : 1);
        assert_true(axis_limit(&geometry.rows) <= area.y + area.height);
    }
    game_free(game);
}

static size_t count_spots(const struct canvas *canvas, struct spot wanted)
{
    size_t count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct spot spot = canvas->spots[i];
        count += spot.type == wanted.type && spot.id == wanted.id &&
                 (spot.type == SPOT_CELL || spot.digit == wanted.digit);
    }
    return count;
}

static void assert_clues_are_whole(const struct canvas *canvas, const struct board *board)
{
    FOR_EACH_GROUP (cage, board->puzzle) {
        if (cage->role != ROLE_CAGE)
            continue;
        const struct cell *first = &board->puzzle->cells[cage->cells[0]];
        struct rect at = geometry_square(board->geometry, first->x, first->y);
        struct name clue = name_of_clue(board->puzzle, cage, true);
        int length = (int)strlen(clue.text);
        bool inset = board->geometry->layout->inset_clues;
        for (int i = 0; i < length; i++)
            assert_int_equal(
                canvas_at(canvas, at.x + i + (inset ? 1 - length : 0), at.y - !inset)->character,
                clue.text[i]);
    }
}

static void assert_playable_by_taps(const struct puzzle *puzzle, int width, int height)
{
    struct canvas canvas = snapshot_canvas(width, height);
    struct cell_view *cells = xcalloc(puzzle->cell_count, sizeof *cells);
    struct geometry geometry = {0};
    struct board board = {.puzzle = puzzle, .geometry = &geometry, .cells = cells};
    canvas.unicode = false;
    assert_true(keypad_is_wanted(&canvas));
    geometry_arrange(&geometry, puzzle, NULL, keypad_body(&canvas), 0);
    board_draw(&canvas, &board);
    keypad_draw_digits(&canvas, puzzle, 0);

    assert_false(geometry_scrolls(&geometry));
    assert_true(geometry.panel.y + geometry.panel.height <= height - 2);
    assert_clues_are_whole(&canvas, &board);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        assert_true(count_spots(&canvas, (struct spot){.type = SPOT_CELL, .id = cell}) >= 3);
    FOR_EACH_DIGIT (digit, puzzle->digits)
        assert_true(count_spots(&canvas, (struct spot){.type = SPOT_DIGIT, .digit = digit}) >= 4);
    free(cells);
    canvas_free(&canvas);
}

TEST(a_phone_shows_every_cell_clue_and_digit)
{
    static const int sizes[KIND_COUNT] = {
        [KIND_KAKURO] = 6, [KIND_KENKEN] = 6, [KIND_SUDOKU] = 9, [KIND_KILLER] = 9};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = pattern_game(kind, sizes[kind]);
        assert_playable_by_taps(game->puzzle, 45, 25);
        assert_playable_by_taps(game->puzzle, 40, 20);
        game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_board_is_cropped_while_a_layout_fits),
        cmocka_unit_test(a_small_board_uses_the_height),
        cmocka_unit_test(a_sudoku_on_a_phone_takes_the_lines_of_an_idle_panel),
        cmocka_unit_test(a_phone_shows_every_cell_clue_and_digit),
    };
    return RUN_TESTS(tests);
}
