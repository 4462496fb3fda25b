#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "rules/hint.h"
#include "screens/app.h"
#include "screens/choose/state.h"
#include "screens/routes.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/test.h"

#define SMALL(level) "sudoku 4\n# level: " level "\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n\n"

enum {
    PATIENCE_MS = 60000,
};

struct desk {
    struct scratch *folder;
    struct app *app;
    struct chooser *chooser; /* until a game starts */
    struct canvas canvas;
};

static void press(struct desk *desk, const char *names)
{
    char *copy = xstrdup(names);
    for (char *rest = copy; rest;) {
        struct key key;
        assert_true(key_parse(strsep(&rest, " "), &key, &(struct error){0}));
        app_key(desk->app, key, 0);
    }
    free(copy);
    app_draw(desk->app, &desk->canvas);
}

/* The screen at Sudoku, with this size and level remembered. */
static struct desk desk_new(const char *chosen, int width, int height)
{
    struct scratch *folder = scratch_new();
    struct desk desk = {folder, app_new(routes, action_set_all(), scratch_store(folder)), NULL,
                        snapshot_canvas(width, height)};
    struct text choice = {0};
    text_printf(&choice, "gridwit choice 1\nkind sudoku\nsudoku %s\n", chosen);
    scratch_write(desk.folder, "gridwit/choice", text_string(&choice));
    text_free(&choice);
    scratch_write(desk.folder, "sudoku.txt", SMALL("easy") SMALL("easy") SMALL("easy"));
    setenv("GRIDWIT_PUZZLES", scratch_path(desk.folder, "."), true);
    desk.chooser = (struct chooser *)app_ask(desk.app, (struct request){.type = REQUEST_NEW_GAME});
    desk.chooser->today = 20261225;
    press(&desk, "x");
    return desk;
}

static void desk_free(struct desk *desk)
{
    app_free(desk->app);
    canvas_free(&desk->canvas);
    scratch_remove(desk->folder);
}

TEST(the_screen_fits_each_window)
{
    struct desk desk = desk_new("4 easy", 80, 24);
    assert_snapshot(&desk.canvas, "chooser-80x24");
    canvas_reset(&desk.canvas, 40, 12);
    desk.canvas.unicode = false;
    press(&desk, "Up");
    assert_snapshot(&desk.canvas, "chooser-40x12-ascii");

    desk.canvas.unicode = true;
    for (int page = 0; page < 2; page++, press(&desk, "End Enter")) {
        for (int size = 1; size < 100; size += 3) {
            canvas_reset(&desk.canvas, size, size / 3 + 1);
            press(&desk, "Down");
            if (size >= 40)
                assert_canvas_shows(&desk.canvas, "▸ ");
        }
    }
    desk_free(&desk);
}

TEST(a_list_says_what_lies_at_a_place)
{
    struct desk desk = desk_new("4 easy", 40, 12);
    press(&desk, "End");
    const struct listbox *menu = &desk.chooser->menu;
    struct rect area = menu->area;
    assert_true(menu->top > 0);
    assert_int_equal(canvas_spot_at(&desk.canvas, area.x, area.y + area.height - 1).id,
                     ROW_PRACTICE);
    assert_null(canvas_spot_at(&desk.canvas, area.x + area.width, area.y).choice);
    assert_null(canvas_spot_at(&desk.canvas, area.x, area.y + area.height).choice);
    press(&desk, "Home");
    assert_null(canvas_spot_at(&desk.canvas, area.x, area.y).choice);
    assert_int_equal(canvas_spot_at(&desk.canvas, area.x, area.y + 1).id, ROW_SIZE);
    desk_free(&desk);
}

TEST(what_cannot_be_made_says_why_and_does_not_start)
{
    struct desk desk = desk_new("4 extreme", 80, 24);
    press(&desk, "Enter");
    assert_canvas_shows(&desk.canvas, "A 4x4 Sudoku that is extreme is too rare");
    assert_canvas_shows(&desk.canvas, "unavailable");
    assert_null(desk.chooser->making.worker);
    desk_free(&desk);
}

