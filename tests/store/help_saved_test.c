/* The help that a player has had is in the saved game, so that no time comes back as unaided. */
#include "store/savefile.h"

#include "support/games.h"
#include "support/samples.h"
#include "support/test.h"

enum help {
    UNHELPED,
    HINTED,
    REVEALED,
    WALKED,
    WATCHED,
    HELP_COUNT,
};

TEST(each_help_comes_back_as_itself)
{
    for (enum help help = UNHELPED; help < HELP_COUNT; help++) {
        struct game *game = games_open(small_samples[KIND_KENKEN].text, NO_NUMBER);
        game->hints = help == HINTED ? 3 : 0;
        game->revealed = help == REVEALED;
        game->walked = help == WALKED;
        game->watched = help == WATCHED;

        struct text file = {0};
        savefile_add_head(&file, game, 0);
        savefile_add_body(&file, game);
        struct game *copy = savefile_read(text_string(&file), &(struct error){0});
        assert_non_null(copy);
        assert_int_equal(copy->hints, game->hints);
        assert_int_equal(copy->revealed, game->revealed);
        assert_int_equal(copy->walked, game->walked);
        assert_int_equal(copy->watched, game->watched);
        assert_int_equal(game_is_unaided(copy), help == UNHELPED);
        game_free(copy);
        game_free(game);
        text_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_help_comes_back_as_itself),
    };
    return RUN_TESTS(tests);
}
