#include "generate/generate.h"

#include "base/alloc.h"
#include "support/test.h"

TEST(an_easy_sudoku_keeps_about_half_of_its_values)
{
    static const struct {
        int size;
        size_t givens; /* 45% of the cells, or 52% of a large grid's */
    } cases[] = {{6, 16}, {9, 36}, {12, 74}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct recipe recipe = recipe_default(KIND_SUDOKU);
        recipe.width = recipe.height = cases[i].size;
        recipe.level = LEVEL_EASY;
        struct puzzle *puzzle = generate_puzzle(&recipe, 1, 0, &(struct budget){0});
        size_t givens = 0;
        for (size_t cell = 0; cell < puzzle->cell_count; cell++)
            givens += puzzle->givens[cell] != 0;
        assert_in_range(givens, cases[i].givens - 1, cases[i].givens); /* they go in pairs */
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_easy_sudoku_keeps_about_half_of_its_values),
    };
    return RUN_TESTS(tests);
}
