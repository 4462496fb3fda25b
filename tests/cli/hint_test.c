/* gridwit hint, as a script or a person runs it. */
#include "store/saves.h"
#include "support/games.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

static const char kakuro[] = "kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n";
static const char two_left[] = ".23434122143432.";

static void assert_run(struct run run, int status, const char *words)
{
    assert_contains(status == 2 ? run.err : run.out, words);
    assert_int_equal(run.status, status);
    run_free(&run);
}

static struct run at_values(const char *values, const char *format)
{
    return RUN(.args = ARGS("hint", "--values", values, "--format", format), .input = kakuro);
}

TEST(the_hint_follows_the_values_and_the_cursor)
{
    assert_run(at_values("123.", "json"), 0, "\"place\":[[3,3,1]],\"remove\":[]}],\"wrong\":[],");
    assert_run(at_values("123.", "line"), 0, "evil-twin\n");
    assert_run(at_values("123.", "text"), 0, "1. Last cell");
    assert_run(at_values("123.", "csv"), 0,
               "index,name,kind,status,steps,wrong,message,puzzle\n0,");
    assert_run(RUN(.args = ARGS("hint", "--format=json", two_left)), 0, "\"place\":[[1,1,1]]");
    assert_run(RUN(.args = ARGS("hint", "--format=json", two_left, "--at", "4,3")), 0,
               "\"place\":[[4,4,1]]");
}

TEST(text_is_ascii_unless_the_locale_has_more)
{
    struct run run =
        RUN(.args = ARGS("hint", "--values", "123."), .input = kakuro, .env = ARGS("LC_ALL=C"));
    for (const char *byte = run.out; *byte; byte++)
        assert_true((unsigned char)*byte < 128);
    assert_run(run, 0, " - 2 = 1");
}

TEST(a_wrong_or_full_grid_gets_no_steps)
{
    assert_run(at_values("2...", "json"), 1,
               "\"steps\":[],\"wrong\":[[2,2,2]],\"message\":\"A1 is not 2.\",");
    assert_run(at_values("2131", "text"), 1, "A1 is not 2. A2 is not 1.");
    assert_run(at_values("2...", "line"), 1, "mistake\n");
    assert_run(at_values("1231", "line"), 0, "solved\n");
    assert_run(RUN(.args = ARGS("hint", "................")), 1, "multiple");
}

TEST(bad_values_and_cursors_are_named)
{
    assert_run(at_values("12", "json"), 2, "length of --values is 2; expected 4");
    assert_run(at_values("1x..", "text"), 2, "character 2 of --values");
    assert_run(RUN(.args = ARGS("hint", two_left, "--values", ".1..............")), 2,
               "1 in A2, where 2 is given");
    assert_run(RUN(.args = ARGS("hint", "--at", "1,2"), .input = kakuro), 2, "is a block");
    assert_run(RUN(.args = ARGS("hint", "--at", "2,4"), .input = kakuro), 2, "outside the grid");
    assert_run(RUN(.args = ARGS("hint", "--at", "2"), .input = kakuro), 2, "such as 2,3");
}

TEST(a_saved_game_brings_its_values_and_its_cursor)
{
    struct scratch *home = scratch_new();
    const char *path = scratch_path(home, "saved");
    struct game *game = games_open(".2343412.143432.", NO_NUMBER);
    game_set_value(game, 8, 2, true);
    game->seat.cursor = 11;
    assert_true(saves_export(game, path, NULL));
    assert_run(RUN(.args = ARGS("hint", "--format=json", path)), 0, "\"place\":[[4,4,1]]");
    assert_run(RUN(.args = ARGS("hint", "--format=json", path, "--at", "3,1")), 0,
               "\"place\":[[1,1,1]]");
    assert_run(RUN(.args = ARGS("hint", path, two_left)), 2, "must be the only input");
    game_free(game);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hint_follows_the_values_and_the_cursor),
        cmocka_unit_test(text_is_ascii_unless_the_locale_has_more),
        cmocka_unit_test(a_wrong_or_full_grid_gets_no_steps),
        cmocka_unit_test(bad_values_and_cursors_are_named),
        cmocka_unit_test(a_saved_game_brings_its_values_and_its_cursor),
    };
    return RUN_TESTS(tests);
}
