/* The mouse, the menu and the pop-up, under xterm-256color, whose terminfo misleads libtermkey. */
#include <signal.h>

#include "base/text.h"
#include "puzzle/names.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/test.h"

enum button {
    LEFT,
    MIDDLE,
    RIGHT,
    WHEEL_DOWN = 65,
};

struct place {
    int row, column;
};

static struct scratch *home;

static struct pty *start(const char *puzzle, int columns, int rows, const char *settings)
{
    home = scratch_new();
    scratch_write(home, "gridwit/config.ini", settings);
    struct text config = {0};
    text_printf(&config, "XDG_CONFIG_HOME=%s", scratch_path(home, ""));
    struct pty *pty =
        PTY_START(.args = ARGS("play", scratch_write(home, "puzzle.txt", puzzle)),
                  .columns = columns, .rows = rows, .home = home, .env = ARGS(config.bytes));
    text_free(&config);
    pty_wait_for(pty, "q quit");
    return pty;
}

static void finish(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
    scratch_remove(home);
}

static struct place find(struct pty *pty, const char *text)
{
    struct place place;
    pty_wait_for(pty, text);
    assert_true(pty_find(pty, text, &place.row, &place.column));
    return place;
}

static void click_at(struct pty *pty, enum button button, struct place place)
{
    pty_send(pty,
             name_printf("\033[<%d;%d;%dM", (int)button, place.column + 1, place.row + 1).text);
    pty_send(pty,
             name_printf("\033[<%d;%d;%dm", (int)button, place.column + 1, place.row + 1).text);
}

static void click(struct pty *pty, enum button button, const char *text)
{
    click_at(pty, button, find(pty, text));
}

static struct place panel_slot(struct pty *pty, int digit)
{
    struct place heading = find(pty, "Cell ");
    return (struct place){heading.row + 1, heading.column + 2 * (digit - 1)};
}

TEST(drags_are_asked_for_and_select)
{
    struct pty *pty = start(small_samples[KIND_KENKEN].text, 80, 24, "");
    assert_true(pty_modes(pty).drags);
    struct place place = {find(pty, "A ┃").row, find(pty, "A ┃").column + 4};
    pty_send(pty, name_printf("\033[<0;%d;%dM", place.column + 1, place.row + 1).text);
    pty_send(pty, name_printf("\033[<32;%d;%dM", place.column + 9, place.row + 1).text);
    pty_wait_for(pty, "2 selected");
    finish(pty);
}

TEST(the_panels_slots_delete_restore_and_set_in_every_kind)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct pty *pty = start(small_samples[kind].text, 80, 24, "");
        click_at(pty, LEFT, panel_slot(pty, 1));
        click_at(pty, MIDDLE, panel_slot(pty, 3));
        click_at(pty, MIDDLE, panel_slot(pty, 3));
        click_at(pty, LEFT, panel_slot(pty, 4));
        pty_wait_for(pty, " 1 · 3 4");
        click_at(pty, LEFT, panel_slot(pty, 1));
        pty_wait_for(pty, " · · 3 4");
        click_at(pty, RIGHT, panel_slot(pty, 2));
        pty_wait_for(pty, " · 2 · ·");
        pty_wait_for(pty, " PEN ");
        finish(pty);
    }
}

TEST(the_grids_slots_are_buttons_and_the_buttons_can_be_swapped)
{
    struct pty *pty = start(samples[KIND_KAKURO].text, 80, 24, "[input]\nswap-buttons = on\n");
    pty_send(pty, " 123\t");
    struct place two = find(pty, "₁₂₃");
    two.column++;
    click_at(pty, LEFT, two);
    pty_wait_for(pty, "₁ ₃");
    click_at(pty, RIGHT, two);
    pty_wait_for(pty, "₁₂₃");
    click_at(pty, MIDDLE, two);
    pty_wait_for(pty, " 1/");
    pty_wait_for(pty, "· 2 · ·");
    finish(pty);
}

TEST(a_click_beyond_column_223_lands_even_if_its_report_is_split)
{
    struct pty *pty = start(samples[KIND_KAKURO].text, 300, 24, "");
    struct place mode = find(pty, "PEN");
    assert_true(mode.column > 223);
    struct name report = name_printf("\033[<0;%d;1M", mode.column + 1);
    for (size_t cut = 2; report.text[cut]; cut++) {
        pty_send(pty, name_printf("%.*s", (int)cut, report.text).text);
        pty_wait_drained(pty);
        pty_send(pty, report.text + cut);
        pty_wait_for(pty, cut % 2 ? " PEN " : "PENCIL");
    }
    pty_send(pty, "u");
    pty_wait_for(pty, "Nothing to undo");
    finish(pty);
}

