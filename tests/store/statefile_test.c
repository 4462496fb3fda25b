#include "store/statefile.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/name.h"
#include "store/quota.h"
#include "support/scratch.h"
#include "support/test.h"

static const struct statefile_format format = {"sample", 2, 100};

TEST(the_first_line_tells_sound_from_newer_and_damaged)
{
    static const struct {
        const char *text, *first_key;
        uint64_t version;
        bool newer, damaged;
    } cases[] = {
        {"gridwit sample 1\nkey value\n", "key", 1, false, false},
        {"gridwit sample 2\r\nkey\r\n", "key", 2, false, false},
        {"gridwit sample 12 more\nkey value\n", NULL, 12, true, false},
        {"gridwit sample 2key\n", "gridwit", 0, false, true},
        {"gridwit sample -1\n", "gridwit", 0, false, true},
        {"gridwit samples 1\n", "gridwit", 0, false, true},
        {"key value\n", "key", 0, false, true},
        {"", "", 0, false, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct statefile file = statefile_parse(&format, cases[i].text, strlen(cases[i].text));
        assert_int_equal(file.version, cases[i].version);
        assert_int_equal(file.newer, cases[i].newer);
        assert_int_equal(file.damaged, cases[i].damaged);
        assert_int_equal(statefile_next_key(&file), cases[i].first_key != NULL);
        if (cases[i].first_key)
            assert_string_equal(file.key, cases[i].first_key);
        statefile_free(&file);
    }
}

TEST(zero_bytes_are_damage_and_hide_no_line)
{
    static const char text[] = "gridwit sample 1\ncut\0key two words";
    struct statefile file = statefile_parse(&format, text, sizeof text - 1);
    assert_true(file.damaged);
    assert_string_equal(statefile_next_line(&file), "cut");
    assert_true(statefile_next_key(&file));
    assert_string_equal(file.value, "two words");
    assert_false(statefile_next_key(&file));
    statefile_free(&file);
}

TEST(small_files_fill_a_quota_and_making_room_lets_writes_go_on)
{
    struct scratch *folder = scratch_new();
    struct error error;
    const char *paths[8];
    quota_set(scratch_path(folder, "."), 16);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        paths[i] = scratch_path(folder, name_printf("%zu", i).text);
        assert_true(statefile_write(&format, paths[i], "", NULL, &error));
        assert_int_equal(quota_now().is_overrun, i >= 4);
    }
    assert_false(statefile_write(&format, paths[0], "more", NULL, &error));
    assert_string_equal(scratch_read(folder, "0"), "gridwit sample 2\n");
    assert_int_equal(remove(paths[1]), 0);
    assert_true(statefile_write(&format, paths[0], "more", NULL, &error));
    quota_set(NULL, 0);
    scratch_remove(folder);
}

TEST(a_quota_counts_every_file_but_a_temporary_one)
{
    struct scratch *folder = scratch_new();
    scratch_write(folder, "nickname" TEMPORARY_MARK "a1B2c3", "");
    quota_set(scratch_path(folder, "."), 16);
    assert_true(quota_now().share_used == 0);
    scratch_write(folder, "nickname.hidden", "");
    scratch_write(folder, "nickname.ten-letter", "");
    quota_set(scratch_path(folder, "."), 16);
    assert_true(quota_now().share_used == 0.5);
    quota_set(NULL, 0);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_line_tells_sound_from_newer_and_damaged),
        cmocka_unit_test(zero_bytes_are_damage_and_hide_no_line),
        cmocka_unit_test(small_files_fill_a_quota_and_making_room_lets_writes_go_on),
        cmocka_unit_test(a_quota_counts_every_file_but_a_temporary_one),
    };
    return RUN_TESTS(tests);
}
