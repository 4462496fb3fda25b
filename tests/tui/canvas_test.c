#include <locale.h>
#include <stdlib.h>

#include "base/rng.h"
#include "screens/app.h"
#include "screens/routes.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "tui/widgets.h"

static void assert_drawn(struct canvas *canvas, const char *expected)
{
    char *text = snapshot_text(canvas);
    assert_string_equal(text, expected);
    free(text);
    canvas_free(canvas);
}

TEST(drawing_is_clipped)
{
    struct canvas canvas = snapshot_canvas(4, 2);
    assert_int_equal(canvas_text(&canvas, -2, 0, PLAIN(INK_TEXT), "abcdefgh"), 6);
    canvas_text(&canvas, 0, -1, PLAIN(INK_TEXT), "above");
    canvas_text(&canvas, 0, 2, PLAIN(INK_TEXT), "below");
    canvas_fill(&canvas, (struct rect){2, 1, 9, 9}, PAPER_BLOCK);
    assert_drawn(&canvas, "cdef\n  ░░\n");
}

TEST(text_keeps_the_paper_under_it)
{
    struct canvas canvas = snapshot_canvas(2, 1);
    canvas_fill(&canvas, (struct rect){0, 0, 2, 1}, PAPER_CURSOR);
    canvas_put(&canvas, 0, 0, BOLD(INK_VALUE), '5');
    canvas_put(&canvas, 1, 0, (struct style){INK_VALUE, PAPER_REASON, EMPHASIS_NONE}, '6');
    assert_int_equal(canvas_at(&canvas, 0, 0)->style.paper, PAPER_CURSOR);
    assert_int_equal(canvas_at(&canvas, 1, 0)->style.paper, PAPER_REASON);
    canvas_free(&canvas);
}

TEST(no_character_shifts_the_grid)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        skip();
    struct canvas canvas = snapshot_canvas(12, 1);
    canvas_text(&canvas, 0, 0, PLAIN(INK_TEXT), "数e\u0301\u200B\033[m✅│");
    setlocale(LC_CTYPE, "C");
    assert_drawn(&canvas, "?e?[m?│\n");
}

TEST(wide_text_takes_two_columns_or_none_of_a_character)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        skip();
    struct canvas canvas = snapshot_canvas(5, 1);
    int end = canvas_wide_text(&canvas, 0, 0, PLAIN(INK_TEXT), "a数b独");
    setlocale(LC_CTYPE, "C");
    assert_int_equal(end, 6);
    assert_int_equal(canvas_at(&canvas, 2, 0)->character, WIDE_TAIL);
    assert_drawn(&canvas, "a数b?\n");
}

TEST(without_unicode_everything_is_ascii)
{
    struct canvas canvas = snapshot_canvas(24, 1);
    canvas.unicode = false;
    canvas_text(&canvas, 0, 0, PLAIN(INK_TEXT), "┌─┬━│₁⁹ 6× 2÷ 1− 7▸▾⣀⠉é");
    assert_drawn(&canvas, "+-+=|19 6x 2/ 1- 7>v.'?\n");
}

TEST(the_console_keeps_lines_and_common_letters)
{
    struct canvas canvas = snapshot_canvas(24, 1);
    canvas.unicode = false;
    canvas.console = true;
    canvas_text(&canvas, 0, 0, PLAIN(INK_TEXT), "┌─┳━┃╋·₁⁹ 6× ▄▸⣀…é");
    assert_drawn(&canvas, "┌─┬─│┼·19 6x #>.~é\n");
}

TEST(a_cut_paragraph_ends_in_an_ellipsis)
{
    static const char text[] = "one two three four five six";
    struct canvas canvas = snapshot_canvas(10, 3);
    assert_int_equal(canvas_paragraph(&canvas, (struct rect){1, 0, 9, 2}, PLAIN(INK_TEXT), text),
                     2);
    assert_int_equal(canvas_paragraph_height(text, 9), 4);
    assert_drawn(&canvas, " one two\n three…\n\n");
}

