#include "base/alloc.h"

#include <stdlib.h>

#include "support/test.h"

TEST(a_copy_is_equal_and_apart)
{
    char original[] = "cage";
    char *copy = xstrdup(original);
    original[0] = 'p';
    assert_string_equal(copy, "cage");
    free(copy);
}

TEST(resizing_keeps_the_contents)
{
    int *items = xcalloc(2, sizeof *items);
    items[1] = 9;
    items = xreallocarray(items, 10000, sizeof *items);
    assert_memory_equal(items, ((int[]){0, 9}), 2 * sizeof *items);
    free(items);
}

TEST(no_items_still_give_memory_to_free)
{
    void *blocks[] = {xcalloc(0, 4), xmemdup(NULL, 0, 4), xreallocarray(xcalloc(1, 4), 0, 4)};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        assert_non_null(blocks[i]);
        free(blocks[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_is_equal_and_apart),
        cmocka_unit_test(resizing_keeps_the_contents),
        cmocka_unit_test(no_items_still_give_memory_to_free),
    };
    return RUN_TESTS(tests);
}
