/* A host's tables: nicknames, joining and leaving, ranking, and files that many share. */
#include "store/standings.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/nickname.h"
#include "support/club.h"
#include "support/test.h"

#define ROSTER "tables/players"
#define TABLE "tables/days/20260102-sudoku"

enum {
    DAY = 20260102,
    CROWD = 40,
};

static struct error error;

static struct standings look(struct scratch *host, enum ranked_by ranking)
{
    struct store guest = club_store(host, NULL);
    struct standings standings;
    assert_true(standings_read(&guest, ranking, DAY, KIND_SUDOKU, &standings, &error));
    standings_vet(&guest, &standings, 0, standings.rows.count);
    store_free(&guest);
    return standings;
}

static void assert_table(struct scratch *host, enum ranked_by ranking, const char *expected)
{
    struct standings standings = look(host, ranking);
    struct text rows = {0};
    LIST_EACH (row, standings.rows)
        text_printf(&rows, "%" PRIu32 " %s %" PRIu64 "%s%s; ", row->place, row->member->nickname,
                    row->score, row->aided ? " aided" : "", row->late ? " late" : "");
    assert_string_equal(text_string(&rows), expected);
    text_free(&rows);
    standings_free(&standings);
}

TEST(a_nickname_is_plain_text)
{
    static const char *const good[] = {
        "a",    "Blue Heron", "x_1.b-c",          "Zoë",
        "Дима", "数独の達人", "abcdefghijklmnop", "ẠẠẠẠẠẠẠẠẠẠẠẠẠẠẠẠ"};
    static const char *const bad[] = {"",
                                      " a",
                                      "a ",
                                      "a  b",
                                      "-a",
                                      "a ;",
                                      "a\nb",
                                      "a\tb",
                                      "\033[2J",
                                      "a\x7f",
                                      "a\xc2\x9b",
                                      "a\xff",
                                      "a\xe6\x95",
                                      "a\xc1\xa1",
                                      "a\xe2\x80\x8f",
                                      "a\xe2\x80\x8b",
                                      "e\xcc\x81",
                                      "a\xd7\x90",
                                      "a😀",
                                      "abcdefghijklmnopq",
                                      "数独数独数独数独a"};
    for (size_t i = 0; i < COUNT_OF(good); i++)
        assert_true(nickname_check(good[i], &error));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(nickname_check(bad[i], &error));
}

TEST(a_nickname_is_not_taken_twice_nor_its_likeness)
{
    static const char *const alike[] = {"Emil", "EMIL", "e mil.", "Émil", "Еmil", "Ernil", "Em1I"};
    struct scratch *host = scratch_new();
    struct store other = club_store(host, "other");
    struct store guest = club_store(host, NULL);
    club_add(host, "Emil", DAY, "unaided", 5);
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_false(membership_join(&other, alike[i], &error));
        assert_contains(error.message, "another player");
    }
    assert_false(membership_join(&guest, "Guest", &error));
    assert_true(membership_join(&other, "Emily", &error));
    assert_int_equal(unlink(scratch_path(host, "players/Emil/nickname")), 0);
    assert_true(membership_join(&other, "Emil", &error));
    assert_table(host, RANKING_SOLVED, "1 Emil 0; ");
    store_free(&other);
    store_free(&guest);
    scratch_remove(host);
}

TEST(unaided_times_are_apart_and_a_shown_solution_is_nowhere)
{
    struct scratch *host = scratch_new();
    club_add(host, "a", DAY, "aided", 5);
    club_add(host, "b", DAY, "unaided", 90);
    club_add(host, "c", DAY, "revealed", 1);
    club_add(host, "d", DAY, "unaided", 30);
    club_add(host, "e", DAY, "unaided", 30);
    club_add(host, "f", DAY - 1, "unaided", 2);
    club_add(host, "b", DAY - 1, "unaided", 2);
    club_add(host, "g", 20251231, "unaided", 2);
    assert_table(host, RANKING_TIME, "1 d 30; 1 e 30; 3 b 90; 1 a 5 aided; ");
    assert_table(host, RANKING_STREAK, "1 b 2; 2 a 1; 2 d 1; 2 e 1; 2 f 1; 6 g 0; 6 c 0; ");
    assert_table(host, RANKING_SOLVED, "1 b 2; 2 a 1; 2 d 1; 2 e 1; 2 f 1; 2 g 1; 7 c 0; ");
    scratch_remove(host);
}