TEST(a_paragraph_stays_in_its_area)
{
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 300; round++) {
        char text[40] = "";
        for (size_t i = 0; i + 1 < sizeof text; i++)
            text[i] = "abcde  \n"[rng_below(&rng, 8)];
        struct rect area = {2, 2, (int)rng_below(&rng, 9) - 1, (int)rng_below(&rng, 6) - 1};
        struct canvas canvas = snapshot_canvas(12, 9);
        canvas_paragraph(&canvas, area, PLAIN(INK_TEXT), text);
        canvas_fill(&canvas, area, PAPER_NONE);
        assert_drawn(&canvas, "\n\n\n\n\n\n\n\n\n");
    }
}

TEST(the_status_bar_cuts_its_left_side)
{
    struct canvas canvas = snapshot_canvas(23, 1);
    widget_status_bar(&canvas, "Sudoku 9×9 of some length", "12:05");
    assert_drawn(&canvas, " Sudoku 9×9 of…  12:05\n");
}

TEST(the_key_bar_drops_labels_from_the_middle)
{
    static const struct key_label labels[] = {
        {ACTION_UNDO, "undo"}, {ACTION_HINT, "hint"}, {ACTION_HELP, "help"}, {ACTION_QUIT, "quit"}};
    struct app *app = app_new(routes, action_set_all(), &no_store);
    struct canvas canvas = snapshot_canvas(31, 1);
    widget_key_bar(&canvas, app_controls(app), labels, 4);
    assert_drawn(&canvas, " u undo  i hint  ? help  q quit\n");
    canvas = snapshot_canvas(30, 1);
    widget_key_bar(&canvas, app_controls(app), labels, 4);
    assert_drawn(&canvas, " u undo  ? help  q quit\n");
    app_free(app);
}

TEST(a_tiny_window_states_the_size_needed)
{
    struct canvas canvas = snapshot_canvas(30, 2);
    assert_false(widget_too_small(&canvas, 30, 2));
    assert_true(widget_too_small(&canvas, 40, 12));
    assert_drawn(&canvas, "Window too small: this needs\n40×12, and it is 30×2.\n");
    canvas = snapshot_canvas(12, 1);
    assert_true(widget_too_small(&canvas, 40, 12));
    assert_drawn(&canvas, "Needs 40×12\n");
}

TEST(a_title_is_never_cut_inside_its_number)
{
    static const struct {
        int width;
        const char *drawn;
    } cases[] = {{17, " Kakuro #30  PEN\n"},
                 {16, " #30        PEN\n"},
                 {22, " Kakuro  #30      PEN\n"},
                 {28, " Kakuro  #30  A long …  PEN\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct canvas canvas = snapshot_canvas(cases[i].width, 1);
        widget_status_bar(&canvas, "Kakuro  #30  A long name", "PEN");
        assert_drawn(&canvas, cases[i].drawn);
        canvas_free(&canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_is_never_cut_inside_its_number),
        cmocka_unit_test(drawing_is_clipped),
        cmocka_unit_test(text_keeps_the_paper_under_it),
        cmocka_unit_test(no_character_shifts_the_grid),
        cmocka_unit_test(wide_text_takes_two_columns_or_none_of_a_character),
        cmocka_unit_test(without_unicode_everything_is_ascii),
        cmocka_unit_test(the_console_keeps_lines_and_common_letters),
        cmocka_unit_test(a_cut_paragraph_ends_in_an_ellipsis),
        cmocka_unit_test(a_paragraph_stays_in_its_area),
        cmocka_unit_test(the_status_bar_cuts_its_left_side),
        cmocka_unit_test(the_key_bar_drops_labels_from_the_middle),
        cmocka_unit_test(a_tiny_window_states_the_size_needed),
    };
    return RUN_TESTS(tests);
}
