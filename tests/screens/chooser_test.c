#include <stdlib.h>
#include <string.h>

#include "exact/exact.h"
#include "generate/generate.h"
#include "screens/app.h"
#include "screens/choose/cards.h"
#include "screens/choose/state.h"
#include "screens/routes.h"
#include "store/saves.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/test.h"

#define SMALL(level) "sudoku 4\n# level: " level "\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n\n"

struct fixture {
    struct scratch *folder;
    struct app *app;
    struct chooser *chooser; /* until a game starts */
    struct canvas canvas;
};

static void press(struct fixture *fixture, const char *names)
{
    char *copy = xstrdup(names);
    for (char *rest = copy; rest;) {
        struct key key;
        assert_true(key_parse(strsep(&rest, " "), &key, &(struct error){0}));
        app_key(fixture->app, key, 0);
    }
    free(copy);
    app_draw(fixture->app, &fixture->canvas);
}

/* The screen at Sudoku, with this size and level remembered. */
static struct fixture fixture_new(const char *chosen, int width, int height)
{
    struct scratch *folder = scratch_new();
    struct fixture fixture = {folder, app_new(routes, action_set_all(), scratch_store(folder)),
                              NULL, snapshot_canvas(width, height)};
    struct text choice = {0};
    text_printf(&choice, "gridwit choice 1\nkind sudoku\nsudoku %s\n", chosen);
    scratch_write(fixture.folder, "gridwit/choice", text_string(&choice));
    text_free(&choice);
    scratch_write(fixture.folder, "sudoku.txt", SMALL("easy") SMALL("easy") SMALL("easy"));
    setenv("GRIDWIT_PUZZLES", scratch_path(fixture.folder, "."), true);
    fixture.chooser =
        (struct chooser *)app_ask(fixture.app, (struct request){.type = REQUEST_NEW_GAME});
    fixture.chooser->today = 20261225;
    press(&fixture, "x");
    return fixture;
}

static void fixture_free(struct fixture *fixture)
{
    app_free(fixture->app);
    canvas_free(&fixture->canvas);
    scratch_remove(fixture->folder);
}

TEST(the_screen_fits_each_window)
{
    struct fixture fixture = fixture_new("4 easy", 80, 24);
    assert_snapshot(&fixture.canvas, "chooser-80x24");
    canvas_reset(&fixture.canvas, 40, 12);
    fixture.canvas.unicode = false;
    press(&fixture, "Up");
    assert_snapshot(&fixture.canvas, "chooser-40x12-ascii");

    fixture.canvas.unicode = true;
    for (int page = 0; page < 2; page++, press(&fixture, "End Up Enter")) {
        for (int size = 1; size < 100; size += 3) {
            canvas_reset(&fixture.canvas, size, size / 3 + 1);
            press(&fixture, "Down");
            if (size >= 40)
                assert_canvas_shows(&fixture.canvas, "▸ ");
        }
    }
    fixture_free(&fixture);
}

TEST(a_list_says_what_lies_at_a_place)
{
    struct fixture fixture = fixture_new("4 easy", 40, 12);
    press(&fixture, "End");
    const struct listbox *menu = &fixture.chooser->menu;
    struct rect area = menu->area;
    assert_true(menu->top > 0);
    assert_int_equal(canvas_spot_at(&fixture.canvas, area.x, area.y + area.height - 1).id,
                     ROW_EDIT);
    assert_null(canvas_spot_at(&fixture.canvas, area.x + area.width, area.y).choice);
    assert_null(canvas_spot_at(&fixture.canvas, area.x, area.y + area.height).choice);
    press(&fixture, "Home");
    assert_null(canvas_spot_at(&fixture.canvas, area.x, area.y).choice);
    assert_int_equal(canvas_spot_at(&fixture.canvas, area.x, area.y + 1).id, ROW_SIZE);
    fixture_free(&fixture);
}

