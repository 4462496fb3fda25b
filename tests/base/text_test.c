#include "base/text.h"

#include "base/alloc.h"
#include "support/test.h"

static void assert_and_free(struct text *text, const char *expected)
{
    assert_string_equal(text_string(text), expected);
    assert_int_equal(text->length, strlen(expected));
    text_free(text);
}

TEST(pieces_are_joined_in_order)
{
    struct text text = {0};
    assert_string_equal(text_string(&text), "");
    text_add(&text, "run");
    text_add_char(&text, ' ');
    text_add_bytes(&text, "of nine", 3);
    text_printf(&text, "%d", 45);
    text_repeat(&text, "─", 2);
    assert_and_free(&text, "run of 45──");
}

TEST(clearing_leaves_nothing_behind)
{
    struct text text = {0};
    text_printf(&text, "%5000s", "long");
    assert_int_equal(strlen(text_string(&text)), 5000);
    text_clear(&text);
    assert_string_equal(text_string(&text), "");
    text_add(&text, "short");
    assert_and_free(&text, "short");
}

TEST(thousands_stand_apart)
{
    static const struct {
        uint64_t count;
        const char *written;
    } cases[] = {
        {0, "0"},
        {999, "999"},
        {1000, "1,000"},
        {1002003, "1,002,003"},
        {UINT64_MAX, "18,446,744,073,709,551,615"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_add_count(&text, cases[i].count);
        assert_and_free(&text, cases[i].written);
    }
}

TEST(a_list_ends_with_its_conjunction)
{
    static const char *const lists[] = {"", "1", "1 or 2", "1, 2 or 3"};
    for (size_t count = 0; count < COUNT_OF(lists); count++) {
        struct text text = {0};
        for (size_t i = 0; i < count; i++) {
            text_add_separator(&text, i, count, "or");
            text_printf(&text, "%zu", i + 1);
        }
        assert_and_free(&text, lists[count]);
    }
}

static void assert_breaks(const char *string, size_t width, size_t bytes, const char *expected_rest)
{
    const char *rest;
    assert_int_equal(text_fit_line(string, width, &rest), bytes);
    assert_string_equal(rest, expected_rest);
}

TEST(a_line_breaks_at_a_space_or_a_newline)
{
    assert_breaks("one two three", 9, 7, "three");
    assert_breaks("one two three", 7, 7, "three");
    assert_breaks("one\n  two", 20, 3, "  two");
    assert_breaks("2×3 4÷2", 7, 9, "");
}

TEST(a_word_wider_than_the_line_is_cut)
{
    assert_breaks("combination", 5, 5, "nation");
    assert_breaks("×÷", 0, 2, "÷");
}

TEST(a_paragraph_continues_the_last_line_and_is_then_indented)
{
    struct text text = {0};
    text_add(&text, "A long heading\n12. ");
    text_add_wrapped(&text, "only one cell can take 5", 4, 14);
    assert_and_free(&text, "A long heading\n12. only one\n    cell can\n    take 5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_joined_in_order),
        cmocka_unit_test(clearing_leaves_nothing_behind),
        cmocka_unit_test(thousands_stand_apart),
        cmocka_unit_test(a_list_ends_with_its_conjunction),
        cmocka_unit_test(a_line_breaks_at_a_space_or_a_newline),
        cmocka_unit_test(a_word_wider_than_the_line_is_cut),
        cmocka_unit_test(a_paragraph_continues_the_last_line_and_is_then_indented),
    };
    return RUN_TESTS(tests);
}
