#include "support/test.h"

#include "base/alloc.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "rules/rate.h"

enum {
    SEED = 1,
    AMPLE_WORK = 1000000000,
};

static struct recipe recipe_of(int size, enum level level)
{
    struct recipe recipe = recipe_default(KIND_SUDOKU);
    recipe.width = recipe.height = size;
    recipe.level = level;
    return recipe;
}

static struct puzzle *make(struct recipe recipe, uint64_t index)
{
    assert_true(recipe_check(&recipe, &(struct error){0}));
    struct puzzle *puzzle =
        generate_puzzle(&recipe, SEED, index, &(struct budget){.limit = AMPLE_WORK});
    assert_non_null(puzzle);
    return puzzle;
}

static bool is_symmetric(const struct puzzle *puzzle)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!puzzle->givens[cell] != !puzzle->givens[puzzle->cell_count - 1 - cell])
            return false;
    }
    return true;
}

static struct rating check(struct recipe recipe, uint64_t index)
{
    struct puzzle *puzzle = make(recipe, index);
    uint8_t solution[MAX_DIGIT * MAX_DIGIT];
    struct rating rating;
    assert_int_equal(puzzle->width, recipe.width);
    assert_int_equal(is_symmetric(puzzle), recipe.symmetric);
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
    assert_int_equal(rating.level, recipe.level);
    assert_int_equal(rating.guesses, 0);
    puzzle_free(puzzle);
    return rating;
}

TEST(every_level_is_what_the_rating_says)
{
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        struct recipe recipe = recipe_of(9, level);
        check(recipe, 0);
        recipe.symmetric = false;
        check(recipe, 1);
    }
}

TEST(every_size_is_made)
{
    check(recipe_of(4, LEVEL_EASY), 0);
    check(recipe_of(6, LEVEL_MEDIUM), 0);
    check(recipe_of(8, LEVEL_HARD), 0);
    check(recipe_of(12, LEVEL_MEDIUM), 0);
    check(recipe_of(16, LEVEL_EASY), 0);
}

TEST(an_easy_puzzle_needs_no_candidates)
{
    for (uint64_t index = 0; index < 10; index++)
        assert_int_equal(check(recipe_of(9, LEVEL_EASY), index).uses[TECHNIQUE_NAKED_SINGLE], 0);
}

TEST(the_technique_asked_for_is_the_hardest_step)
{
    static const enum technique asked[] = {
        TECHNIQUE_FULL_HOUSE, TECHNIQUE_NAKED_SINGLE,       TECHNIQUE_HIDDEN_PAIR,
        TECHNIQUE_X_WING,     TECHNIQUE_UNIQUE_RECTANGLE_1, TECHNIQUE_XY_CHAIN,
    };
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        struct recipe recipe = recipe_default(KIND_SUDOKU);
        assert_true(recipe_set_technique(&recipe, asked[i], &(struct error){0}));
        assert_int_equal(check(recipe, 0).hardest, asked[i]);
    }
}

TEST(a_seed_repeats_its_puzzle)
{
    struct recipe recipe = recipe_of(9, LEVEL_HARD);
    struct puzzle *puzzles[] = {make(recipe, 0), make(recipe, 0), make(recipe, 1)};
    assert_memory_equal(puzzles[0]->givens, puzzles[1]->givens, puzzles[0]->cell_count);
    assert_memory_not_equal(puzzles[0]->givens, puzzles[2]->givens, puzzles[0]->cell_count);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        puzzle_free(puzzles[i]);
}

TEST(a_tiny_grid_is_never_hard)
{
    struct recipe recipe = recipe_of(4, LEVEL_HARD);
    struct error error;
    assert_false(recipe_check(&recipe, &error));
    assert_contains(error.message, "6x6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_what_the_rating_says),
        cmocka_unit_test(every_size_is_made),
        cmocka_unit_test(an_easy_puzzle_needs_no_candidates),
        cmocka_unit_test(the_technique_asked_for_is_the_hardest_step),
        cmocka_unit_test(a_seed_repeats_its_puzzle),
        cmocka_unit_test(a_tiny_grid_is_never_hard),
    };
    return RUN_TESTS(tests);
}
