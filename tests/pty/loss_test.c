/* Whatever ends the program, the game comes back. */
#include "support/test.h"
#include "support/visit.h"

TEST(a_game_killed_before_any_key_comes_back)
{
    struct scratch *home = scratch_new();
    struct pty *pty = visit_puzzle(home);
    visit_wait_for_save(pty, home, "end\n");
    visit_kill(pty);
    visit_quit(visit_plain(home, "4/16"));
    scratch_remove(home);
}

static bool is_saved_amid_keys(struct pty *pty, const void *home)
{
    pty_send(pty, "lh");
    return visit_count_saves(*(struct scratch *const *)home, " - m2=3\n") > 0;
}

TEST(keys_that_keep_coming_do_not_put_off_a_save)
{
    struct scratch *home = scratch_new();
    struct pty *pty = visit_puzzle(home);
    pty_send(pty, "2l 3");
    pty_wait_until(pty, is_saved_amid_keys, &home, "the move and the mark in the file");
    visit_kill(pty);
    scratch_remove(home);
}

/* Leaves a value, a mark, a move to redo, the pencil in hand and the cursor on cell 6. */
static struct pty *play_a_little(struct scratch *home)
{
    struct pty *pty = visit_puzzle(home);
    visit_type(pty, "2l 34u", "₃");
    pty_send(pty, "j");
    return pty;
}

static void assert_all_is_back(struct scratch *home)
{
    struct pty *pty = visit_plain(home, "5/16");
    pty_wait_for(pty, "PENCIL");
    pty_wait_for(pty, "₃");
    visit_type(pty, "r", "₄");
    visit_type(pty, "uuu", "4/16");
    visit_quit(pty);
}

TEST(a_kill_keeps_the_grid_marks_cursor_mode_and_history)
{
    struct scratch *home = scratch_new();
    struct pty *pty = play_a_little(home);
    visit_wait_for_save(pty, home, "cursor 6");
    visit_kill(pty);
    visit_quit(visit_plain(home, "5/16"));
    assert_int_equal(visit_count_saves(home, "cursor 6"), 1);
    assert_all_is_back(home);
    scratch_remove(home);
}

TEST(a_hang_up_keeps_them_too)
{
    struct scratch *home = scratch_new();
    struct pty *pty = play_a_little(home);
    visit_type(pty, "?", "Help");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);
    assert_int_equal(visit_count_saves(home, "cursor 6"), 1);
    assert_all_is_back(home);
    scratch_remove(home);
}

TEST(a_shown_solution_is_taken_back_after_a_restart)
{
    struct scratch *home = scratch_new();
    struct pty *pty = visit_puzzle(home);
    visit_type(pty, "2S", "Show the solution?");
    visit_type(pty, "y", "16/16");
    visit_quit(pty);
    pty = visit_plain(home, "Press u to get");
    visit_type(pty, "o", "shown");
    visit_type(pty, "\r", "SHOWN");
    visit_type(pty, "u", "5/16");
    visit_quit(pty);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_killed_before_any_key_comes_back),
        cmocka_unit_test(keys_that_keep_coming_do_not_put_off_a_save),
        cmocka_unit_test(a_kill_keeps_the_grid_marks_cursor_mode_and_history),
        cmocka_unit_test(a_hang_up_keeps_them_too),
        cmocka_unit_test(a_shown_solution_is_taken_back_after_a_restart),
    };
    return RUN_TESTS(tests);
}
