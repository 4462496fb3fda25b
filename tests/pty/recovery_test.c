/* Saving amid other copies, other versions and disks that refuse. */
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "support/test.h"
#include "support/visit.h"

#define SAVE "state/gridwit/games/old.game"
#define HEAD "gridwit game 1\nclock 3600000\n"
#define BODY                                                                                       \
    "puzzle sudoku 4\npuzzle 1 . . .\npuzzle . . . 2\npuzzle . . 4 .\npuzzle . 3 . .\n"            \
    "solution 1234341221434321\n"

static bool clock_has_passed_a_second(struct pty *pty, const void *context)
{
    (void)pty;
    const char *save = scratch_read(*(struct scratch *const *)context, SAVE);
    return strtol(strstr(save, "clock ") + strlen("clock "), NULL, 10) > 3601000;
}

TEST(an_idle_clock_and_unknown_keys_survive_a_kill)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SAVE, HEAD "weather fine\n" BODY "mood 1 2\nend\n");
    struct pty *pty = visit_plain(home, "1:00:0");
    pty_wait_until(pty, clock_has_passed_a_second, &home, "a later clock in the file");
    visit_kill(pty);
    assert_int_equal(visit_count_saves(home, "\nweather fine\npuzzle"), 1);
    assert_int_equal(visit_count_saves(home, "\nmood 1 2\n"), 1);
    pty = visit_plain(home, "1:00:");
    assert_null(strstr(pty_screen(pty), "1:00:00"));
    visit_quit(pty);
    scratch_remove(home);
}

TEST(two_copies_of_one_game_keep_their_own_moves)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SAVE, HEAD BODY "end\n");
    struct pty *first = visit_plain(home, "4/16");
    struct pty *second = visit_plain(home, "4/16");
    visit_type(first, "2", "5/16");
    visit_type(second, "4", "5/16");
    visit_quit(first);
    visit_quit(second);
    assert_int_equal(visit_count_saves(home, " v1=2"), 1);
    assert_int_equal(visit_count_saves(home, " v1=4"), 1);
    scratch_remove(home);
}

/* Warnings are printed again at the end, one a line. */
static void assert_one_warning_and_play_goes_on(struct pty *pty)
{
    pty_wait_for(pty, "not being saved");
    visit_type(pty, "2", "5/16");
    visit_type(pty, "p", "PAUSED"); /* which tries to save at once */
    assert_null(strstr(pty_screen(pty), "not being saved"));
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_wait_for(pty, "gridwit: the game is not being saved");
    const char *warning = strstr(pty_screen(pty), "gridwit: ");
    if (strstr(warning, "\ngridwit: ")) /* a path in the message may end in that name */
        fail_msg("more than one warning:\n%s", warning);
    pty_close(pty);
}

TEST(a_full_disk_gives_one_warning_and_spoils_no_save)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SAVE, HEAD BODY "end\n");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(HEAD), usual.rlim_max}), 0);
    struct pty *pty = PTY_START(.home = home);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_one_warning_and_play_goes_on(pty);
    assert_string_equal(scratch_read(home, SAVE), HEAD BODY "end\n");
    scratch_remove(home);
}

TEST(a_read_only_home_gives_one_warning)
{
    struct scratch *home = scratch_new();
    if (geteuid() == 0) /* whom no permission stops, but a file in the way does */
        scratch_write(home, "state", "");
    else
        assert_int_equal(mkdir(scratch_path(home, "state"), S_IRUSR | S_IXUSR), 0);
    assert_one_warning_and_play_goes_on(visit_puzzle(home));
    scratch_remove(home);
}

TEST(a_newer_save_is_reported_and_left_alone)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SAVE, "gridwit game 3\n");
    struct pty *pty = visit_plain(home, "left alone");
    visit_type(pty, "o", "Saved by a newer gridwit");
    visit_type(pty, PTY_BACKSPACE "y", "Unfinished");
    visit_quit(pty);
    assert_string_equal(scratch_read(home, SAVE), "gridwit game 3\n");
    scratch_remove(home);
}

TEST(an_option_that_does_nothing_to_a_saved_game_is_reported)
{
    const struct {
        const char *const *args;
        const char *warning;
    } cases[] = {
        {ARGS("play", SAVE, "--from", "native"), "--from has no effect on a saved game"},
        {ARGS("play", SAVE, "--size", "4"), "--size has no effect"},
        {ARGS("play", SAVE, "--level", "easy"), "--level has no effect"},
        {ARGS("play", SAVE, "--number", "1"), "--number has no effect"},
        {ARGS("play", "--daily", SAVE), "--daily has no effect"},
        {ARGS("play", "--time-limit", "1"), "--time-limit has no effect without"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *home = scratch_new();
        scratch_write(home, SAVE, HEAD BODY "end\n");
        struct pty *pty = PTY_START(.args = cases[i].args, .home = home);
        pty_wait_for(pty, "4/16");
        pty_wait_for(pty, cases[i].warning);
        visit_quit(pty);
        scratch_remove(home);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_clock_and_unknown_keys_survive_a_kill),
        cmocka_unit_test(two_copies_of_one_game_keep_their_own_moves),
        cmocka_unit_test(a_full_disk_gives_one_warning_and_spoils_no_save),
        cmocka_unit_test(a_read_only_home_gives_one_warning),
        cmocka_unit_test(a_newer_save_is_reported_and_left_alone),
        cmocka_unit_test(an_option_that_does_nothing_to_a_saved_game_is_reported),
    };
    return RUN_TESTS(tests);
}
