/* Getting into a game: the first start, resuming, and input that cannot be played. */
#include "base/alloc.h"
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
    wait_for_game(pty, "Kakuro");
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
        {ARGS("play", "bad.txt"), 2, "bad.txt:3: "},
        {ARGS("play", "bad.txt", "--number", "1"), 1, "solution"},
        {ARGS("play", "bad.txt", "--number", "2"), 1, "bad.txt:1"},
        {ARGS("play", "bad.txt", "--number", "3"), 2, "numbered from 0 to 2"},
        {ARGS("play", "bad.txt", "--level", "easy"), 2, "built-in"},
        {ARGS("play", "sudoku", "--number", "999999"), 2, "numbered from 0 to"},
        {ARGS("play", "sudoku", "--size", "5"), 2, "no built-in 5x5 Sudoku; the sizes are"},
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
        cmocka_unit_test(a_hang_up_keeps_the_moves_the_mode_and_the_history),
        cmocka_unit_test(a_damaged_save_is_reported),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_its_reason),
    };
    return RUN_TESTS(tests);
}
