/* The course, from the command line and from the start screen. */
#include "learn/learner.h"
#include "support/pty.h"
#include "support/pupil.h"
#include "support/test.h"

static void answer(struct pty *pty, size_t index, bool right)
{
    struct text keys = {0};
    pty_wait_for(pty, "Place a digit.");
    pty_send(pty, pupil_keys(&keys, KIND_SUDOKU, TECHNIQUE_FULL_HOUSE, index, right));
    pty_wait_for(pty, right ? "Right!" : "Wrong");
    text_free(&keys);
}

TEST(a_chapter_is_passed_and_after_a_miss_is_due_again)
{
    struct scratch *home = scratch_new();
    struct pty *pty = PTY_START(.args = ARGS("learn", "sudoku"), .home = home);
    pty_wait_for(pty, "Enter lesson");
    pty_send(pty, "2");
    for (size_t index = 0; index < DRILLS_TO_PASS; index++) {
        answer(pty, index, true);
        pty_send(pty, PTY_ENTER);
    }
    pty_wait_for(pty, "Look for");
    pty_send(pty, "\033OR"); /* F3 */
    pty_wait_for(pty, " 1/");
    pty_wait_for(pty, "✓ The rules");
    pty_wait_for(pty, "2. Hidden singles");
    pty_send(pty, "k2");
    answer(pty, DRILLS_TO_PASS, false);
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = PTY_START(.args = ARGS("learn"), .home = home);
    pty_wait_for(pty, "learnt, 1 due");
    pty_wait_for(pty, "Enter drills");
    for (size_t i = 1; i <= DRILLS_TO_MEND; i++) {
        pty_send(pty, PTY_ENTER);
        answer(pty, DRILLS_TO_PASS + i, true);
    }
    pty_send(pty, PTY_ENTER);
    pty_wait_for(pty, "2. Hidden singles");
    pty_wait_gone(pty, "1 due");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
    scratch_remove(home);
}

TEST(the_start_screen_leads_in_by_the_keys_that_practice_had)
{
    struct pty *pty = PTY_START(.columns = 80);
    pty_wait_for(pty, "Learn to play");
    pty_send(pty, "lljjjj" PTY_ENTER);
    pty_wait_for(pty, "Rows, columns, boxes");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chapter_is_passed_and_after_a_miss_is_due_again),
        cmocka_unit_test(the_start_screen_leads_in_by_the_keys_that_practice_had),
    };
    pupil_find_drills();
    return RUN_TESTS(tests);
}
