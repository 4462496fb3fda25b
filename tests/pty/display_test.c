/* Games on terminals of every sort, and the settings that change how they look. */
#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/test.h"

#define SETTINGS "config/gridwit/config.ini"
#define F2 "\033OQ"
#define END "\033OF"
#define PAGE_DOWN "\033[6~"

static struct pty *start(struct scratch *home, const char *file, const char *text,
                         const char *variable)
{
    const char *path = scratch_write(home, file, text);
    struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home, .env = ARGS(variable));
    pty_wait_for(pty, "q quit");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
}

static void solve(struct pty *pty, const struct sample *sample)
{
    struct puzzle *puzzle = sample_parse(sample->text);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!puzzle->givens[cell])
            pty_send(pty, (const char[]){sample->solution[cell], '\t', '\0'});
    }
    pty_wait_for(pty, "SOLVED");
    puzzle_free(puzzle);
}

static bool is_ascii(const char *bytes)
{
    while (*bytes && (unsigned char)*bytes < 0x80)
        bytes++;
    return !*bytes;
}

TEST(a_game_is_finished_on_any_terminal)
{
    static const struct {
        const char *variable;
        bool coloured, ascii;
    } cases[] = {
        {"TERM=xterm-256color", true, false},
        {"TERM=tmux-256color", true, false},
        {"TERM=screen", true, false},
        {"TERM=linux", true, false},
        {"TERM=vt100", false, false},
        {"NO_COLOR=1", false, false},
        {"LC_ALL=C", true, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * KIND_COUNT; i++) {
        const struct sample *sample = &small_samples[i % KIND_COUNT];
        struct scratch *home = scratch_new();
        struct pty *pty = start(home, "puzzle.txt", sample->text, cases[i / KIND_COUNT].variable);
        int row;
        int column;
        assert_true(pty_find(pty, "q quit", &row, &column));
        assert_int_equal(pty_cell(pty, row, column).foreground != PTY_DEFAULT_COLOUR,
                         cases[i / KIND_COUNT].coloured);
        pty_send(pty, "a");
        solve(pty, sample);
        quit(pty);
        assert_int_equal(is_ascii(pty_received(pty)), cases[i / KIND_COUNT].ascii);
        pty_close(pty);
        scratch_remove(home);
    }
}

/* Quits, and checks all that was sent against what the kernel's own font shares with Debian's
 * Lat15, Lat2 and Uni2 fonts. */
static void quit_console(struct pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_false(is_ascii(pty_received(pty)));
    for (const char *rest = pty_received(pty); *rest;) {
        char character[UTF8_MAX_BYTES + 1] = "";
        utf8_encode(utf8_next(&rest), character);
        if (!is_ascii(character))
            assert_contains("─│┌┐└┘├┤┬┴┼·", character);
    }
    pty_close(pty);
}

TEST(the_linux_console_is_sent_only_what_its_fonts_have)
{
    /* The keys that lead from a game to each screen, and something that it shows. */
    static const char *const visits[][2] = {
        {"?", "Help"},      {"m", "choose"},   {"n", "New game"},    {"o", "gridwit  "},
        {"O", "gridwit  "}, {"T", "Progress"}, {F2, "Settings"},     {"N", "gridwit  "},
        {"\005", "Ctrl-T"}, {"W", "next"},     {"w", "evaluations"},
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scratch *home = scratch_new();
        const char *path = scratch_write(home, "puzzle.txt", small_samples[kind].text);
        for (size_t i = 0; i < COUNT_OF(visits); i++) {
            struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home, .term = "linux");
            pty_wait_for(pty, "q quit");
            pty_send(pty, visits[i][0]);
            pty_wait_for(pty, visits[i][1]);
            quit_console(pty);
        }

        struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home, .term = "linux",
                                    .columns = 160, .rows = 60);
        pty_wait_for(pty, "q quit");
        for (const char *key = "a svzzzzzzii"; *key; key++) {
            pty_send(pty, (const char[]){*key, '\0'});
            pty_wait_drained(pty);
        }
        quit_console(pty);
        scratch_remove(home);
    }
}