TEST(appearing_is_chosen_withdrawn_and_ends_with_the_folder)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "a");
    assert_true(club_solve(&store, DAY, "unaided", 7));
    assert_int_equal(membership_read(&store).appearing, APPEARING_UNASKED);
    assert_true(membership_leave(&store, &error) && membership_post(&store, &error));
    assert_int_equal(membership_read(&store).appearing, APPEARING_NO);
    assert_int_not_equal(access(store.tables, F_OK), 0);

    assert_true(membership_join(&store, "Wren", &error) && membership_post(&store, &error));
    assert_table(host, RANKING_TIME, "1 Wren 7; ");
    assert_true(membership_leave(&store, &error));
    assert_contains(scratch_read(host, ROSTER), "left a ;");
    assert_string_equal(membership_read(&store).nickname.text, "Wren");
    assert_table(host, RANKING_TIME, "");
    assert_true(membership_join(&store, "Kite", &error));
    club_add(host, "b", DAY, "unaided", 9);
    assert_table(host, RANKING_TIME, "1 Kite 7; 2 b 9; ");

    assert_int_equal(rename(store.root, scratch_path(host, "removed")), 0);
    assert_table(host, RANKING_TIME, "1 b 9; ");
    assert_table(host, RANKING_SOLVED, "1 b 1; ");
    store_free(&store);
    scratch_remove(host);
}

static void copy_sample(struct scratch *host, const char *format, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.%s", getenv("TESTS_DIR"), format);
    char *sample = file_contents(path.bytes);
    scratch_write(host, name, sample);
    free(sample);
    text_free(&path);
}

TEST(the_first_version_opens)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "a");
    copy_sample(host, "players", ROSTER);
    copy_sample(host, "table", TABLE);
    copy_sample(host, "nickname", "players/a/nickname");
    copy_sample(host, "posted", "players/a/posted");
    scratch_write(host, "players/a/times",
                  "gridwit times 1\nsudoku 9x9 easy unaided 1 20260101 a\n");
    scratch_write(host, "players/b/nickname", "");
    scratch_write(host, "players/c/nickname", "");
    assert_string_equal(membership_read(&store).nickname.text, "Blue Heron");
    assert_true(membership_post(&store, &error));
    assert_table(host, RANKING_TIME, "1 Blue Heron 283; 1 Wren 190 aided late; ");
    assert_table(host, RANKING_STREAK, "1 Blue Heron 3; 2 Wren 0; ");
    assert_table(host, RANKING_SOLVED, "1 Wren 90; 2 Blue Heron 41; ");
    store_free(&store);
    scratch_remove(host);
}

TEST(a_newer_file_is_left_alone)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "a");
    scratch_write(host, TABLE, "gridwit table 2\n");
    assert_true(membership_join(&store, "a", &error));
    assert_false(club_solve(&store, DAY, "unaided", 7));
    assert_string_equal(scratch_read(host, TABLE), "gridwit table 2\n");
    scratch_write(host, ROSTER, "gridwit players 2\n");
    assert_false(membership_join(&store, "b", &error));
    assert_contains(error.message, "newer");
    assert_string_equal(scratch_read(host, ROSTER), "gridwit players 2\n");
    store_free(&store);
    scratch_remove(host);
}

TEST(a_damaged_line_hurts_nobody_else_and_is_put_back)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "a");
    club_add(host, "a", DAY, "unaided", 70);
    scratch_write(host, TABLE, "gridw\n ;\nb unaided soon ;\na unaided 7");
    scratch_write(host, ROSTER,
                  "gridwit players 1\nname a \033[2J ;\nname .. up ;\ntotals ;\nname a Wr");
    club_add(host, "b", DAY, "unaided", 9);
    assert_table(host, RANKING_TIME, "1 b 9; ");

    struct standings seen = look(host, RANKING_TIME);
    bool restored;
    assert_int_equal(seen.roster.members.count, 1);
    assert_true(membership_restore(&store, &seen.roster, DAY, KIND_SUDOKU, &restored, &error));
    assert_true(restored);
    assert_table(host, RANKING_TIME, "1 b 9; 2 a 70; ");
    standings_free(&seen);
    store_free(&store);
    scratch_remove(host);
}

