#include "base/alloc.h"
#include "support/test.h"
#include "tui/theme.h"

static const struct theme automatic = {.palette = PALETTE_AUTO};

TEST(the_palette_suits_the_display)
{
    const struct theme light = {.palette = PALETTE_LIGHT};
    assert_int_equal(theme_palette(&automatic, (struct display){.colours = 256}), PALETTE_DARK);
    assert_int_equal(theme_palette(&automatic, (struct display){.colours = 256, .light = true}),
                     PALETTE_LIGHT);
    assert_int_equal(theme_palette(&automatic, (struct display){.colours = 256, .no_color = true}),
                     PALETTE_MONO);
    assert_int_equal(theme_palette(&light, (struct display){.colours = 256, .no_color = true}),
                     PALETTE_LIGHT);
    assert_int_equal(theme_palette(&(struct theme){.palette = PALETTE_COLOUR_BLIND_LIGHT},
                                   (struct display){.colours = 256}),
                     PALETTE_LIGHT);
    assert_int_equal(theme_palette(&light, (struct display){.colours = 16}), PALETTE_BASIC);
    assert_int_equal(theme_palette(&light, (struct display){.colours = 0}), PALETTE_MONO);
}

TEST(every_style_is_visible_in_colours_that_exist)
{
    static const struct display displays[] = {
        {.colours = 0}, {.colours = 8}, {.colours = 256}, {.colours = 256, .light = true}};
    struct theme theme = automatic;
    struct error error;
    assert_true(theme_set_colour(&theme, "value", "196", &error));
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        for (int role = 0; role < INK_COUNT * PAPER_COUNT; role++) {
            struct style style = {role % INK_COUNT, role / INK_COUNT, EMPHASIS_NONE};
            struct look look = theme_look(&theme, displays[i], style);
            assert_true(MAX(look.foreground, look.background) < displays[i].colours);
            assert_true(look.foreground != look.background || look.background == COLOUR_DEFAULT);
        }
    }
}

TEST(without_colour_the_cursor_is_reversed)
{
    struct style cursor = {INK_VALUE, PAPER_CURSOR, EMPHASIS_BOLD};
    assert_int_equal(theme_look(&automatic, (struct display){0}, cursor).emphasis,
                     EMPHASIS_BOLD | EMPHASIS_REVERSE);
}

TEST(the_background_is_the_terminals_own_unless_chosen)
{
    struct theme theme = automatic;
    struct display display = {.colours = 256};
    struct error error;
    assert_int_equal(theme_look(&theme, display, PLAIN(INK_TEXT)).background, COLOUR_DEFAULT);
    assert_true(theme_set_colour(&theme, "background", "bright-blue", &error));
    assert_int_equal(theme_look(&theme, display, PLAIN(INK_TEXT)).background, 12);
}

TEST(the_colour_blind_theme_has_no_green)
{
    static const struct display displays[] = {
        {.colours = 8}, {.colours = 256}, {.colours = 256, .light = true}};
    const struct theme theme = {.palette = PALETTE_COLOUR_BLIND};
    for (size_t i = 0; i < COUNT_OF(displays) * THEME_ROLES; i++) {
        struct look look =
            theme_look(&theme, displays[i / THEME_ROLES], theme_role_style(i % THEME_ROLES));
        const int colours[] = {look.foreground, look.background};
        for (size_t j = 0; j < COUNT_OF(colours); j++) {
            int rgb = theme_rgb(MAX(colours[j], 0));
            assert_true((rgb >> 8 & 0xFF) <= MAX(rgb >> 16, rgb & 0xFF));
        }
    }
}

TEST(on_an_untold_background_inks_are_neither_pale_nor_dark)
{
    struct display untold = {.colours = 256, .untold = true};
    for (enum ink ink = 0; ink < INK_COUNT; ink++) {
        int colour = theme_look(&automatic, untold, PLAIN(ink)).foreground;
        if (colour == COLOUR_DEFAULT)
            continue;
        int rgb = theme_rgb(colour);
        int luma = (30 * (rgb >> 16) + 59 * (rgb >> 8 & 0xFF) + 11 * (rgb & 0xFF)) / 100;
        assert_in_range(luma, 85, 140);
    }
    struct style on_paper = {INK_VALUE, PAPER_CURSOR, EMPHASIS_NONE};
    assert_int_equal(theme_look(&automatic, untold, on_paper).foreground, 117);
    const struct theme dark = {.palette = PALETTE_DARK};
    assert_int_equal(theme_look(&dark, untold, PLAIN(INK_VALUE)).foreground, 117);
}

TEST(of_eight_colours_none_is_pale_unless_the_background_is_known_to_be_dark)
{
    static const struct display displays[] = {{.colours = 8, .light = true},
                                              {.colours = 8, .untold = true}};
    for (size_t i = 0; i < COUNT_OF(displays) * INK_COUNT; i++) {
        struct style style = PLAIN((enum ink)(i % INK_COUNT));
        int colour = theme_look(&automatic, displays[i / INK_COUNT], style).foreground;
        assert_true(colour == COLOUR_DEFAULT || (theme_rgb(colour) & 0x00FF00) == 0);
    }
    struct look on_black = theme_look(&automatic, (struct display){.colours = 8}, PLAIN(INK_CLUE));
    assert_int_equal(theme_rgb(on_black.foreground), 0xCDCD00);
}

TEST(the_players_values_are_as_bold_as_givens)
{
    struct look look = theme_look(&automatic, (struct display){.colours = 256}, BOLD(INK_VALUE));
    assert_int_equal(look.emphasis, EMPHASIS_BOLD);
}

TEST(black_is_never_bold)
{
    struct style clue = {INK_CLUE, PAPER_LIT_CLUE, EMPHASIS_BOLD};
    struct look look = theme_look(&automatic, (struct display){.colours = 8}, clue);
    assert_true(look.foreground == 0 && look.emphasis == EMPHASIS_NONE);
}

TEST(numbered_colours_have_xterms_values)
{
    assert_int_equal(theme_rgb(196), 0xFF0000);
    assert_int_equal(theme_rgb(117), 0x87D7FF);
    assert_int_equal(theme_rgb(255), 0xEEEEEE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_palette_suits_the_display),
        cmocka_unit_test(every_style_is_visible_in_colours_that_exist),
        cmocka_unit_test(without_colour_the_cursor_is_reversed),
        cmocka_unit_test(the_background_is_the_terminals_own_unless_chosen),
        cmocka_unit_test(the_colour_blind_theme_has_no_green),
        cmocka_unit_test(on_an_untold_background_inks_are_neither_pale_nor_dark),
        cmocka_unit_test(of_eight_colours_none_is_pale_unless_the_background_is_known_to_be_dark),
        cmocka_unit_test(the_players_values_are_as_bold_as_givens),
        cmocka_unit_test(black_is_never_bold),
        cmocka_unit_test(numbered_colours_have_xterms_values),
    };
    return RUN_TESTS(tests);
}
