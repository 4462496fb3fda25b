/* The host behind a real sshd. STORM_SEED gives another storm. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/words.h"
#include "store/daily.h"
#include "store/saves.h"
#include "support/script.h"
#include "support/sshd.h"
#include "support/storm.h"
#include "support/test.h"
#include "support/visit.h"

#define GAME "play sudoku --number 3"
#define FRESH "28/81"
#define MOVED "29/81"

enum {
    SKIPPED = 77,
    STORM_VISITS = 5,
    BURSTS_A_VISIT = 6,
};

static struct sshd *sshd;

static void empty_the_state_folder(void)
{
    assert_int_equal(script_run(sshd->home, "rm -rf opens host/state/*"), 0);
}

static void assert_script(const char *format, ...) PRINTF_LIKE(1, 2);

static void assert_script(const char *format, ...)
{
    struct text script = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&script, format, arguments);
    va_end(arguments);
    if (script_run(sshd->home, script.bytes) != 0)
        fail_msg("this failed:\n%s", script.bytes);
    text_free(&script);
}

static struct pty *visit(const char *key, const char *request, const char *awaited)
{
    struct pty *pty = sshd_visit(sshd, key, request);
    pty_wait_for(pty, awaited);
    return pty;
}

TEST(two_keys_are_kept_apart)
{
    empty_the_state_folder();
    struct pty *one = visit("one", GAME, FRESH);
    visit_type(one, "1", MOVED);
    struct pty *two = visit("two", GAME, FRESH);
    visit_quit(one);
    visit_quit(two);

    visit_quit(visit("one", NULL, MOVED));
    visit_quit(visit("two", NULL, FRESH));
    visit_quit(visit("three", NULL, "New game"));
    assert_script("[ $(ls host/state/players | wc -l) = 3 ]; ls %s/games/*.game %s/games/*.game",
                  sshd_folder(sshd, "one"), sshd_folder(sshd, "two"));
}

/* The client has only the public half of the first key that it offers. */
TEST(a_key_that_was_only_offered_proves_nothing)
{
    empty_the_state_folder();
    assert_script("cp one.pub borrowed.pub; chmod 600 borrowed.pub");
    struct pty *pty =
        PTY_START(.program = "/bin/sh", .home = sshd->home,
                  .args =
                      ARGS("-c", "exec ssh -v -E log -F client -t -i borrowed.pub -i two host"));
    pty_wait_for(pty, "New game");
    visit_quit(pty);
    assert_script("grep 'accepts key: borrowed' log; [ -d %s ]; [ ! -e %s ]",
                  sshd_folder(sshd, "two"), sshd_folder(sshd, "one"));
}

TEST(a_dropped_line_is_resumed)
{
    empty_the_state_folder();
    struct pty *pty = visit("one", GAME, FRESH);
    visit_type(pty, "1", MOVED);
    visit_kill(pty);
    assert_script("for try in $(seq 600); do\n"
                  "    ps -ww -e -o args= | grep -q \"[h]ost --state $HOME/host\" || exit 0\n"
                  "    sleep 0.1\n"
                  "done; false");
    visit_quit(visit("one", NULL, MOVED));
    assert_script("[ $(ls %s/games | wc -l) = 1 ]", sshd_folder(sshd, "one"));
}

/* The keys that solve today's Sudoku, by the server's clock. */
static struct text solve_daily(void)
{
    struct library library;
    struct error error;
    unsetenv("TZ");
    library_locate(getenv("GRIDWIT"));
    assert_true(library_open(&no_store, &library, KIND_SUDOKU, &error));
    struct game *game =
        library_start(&no_store, &library, daily_number(&library, daily_today()), &error);
    struct text keys = {0};
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        if (!game->position.values[cell])
            text_printf(&keys, "%s%d", keys.length ? "\t" : "", game->solution[cell]);
    saves_close(game);
    library_close(&library);
    return keys;
}

TEST(two_players_meet_in_the_days_table_until_one_is_removed)
{
    static const char *const players[][2] = {{"one", "Wren\r"}, {"two", "Kite\r"}};
    empty_the_state_folder();
    struct text keys = solve_daily();
    struct pty *first = NULL, *pty = NULL;
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        first = pty;
        pty = visit(players[i][0], "play sudoku --daily", "/81");
        visit_type(pty, keys.bytes, "who else solved it");
        visit_type(pty, "^", "Appear in these tables?");
        pty_send(pty, "y");
        visit_type(pty, players[i][1], name_printf("Unaided: %zu", i + 1).text);
    }
    pty_wait_for(pty, "Wren");
    pty_wait_for(first, "Kite"); /* with no key pressed */
    visit_quit(first);

    assert_script("cd host/state; rm -r \"$(dirname \"$(grep -l Wren players/*/nickname)\")\"");
    visit_type(pty, PTY_ESCAPE PTY_ESCAPE "\014^", "Unaided: 1");
    pty_wait_gone(pty, "Wren");
    visit_quit(pty);
    text_free(&keys);
}

