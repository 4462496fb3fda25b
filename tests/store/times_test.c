#include "store/times.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/savefile.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

#define TIMES "gridwit/times"

static struct scratch *state_with(const char *times)
{
    struct scratch *home = scratch_new();
    if (times)
        scratch_write(home, TIMES, times);
    return home;
}

static bool add(struct scratch *home, enum kind kind, double seconds, struct placing *placing)
{
    struct game *game = games_open(samples[kind].text, NO_NUMBER);
    game->seconds = seconds;
    bool added = times_add(scratch_store(home), game, LEVEL_EASY, placing, &(struct error){0});
    game_free(game);
    return added;
}

static struct times read_times(struct scratch *home, size_t classes)
{
    struct times times;
    assert_true(times_read(scratch_store(home), &times, &(struct error){0}));
    assert_int_equal(times.bests.count, classes);
    return times;
}

TEST(version_1_opens)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.times", getenv("TESTS_DIR"));
    char *sample = file_contents(path.bytes);
    struct scratch *home = state_with(sample);
    struct times times = read_times(home, 2);
    const struct best *kakuro = &times.bests.items[0];
    const struct best *sudoku = &times.bests.items[1];
    assert_true(isinf(kakuro->seconds[HELP_NONE]) && kakuro->seconds[HELP_HINTS] == 3723);
    assert_true(sudoku->seconds[HELP_NONE] == 61 && sudoku->seconds[HELP_HINTS] == 45);
    assert_int_equal(sudoku->solved, 3);
    assert_true(times_usual(&times, sudoku->class) == 61);
    times_free(&times);
    free(sample);
    text_free(&path);
    scratch_remove(home);
}

TEST(a_variant_has_times_of_its_own)
{
    struct scratch *home = state_with("gridwit times 1\nsudoku 4x4 easy unaided 5000 20260101 1\n");
    struct game *game =
        games_open("sudoku 4\n. . 3 4\n. . 1 2\n. . 4 3\n4 3 2 1\nless A1-A2\nodd A1\n", NO_NUMBER);
    struct placing placing;
    game->seconds = 9;
    assert_true(times_add(scratch_store(home), game, LEVEL_EASY, &placing, &(struct error){0}));
    assert_true(placing.counts && isinf(placing.earlier_best));
    assert_contains(scratch_read(home, TIMES), "\nsudoku/greater-than_and_odd-even 4x4 easy");
    struct times times = read_times(home, 2);
    assert_string_equal(times.bests.items[1].class.variant.text, "greater-than and odd-even");
    times_free(&times);
    game_free(game);
    scratch_remove(home);
}

TEST(a_puzzle_counts_once_and_a_torn_line_harms_no_other)
{
    struct scratch *home = state_with("gridwit times 1\nsudoku 9x9 easy unaided 50000 20260101 a\n"
                                      "sudoku 9x9 easy aided 7000 20260101 b\n"
                                      "sudoku 9x9 easy unaided 1");
    struct placing placing;
    assert_true(add(home, KIND_SUDOKU, 40, &placing));
    assert_true(placing.counts && placing.earlier_best == 50);
    assert_true(add(home, KIND_SUDOKU, 3, &placing));
    assert_false(placing.counts);
    struct times times = read_times(home, 1);
    assert_true(times.bests.items[0].seconds[HELP_NONE] == 40);
    times_free(&times);
    scratch_remove(home);
}

TEST(a_newer_file_is_left_alone)
{
    struct scratch *home = state_with("gridwit times 12\n");
    assert_false(add(home, KIND_SUDOKU, 40, &(struct placing){0}));
    assert_string_equal(scratch_read(home, TIMES), "gridwit times 12\n");
    scratch_remove(home);
}

TEST(copies_running_at_once_lose_no_time_and_repeat_none)
{
    struct scratch *home = state_with(NULL);
    for (int copy = 0; copy < 2 * KIND_COUNT; copy++) {
        if (fork() == 0)
            _exit(!add(home, (enum kind)(copy % KIND_COUNT), 1, &(struct placing){0}));
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    struct times times = read_times(home, KIND_COUNT);
    LIST_EACH (best, times.bests)
        assert_int_equal(best->solved, 1);
    times_free(&times);
    scratch_remove(home);
}

#define SOUND "sudoku 9x9 easy unaided 50000 20260101 000000000000000a 20251231 late\n"
#define BYTES(string)                                                                              \
    {                                                                                              \
        (string), sizeof(string) - 1                                                               \
    }

TEST(a_damaged_file_is_set_aside_and_its_sound_lines_kept)
{
    static const struct {
        const char *bytes;
        size_t length;
    } files[] = {BYTES("grid\377\n" SOUND "rubbish"), BYTES(SOUND), BYTES("gridwit times \n" SOUND),
                 BYTES("gridwit times 1\n\0\0\0" SOUND), BYTES("\0\0" SOUND)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct scratch *home = state_with("");
        FILE *file = fopen(scratch_path(home, TIMES), "w");
        assert_int_equal(fwrite(files[i].bytes, 1, files[i].length, file), files[i].length);
        fclose(file);
        scratch_write(home, TIMES ".damaged", "earlier");
        struct times times = read_times(home, 1);
        assert_true(times.damaged);
        times_free(&times);

        struct placing placing;
        assert_true(add(home, KIND_SUDOKU, 40, &placing));
        assert_true(placing.counts && placing.earlier_best == 50);
        assert_contains(placing.damage.message, "times.damaged.damaged");
        assert_contains(scratch_read(home, TIMES), "gridwit times 1\n" SOUND "sudoku 9x9 easy");
        assert_string_equal(scratch_read(home, TIMES ".damaged"), "earlier");
        assert_memory_equal(scratch_read(home, TIMES ".damaged.damaged"), files[i].bytes,
                            files[i].length);
        scratch_remove(home);
    }
}

TEST(a_saved_game_holds_the_waiting_time_of_a_variant_with_a_long_name)
{
    struct game *game = games_open(samples[KIND_SUDOKU].text, NO_NUMBER);
    struct text saved = {0};
    text_add(&game->unrecorded, "killer/");
    text_repeat(&game->unrecorded, "x", sizeof(struct name) - 1);
    text_add(&game->unrecorded, " 16x16 extreme revealed 36000000 20260101 0123456789abcdef");
    savefile_add_head(&saved, game, 1);
    savefile_add_body(&saved, game);
    struct game *read = savefile_read(saved.bytes, &(struct error){0});
    assert_non_null(read);
    assert_string_equal(text_string(&read->unrecorded), text_string(&game->unrecorded));
    game_free(read);
    game_free(game);
    text_free(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(a_variant_has_times_of_its_own),
        cmocka_unit_test(a_puzzle_counts_once_and_a_torn_line_harms_no_other),
        cmocka_unit_test(a_newer_file_is_left_alone),
        cmocka_unit_test(copies_running_at_once_lose_no_time_and_repeat_none),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_its_sound_lines_kept),
        cmocka_unit_test(a_saved_game_holds_the_waiting_time_of_a_variant_with_a_long_name),
    };
    return RUN_TESTS(tests);
}
