/* Hints, trials and ratings, on the sample puzzles and on seeded ones. */
#include "rules/hint.h"

#include <stdlib.h>

#include "puzzle/arrange.h"
#include "rules/path.h"
#include "rules/rate.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

/* Follows hints to the end, and returns how many came before the first value. */
static size_t follow_hints(const struct sample *sample, enum hint_mode mode)
{
    struct puzzle *puzzle = sample_parse(sample->text);
    uint8_t *solution = sample_values(sample->solution);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    size_t open_at_start = grid_open_count(&grid);
    size_t before_a_value = 0;
    step_list step = {0};
    while (hint_find(&grid, solution, mode, NO_CELL, &(struct budget){0}, &step)) {
        LIST_EACH (each, step) {
            assert_int_not_equal(each->technique, TECHNIQUE_REVEAL);
            assert_true(step_candidates_removed(each, &grid) > 0);
            step_apply(each, &grid);
            before_a_value += grid_open_count(&grid) == open_at_start;
        }
    }
    assert_memory_equal(grid.values, solution, puzzle->cell_count);
    steps_free(&step);
    grid_free(&grid);
    free(solution);
    puzzle_free(puzzle);
    return before_a_value;
}

TEST(hints_of_every_mode_finish_every_kind)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        follow_hints(&samples[kind], HINT_MOST_EFFECTIVE);
        assert_true(follow_hints(&samples[kind], HINT_TOWARDS_A_VALUE) <=
                    follow_hints(&samples[kind], HINT_SIMPLEST));
    }
}

TEST(a_player_without_marks_is_spared_the_removals_that_lead_nowhere)
{
    /* A crossing opens it, with no removal before it. */
    assert_int_equal(follow_hints(&samples[KIND_KAKURO], HINT_TOWARDS_A_VALUE), 0);
}

TEST(the_most_effective_hint_removes_more_but_waits_for_simple_filter)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KAKURO].text);
    uint8_t *solution = sample_values(samples[KIND_KAKURO].solution);
    struct grid grid = grid_new(puzzle);
    step_list simplest = {0};
    step_list best = {0};
    assert_true(hint_find(&grid, solution, HINT_SIMPLEST, NO_CELL, &(struct budget){0}, &simplest));
    assert_true(
        hint_find(&grid, solution, HINT_MOST_EFFECTIVE, NO_CELL, &(struct budget){0}, &best));
    assert_true(step_candidates_removed(best.items, &grid) >
                step_candidates_removed(simplest.items, &grid));

    grid.values[0] = solution[0];
    grid.candidates[0] = digit_bit(solution[0]);
    assert_true(
        hint_find(&grid, solution, HINT_MOST_EFFECTIVE, NO_CELL, &(struct budget){0}, &best));
    assert_int_equal(best.items->technique, TECHNIQUE_SIMPLE_FILTER);
    assert_false(
        hint_find(&grid, solution, HINT_SIMPLEST, NO_CELL, &(struct budget){.limit = 1}, &best));

    steps_free(&simplest);
    steps_free(&best);
    grid_free(&grid);
    free(solution);
    puzzle_free(puzzle);
}

TEST(where_logic_runs_out_a_cell_is_revealed)
{
    struct puzzle *puzzle = sample_parse("................");
    uint8_t *solution = sample_values(small_samples[KIND_SUDOKU].solution);
    struct grid grid = grid_new(puzzle);
    step_list step = {0};
    assert_true(hint_find(&grid, solution, HINT_SIMPLEST, NO_CELL, &(struct budget){0}, &step));
    assert_string_equal(techniques[step.items->technique].code, "**");
    assert_int_equal(step.items->placements.items[0].digits,
                     digit_bit(solution[step.items->placements.items[0].cell]));
    steps_free(&step);
    grid_free(&grid);
    free(solution);
    puzzle_free(puzzle);
}

static size_t places_for(const struct grid *grid, const struct group *group, digit_set digit,
                         size_t except)
{
    size_t count = 0;
    FOR_EACH_CELL (cell, group)
        count += cell != except && (grid->candidates[cell] & digit);
    return count;
}

/* What a reader could check, knowing only the position and the links before. */
static void assert_follows(const struct grid *grid, const struct link *link)
{
    const struct group *group = &grid->puzzle->groups[link->group];
    bool impossible = link->claim == CLAIM_IMPOSSIBLE;
    digit_set denied = link->claim == CLAIM_IS_NOT ? link->digits : ~link->digits;
    digit_set kept[MAX_GROUP_SIZE];
    if (link->cause == CAUSE_LAST_PLACE) {
        assert_int_equal(places_for(grid, group, link->digits, impossible ? NO_CELL : link->cell),
                         0);
    } else if (link->cause == CAUSE_LAST_CANDIDATE || link->cause == CAUSE_PEER) {
        assert_int_equal(grid->candidates[link->cell] & denied, 0);
    } else if (link->cause == CAUSE_CLUE &&
               arrange_filter(grid->puzzle, group, grid->candidates, kept)) {
        assert_false(impossible);
        for (size_t i = 0; i < group->size; i++)
            assert_true(group->cells[i] != link->cell || !(kept[i] & denied));
    }
}

struct replay {
    const struct grid *grid;
    size_t trials;
};

