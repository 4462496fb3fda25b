/* The editor's grid. */
#include <poll.h>
#include <stdlib.h>

#include "base/rng.h"
#include "screens/app.h"
#include "screens/edit/state.h"
#include "screens/routes.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/script.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "tui/hosted.h"

#define BLANK_KENKEN "kenken 3\n. . .\n. . .\n. . .\n"
#define BLANK_KAKURO "kakuro 4x4\nX X X X\nX . . .\nX . . .\nX . . .\n"
#define MISTYPED_KENKEN                                                                            \
    "kenken 4\na a b b\na c c c\nd d e e\nf g g e\na 8+\nb 3/\nc 21*\nd 3-\ne 9+\nf 3\ng 2/\n"
#define BLANK_SUDOKU "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n"

enum {
    PATIENCE_MS = 60000,
};

struct desk {
    struct scratch *state;
    struct app *app;
    struct editor *editor;
    struct canvas canvas;
};

static struct desk open_with(const char *text, struct action_set allowed)
{
    struct scratch *state = scratch_new();
    struct desk desk = {state, app_new(routes, allowed, scratch_store(state)), NULL,
                        snapshot_canvas(80, 24)};
    desk.editor =
        (struct editor *)app_ask(desk.app, (struct request){REQUEST_EDIT_GRID, .text = text});
    app_draw(desk.app, &desk.canvas);
    return desk;
}

static struct desk open_on(const char *text)
{
    return open_with(text, action_set_all());
}

static void finish(struct desk *desk)
{
    app_free(desk->app);
    canvas_free(&desk->canvas);
    scratch_remove(desk->state);
}

/* Words are the names of keys, or else typed a character at a time. */
static void press(struct desk *desk, const char *words)
{
    for (; *words; words += strspn(words, " ")) {
        struct name word = name_printf("%.*s", (int)strcspn(words, " "), words);
        struct key key;
        if (key_parse(word.text, &key, &(struct error){0})) {
            app_key(desk->app, key, 0);
        } else {
            for (const char *next = word.text; *next; next++)
                app_key(desk->app, (struct key){(uint32_t)*next, 0}, 0);
        }
        words += strlen(word.text);
    }
    app_draw(desk->app, &desk->canvas);
}

static void point(struct desk *desk, enum mouse_button button, int x, int y)
{
    struct point at = geometry_centre(geometry_square(&desk->editor->easel.geometry, x, y));
    app_mouse(desk->app, &desk->canvas, (struct mouse){button, at.x, at.y}, 0);
    app_draw(desk->app, &desk->canvas);
}

static void await_findings(struct desk *desk)
{
    while (desk->editor->proof.worker || desk->editor->grading.worker ||
           desk->editor->checkup.worker || desk->editor->filling.worker) {
        assert_int_equal(poll(&(struct pollfd){app_tick_fd(desk->app), POLLIN, 0}, 1, PATIENCE_MS),
                         1);
        app_tick(desk->app, 0);
    }
    app_draw(desk->app, &desk->canvas);
}

static const char *text_of(const struct desk *desk)
{
    return text_string(&desk->editor->buffer.text);
}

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
        {BLANK_SUDOKU, "v Enter 2221 3211 Down Shift-Right Shift-Up Shift-Up Left Left x",
         BLANK_SUDOKU "regions\nb b b a\nc d a .\n. d . .\nd d . .\n"},
        {BLANK_SUDOKU, "v Down Enter 1.2 <> Enter X5 Backspace Up Space Space",
         BLANK_SUDOKU "difference 1 A1-A2\nratio 2 A3-A4\nless A1-B1 B2-A2\nsum 10 B1-B2\n"
                      "sum 10 A2-B2\n"},
        {BLANK_SUDOKU "less A1-A2\n", "t t Down Down Shift-Right Shift-Down Shift-Left",
         BLANK_SUDOKU "less A1-A2 B1-B2 B2-C2 C2-C1\n"},
        {BLANK_SUDOKU, "v Down Down Enter O.2 Space Space Shift-Down",
         BLANK_SUDOKU "odd A1\neven A3 A4 B4\n"},
        {BLANK_SUDOKU, "v Down Down Down Enter Space Down Down Shift-Right Enter Shift-Up x Space",
         BLANK_SUDOKU "extra A1 C1 C2\nextra B2 C2\n"},
        {BLANK_SUDOKU, "v End Enter Up Enter Up Enter Esc Shift-Right Down 3 Enter",
         "killer 4\na a . .\n. b . .\n. . . .\n. . . .\nb 3\nrules x loose-cages\n"},
        {BLANK_SUDOKU "rules kropki\nodd A1\nless A3-A4\n", "t 2431 Space",
         "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\nrules kropki\neven A1\nless A4-A3\n"
         "ratio 2 A1-A2\ndifference 1 A2-A3\n# answer: 2431............\n"},
        {"1...............\n", "2", "sudoku 4\n1 2 . .\n. . . .\n. . . .\n. . . .\n"},
        {"1...............\n2...............\n", "3",
         "1...............\n2...............\n\nsudoku 4\n1 3 . .\n. . . .\n. . . .\n. . . .\n"},
        {BLANK_SUDOKU "\n" BLANK_KENKEN, "4 R 3",
         "sudoku 4\n. 3 . .\n. . . .\n. . . .\n. . . .\n\n" BLANK_KENKEN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct desk desk = open_on(cases[i].before);
        press(&desk, cases[i].keys);
        assert_string_equal(text_of(&desk), cases[i].after);
        press(&desk, "uuuuuuuuuuuuuuuuuuuuuuuu");
        assert_string_equal(text_of(&desk), cases[i].before);
        press(&desk, "rrrrrrrrrrrrrrrrrrrrrrrr");
        assert_string_equal(text_of(&desk), cases[i].after);
        finish(&desk);
    }
}

