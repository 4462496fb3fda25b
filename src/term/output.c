#include "term/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "term/clipboard.h"
#include "tui/delta.h"

/* Last, because their macros take ordinary words such as `lines` and `move`. */
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
/* Presses; drags too, where the terminal knows them; and a form with no limit on columns. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define SCROLL_WHOLE_WINDOW "\033[r"
#define NUMERIC_KEYPAD "\033>"
#define ASK_BACKGROUND "\033]11;?\033\\"

enum {
    LIGHT_GREY = 7,
    DARK_GREY = 8,
};

struct term_output {
    SCREEN *screen;
    const struct theme *theme;
    struct display display;
    bool direct_colour; /* colours are 0xRRGGBB, not numbers in a palette */
    bool ansi;          /* so it ignores control sequences that it does not know */
    bool takes_deltas;
    struct frame shown; /* without tiles if the screen may hold anything */
    unsigned most_columns, most_rows;
    struct winsize window; /* as last fitted */
    bool entered;
    bool reporting_mouse;
};

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

bool output_check(struct error *error)
{
    static const char advice[] = "try TERM=xterm-256color";
    const char *name = getenv("TERM");
    if (!name || !*name)
        return error_set(error, 0, "TERM is not set, so the terminal's type is unknown; %s",
                         advice);

    int status;
    bool usable = setupterm(name, STDOUT_FILENO, &status) == OK;
    if (!usable && status != 1)
        return error_set(error, 0, "unknown terminal type TERM=%s; %s", excerpt(name, 60).text,
                         advice);
    usable = usable && *capability("cup");
    del_curterm(cur_term);
    return usable || error_set(error, 0, "a terminal of type TERM=%s cannot move its cursor; %s",
                               excerpt(name, 60).text, advice);
}

static bool is_named(const char *part)
{
    return strstr(termname(), part) != NULL;
}

/* Some terminals export "FOREGROUND;BACKGROUND". */
static void read_exported_background(struct term_output *output)
{
    const char *colours = getenv("COLORFGBG");
    const char *last = colours ? strrchr(colours, ';') : NULL;
    uint64_t background;
    if (last && words_to_unsigned(last + 1, &background) && background < COLOURS_NAMED)
        output_set_background(output, background >= LIGHT_GREY && background != DARK_GREY);
}

static int start_colours(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR)
        return 0;
    return COLORS >= COLOURS_FULL ? COLOURS_FULL : MIN(COLORS, COLOURS_NAMED);
}

/* Whether the terminal numbers its colours as xterm does, and can be written to in its last corner
 * without scrolling. */
static bool can_take_deltas(void)
{
    return COLORS == COLOURS_FULL && strstr(capability("setaf"), "38;5;") &&
           strcmp(capability("cup"), "\033[%i%p1%d;%p2%dH") == 0 && tigetflag("xenl") > 0;
}

static int at_most(unsigned size, unsigned most)
{
    return (int)(most ? MIN(size, most) : size);
}

struct term_output *output_open(const struct theme *theme, unsigned most_columns,
                                unsigned most_rows, struct error *error)
{
    /* Exported LINES and COLUMNS go stale, so the size comes from the terminal. Under a limit it
     * comes only through output_fit(), or curses would make room for the whole window first. */
    use_env(FALSE);
    use_tioctl(!most_columns && !most_rows);
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        error_set(error, 0, "cannot start curses on this terminal");
        return NULL;
    }
    raw();
    noecho();
    nonl();
    typeahead(-1);

    const char *no_color = getenv("NO_COLOR");
    struct term_output *output = xcalloc(1, sizeof *output);
    *output = (struct term_output){
        .screen = screen,
        .theme = theme,
        .most_columns = most_columns,
        .most_rows = most_rows,
        .display = {.colours = start_colours(), .no_color = no_color && *no_color, .untold = true},
        .ansi = strncmp(capability("cup"), "\033[", 2) == 0,
    };
    if (is_named("linux")) /* the console, which cannot be asked */
        output_set_background(output, false);
    read_exported_background(output);
    output->direct_colour = COLORS > COLOURS_FULL;
    output->takes_deltas = can_take_deltas();
    output_enter(output);
    return output;
}

