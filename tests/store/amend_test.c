#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "store/amend.h"
#include "support/scratch.h"
#include "support/test.h"

static const struct setting light = {.section = "display", .name = "theme", .value = "light"};

TEST(only_the_setting_changes)
{
    static const char *const cases[][2] = {
        {"", "[display]\ntheme = light\n"},
        {"# mine", "# mine\n\n[display]\ntheme = light\n"},
        {"[ Display ]\n  THEME=dark  ; why\n", "[ Display ]\n  THEME= light  ; why\n"},
        {"[display]\ntheme = ; why\n", "[display]\ntheme = light ; why\n"},
        {"[display]\ntheme = a\ntheme = b\nx = 1", "[display]\ntheme = a\ntheme = light\nx = 1"},
        {"[display]\nthemes = 1\n\n# next\n[keys]\ntheme = t\n",
         "[display]\nthemes = 1\ntheme = light\n\n# next\n[keys]\ntheme = t\n"},
        {"\uFEFF[display]\r\n#theme = auto\r\n",
         "\uFEFF[display]\r\ntheme = light\r\n#theme = auto\r\n"},
    };
    struct scratch *scratch = scratch_new();
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(amend_settings(scratch_write(scratch, "a.ini", cases[i][0]), &light, &error));
        assert_string_equal(scratch_read(scratch, "a.ini"), cases[i][1]);
    }
    scratch_remove(scratch);
}

TEST(a_link_and_its_targets_mode_are_kept)
{
    struct scratch *scratch = scratch_new();
    const char *link = scratch_path(scratch, "link.ini");
    struct error error;
    struct stat status;
    assert_int_equal(symlink("dotfiles/real.ini", link), 0);
    assert_true(amend_settings(link, &light, &error));
    assert_string_equal(scratch_read(scratch, "dotfiles/real.ini"), "[display]\ntheme = light\n");

    assert_int_equal(chmod(link, 0640), 0);
    assert_true(amend_settings(link, &light, &error));
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(link, &status) == 0 && (status.st_mode & 0777) == 0640);
    scratch_remove(scratch);
}

TEST(a_directory_is_refused)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    scratch_write(scratch, "a.ini/file", "");
    assert_false(amend_settings(scratch_path(scratch, "a.ini"), &light, &error));
    assert_contains(error.message, "a.ini: Is a directory");
    scratch_remove(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_setting_changes),
        cmocka_unit_test(a_link_and_its_targets_mode_are_kept),
        cmocka_unit_test(a_directory_is_refused),
    };
    return RUN_TESTS(tests);
}
