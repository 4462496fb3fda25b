#include "base/excerpt.h"

#include "base/alloc.h"
#include "base/text.h"
#include "puzzle/names.h"
#include "support/test.h"

TEST(an_excerpt_ends_between_characters)
{
    static const char *const by_bytes[] = {
        "", "a", "a", "aé", "aé", "aé", "aé数", "aé数", "aé数", "aé数", "aé数🙂", "aé数🙂"};
    for (size_t bytes = 0; bytes < COUNT_OF(by_bytes); bytes++)
        assert_string_equal(excerpt("aé数🙂", bytes).text, by_bytes[bytes]);
    assert_string_equal(excerpt("a\xE9z!", 3).text, "a\xE9z");
    assert_string_equal(excerpt_character("数独").text, "数");
    assert_string_equal(excerpt_character("").text, "");
}

static void assert_is_whole_start(const char *start, size_t size, const char *string, size_t step)
{
    size_t length = strlen(start);
    assert_in_range(length, size - step, size - 1);
    assert_memory_equal(start, string, length);
    assert_int_not_equal(string[length] & 0xC0, 0x80);
}

TEST(a_full_buffer_ends_between_characters)
{
    static const char *const characters[] = {"a", "é", "数", "🙂"};
    for (size_t bytes = 1; bytes <= COUNT_OF(characters); bytes++) {
        for (size_t shift = 0; shift < bytes; shift++) {
            struct error error;
            struct text text = {0};
            text_repeat(&text, "-", shift);
            text_repeat(&text, characters[bytes - 1], sizeof error.message);
            const char *string = text_string(&text);
            error_set(&error, 0, "%s", string);
            assert_is_whole_start(error.message, sizeof error.message, string, bytes);
            assert_is_whole_start(name_printf("%s", string).text, sizeof(struct name), string,
                                  bytes);
            assert_is_whole_start(excerpt(string, SIZE_MAX).text, sizeof(struct excerpt), string,
                                  bytes);
            text_free(&text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_excerpt_ends_between_characters),
        cmocka_unit_test(a_full_buffer_ends_between_characters),
    };
    return RUN_TESTS(tests);
}
