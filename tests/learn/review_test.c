#include "learn/review.h"

#include <stdlib.h>

#include "rules/path.h"
#include "rules/rate.h"
#include "store/savefile.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

static struct review review_of(const struct game *game)
{
    struct review review = review_begin(game);
    review_study(&review, &(struct budget){0});
    return review;
}

static void note_value(const struct grid *grid, const struct step *step, void *context)
{
    (void)grid;
    LIST_EACH (placement, step->placements)
        step_add_digits(context, placement->cell, placement->digits);
}

/* Writes the values in the order of the easiest path, two seconds apart. Before the one numbered
 * `stall` the player waits a minute and takes `aid`. */
static struct game *play(enum kind kind, size_t stall, enum aid aid)
{
    struct game *game = games_open(samples[kind].text, NO_NUMBER);
    cell_digits_list order = {0};
    assert_true(path_walk(game->puzzle, game->solution, &(struct budget){0}, note_value, &order));
    for (size_t i = 0; i < order.count; i++) {
        game->seconds += i == stall ? 60 : 2;
        game_take_aid(game, i == stall ? aid : AID_NONE);
        game_set_value(game, order.items[i].cell, lowest_digit(order.items[i].digits), true);
    }
    free(order.items);
    return game;
}

static size_t written_in(const struct grid *grid)
{
    size_t count = 0;
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++)
        count += grid->values[cell] && !grid->puzzle->givens[cell];
    return count;
}

static void assert_sound(const struct review_moment *moment, const struct game *game)
{
    assert_true(moment->steps.count > 0);
    struct grid after = steps_grid_after(&moment->steps, moment->steps.count, &moment->grid);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        assert_true(has_digit(after.candidates[cell], game->solution[cell]));
    grid_free(&after);
}

static enum review_passage passage_with(enum kind kind, size_t stall, enum aid aid)
{
    struct game *game = play(kind, stall, aid);
    struct review review = review_of(game);
    enum review_passage passage = review.passage;
    review_free(&review);
    game_free(game);
    return passage;
}

TEST(the_pause_and_the_hardest_step_are_found_in_every_kind)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = play(kind, 3, AID_NONE);
        struct review review = review_of(game);
        struct rating rating;
        assert_true(rate_puzzle(game->puzzle, game->solution, &(struct budget){0}, &rating));
        assert_int_equal(ladder_level(kind, review.hardest.technique),
                         ladder_level(kind, rating.hardest));
        assert_int_equal(review.passage, PASSAGE_UNAIDED);
        assert_true(review.pause_seconds == 60 && !review.untimed && !review.pause_had_mistake);
        assert_int_equal(written_in(&review.pause.grid), 3);
        assert_sound(&review.pause, game);
        assert_sound(&review.hardest, game);

        size_t hard = written_in(&review.hardest.grid);
        assert_int_equal(passage_with(kind, hard, AID_HINT), PASSAGE_WITH_HINT);
        assert_int_equal(passage_with(kind, hard, AID_CHECK), PASSAGE_AFTER_CHECK);
        assert_int_equal(passage_with(kind, hard + 1, AID_HINT), PASSAGE_UNAIDED);
        assert_int_equal(passage_with(kind, 0, AID_WALK), PASSAGE_AFTER_ANSWER);
        review_free(&review);
        game_free(game);
    }
}

TEST(an_early_hint_at_the_hardest_step_is_not_forgotten)
{
    struct game *game = games_open(sample_with_chain, NO_NUMBER);
    struct review first = review_of(game);
    const struct grid *grid = &first.hardest.grid;
    game_fill_marks(game, (struct cell_span){&first.hardest.steps.items->removals.items->cell, 1},
                    FILL_BY_PEERS);
    assert_true(game_apply_step(game, first.hardest.steps.items));
    game->seconds = 1;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (grid->values[cell])
            game_set_value(game, cell, grid->values[cell], false);
    }
    games_finish(game);
    struct review review = review_of(game);
    assert_int_equal(review.passage, PASSAGE_WITH_HINT);
    review_free(&review);
    review_free(&first);
    game_free(game);
}

TEST(a_mistake_is_told_and_nothing_rests_on_it)
{
    struct game *game = games_open(samples[KIND_KENKEN].text, NO_NUMBER);
    game->seconds = 1;
    game_set_value(game, 0, game->solution[0] % game->puzzle->max_digit + 1, true);
    game->seconds = 100;
    games_finish(game);
    struct review review = review_of(game);
    assert_true(review.pause_had_mistake && review.pause_seconds == 99);
    assert_sound(&review.pause, game);
    review_free(&review);
    game_free(game);
}

TEST(a_shown_solution_tells_only_where_the_player_stopped)
{
    struct game *game = games_open(samples[KIND_KAKURO].text, NO_NUMBER);
    game_set_value(game, 0, game->solution[0], true);
    game_show_solution(game);
    struct review review = review_of(game);
    assert_true(review.gave_up && !review.hardest.steps.count);
    assert_int_equal(written_in(&review.pause.grid), 1);
    assert_sound(&review.pause, game);
    review_free(&review);
    game_free(game);
}

TEST(a_game_of_the_first_release_claims_only_what_it_records)
{
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.daily", getenv("TESTS_DIR"));
    char *sample = file_contents(path.bytes);
    struct game *game = savefile_read(sample, &(struct error){0});
    for (game->hints = 0; game->hints < 2; game->hints++) {
        struct review review = review_of(game);
        assert_true(review.untimed && !review.pause.steps.count);
        assert_int_equal(review.passage, game->hints ? PASSAGE_UNKNOWN : PASSAGE_UNAIDED);
        review_free(&review);
    }
    game_free(game);
    free(sample);
    text_free(&path);
}

TEST(values_written_in_a_trial_pass_the_hardest_step_by_trial)
{
    struct game *game = games_open(sample_with_chain, NO_NUMBER);
    game->seconds = 1;
    assert_true(game_start_trial(game));
    games_finish(game);
    struct review review = review_of(game);
    assert_int_equal(review.passage, PASSAGE_BY_TRIAL);
    review_free(&review);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pause_and_the_hardest_step_are_found_in_every_kind),
        cmocka_unit_test(an_early_hint_at_the_hardest_step_is_not_forgotten),
        cmocka_unit_test(a_mistake_is_told_and_nothing_rests_on_it),
        cmocka_unit_test(a_shown_solution_tells_only_where_the_player_stopped),
        cmocka_unit_test(a_game_of_the_first_release_claims_only_what_it_records),
        cmocka_unit_test(values_written_in_a_trial_pass_the_hardest_step_by_trial),
    };
    return RUN_TESTS(tests);
}