TEST(a_clue_is_undone_whole_and_the_cursor_returns_to_it)
{
    struct desk desk = open_on(BLANK_KENKEN);
    press(&desk, "Down Shift-Right 12x u");
    assert_string_equal(text_of(&desk), "kenken 3\n. . .\na a .\n. . .\n");
    press(&desk, "5+");
    assert_string_equal(text_of(&desk), "kenken 3\n. . .\na a .\n. . .\na 5+\n");
    finish(&desk);
}

TEST(the_mouse_draws_cages_and_blocks_and_picks_clues)
{
    struct desk desk = open_on(BLANK_KENKEN);
    point(&desk, MOUSE_LEFT, 0, 1);
    point(&desk, MOUSE_DRAG, 2, 1);
    press(&desk, "6+");
    assert_string_equal(text_of(&desk), "kenken 3\n. . .\na a a\n. . .\na 6+\n");
    finish(&desk);

    desk = open_on(BLANK_KAKURO);
    point(&desk, MOUSE_LEFT, 1, 1);
    point(&desk, MOUSE_DRAG, 1, 2);
    press(&desk, "t");
    point(&desk, MOUSE_LEFT, 3, 0);
    press(&desk, "12");
    point(&desk, MOUSE_LEFT, 1, 1);
    press(&desk, "5");
    assert_string_equal(text_of(&desk), "kakuro 4x4\nX X X 12\\\nX \\5 . .\nX X . .\nX . . .\n");
    assert_snapshot(&desk.canvas, "easel-sums");
    finish(&desk);
}

TEST(a_click_on_a_wall_goes_through_its_signs_and_a_drag_draws_a_region)
{
    struct desk desk = open_on(BLANK_SUDOKU);
    press(&desk, "v Down Enter");
    struct rect b2 = geometry_square(&desk.editor->easel.geometry, 1, 1);
    static const char *const signs[] = {"difference 1 B2-C2\n", "ratio 2 B2-C2\n", ""};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        app_mouse(desk.app, &desk.canvas, (struct mouse){MOUSE_LEFT, b2.x + 1, b2.y + b2.height}, 0);
        app_draw(desk.app, &desk.canvas);
        assert_string_equal(text_of(&desk) + strlen(BLANK_SUDOKU), signs[i]);
    }
    press(&desk, "v Up Enter");
    point(&desk, MOUSE_LEFT, 0, 0);
    point(&desk, MOUSE_DRAG, 3, 0);
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "12 cells are in no");
    point(&desk, MOUSE_DRAG, 3, 1);
    assert_canvas_shows(&desk.canvas, "The region at A1 has 5");
    assert_true(desk.editor->reading.draft->squares[7].wrong);
    finish(&desk);
}

TEST(a_variant_keeps_every_rule_through_a_larger_size)
{
    static const char text[] =
        "killer 4\na . a .\n. b b .\n. . . .\n. . . .\na 5\nrules windoku anti-king loose-cages\n"
        "regions\na a a b\nc a b b\nc c d b\nc d d d\nextra A1 D4\nodd A2\nonly 12 C3\n"
        "not-sum 7 A1-C4\nless B1-B2\n";
    struct desk desk = open_on(text);
    press(&desk, "]");
    assert_contains(text_of(&desk), "killer 5");
    press(&desk, "[");
    assert_string_equal(text_of(&desk), text);
    finish(&desk);
}

TEST(a_wrong_dot_is_named_and_mended)
{
    struct desk desk = open_on(BLANK_SUDOKU "rules kropki\n");
    press(&desk, "t 1234341221434321 Space S t Right 2 Left");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "no solution");
    assert_contains(text_string(&checkup_offer(&desk.editor->checkup)->words), "A2 and A3");
    press(&desk, "a");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "one solution");
    finish(&desk);
}