/* sshd passes on no message from a subsystem, only its status. */
TEST(a_shell_sftp_and_a_visit_without_a_terminal_are_refused)
{
    empty_the_state_folder();
    assert_script("refused() { words=$1; shift; status=0\n"
                  "    ssh -F client -i one \"$@\" < /dev/null > out 2>&1 || status=$?\n"
                  "    [ $status = 2 ] && echo | cat - out | grep \"$words\"; }\n"
                  "refused 'offers only' -tt host \"touch $HOME/touched\"\n"
                  "refused '' -s host sftp\n"
                  "refused 'add -t' -T host play kakuro\n"
                  "if echo ls | sftp -F client -i one -b - host 2> out; then exit 1; fi\n"
                  "grep -i 'connection closed' out\n"
                  "[ ! -e touched ]; [ ! -e host/state/players ]");
}

static int listen_on_loopback(unsigned *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(fcntl(listener, F_SETFL, O_NONBLOCK), 0);
    *port = ntohs(address.sin_port);
    return listener;
}

/* A tunnel that did open would stay open, hence the time-out. */
TEST(forwarding_is_refused)
{
    empty_the_state_folder();
    unsigned port;
    int listener = listen_on_loopback(&port);
    assert_script("try() { timeout 60 ssh -F client -i one \"$@\" host < /dev/null 2> out || :; }\n"
                  "try -W 127.0.0.1:%u\n"
                  "grep 'administratively prohibited' out\n"
                  "try -o ExitOnForwardFailure=yes -R 0:127.0.0.1:%u\n"
                  "grep 'remote port forwarding failed' out",
                  port, port);
    assert_int_equal(accept(listener, NULL, NULL), -1);
    close(listener);
}

/* Takes `path` from the folder that `place` holds, by its words alone. */
static void follow(struct text *place, const char *path)
{
    char *copy = xstrdup(path), *rest = copy;
    if (*path == '/')
        text_clear(place);
    for (const char *part; (part = words_cut(&rest, "/"));) {
        char *last = place->length ? strrchr(place->bytes, '/') : NULL;
        if (strcmp(part, "..") == 0 && last) {
            *last = '\0';
            place->length = (size_t)(last - place->bytes);
        } else if (strcmp(part, ".") != 0) {
            text_printf(place, "/%s", part);
        }
    }
    free(copy);
}

static bool is_within(const char *path, const char *folder)
{
    struct text top = {0};
    follow(&top, folder);
    bool within = strncmp(path, text_string(&top), top.length) == 0 &&
                  (path[top.length] == '/' || !path[top.length]);
    text_free(&top);
    return within;
}

/* What the loader, the C library, curses and the sanitizers read. */
static bool is_the_systems(const char *path)
{
    static const char *const parts[] = {".so",     "/terminfo/", "/lib/locale/",   "/share/locale/",
                                        "/gconv/", "/zoneinfo/", "/etc/localtime", "/etc/ld-musl"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(path, parts[i]))
            return true;
    return is_within(path, "/proc") || is_within(path, "/sys");
}

static bool may_touch(const char *path, const char *call, const char *key)
{
    static const char *const shared[] = {"host/state/tables", "host/state/seats"};
    struct scratch *home = sshd->home;
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        if (is_within(path, scratch_path(home, shared[i])))
            return true;
    if (is_within(path, scratch_path(home, sshd_folder(sshd, key))))
        return true;
#ifdef __SANITIZE_THREAD__
    if (strstr(path, "/tsan.rodata.")) /* the sanitizer's own scratch file */
        return true;
#endif
    /* The folders on the way there are made, entered and synced. Listing one would add O_NONBLOCK.
     */
    if (is_within(scratch_path(home, sshd_folder(sshd, key)), path) &&
        is_within(path, scratch_path(home, "host/state")))
        return strstr(call, "chdir(") || strstr(call, " mkdir") ||
               (strstr(call, "O_DIRECTORY") && !strstr(call, "O_NONBLOCK"));
    return strstr(call, "O_RDONLY") && (is_the_systems(path) || strstr(path, "/sshauth.") ||
                                        (strstr(path, "/puzzles/") && strstr(path, ".txt")) ||
                                        is_within(path, scratch_path(home, "host/state/host.ini")));
}

