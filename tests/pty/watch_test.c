#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "evolve/settings.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

#define FASTEST "+++++++++"
#define SLOWEST "---------"

enum {
    SUDOKU_CELLS = 81,
};

static const char sudoku[] =
    "3.....48.....7...12.19...6..56....2...8..6...42..........1....2.8.3..5..1.46....3";

static void leave(struct pty *pty, const char *key)
{
    pty_send(pty, key);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static const char *json_field(const char *json, const char *quoted_name)
{
    assert_contains(json, quoted_name);
    const char *value = strstr(json, quoted_name) + strlen(quoted_name);
    return value + strspn(value, ": \"");
}

/* Whether the board, which lies left of the chart, shows these values. */
static bool shows_sudoku(struct pty *pty, const void *values)
{
    enum {
        TOP = 4,
        BOTTOM = 17,
        RIGHT = 32
    };
    struct text shown = {0};
    for (int row = TOP; row < BOTTOM; row++) {
        for (int column = 0; column < RIGHT; column++) {
            uint32_t character = pty_cell(pty, row, column).character;
            if (character == U'·' || (character >= '1' && character <= '9'))
                text_add_char(&shown, character == U'·' ? '.' : (char)character);
        }
    }
    bool same = strncmp(text_string(&shown), values, SUDOKU_CELLS) == 0;
    text_free(&shown);
    return same;
}

static void compare_with_evolve(const char *method, const char *limit, const char *ending)
{
    struct run run =
        RUN(.args = ARGS("evolve", sudoku, "--method", method, "--seed", "5", "--preset", "tuned",
                         "--evaluations", limit, "--format", "json"));
    struct text message = {0};
    text_add(&message, ending);
    text_add_count(&message, strtoull(json_field(run.out, "\"evaluations\""), NULL, 10));
    text_add(&message, " evaluations.");

    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--method", method, "--seed", "5",
                                             "--preset", "tuned", "--evaluations", limit));
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, ".. " FASTEST);
    pty_wait_for(pty, text_string(&message));
    pty_wait_until(pty, shows_sudoku, json_field(run.out, "\"grid\""), "the grid of evolve");
    leave(pty, "q");
    text_free(&message);
    run_free(&run);
}

TEST(a_seed_gives_the_run_that_evolve_makes)
{
    for (size_t i = 0; i < method_count; i++)
        compare_with_evolve(methods[i].name, "100000000", "Solved in ");
    compare_with_evolve("de", "40", "Gave up after ");
}

TEST(each_kind_is_solved_by_each_method_in_turn)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct pty *pty = PTY_START(.args = ARGS("watch", "--seed", "1", "--preset", "tuned"),
                                    .input = samples[kind].text);
        for (size_t i = 0; i < method_count; i++) {
            struct text title = {0};
            text_printf(&title, "%s (tuned)", methods[i].title);
            pty_wait_for(pty, text_string(&title));
            text_free(&title);
            pty_wait_for(pty, "RUNNING");
            pty_wait_gone(pty, "Solved in");
            pty_send(pty, FASTEST);
            pty_wait_for(pty, "Solved in");
            pty_send(pty, SLOWEST "\t");
        }
        leave(pty, PTY_ESCAPE);
    }
}

TEST(keys_steer_the_run)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--seed", "41", "--paused"));
    pty_wait_for(pty, "PAUSED");
    pty_send(pty, "-");
    pty_wait_for(pty, "speed 1/2");
    pty_send(pty, "b");
    pty_wait_for(pty, "Being worked on");
    pty_send(pty, " ");
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, " ");
    pty_wait_for(pty, "PAUSED");
    pty_send(pty, "R");
    pty_wait_for(pty, "seed 42   PAUSED");
    pty_resize(pty, 40, 10);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 120, 40);
    pty_send(pty, " ");
    pty_wait_for(pty, "RUNNING");
    leave(pty, PTY_CTRL_C);
}

