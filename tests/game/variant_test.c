/* A game of a variant: its marks, its clashes and its saved file. */
#include <stdlib.h>

#include "game/candidates.h"
#include "store/savefile.h"
#include "store/savelist.h"
#include "support/games.h"
#include "support/test.h"

/* Its rows are 1234, 3412, 2143 and 4321. */
#define GRID "sudoku 4\n. . . .\n. . 1 2\n2 1 . 3\n4 3 2 .\n"
#define RULES "difference A1-A2\nless A3-A4\neven B2\n"

static void assert_clash(struct game *game, size_t cell, uint8_t value, const char *words)
{
    struct text text = {0};
    game->position.values[cell] = value;
    assert_int_equal(game_describe_clash(game, cell, &text), *words != '\0');
    assert_string_equal(text_string(&text), words);
    text_free(&text);
}

TEST(a_clash_names_the_rule)
{
    struct game *game = games_open(GRID RULES, NO_NUMBER);
    assert_clash(game, 0, 1, "");
    assert_clash(game, 1, 4, "1 and 4 break the rule that A1 and A2 differ by 1.");
    assert_clash(game, 5, 3, "B2 must be even.");
    game_free(game);
    game = games_open(GRID "sum 5 A2-A3 B2-B3 C2-C3 D2-D3 B1-C1 B2-C2 B3-C3 B4-C4\nrules all-xv\n",
                      NO_NUMBER);
    game->position.values[2] = 1;
    assert_clash(game, 3, 4, "1 and 4 cannot be side by side at A3 and A4, which have no X or V.");
    game_free(game);
}

TEST(marks_are_filled_by_the_signs_too)
{
    struct game *game = games_open(GRID RULES, NO_NUMBER);
    digit_set *plain = candidates_to_fill(&game->position, FILL_BY_PEERS);
    digit_set *fitting = candidates_to_fill(&game->position, FILL_BY_CLUES);
    assert_int_equal(plain[2], digit_bit(3) | digit_bit(4));
    assert_int_equal(fitting[2], digit_bit(3));
    free(plain);
    free(fitting);
    game_free(game);
}

TEST(a_saved_game_keeps_its_rules_and_is_known_by_them)
{
    struct game *game = games_open(GRID RULES, NO_NUMBER);
    struct game *twin = games_open(GRID "even B2\nless A3-A4\ndifference A2-A1\n", NO_NUMBER);
    struct game *other = games_open(GRID RULES "ratio A1-A2\n", NO_NUMBER);
    struct text file = {0};
    savefile_add_head(&file, game, 0);
    savefile_add_body(&file, game);
    struct game *saved = savefile_read(text_string(&file), &(struct error){0});
    assert_non_null(saved);
    assert_int_equal(saved->puzzle->relation_count, 2);
    assert_int_equal(savelist_hash(saved), savelist_hash(game));
    assert_int_equal(savelist_hash(twin), savelist_hash(game));
    assert_int_not_equal(savelist_hash(other), savelist_hash(game));
    text_free(&file);
    game_free(saved);
    game_free(other);
    game_free(twin);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clash_names_the_rule),
        cmocka_unit_test(marks_are_filled_by_the_signs_too),
        cmocka_unit_test(a_saved_game_keeps_its_rules_and_is_known_by_them),
    };
    return RUN_TESTS(tests);
}