TEST(the_findings_follow_each_change)
{
    struct desk desk = open_on("sudoku 4\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\n");
    static const char *const steps[][2] = {
        {"", "several solutions"},   {"1", "one solution, easy"}, {"1", "no solution"},
        {"u", "one solution, easy"}, {"u", "several solutions"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        press(&desk, steps[i][0]);
        await_findings(&desk);
        assert_canvas_shows(&desk.canvas, steps[i][1]);
    }
    finish(&desk);
}

TEST(a_typo_is_marked_and_one_key_mends_it)
{
    struct desk desk = open_on(MISTYPED_KENKEN);
    desk.canvas.colour = false;
    await_findings(&desk);
    assert_snapshot(&desk.canvas, "easel-typo");
    press(&desk, "a");
    await_findings(&desk);
    assert_contains(text_of(&desk), "c 12*");
    assert_canvas_shows(&desk.canvas, "one solution");
    press(&desk, "a");
    assert_canvas_shows(&desk.canvas, "No change is on");
    press(&desk, "u");
    assert_string_equal(text_of(&desk), MISTYPED_KENKEN);
    finish(&desk);
}

TEST(each_offer_for_several_solutions_leaves_one)
{
    static const char text[] = "kakuro 3x3\nX 7\\ 8\\\n\\6 . .\n\\9 . .\n";
    struct desk desk = open_on(text);
    await_findings(&desk);
    assert_snapshot(&desk.canvas, "easel-doubts");
    size_t count = desk.editor->checkup.found.offers.count;
    assert_true(count > 1);
    for (size_t offer = 0; offer < count; offer++) {
        for (size_t i = 0; i < offer; i++)
            press(&desk, "o");
        assert_canvas_shows(&desk.canvas, name_printf("%zu of %zu", offer + 1, count).text);
        press(&desk, "a");
        await_findings(&desk);
        assert_true(proof_found(&desk.editor->proof, VERDICT_UNIQUE));
        press(&desk, "u");
        await_findings(&desk);
        assert_string_equal(text_of(&desk), text);
    }
    finish(&desk);
}

TEST(a_shape_is_filled_or_else_left_as_it_was)
{
    static const char shape[] = "kenken 4\na a b b\na c c c\nd d e e\nf g g e\n";
    struct desk desk = open_on(shape);
    press(&desk, "f");
    assert_canvas_shows(&desk.canvas, "2  medium");
    press(&desk, "Esc 9 Backspace f 2");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "one solution, medium");
    press(&desk, "u");
    assert_int_equal(draft_count_gaps(desk.editor->reading.draft), 16);
    finish(&desk);

    /* Rows can always be exchanged, so this search would go on to the end of its work. */
    static const char rows[] = "kenken 3\na a a\nb b b\nc c c\n";
    desk = open_on(rows);
    press(&desk, "f 1 Esc");
    assert_null(desk.editor->filling.worker);
    assert_string_equal(text_of(&desk), rows);
    press(&desk, "R f 1");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "Not filled: A1 is in");
    finish(&desk);
}

TEST(a_variant_is_filled_under_its_rules_or_says_why_not)
{
    static const char rules[] = "rules x\nodd A2\nless C1-C2\n";
    struct desk desk = open_on(BLANK_SUDOKU "rules x\nodd A2\nless C1-C2\n");
    press(&desk, "f 1");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "Not filled: only givens");
    press(&desk, "1.1..1..1 f 1");
    await_findings(&desk);
    assert_canvas_shows(&desk.canvas, "one solution, easy");
    assert_contains(text_of(&desk), rules);
    finish(&desk);
}

TEST(the_hardest_step_is_lit_and_can_be_read)
{
    struct desk desk = open_on(sample_with_chain);
    await_findings(&desk);
    assert_snapshot(&desk.canvas, "easel-hardest");
    struct rect f2 = geometry_square(&desk.editor->easel.geometry, 1, 5);
    assert_int_equal(canvas_at(&desk.canvas, f2.x, f2.y)->style.paper, PAPER_HINT);
    press(&desk, "i");
    assert_canvas_shows(&desk.canvas, "Link 1/");
    press(&desk, "i");
    assert_canvas_shows(&desk.canvas, "Link 2/");
    press(&desk, "Esc");
    assert_snapshot(&desk.canvas, "easel-hardest");
    finish(&desk);
}

