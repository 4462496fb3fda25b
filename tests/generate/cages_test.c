#include "base/alloc.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "puzzle/check.h"
#include "rules/rate.h"
#include "support/test.h"

enum {
    SEED = 5,
    AMPLE_WORK = 200000000,
    LARGEST_CAGE = 5,
};

static struct recipe recipe_for(enum kind kind, int size, enum level level)
{
    struct recipe recipe = recipe_default(kind);
    recipe.width = recipe.height = size;
    recipe.level = level;
    return recipe;
}

static bool is_allowed(struct recipe recipe)
{
    return recipe_check(&recipe, &(struct error){0});
}

static void check_cages(const struct recipe *recipe, const struct puzzle *puzzle)
{
    size_t singles = 0;
    FOR_EACH_GROUP (cage, puzzle) {
        if (cage->role != ROLE_CAGE)
            continue;
        assert_in_range(cage->size, 1, LARGEST_CAGE);
        if (cage->size == 1)
            singles++;
        else if (recipe->hidden)
            assert_int_equal(cage->op, OP_HIDDEN);
        else if (recipe->kind == KIND_KILLER)
            assert_int_equal(cage->op, OP_SUM);
        else
            assert_true(recipe->operators & OPERATOR(cage->op));
        if (cage->op == OP_DIFFERENCE || cage->op == OP_QUOTIENT)
            assert_int_equal(cage->size, 2);
    }
    assert_true(singles <= puzzle->cell_count / 4);
    if (recipe->level >= LEVEL_EXPERT && recipe->operators == ALL_OPERATORS)
        assert_int_equal(singles, 0);
}

/* Makes a puzzle, and holds it to its recipe with the exact solver and the rating. */
static struct puzzle *make(struct recipe recipe, uint64_t index)
{
    assert_true(is_allowed(recipe));
    struct budget budget = {.limit = AMPLE_WORK};
    struct puzzle *puzzle = generate_puzzle(&recipe, SEED, index, &budget);
    assert_non_null(puzzle);
    check_cages(&recipe, puzzle);

    uint8_t solution[MAX_DIGIT * MAX_DIGIT];
    struct rating rating;
    assert_int_equal(exact_solve(puzzle, &budget, solution, NULL), VERDICT_UNIQUE);
    assert_true(rate_puzzle(puzzle, solution, &budget, &rating));
    assert_string_equal(puzzle->level, level_names[rating.level]);
    assert_int_equal(rating.guesses, 0);
    if (recipe.technique != ANY_TECHNIQUE)
        assert_int_equal(rating.hardest, recipe.technique);
    else
        assert_int_equal(rating.level, recipe.level);
    return puzzle;
}

TEST(kenken_comes_in_every_size_and_level)
{
    puzzle_free(make(recipe_for(KIND_KENKEN, 3, LEVEL_EASY), 0));
    for (int size = 4; size <= 9; size++) {
        for (enum level level = 0; level < LEVEL_COUNT; level++)
            puzzle_free(make(recipe_for(KIND_KENKEN, size, level), 0));
    }
}

TEST(killer_comes_in_every_level)
{
    puzzle_free(make(recipe_for(KIND_KILLER, 4, LEVEL_EASY), 0));
    puzzle_free(make(recipe_for(KIND_KILLER, 8, LEVEL_MEDIUM), 0));
    puzzle_free(make(recipe_for(KIND_KILLER, 9, LEVEL_HARD), 0));
    puzzle_free(make(recipe_for(KIND_KILLER, 9, LEVEL_EXPERT), 0));
    puzzle_free(make(recipe_for(KIND_KILLER, 6, LEVEL_EXTREME), 0));
}

TEST(only_the_chosen_operators_are_used)
{
    struct recipe recipe = recipe_for(KIND_KENKEN, 5, LEVEL_MEDIUM);
    for (unsigned set = OPERATOR(OP_SUM); set <= ALL_OPERATORS; set += OPERATOR(OP_SUM)) {
        recipe.operators = set;
        if (set != OPERATOR(OP_QUOTIENT))
            puzzle_free(make(recipe, set));
    }
}