TEST(what_cannot_be_made_says_why_and_does_not_start)
{
    struct fixture fixture = fixture_new("4 extreme", 80, 24);
    press(&fixture, "Enter");
    assert_canvas_shows(&fixture.canvas, "A 4x4 Sudoku that is extreme is too rare");
    assert_canvas_shows(&fixture.canvas, "unavailable");
    assert_null(fixture.chooser->making.worker);
    fixture_free(&fixture);
}

TEST(a_number_is_typed_corrected_and_opened)
{
    struct fixture fixture = fixture_new("4 easy", 80, 24);
    press(&fixture, "2 0 Enter");
    assert_canvas_shows(&fixture.canvas, "numbered from 0 to 2.");
    press(&fixture, "Backspace Enter");
    assert_canvas_shows(&fixture.canvas, "Sudoku 4×4  #2");
    press(&fixture, "2 g 2 Enter");
    assert_canvas_shows(&fixture.canvas, "5/16");
    press(&fixture, "g");
    assert_canvas_shows(&fixture.canvas, "Type a number from 0 to 2.");
    fixture_free(&fixture);
}

static bool shows(const struct fixture *fixture, const char *words)
{
    char *text = snapshot_text(&fixture->canvas);
    bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

TEST(help_tells_what_keys_do_on_the_screen_beneath)
{
    struct fixture fixture = fixture_new("4 easy", 120, 50);
    press(&fixture, "F1");
    assert_canvas_shows(&fixture.canvas, "Left Right  another kind");
    assert_false(shows(&fixture, "best times") || shows(&fixture, "Ctrl-L"));
    press(&fixture, "PgDn");
    assert_canvas_shows(&fixture.canvas, "Enter       play what is selected");
    assert_canvas_shows(&fixture.canvas, "best times");
    assert_false(shows(&fixture, "lone mark") || shows(&fixture, "Write") ||
                 shows(&fixture, "Panel"));
    press(&fixture, "Esc o F1");
    press(&fixture, "PgDn");
    assert_canvas_shows(&fixture.canvas, "Enter       choose what is selected");
    assert_false(shows(&fixture, "best times") || shows(&fixture, "of the row"));
    press(&fixture, "Esc Esc F2");
    assert_canvas_shows(&fixture.canvas, "Settings");
    fixture_free(&fixture);
}

static enum ink ink_of_first_setting(const struct fixture *fixture)
{
    struct rect area = fixture->chooser->menu.area;
    return canvas_at(&fixture->canvas, area.x + 2, area.y + 1)->style.ink;
}

TEST(settings_are_greyed_out_where_they_do_not_count)
{
    struct fixture fixture = fixture_new("4 easy", 80, 24);
    for (enum chooser_row row = ROW_NEXT; row < ROW_COUNT; row++, press(&fixture, "Down")) {
        bool ignored = row == ROW_DAILY || row == ROW_NUMBER;
        assert_int_equal(fixture.chooser->menu.selected, row);
        assert_int_equal(shows(&fixture, "(not used)"), ignored);
        assert_int_equal(shows(&fixture, "Easy"), !ignored);
        assert_int_equal(ink_of_first_setting(&fixture), ignored ? INK_DIM : INK_TEXT);
    }
    fixture_free(&fixture);
}

TEST(making_shows_itself_and_can_be_cancelled)
{
    struct fixture fixture = fixture_new("16 expert", 80, 24);
    press(&fixture, "Enter");
    assert_canvas_shows(&fixture.canvas, "Making a new expert 16×16 Sudoku");
    assert_canvas_shows(&fixture.canvas, "Esc cancel");
    press(&fixture, "Esc");
    assert_null(fixture.chooser->making.worker);
    assert_canvas_shows(&fixture.canvas, "Enter play");
    fixture_free(&fixture);
}

TEST(a_variant_is_chosen_stated_made_and_remembered)
{
    struct fixture fixture = fixture_new("4 easy", 80, 24);
    press(&fixture, "Up Up Right Right");
    assert_canvas_shows(&fixture.canvas, "Jigsaw");
    assert_canvas_shows(&fixture.canvas, "Irregular");
    assert_canvas_shows(&fixture.canvas, "Makes a new easy 4×4 jigsaw Sudoku.");
    press(&fixture, "Left Left");
    assert_canvas_shows(&fixture.canvas, "Sudoku #0");
    press(&fixture, "Left Enter");
    assert_contains(scratch_read(fixture.folder, "gridwit/choice"), "sudoku 4x4 easy kropki\n");
    fixture_free(&fixture);
}

TEST(the_next_puzzle_after_a_variant_is_like_it)
{
    struct fixture fixture = fixture_new("4 easy", 80, 24);
    struct recipe recipe = recipe_default(KIND_SUDOKU);
    recipe.width = recipe.height = 6;
    recipe.variants = VARIANT(X);
    struct puzzle *puzzle = generate_puzzle(&recipe, 1, 0, &(struct budget){0});
    uint8_t solution[MAX_DIGIT * MAX_DIGIT];
    exact_solve(puzzle, &(struct budget){0}, solution, NULL);
    app_ask(fixture.app,
            (struct request){REQUEST_PLAY, .game = saves_start(scratch_store(fixture.folder),
                                                               puzzle, solution, NO_NUMBER)});
    press(&fixture, "n");
    assert_canvas_shows(&fixture.canvas, "Makes a new medium 6×6 X Sudoku.");
    fixture_free(&fixture);
}

TEST(a_phone_gets_the_rules_and_a_way_to_the_course)
{
    struct fixture fixture = fixture_new("4 easy", 40, 20);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        press(&fixture, "Right");
        const char *gist = cards_gists[fixture.chooser->choice.kind];
        assert_canvas_shows(&fixture.canvas, name_printf("%.20s", gist).text);
        assert_canvas_shows(&fixture.canvas, strrchr(gist, ' '));
        assert_canvas_shows(&fixture.canvas, "Learn to play");
    }
    fixture_free(&fixture);
}

