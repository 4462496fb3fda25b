#include "base/utf8.h"

#include "base/alloc.h"
#include "support/test.h"

TEST(every_character_reads_back)
{
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        if (character >= 0xD800 && character <= 0xDFFF)
            continue;
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        size_t size = utf8_encode(character, bytes);
        const char *next = bytes;
        assert_int_equal(utf8_next(&next), character);
        assert_ptr_equal(next, bytes + size);
    }
}

TEST(known_characters_are_decoded_up_to_the_end)
{
    const char *string = "a×┼🧩";
    assert_int_equal(utf8_length(string), 4);
    static const uint32_t expected[] = {'a', 0xD7, 0x253C, 0x1F9E9, 0, 0};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(utf8_next(&string), expected[i]);
}

TEST(a_malformed_sequence_costs_one_byte)
{
    static const char *const malformed[] = {
        "\x80",             /* no lead */
        "\xE2\x94",         /* cut short */
        "\xC0\xAF",         /* longer than it need be */
        "\xED\xA0\x80",     /* a surrogate */
        "\xF4\x90\x80\x80", /* past the last character */
        "\xFF",
    };
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        const char *next = malformed[i];
        assert_int_equal(utf8_next(&next), UTF8_INVALID);
        assert_ptr_equal(next, malformed[i] + 1);
    }
}

TEST(nothing_printable_can_command_a_terminal)
{
    char string[] = "a\tb\033\n\x7F\xC2\x9B\xE2\x80\xA8\xFF×";
    utf8_make_printable(string);
    assert_string_equal(string, "a b??????×");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_reads_back),
        cmocka_unit_test(known_characters_are_decoded_up_to_the_end),
        cmocka_unit_test(a_malformed_sequence_costs_one_byte),
        cmocka_unit_test(nothing_printable_can_command_a_terminal),
    };
    return RUN_TESTS(tests);
}
