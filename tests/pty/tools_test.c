/* Whole games played with notes, colours, the selection, struck combinations, and taps. */
#include <stdlib.h>

#include "base/alloc.h"
#include "board/combos.h"
#include "board/geometry.h"
#include "board/keypad.h"
#include "format/write.h"
#include "store/library.h"
#include "support/games.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/test.h"

#define SHIFT_DOWN "\033[1;2B"

struct sitting {
    struct scratch *home;
    const char *text;
    struct game *twin; /* an untouched game of the same puzzle, for its cells and solution */
    struct pty *pty;
};

static void start(struct sitting *sitting)
{
    const char *path = scratch_write(sitting->home, "puzzle.txt", sitting->text);
    sitting->pty = PTY_START(.args = ARGS("play", path), .home = sitting->home);
    pty_wait_for(sitting->pty, "q quit");
}

static struct sitting sit_down(const char *text)
{
    struct sitting sitting = {scratch_new(), text, games_open(text, NO_NUMBER), NULL};
    start(&sitting);
    return sitting;
}

static void type(const struct sitting *sitting, const char *keys, const char *expected)
{
    pty_send(sitting->pty, keys);
    pty_wait_for(sitting->pty, expected);
}

static void hang_up_and_return(struct sitting *sitting)
{
    pty_hang_up(sitting->pty);
    pty_wait_exit(sitting->pty);
    pty_close(sitting->pty);
    start(sitting);
}

static void leave_solved(struct sitting *sitting)
{
    pty_wait_for(sitting->pty, "SOLVED");
    pty_wait_for(sitting->pty, "without");
    pty_send(sitting->pty, "q");
    assert_int_equal(pty_wait_exit(sitting->pty), 0);
    pty_close(sitting->pty);
    game_free(sitting->twin);
    scratch_remove(sitting->home);
}

/* From the first empty cell of a grid that has only its givens. */
static void type_solution(const struct sitting *sitting)
{
    const struct game *twin = sitting->twin;
    for (size_t cell = 0; cell < twin->puzzle->cell_count; cell++) {
        if (!twin->puzzle->givens[cell])
            pty_send(sitting->pty, (const char[]){digit_char(twin->solution[cell]), '\t', '\0'});
    }
}

static struct pty_cell cell_showing(struct pty *pty, const char *text)
{
    int row, column;
    pty_wait_for(pty, text);
    assert_true(pty_find(pty, text, &row, &column));
    return pty_cell(pty, row, column);
}

TEST(an_expert_sudoku_is_finished_with_notes_and_colours)
{
    struct sitting sitting = sit_down("sudoku 9\n"
                                      ". 6 7 . . 9 2 . 4\n"
                                      ". 4 . . 6 . . 7 .\n"
                                      "9 . . . . . . 8 .\n"
                                      "7 3 . 9 . . . . .\n"
                                      ". . 6 . 1 . 9 . .\n"
                                      ". . . . . 6 . 5 7\n"
                                      ". 7 . . . . . . 6\n"
                                      ". 2 . . 8 . . 9 .\n"
                                      "6 . 5 7 . . 1 3 .\n");
    pty_wait_for(sitting.pty, "Expert");
    type(&sitting, "t#j#8jjjjc", "No mistakes");
    int plain = cell_showing(sitting.pty, "⁸").background;
    type(&sitting, "kkkkkP" SHIFT_DOWN "2jjjj", "Colour F1");
    type(&sitting, "t", "Notes F1");
    int coloured = cell_showing(sitting.pty, "⁸").background;
    assert_int_not_equal(coloured, plain);

    hang_up_and_return(&sitting);
    pty_wait_for(sitting.pty, "NOTES");
    assert_int_equal(cell_showing(sitting.pty, "⁸").background, coloured);
    pty_send(sitting.pty, "tkkkkk");
    type_solution(&sitting);
    leave_solved(&sitting);
}

TEST(a_killer_is_finished_with_the_sum_of_a_selection)
{
    /* Column 1 holds the cages of 7 and 3. The first box and a cage beside it follow. */
    struct sitting sitting = sit_down(small_samples[KIND_KILLER].text);
    type(&sitting, "@@@@", "1 column = 10");
    pty_wait_for(sitting.pty, "4 selected");
    type(&sitting, "k3", "1/16");

    hang_up_and_return(&sitting);
    pty_wait_for(sitting.pty, "4 selected");
    pty_wait_for(sitting.pty, "2 cages = 10");
    type(&sitting, "xj@l@j@", "3 cages = 16");
    pty_wait_for(sitting.pty, "1 box = 10");
    pty_send(sitting.pty, "kh");
    type_solution(&sitting);
    leave_solved(&sitting);
}

/* Types the keys that strike out all but the right combination of each run that starts here. */
static void strike_wrong_combinations(const struct sitting *sitting, size_t cell)
{
    const struct game *twin = sitting->twin;
    const struct group *clues[MAX_CELL_CLUES];
    size_t count = combos_clues_of(twin->puzzle, cell, clues);
    struct grid grid = game_grid(twin);
    pty_send(sitting->pty, "X");
    for (int key = 'a'; key <= 'z'; key++) {
        struct spot spot = combos_spot_of_key(&grid, clues, count, (uint32_t)key);
        const struct group *run = &twin->puzzle->groups[spot.id];
        if (spot.type == SPOT_NONE || run->cells[0] != cell)
            continue;
        digit_set right = 0;
        FOR_EACH_CELL (member, run)
            right |= digit_bit(twin->solution[member]);
        if (run->combos.items[spot.digit].digits != right)
            pty_send(sitting->pty, (const char[]){(char)key, '\0'});
    }
    pty_send(sitting->pty, PTY_ENTER);
    grid_free(&grid);
}