TEST(the_editor_starts_at_the_chosen_size_and_says_that_it_keeps_a_draft)
{
    struct fixture fixture = fixture_new("4 easy\nkind kenken\nkenken 5 easy", 80, 24);
    press(&fixture, "End Enter Enter");
    assert_canvas_shows(&fixture.canvas, "KenKen 5×5");
    press(&fixture, "Escape");
    char *untouched = snapshot_text(&fixture.canvas);
    assert_null(strstr(untouched, "kept as a draft"));
    free(untouched);
    press(&fixture, "N Enter 1 Enter Escape");
    assert_canvas_shows(&fixture.canvas, "kept as a draft");
    press(&fixture, "N Enter 2 Ctrl-C");
    assert_contains(app_warnings(fixture.app), "kept as a draft");
    fixture_free(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phone_gets_the_rules_and_a_way_to_the_course),
        cmocka_unit_test(the_screen_fits_each_window),
        cmocka_unit_test(a_list_says_what_lies_at_a_place),
        cmocka_unit_test(what_cannot_be_made_says_why_and_does_not_start),
        cmocka_unit_test(a_number_is_typed_corrected_and_opened),
        cmocka_unit_test(help_tells_what_keys_do_on_the_screen_beneath),
        cmocka_unit_test(settings_are_greyed_out_where_they_do_not_count),
        cmocka_unit_test(making_shows_itself_and_can_be_cancelled),
        cmocka_unit_test(a_variant_is_chosen_stated_made_and_remembered),
        cmocka_unit_test(the_next_puzzle_after_a_variant_is_like_it),
        cmocka_unit_test(the_editor_starts_at_the_chosen_size_and_says_that_it_keeps_a_draft),
    };
    return RUN_TESTS(tests);
}
