/* What a setter is told of a puzzle with two solutions. */
#include "exact/exact.h"
#include "puzzle/names.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    CELLS = 16,
    NAMED = 4,
};

/* Returns how many cells differ. */
static size_t check_message(const char *text)
{
    struct puzzle *puzzle = sample_parse(text);
    uint8_t first[CELLS], second[CELLS];
    struct error why;
    assert_int_equal(exact_solve_twice(puzzle, &(struct budget){0}, first, second, &why),
                     VERDICT_MULTIPLE);
    size_t count = 0;
    for (size_t cell = 0; cell < CELLS; cell++) {
        struct name words = name_printf("%s (%d or %d)", name_of_cell(puzzle, cell).text,
                                        first[cell], second[cell]);
        bool named = first[cell] != second[cell] && count++ < NAMED;
        assert_int_equal(strstr(why.message, words.text) != NULL, named);
    }
    assert_string_equal(strrchr(why.message, ')') + 1,
                        count > NAMED ? name_printf(" and %zu more", count - NAMED).text : "");
    puzzle_free(puzzle);
    return count;
}

TEST(four_cells_that_differ_are_named_and_the_rest_counted)
{
    assert_int_equal(check_message(".2.4.4.221434321"), 4);
    assert_int_equal(check_message("..3434...34.4..3"), 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_cells_that_differ_are_named_and_the_rest_counted),
    };
    return RUN_TESTS(tests);
}
