#include "learn/glicko.h"

#include <math.h>

#include "support/test.h"

/* The paper rounds as it goes, so its last digits may be out by one. */
TEST(glickmans_worked_example)
{
    const struct glicko_game games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    struct glicko after = glicko_update((struct glicko){1500, 200, 0.06}, games, 3);
    assert_true(fabs(after.rating - 1464.06) < 0.015);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
}

TEST(rest_makes_a_rating_less_sure_up_to_a_limit)
{
    struct glicko player = {1500, 200, 0.06};
    struct glicko after = glicko_update(player, NULL, 0);
    assert_true(after.rating == player.rating);
    assert_true(fabs(after.deviation - 200.27) < 0.01);
    assert_true(glicko_rest(player, 1e6).deviation == glicko_unrated(0).deviation);
}

TEST(an_upset_raises_the_volatility)
{
    struct glicko after =
        glicko_update((struct glicko){1000, 50, 0.06}, &(struct glicko_game){2600, 30, 1}, 1);
    assert_true(after.rating > 1000 && after.rating < 1100);
    assert_true(after.volatility > 0.06);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_worked_example),
        cmocka_unit_test(rest_makes_a_rating_less_sure_up_to_a_limit),
        cmocka_unit_test(an_upset_raises_the_volatility),
    };
    return RUN_TESTS(tests);
}
