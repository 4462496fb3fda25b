/* Getting into a game: the first start, resuming, and input that cannot be played. */
#include "base/alloc.h"
#include "base/text.h"
#include "support/pty.h"
#include "support/test.h"

#define SMALL "sudoku 4\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n"

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void wait_for_game(struct pty *pty, const char *title)
{
    pty_wait_for(pty, "undo");
    pty_wait_gone(pty, "New game");
    pty_wait_for(pty, title);
}

TEST(the_first_start_is_one_key_from_a_game_and_the_second_is_none)
{
    struct scratch *home = scratch_new();
    struct pty *pty = PTY_START(.home = home);
    pty_wait_for(pty, "New game");
    pty_wait_for(pty, "Fill the empty cells");
    pty_send(pty, PTY_ENTER);
    wait_for_game(pty, "Kakuro 6×6");
    quit(pty);

    pty = PTY_START(.home = home);
    wait_for_game(pty, "Kakuro");
    quit(pty);
    scratch_remove(home);
}

TEST(a_new_game_replaces_the_old_which_is_kept)
{
    struct scratch *home = scratch_new();
    const char *path = scratch_write(home, "small.txt", SMALL);
    struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home);
    wait_for_game(pty, "4/16");
    pty_send(pty, "2n");
    pty_wait_for(pty, "New game");
    pty_send(pty, PTY_ESCAPE);
    wait_for_game(pty, "5/16");
    pty_send(pty, "n" PTY_LEFT PTY_ENTER);
    wait_for_game(pty, "KenKen");
    quit(pty);

    pty = PTY_START(.home = home);
    wait_for_game(pty, "KenKen");
    quit(pty);
    pty = PTY_START(.args = ARGS("play"), .home = home, .input = SMALL);
    wait_for_game(pty, "5/16");
    quit(pty);
    scratch_remove(home);
}

TEST(a_fresh_puzzle_is_made_and_the_choice_remembered)
{
    struct scratch *home = scratch_new();
    struct pty *pty = PTY_START(.home = home);
    pty_wait_for(pty, "New game");
    pty_send(pty, "lkkkhhhhhhhhljjjj" PTY_ENTER);
    wait_for_game(pty, "KenKen 4×4  Easy");
    quit(pty);
    assert_contains(scratch_read(home, "state/gridwit/choice"), "kind kenken\nkenken 4x4 easy\n");
    scratch_remove(home);
}

TEST(the_command_line_picks_the_daily_the_usual_size_or_a_fresh_puzzle)
{
    struct scratch *home = scratch_new();
    struct text text = {0};
    text_repeat(&text, SMALL "\n", 5000);
    text_add(&text, "sudoku 9\n");
    for (int cell = 0; cell < 81; cell++) {
        int row = cell / 9;
        text_printf(&text, "%c%c", cell ? '1' + (row * 3 + row / 3 + cell) % 9 : '.',
                    cell % 9 == 8 ? '\n' : ' ');
    }
    scratch_write(home, "puzzles/sudoku.txt", text_string(&text));
    text_clear(&text);
    text_printf(&text, "GRIDWIT_PUZZLES=%s", scratch_path(home, "puzzles"));
    const struct {
        const char *const *args;
        const char *title;
    } starts[] = {
        {ARGS("play", "sudoku", "--daily"), "  Daily 2"},
        {ARGS("play"), "  Daily 2"},
        {ARGS("play", "sudoku"), "Sudoku 9×9  #5000"},
        {ARGS("play", "sudoku", "--size", "6"), "Sudoku 6×6  Easy"},
        {ARGS("watch", "sudoku", "--size", "6"), "Sudoku 6×6"},
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct pty *pty = PTY_START(.args = starts[i].args, .home = home, .columns = 120,
                                    .env = ARGS(text_string(&text)));
        pty_wait_for(pty, starts[i].title);
        quit(pty);
    }
    text_free(&text);
    scratch_remove(home);
}

