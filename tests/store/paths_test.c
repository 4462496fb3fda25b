#include <stdlib.h>
#include <sys/stat.h>

#include "store/paths.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_path(char *path, const char *expected)
{
    assert_non_null(path);
    assert_string_equal(path, expected);
    free(path);
}

static void assert_settings(const char *expected)
{
    struct store store = paths_user_store();
    assert_string_equal(store.settings, expected);
    store_free(&store);
}

TEST(an_unset_or_relative_variable_falls_back_on_home)
{
    setenv("HOME", "/home/player", true);
    setenv("XDG_CONFIG_HOME", "/elsewhere", true);
    assert_settings("/elsewhere/gridwit/config.ini");
    setenv("XDG_CONFIG_HOME", "relative", true);
    assert_settings("/home/player/.config/gridwit/config.ini");
    unsetenv("XDG_CONFIG_HOME");
    assert_settings("/home/player/.config/gridwit/config.ini");
}

TEST(the_state_directory_is_created_private)
{
    struct scratch *scratch = scratch_new();
    const char *expected = scratch_path(scratch, "home/.local/state/gridwit");
    struct error error;
    struct stat status;
    setenv("HOME", scratch_path(scratch, "home"), true);
    unsetenv("XDG_STATE_HOME");
    struct store store = paths_user_store();
    assert_path(store_path(&store, "times", &error),
                scratch_path(scratch, "home/.local/state/gridwit/times"));
    store_free(&store);
    assert_int_equal(stat(expected, &status), 0);
    assert_int_equal(status.st_mode & (S_IFMT | S_IRWXG | S_IRWXO), S_IFDIR);
    scratch_remove(scratch);
}

TEST(a_file_in_the_way_is_named)
{
    struct scratch *scratch = scratch_new();
    struct error error;
    setenv("XDG_STATE_HOME", scratch_write(scratch, "obstacle", ""), true);
    struct store store = paths_user_store();
    assert_null(store_path(&store, "times", &error));
    store_free(&store);
    assert_contains(error.message, "obstacle: Not a directory");
    scratch_remove(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unset_or_relative_variable_falls_back_on_home),
        cmocka_unit_test(the_state_directory_is_created_private),
        cmocka_unit_test(a_file_in_the_way_is_named),
    };
    return RUN_TESTS(tests);
}