TEST(a_kakuro_is_finished_by_striking_combinations)
{
    struct sitting sitting = sit_down(small_samples[KIND_KAKURO].text);
    size_t cells = sitting.twin->puzzle->cell_count;
    for (size_t cell = 0; cell < cells; cell++) {
        strike_wrong_combinations(&sitting, cell);
        pty_send(sitting.pty, "\t");
    }
    type(&sitting, "c", "No mistakes");

    hang_up_and_return(&sitting);
    pty_wait_for(sitting.pty, "✗");
    pty_send(sitting.pty, "a");
    for (size_t round = 0; round < cells; round++)
        pty_send(sitting.pty, "fZ");
    leave_solved(&sitting);
}

static void tap_at(struct pty *pty, int row, int column)
{
    pty_send(
        pty,
        name_printf("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1).text);
}

static void tap(struct pty *pty, const char *text)
{
    int row, column;
    pty_wait_for(pty, text);
    assert_true(pty_find(pty, text, &row, &column));
    tap_at(pty, row, column);
}

/* The built-in Sudoku that the new-game screen offers. */
static struct game *game_on_offer(struct pty *pty)
{
    pty_wait_for(pty, "Sudoku #");
    pty_wait_for(pty, "built in");
    size_t number = strtoul(strstr(pty_screen(pty), "Sudoku #") + strlen("Sudoku #"), NULL, 10);
    struct library library;
    struct error error;
    struct text text = {0};
    assert_true(library_open(&no_store, &library, KIND_SUDOKU, &error));
    struct puzzle *puzzle = library_load(&library, number, &error);
    write_native(&text, puzzle);
    struct game *game = games_open(text_string(&text), number);
    text_free(&text);
    puzzle_free(puzzle);
    library_close(&library);
    return game;
}

static void tap_solution(struct pty *pty, const struct game *twin, int columns, int rows)
{
    const struct puzzle *puzzle = twin->puzzle;
    struct canvas canvas = {0};
    struct geometry geometry = {0};
    canvas_reset(&canvas, columns, rows);
    geometry_arrange(&geometry, puzzle, NULL, keypad_body(&canvas), 0);
    geometry_overlay_panel(&geometry, puzzle, keypad_body(&canvas), 0);
    assert_false(geometry_scrolls(&geometry));
    canvas_free(&canvas);

    for (size_t cell = puzzle->cell_count; cell-- > 0;) {
        if (puzzle->givens[cell])
            continue;
        struct point centre = geometry_centre(
            geometry_square(&geometry, puzzle->cells[cell].x, puzzle->cells[cell].y));
        int column = 0;
        while (pty_cell(pty, rows - 2, column).character !=
               (uint32_t)digit_char(twin->solution[cell]))
            assert_in_range(++column, 0, columns - 1);
        tap_at(pty, centre.y, centre.x);
        tap_at(pty, rows - 2, column);
    }
}

TEST(a_game_is_started_and_finished_by_taps_alone)
{
    const char *tests = getenv("TESTS_DIR");
    struct text puzzles = {0};
    text_printf(&puzzles, "%s/../puzzles", tests ? tests : "tests");
    setenv("GRIDWIT_PUZZLES", text_string(&puzzles), true);
    text_free(&puzzles);

    static const int sizes[][2] = {{45, 25}, {40, 20}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct pty *pty = PTY_START(.args = (const char *const[]){NULL}, .columns = sizes[i][0],
                                    .rows = sizes[i][1]);
        tap(pty, "Sudoku");
        struct game *twin = game_on_offer(pty);
        tap(pty, "Enter play");
        tap(pty, "menu");
        tap(pty, "Marks");
        tap(pty, "Corner notes");
        tap(pty, "NOTES");
        pty_wait_gone(pty, "Corner notes");
        pty_wait_for(pty, "PEN ");
        tap_solution(pty, twin, sizes[i][0], sizes[i][1]);
        pty_wait_for(pty, "SOLVED");
        pty_wait_for(pty, "new puzzle");

        tap(pty, "Sudoku");
        tap(pty, "Try");
        pty_wait_for(pty, "Keep the trial");
        tap(pty, "Move");
        pty_wait_for(pty, "Next empty cell");
        tap(pty, "Program");
        tap(pty, "Quit");
        assert_int_equal(pty_wait_exit(pty), 0);
        pty_assert_restored(pty);
        pty_close(pty);
        game_free(twin);
    }
}

TEST(a_phones_sudoku_stays_put_under_a_message_and_a_sum)
{
    static const char *const steps[][2] = {{"c", "No mistakes"}, {"@", "1 box = 45"}};
    struct pty *pty =
        PTY_START(.args = ARGS("play", "sudoku", "--size", "9"), .columns = 45, .rows = 25);
    int before, after, column;
    pty_wait_for(pty, "menu");
    assert_true(pty_find(pty, "J ┃", &before, &column));
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        pty_send(pty, steps[i][0]);
        pty_wait_for(pty, steps[i][1]);
        assert_true(pty_find(pty, "J ┃", &after, &column));
        assert_int_equal(after, before);
    }
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_expert_sudoku_is_finished_with_notes_and_colours),
        cmocka_unit_test(a_killer_is_finished_with_the_sum_of_a_selection),
        cmocka_unit_test(a_kakuro_is_finished_by_striking_combinations),
        cmocka_unit_test(a_game_is_started_and_finished_by_taps_alone),
        cmocka_unit_test(a_phones_sudoku_stays_put_under_a_message_and_a_sum),
    };
    return RUN_TESTS(tests);
}