void output_close(struct term_output *output)
{
    output_leave(output);
    delscreen(output->screen);
    free(output->shown.tiles);
    free(output);
}

static void send_control(const struct term_output *output, const char *sequence)
{
    if (output->ansi) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

void output_set_mouse(struct term_output *output, bool wanted)
{
    bool reporting = wanted && output->entered;
    if (reporting != output->reporting_mouse)
        send_control(output, reporting ? MOUSE_ON : MOUSE_OFF);
    output->reporting_mouse = reporting;
}

/* In application mode, PuTTY's NumLock, / and * send just what xterm's F1, F2 and F3 do. */
static void keep_keypad_numeric(const struct term_output *output)
{
    send_control(output, NUMERIC_KEYPAD);
}

static bool is_limited(const struct term_output *output)
{
    return output->most_columns || output->most_rows;
}

/* Curses confines scrolling to the rows that it knows of when it starts, and relies on that. */
static void scroll_within(const struct term_output *output, int rows)
{
    if (is_limited(output) && rows && *capability("csr")) {
        putp(tiparm(capability("csr"), 0, rows - 1));
        fflush(stdout);
    }
}

void output_enter(struct term_output *output)
{
    if (output->entered)
        return;
    output->entered = true;
    if (isendwin()) {
        def_shell_mode();
        reset_prog_mode();
    }
    keypad(stdscr, TRUE);
    keep_keypad_numeric(output);
    send_control(output, PASTE_MARKS_ON);
    output_forget(output);
}

void output_leave(struct term_output *output)
{
    if (!output->entered)
        return;
    output->entered = false;
    output_set_mouse(output, false);
    send_control(output, PASTE_MARKS_OFF);
    /* Curses gives back only a screen that it has drawn on since it last did so. */
    if (isendwin())
        refresh();
    scroll_within(output, output->window.ws_row);
    mvcur(-1, -1, LINES - 1, 0); /* deltas move the cursor behind its back */
    endwin();
    /* On some terminals, leaving the alternate screen restores a cursor that was saved hidden. */
    putp(capability("cnorm"));
    fflush(stdout);
}

void output_describe_leaving(const struct term_output *output, struct text *bytes)
{
    static const char *const names[] = {"sgr0", "rmkx", "rmcup", "cnorm"};
    if (output->ansi)
        text_add(bytes, MOUSE_OFF PASTE_MARKS_OFF);
    if (output->ansi && is_limited(output))
        text_add(bytes, SCROLL_WHOLE_WINDOW);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = capability(names[i]);
        const char *padding = strstr(value, "$<");
        text_add_bytes(bytes, value, padding ? (size_t)(padding - value) : strlen(value));
    }
}

void output_ask_background(const struct term_output *output)
{
    /* Whatever the theme, because the player may change it to one that follows the background. */
    if (output->display.colours >= COLOURS_FULL ||
        (output->display.colours >= COLOURS_BASIC && is_named("xterm")))
        send_control(output, ASK_BACKGROUND);
}

void output_set_background(struct term_output *output, bool light)
{
    output->display.light = light;
    output->display.untold = false;
}

void output_copy(struct term_output *output, const char *text)
{
    struct text bytes = {0};
    clipboard_add_sequence(&bytes, text, getenv("TMUX") != NULL);
    send_control(output, text_string(&bytes));
    text_free(&bytes);
    output_forget(output); /* some terminals print a request that is too long for them */
}

void output_forget(struct term_output *output)
{
    clearok(curscr, output->entered);
    free(output->shown.tiles);
    output->shown.tiles = NULL;
}

void output_fit(struct term_output *output, struct canvas *canvas)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        (size.ws_row != output->window.ws_row || size.ws_col != output->window.ws_col)) {
        output->window = size;
        resizeterm(at_most(size.ws_row, output->most_rows),
                   at_most(size.ws_col, output->most_columns));
        scroll_within(output, LINES);
        output_forget(output);
    }
    canvas_reset(canvas, COLS, LINES);
    canvas->colour = theme_has_papers(output->theme, output->display);
    canvas->colour_blind = theme_is_colour_blind(output->theme);
}

