#include "support/test.h"

#include "base/alloc.h"
#include "exact/exact.h"
#include "generate/filled.h"
#include "generate/generate.h"
#include "puzzle/check.h"
#include "puzzle/draft.h"
#include "rules/rate.h"
#include "support/mixed.h"

enum {
    AMPLE_WORK = 1000000000,
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
};

static struct recipe recipe_of(variant_set set, int size, enum level level)
{
    struct recipe recipe = recipe_default(KIND_SUDOKU);
    recipe.variants = set;
    recipe.width = recipe.height = size;
    recipe.level = level;
    return recipe;
}

static struct puzzle *make(struct recipe recipe, uint64_t index)
{
    assert_true(recipe_check(&recipe, &(struct error){0}));
    struct puzzle *puzzle =
        generate_puzzle(&recipe, 1, index, &(struct budget){.limit = AMPLE_WORK});
    assert_non_null(puzzle);
    return puzzle;
}

/* The puzzle's givens under only these rules, and perhaps its marks. */
static enum verdict solve_with(const struct puzzle *puzzle, grid_rules rules, bool marks)
{
    struct draft *draft = draft_new(KIND_SUDOKU, puzzle->width, puzzle->height, 0);
    draft->rules = rules;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        draft->squares[cell].given = puzzle->givens[cell];
        draft_allow(draft, cell, marks ? puzzle->cells[cell].allowed : puzzle->digits);
    }
    struct puzzle *bare = draft_finish(draft, &(struct error){0});
    uint8_t solution[MOST_CELLS];
    enum verdict verdict = exact_solve(bare, &(struct budget){0}, solution, NULL);
    puzzle_free(bare);
    return verdict;
}

static void check_looks(const struct puzzle *puzzle, struct recipe recipe)
{
    size_t givens = 0, last = puzzle->cell_count - 1;
    bool signs = variants_have_signs(recipe.variants);
    bool symmetric = !signs && !(recipe.variants == VARIANT(WINDOKU) && recipe.width == 4);
    for (size_t cell = 0; cell <= last; cell++) {
        givens += puzzle->givens[cell] != 0;
        assert_true(!symmetric || !puzzle->givens[cell] == !puzzle->givens[last - cell]);
        assert_true(!puzzle->givens[cell] || puzzle_mark_of(puzzle, cell) == MARK_NONE);
    }
    FOR_EACH_RELATION (sign, puzzle) {
        if (recipe.variants == VARIANT(GREATER_THAN))
            assert_ptr_equal(puzzle_group_of(puzzle, sign->cells[0], ROLE_BOX),
                             puzzle_group_of(puzzle, sign->cells[1], ROLE_BOX));
    }
    assert_true(!signs || givens <= puzzle->cell_count / 4);
}

static void check(struct recipe recipe, uint64_t index)
{
    struct puzzle *puzzle = make(recipe, index);
    uint8_t solution[MOST_CELLS];
    struct rating rating;
    assert_int_equal(puzzle->width, recipe.width);
    assert_int_equal(variants_of(puzzle), recipe.variants);
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
    assert_int_equal(rating.level, recipe.level);
    assert_int_equal(rating.guesses, 0);
    assert_int_not_equal(solve_with(puzzle, 0, false), VERDICT_UNIQUE);
    if (recipe.variants == VARIANT(JIGSAW))
        assert_int_not_equal(solve_with(puzzle, RULE(NO_BOXES), false), VERDICT_UNIQUE);
    check_looks(puzzle, recipe);
    puzzle_free(puzzle);
}

TEST(each_variant_is_unique_has_its_level_and_needs_its_rule)
{
    FOR_EACH_VARIANT (variant, ~0U) {
        for (enum level level = 0; level <= LEVEL_HARD; level++)
            check(recipe_of(variant_bit(variant), 9, level), 0);
    }
    check(recipe_of(VARIANT(JIGSAW), 9, LEVEL_EXPERT), 0);
    check(recipe_of(VARIANT(X), 9, LEVEL_EXTREME), 0);
    check(recipe_of(VARIANT(JIGSAW), 12, LEVEL_EASY), 0);
}

