/* The unfinished games, named games, the file picker and the best times. */
#include "base/alloc.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/visit.h"

#define CTRL_S "\023"

TEST(an_unfinished_game_is_resumed_or_deleted_after_asking)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "kenken.txt", samples[KIND_KENKEN].text);
    struct pty *pty = visit_puzzle(home);
    visit_type(pty, "2Oken\r", "KenKen");
    pty_wait_for(pty, "PEN");
    visit_type(pty, "o", "8%");
    visit_type(pty, PTY_BACKSPACE "y", "being played");
    visit_type(pty, "j\r", "5/16");
    visit_type(pty, "o\r", "5/16"); /* the game in play, which is not copied */
    visit_type(pty, "oj" PTY_BACKSPACE, "Delete KenKen");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Delete KenKen");
    assert_int_equal(visit_count_saves(home, "end\n"), 2);
    visit_type(pty, PTY_BACKSPACE, "y yes");
    pty_send(pty, "\033[<0;3;24M\033[<0;3;24m"); /* a click on it */
    pty_wait_gone(pty, "KenKen");
    visit_quit(pty);
    assert_int_equal(visit_count_saves(home, "end\n"), 1);
    scratch_remove(home);
}

TEST(a_named_game_overwrites_only_if_asked_and_loads_as_a_copy)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "kept/q?", "precious");
    struct pty *pty = visit_puzzle(home);
    visit_type(pty, "2" CTRL_S "kept\rq?\r", "Overwrite it?");
    pty_send(pty, "n");
    pty_wait_gone(pty, "Overwrite it?");
    assert_string_equal(scratch_read(home, "kept/q?"), "precious");
    visit_type(pty, "\ry", "Saved as");
    const char *saved = scratch_read(home, "kept/q?");
    visit_type(pty, "l3", "6/16");
    visit_type(pty, "Okept/q?\r", "5/16");
    visit_type(pty, "u", "4/16");
    visit_quit(pty);
    pty = PTY_START(.args = ARGS("play", "kept/q?"), .home = home);
    pty_wait_for(pty, "5/16");
    visit_quit(pty);
    assert_string_equal(scratch_read(home, "kept/q?"), saved);
    assert_int_equal(visit_count_saves(home, " v2=3"), 1);
    scratch_remove(home);
}

TEST(a_file_of_many_offers_its_puzzles)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "many.txt", "sudoku 4\n1 x\n\n" VISIT_PUZZLE);
    struct pty *pty = visit_plain(home, "New game");
    visit_type(pty, "Onone\r", "No such file");
    visit_type(pty, "\177\177\177\177many\r", "0  Broken");
    visit_type(pty, "j\r", "4/16");
    visit_quit(pty);
    scratch_remove(home);
}

TEST(a_broken_or_ambiguous_puzzle_opens_in_the_editor)
{
    const char *const texts[] = {"sudoku 4\n# mine\n1 x\n",
                                 "sudoku 4\n# mine\n1 . . .\n. . . .\n. . . .\n. . . .\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct scratch *home = scratch_new();
        scratch_write(home, "bad.txt", texts[i]);
        struct pty *pty = visit_plain(home, "New game");
        visit_type(pty, "Obad\r", "# mine");
        visit_quit(pty);
        scratch_remove(home);
    }
}

TEST(a_proof_that_passes_the_time_limit_opens_the_editor)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "config/gridwit/config.ini", "[check]\ntime-limit = 0.000000001\n");
    scratch_write(home, "slow.txt", VISIT_PUZZLE);
    struct pty *pty = visit_plain(home, "New game");
    visit_type(pty, "Oslow\r", "Out of time");
    visit_quit(pty);
    scratch_remove(home);
}

TEST(a_new_best_time_is_announced_and_listed)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "state/gridwit/times",
                  "gridwit times 1\nsudoku 4x4 easy unaided 3540000 20260101 a\n");
    struct pty *pty = visit_puzzle(home);
    pty_wait_for(pty, "Easy");
    visit_type(pty, "2\t3\t4\t3\t4\t1\t2\t1\t3\t4\t2\t1", "new best");
    pty_wait_for(pty, "59:00");
    visit_type(pty, "T", "4×4 easy");
    pty_wait_for(pty, "2 puzzles solved");
    assert_null(strstr(pty_screen(pty), "59:00        -"));
    visit_quit(pty);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfinished_game_is_resumed_or_deleted_after_asking),
        cmocka_unit_test(a_named_game_overwrites_only_if_asked_and_loads_as_a_copy),
        cmocka_unit_test(a_file_of_many_offers_its_puzzles),
        cmocka_unit_test(a_broken_or_ambiguous_puzzle_opens_in_the_editor),
        cmocka_unit_test(a_proof_that_passes_the_time_limit_opens_the_editor),
        cmocka_unit_test(a_new_best_time_is_announced_and_listed),
    };
    return RUN_TESTS(tests);
}
