#include "support/test.h"

#include "base/alloc.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "generate/judge.h"
#include "generate/kakuro_draft.h"
#include "rules/engine.h"
#include "rules/rate.h"

enum {
    SEED = 1,
    AMPLE_WORK = 1000000000,
};

static struct recipe recipe_of(int width, int height, enum level level)
{
    struct recipe recipe = recipe_default(KIND_KAKURO);
    recipe.width = width;
    recipe.height = height;
    recipe.level = level;
    return recipe;
}

static bool is_allowed(struct recipe recipe)
{
    return recipe_check(&recipe, &(struct error){0});
}

static struct puzzle *make(struct recipe recipe, uint64_t index)
{
    assert_true(is_allowed(recipe));
    struct puzzle *puzzle =
        generate_puzzle(&recipe, SEED, index, &(struct budget){.limit = AMPLE_WORK});
    assert_non_null(puzzle);
    return puzzle;
}

static size_t count_connected(const struct puzzle *puzzle)
{
    size_t found[KAKURO_MAX_CELLS] = {0};
    bool seen[KAKURO_MAX_CELLS] = {true};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_GROUP_OF (run, puzzle, found[i]) {
            FOR_EACH_CELL (peer, run) {
                if (!seen[peer])
                    found[count++] = peer;
                seen[peer] = true;
            }
        }
    }
    return count;
}

static void assert_looks_published(const struct puzzle *puzzle)
{
    bool reaches_left = false;
    for (size_t i = 0; i < puzzle->cell_count; i++) {
        const struct cell *cell = &puzzle->cells[i];
        assert_int_equal(puzzle->givens[i], 0);
        assert_int_equal(cell->group_count, 2);
        assert_true(puzzle_cell_at(puzzle, puzzle->width - cell->x, puzzle->height - cell->y) !=
                    NO_CELL);
        reaches_left |= cell->x == 1;
    }
    FOR_EACH_GROUP (run, puzzle)
        assert_true(group_has_clue(run) && run->size >= 2);
    assert_true(reaches_left && puzzle->cells[0].y == 1);
    assert_int_equal(count_connected(puzzle), puzzle->cell_count);
    assert_true(100 * (int)puzzle->cell_count >= 68 * (puzzle->width - 1) * (puzzle->height - 1));
    assert_in_range(20 * puzzle->cell_count / puzzle->group_count, 25, 37); /* tenths of a cell */
}

static void assert_follows(struct recipe recipe, uint64_t index)
{
    struct puzzle *puzzle = make(recipe, index);
    uint8_t solution[KAKURO_MAX_CELLS];
    struct rating rating;
    assert_true(puzzle->width == recipe.width && puzzle->height == recipe.height);
    assert_looks_published(puzzle);
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
    assert_string_equal(puzzle->level, level_names[rating.level]);
    assert_int_equal(rating.guesses, 0);
    if (recipe.technique != ANY_TECHNIQUE)
        assert_int_equal(rating.hardest, recipe.technique);
    else
        assert_int_equal(rating.level, recipe.level);
    puzzle_free(puzzle);
}

TEST(every_level_is_what_the_rating_says)
{
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        assert_follows(recipe_of(10, 10, level), 0);
        assert_follows(recipe_of(13, 9, level), 1);
    }
}

TEST(the_smallest_largest_and_thinnest_grids_are_made)
{
    assert_follows(recipe_of(5, 5, LEVEL_HARD), 0);
    assert_follows(recipe_of(5, 32, LEVEL_EASY), 0);
    assert_follows(recipe_of(32, 5, LEVEL_MEDIUM), 0);
    assert_follows(recipe_of(32, 32, LEVEL_MEDIUM), 0);
}

TEST(each_technique_on_offer_is_the_hardest_step)
{
    struct ladder ladder = ladders[KIND_KAKURO];
    size_t offered = 0;
    for (size_t i = 0; i < ladder.count; i++) {
        struct recipe recipe = recipe_of(10, 10, ladder.rungs[i].level);
        recipe.technique = ladder.rungs[i].technique;
        if (is_allowed(recipe)) {
            assert_follows(recipe, 0);
            offered++;
        }
    }
    assert_int_equal(offered, 16);
}

TEST(the_level_below_leaves_a_tenth_of_the_grid)
{
    for (enum level level = LEVEL_MEDIUM; level < LEVEL_COUNT; level++) {
        struct puzzle *puzzle = make(recipe_of(12, 12, level), 0);
        struct grid grid = grid_new(puzzle);
        enum level below = level == LEVEL_HARD ? LEVEL_EASY : level - 1; /* it may be by strain */
        engine_deduce(&grid, ladder_up_to(KIND_KAKURO, below), &(struct budget){0});
        assert_true(grid_open_count(&grid) >= puzzle->cell_count / 10);
        grid_free(&grid);
        puzzle_free(puzzle);
    }
}

TEST(a_hard_puzzle_needs_a_hard_technique_or_medium_ones_all_over)
{
    size_t by_level[LEVEL_COUNT] = {0};
    struct recipe recipe = recipe_of(10, 10, LEVEL_HARD);
    for (uint64_t index = 0; index < 12; index++) {
        struct puzzle *puzzle = make(recipe, index);
        struct judgement judgement = judge_puzzle(&recipe, puzzle, &(struct budget){0});
        by_level[ladder_level(KIND_KAKURO, judgement.hardest)]++;
        puzzle_free(puzzle);
    }
    assert_true(by_level[LEVEL_MEDIUM] >= 2 && by_level[LEVEL_HARD] >= 2);
}

TEST(a_tiny_grid_is_never_extreme)
{
    assert_false(is_allowed(recipe_of(5, 5, LEVEL_EXTREME)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_what_the_rating_says),
        cmocka_unit_test(the_smallest_largest_and_thinnest_grids_are_made),
        cmocka_unit_test(each_technique_on_offer_is_the_hardest_step),
        cmocka_unit_test(the_level_below_leaves_a_tenth_of_the_grid),
        cmocka_unit_test(a_hard_puzzle_needs_a_hard_technique_or_medium_ones_all_over),
        cmocka_unit_test(a_tiny_grid_is_never_extreme),
    };
    return RUN_TESTS(tests);
}
