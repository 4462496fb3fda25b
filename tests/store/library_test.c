#include "store/library.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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
    struct error error;
    assert_true(library_open(&no_store, library, KIND_SUDOKU, &error));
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

    assert_false(library_open(&no_store, &library, KIND_KAKURO, &error));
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

static void assert_finds(const char *program_name, const char *level)
{
    unsetenv("GRIDWIT_PUZZLES");
    library_locate(program_name);
    struct library library;
    assert_true(library_open(&no_store, &library, KIND_SUDOKU, &(struct error){0}));
    char *contents = file_contents(text_string(&library.path));
    assert_contains(contents, level);
    free(contents);
    library_close(&library);
}

TEST(the_puzzles_are_found_by_the_name_that_started_the_program)
{
    /* A build that names its source tree in full always takes the puzzles there. */
    const char *level = *PUZZLES_FROM_BUILD_TREE == '/' ? "easy" : "moved";
    struct scratch *folder = scratch_new();
    const char *program = scratch_write(folder, "tree/bin/gridwit", "");
    assert_int_equal(chmod(program, S_IRWXU), 0);
    scratch_write(folder, "tree/share/gridwit/sudoku.txt", SMALL("moved"));
    scratch_write(folder, "not-a-program/link", "");
    scratch_write(folder, "a-folder/link/file", "");
    assert_int_equal(symlink("tree/bin/gridwit", scratch_path(folder, "link")), 0);
    assert_int_equal(chdir(scratch_path(folder, ".")), 0);

    assert_finds(program, level);
    assert_finds("./link", level);
    setenv("PATH", "missing:tree/bin", true);
    assert_finds("gridwit", level);
    setenv("PATH", "not-a-program:a-folder:", true);
    assert_finds("link", level);

    setenv("GRIDWIT_PUZZLES", "my-own", true);
    library_locate(program);
    assert_string_equal(getenv("GRIDWIT_PUZZLES"), "my-own");
    assert_int_equal(chdir("/"), 0);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_puzzle_keeps_its_number_and_names_its_line),
        cmocka_unit_test(the_choice_is_the_first_match_that_is_least_played),
        cmocka_unit_test(the_puzzles_are_found_by_the_name_that_started_the_program),
    };
    return RUN_TESTS(tests);
}