TEST(what_a_full_disk_keeps_out_is_posted_later)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "c");
    club_add(host, "a", DAY, "unaided", 1);
    assert_true(club_solve(&store, DAY, "unaided", 3) && membership_join(&store, "c", &error));
    const char *before = scratch_read(host, TABLE);
    struct rlimit usual;
    (void)signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(before) + 5, usual.rlim_max});
    bool posted = membership_post(&store, &error);
    bool left = membership_leave(&store, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(!posted && left);
    assert_string_equal(scratch_read(host, TABLE), before);
    assert_table(host, RANKING_SOLVED, "1 a 1; ");
    assert_true(membership_join(&store, "c", &error) && membership_post(&store, &error));
    assert_table(host, RANKING_TIME, "1 a 1; 2 c 3; ");
    store_free(&store);
    scratch_remove(host);
}

/* Each wants one nickname. The roster is so long that it is cleared out while they are at it. */
TEST(a_crowd_loses_no_line)
{
    struct scratch *host = scratch_new();
    struct text roster = {0};
    text_add(&roster, "gridwit players 1\n");
    text_repeat(&roster, "left x ;\n", 3500);
    scratch_write(host, ROSTER, roster.bytes);
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    for (int i = 0; i < CROWD; i++) {
        struct store store = club_store(host, name_printf("p%d", i).text);
        pid_t child = fork();
        assert_true(child >= 0);
        if (!child) {
            close(gate[1]);
            _exit(!(read(gate[0], &(char){0}, 1) == 0 &&
                    (membership_join(&store, "Wren", &error) ||
                     membership_join(&store, store.player, &error)) &&
                    club_solve(&store, DAY, "unaided", i + 1)));
        }
        store_free(&store);
    }
    close(gate[0]);
    close(gate[1]);
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    struct standings standings = look(host, RANKING_TIME);
    size_t wrens = 0;
    assert_int_equal(standings.rows.count, CROWD);
    LIST_EACH (row, standings.rows) {
        assert_true(row->score == row->place && row->member->totals.solved == 1);
        wrens += strcmp(row->member->nickname, "Wren") == 0;
    }
    assert_int_equal(wrens, 1);
    assert_null(strstr(scratch_read(host, ROSTER), "left x"));
    standings_free(&standings);
    text_free(&roster);
    scratch_remove(host);
}

TEST(one_who_had_solved_the_puzzle_before_is_aided)
{
    struct scratch *host = scratch_new();
    scratch_write(host, "players/a/times",
                  name_printf("gridwit times 1\nsudoku 9x9 easy unaided 90000 0 %x\n", DAY).text);
    club_add(host, "a", DAY, "unaided", 5);
    club_add(host, "b", DAY, "unaided", 60);
    assert_table(host, RANKING_TIME, "1 b 60; 1 a 5 aided; ");
    scratch_remove(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nickname_is_plain_text),
        cmocka_unit_test(a_nickname_is_not_taken_twice_nor_its_likeness),
        cmocka_unit_test(unaided_times_are_apart_and_a_shown_solution_is_nowhere),
        cmocka_unit_test(appearing_is_chosen_withdrawn_and_ends_with_the_folder),
        cmocka_unit_test(the_first_version_opens),
        cmocka_unit_test(a_newer_file_is_left_alone),
        cmocka_unit_test(a_damaged_line_hurts_nobody_else_and_is_put_back),
        cmocka_unit_test(what_a_full_disk_keeps_out_is_posted_later),
        cmocka_unit_test(a_crowd_loses_no_line),
        cmocka_unit_test(one_who_had_solved_the_puzzle_before_is_aided),
    };
    return RUN_TESTS(tests);
}
