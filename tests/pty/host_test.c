/* `gridwit host`, started as sshd would start it. ssh_test has the real server, and limits_test
 * the limits on a visit. */
#include "base/alloc.h"
#include "base/text.h"
#include "support/run.h"
#include "support/script.h"
#include "support/test.h"
#include "support/visit.h"

#define HOST ARGS("host", "--state", "club")
#define KEY "SSH_USER_AUTH=key"
#define GAME "SSH_ORIGINAL_COMMAND=play sudoku --number 3"
#define FRESH "28/81"
#define MOVED "29/81"
#define SAVED "your game is saved"
/* By ssh-keygen -l. */
#define FOLDER "club/players/J7cn-MixAn67i7A_Pg7AZ2js70XO3GzUK5N5RBq6eTE"

static struct scratch *new_host(const char *limits)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "club/host.ini", limits);
    scratch_write(home, "key",
                  "publickey ssh-ed25519 "
                  "AAAAC3NzaC1lZDI1NTE5AAAAICGnpcpAqfFeYX7X8KXcZUmKDjZQLZKAtDgTNdR2Vxy/\n");
    scratch_write(home, "password", "password\n");
    return home;
}

static struct pty *visit(struct scratch *home, const char *const *env, const char *awaited)
{
    struct pty *pty = PTY_START(.args = HOST, .home = home, .env = env, .columns = 132);
    pty_wait_for(pty, awaited);
    return pty;
}

static void assert_ends(struct pty *pty, int status, const char *message)
{
    assert_int_equal(pty_wait_exit(pty), status);
    assert_contains(pty_screen(pty), message);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void assert_refused(struct scratch *home, const char *const *env, const char *message)
{
    assert_ends(visit(home, env, message), 2, message);
}

TEST(a_request_names_no_file_and_no_other_command)
{
    static const char *const cases[][2] = {
        {"solve key", "offers only"},
        {"host --state .", "offers only"},
        {"play --help", "offers only"},
        {"play;id", "offers only"},
        {"play key", "unknown kind"},
        {"play ../../host.ini", "unknown kind"},
        {"edit key", "unknown kind"},
        {"print kakuro --output out", "offers only"},
        {"play -", "unknown kind"},
        {"play -- kakuro key", "one kind"},
        {"play --from native", "unknown option"},
        {"play --time-limit 9999", "unknown option"},
        {"watch kakuro --trace out", "unknown option"},
        {"play \033[2J", "unknown kind"},
    };
    struct scratch *home = new_host("");
    struct text request = {0};
    for (size_t i = 0; i <= COUNT_OF(cases); i++) {
        text_clear(&request);
        text_add(&request, "SSH_ORIGINAL_COMMAND=");
        if (i < COUNT_OF(cases))
            text_add(&request, cases[i][0]);
        else
            text_repeat(&request, "play ", 1000);
        struct run run = RUN(.args = HOST, .home = home, .env = ARGS(KEY, request.bytes));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, i < COUNT_OF(cases) ? cases[i][1] : "offers only");
        assert_null(strchr(run.err, '\033'));
        run_free(&run);
    }
    text_free(&request);
    assert_int_equal(script_run(home, "[ $(ls club) = host.ini ]"), 0);
    scratch_remove(home);
}

TEST(a_visitor_may_ask_for_a_variant)
{
    struct scratch *home = new_host("");
    visit_quit(
        visit(home, ARGS(KEY, "SSH_ORIGINAL_COMMAND=play --variant jigsaw --size 6"), "6×6"));
    scratch_remove(home);
}

TEST(a_guest_is_told_and_leaves_nothing)
{
    struct scratch *home = new_host("");
    assert_refused(home, ARGS("SSH_USER_AUTH=password"), "takes no guests");
    scratch_write(home, "club/host.ini", "guests = yes\n");
    assert_refused(home, ARGS("SSH_USER_AUTH=missing"), "cannot be read");

    struct pty *pty = visit(home, ARGS("SSH_USER_AUTH=password", GAME), "nothing will be kept");
    visit_type(pty, "1", MOVED);
    visit_quit(pty);
    visit_quit(visit(home, NULL, "New game"));
    assert_int_equal(script_run(home, "[ $(find . -type f | wc -l) = 4 ]; [ ! -s club/seats ]\n"
                                      "rmdir club/players"),
                     0);
    scratch_remove(home);
}

TEST(an_unknown_terminal_or_locale_gets_a_working_screen)
{
    static const struct {
        const char *term, *locale, *shown;
    } cases[] = {
        {"TERM=no-such-terminal", "LANG=xx_XX.UTF-8", "9×9"},
        {"TERM=../../key", "LC_ALL=/no/such.utf8", "9×9"},
        {"TERM=dumb", "LANG=de_DE.ISO-8859-1", "9x9"},
        {"TERM", "LANG", FRESH},
    };
    struct scratch *home = new_host("");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        visit_quit(visit(home, ARGS(KEY, GAME, cases[i].term, cases[i].locale), cases[i].shown));
    scratch_remove(home);
}

TEST(settings_come_from_the_players_folder_and_show_no_path)
{
    struct scratch *home = new_host("");
    scratch_write(home, "config/gridwit/config.ini", "[keys]\nquit = none\n");
    scratch_write(home, FOLDER "/config.ini", "nonsense\n");
    struct pty *pty = visit(home, ARGS(KEY, GAME, "GRIDWIT_PUZZLES=/nowhere"), " config.ini:1: ");
    visit_quit(pty);
    assert_int_equal(script_run(home, "[ ! -e state ]"), 0);
    scratch_remove(home);
}

