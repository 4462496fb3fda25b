#include "base/list.h"

#include <stdlib.h>

#include "support/test.h"

struct numbers {
    LIST(int) list;
};

static int sum(const struct numbers *numbers)
{
    int total = 0;
    LIST_EACH (number, numbers->list)
        total += *number;
    return total;
}

TEST(a_list_keeps_its_items_as_it_grows)
{
    struct numbers numbers = {0};
    assert_int_equal(sum(&numbers), 0);
    for (int i = 0; i < 1000; i++)
        LIST_PUSH(numbers.list, i);
    assert_int_equal(numbers.list.count, 1000);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(numbers.list.items[i], i);
    assert_int_equal(sum(&numbers), 499500);
    free(numbers.list.items);
}

TEST(a_list_can_take_one_of_its_own_items)
{
    struct numbers numbers = {0};
    LIST_PUSH(numbers.list, 7);
    for (int i = 1; i < 100; i++)
        LIST_PUSH(numbers.list, numbers.list.items[0]);
    assert_int_equal(sum(&numbers), 700);
    free(numbers.list.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_keeps_its_items_as_it_grows),
        cmocka_unit_test(a_list_can_take_one_of_its_own_items),
    };
    return RUN_TESTS(tests);
}
