/* The one-line field and the editor's buffer. */
#include "screens/edit/buffer.h"
#include "support/test.h"
#include "tui/field.h"

TEST(erasing_in_a_field_takes_a_whole_character)
{
    static const char *const left[] = {"aé", "a", "", ""};
    const struct event erase = {.type = EVENT_KEY, .action = ACTION_PANEL_ERASE};
    struct field field = {0};
    field_suggest(&field, "aé数");
    for (size_t i = 0; i < COUNT_OF(left); i++) {
        assert_true(field_update(&field, &erase));
        assert_string_equal(text_string(&field.text), left[i]);
    }
    text_free(&field.text);
}

TEST(joined_changes_are_undone_and_redone_as_one)
{
    struct buffer buffer;
    buffer_init(&buffer, "abc");
    buffer_replace(&buffer, (struct span){0, 1}, "1", false);
    buffer_replace(&buffer, (struct span){1, 2}, "2", true);
    buffer_replace(&buffer, (struct span){2, 3}, "3", false);

    static const char *const texts[] = {"abc", "12c", "123"};
    for (size_t i = COUNT_OF(texts) - 1; i > 0; i--) {
        assert_true(buffer_undo(&buffer));
        assert_string_equal(text_string(&buffer.text), texts[i - 1]);
    }
    assert_false(buffer_undo(&buffer));
    for (size_t i = 1; i < COUNT_OF(texts); i++) {
        assert_true(buffer_redo(&buffer));
        assert_string_equal(text_string(&buffer.text), texts[i]);
    }
    assert_false(buffer_redo(&buffer));
    buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(erasing_in_a_field_takes_a_whole_character),
        cmocka_unit_test(joined_changes_are_undone_and_redone_as_one),
    };
    return RUN_TESTS(tests);
}
