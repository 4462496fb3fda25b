/* The editor's grid. */
#include <stdlib.h>

#include "base/rng.h"
#include "support/desk.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "tui/hosted.h"

#define BLANK_KENKEN "kenken 3\n. . .\n. . .\n. . .\n"
#define BLANK_KAKURO "kakuro 4x4\nX X X X\nX . . .\nX . . .\nX . . .\n"
#define MISTYPED_KENKEN                                                                            \
    "kenken 4\na a b b\na c c c\nd d e e\nf g g e\na 8+\nb 3/\nc 21*\nd 3-\ne 9+\nf 3\ng 2/\n"

TEST(keys_change_the_text_and_undo_takes_them_back)
{
    static const struct {
        const char *before, *keys, *after;
    } cases[] = {
        {BLANK_SUDOKU, "10.2 Enter 39 Space 41 Backspace Enter 2",
         "sudoku 4\n1 . . 2\n3 . 4 .\n2 . . .\n. . . .\n"},
        {BLANK_KENKEN, "Shift-Right 2/ Space Down Left 19 Backspace 8x 1 Enter",
         "kenken 3\na a b\nc b b\n. . .\na 2/\nb 18*\nc 1\n"},
        {BLANK_KENKEN, "Shift-Right Shift-Right 6* Right Right Shift-Left Shift-Up",
         "kenken 3\na b c\n. b b\n. . .\na 6\n"},
        {BLANK_KENKEN, "Shift-Right 3+ Enter 1 Space Enter 6x Enter Enter 2 Enter",
         "kenken 3\na a b\nc . d\n. . .\na 3+\nb 1\nc 6\nd 2\n"},
        {"kakuro 3x3\nX X X\nX . .\nX . .\n", "t 4 Space Enter 3",
         "kakuro 3x3\nX 4\\ 3\\\nX . .\nX . .\n"},
        {BLANK_KENKEN, "Shift-Down 3+ Left x Down Shift-Right x x", BLANK_KENKEN},
        {BLANK_KAKURO, "M Space Enter 7 Space 4 Enter 16 Tab Tab 3",
         "kakuro 4x4\nX X 7\\ 4\\\nX \\16 . .\n\\3 . . .\nX . . X\n"},
        {"kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n", "Space ]",
         "kakuro 4x3\nX X 3\\ X\nX X . .\n\\4 . . .\n"},
        {"kenken 4\n# mine\n# level: hard\na a b b\n. . . .\n. . . .\n. . . .\na 3+\nb 7+\n", "[",
         "kenken 3\n# mine\na a b\n. . .\n. . .\na 3+\n"},
        {BLANK_KENKEN, "t t 123231312 t Shift-Right Enter Shift-Down Shift-Down + Up Up Left +",
         "kenken 3\na a b\n. . b\n. . b\na 2?\nb 6*\n# answer: 123231312\n"},
        {"kakuro 3x3\nX X X\nX . .\nX . .\n", "t t t 1234 Down 9",
         "kakuro 3x3\nX 10\\ 6\\\n\\3 . .\n\\13 . .\n# answer: ....12.94\n"},
        {BLANK_SUDOKU, "t 1234341221434321 M Space 2",
         "sudoku 4\n2 . . .\n. . . .\n. . . .\n. . . 1\n# answer: 2234341221434321\n"},
        {BLANK_SUDOKU, "t 1234341221434321 t 2",
         "sudoku 4\n2 . . .\n. . . .\n. . . .\n. . . .\n# answer: 2234341221434321\n"},
        {"1...............\n", "2", "sudoku 4\n1 2 . .\n. . . .\n. . . .\n. . . .\n"},
        {"1...............\n2...............\n", "3",
         "1...............\n2...............\n\nsudoku 4\n1 3 . .\n. . . .\n. . . .\n. . . .\n"},
        {BLANK_SUDOKU "\n" BLANK_KENKEN, "4 R 3",
         "sudoku 4\n. 3 . .\n. . . .\n. . . .\n. . . .\n\n" BLANK_KENKEN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        desk_assert_edit(cases[i].before, cases[i].keys, cases[i].after);
}

TEST(a_clue_is_undone_whole_and_the_cursor_returns_to_it)
{
    struct desk desk = desk_open(BLANK_KENKEN);
    desk_press(&desk, "Down Shift-Right 12x u");
    assert_string_equal(desk_text(&desk), "kenken 3\n. . .\na a .\n. . .\n");
    desk_press(&desk, "Ctrl-U");
    assert_string_equal(desk_text(&desk), BLANK_KENKEN);
    desk_press(&desk, "Ctrl-Y 5+");
    assert_string_equal(desk_text(&desk), "kenken 3\n. . .\na a .\n. . .\na 5+\n");
    desk_close(&desk);
}

TEST(the_mouse_draws_cages_and_blocks_and_picks_clues)
{
    struct desk desk = desk_open(BLANK_KENKEN);
    desk_point(&desk, MOUSE_LEFT, 0, 1);
    desk_point(&desk, MOUSE_DRAG, 2, 1);
    desk_press(&desk, "6+");
    assert_string_equal(desk_text(&desk), "kenken 3\n. . .\na a a\n. . .\na 6+\n");
    desk_close(&desk);

    desk = desk_open(BLANK_KAKURO);
    desk_point(&desk, MOUSE_LEFT, 1, 1);
    desk_point(&desk, MOUSE_DRAG, 1, 2);
    desk_press(&desk, "t");
    desk_point(&desk, MOUSE_LEFT, 3, 0);
    desk_press(&desk, "12");
    desk_point(&desk, MOUSE_LEFT, 1, 1);
    desk_press(&desk, "5");
    assert_string_equal(desk_text(&desk), "kakuro 4x4\nX X X 12\\\nX \\5 . .\nX X . .\nX . . .\n");
    desk_await(&desk);
    assert_snapshot(&desk.canvas, "easel-sums");
    desk_close(&desk);
}

TEST(the_findings_follow_each_change)
{
    struct desk desk = desk_open("sudoku 4\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\n");
    static const char *const steps[][2] = {
        {"", "several solutions"},   {"1", "one solution, easy"}, {"1", "no solution"},
        {"u", "one solution, easy"}, {"u", "several solutions"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        desk_press(&desk, steps[i][0]);
        desk_await(&desk);
        assert_canvas_shows(&desk.canvas, steps[i][1]);
    }
    desk_close(&desk);
}

TEST(a_typo_is_marked_and_one_key_mends_it)
{
    struct desk desk = desk_open(MISTYPED_KENKEN);
    desk.canvas.colour = false;
    desk_await(&desk);
    assert_snapshot(&desk.canvas, "easel-typo");
    desk_press(&desk, "a");
    desk_await(&desk);
    assert_contains(desk_text(&desk), "c 12*");
    assert_canvas_shows(&desk.canvas, "one solution");
    desk_press(&desk, "a");
    assert_canvas_shows(&desk.canvas, "No change is on");
    desk_press(&desk, "u");
    assert_string_equal(desk_text(&desk), MISTYPED_KENKEN);
    desk_close(&desk);
}

static void assert_kept_through_a_change(const char *pasted)
{
    struct desk desk = desk_open(BLANK_SUDOKU);
    app_paste(desk.app, pasted, 0);
    desk_press(&desk, "Right 3");
    app_tick(desk.app, 1);
    struct draft_list drafts = drafts_list(scratch_store(desk.state));
    bool kept = false, changed = false;
    LIST_EACH (entry, drafts.entries) {
        kept |= strstr(entry->text, pasted) != NULL;
        changed |= strstr(entry->text, "1 3 . .") != NULL;
    }
    assert_true(kept && changed);
    drafts_free(&drafts);
    desk_press(&desk, "u");
    assert_string_equal(desk_text(&desk), pasted);
    desk_close(&desk);
}

TEST(pasted_text_is_not_lost_when_one_of_its_puzzles_is_changed)
{
    assert_kept_through_a_change("id,puzzle,by\n7,1...............,me\n8,...............4,you\n");
    assert_kept_through_a_change("1...............\n...............4\n{\"unclosed\": [\n");
}

TEST(each_offer_for_several_solutions_leaves_one)
{
    static const char text[] = "kakuro 3x3\nX 7\\ 8\\\n\\6 . .\n\\9 . .\n";
    struct desk desk = desk_open(text);
    desk_await(&desk);
    assert_snapshot(&desk.canvas, "easel-doubts");
    size_t count = desk.editor->checkup.found.offers.count;
    assert_true(count > 1);
    for (size_t offer = 0; offer < count; offer++) {
        for (size_t i = 0; i < offer; i++)
            desk_press(&desk, "o");
        assert_canvas_shows(&desk.canvas, name_printf("%zu of %zu", offer + 1, count).text);
        desk_press(&desk, "a");
        desk_await(&desk);
        assert_true(proof_found(&desk.editor->proof, VERDICT_UNIQUE));
        desk_press(&desk, "u");
        desk_await(&desk);
        assert_string_equal(desk_text(&desk), text);
    }
    desk_close(&desk);
}

TEST(a_shape_is_filled_or_else_left_as_it_was)
{
    static const char shape[] = "kenken 4\na a b b\na c c c\nd d e e\nf g g e\n";
    struct desk desk = desk_open(shape);
    desk_press(&desk, "f");
    assert_canvas_shows(&desk.canvas, "2  medium");
    desk_press(&desk, "Esc 9 Backspace f 2");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "one solution, medium");
    desk_press(&desk, "u");
    assert_int_equal(draft_count_gaps(desk.editor->reading.draft), 16);
    desk_close(&desk);

    /* Rows can always be exchanged, so this search would go on to the end of its work. */
    static const char rows[] = "kenken 3\na a a\nb b b\nc c c\n";
    desk = desk_open(rows);
    desk_press(&desk, "f 1 Esc");
    assert_null(desk.editor->filling.worker);
    assert_string_equal(desk_text(&desk), rows);
    desk_press(&desk, "R f 1");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "Not filled: A1 is in");
    desk_close(&desk);
}

TEST(the_hardest_step_is_lit_and_can_be_read)
{
    struct desk desk = desk_open(sample_with_chain);
    desk_await(&desk);
    assert_snapshot(&desk.canvas, "easel-hardest");
    struct rect f2 = geometry_square(&desk.editor->easel.geometry, 1, 5);
    assert_int_equal(canvas_at(&desk.canvas, f2.x, f2.y)->style.paper, PAPER_HINT);
    desk_press(&desk, "i");
    assert_canvas_shows(&desk.canvas, "Link 1/");
    desk_press(&desk, "i");
    assert_canvas_shows(&desk.canvas, "Link 2/");
    desk_press(&desk, "Esc");
    assert_snapshot(&desk.canvas, "easel-hardest");
    desk_close(&desk);
}

TEST(a_paste_loses_nothing)
{
    struct desk desk = desk_open(BLANK_SUDOKU);
    app_paste(desk.app, BLANK_KENKEN, 0);
    assert_string_equal(desk_text(&desk), BLANK_KENKEN);
    desk_press(&desk, "2");
    app_paste(desk.app, BLANK_SUDOKU, 0);
    app_paste(desk.app, "0034", 0);
    assert_string_equal(desk_text(&desk), "kenken 3\na . .\n. . .\n. . .\na 2\n\n"
                                          "sudoku 4\n. . 3 4\n. . . .\n. . . .\n. . . .\n");
    desk_close(&desk);
}

TEST(text_that_the_grid_cannot_hold_stays_text)
{
    struct desk desk = desk_open("kenken 3\na a b\n. . .\n. . .\nz 4+\n");
    desk_press(&desk, "Ctrl-G");
    assert_canvas_shows(&desk.canvas, "would lose what line 5 says");
    desk_close(&desk);
}

TEST(a_visitor_edits_but_is_never_asked_for_a_path)
{
    struct desk desk = desk_open_with(BLANK_KAKURO, hosted_actions());
    desk_press(&desk, "M Space { t 3 Ctrl-S Ctrl-O O Ctrl-G Ctrl-S");
    assert_string_equal(desk_text(&desk), "kakuro 4x3\nX X 3\\ X\nX X . .\nX . . .\n");
    assert_true(app_is_showing(desk.app, &desk.editor->screen));
    assert_int_equal(app_controls(desk.app).context, CONTEXT_EDITOR);
    desk_close(&desk);
}

/* The limit is longer than a test may wait, so only a cancel can end these checks. */
TEST(an_endless_check_holds_up_no_key)
{
    char *text = script_source_file("tests/exact/puzzles/endless-killer-16.txt");
    struct desk desk = desk_open(text);
    assert_true(app_save_setting(desk.app, "check", "time-limit", "1800"));
    desk_press(&desk, "Right x u");
    assert_canvas_shows(&desk.canvas, "checking");
    desk_press(&desk, "Esc");
    assert_canvas_shows(&desk.canvas, "not checked");
    desk_close(&desk);
    free(text);
}

TEST(any_editing_stays_on_the_grid_and_can_be_undone)
{
    static const char *const keys[] = {"Up",
                                       "Down",
                                       "Left",
                                       "Right",
                                       "Shift-Up",
                                       "Shift-Down",
                                       "Shift-Left",
                                       "Shift-Right",
                                       "Tab",
                                       "Shift-Tab",
                                       "End",
                                       "Enter",
                                       "Space",
                                       "Space",
                                       "t",
                                       "M",
                                       "+",
                                       "/",
                                       "x",
                                       "X",
                                       "0",
                                       "1",
                                       "2",
                                       "34",
                                       "G",
                                       "[",
                                       "]",
                                       "{",
                                       "}",
                                       "u",
                                       "r",
                                       "z",
                                       "S",
                                       "i",
                                       "Ctrl-G Ctrl-G",
                                       "a",
                                       "o",
                                       "f 1",
                                       "f Up",
                                       "v Enter",
                                       "v Down Enter",
                                       "v Down Enter",
                                       "v Up Right",
                                       "<"};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 24; round++) {
        const char *text = round % 3 ? small_samples[round % KIND_COUNT].text : BLANK_KAKURO;
        struct desk desk = desk_open(text);
        canvas_reset(&desk.canvas, 40 + (int)rng_below(&rng, 40), 12 + (int)rng_below(&rng, 12));
        for (int i = 0; i < 80; i++) {
            desk_press(&desk, keys[rng_below(&rng, COUNT_OF(keys))]);
            assert_int_equal(app_controls(desk.app).context, CONTEXT_GRID);
        }
        while (buffer_undo(&desk.editor->buffer))
            continue;
        assert_string_equal(desk_text(&desk), text);
        desk_close(&desk);
    }
}

