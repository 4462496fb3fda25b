#include <math.h>

#include "base/alloc.h"
#include "base/text.h"
#include "support/child.h"
#include "support/test.h"
#include "term/input.h"

static const double escape_wait = 0.05;
static const char *const terminals[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};

static void note_key(void *notes, struct key key)
{
    text_printf(notes, "%s ", key_describe(key).text);
}

static void note_background(void *notes, bool light)
{
    text_add(notes, light ? "light " : "dark ");
}

static void note_mouse(void *notes, struct mouse mouse)
{
    static const char *const names[] = {"left", "middle", "right", "up", "down", "drag"};
    text_printf(notes, "%s@%d,%d ", names[mouse.button], mouse.x, mouse.y);
}

/* Feeds the pieces `gap` seconds apart, on every terminal. */
static void assert_keys(const char *const *pieces, double gap, const char *expected)
{
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        struct text notes = {0};
        struct input *input =
            input_open(terminals[i], escape_wait,
                       (struct input_handler){note_key, note_background, note_mouse, NULL, &notes});
        for (int piece = 0; pieces[piece]; piece++) {
            input_feed(input, pieces[piece], strlen(pieces[piece]), piece * gap);
            if (input_deadline(input) < (piece + 1) * gap)
                input_expire(input, input_deadline(input));
        }
        assert_true(isinf(input_deadline(input)));
        assert_string_equal(text_string(&notes), expected);
        input_close(input);
        text_free(&notes);
    }
}

TEST(keys_are_the_same_on_every_terminal)
{
    assert_keys(ARGS("5é \033OA\033[B\033[1~\033[4~\033[3~\033[Z\r\n\177\b\t\022\033x"), 1,
                "5 é Space Up Down Home End Del Shift-Tab Enter Enter Backspace Backspace Tab "
                "Ctrl-R Alt-x ");
}

TEST(the_keypad_types_its_labels)
{
    assert_keys(ARGS("\033Op\033Oq\033Or\033Os\033Ot\033Ou\033Ov\033Ow\033Ox\033Oy",
                     "\033Ok\033Oo\033Oj\033Om\033OM"),
                1, "0 1 2 3 4 5 6 7 8 9 + / * - Enter ");
}

TEST(escape_alone_is_a_key)
{
    assert_keys(ARGS("\033", "5", "\033\033", "6"), 0.1, "Esc 5 Esc Esc 6 ");
    assert_keys(ARGS("\033", "["), 2, "Esc [ ");
}

TEST(escape_survives_a_report_that_follows_it)
{
    assert_keys(ARGS("\033", "\033[0n", "5"), 0.01, "Esc 5 ");
    assert_keys(ARGS("\033\033\033[0n"), 1, "Esc Esc ");
    assert_keys(ARGS("\033\033[<0;3;4M"), 1, "Esc left@2,3 ");
    assert_keys(ARGS("\033\033]11;rgb:00/00/00\a"), 1, "Esc dark ");
    assert_keys(ARGS("\033\033[200~1\033\033[201~2"), 1, "Esc 2 ");
    assert_keys(ARGS("\033\033[1;"), 10, "Esc ");
    assert_keys(ARGS("\033\033[A\033[A"), 1, "Alt-Up Up ");
}

TEST(a_receipt_counts_whatever_comes_before_it)
{
    static const char bytes[] = "\033\033[0n\033O\033[0n\033[1;\033[0n\033]11;?\033[0n";
    struct text notes = {0};
    struct input *input = input_open(terminals[0], escape_wait,
                                     (struct input_handler){.key = note_key, .owner = &notes});
    input_feed(input, bytes, strlen(bytes), 0);
    assert_int_equal(input_take_receipts(input), 4);
    assert_string_equal(text_string(&notes), "Esc Alt-O ");
    input_close(input);
    text_free(&notes);
}

