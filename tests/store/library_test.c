#include "store/library.h"

#include <stdlib.h>

#include "support/scratch.h"
#include "support/test.h"

#define SMALL(level) "sudoku 4\n# level: " level "\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n\n"

static struct scratch *open_own(struct library *library)
{
    struct scratch *folder = scratch_new();
    scratch_write(folder, "sudoku.txt",
                  "# A preface.\n\n" SMALL("easy") "sudoku 6\n# level: hard\nbroken\n\n\n" SMALL(
                      "easy") SMALL("easy") SMALL("odd"));
    setenv("GRIDWIT_PUZZLES", scratch_path(folder, "."), true);
    setenv("XDG_STATE_HOME", scratch_path(folder, "state"), true);
    struct error error;
    assert_true(library_open(library, KIND_SUDOKU, &error));
    return folder;
}

TEST(a_broken_puzzle_keeps_its_number_and_names_its_line)
{
    struct library library;
    struct scratch *folder = open_own(&library);
    assert_int_equal(library.entries.count, 5);
    struct error error;
    assert_null(library_load(&library, 1, &error));
    assert_int_equal(error.line, 12);
    assert_null(library_load(&library, 5, &error));
    assert_contains(error.message, "from 0 to 4");

    struct puzzle *last = library_load(&library, 4, &error);
    assert_string_equal(last->level, "odd");
    puzzle_free(last);
    library_close(&library);

    assert_false(library_open(&library, KIND_KAKURO, &error));
    assert_contains(error.message, "kakuro.txt: No such file");
    library_close(&library);
    scratch_remove(folder);
}

TEST(the_choice_is_the_first_match_that_is_least_played)
{
    struct library library;
    struct scratch *folder = open_own(&library);
    struct library_filter easy = {.level = LEVEL_EASY};
    assert_int_equal(library_choose(&library, (struct library_filter){6, 6, NO_LEVEL}, 1), 1);
    assert_int_equal(library_choose(&library, (struct library_filter){6, 6, LEVEL_EASY}, 0),
                     NO_NUMBER);
    assert_int_equal(library_choose(&library, easy, NO_NUMBER), 0);
    assert_int_equal(library_choose(&library, easy, 0), 2);

    library.entries.items[0].progress = PROGRESS_SOLVED;
    library.entries.items[2].progress = PROGRESS_UNFINISHED;
    assert_int_equal(library_choose(&library, easy, NO_NUMBER), 3);
    assert_int_equal(library_choose(&library, easy, 3), 2);
    library_close(&library);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_puzzle_keeps_its_number_and_names_its_line),
        cmocka_unit_test(the_choice_is_the_first_match_that_is_least_played),
    };
    return RUN_TESTS(tests);
}
