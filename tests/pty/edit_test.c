#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "store/file.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/script.h"
#include "support/test.h"

#define SOUND "kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n"
#define BROKEN "kakuro 3x3\nX 4\\ 3\\\n\\3 . q.\n\\4 . .\n"
#define AMBIGUOUS "kakuro 3x3\nX 3\\ 3\\\n\\3 . .\n\\3 . .\n"
#define DELETE "\033[3~"
#define CTRL_P "\020"
#define CTRL_S "\023"
#define CTRL_W "\027"

static struct pty *play(struct scratch *home, const char *puzzle, const char *awaited)
{
    scratch_write(home, "p.txt", puzzle);
    struct pty *pty =
        PTY_START(.args = ARGS("play", scratch_path(home, "p.txt")), .home = home, .columns = 160);
    pty_wait_for(pty, awaited);
    return pty;
}

static void assert_file_holds(struct scratch *home, const char *expected)
{
    struct text contents = {0};
    assert_true(file_read(scratch_path(home, "p.txt"), BUFSIZ, &contents));
    assert_string_equal(text_string(&contents), expected);
    text_free(&contents);
}

TEST(leaving_a_broken_puzzle_reports_it)
{
    static const struct {
        const char *puzzle, *shown, *printed;
        int status;
    } cases[] = {
        {BROKEN, "Line 3: field 3", "p.txt:3: field 3", 2},
        {AMBIGUOUS, "more than one solution", "p.txt:1: the puzzle has more", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *home = scratch_new();
        struct pty *pty = play(home, cases[i].puzzle, cases[i].shown);
        pty_send(pty, "q" PTY_CTRL_C);
        assert_int_equal(pty_wait_exit(pty), cases[i].status);
        pty_wait_for(pty, cases[i].printed);
        pty_assert_restored(pty);
        assert_file_holds(home, cases[i].puzzle);
        pty_close(pty);
        scratch_remove(home);
    }
}

TEST(a_mended_puzzle_is_saved_and_played)
{
    struct scratch *home = scratch_new();
    struct pty *pty = play(home, BROKEN, "Line 3");
    pty_send(pty, DELETE CTRL_S PTY_ENTER);
    pty_wait_for(pty, "Overwrite");
    assert_file_holds(home, BROKEN);
    pty_send(pty, "y");
    pty_wait_for(pty, "Saved as");
    assert_file_holds(home, SOUND);
    pty_send(pty, CTRL_P);
    pty_wait_for(pty, "0/4");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    scratch_remove(home);
}

TEST(a_paste_outlives_a_hang_up)
{
    struct scratch *home = scratch_new();
    struct pty *pty = play(home, SOUND, "0/4");
    pty_send(pty, "N\033[200~sudoku 4\r# quite new\r1 . . 2\033[201~");
    pty_wait_for(pty, "ends after 1 row");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = play(home, SOUND, "0/4");
    pty_send(pty, "N" PTY_ENTER);
    pty_wait_for(pty, "2 # quite new");
    pty_close(pty);
    scratch_remove(home);
}

enum ending {
    BY_ESCAPE,
    BY_CTRL_C,
    BY_HANG_UP,
    ENDING_COUNT,
};

/* The limit is longer than a test may wait, so only a cancel can end the check. */
static struct pty *start_check(struct scratch *home, const char *name, const char *awaited)
{
    char *puzzle = script_source_file(name);
    struct pty *pty = play(home, SOUND, "0/4");
    pty_send(pty, "N\033[200~");
    pty_send(pty, puzzle);
    pty_send(pty, "\033[201~");
    pty_wait_for(pty, "No fault is in sight");
    pty_send(pty, CTRL_W CTRL_W CTRL_W CTRL_W);
    pty_wait_for(pty, "limit 1800 s");
    pty_send(pty, CTRL_P);
    pty_wait_for(pty, awaited);
    free(puzzle);
    return pty;
}

TEST(a_check_of_huge_cages_yields_to_escape_interrupt_and_hang_up)
{
    static const struct {
        const char *name, *shown;
    } cases[] = {
        {"tests/exact/puzzles/slow-killer-12.txt", "more than one solution"},
        {"tests/exact/puzzles/endless-killer-16.txt", "Checking"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (enum ending ending = 0; ending < ENDING_COUNT; ending++) {
            struct scratch *home = scratch_new();
            struct pty *pty = start_check(home, cases[i].name, cases[i].shown);
            if (ending == BY_HANG_UP)
                pty_hang_up(pty);
            else
                pty_send(pty, ending == BY_ESCAPE ? PTY_ESCAPE : PTY_CTRL_C);
            if (ending == BY_ESCAPE)
                pty_wait_gone(pty, cases[i].shown);
            else
                pty_wait_exit(pty);
            pty_close(pty);
            scratch_remove(home);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaving_a_broken_puzzle_reports_it),
        cmocka_unit_test(a_mended_puzzle_is_saved_and_played),
        cmocka_unit_test(a_paste_outlives_a_hang_up),
        cmocka_unit_test(a_check_of_huge_cages_yields_to_escape_interrupt_and_hang_up),
    };
    return RUN_TESTS(tests);
}
