/* What a visit to a host may cost, and how it ends when that is spent. */
#include <stdlib.h>
#include <sys/resource.h>

#include "store/choice.h"
#include "store/savelist.h"
#include "store/saves.h"
#include "support/login.h"
#include "support/script.h"
#include "support/test.h"
#include "support/usage.h"
#include "support/visit.h"

#define GAME "play sudoku --number 0"
#define LEAVE_SCREEN "\033[?1049l"
#define CTRL_L "\014"
#define CTRL_T "\024"

static struct scratch *host_with(const char *limits)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "host/host.ini", limits);
    return home;
}

/* The keys come before the screen, so that the shortest limit leaves time for them. */
static struct pty *make_a_move(struct scratch *home)
{
    struct pty *pty = LOGIN(home, 0, GAME);
    visit_type(pty, " 1 ", "₁");
    return pty;
}

static bool has_move(struct pty *pty, const void *home)
{
    (void)pty;
    struct store store = login_store(*(struct scratch *const *)home, 0);
    struct savelist saved = savelist_read(&store, "");
    bool found = false;
    LIST_EACH (entry, saved.games) {
        struct game *game = saves_peek(entry->path, &(struct error){0});
        found |= game && game->number == 0 && game_moves_made(game) > 0;
        game_free(game);
    }
    savelist_free(&saved);
    store_free(&store);
    return found;
}

/* The message is sought in the output, since the echo of late keys may scroll it away. */
static void assert_ends_saved(struct pty *pty, struct scratch *home, const char *reason)
{
    assert_int_equal(pty_wait_exit(pty), 0);
    const char *last_words = strstr(pty_received(pty), LEAVE_SCREEN);
    assert_non_null(last_words);
    assert_contains(last_words, reason);
    assert_contains(last_words, "your game is saved; connect again to go on.");
    pty_assert_restored(pty);
    assert_true(has_move(pty, &home));
    pty_close(pty);
    scratch_remove(home);
}

TEST(an_idle_visit_ends_although_its_clock_runs)
{
    struct scratch *home = host_with("idle-seconds = 2\n");
    assert_ends_saved(make_a_move(home), home, "after 2 seconds without a key");
}

TEST(a_move_is_saved_while_the_visit_lasts)
{
    struct scratch *home = host_with("");
    struct pty *pty = make_a_move(home);
    pty_wait_until(pty, has_move, &home, "the move in the file");
    visit_kill(pty);
    scratch_remove(home);
}

/* A flood of keys. Each asks for the whole screen, and the peak of memory is noted. */
static bool ends_amid_redraws(struct pty *pty, const void *peak)
{
    double *most = *(double *const *)peak;
    if (pty_has_ended(pty))
        return true;
    *most = MAX(*most, usage_of(pty).peak_megabytes);
    if (pty_is_drained(pty))
        pty_send(pty, CTRL_L);
    return false;
}

TEST(a_terminal_that_stops_reading_is_dropped_and_nothing_is_queued_for_it)
{
    struct scratch *home = host_with("stall-seconds = 2\n");
    struct pty *pty = make_a_move(home);
    double before = usage_of(pty).peak_megabytes, peak = 0, *noted = &peak;
    pty_stop_reading(pty);
    pty_wait_until(pty, ends_amid_redraws, &noted, "the visit to end");
    assert_true(peak <= 2 * before);
    assert_ends_saved(pty, home, "takes no output for 2 seconds");
}

TEST(a_huge_window_is_drawn_in_part_and_costs_no_more_than_that_part)
{
    struct scratch *home = host_with("columns = 80\nrows = 24\n");
    struct pty *usual = make_a_move(home), *huge = LOGIN(home, 1, GAME, .huge = true);
    pty_wait_for(huge, "it draws at most 80x24");
    visit_type(huge, " 1 ", "₁");
    pty_wait_for(huge, "q quit");
    assert_true(usage_of(huge).peak_megabytes <= 2 * usage_of(usual).peak_megabytes);
    assert_true(pty_bytes(huge) < 4 * pty_bytes(usual));
    visit_quit(usual);
    pty_send(huge, "q");
    assert_int_equal(pty_wait_exit(huge), 0);
    pty_assert_restored(huge);
    pty_close(huge);
    scratch_remove(home);
}