TEST(the_key_bar_answers_all_three_buttons)
{
    struct pty *pty = start(samples[KIND_SUDOKU].text, 80, 24, "");
    click(pty, MIDDLE, "c check");
    pty_wait_for(pty, "Shows your mistakes");
    click(pty, RIGHT, "i hint");
    pty_wait_for(pty, "No mark can be");
    pty_wait_gone(pty, "Shows your mistakes");
    click(pty, LEFT, "i hint");
    pty_wait_for(pty, "Hint 1/3");
    pty_send(pty, "?");
    pty_wait_for(pty, "lines 1-");
    click_at(pty, WHEEL_DOWN, (struct place){5, 5});
    pty_wait_for(pty, "lines 2-");
    finish(pty);
}

TEST(a_clue_opens_its_combinations_which_follow_the_play)
{
    struct pty *pty = start(small_samples[KIND_KAKURO].text, 80, 24, "");
    click(pty, LEFT, "10▾");
    pty_wait_for(pty, "[x]");
    pty_wait_for(pty, "10 down in 3");
    pty_wait_gone(pty, "across");
    pty_send(pty, "\t1");
    pty_wait_for(pty, "Needs 9 more");
    pty_send(pty, "u");
    pty_wait_gone(pty, "Needs 9 more");
    click(pty, LEFT, "[x]");
    pty_wait_for(pty, "4 across in 2");
    finish(pty);
}

TEST(a_long_list_of_combinations_scrolls)
{
    struct pty *pty = start(small_samples[KIND_KAKURO].text, 60, 12, "");
    pty_send(pty, "v");
    click(pty, LEFT, "▾ more");
    pty_wait_for(pty, "▴ more");
    pty_send(pty, "\033[5~");
    pty_wait_gone(pty, "▴ more");
    click(pty, WHEEL_DOWN, "▾ more");
    pty_wait_for(pty, "▴ more");
    finish(pty);
}

TEST(the_menu_works_by_key_and_by_mouse_and_shows_the_keys_as_bound)
{
    struct pty *pty = start(samples[KIND_SUDOKU].text, 80, 24, "[keys]\npencil = F7\n");
    pty_send(pty, "m" PTY_DOWN);
    pty_wait_for(pty, "The pen writes values");
    assert_int_equal(find(pty, "Switch pen").row, find(pty, "F7").row);
    pty_send(pty, "5" PTY_ENTER "u");
    pty_wait_for(pty, "PENCIL");
    pty_wait_for(pty, "Nothing to undo");
    click(pty, LEFT, "Sudoku");
    click(pty, LEFT, "Game");
    click(pty, LEFT, "New puzzle");
    click(pty, LEFT, "KenKen");
    click(pty, LEFT, "Operators");
    pty_wait_for(pty, "▸ Operators");
    finish(pty);
}

static bool reports_mouse(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_modes(pty).mouse;
}

TEST(the_mouse_is_given_back_while_suspended_and_can_be_turned_off)
{
    struct pty *pty = start(samples[KIND_SUDOKU].text, 80, 24, "");
    assert_true(pty_modes(pty).mouse);
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_stop(pty);
    assert_false(pty_modes(pty).mouse);
    pty_signal(pty, SIGCONT);
    pty_wait_until(pty, reports_mouse, NULL, "the mouse");
    finish(pty);

    pty = start(samples[KIND_SUDOKU].text, 80, 24, "[input]\nmouse = off\n");
    assert_false(pty_modes(pty).mouse);
    finish(pty);
}

/* Without colour the game shows the terminal's cursor, and the menu hides it. */
TEST(a_cursor_hidden_straight_after_a_suspension_comes_back_at_the_end)
{
    struct pty *pty = start(samples[KIND_SUDOKU].text, 80, 24, "[display]\ntheme = mono\n");
    pty_send(pty, PTY_CTRL_Z "m");
    pty_wait_stop(pty);
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, "next topic");
    finish(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drags_are_asked_for_and_select),
        cmocka_unit_test(the_panels_slots_delete_restore_and_set_in_every_kind),
        cmocka_unit_test(the_grids_slots_are_buttons_and_the_buttons_can_be_swapped),
        cmocka_unit_test(a_click_beyond_column_223_lands_even_if_its_report_is_split),
        cmocka_unit_test(the_key_bar_answers_all_three_buttons),
        cmocka_unit_test(a_clue_opens_its_combinations_which_follow_the_play),
        cmocka_unit_test(a_long_list_of_combinations_scrolls),
        cmocka_unit_test(the_menu_works_by_key_and_by_mouse_and_shows_the_keys_as_bound),
        cmocka_unit_test(the_mouse_is_given_back_while_suspended_and_can_be_turned_off),
        cmocka_unit_test(a_cursor_hidden_straight_after_a_suspension_comes_back_at_the_end),
    };
    return RUN_TESTS(tests);
}
