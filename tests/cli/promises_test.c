/* What a release offered or stored keeps working. The files in tests/store/release-0.1.0/ hold what
 * that release wrote, and never change; config_test reads its settings. */
#include <stdlib.h>

#include "rules/technique.h"
#include "store/savefile.h"
#include "support/script.h"
#include "support/test.h"

#define RELEASE "store/release-0.1.0"

static void assert_script(const char *script)
{
    struct scratch *home = scratch_new();
    struct text whole = {0};
    text_printf(&whole, "cd \"$TESTS_DIR/" RELEASE "\"\n%s", script);
    assert_int_equal(script_run(home, text_string(&whole)), 0);
    text_free(&whole);
    scratch_remove(home);
}

TEST(every_command_keeps_its_options)
{
    assert_script("while read -r command options; do\n"
                  "    help=$(gridwit $command --help)\n"
                  "    for option in $options; do\n"
                  "        case $help in *\"  $option \"*) continue; esac\n"
                  "        echo \"$command lost $option\" >&2; exit 1\n"
                  "    done\n"
                  "done < options.txt\n");
}

TEST(new_columns_go_last)
{
    assert_script("while read -r columns command; do\n"
                  "    header=$(gridwit $command --format csv | sed -n 1p)\n"
                  "    case $header, in \"$columns\",*) continue; esac\n"
                  "    echo \"$command gives $header\" >&2; exit 1\n"
                  "done < columns.txt\n");
}

TEST(puzzles_in_the_native_format_read_and_keep_their_numbers)
{
    assert_script("gridwit solve --format line puzzles.txt | cmp - solutions.txt\n"
                  "sed -n 's/^# name: //p' puzzles.txt | tr A-Z a-z | while read -r kind n; do\n"
                  "    gridwit list $kind --number $n | gridwit solve --format line\n"
                  "done | cmp - solutions.txt\n");
}

TEST(every_technique_keeps_its_id)
{
    char *ids = script_source_file("tests/" RELEASE "/techniques.txt");
    for (const char *id = strtok(ids, "\n"); id; id = strtok(NULL, "\n")) {
        enum technique found = 0;
        while (found < TECHNIQUE_COUNT && strcmp(techniques[found].id, id) != 0)
            found++;
        if (found == TECHNIQUE_COUNT)
            fail_msg("no technique is called %s", id);
    }
    free(ids);
}

static size_t count_values(const struct game *game, int digit)
{
    size_t count = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        count += game->position.values[cell] == digit && !game->puzzle->givens[cell];
    return count;
}

/* Each was played alike: a 1, the marks 2 and 3, the bookmark, all marks, hints, a 2, a 3, undo. */
TEST(a_game_of_each_kind_opens_whole)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct text path = {0};
        text_printf(&path, "tests/" RELEASE "/%s.game", kinds[kind].name);
        char *saved = script_source_file(text_string(&path));
        struct game *game = savefile_read(saved, &(struct error){0});
        assert_non_null(game);
        assert_true(game->number == 7 && game->hints > 0 && game->seconds > 0);
        assert_true(count_values(game, 2) == 1 && count_values(game, 3) == 0);
        assert_true(game_redo(game));
        assert_int_equal(count_values(game, 3), 1);

        assert_true(game_return_to_bookmark(game));
        assert_true(count_values(game, 1) == 1 && count_values(game, 2) == 0);
        unsigned marks = 0;
        for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
            marks |= game->position.marks[cell];
        assert_int_equal(marks, digit_bit(2) | digit_bit(3));
        game_free(game);
        free(saved);
        text_free(&path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_keeps_its_options),
        cmocka_unit_test(new_columns_go_last),
        cmocka_unit_test(puzzles_in_the_native_format_read_and_keep_their_numbers),
        cmocka_unit_test(every_technique_keeps_its_id),
        cmocka_unit_test(a_game_of_each_kind_opens_whole),
    };
    return RUN_TESTS(tests);
}