TEST(on_the_console_only_walls_are_solid)
{
    struct scratch *home = scratch_new();
    struct pty *pty = start(home, "puzzle.txt", small_samples[KIND_SUDOKU].text, "TERM=linux");
    pty_wait_for(pty, "····│····");
    quit_console(pty);
    scratch_remove(home);
}

TEST(marks_are_ordinary_digits_with_subscripts_off)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SETTINGS, "[display]\nsubscripts = off\n");
    struct pty *pty = start(home, "puzzle.txt", small_samples[KIND_KENKEN].text, "TERM=screen");
    pty_send(pty, " 1234 ");
    pty_wait_for(pty, "┃  1 2  ");
    solve(pty, &small_samples[KIND_KENKEN]);
    quit(pty);
    assert_null(strstr(pty_received(pty), "₁"));
    pty_close(pty);
    scratch_remove(home);
}

TEST(control_codes_in_names_never_reach_the_terminal)
{
#define CODES                                                                                      \
    "\033]0;t\a\xC2\x9B"                                                                           \
    "41m"
    static const char *const texts[] = {
        "sudoku 4\n# name: odd" CODES "\n1 . . .\n. . 1 .\n. 4 . .\n. . . 3\n",
        "sudoku 4\n# name: odd" CODES "\n1 . . .\n. odd" CODES " 1 .\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct scratch *home = scratch_new();
        const char *path = scratch_write(home, "odd" CODES, texts[i]);
        struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home, .columns = 200);
        pty_wait_for(pty, "odd?");
        assert_null(strstr(pty_received(pty), "\033]0;"));
        assert_null(strstr(pty_received(pty), "\xC2\x9B"));
        pty_close(pty);
        scratch_remove(home);
    }
}

static bool has_light_bar(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_cell(pty, 0, 0).background == 252;
}

TEST(the_settings_screen_applies_and_saves)
{
    struct scratch *home = scratch_new();
    scratch_write(home, SETTINGS, "# mine\n[display]\ntheme = dark ; at night\n");
    struct pty *pty =
        start(home, "puzzle.txt", small_samples[KIND_SUDOKU].text, "TERM=xterm-256color");
    pty_send(pty, F2 PTY_RIGHT);
    pty_wait_until(pty, has_light_bar, NULL, "the light theme");
    pty_send(pty, PTY_DOWN PTY_DOWN PTY_ENTER);
    pty_wait_gone(pty, "─");
    pty_send(pty, PAGE_DOWN "201" END PTY_ENTER);
    pty_wait_for(pty, "Press a key");
    pty_send(pty, ";");
    pty_wait_for(pty, "Ctrl-Z");
    quit(pty);

    const char *saved = scratch_read(home, SETTINGS);
    assert_contains(saved, "# mine\n[display]\ntheme = light ; at night\nunicode = off\n");
    assert_contains(saved, " = 201\n");
    assert_contains(saved, "[keys]\nsuspend = Semicolon Ctrl-Z\n");
    pty_close(pty);
    scratch_remove(home);
}

TEST(a_setting_that_cannot_be_saved_still_applies)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "config/gridwit", "not a directory");
    struct pty *pty =
        start(home, "puzzle.txt", small_samples[KIND_SUDOKU].text, "TERM=xterm-256color");
    pty_send(pty, F2 PTY_RIGHT);
    pty_wait_for(pty, "only until you quit");
    pty_send(pty, PTY_RIGHT);
    pty_wait_until(pty, has_light_bar, NULL, "the light theme");
    pty_wait_gone(pty, "only until you quit");
    quit(pty);
    pty_close(pty);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_finished_on_any_terminal),
        cmocka_unit_test(the_linux_console_is_sent_only_what_its_fonts_have),
        cmocka_unit_test(on_the_console_only_walls_are_solid),
        cmocka_unit_test(marks_are_ordinary_digits_with_subscripts_off),
        cmocka_unit_test(control_codes_in_names_never_reach_the_terminal),
        cmocka_unit_test(the_settings_screen_applies_and_saves),
        cmocka_unit_test(a_setting_that_cannot_be_saved_still_applies),
    };
    return RUN_TESTS(tests);
}
