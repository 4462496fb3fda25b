/* Setting variants on the editor's grid. */
#include "format/write.h"
#include "support/desk.h"
#include "support/mixed.h"
#include "support/snapshot.h"
#include "support/test.h"

TEST(each_tool_and_rule_changes_the_text_and_can_be_undone)
{
    static const struct {
        const char *before, *keys, *after;
    } cases[] = {
        {BLANK_SUDOKU, "v Enter 2221 3211 Down Shift-Right Shift-Up Shift-Up Left Left x",
         BLANK_SUDOKU "regions\nb b b a\nc d a .\n. d . .\nd d . .\n"},
        {BLANK_SUDOKU, "v Down Enter 1.2 <> Enter X5 Backspace Up Space Space",
         BLANK_SUDOKU "difference 1 A1-A2\nratio 2 A3-A4\nless A1-B1 B2-A2\nsum 10 B1-B2 A2-B2\n"},
        {BLANK_SUDOKU "less A1-A2\n", "t t Down Down Shift-Right Shift-Down Shift-Left",
         BLANK_SUDOKU "less A1-A2 B1-B2 B2-C2 C2-C1\n"},
        {BLANK_SUDOKU, "v Down Down Enter O.2 Space Space Shift-Down",
         BLANK_SUDOKU "odd A1\neven A3 A4 B4\n"},
        {BLANK_SUDOKU, "v Down Down Down Enter Space Down Down Shift-Right Enter Shift-Up x Space",
         BLANK_SUDOKU "extra A1 C1 C2\nextra B2 C2\n"},
        {BLANK_SUDOKU, "v End Enter Up Enter Up Enter Esc Shift-Right Down 3 Enter",
         "killer 4\na a . .\n. b . .\n. . . .\n. . . .\nb 3\nrules x loose-cages\n"},
        {BLANK_SUDOKU "regions\na a a b\nc a b b\nc c d b\nc d d d\n", "v End Up Up Up Enter Esc",
         BLANK_SUDOKU "rules no-boxes\n"},
        {BLANK_SUDOKU "rules kropki\nodd A1\nless A3-A4\n", "t 2431 Space",
         "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\nrules kropki\neven A1\n"
         "ratio 2 A1-A2\ndifference 1 A2-A3\nless A4-A3\n# answer: 2431\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        desk_assert_edit(cases[i].before, cases[i].keys, cases[i].after);
}

TEST(a_click_on_a_wall_goes_through_its_signs_and_a_drag_draws_a_region)
{
    struct desk desk = desk_open(BLANK_SUDOKU);
    desk_press(&desk, "v Down Enter");
    struct rect b2 = geometry_square(&desk.editor->easel.geometry, 1, 1);
    static const char *const signs[] = {"difference 1 B2-C2\n", "ratio 2 B2-C2\n", ""};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        app_mouse(desk.app, &desk.canvas, (struct mouse){MOUSE_LEFT, b2.x + 1, b2.y + b2.height},
                  0);
        app_draw(desk.app, &desk.canvas);
        assert_string_equal(desk_text(&desk) + strlen(BLANK_SUDOKU), signs[i]);
    }
    desk_press(&desk, "v Up Enter");
    desk_point(&desk, MOUSE_LEFT, 0, 0);
    desk_point(&desk, MOUSE_DRAG, 3, 0);
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "12 cells are in no");
    desk_point(&desk, MOUSE_DRAG, 3, 1);
    assert_canvas_shows(&desk.canvas, "The region at A1 has 5");
    assert_true(desk.editor->reading.draft->squares[7].wrong);
    desk_close(&desk);
}

TEST(a_variant_keeps_every_rule_through_a_larger_size)
{
    static const char text[] =
        "killer 4\na . a .\n. b b .\n. . . .\n. . . .\na 5+\nrules windoku anti-king loose-cages\n"
        "regions\na a a b\nc a b b\nc c d b\nc d d d\nextra A1 D4\nodd A2\nonly 12 C3\n"
        "not-sum 7 A1-C4\nless B1-B2\n";
    struct desk desk = desk_open(text);
    desk_press(&desk, "]");
    assert_contains(desk_text(&desk), "killer 5");
    desk_press(&desk, "[");
    assert_string_equal(desk_text(&desk), text);
    desk_close(&desk);
}

TEST(a_wrong_dot_is_named_and_mended)
{
    struct desk desk = desk_open(BLANK_SUDOKU "rules kropki\n");
    desk_press(&desk, "t 1234341221434321 Space S t Right 2 Left");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "no solution");
    assert_string_equal(text_string(&checkup_offer(&desk.editor->checkup)->words),
                        "change the black dot between A2 and A3 to a white dot");
    desk_press(&desk, "a");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "one solution");
    desk_close(&desk);
}

TEST(a_variant_is_filled_under_its_rules_or_says_why_not)
{
    static const char rules[] = "rules x\nodd A2\nless C1-C2\n";
    struct desk desk = desk_open(BLANK_SUDOKU "rules x\nodd A2\nless C1-C2\n");
    desk_press(&desk, "f 1");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "Not filled: only givens");
    desk_press(&desk, "1.1..1..1 f 1");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "one solution, easy");
    assert_contains(desk_text(&desk), rules);
    desk_close(&desk);
}

TEST(any_mix_outlasts_a_given_and_any_editing_can_be_undone)
{
    static const char *const keys[] = {
        "Up",          "Down", "Left",        "Right", "Shift-Up", "Shift-Down", "Shift-Left",
        "Shift-Right", "Tab",  "Shift-Tab",   "Enter", "Enter",    "Space",      "Space",
        "t",           "v",    "v Down Down", "v End", "x",        "0",          "1",
        "2",           "34",   "<",           "X",     "[",        "]",          "u",
        "r",           "z",    "S",           "a",     "o",        "f 1"};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 24; round++) {
        struct draft *draft = mixed_draft(&rng, round % 2 ? 4 : 6, mixed_choose(&rng), 0.3);
        struct text before = {0}, after = {0};
        for (size_t i = 0; i < draft_area(draft); i++)
            draft->squares[i].answer = 0;
        draft->squares[0].given = 0;
        write_draft(&before, draft);
        draft->squares[0].given = 1;
        write_draft(&after, draft);

        struct desk desk = desk_open(text_string(&before));
        easel_take_up(desk.editor, &givens_tool);
        desk_press(&desk, "1");
        assert_string_equal(desk_text(&desk), text_string(&after));
        canvas_reset(&desk.canvas, 40 + (int)rng_below(&rng, 40), 12 + (int)rng_below(&rng, 12));
        for (int i = 0; i < 100; i++) {
            desk_press(&desk, keys[rng_below(&rng, COUNT_OF(keys))]);
            assert_int_equal(app_controls(desk.app).context, CONTEXT_GRID);
        }
        while (buffer_undo(&desk.editor->buffer))
            continue;
        assert_string_equal(desk_text(&desk), text_string(&before));
        desk_close(&desk);
        text_free(&before);
        text_free(&after);
        draft_free(draft);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_and_rule_changes_the_text_and_can_be_undone),
        cmocka_unit_test(a_click_on_a_wall_goes_through_its_signs_and_a_drag_draws_a_region),
        cmocka_unit_test(a_variant_keeps_every_rule_through_a_larger_size),
        cmocka_unit_test(a_wrong_dot_is_named_and_mended),
        cmocka_unit_test(a_variant_is_filled_under_its_rules_or_says_why_not),
        cmocka_unit_test(any_mix_outlasts_a_given_and_any_editing_can_be_undone),
    };
    return RUN_TESTS(tests);
}