/* Here a puzzle often has one solution without its rule, unless that is seen to. */
TEST(so_are_the_smallest)
{
    FOR_EACH_VARIANT (variant, ~0U) {
        for (uint64_t index = 0; index < 20; index++)
            check(recipe_of(variant_bit(variant), 4, LEVEL_EASY), index);
    }
}

TEST(a_mix_needs_each_of_its_rules)
{
    struct recipe recipe = recipe_of(VARIANT(X) | VARIANT(ODD_EVEN), 9, LEVEL_EASY);
    for (uint64_t index = 0; index < 5; index++) {
        struct puzzle *puzzle = make(recipe, index);
        assert_int_equal(solve_with(puzzle, RULES_X, true), VERDICT_UNIQUE);
        assert_int_equal(solve_with(puzzle, RULES_X, false), VERDICT_MULTIPLE);
        assert_int_equal(solve_with(puzzle, 0, true), VERDICT_MULTIPLE);
        puzzle_free(puzzle);
    }
    check(recipe_of(VARIANT(JIGSAW) | VARIANT(WINDOKU), 9, LEVEL_MEDIUM), 0);
}

static void check_region(const struct puzzle *puzzle, const struct group *region)
{
    bool reached[MOST_CELLS] = {0};
    digit_set rows = 0, columns = 0;
    reached[region->cells[0]] = true;
    for (size_t i = 0; i < region->size * region->size * region->size; i++) {
        size_t a = region->cells[i % region->size];
        size_t b = region->cells[i / region->size % region->size];
        int dx = puzzle->cells[a].x - puzzle->cells[b].x;
        int dy = puzzle->cells[a].y - puzzle->cells[b].y;
        reached[a] |= reached[b] && dx * dx + dy * dy == 1;
    }
    FOR_EACH_CELL (cell, region) {
        assert_true(reached[cell]);
        columns |= digit_bit(puzzle->cells[cell].x + 1);
        rows |= digit_bit(puzzle->cells[cell].y + 1);
    }
    assert_true(region->house);
    assert_true(digit_count(rows) * digit_count(columns) > puzzle->width);
}

TEST(a_region_is_in_one_piece_and_no_rectangle)
{
    static const int sizes[] = {4, 6, 8, 9};
    for (size_t i = 0; i < 5 * COUNT_OF(sizes); i++) {
        struct puzzle *puzzle =
            make(recipe_of(VARIANT(JIGSAW), sizes[i % COUNT_OF(sizes)], LEVEL_EASY), i);
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            const struct group *region = puzzle_group_of(puzzle, cell, ROLE_BOX);
            if (region->cells[0] == cell)
                check_region(puzzle, region);
        }
        puzzle_free(puzzle);
    }
}

TEST(a_filled_grid_keeps_every_rule)
{
    struct rng rng = rng_seeded(1);
    size_t filled = 0;
    for (int i = 0; i < 40; i++) {
        struct planted planted = mixed_new(&rng, 6, mixed_choose(&rng), 0.1);
        uint8_t values[MOST_CELLS];
        if (filled_puzzle(planted.puzzle, &rng, &(struct budget){0}, values)) {
            assert_true(check_solved(planted.puzzle, values));
            filled++;
        }
        planted_free(&planted);
    }
    assert_true(filled > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_variant_is_unique_has_its_level_and_needs_its_rule),
        cmocka_unit_test(so_are_the_smallest),
        cmocka_unit_test(a_mix_needs_each_of_its_rules),
        cmocka_unit_test(a_region_is_in_one_piece_and_no_rectangle),
        cmocka_unit_test(a_filled_grid_keeps_every_rule),
    };
    return RUN_TESTS(tests);
}
