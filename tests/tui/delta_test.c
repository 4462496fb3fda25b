#include <stdlib.h>
#include <vterm.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "support/test.h"
#include "tui/delta.h"

enum {
    WIDTH = 14,
    HEIGHT = 6,
    TILES = WIDTH * HEIGHT,
};

static const struct tile bare = {' ', {COLOUR_DEFAULT, COLOUR_DEFAULT, EMPHASIS_NONE}};

static struct frame bare_frame(struct tile tiles[TILES])
{
    for (size_t i = 0; i < TILES; i++)
        tiles[i] = bare;
    return (struct frame){WIDTH, HEIGHT, tiles, -1, -1};
}

/* Gives each wide character its tail, and leaves no other. */
static void pair_wide_tiles(struct frame *frame)
{
    for (size_t i = 0; i < TILES; i++) {
        struct tile *tile = &frame->tiles[i];
        bool wide = tile->character == U'数' || tile->character == U'独';
        if (wide && (i + 1) % WIDTH)
            frame->tiles[++i] = (struct tile){WIDE_TAIL, tile->look};
        else if (wide || tile->character == WIDE_TAIL)
            tile->character = '?';
    }
}

/* Some stretches get a new look and new text, or are wiped. */
static void scribble(struct frame *frame, struct rng *rng)
{
    static const int colours[] = {COLOUR_DEFAULT, COLOUR_DEFAULT, 1, 12, 200};
    static const uint32_t characters[] = {' ', ' ', 'a', '7', U'₃', U'─', U'数', U'独'};
    for (size_t stretches = rng_below(rng, 6); stretches > 0; stretches--) {
        struct look look = {colours[rng_below(rng, COUNT_OF(colours))],
                            colours[rng_below(rng, COUNT_OF(colours))],
                            rng_below(rng, 2) ? (unsigned)rng_below(rng, 8) : EMPHASIS_NONE};
        bool wipes = rng_below(rng, 3) == 0;
        size_t start = rng_below(rng, TILES);
        size_t end = start + 1 + rng_below(rng, WIDTH);
        for (size_t i = start; i < MIN(end, TILES); i++) {
            struct tile tile = {characters[rng_below(rng, COUNT_OF(characters))], look};
            if (wipes)
                tile = (struct tile){' ', {COLOUR_DEFAULT, look.background, EMPHASIS_NONE}};
            frame->tiles[i] = tile;
        }
    }
    pair_wide_tiles(frame);
    bool has_cursor = rng_below(rng, 2);
    frame->cursor_x = has_cursor ? (int)rng_below(rng, WIDTH) : -1;
    frame->cursor_y = has_cursor ? (int)rng_below(rng, HEIGHT) : -1;
}

static int number_of(VTermColor colour)
{
    return colour.type & VTERM_COLOR_DEFAULT_MASK ? COLOUR_DEFAULT : colour.indexed.idx;
}

static void assert_shows(VTerm *terminal, const struct frame *frame)
{
    for (int i = 0; i < TILES; i++) {
        const struct tile *tile = &frame->tiles[i];
        VTermScreenCell cell;
        if (tile->character == WIDE_TAIL)
            continue;
        vterm_screen_get_cell(vterm_obtain_screen(terminal), (VTermPos){i / WIDTH, i % WIDTH},
                              &cell);
        assert_int_equal(cell.chars[0] ? cell.chars[0] : ' ', tile->character);
        assert_int_equal(number_of(cell.bg), tile->look.background);
        assert_int_equal(cell.attrs.underline, (tile->look.emphasis & EMPHASIS_UNDERLINE) != 0);
        assert_int_equal(cell.attrs.reverse, (tile->look.emphasis & EMPHASIS_REVERSE) != 0);
        if (tile->character != ' ' || cell.attrs.underline || cell.attrs.reverse) {
            assert_int_equal(number_of(cell.fg), tile->look.foreground);
            assert_int_equal(cell.attrs.bold, (tile->look.emphasis & EMPHASIS_BOLD) != 0);
        }
    }
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &cursor);
    assert_true(frame->cursor_x < 0 ||
                (cursor.col == frame->cursor_x && cursor.row == frame->cursor_y));
}

TEST(a_terminal_that_follows_the_deltas_shows_each_frame)
{
    VTerm *terminal = vterm_new(HEIGHT, WIDTH);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    struct rng rng = rng_seeded(1);
    struct tile tiles[2][TILES];
    struct frame shown = bare_frame(tiles[0]);
    struct frame wanted = bare_frame(tiles[1]);

    for (int round = 0; round < 2000; round++) {
        struct text bytes = {0};
        scribble(&wanted, &rng);
        delta_write(&bytes, &shown, &wanted, round % 2);
        vterm_input_write(terminal, text_string(&bytes), bytes.length);
        assert_shows(terminal, &wanted);

        for (size_t i = 0; i < TILES; i++)
            shown.tiles[i] = wanted.tiles[i];
        shown.cursor_x = wanted.cursor_x;
        shown.cursor_y = wanted.cursor_y;
        text_clear(&bytes);
        delta_write(&bytes, &shown, &wanted, round % 2);
        assert_int_equal(bytes.length, 0);
        text_free(&bytes);
    }
    vterm_free(terminal);
}

TEST(each_look_is_taken_once)
{
    struct tile tiles[2][TILES];
    struct frame shown = bare_frame(tiles[0]);
    struct frame wanted = bare_frame(tiles[1]);
    for (size_t line = 0; line < 2; line++) {
        wanted.tiles[line * WIDTH] = (struct tile){'a', {200, 17, EMPHASIS_NONE}};
        wanted.tiles[line * WIDTH + 1] = (struct tile){'b', {201, 17, EMPHASIS_NONE}};
    }
    struct text bytes = {0};
    delta_write(&bytes, &shown, &wanted, true);
    assert_string_equal(text_string(&bytes), "\033[38;5;200;48;5;17m\033[1Ha\v\ba"
                                             "\033[38;5;201m\033[Ab\v\bb\033[m");
    text_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_terminal_that_follows_the_deltas_shows_each_frame),
        cmocka_unit_test(each_look_is_taken_once),
    };
    return RUN_TESTS(tests);
}