bool output_is_cropped(const struct term_output *output)
{
    return output->window.ws_col > COLS || output->window.ws_row > LINES;
}

/* Even a direct-colour terminal keeps the first eight numbers for its palette. */
static int curses_colour(const struct term_output *output, int colour)
{
    if (!output->direct_colour || colour < COLOURS_BASIC)
        return colour;
    return MAX(theme_rgb(colour), COLOURS_BASIC);
}

static bool is_narrow(uint32_t character)
{
    return character != WIDE_TAIL && wcwidth((wchar_t)character) == 1;
}

/* The caller frees the tiles. */
static struct frame frame_of(const struct term_output *output, const struct canvas *canvas)
{
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    bool has_cursor = canvas_at(canvas, canvas->cursor_x, canvas->cursor_y) != NULL;
    struct frame frame = {canvas->width, canvas->height, xcalloc(count, sizeof *frame.tiles),
                          has_cursor ? canvas->cursor_x : -1, has_cursor ? canvas->cursor_y : -1};
    for (size_t i = 0; i < count; i++) {
        const struct glyph *glyph = &canvas->glyphs[i];
        frame.tiles[i] = (struct tile){is_narrow(glyph->character) ? glyph->character : '?',
                                       theme_look(output->theme, output->display, glyph->style)};
        /* A wide character that has lost a half, say to a pop-up, stays a '?'. */
        if (glyph->character == WIDE_TAIL && i > 0 && wcwidth((wchar_t)glyph[-1].character) == 2) {
            frame.tiles[i - 1].character = glyph[-1].character;
            frame.tiles[i] = (struct tile){WIDE_TAIL, frame.tiles[i - 1].look};
        }
    }
    return frame;
}

static void show_tile(const struct term_output *output, int x, int y, const struct tile *tile)
{
    struct look look = tile->look;
    attr_t attributes = (look.emphasis & EMPHASIS_BOLD ? A_BOLD : 0) |
                        (look.emphasis & EMPHASIS_UNDERLINE ? A_UNDERLINE : 0) |
                        (look.emphasis & EMPHASIS_REVERSE ? A_REVERSE : 0);
    int pair = 0;
    if (look.foreground != COLOUR_DEFAULT || look.background != COLOUR_DEFAULT)
        pair = alloc_pair(curses_colour(output, look.foreground),
                          curses_colour(output, look.background));

    const wchar_t string[] = {(wchar_t)tile->character, L'\0'};
    cchar_t cell;
    setcchar(&cell, string, attributes, (short)MAX(pair, 0), NULL);
    mvadd_wchnstr(y, x, &cell, 1);
}

static void show_through_curses(const struct term_output *output, const struct frame *frame)
{
    for (int i = 0; i < frame->width * frame->height; i++) {
        if (frame->tiles[i].character != WIDE_TAIL)
            show_tile(output, i % frame->width, i / frame->width, &frame->tiles[i]);
    }
    if (frame->cursor_x >= 0)
        move(frame->cursor_y, frame->cursor_x);
    leaveok(stdscr, frame->cursor_x < 0);
    bool returning = isendwin(); /* curses then sets the keypad's mode again */
    refresh();
    if (returning)
        keep_keypad_numeric(output);
}

static void show_delta(const struct term_output *output, const struct frame *frame)
{
    struct text bytes = {0};
    delta_write(&bytes, &output->shown, frame, tigetflag("bce") > 0 && *capability("ech"));
    for (size_t sent = 0; sent < bytes.length;) {
        ssize_t count = write(STDOUT_FILENO, bytes.bytes + sent, bytes.length - sent);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            break;
        sent += (size_t)MAX(count, 0);
    }
    text_free(&bytes);
}

/* Curses does not see the deltas, so once there have been any it may only paint everything. */
void output_show(struct term_output *output, const struct canvas *canvas)
{
    struct frame frame = frame_of(output, canvas);
    curs_set(frame.cursor_x >= 0);
    if (frame.width != output->shown.width || frame.height != output->shown.height)
        output_forget(output);
    if (output->takes_deltas && output->shown.tiles)
        show_delta(output, &frame);
    else
        show_through_curses(output, &frame);
    free(output->shown.tiles);
    output->shown = frame;
}
