#include "store/progress.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "support/scratch.h"
#include "support/test.h"

#define FILE_NAME "gridwit/progress"
#define LINE "5 sudoku x-wing x-wing 1 0 right\n"

static const struct deed win = {DEED_RIGHT, KIND_SUDOKU, TECHNIQUE_X_WING, {"x-wing"}, 1, 0, 5};

static bool add(struct scratch *folder, struct learning *learning)
{
    progress_add(learning, &win);
    return progress_write(scratch_store(folder), learning, &(struct error){0});
}

static size_t count_wins(struct scratch *folder, struct learning *learning)
{
    progress_read(scratch_store(folder), learning, &(struct error){0});
    return learner_chapter(&learning->learner->of_kind[KIND_SUDOKU], "x-wing").right;
}

TEST(version_1_opens_whole)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.progress", getenv("TESTS_DIR"));
    char *sample = file_contents(text_string(&path));
    assert_non_null(sample);
    struct scratch *folder = scratch_new();
    struct learning learning = {0};
    scratch_write(folder, FILE_NAME, sample);
    assert_int_equal(count_wins(folder, &learning), 1);

    const struct kind_record *records = learning.learner->of_kind;
    struct chapter_record chapter = learner_chapter(&records[KIND_SUDOKU], "x-wing");
    const struct technique_record *wing = &records[KIND_SUDOKU].techniques[TECHNIQUE_X_WING];
    assert_true(chapter.lesson_read && chapter.puzzles);
    assert_int_equal(learner_drills_since(wing, 17), 2);
    assert_int_equal(wing->owed, DRILLS_TO_MEND);
    assert_int_equal(records[KIND_SUDOKU].rated, 0);
    assert_int_equal(records[KIND_KAKURO].rated, 2);
    assert_true(learner_is_due(&records[KIND_KENKEN].techniques[TECHNIQUE_NAKED_PAIR], 0));
    progress_free(&learning);
    scratch_remove(folder);
    free(sample);
    text_free(&path);
}

TEST(two_copies_keep_each_others_work)
{
    struct scratch *folder = scratch_new();
    struct learning copies[2] = {0};
    assert_int_equal(count_wins(folder, &copies[0]) + count_wins(folder, &copies[1]), 0);
    for (size_t i = 0; i < 3; i++)
        assert_true(add(folder, &copies[i % 2]));
    assert_string_equal(scratch_read(folder, FILE_NAME), "gridwit progress 1\n" LINE LINE LINE);
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(count_wins(folder, &copies[i]), 3);
        progress_free(&copies[i]);
    }
    scratch_remove(folder);
}

TEST(what_a_full_disk_refuses_is_written_later)
{
    struct scratch *folder = scratch_new();
    struct learning learning = {0};
    struct rlimit usual;
    assert_true(add(folder, &learning));
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2 * sizeof LINE, usual.rlim_max});
    bool added = add(folder, &learning);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(added);
    assert_string_equal(scratch_read(folder, FILE_NAME), "gridwit progress 1\n" LINE);
    assert_int_equal(count_wins(folder, &learning), 2);
    assert_true(add(folder, &learning));
    assert_int_equal(count_wins(folder, &learning), 3);
    progress_free(&learning);
    scratch_remove(folder);
}

TEST(a_cut_a_damaged_and_a_newer_file)
{
    const struct {
        const char *before, *after, *aside;
        size_t wins;
    } cases[] = {
        {"gridwit progress 1\n5 sudoku x-wing x-wing 1 0 ri",
         "gridwit progress 1\n5 sudoku x-wing x-wing 1 0 ri\n" LINE, NULL, 1},
        {"rubbish\n" LINE, "gridwit progress 1\n" LINE LINE, "rubbish\n" LINE, 2},
        {"gridwit progress 2\n" LINE, "gridwit progress 2\n" LINE, NULL, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *folder = scratch_new();
        struct learning learning = {0};
        scratch_write(folder, FILE_NAME, cases[i].before);
        assert_int_equal(add(folder, &learning), strcmp(cases[i].before, cases[i].after) != 0);
        assert_string_equal(scratch_read(folder, FILE_NAME), cases[i].after);
        assert_int_equal(count_wins(folder, &learning), cases[i].wins);
        assert_int_equal(*learning.damage.message != '\0', cases[i].aside != NULL);
        if (cases[i].aside)
            assert_string_equal(scratch_read(folder, FILE_NAME ".damaged"), cases[i].aside);
        progress_free(&learning);
        scratch_remove(folder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(two_copies_keep_each_others_work),
        cmocka_unit_test(what_a_full_disk_refuses_is_written_later),
        cmocka_unit_test(a_cut_a_damaged_and_a_newer_file),
    };
    return RUN_TESTS(tests);
}