TEST(operators_can_be_hidden)
{
    for (enum level level = 0; level <= LEVEL_EXPERT; level++) {
        struct recipe recipe = recipe_for(KIND_KENKEN, 5, level);
        recipe.hidden = true;
        puzzle_free(make(recipe, 0));
    }
}

TEST(every_operator_has_a_fair_share)
{
    size_t uses[OP_HIDDEN] = {0};
    size_t cages = 0;
    for (uint64_t index = 0; index < 10; index++) {
        struct puzzle *puzzle = make(recipe_for(KIND_KENKEN, 7, LEVEL_MEDIUM), index);
        FOR_EACH_GROUP (group, puzzle) {
            bool counts = group_has_clue(group) && group->size > 1;
            uses[group->op] += counts;
            cages += counts;
        }
        puzzle_free(puzzle);
    }
    for (enum operator_sign op = OP_SUM; op <= OP_QUOTIENT; op++)
        assert_in_range(uses[op], cages / 15, cages / 2);
}

TEST(about_one_cage_in_twelve_of_an_easy_kenken_is_a_single_cell)
{
    size_t singles = 0;
    size_t cages = 0;
    for (uint64_t index = 0; index < 18; index++) {
        struct puzzle *puzzle =
            make(recipe_for(KIND_KENKEN, 4 + (int)index % 6, LEVEL_EASY), index);
        FOR_EACH_GROUP (group, puzzle) {
            singles += group_has_clue(group) && group->size == 1;
            cages += group_has_clue(group);
        }
        puzzle_free(puzzle);
    }
    assert_in_range(100 * singles, 5 * cages, 10 * cages);
}

TEST(a_technique_can_be_asked_for)
{
    static const enum technique wanted[] = {TECHNIQUE_HIDDEN_SINGLE, TECHNIQUE_CAGE_ARRANGEMENTS,
                                            TECHNIQUE_NAKED_PAIR,    TECHNIQUE_INNIES,
                                            TECHNIQUE_X_WING,        TECHNIQUE_CAGE_PAIR};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        struct recipe recipe = recipe_for(KIND_KENKEN, 6, LEVEL_EASY);
        assert_true(recipe_set_technique(&recipe, wanted[i], &(struct error){0}));
        puzzle_free(make(recipe, 0));
    }
}

TEST(a_seed_repeats_its_puzzle)
{
    struct recipe recipe = recipe_for(KIND_KENKEN, 6, LEVEL_HARD);
    struct puzzle *first = make(recipe, 1);
    struct puzzle *again = make(recipe, 1);
    struct puzzle *other = make(recipe, 2);
    uint8_t solution[MAX_DIGIT * MAX_DIGIT];
    exact_solve(first, &(struct budget){0}, solution, NULL);
    assert_true(check_solved(again, solution));
    assert_false(check_solved(other, solution));
    puzzle_free(first);
    puzzle_free(again);
    puzzle_free(other);
}

TEST(what_cannot_be_made_is_refused)
{
    assert_false(is_allowed(recipe_for(KIND_KENKEN, 3, LEVEL_HARD)));
    struct recipe recipe = recipe_for(KIND_KENKEN, 6, LEVEL_EASY);
    recipe.operators = OPERATOR(OP_QUOTIENT);
    assert_false(is_allowed(recipe));
    recipe.operators = ALL_OPERATORS;
    assert_true(recipe_set_technique(&recipe, TECHNIQUE_POINTING, &(struct error){0}));
    assert_false(is_allowed(recipe));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kenken_comes_in_every_size_and_level),
        cmocka_unit_test(killer_comes_in_every_level),
        cmocka_unit_test(only_the_chosen_operators_are_used),
        cmocka_unit_test(operators_can_be_hidden),
        cmocka_unit_test(every_operator_has_a_fair_share),
        cmocka_unit_test(about_one_cage_in_twelve_of_an_easy_kenken_is_a_single_cell),
        cmocka_unit_test(a_technique_can_be_asked_for),
        cmocka_unit_test(a_seed_repeats_its_puzzle),
        cmocka_unit_test(what_cannot_be_made_is_refused),
    };
    return RUN_TESTS(tests);
}
