#include "base/rng.h"
#include "base/sha256.h"

#include "base/alloc.h"
#include "support/test.h"

/* A seed must give the same puzzles and searches in every release. */
TEST(the_stream_is_splitmix64)
{
    struct rng rng = {0};
    assert_int_equal(rng_next(&rng), 0xE220A8397B1DCDAFU);
    assert_int_equal(rng_next(&rng), 0x6E789E6AA1B965F4U);
    assert_int_equal(rng_seeded(0).state, 0xE220A8397B1DCDAFU);
}

TEST(numbers_below_a_limit_are_spread_evenly)
{
    struct rng rng = rng_seeded(1);
    size_t counts[9] = {0};
    for (int i = 0; i < 90000; i++) {
        size_t number = rng_below(&rng, COUNT_OF(counts));
        assert_in_range(number, 0, COUNT_OF(counts) - 1);
        counts[number]++;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 9500, 10500);
}

TEST(a_chance_comes_as_often_as_it_says)
{
    struct rng rng = rng_seeded(2);
    size_t count = 0;
    for (int i = 0; i < 40000; i++) {
        assert_false(rng_chance(&rng, 0));
        assert_true(rng_chance(&rng, 1));
        count += rng_chance(&rng, 0.25);
    }
    assert_in_range(count, 9500, 10500);
}

TEST(a_shuffle_gives_every_order_equally_often)
{
    struct rng rng = rng_seeded(3);
    size_t counts[3][3] = {{0}};
    for (int i = 0; i < 60000; i++) {
        int items[] = {0, 1, 2};
        rng_shuffle(&rng, items, COUNT_OF(items), sizeof *items);
        assert_int_equal(1 << items[0] | 1 << items[1] | 1 << items[2], 7);
        counts[items[0]][items[1]]++;
    }
    for (size_t first = 0; first < 3; first++) {
        assert_in_range(counts[first][(first + 1) % 3], 9500, 10500);
        assert_in_range(counts[first][(first + 2) % 3], 9500, 10500);
    }
}

/* The digest of the digests of the bytes 0 to n - 1, for each n, is from Python's hashlib. */
TEST(sha256_is_right_at_every_length)
{
    static const uint8_t expected[] = {0xba, 0x7b, 0x0f, 0xce, 0xa7, 0xd1, 0x0c, 0x06,
                                       0xb8, 0x55, 0xb4, 0x3d, 0x2b, 0x4d, 0xce, 0x1e,
                                       0x3e, 0x84, 0x2f, 0xff, 0x6b, 0xe0, 0xac, 0xef,
                                       0xb0, 0xfa, 0xf4, 0xf2, 0xdd, 0x05, 0xbb, 0x47};
    uint8_t message[200];
    struct sha256 digests[sizeof message];
    for (size_t length = 0; length < sizeof message; length++) {
        message[length] = (uint8_t)length;
        digests[length] = sha256_of(message, length);
    }
    assert_memory_equal(sha256_of(digests, sizeof digests).bytes, expected, sizeof expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(numbers_below_a_limit_are_spread_evenly),
        cmocka_unit_test(a_chance_comes_as_often_as_it_says),
        cmocka_unit_test(a_shuffle_gives_every_order_equally_often),
        cmocka_unit_test(sha256_is_right_at_every_length),
    };
    return RUN_TESTS(tests);
}
