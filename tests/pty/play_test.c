#include <stdlib.h>

#include "base/alloc.h"
#include "support/pty.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    MAX_HINT_PRESSES = 5000,
};

static struct pty *start_game(struct scratch *home, const char *puzzle)
{
    const char *path = scratch_write(home, "puzzle.txt", puzzle);
    struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home);
    pty_wait_for(pty, "q quit");
    return pty;
}

static void quit_game(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(a_puzzle_of_each_kind_is_solved_by_typing)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct sample *sample = &samples[kind];
        struct puzzle *puzzle = sample_parse(sample->text);
        struct scratch *home = scratch_new();
        struct pty *pty = start_game(home, sample->text);

        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            if (!puzzle->givens[cell])
                pty_send(pty, (const char[]){sample->solution[cell], '\t', '\0'});
        }
        pty_wait_for(pty, "SOLVED");
        pty_wait_for(pty, "without");
        quit_game(pty);
        scratch_remove(home);
        puzzle_free(puzzle);
    }
}

static bool is_solved(struct pty *pty)
{
    return strstr(pty_screen(pty), "SOLVED") != NULL;
}

static bool has_moved_on(struct pty *pty, const void *before)
{
    return is_solved(pty) || strcmp(pty_screen(pty), before) != 0;
}

TEST(a_puzzle_of_each_kind_is_solved_by_hints_alone)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scratch *home = scratch_new();
        struct pty *pty = start_game(home, small_samples[kind].text);

        for (int presses = 0; !is_solved(pty); presses++) {
            assert_in_range(presses, 0, MAX_HINT_PRESSES);
            char *before = xstrdup(pty_screen(pty));
            pty_send(pty, "i");
            pty_wait_until(pty, has_moved_on, before, "the hint's next stage");
            free(before);
        }
        pty_wait_for(pty, "Well done");
        quit_game(pty);
        scratch_remove(home);
    }
}

TEST(a_walk_reaches_a_step_beyond_singles_and_returns_to_the_game)
{
    struct pty *pty = PTY_START(.args = ARGS("play", sample_with_chain), .env = ARGS("NO_COLOR=1"));
    pty_wait_for(pty, "q quit");
    pty_send(pty, "i");
    pty_wait_for(pty, "░");
    pty_send(pty, "W");
    pty_wait_for(pty, "step 1 of");
    pty_send(pty, "\t");
    pty_wait_for(pty, "struck out");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "Hint 1/3");
    quit_game(pty);
}

TEST(a_game_goes_on_where_it_was_left)
{
    struct scratch *home = scratch_new();
    struct pty *pty = start_game(home, samples[KIND_KENKEN].text);
    pty_send(pty, " 124");
    pty_wait_for(pty, "₁₂ ₄");
    quit_game(pty);

    pty = start_game(home, samples[KIND_KENKEN].text);
    pty_wait_for(pty, "₁₂ ₄");
    pty_send(pty, "u");
    pty_wait_gone(pty, "₄");
    quit_game(pty);
    scratch_remove(home);
}

#define KEYPAD(letter) "\033O" letter
#define TINY_SUDOKU ".23434122143432."
#define TINY_IN_BASE64 "LjIzNDM0MTIyMTQzNDMyLg=="

TEST(the_keypad_alone_plays_a_game)
{
    static const char *const terminals[] = {"xterm-256color", "vt100"};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct pty *pty = PTY_START(.args = ARGS("play", TINY_SUDOKU), .term = terminals[i]);
        pty_wait_for(pty, "14/16");
        pty_send(pty, KEYPAD("r")); /* 2 */
        pty_wait_for(pty, "15/16");
        pty_send(pty, KEYPAD("p")); /* 0 */
        pty_wait_for(pty, "14/16");
        pty_send(pty, KEYPAD("o")); /* undo */
        pty_wait_for(pty, "15/16");
        pty_send(pty, KEYPAD("j")); /* hint */
        pty_wait_for(pty, "1 mistake");
        pty_send(pty, KEYPAD("q") KEYPAD("M") KEYPAD("k")); /* 1, Enter, + */
        pty_wait_for(pty, "Pencil D4");
        pty_send(pty, KEYPAD("q") KEYPAD("M"));
        pty_wait_for(pty, "SOLVED");
        quit_game(pty);
    }
}

TEST(the_puzzle_is_copied_through_tmux_too)
{
    struct pty *pty = PTY_START(.args = ARGS("play", TINY_SUDOKU), .env = ARGS("TMUX=1"));
    pty_wait_for(pty, "q quit");
    pty_send(pty, "1y");
    pty_wait_for_bytes(pty, "\033]52;c;" TINY_IN_BASE64 "\a"
                            "\033Ptmux;\033\033]52;c;" TINY_IN_BASE64 "\a\033\\");
    quit_game(pty);
}

TEST(azerty_and_the_bookmark_last_until_the_next_start)
{
    struct scratch *home = scratch_new();
    struct pty *pty = start_game(home, TINY_SUDOKU);
    pty_send(pty, "bé");
    pty_wait_for(pty, "AZERTY");
    pty_send(pty, PTY_ENTER);
    quit_game(pty);

    pty = start_game(home, TINY_SUDOKU);
    pty_wait_for(pty, "BOOKMARK");
    pty_send(pty, "&");
    pty_wait_for(pty, "15/16");
    pty_send(pty, "U");
    pty_wait_for(pty, "14/16");
    quit_game(pty);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_of_each_kind_is_solved_by_typing),
        cmocka_unit_test(a_puzzle_of_each_kind_is_solved_by_hints_alone),
        cmocka_unit_test(a_walk_reaches_a_step_beyond_singles_and_returns_to_the_game),
        cmocka_unit_test(a_game_goes_on_where_it_was_left),
        cmocka_unit_test(the_keypad_alone_plays_a_game),
        cmocka_unit_test(the_puzzle_is_copied_through_tmux_too),
        cmocka_unit_test(azerty_and_the_bookmark_last_until_the_next_start),
    };
    return RUN_TESTS(tests);
}
