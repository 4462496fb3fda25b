#include <ctype.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "screens/config_file.h"
#include "support/scratch.h"
#include "support/script.h"
#include "support/test.h"

/* The caller frees the report. */
static struct text load(struct config *config, const char *contents)
{
    struct scratch *scratch = scratch_new();
    struct text report = {0};
    config_init(config);
    config_load(config, scratch_write(scratch, "config.ini", contents), &report);
    scratch_remove(scratch);
    return report;
}

TEST(settings_apply)
{
    struct config config;
    struct text report = load(&config, "[display]\ntheme = light\nsubscripts = off\nunicode = no\n"
                                       "[input]\nescape-wait = 200\n"
                                       "[colors]\nvalue = red ; mine\n"
                                       "[keys]\nhint = # Semicolon =\n");
    assert_string_equal(text_string(&report), "");
    assert_int_equal(config.theme.palette, PALETTE_LIGHT);
    assert_false(config.subscripts || config.unicode);
    assert_int_equal(config.escape_wait, 200);
    assert_int_equal(config.theme.inks[INK_VALUE].colour, 1);
    for (const char *key = "#;="; *key; key++)
        assert_int_equal(keymap_find(&config.keymap, CONTEXT_PLAY, (struct key){(uint32_t)*key, 0}),
                         ACTION_HINT);
    text_free(&report);
}

TEST(each_bad_line_is_reported_and_the_rest_apply)
{
    static const char *const causes[] = {
        "config.ini:1: 'theme' must come after a heading",
        "config.ini:3: unknown theme 'drak'; did you mean 'dark'?",
        "config.ini:4: subscripts must be on or off, not 'maybe'",
        "config.ini:6: unknown section 'colours'; did you mean 'colors'?",
        "config.ini:8: unknown colour '256'",
        "config.ini:9: unknown colour role 'cursr'; did you mean 'cursor'?",
        "config.ini:11: unknown action 'udno'; did you mean 'undo'?",
        "config.ini:14: escape-wait must be from 0 to 1000",
    };
    struct config config;
    struct text report = load(&config, "theme = dark\n[display]\ntheme = drak\nsubscripts = maybe\n"
                                       "[colours]\nvalue = 1\n[colors]\nvalue = 256\ncursr = 1\n"
                                       "[keys]\nudno = y\nredo = y\n[input]\nescape-wait = -1\n");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        assert_contains(text_string(&report), causes[i]);
    assert_int_equal(keymap_find(&config.keymap, CONTEXT_PLAY, (struct key){'y', 0}), ACTION_REDO);
    text_free(&report);
}

static char *uncommented_sample(void)
{
    char *sample = script_source_file("man/config.ini.sample");
    for (char *line = sample; (line = strstr(line, "\n#")); line++) {
        if (islower((unsigned char)line[2]))
            line[1] = ' ';
    }
    return sample;
}

TEST(the_sample_lists_every_key_and_colour_at_its_default)
{
    struct config config;
    struct config defaults;
    config_init(&defaults);
    char *sample = uncommented_sample();
    struct text report = load(&config, sample);
    assert_string_equal(text_string(&report), "");

    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const struct binding *listed = &config.keymap.bindings[action];
        const struct binding *usual = &defaults.keymap.bindings[action];
        if (!listed->chosen || memcmp(listed->keys, usual->keys, sizeof usual->keys) != 0)
            fail_msg("the sample lacks \"#%s = %s\"", actions[action].name, actions[action].keys);
    }
    for (int role = 0; role < INK_COUNT * PAPER_COUNT; role++) {
        struct style style = {role % INK_COUNT, role / INK_COUNT, EMPHASIS_NONE};
        struct look listed = theme_look(&config.theme, (struct display){.colours = 256}, style);
        struct look usual = theme_look(&defaults.theme, (struct display){.colours = 256}, style);
        assert_true(config.theme.inks[style.ink].chosen && config.theme.papers[style.paper].chosen);
        assert_memory_equal(&listed, &usual, sizeof usual);
    }
    text_free(&report);
    free(sample);
}

TEST(the_settings_of_the_first_release_apply_and_its_keys_are_still_defaults)
{
    struct config config;
    struct config defaults;
    config_init(&defaults);
    char *sample = script_source_file("tests/store/release-0.1.0/config.ini");
    struct text report = load(&config, sample);
    assert_string_equal(text_string(&report), "");

    size_t chosen = 0;
    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const struct binding *old = &config.keymap.bindings[action];
        chosen += old->chosen;
        for (size_t i = 0; old->chosen && i < old->count; i++)
            assert_int_equal(keymap_find(&defaults.keymap, actions[action].contexts, old->keys[i]),
                             action);
    }
    assert_int_equal(chosen, 89);
    text_free(&report);
    free(sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_apply),
        cmocka_unit_test(each_bad_line_is_reported_and_the_rest_apply),
        cmocka_unit_test(the_sample_lists_every_key_and_colour_at_its_default),
        cmocka_unit_test(the_settings_of_the_first_release_apply_and_its_keys_are_still_defaults),
    };
    return RUN_TESTS(tests);
}