TEST(three_typos_are_offered_one_at_a_time_and_more_are_stepped_through)
{
    struct desk desk = desk_open("kenken 5\na a b b c\nd e e f c\nd g h f i\nj g h k i\nj l l k k\n"
                                 "a 3+\nb 12*\nc 4-\nd 6*\ne 9+\nf 6+\ng 3-\nh 5*\ni 2-\nj 9+\n"
                                 "k 25*\nl 1-\n");
    static const char *const steps[] = {"change the 25× cage", "first of 2", "Likely typo"};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct text findings = {0};
        desk_await(&desk);
        findings_describe(desk.editor, &findings);
        assert_contains(text_string(&findings), steps[i]);
        text_free(&findings);
        desk_press(&desk, "a");
    }
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "one solution");
    desk_close(&desk);

    desk = desk_open("sudoku 4\n1 . . 1\n2 . . 2\n3 . . 3\n4 . . 4\n");
    desk_await(&desk);
    assert_canvas_shows(&desk.canvas, "(1 of 2): check the 1");
    assert_canvas_shows(&desk.canvas, "original");
    desk_press(&desk, "o");
    assert_int_equal(desk.editor->easel.hand.at.x, 3);
    desk_close(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_change_the_text_and_undo_takes_them_back),
        cmocka_unit_test(a_clue_is_undone_whole_and_the_cursor_returns_to_it),
        cmocka_unit_test(the_mouse_draws_cages_and_blocks_and_picks_clues),
        cmocka_unit_test(the_findings_follow_each_change),
        cmocka_unit_test(a_typo_is_marked_and_one_key_mends_it),
        cmocka_unit_test(each_offer_for_several_solutions_leaves_one),
        cmocka_unit_test(a_shape_is_filled_or_else_left_as_it_was),
        cmocka_unit_test(the_hardest_step_is_lit_and_can_be_read),
        cmocka_unit_test(a_paste_loses_nothing),
        cmocka_unit_test(pasted_text_is_not_lost_when_one_of_its_puzzles_is_changed),
        cmocka_unit_test(text_that_the_grid_cannot_hold_stays_text),
        cmocka_unit_test(a_visitor_edits_but_is_never_asked_for_a_path),
        cmocka_unit_test(an_endless_check_holds_up_no_key),
        cmocka_unit_test(any_editing_stays_on_the_grid_and_can_be_undone),
        cmocka_unit_test(three_typos_are_offered_one_at_a_time_and_more_are_stepped_through),
    };
    return RUN_TESTS(tests);
}
