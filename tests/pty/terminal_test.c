/* The program as a citizen of the terminal: whatever happens, it is left as it was found. */
#include <signal.h>
#include <sys/resource.h>

#include "base/alloc.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#define PUZZLE "sudoku 4\n1 . . .\n. . 1 .\n. 4 . .\n. . . 3\n"

static const char *const terminals[] = {"xterm-256color", "tmux-256color"};

static struct pty *start_with(struct pty_options options)
{
    options.args = ARGS("play", "-");
    options.input = PUZZLE;
    struct pty *pty = pty_start(options);
    pty_wait_for(pty, "quit");
    return pty;
}

#define START(...) start_with((struct pty_options){__VA_ARGS__})

static struct scratch *home_with_settings(const char *settings)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "config/gridwit/config.ini", settings);
    return home;
}

static void assert_ends(struct pty *pty, int status)
{
    assert_int_equal(pty_wait_exit(pty), status);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_ends(pty, 0);
}

static bool key_bar_is_on_row(struct pty *pty, const void *wanted)
{
    int row;
    int column;
    return pty_find(pty, "q quit", &row, &column) && row == *(const int *)wanted;
}

static void wait_for_height(struct pty *pty, int rows)
{
    pty_wait_until(pty, key_bar_is_on_row, &(int){rows - 1}, "the key bar on the last row");
}

static bool status_bar_has_colour(struct pty *pty, const void *colour)
{
    return pty_cell(pty, 0, 0).background == *(const int *)colour;
}

static void wait_for_bar_colour(struct pty *pty, int colour)
{
    pty_wait_until(pty, status_bar_has_colour, &colour, "the status bar's colour");
}

TEST(quitting_restores_the_terminal)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct scratch *home = scratch_new();
        struct pty *pty = PTY_START(.args = ARGS("play", scratch_write(home, "p.txt", PUZZLE)),
                                    .term = terminals[i]);
        pty_wait_for(pty, "q quit");
        struct pty_modes modes = pty_modes(pty);
        assert_true(modes.alternate_screen && modes.application_keys && modes.termios_changed);
        pty_send(pty, PTY_CTRL_C);
        assert_ends(pty, 0);
        scratch_remove(home);
    }
}

TEST(the_screen_follows_the_window_down_to_one_line)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct pty *pty = START(.term = terminals[i], .env = ARGS("LINES=10", "COLUMNS=50"));
        wait_for_height(pty, 24);
        pty_resize(pty, 120, 40);
        wait_for_height(pty, 40);
        pty_resize(pty, 30, 5);
        pty_wait_for(pty, "it is 30×5");
        pty_resize(pty, 12, 1);
        pty_wait_for(pty, "Needs ");
        pty_resize(pty, 80, 24);
        wait_for_height(pty, 24);
        quit(pty);
    }
}

TEST(suspending_gives_the_terminal_back_for_a_while)
{
    for (size_t i = 0; i < 2 * COUNT_OF(terminals); i++) {
        struct pty *pty = START(.term = terminals[i / 2]);
        if (i % 2)
            pty_signal(pty, SIGTSTP);
        else
            pty_send(pty, PTY_CTRL_Z);
        pty_wait_stop(pty);
        pty_assert_restored(pty);

        pty_resize(pty, 100, 30);
        pty_signal(pty, SIGCONT);
        wait_for_height(pty, 30);
        struct pty_modes modes = pty_modes(pty);
        assert_true(modes.alternate_screen && modes.application_keys && modes.termios_changed);
        quit(pty);
    }
}

static bool keypad_is_numeric(struct pty *pty, const void *unused)
{
    (void)unused;
    return !pty_modes(pty).application_keypad;
}

TEST(the_keypad_stays_numeric_so_that_putty_sends_its_labels)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct pty *pty = START(.term = terminals[i]);
        assert_false(pty_modes(pty).application_keypad);
        pty_send(pty, PTY_CTRL_Z);
        pty_wait_stop(pty);
        pty_resize(pty, 100, 30);
        pty_signal(pty, SIGCONT);
        wait_for_height(pty, 30);
        pty_wait_until(pty, keypad_is_numeric, NULL, "a numeric keypad");
        quit(pty);
    }
}

TEST(a_suspended_game_can_be_killed)
{
    struct pty *pty = START(0);
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_stop(pty);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    assert_ends(pty, 0);
}