TEST(a_hang_up_keeps_the_moves_the_mode_and_the_history)
{
    struct scratch *home = scratch_new();
    const char *path = scratch_write(home, "small.txt", SMALL);
    struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home);
    wait_for_game(pty, "4/16");
    pty_send(pty, "2l3u ");
    pty_wait_for(pty, "PENCIL");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = PTY_START(.home = home);
    wait_for_game(pty, "5/16");
    pty_wait_for(pty, "PENCIL");
    pty_send(pty, "r");
    pty_wait_for(pty, "6/16");
    quit(pty);
    scratch_remove(home);
}

TEST(a_damaged_save_is_reported)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "state/gridwit/games/old.game", "rubbish");
    struct pty *pty = PTY_START(.home = home);
    pty_wait_for(pty, "New game");
    pty_wait_for(pty, "set aside");
    quit(pty);
    assert_string_equal(scratch_read(home, "state/gridwit/games/old.game.damaged"), "rubbish");
    scratch_remove(home);
}

TEST(what_cannot_be_played_is_refused_with_its_reason)
{
    const struct {
        const char *const *args;
        int status;
        const char *reason;
    } refusals[] = {
        {ARGS("play", "missing.txt"), 2, "missing.txt"},
        {ARGS("play", "sudoko"), 2, "did you mean 'sudoku'?"},
        {ARGS("play", "empty.txt"), 2, "empty.txt: there is no puzzle"},
        /* Without --from, these three would open in the editor. */
        {ARGS("play", "bad.txt", "--from", "native"), 2, "bad.txt:3: "},
        {ARGS("play", "bad.txt", "--from", "native", "--number", "1"), 1, "solution"},
        {ARGS("play", "bad.txt", "--from", "native", "--number", "2"), 1, "bad.txt:1"},
        {ARGS("play", "bad.txt", "--number", "3"), 2, "numbered from 0 to 2"},
        {ARGS("play", "bad.txt", "--level", "easy"), 2, "built-in"},
        {ARGS("play", "sudoku", "--number", "999999"), 2, "numbered from 0 to"},
        {ARGS("play", "sudoku", "--size", "5"), 2, "has size 4, 6, 8, 9, 12 or 16, not 5"},
        {ARGS("play", "sudoku", "--size", "4", "--level", "extreme"), 2,
         "extreme is too rare to make"},
        {ARGS("play", "--daily", "--level", "easy"), 2, "--daily is one puzzle"},
        {ARGS("play", "sudoku", "--size", "5", "--number", "0"), 2, ", not 5x5"},
        {ARGS("play", "sudoku", "kenken"), 2, "'kenken' is a second"},
    };
    struct scratch *home = scratch_new();
    scratch_write(home, "empty.txt", "");
    scratch_write(home, "bad.txt",
                  "sudoku 4\n. . . .\n. ? . .\n. . . .\n. . . .\n\n"
                  "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n\n"
                  "sudoku 4\n1 1 . .\n. . . .\n. . . .\n. . . .\n");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        struct pty *pty = PTY_START(.args = refusals[i].args, .home = home, .columns = 200);
        assert_int_equal(pty_wait_exit(pty), refusals[i].status);
        assert_contains(pty_screen(pty), refusals[i].reason);
        pty_assert_restored(pty);
        pty_close(pty);
    }
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_start_is_one_key_from_a_game_and_the_second_is_none),
        cmocka_unit_test(a_new_game_replaces_the_old_which_is_kept),
        cmocka_unit_test(a_fresh_puzzle_is_made_and_the_choice_remembered),
        cmocka_unit_test(the_command_line_picks_the_daily_the_usual_size_or_a_fresh_puzzle),
        cmocka_unit_test(a_hang_up_keeps_the_moves_the_mode_and_the_history),
        cmocka_unit_test(a_damaged_save_is_reported),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_its_reason),
    };
    return RUN_TESTS(tests);
}
