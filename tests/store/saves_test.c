/* The stored sample of a saved game opens, and damage to it is found. */
#include "store/savefile.h"

#include <stdlib.h>

#include "store/savelist.h"
#include "support/scratch.h"
#include "support/test.h"

/* The caller frees it. */
static char *version_1(void)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.game", getenv("TESTS_DIR"));
    char *contents = file_contents(path.bytes);
    assert_non_null(contents);
    text_free(&path);
    return contents;
}

static struct game *read_with(const char *old, const char *new, struct error *error)
{
    char *sample = version_1();
    const char *place = strstr(sample, old);
    assert_non_null(place);
    struct text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)(place - sample), sample, new, place + strlen(old));
    struct game *game = savefile_read(changed.bytes, error);
    text_free(&changed);
    free(sample);
    return game;
}

TEST(version_1_opens_and_may_gain_keys)
{
    const char *const places[] = {"clock", "puzzle 1", "solution", "move 4", "end"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct text grown = {0};
        text_printf(&grown, "something new\n%s", places[i]);
        struct error error;
        struct game *game = read_with(places[i], grown.bytes, &error);
        assert_non_null(game);
        assert_true(game->seconds == 83.5 && game->seat.mode == SEAT_PENCIL);
        assert_int_equal(game->number, 7);
        assert_int_equal(game->seat.cursor, 5);
        assert_int_equal(game->hints, 1);
        assert_int_equal(game->position.values[1], 2);
        assert_int_equal(game->position.marks[3], digit_bit(3) | digit_bit(4));
        assert_int_equal(game->position.values[4], 0);
        assert_true(game_redo(game));
        assert_int_equal(game->position.values[4], 3);
        game_free(game);
        text_free(&grown);
    }
}

TEST(a_watched_solver_is_remembered)
{
    struct error error;
    struct game *game = read_with("end", "watched yes\nend", &error);
    assert_true(game->watched);
    game_free(game);
}

/* Files already saved carry this name. */
TEST(version_1_is_found_by_its_puzzle)
{
    struct error error;
    struct game *game = read_with("", "", &error);
    struct text prefix = {0};
    savelist_add_prefix(&prefix, game);
    assert_string_equal(prefix.bytes, "sudoku-1d32e8f61eedd7cf-");
    text_free(&prefix);
    game_free(game);
}

TEST(damage_is_found_on_its_line)
{
    static const struct {
        const char *old, *new;
        size_t line;
    } faults[] = {
        {"gridwit", "", 1},
        {"game 1", "game 3", 1},
        {"83500", "-1", 3},
        {". . 4 .", ". ? 4 .", 10},
        {"12343", "21343", 12},
        {"1=2/", "16=2/", 13},
        {"1=2/", "1=5/", 13},
        {"1=2/", "1=", 13},
        {"1=2/", "1", 13},
        {"1=2/", "0=2/", 13},
        {"./34", "./3G", 14},
        {"made 2", "made 4", 16},
        {"cursor 5", "cursor 16", 17},
        {"solution", "move 1=2/\nsolution", 12},
        {"83500", "18446744073709551615", 3},
        {"solution", "watched yes\nsolution", 12},
        {"end", "", 0},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct error error;
        assert_null(read_with(faults[i].old, faults[i].new, &error));
        assert_int_equal(error.line, faults[i].line);
    }
}

TEST(a_file_cut_anywhere_is_refused)
{
    char *sample = version_1();
    for (size_t length = strlen(sample) - strlen("d\n") + 1; length-- > 0;) {
        struct error error;
        sample[length] = '\0';
        assert_null(savefile_read(sample, &error));
    }
    free(sample);
}

TEST(without_its_key_practice_is_known_by_the_name_of_a_technique)
{
    static const struct {
        const char *lines;
        bool practice;
    } cases[] = {
        {"puzzle # name: Practice: Naked pair\npuzzle # level", true},
        {"puzzle # name: Practice: Killer combination\npuzzle # level", true},
        {"puzzle # name: Practice: week 3\npuzzle # level", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct game *game = read_with("puzzle # level", cases[i].lines, &(struct error){0});
        assert_int_equal(game->practice, cases[i].practice);

        struct text file = {0};
        game->practice = !game->practice;
        savefile_add_head(&file, game, 0);
        savefile_add_body(&file, game);
        struct game *back = savefile_read(file.bytes, &(struct error){0});
        assert_int_equal(back->practice, game->practice);
        game_free(back);
        game_free(game);
        text_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_and_may_gain_keys),
        cmocka_unit_test(version_1_is_found_by_its_puzzle),
        cmocka_unit_test(damage_is_found_on_its_line),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_watched_solver_is_remembered),
        cmocka_unit_test(without_its_key_practice_is_known_by_the_name_of_a_technique),
    };
    return RUN_TESTS(tests);
}