TEST(signals_restore_the_terminal)
{
    static const int statuses[][2] = {
        {SIGTERM, 0},
        {SIGHUP, 0},
        {SIGINT, 0},
        {SIGABRT, CHILD_SIGNALLED + SIGABRT},
    };
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        for (size_t j = 0; j < COUNT_OF(statuses); j++) {
            struct pty *pty = START(.term = terminals[i]);
            pty_signal(pty, statuses[j][0]);
            assert_ends(pty, statuses[j][1]);
        }
    }
}

TEST(a_dropped_connection_keeps_the_game)
{
    struct scratch *home = scratch_new();
    struct pty *pty = START(.home = home);
    pty_send(pty, "3");
    pty_wait_for(pty, "5/16");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);

    pty = START(.home = home);
    pty_wait_for(pty, "5/16");
    quit(pty);
    scratch_remove(home);
}

TEST(an_unusable_terminal_is_explained)
{
    static const char *const cases[][2] = {
        {"TERM", "TERM is not set"},
        {"TERM=", "TERM is not set"},
        {"TERM=nonesuch", "unknown terminal type TERM=nonesuch"},
        {"TERM=dumb", "cannot move its cursor"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty =
            PTY_START(.args = ARGS("play", "-"), .input = PUZZLE, .env = ARGS(cases[i][0]));
        pty_wait_for(pty, cases[i][1]);
        assert_ends(pty, 2);
    }
}

TEST(having_no_terminal_is_explained)
{
    struct run run = RUN(.args = ARGS("play", "-"), .input = PUZZLE);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "needs a terminal");
    run_free(&run);
}

TEST(settings_change_keys_and_colours_despite_a_bad_line)
{
    struct scratch *home = home_with_settings("[keys]\nudno = y\nquit = F10\n[colors]\nbar = 53\n");
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct pty *pty = START(.term = terminals[i], .home = home, .columns = 200);
        pty_wait_for(pty, "config.ini:2: unknown action 'udno'");
        wait_for_bar_colour(pty, 53);
        pty_send(pty, "q");
        pty_wait_gone(pty, "udno");
        pty_wait_for(pty, "F10 quit");
        pty_send(pty, "\033[21~");
        pty_wait_exit(pty);
        assert_contains(pty_screen(pty), "config.ini:2: unknown action 'udno'");
        assert_ends(pty, 0);
    }
    scratch_remove(home);
}

TEST(the_theme_follows_the_terminals_background)
{
    struct pty *pty = START(0);
    wait_for_bar_colour(pty, 237);
    pty_send(pty, "\033]11;rgb:ffff/ffff/ffff\033\\");
    wait_for_bar_colour(pty, 252);
    quit(pty);
}

TEST(plain_terminals_get_attributes_and_ascii)
{
    static const char *const settings[] = {"NO_COLOR=1", "TERM=vt100"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        struct pty *pty = START(.env = ARGS(settings[i], "LC_ALL=C"));
        assert_contains(pty_screen(pty), "Sudoku 4x4");
        assert_null(strchr(pty_screen(pty), "─"[0]));
        assert_true(pty_cell(pty, 0, 0).reverse);
        assert_int_equal(pty_cell(pty, 0, 0).background, PTY_DEFAULT_COLOUR);
        quit(pty);
    }
}

TEST(split_sequences_and_pastes_make_no_moves)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct pty *pty = START(.term = terminals[i]);
        pty_send(pty, "3\033[1;");
        pty_wait_for(pty, "5/16");
        pty_send(pty, "2Au\033[<0;33;3M\033[200~123q\033[201~?");
        pty_wait_for(pty, "Help");
        pty_send(pty, PTY_ESCAPE);
        pty_wait_for(pty, "4/16");
        quit(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_restores_the_terminal),
        cmocka_unit_test(the_screen_follows_the_window_down_to_one_line),
        cmocka_unit_test(suspending_gives_the_terminal_back_for_a_while),
        cmocka_unit_test(the_keypad_stays_numeric_so_that_putty_sends_its_labels),
        cmocka_unit_test(a_suspended_game_can_be_killed),
        cmocka_unit_test(signals_restore_the_terminal),
        cmocka_unit_test(a_dropped_connection_keeps_the_game),
        cmocka_unit_test(an_unusable_terminal_is_explained),
        cmocka_unit_test(having_no_terminal_is_explained),
        cmocka_unit_test(settings_change_keys_and_colours_despite_a_bad_line),
        cmocka_unit_test(the_theme_follows_the_terminals_background),
        cmocka_unit_test(plain_terminals_get_attributes_and_ascii),
        cmocka_unit_test(split_sequences_and_pastes_make_no_moves),
    };
    return RUN_TESTS(tests);
}