static bool has_outrun_its_pace(struct pty *pty, const void *context)
{
    (void)context;
    const char *count = strstr(pty_screen(pty), "Evaluations");
    if (!count)
        return false;
    count += strcspn(count, "0123456789");
    return strspn(count, "0123456789,") >= strlen("100,000");
}

TEST(a_search_that_runs_flat_out_still_obeys)
{
    /* So hot that it never settles. */
    struct pty *pty =
        PTY_START(.args = ARGS("watch", sudoku, "--preset", "tuned", "--method", "sa", "--seed",
                               "1", "--set", "hot=100", "--set", "cold=100"));
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, FASTEST);
    pty_wait_for(pty, "speed full");
    pty_wait_until(pty, has_outrun_its_pace, NULL, "a great many evaluations");
    pty_send(pty, " ");
    pty_wait_for(pty, "PAUSED");
    pty_send(pty, " ");
    pty_wait_for(pty, "RUNNING");
    leave(pty, "q");
}

TEST(from_a_game_it_goes_back_to_the_game)
{
    struct pty *pty = PTY_START(.args = ARGS("play", sudoku));
    pty_wait_for(pty, "25/81");
    pty_send(pty, "w");
    pty_wait_for(pty, "(pure)");
    pty_send(pty, "?");
    pty_wait_for(pty, "next method");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "(pure)");
    pty_send(pty, FASTEST);
    pty_wait_for(pty, "Solved in");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "25/81");
    leave(pty, "q");
}

TEST(a_race_is_picked_by_keys_or_named)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--seed", "1", "--preset", "tuned"));
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, "r");
    pty_wait_for(pty, "Who races?");
    pty_send(pty, PTY_ENTER);
    pty_wait_for(pty, "b BWO tuned");
    pty_send(pty, " .\ta");
    pty_wait_for(pty, "BWO: Agreement");
    pty_send(pty, " " FASTEST);
    pty_wait_for(pty, "tuned wins, in ");
    leave(pty, "q");

    pty = PTY_START(.args = ARGS("watch", sudoku, "--race", "sa:tuned,de:tuned", "--set", "hot=2",
                                 "--evaluations", "40"));
    pty_wait_for(pty, "a SA tuned");
    pty_send(pty, FASTEST);
    pty_wait_for(pty, "All gave up. Closest: ");
    leave(pty, "q");
}

TEST(a_wrong_race_is_refused)
{
    static const char *const cases[][3] = {
        {"de", "--seed=1", "two or more"},
        {"de,bwp", "--seed=1", "bwo"},
        {"de,bwo:best", "--seed=1", "preset"},
        {"de,de,de,de,de,de,de,de,de", "--seed=1", "at most 8"},
        {"de,bwo", "--method=sa", "leave out --method"},
        {"de,bwo", "--set=nothing=1", "nothing"},
        {"de,sa", "--set=hot=-1", "hot takes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN(.args = ARGS("watch", sudoku, "--race", cases[i][0], cases[i][1]));
        assert_contains(run.err, cases[i][2]);
        run_free(&run);
    }
}

TEST(parameters_are_edited_while_it_runs)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--preset", "tuned", "--method", "sa",
                                             "--seed", "1", "--set", "hot=100", "--set", "cold=100",
                                             "--time-limit", "1000"));
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, FASTEST "o" PTY_DOWN PTY_DOWN PTY_DOWN "7q" PTY_ENTER);
    pty_wait_for(pty, "Not changed: seed takes");
    pty_send(pty, PTY_BACKSPACE PTY_ENTER);
    pty_wait_for(pty, "seed 7");
    pty_send(pty, PTY_DOWN "50" PTY_ENTER);
    pty_wait_for(pty, "◂ 50 ▸");
    pty_wait_for(pty, "× edit");
    pty_send(pty, PTY_BACKSPACE PTY_DOWN PTY_BACKSPACE);
    pty_wait_for(pty, "SOLVED");
    leave(pty, "q");
}

