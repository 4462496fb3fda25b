#include "store/settings.h"
#include "support/scratch.h"
#include "support/test.h"

static bool list_setting(void *list, const struct setting *setting, struct error *error)
{
    if (strcmp(setting->name, "bad") == 0)
        return error_set(error, 0, "refused");
    text_printf(list, "%zu %s.%s=%s\n", setting->line, setting->section, setting->name,
                setting->value);
    return true;
}

/* Each line of `faults` is what follows the file's path in the report. */
static void assert_path_reads(const char *path, const char *settings, const char *faults)
{
    struct text list = {0};
    struct text report = {0};
    struct text expected = {0};
    for (const char *end; (end = strchr(faults, '\n')); faults = end + 1)
        text_printf(&expected, "%s%.*s\n", path, (int)(end - faults), faults);
    settings_read(path, list_setting, &list, &report);
    assert_string_equal(text_string(&list), settings);
    assert_string_equal(text_string(&report), text_string(&expected));
    text_free(&list);
    text_free(&report);
    text_free(&expected);
}

static void assert_reads(const char *contents, const char *settings, const char *faults)
{
    struct scratch *scratch = scratch_new();
    assert_path_reads(scratch_write(scratch, "config.ini", contents), settings, faults);
    scratch_remove(scratch);
}

TEST(indentation_continues_nothing)
{
    assert_reads("[s]\na = 1\n\n  b = 2\n\t[ t ]\n  # no\n  c = 3 ; note",
                 "2 s.a=1\n4 s.b=2\n7 t.c=3\n", "");
}

TEST(a_byte_order_mark_and_carriage_returns_are_ignored)
{
    assert_reads("\uFEFF[s]\r\na = 1\r\n", "2 s.a=1\n", "");
}

TEST(every_fault_is_reported)
{
    assert_reads("[s]\nwhat\nbad = 1\na = 1\n[t\nb = 2\n[u]\nc = 3\n", "4 s.a=1\n8 u.c=3\n",
                 ":2: expected 'name = value' or a [heading]\n:3: refused\n"
                 ":5: the heading lacks its ']', so its settings are ignored\n");
}

TEST(a_long_line_invents_no_setting)
{
    struct text contents = {0};
    text_add(&contents, "a = ");
    text_repeat(&contents, "x", 200);
    text_add(&contents, " b = 2\n#");
    text_repeat(&contents, " c = 3", 100);
    text_add(&contents, "\nd = 4\n");
    assert_reads(text_string(&contents), "3 .d=4\n", ":1: this line is too long\n");
    text_free(&contents);
}

TEST(a_missing_file_is_no_fault_but_a_directory_is)
{
    struct scratch *scratch = scratch_new();
    assert_path_reads(scratch_path(scratch, "absent"), "", "");
    assert_path_reads(scratch_path(scratch, "."), "", ": not an ordinary file\n");
    scratch_remove(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indentation_continues_nothing),
        cmocka_unit_test(a_byte_order_mark_and_carriage_returns_are_ignored),
        cmocka_unit_test(every_fault_is_reported),
        cmocka_unit_test(a_long_line_invents_no_setting),
        cmocka_unit_test(a_missing_file_is_no_fault_but_a_directory_is),
    };
    return RUN_TESTS(tests);
}
