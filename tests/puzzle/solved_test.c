/* The checker that confirms every solver's answer. */
#include <stdlib.h>

#include "puzzle/check.h"
#include "support/samples.h"
#include "support/test.h"

static bool solves(const char *text, const char *line)
{
    struct puzzle *puzzle = sample_parse(text);
    uint8_t *values = sample_values(line);
    bool solved = check_solved(puzzle, values);
    free(values);
    puzzle_free(puzzle);
    return solved;
}

TEST(a_grid_that_breaks_any_one_rule_is_no_solution)
{
    static const char sudoku[] = "1...............";
    assert_true(solves(sudoku, "1234341221434321"));
    assert_false(solves(sudoku, "2134342112434312")); /* changes the given */
    assert_false(solves(sudoku, "1234234134124123")); /* repeats values in the boxes */
    assert_false(solves(sudoku, "1234341221434325")); /* has a value that is too large */

    static const char kakuro[] = "kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n";
    assert_true(solves(kakuro, "1231"));
    assert_false(solves(kakuro, "2113")); /* misses the sums down */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_that_breaks_any_one_rule_is_no_solution),
    };
    return RUN_TESTS(tests);
}