TEST(a_paste_loses_nothing)
{
    struct desk desk = open_on(BLANK_SUDOKU);
    app_paste(desk.app, BLANK_KENKEN, 0);
    assert_string_equal(text_of(&desk), BLANK_KENKEN);
    press(&desk, "2");
    app_paste(desk.app, BLANK_SUDOKU, 0);
    app_paste(desk.app, "0034", 0);
    assert_string_equal(text_of(&desk), "kenken 3\na . .\n. . .\n. . .\na 2\n\n"
                                        "sudoku 4\n. . 3 4\n. . . .\n. . . .\n. . . .\n");
    finish(&desk);
}

TEST(text_that_the_grid_cannot_hold_stays_text)
{
    struct desk desk = open_on("kenken 3\na a b\n. . .\n. . .\nz 4+\n");
    press(&desk, "Ctrl-G");
    assert_canvas_shows(&desk.canvas, "would lose what line 5 says");
    finish(&desk);
}

TEST(a_visitor_edits_but_is_never_asked_for_a_path)
{
    struct desk desk = open_with(BLANK_KAKURO, hosted_actions());
    press(&desk, "M Space { t 3 Ctrl-S Ctrl-O O Ctrl-G Ctrl-S");
    assert_string_equal(text_of(&desk), "kakuro 4x3\nX X 3\\ X\nX X . .\nX . . .\n");
    assert_true(app_is_showing(desk.app, &desk.editor->screen));
    assert_int_equal(app_controls(desk.app).context, CONTEXT_EDITOR);
    finish(&desk);
}

/* The limit is longer than a test may wait, so only a cancel can end these checks. */
TEST(an_endless_check_holds_up_no_key)
{
    char *text = script_source_file("tests/exact/puzzles/endless-killer-16.txt");
    struct desk desk = open_on(text);
    assert_true(app_save_setting(desk.app, "check", "time-limit", "1800"));
    press(&desk, "Right x u");
    assert_canvas_shows(&desk.canvas, "checking");
    press(&desk, "Esc");
    assert_canvas_shows(&desk.canvas, "not checked");
    finish(&desk);
    free(text);
}

TEST(any_editing_stays_on_the_grid_and_can_be_undone)
{
    static const char *const keys[] = {
        "Up",          "Down", "Left",      "Right", "Shift-Up", "Shift-Down", "Shift-Left",
        "Shift-Right", "Tab",  "Shift-Tab", "End",   "Enter",    "Space",      "Space",
        "t",           "M",    "+",         "/",     "x",        "X",          "0",
        "1",           "2",    "34",        "G",     "[",        "]",          "{",
        "}",           "u",    "r",         "z",     "S",        "i",          "Ctrl-G Ctrl-G",
        "a",           "o",    "f 1",       "f Up", "v Enter", "v Down Enter", "v Down Enter", "v Up Right", "<"};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 24; round++) {
        const char *text = round % 3 ? small_samples[round % KIND_COUNT].text : BLANK_KAKURO;
        struct desk desk = open_on(text);
        canvas_reset(&desk.canvas, 40 + (int)rng_below(&rng, 40), 12 + (int)rng_below(&rng, 12));
        for (int i = 0; i < 80; i++) {
            press(&desk, keys[rng_below(&rng, COUNT_OF(keys))]);
            assert_int_equal(app_controls(desk.app).context, CONTEXT_GRID);
        }
        while (buffer_undo(&desk.editor->buffer))
            continue;
        assert_string_equal(text_of(&desk), text);
        finish(&desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_change_the_text_and_undo_takes_them_back),
        cmocka_unit_test(a_clue_is_undone_whole_and_the_cursor_returns_to_it),
        cmocka_unit_test(the_mouse_draws_cages_and_blocks_and_picks_clues),
        cmocka_unit_test(a_click_on_a_wall_goes_through_its_signs_and_a_drag_draws_a_region),
        cmocka_unit_test(a_variant_keeps_every_rule_through_a_larger_size),
        cmocka_unit_test(a_wrong_dot_is_named_and_mended),
        cmocka_unit_test(a_variant_is_filled_under_its_rules_or_says_why_not),
        cmocka_unit_test(the_findings_follow_each_change),
        cmocka_unit_test(a_typo_is_marked_and_one_key_mends_it),
        cmocka_unit_test(each_offer_for_several_solutions_leaves_one),
        cmocka_unit_test(a_shape_is_filled_or_else_left_as_it_was),
        cmocka_unit_test(the_hardest_step_is_lit_and_can_be_read),
        cmocka_unit_test(a_paste_loses_nothing),
        cmocka_unit_test(text_that_the_grid_cannot_hold_stays_text),
        cmocka_unit_test(a_visitor_edits_but_is_never_asked_for_a_path),
        cmocka_unit_test(an_endless_check_holds_up_no_key),
        cmocka_unit_test(any_editing_stays_on_the_grid_and_can_be_undone),
    };
    return RUN_TESTS(tests);
}