TEST(a_key_typed_after_escape_is_kept)
{
    assert_keys(ARGS("\033", "O", "\033", "[", "\033", "]", "5"), 0.5, "Esc O Esc [ Esc ] 5 ");
    assert_keys(ARGS("\033", "O", "\033[0n"), 0.1, "Esc O ");
    assert_keys(ARGS("\033", "O", "\033OB", "\033", "[", "\r"), 0.1, "Esc O Down Esc [ Enter ");
    assert_keys(ARGS("\033", "O", "z", "\033", "]", "q"), 0.1, "Esc O z Esc ] q ");
    assert_keys(ARGS("\033P", "q"), 0.1, "Alt-P q ");
}

TEST(function_keys_work_in_either_dialect)
{
    assert_keys(ARGS("\033OP\033OQ\033[11~\033[12~"), 1, "F1 F2 F1 F2 ");
}

TEST(a_split_sequence_types_nothing)
{
    assert_keys(ARGS("\033[", "1", ";", "5", "A"), 0.3, "Ctrl-Up ");
    assert_keys(ARGS("\033", "[1;5A"), 0.02, "Ctrl-Up ");
    assert_keys(ARGS("\033", "[1;5A", "\033", "OA"), 0.3, "Esc Ctrl-Up Esc Up ");
    assert_keys(ARGS("\033", "[", "1", ";", "5", "A", "\033", "O", "B"), 0.3,
                "Esc Ctrl-Up Esc Down ");
    assert_keys(ARGS("\033", "[1", ";5A"), 0.9, "Esc Ctrl-Up ");
    assert_keys(ARGS("\303", "\251"), 0.3, "é ");
}

TEST(a_sequence_that_never_ends_is_dropped)
{
    assert_keys(ARGS("\033[1;5", "7"), 10, "7 ");
}

TEST(reports_type_nothing)
{
    assert_keys(ARGS("\033[<0;300;40M\033[I", "\033[<0;3", "00;40m7"), 0.3, "left@299,39 7 ");
    assert_keys(ARGS("\033", "[<2;1", "2;3M\033[M", "!#", "$"), 0.3, "Esc right@11,2 middle@2,3 ");
    assert_keys(ARGS("\033[<64;1;1M\033[<65;1;1M\033[<66;1;1M\033[<32;5;5M"), 1,
                "up@0,0 down@0,0 drag@4,4 ");
}

TEST(pasted_text_types_nothing)
{
    assert_keys(ARGS("1\033[200~23q\r", "4\033", "[201~5"), 0.3, "1 5 ");
    assert_keys(ARGS("\033[200~23", "4"), 10, "4 ");
}

TEST(the_terminal_tells_its_background)
{
    assert_keys(ARGS("\033]11;rgb:ffff/ff", "ff/dddd\033", "\\1"), 0.3, "light 1 ");
    assert_keys(ARGS("\033", "]11;rgb:1e/1e/2e\a2"), 0.3, "Esc dark 2 ");
}

TEST(a_reply_may_end_with_a_bare_escape)
{
    assert_keys(ARGS("\033]11;rgb:ff/ff/ff\033", "1\\"), 0.1, "light 1 \\ ");
    assert_keys(ARGS("\033]11;rgb:ff/ff/ff\033\033[0n1"), 0.1, "light 1 ");
    assert_keys(ARGS("\033]11;rgb:ff/ff/ff\033"), 0.1, "light ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_the_same_on_every_terminal),
        cmocka_unit_test(the_keypad_types_its_labels),
        cmocka_unit_test(escape_alone_is_a_key),
        cmocka_unit_test(escape_survives_a_report_that_follows_it),
        cmocka_unit_test(a_receipt_counts_whatever_comes_before_it),
        cmocka_unit_test(a_key_typed_after_escape_is_kept),
        cmocka_unit_test(function_keys_work_in_either_dialect),
        cmocka_unit_test(a_split_sequence_types_nothing),
        cmocka_unit_test(a_sequence_that_never_ends_is_dropped),
        cmocka_unit_test(reports_type_nothing),
        cmocka_unit_test(pasted_text_types_nothing),
        cmocka_unit_test(the_terminal_tells_its_background),
        cmocka_unit_test(a_reply_may_end_with_a_bare_escape),
    };
    return RUN_TESTS(tests);
}