TEST(method_preset_and_rules_are_switched_while_it_runs)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--seed", "1", "--preset", "tuned"));
    pty_wait_for(pty, "(tuned)");
    pty_send(pty, "P");
    pty_wait_for(pty, "(paper)");
    pty_send(pty, "o" PTY_RIGHT);
    pty_wait_for(pty, "Options of BWO paper");
    pty_send(pty, PTY_DOWN PTY_LEFT);
    pty_wait_for(pty, "Options of BWO tuned");
    pty_send(pty, PTY_DOWN PTY_RIGHT);
    pty_wait_for(pty, "◂ on ▸");
    leave(pty, "q");
}

TEST(the_options_go_round_and_a_typed_word_can_be_dropped)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--seed", "12", "--preset", "pure"));
    pty_wait_for(pty, "(pure)");
    pty_send(pty, "o" PTY_UP PTY_DOWN PTY_DOWN PTY_DOWN PTY_DOWN);
    pty_wait_for(pty, "◂ 12 ▸");
    pty_send(pty, "34 5");
    pty_wait_for(pty, " 345 ");
    pty_send(pty, PTY_BACKSPACE PTY_BACKSPACE PTY_BACKSPACE PTY_ENTER);
    pty_wait_for(pty, "◂ 12 ▸");
    leave(pty, "q");
}

TEST(a_run_ends_at_the_time_limit)
{
    struct pty *pty =
        PTY_START(.args = ARGS("watch", sudoku, "--preset", "tuned", "--method", "sa", "--set",
                               "hot=100", "--set", "cold=100", "--time-limit", "0.05"));
    pty_wait_for(pty, "RUNNING");
    pty_send(pty, FASTEST);
    pty_wait_for(pty, "Gave up after 0.05 s of CPU time. Closest: cost ");
    leave(pty, "q");
}

/* Writes a digit into the first empty cell, and watches from there. */
static struct pty *watch_after(char digit)
{
    struct pty *pty = PTY_START(.args = ARGS("play", sudoku));
    pty_wait_for(pty, "25/81");
    pty_send(pty, (const char[]){digit, 'w', '\0'});
    pty_wait_for(pty, "from your position");
    return pty;
}

TEST(it_starts_from_the_players_position)
{
    struct run run = RUN(.args = ARGS("evolve", sudoku, "--seed", "1", "--format", "json"));
    char right = json_field(run.out, "\"grid\"")[1];
    run_free(&run);

    struct pty *pty = watch_after(right);
    pty_send(pty, FASTEST);
    pty_wait_for(pty, "Solved in");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "26/81");
    leave(pty, "q");

    pty = watch_after(right == '6' ? '7' : '6');
    pty_wait_for(pty, "Your position has no solution");
    pty_send(pty, "g" FASTEST);
    pty_wait_for(pty, "Solved in");
    pty_wait_gone(pty, "from your position");
    leave(pty, "q");
}

TEST(a_run_that_gives_up_offers_one_that_succeeds)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--preset", "paper", "--seed", "1",
                                             "--speed", "full"));
    pty_wait_for(pty, "Enter solve with DE pure");
    pty_send(pty, PTY_ENTER);
    pty_wait_for(pty, "SOLVED");
    pty_send(pty, ",");
    pty_wait_for(pty, "PAUSED");
    pty_send(pty, "G19" PTY_BACKSPACE "2" PTY_ENTER ">");
    pty_wait_for(pty, "Generation 12");
    leave(pty, "q");
}