TEST(a_number_is_typed_corrected_and_opened)
{
    struct desk desk = desk_new("4 easy", 80, 24);
    press(&desk, "2 0 Enter");
    assert_canvas_shows(&desk.canvas, "numbered from 0 to 2.");
    press(&desk, "Backspace Enter");
    assert_canvas_shows(&desk.canvas, "Sudoku 4×4  #2");
    press(&desk, "2 g 2 Enter");
    assert_canvas_shows(&desk.canvas, "5/16");
    press(&desk, "g");
    assert_canvas_shows(&desk.canvas, "Type a number from 0 to 2.");
    desk_free(&desk);
}

static bool shows(const struct desk *desk, const char *words)
{
    char *text = snapshot_text(&desk->canvas);
    bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

TEST(help_tells_what_keys_do_on_the_screen_beneath)
{
    struct desk desk = desk_new("4 easy", 120, 50);
    press(&desk, "F1");
    assert_canvas_shows(&desk.canvas, "Enter       play what is selected");
    assert_canvas_shows(&desk.canvas, "best times");
    assert_false(shows(&desk, "lone mark") || shows(&desk, "Write") || shows(&desk, "Panel"));
    press(&desk, "Esc o F1");
    assert_canvas_shows(&desk.canvas, "Enter       choose what is selected");
    assert_false(shows(&desk, "best times") || shows(&desk, "of the row"));
    desk_free(&desk);
}

static enum ink ink_of_first_setting(const struct desk *desk)
{
    struct rect area = desk->chooser->menu.area;
    return canvas_at(&desk->canvas, area.x + 2, area.y + 1)->style.ink;
}

TEST(settings_are_greyed_out_where_they_do_not_count)
{
    struct desk desk = desk_new("4 easy", 80, 24);
    for (enum chooser_row row = ROW_NEXT; row < ROW_COUNT; row++, press(&desk, "Down")) {
        bool ignored = row == ROW_DAILY || row == ROW_NUMBER;
        assert_int_equal(desk.chooser->menu.selected, row);
        assert_int_equal(shows(&desk, "(not used)"), ignored);
        assert_int_equal(shows(&desk, "Easy"), !ignored);
        assert_int_equal(ink_of_first_setting(&desk), ignored ? INK_DIM : INK_TEXT);
    }
    desk_free(&desk);
}

TEST(making_shows_itself_and_can_be_cancelled)
{
    struct desk desk = desk_new("16 expert", 80, 24);
    press(&desk, "Enter");
    assert_canvas_shows(&desk.canvas, "Making a new expert 16×16 Sudoku");
    assert_canvas_shows(&desk.canvas, "Esc cancel");
    press(&desk, "Esc");
    assert_null(desk.chooser->making.worker);
    assert_canvas_shows(&desk.canvas, "Enter play");
    desk_free(&desk);
}

TEST(practice_stands_where_the_hint_is_its_technique)
{
    struct desk desk = desk_new("9 medium", 80, 24);
    press(&desk, "End Enter");
    enum technique technique = (enum technique)desk.chooser->ladder.selected;
    assert_int_equal(ladder_level(KIND_SUDOKU, technique), LEVEL_MEDIUM);
    struct recipe recipe = chooser_selected_offer(desk.chooser).recipe;
    struct making making;
    making_start(&making, &recipe, app_wake_fd(desk.app));
    struct game *game;
    while (!(game = making_collect(&making, &no_store))) {
        assert_int_equal(poll(&(struct pollfd){app_tick_fd(desk.app), POLLIN, 0}, 1, PATIENCE_MS),
                         1);
    }
    assert_int_equal(game_mistake_count(game), 0);
    struct grid grid = game_grid(game);
    struct step step = {0};
    assert_true(hint_find(&grid, game->solution, HINT_SIMPLEST, &(struct budget){0}, &step));
    assert_int_equal(step.technique, technique);
    step_free(&step);
    grid_free(&grid);
    saves_close(game);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_fits_each_window),
        cmocka_unit_test(a_list_says_what_lies_at_a_place),
        cmocka_unit_test(what_cannot_be_made_says_why_and_does_not_start),
        cmocka_unit_test(a_number_is_typed_corrected_and_opened),
        cmocka_unit_test(help_tells_what_keys_do_on_the_screen_beneath),
        cmocka_unit_test(settings_are_greyed_out_where_they_do_not_count),
        cmocka_unit_test(making_shows_itself_and_can_be_cancelled),
        cmocka_unit_test(practice_stands_where_the_hint_is_its_technique),
    };
    return RUN_TESTS(tests);
}
