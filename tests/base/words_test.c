#include "base/words.h"

#include "base/alloc.h"
#include "support/test.h"

static const char *const levels[] = {"easy", "medium", "hard"};

static void assert_refused(const char *word, const char *message)
{
    struct error error;
    size_t index;
    assert_false(words_choose(WORDS(levels), "level", word, &index, &error));
    assert_contains(error.message, message);
}

TEST(a_word_is_found_in_a_table_in_either_case)
{
    static const struct {
        int size;
        const char *name;
    } table[] = {{7, "kenken"}, {9, "sudoku"}};
    size_t index;
    assert_true(words_choose(WORDS_IN(table, 2, name), "kind", "Sudoku", &index, NULL));
    assert_int_equal(table[index].size, 9);
}

TEST(a_slip_gets_the_nearest_word)
{
    assert_refused("hrad", "unknown level 'hrad'; did you mean 'hard'?");
    assert_refused("med", "did you mean 'medium'?");
    assert_refused("eassy", "did you mean 'easy'?");
}

TEST(a_word_like_no_other_gets_the_list)
{
    assert_refused("fiendish", "unknown level 'fiendish'; expected easy, medium or hard");
    assert_refused("", "unknown level ''; expected easy, medium or hard");
}

TEST(a_whole_number_is_digits_alone)
{
    uint64_t number;
    assert_true(words_to_unsigned("18446744073709551615", &number));
    assert_int_equal(number, UINT64_MAX);
    static const char *const bad[] = {"", "-1", "+1", " 1", "1 ", "0x1", "18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(words_to_unsigned(bad[i], &number));
}

TEST(a_real_number_is_finite)
{
    double number;
    assert_true(words_to_real("-0.25", &number));
    assert_true(number == -0.25);
    static const char *const bad[] = {"", "0,5", "1s", "nan", "inf", "1e999"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(words_to_real(bad[i], &number));
}

TEST(a_switch_has_three_spellings)
{
    static const char *const pairs[][2] = {{"on", "off"}, {"Yes", "No"}, {"true", "false"}};
    bool on;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(words_to_switch(pairs[i][0], &on) && on);
        assert_true(words_to_switch(pairs[i][1], &on) && !on);
    }
    assert_false(words_to_switch("maybe", &on));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_is_found_in_a_table_in_either_case),
        cmocka_unit_test(a_slip_gets_the_nearest_word),
        cmocka_unit_test(a_word_like_no_other_gets_the_list),
        cmocka_unit_test(a_whole_number_is_digits_alone),
        cmocka_unit_test(a_real_number_is_finite),
        cmocka_unit_test(a_switch_has_three_spellings),
    };
    return RUN_TESTS(tests);
}