/* Checks each path of each call, even one that failed, and returns how many were saves. */
static size_t check_opens(const char *key)
{
    char *log = xstrdup(scratch_read(sshd->home, "opens")), *lines = log;
    struct text current = {0}, path = {0};
    size_t programs = 0, saves = 0;
    for (char *line; (line = words_cut(&lines, "\n"));) {
        if (strstr(line, " exec")) {
            programs++;
            continue;
        }
        char *copy = xstrdup(line), *rest = copy;
        for (const char *name; words_cut(&rest, "\"") && (name = words_cut(&rest, "\""));) {
            text_clear(&path);
            text_add(&path, text_string(&current));
            follow(&path, name);
            if (!may_touch(text_string(&path), line, key))
                fail_msg("the visit reached %s: %s", text_string(&path), line);
            if (strstr(line, "chdir(") && strstr(line, "= 0"))
                follow(&current, name);
        }
        saves += strstr(line, " rename") && strstr(line, ".game\"");
        free(copy);
    }
    assert_int_equal(programs, STORM_VISITS);
    text_free(&current);
    text_free(&path);
    free(log);
    return saves;
}

/* The player has bound what is refused to keys that the storm often presses. Each visit
 * starts by trying to open, and to save in, the folder above, and looks at the tables. */
TEST(a_storm_opens_nothing_but_the_players_files_the_tables_and_our_data)
{
    static const char *const requests[STORM_VISITS] = {"play kakuro", "play killer --daily",
                                                       "learn sudoku", "edit kakuro",
                                                       "watch kenken --seed 1"};
    static const char back[] = "\033\033\033\033\033\033\033\033\014";
    empty_the_state_folder();
    visit_quit(visit("two", GAME, FRESH));
    assert_script("mkdir %s; printf '[keys]\\nopen = O x\\nsave-as = Ctrl-S j\\nsuspend = Ctrl-Z "
                  "k\\n' > %s/config.ini",
                  sshd_folder(sshd, "one"), sshd_folder(sshd, "one"));
    if (!sshd_trace(sshd))
        skip();

    struct rng rng = rng_seeded(storm_setting("STORM_SEED", 1));
    for (size_t i = 0; i < STORM_VISITS; i++) {
        struct pty *pty = visit("one", requests[i], "? help");
        struct text events = {0};
        text_printf(&events, "1O../\r%s\023../escaped\r%s^yWren\r%s" PTY_CTRL_Z, back, back, back);
        for (size_t burst = 0; burst < BURSTS_A_VISIT; burst++)
            storm_add_burst(&events, &rng, 80, 24);
        text_printf(&events, "%s" PTY_CTRL_C PTY_CTRL_C, back);
        pty_send(pty, events.bytes);
        text_free(&events);
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_null(strstr(pty_received(pty), "host/state"));
        pty_close(pty);
    }
    assert_true(check_opens("one") >= 2);
}

/* The bystander looks like a visit, but is not the server's. */
TEST(stopping_ends_the_servers_own_visits_and_keeps_their_games)
{
    empty_the_state_folder();
    struct pty *pty = visit("one", GAME, FRESH);
    visit_type(pty, "1", MOVED);
    assert_script("tail -f /dev/null \"x host --state $HOME/host/state\" > /dev/null 2>&1 &\n"
                  "trap \"kill $!\" EXIT\n" PRIVATE_SSHD " stop \"$HOME/host\" > said\n"
                  "ps -o stat= -p $! | grep -v Z; grep 'ended 1 visit' said\n" PRIVATE_SSHD
                  " stop \"$HOME/host\" | grep 'not running'");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    assert_script(PRIVATE_SSHD
                  " start \"$HOME/host\" \"$HOME/front\"\n"
                  "echo \"Port $(cat host/port)\" | cat - client > new; mv new client");
    visit_quit(visit("one", NULL, MOVED));
}

static int start_server(void **unused)
{
    (void)unused;
    sshd = sshd_start();
    return 0;
}

static int stop_server(void **unused)
{
    (void)unused;
    sshd_stop(sshd);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_are_kept_apart),
        cmocka_unit_test(a_key_that_was_only_offered_proves_nothing),
        cmocka_unit_test(a_dropped_line_is_resumed),
        cmocka_unit_test(two_players_meet_in_the_days_table_until_one_is_removed),
        cmocka_unit_test(a_shell_sftp_and_a_visit_without_a_terminal_are_refused),
        cmocka_unit_test(stopping_ends_the_servers_own_visits_and_keeps_their_games),
        cmocka_unit_test(forwarding_is_refused),
        cmocka_unit_test(a_storm_opens_nothing_but_the_players_files_the_tables_and_our_data),
    };
    if (!sshd_is_installed())
        return SKIPPED;
    return cmocka_run_group_tests(tests, start_server, stop_server) != 0;
}
