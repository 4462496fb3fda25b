#include "support/samples.h"
#include "support/test.h"

#define GRID "a a b\nc d b\nc d d\na 2/\nb 3*\nc 5+\nd 6+\n"

TEST(a_kk_line_names_the_puzzle)
{
    sample_assert_same(sample_parse(".KK \"Monday's puzzle\"\n" GRID),
                       "kenken 3\n# name: Monday's puzzle\n" GRID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kk_line_names_the_puzzle),
    };
    return RUN_TESTS(tests);
}