static bool replay_links(const struct step *step, void *context)
{
    struct replay *replay = context;
    struct grid grid = grid_clone(replay->grid);
    assert_int_equal(step->links.items[0].cause, CAUSE_ASSUMED);
    assert_int_equal(step->links.items[step->links.count - 1].claim, CLAIM_IMPOSSIBLE);
    struct grid outer = grid_clone(&grid);
    const struct link *inner = NULL;
    LIST_EACH (link, step->links) {
        if (link->cause == CAUSE_ASSUMED && link > step->links.items) {
            assert_null(inner);
            inner = link;
            grid_copy(&outer, &grid);
        } else if (link->cause == CAUSE_REFUTED) {
            assert_int_equal(link[-1].claim, CLAIM_IMPOSSIBLE);
            assert_true(inner && inner->cell == link->cell && inner->digits == link->digits);
            inner = NULL;
            grid_copy(&grid, &outer);
        }
        assert_int_equal(step_link_is_inner(step, (size_t)(link - step->links.items)),
                         inner != NULL);
        assert_follows(&grid, link);
        if (link->claim == CLAIM_IS)
            grid_place(&grid, link->cell, lowest_digit(link->digits));
        else if (link->claim == CLAIM_IS_NOT)
            grid.candidates[link->cell] &= ~link->digits;
    }
    assert_null(inner);
    grid_free(&outer);
    grid_free(&grid);
    return ++replay->trials % 30 == 0;
}

TEST(each_link_of_a_trial_follows_from_those_shown_before_it)
{
    struct rng rng = rng_seeded(5);
    struct replay replay = {0};
    for (size_t round = 0; round < 60; round++) {
        struct planted planted =
            planted_new(&rng, (enum kind)(round % KIND_COUNT), round % 8 < 4 ? 6 : 9);
        struct grid grid = planted_position(&rng, &planted, 0, 0.2);
        struct budget budget = {0};
        engine_deduce(&grid, ladder_up_to(grid.puzzle->kind, LEVEL_EASY), &budget);
        struct engine *engine = engine_new(&grid, false, &budget);
        replay.grid = &grid;
        engine_scan(engine, TECHNIQUE_TRIAL, replay_links, &replay);
        engine_free(engine);
        grid_free(&grid);
        planted_free(&planted);
    }
    assert_true(replay.trials > 300);
}

TEST(each_link_of_a_nested_trial_follows_from_those_that_still_hold)
{
    struct rng rng = rng_seeded(5);
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct replay replay = {0};
        for (size_t round = 0; round < 200 && replay.trials < 6; round++) {
            struct planted planted =
                planted_new(&rng, (enum kind)kind, kind == KIND_SUDOKU ? 9 : 6);
            struct grid grid = planted_position(&rng, &planted, 0, 0.1 * (double)(round % 5));
            engine_deduce(&grid, ladder_up_to(grid.puzzle->kind, LEVEL_EASY), &(struct budget){0});
            struct budget budget = {.limit = 400000};
            struct engine *engine = engine_new(&grid, false, &budget);
            replay.grid = &grid;
            engine_scan(engine, TECHNIQUE_NESTED_TRIAL, replay_links, &replay);
            engine_free(engine);
            grid_free(&grid);
            planted_free(&planted);
        }
        assert_true(replay.trials >= 6);
    }
}

static struct rating rate_text(const char *text, const char *answer)
{
    struct puzzle *puzzle = sample_parse(text);
    uint8_t *solution = sample_values(answer);
    struct rating rating;
    assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
    free(solution);
    puzzle_free(puzzle);
    return rating;
}

TEST(the_score_is_cells_changed_times_weight)
{
    /* A crossing fills one cell, and the other three are last cells. Both weigh 1. */
    struct rating rating = rate_text("kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .", "1231");
    assert_int_equal(rating.score, 1 + 3);
    assert_int_equal(rating.level, LEVEL_EASY);
    assert_true(rating.seconds == 0);
}

TEST(more_to_do_is_more_effort)
{
    const struct sample *sudoku = &samples[KIND_SUDOKU];
    char nearly_done[82];
    memcpy(nearly_done, sudoku->solution, sizeof nearly_done);
    memset(nearly_done, '.', 9);
    struct rating little = rate_text(nearly_done, sudoku->solution);
    struct rating whole = rate_text(sudoku->text, sudoku->solution);
    assert_true(little.effort > 0 && 5 * little.effort < whole.effort);
    assert_true(little.seconds > 0);
    assert_int_equal(little.hardest, TECHNIQUE_FULL_HOUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_of_every_mode_finish_every_kind),
        cmocka_unit_test(a_player_without_marks_is_spared_the_removals_that_lead_nowhere),
        cmocka_unit_test(the_most_effective_hint_removes_more_but_waits_for_simple_filter),
        cmocka_unit_test(each_link_of_a_nested_trial_follows_from_those_that_still_hold),
        cmocka_unit_test(where_logic_runs_out_a_cell_is_revealed),
        cmocka_unit_test(each_link_of_a_trial_follows_from_those_shown_before_it),
        cmocka_unit_test(the_score_is_cells_changed_times_weight),
        cmocka_unit_test(more_to_do_is_more_effort),
    };
    return RUN_TESTS(tests);
}
