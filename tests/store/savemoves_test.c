/* What is saved of moves and marks reads back, from each version. */
#include "store/savefile.h"

#include <stdlib.h>

#include "store/file.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/test.h"

static char *text_of(const struct game *game)
{
    struct text file = {0};
    savefile_add_head(&file, game, 1700000000000000);
    savefile_add_body(&file, game);
    return file.bytes;
}

static struct game *game_of(const char *text)
{
    struct error error;
    struct game *game = savefile_read(text, &error);
    if (!game)
        fail_msg("line %zu: %s", error.line, error.message);
    return game;
}

TEST(version_2_opens_and_is_written_the_same)
{
    struct text path = {0};
    struct text sample = {0};
    text_printf(&path, "%s/store/version-2.game", getenv("TESTS_DIR"));
    assert_true(file_read(path.bytes, savefile_format.max_bytes, &sample));
    struct game *game = game_of(sample.bytes);
    char *written = text_of(game);
    assert_string_equal(written, sample.bytes);

    const struct position *position = &game->position;
    assert_true(position->complete[0] && position->notes[1] == digit_bit(2));
    assert_true(position->colours[3] == 2 && position->mark_colours[0][1] == 4);
    assert_true(position->struck[9][0] && game_is_tentative(game, 2));
    assert_true(history_last(&game->history)->aid == AID_STEP);
    assert_true(history_last(&game->history)->seconds == 15);
    assert_true(game_drop_trial(game) && !position->values[2]);
    assert_true(game_next_branch(game) && position->values[2] == 1);
    free(written);
    game_free(game);
    text_free(&sample);
    text_free(&path);
}

TEST(every_position_of_a_tree_of_moves_reads_back)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = games_open(small_samples[kind].text, NO_NUMBER);
        struct rng rng = rng_seeded(kind);
        for (int turn = 0; turn < 500; turn++) {
            game->seconds += 0.25;
            game_take_aid(game, (enum aid)rng_below(&rng, AID_SOLUTION));
            games_move_at_random(game, &rng);
            while (rng_chance(&rng, 0.2))
                game_undo(game);
        }
        game_set_bookmark(game);
        char *text = text_of(game);
        struct game *back = game_of(text);
        char *again = text_of(back);
        assert_string_equal(again, text);
        assert_true(position_equals(&game->position, &back->position));
        assert_true(position_equals(game->bookmark, back->bookmark));
        for (size_t move = 0; move < game->history.moves.count; move++) {
            history_go_to(&game->history, &game->position, move);
            history_go_to(&back->history, &back->position, move);
            assert_true(position_equals(&game->position, &back->position));
        }
        free(again);
        free(text);
        game_free(back);
        game_free(game);
    }
}

/* The program filled A2 and B1, and the answer was struck from A2. A4 was marked by hand. */
TEST(version_1_marks_are_complete_only_if_the_program_wrote_them)
{
    struct game *game = game_of("gridwit game 1\npuzzle sudoku 4\npuzzle 1 . . .\npuzzle . . . 2\n"
                                "puzzle . . 4 .\npuzzle . 3 . .\nsolution 1234341221434321\n"
                                "move 3=./3\nmove 1=./24 4=./34\nmove 1=./4\nmove 1=2/4\n"
                                "bookmark 1=./4 3=./3 4=./34\nlater key\nmade 3\nend\n");
    char *text = text_of(game);
    struct game *back = game_of(text);
    assert_contains(text, "\nlater key\n");
    assert_true(game_is_mistake(back, 1) && game_mistake_count(back) == 1);
    assert_true(position_equals(back->bookmark, &back->position));
    assert_true(game_redo(back) && back->position.values[1] == 2);
    free(text);
    game_free(back);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_opens_and_is_written_the_same),
        cmocka_unit_test(every_position_of_a_tree_of_moves_reads_back),
        cmocka_unit_test(version_1_marks_are_complete_only_if_the_program_wrote_them),
    };
    return RUN_TESTS(tests);
}