TEST(the_picker_and_suspending_are_out_of_reach_under_any_key)
{
    struct scratch *home = new_host("");
    scratch_write(home, FOLDER "/config.ini", "[keys]\nopen = O F7\nsuspend = Ctrl-Z F8\n");
    struct pty *pty = visit(home, ARGS(KEY, GAME), FRESH);
    visit_type(pty, "O\033[18~\023" PTY_CTRL_Z "\033[19~1", MOVED);
    visit_type(pty, "m" PTY_LEFT, "Quit");
    assert_null(strstr(pty_screen(pty), "Suspend"));
    visit_quit(pty);
    scratch_remove(home);
}

TEST(a_pasted_puzzle_is_played)
{
    struct scratch *home = new_host("");
    struct pty *pty = visit(home, ARGS(KEY, GAME), FRESH);
    pty_send(pty, "N\033[200~" VISIT_PUZZLE "\033[201~");
    pty_wait_for(pty, "Ctrl-P");
    visit_type(pty, "\020", "4/16");
    visit_quit(pty);
    scratch_remove(home);
}

TEST(the_same_key_twice_loses_no_move_and_takes_two_seats)
{
    struct scratch *home = new_host("players = 2\n");
    struct pty *first = visit(home, ARGS(KEY, GAME), FRESH);
    struct pty *second = visit(home, ARGS(KEY, GAME), FRESH);
    assert_refused(home, ARGS(KEY), "full: it takes 2 players");
    visit_type(first, "1", MOVED);
    visit_type(second, "3" PTY_RIGHT "7", "30/81");
    visit_quit(second);
    visit_kill(visit(home, ARGS(KEY), "/81"));
    second = visit(home, ARGS(KEY), "/81");
    visit_quit(first);
    visit_type(second, "o", " 1% ");
    pty_wait_for(second, " 3% ");
    visit_quit(second);
    scratch_remove(home);
}

TEST(a_fault_in_the_limits_stops_logins)
{
    static const char *const cases[][2] = {
        {"player = 3\n", "host.ini:1: unknown setting 'player'"},
        {"\nrows = 3\n", "host.ini:2: rows is '3'"},
        {"guests = perhaps\n", "expected yes or no"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *home = new_host(cases[i][0]);
        assert_refused(home, ARGS(KEY), cases[i][1]);
        scratch_remove(home);
    }
}

static void fill(struct scratch *home, size_t kilobytes)
{
    struct text filler = {0};
    text_repeat(&filler, "x", kilobytes * 1024 - 1);
    scratch_write(home, FOLDER "/filler", filler.bytes);
    text_free(&filler);
}

TEST(a_full_folder_ends_a_visit_that_adds_to_it)
{
    struct scratch *home = new_host("disk-kilobytes = 64\n");
    fill(home, 64);
    assert_ends(visit(home, ARGS(KEY, GAME), "keeps 64 kB for each player"), 0, SAVED);

    struct pty *pty = visit(home, ARGS(KEY), "running out");
    visit_type(pty, "1", MOVED);
    visit_quit(pty);

    fill(home, 128);
    pty = visit(home, ARGS(KEY), MOVED);
    visit_type(pty, PTY_RIGHT "7", "the game is not being saved");
    visit_quit(pty);
    fill(home, 4);
    visit_quit(visit(home, ARGS(KEY), MOVED));
    scratch_remove(home);
}

TEST(the_block_follows_the_account_the_folder_and_the_guests)
{
    struct scratch *home = new_host("guests = yes\n");
    struct run run =
        RUN(.args = ARGS("host", "--account", "chess", "--state", "club"), .home = home);
    assert_contains(run.out, "\nMatch User chess\n");
    assert_contains(run.out, "/club");
    assert_contains(run.out, "AuthenticationMethods publickey password\n");
    run_free(&run);
    run = RUN(.args = ARGS("host", "--account", "play", "--state", "/no such"));
    assert_contains(run.out, " host --state '/no such'\n");
    assert_contains(run.out, "AuthenticationMethods publickey\n");
    run_free(&run);
    run = RUN(.args = ARGS("host", "--account", "*"));
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    run_free(&run);
    scratch_remove(home);
}

TEST(a_folder_that_sshd_would_misread_gets_no_block)
{
    static const char *const folders[] = {"/it's", "/a\\b", "/a\nb", "/a\rb"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct run run = RUN(.args = ARGS("host", "--account", "play", "--state", folders[i]));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "would misread");
        assert_string_equal(run.out, "");
        run_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_names_no_file_and_no_other_command),
        cmocka_unit_test(a_visitor_may_ask_for_a_variant),
        cmocka_unit_test(a_guest_is_told_and_leaves_nothing),
        cmocka_unit_test(an_unknown_terminal_or_locale_gets_a_working_screen),
        cmocka_unit_test(settings_come_from_the_players_folder_and_show_no_path),
        cmocka_unit_test(the_picker_and_suspending_are_out_of_reach_under_any_key),
        cmocka_unit_test(a_pasted_puzzle_is_played),
        cmocka_unit_test(the_same_key_twice_loses_no_move_and_takes_two_seats),
        cmocka_unit_test(a_fault_in_the_limits_stops_logins),
        cmocka_unit_test(a_full_folder_ends_a_visit_that_adds_to_it),
        cmocka_unit_test(the_block_follows_the_account_the_folder_and_the_guests),
        cmocka_unit_test(a_folder_that_sshd_would_misread_gets_no_block),
    };
    return RUN_TESTS(tests);
}