TEST(a_paper_gets_a_puzzle_that_suits_it)
{
    static const char *const cases[][2] = {{"de", "Kakuro"}, {"bwo", "KenKen"}, {"pso", "Sudoku"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = PTY_START(.args = ARGS("watch", "--method", cases[i][0], "--preset",
                                                 "paper", "--seed", "1", "--speed", "full"));
        pty_wait_for(pty, cases[i][1]);
        pty_wait_for(pty, "Solved in");
        leave(pty, "q");
    }
}

TEST(the_command_on_screen_repeats_a_default_run)
{
    struct run run = RUN(.args = ARGS("evolve", "kenken", "--number", "3", "--method", "de",
                                      "--preset", "pure", "--seed", "8", "--format", "json"));
    struct text message = {0};
    text_add(&message, "Solved in ");
    text_add_count(&message, strtoull(json_field(run.out, "\"evaluations\""), NULL, 10));
    text_add(&message, " evaluations.");
    run_free(&run);

    struct pty *pty = PTY_START(.args = ARGS("watch", "kenken", "--number", "3", "--seed", "8",
                                             "--speed", "full"));
    pty_wait_for(pty, text_string(&message));
    text_free(&message);
    pty_send(pty, "c");
    pty_wait_for(pty, "gridwit evolve kenken --number 3 --method de --preset pure --seed 8");
    pty_send(pty, "y");
    pty_wait_for(pty, "on the clipboard");
    leave(pty, "q");
}

TEST(one_key_races_against_no_breeding)
{
    static const char *const starts[][3] = {
        {"de", "rB", "DE pure breeding=off"},
        {"bwo", "B", "BWO pure breeding=off"},
        {"local", "B", "DE pure breeding=off"},
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct pty *pty =
            PTY_START(.args = ARGS("watch", sudoku, "--method", starts[i][0], "--paused"));
        pty_wait_for(pty, "r race  o options");
        pty_send(pty, starts[i][1]);
        pty_wait_for(pty, starts[i][2]);
        pty_wait_for(pty, "breeding=on");
        leave(pty, "q");
    }
}

TEST(an_escape_too_many_does_not_lose_the_run)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--paused"));
    pty_wait_for(pty, "Esc quit");
    pty_send(pty, "o");
    pty_wait_for(pty, "Options of");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "Esc quit");
    pty_send(pty, PTY_ESCAPE);
    pty_wait_for(pty, "Leave this run?");
    leave(pty, PTY_ESCAPE);
}

TEST(the_stages_explain_their_terms)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", sudoku, "--seed", "1", "--paused"));
    pty_wait_for(pty, "PAUSED");
    pty_send(pty, ".");
    pty_wait_for(pty, "more if long empty");
    pty_send(pty, ".");
    pty_wait_for(pty, "Keys score digits from 0 to 1.");
    pty_send(pty, "..");
    pty_wait_for(pty, "SELECT");
    leave(pty, "q");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_run_that_evolve_makes),
        cmocka_unit_test(each_kind_is_solved_by_each_method_in_turn),
        cmocka_unit_test(keys_steer_the_run),
        cmocka_unit_test(a_search_that_runs_flat_out_still_obeys),
        cmocka_unit_test(from_a_game_it_goes_back_to_the_game),
        cmocka_unit_test(a_race_is_picked_by_keys_or_named),
        cmocka_unit_test(a_wrong_race_is_refused),
        cmocka_unit_test(parameters_are_edited_while_it_runs),
        cmocka_unit_test(method_preset_and_rules_are_switched_while_it_runs),
        cmocka_unit_test(the_options_go_round_and_a_typed_word_can_be_dropped),
        cmocka_unit_test(a_run_that_gives_up_offers_one_that_succeeds),
        cmocka_unit_test(a_paper_gets_a_puzzle_that_suits_it),
        cmocka_unit_test(the_command_on_screen_repeats_a_default_run),
        cmocka_unit_test(a_run_ends_at_the_time_limit),
        cmocka_unit_test(it_starts_from_the_players_position),
        cmocka_unit_test(one_key_races_against_no_breeding),
        cmocka_unit_test(an_escape_too_many_does_not_lose_the_run),
        cmocka_unit_test(the_stages_explain_their_terms),
    };
    return RUN_TESTS(tests);
}