static bool sleeps(struct pty *pty, const void *unused)
{
    (void)unused;
    struct usage before = usage_of(pty);
    size_t bytes = pty_bytes(pty);
    pty_idle(pty, 1.1); /* longer than a clock's tick */
    return usage_of(pty).wakes <= before.wakes && pty_bytes(pty) == bytes;
}

TEST(a_screen_without_a_running_clock_sleeps)
{
    struct scratch *home = host_with("");
    struct pty *ptys[] = {LOGIN(home, 0, ""), LOGIN(home, 1, GAME),
                          LOGIN(home, 2, "watch kenken --paused")};
    pty_wait_for(ptys[0], "New game");
    visit_type(ptys[1], "p", "PAUSED");
    pty_wait_for(ptys[2], "PAUSED");
    for (size_t i = 0; i < COUNT_OF(ptys); i++) {
        pty_wait_until(ptys[i], sleeps, NULL, "a second without waking");
        visit_quit(ptys[i]);
    }
    scratch_remove(home);
}

static double cpu_of_ended_programs(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_CHILDREN, &usage), 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool ends_amid(struct pty *pty, const void *keys)
{
    if (!pty_has_ended(pty) && pty_is_drained(pty) && !strstr(pty_screen(pty), "Making"))
        pty_send(pty, keys);
    return pty_has_ended(pty);
}

static void prefer_extreme_killers(struct scratch *home)
{
    struct store store = login_store(home, 0);
    struct choice choice = {
        .of_kind[KIND_KILLER] = {.width = 9, .height = 9, .level = LEVEL_EXTREME}};
    assert_true(choice_write(&store, &choice, &(struct error){0}));
    store_free(&store);
}

/* Sends keys once, and then others again and again. */
static void use_up_solver_time(const char *first, const char *again)
{
    double before = cpu_of_ended_programs();
    struct scratch *home = host_with("solver-seconds = 1\n");
    prefer_extreme_killers(home);
    struct pty *pty = make_a_move(home);
    pty_send(pty, first);
    pty_wait_until(pty, ends_amid, again, "the visit to end");
    assert_ends_saved(pty, home, "allows 1 second of solver time");
    assert_true(cpu_of_ended_programs() - before < 3);
}

TEST(an_endless_check_in_the_editor_ends_with_the_solver_time)
{
    char *puzzle = script_source_file("tests/exact/puzzles/endless-killer-16.txt");
    struct text keys = {0};
    text_printf(&keys, "N\033[200~%s\033[201~" CTRL_T, puzzle);
    use_up_solver_time(keys.bytes, "");
    text_free(&keys);
    free(puzzle);
}

/* Each takes a second of processor time, so they run with the other slow tests. */
TEST(so_do_solvers_hints_and_fresh_puzzles)
{
    if (!getenv("CORPUS") || !*getenv("CORPUS"))
        skip();
    use_up_solver_time("w+++++++++", "R");
    use_up_solver_time("n" PTY_RIGHT PTY_ENTER, "iiiiiiiiuiiiiiiiiu");
    use_up_solver_time("n" PTY_RIGHT PTY_ENTER, "n" PTY_DOWN PTY_ENTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_visit_ends_although_its_clock_runs),
        cmocka_unit_test(a_move_is_saved_while_the_visit_lasts),
        cmocka_unit_test(a_terminal_that_stops_reading_is_dropped_and_nothing_is_queued_for_it),
        cmocka_unit_test(a_huge_window_is_drawn_in_part_and_costs_no_more_than_that_part),
        cmocka_unit_test(a_screen_without_a_running_clock_sleeps),
        cmocka_unit_test(an_endless_check_in_the_editor_ends_with_the_solver_time),
        cmocka_unit_test(so_do_solvers_hints_and_fresh_puzzles),
    };
    return RUN_TESTS(tests);
}
