/* The real binary in a real pseudo-terminal, as a shell's foreground job, seen through libvterm.
 * child.h describes its environment.
 *
 *     struct pty *pty = PTY_START(.args = ARGS("play", path));
 *     pty_wait_for(pty, "Sudoku");
 *     pty_send(pty, "5" PTY_RIGHT "q");
 *     assert_int_equal(pty_wait_exit(pty), 0);
 *     pty_assert_restored(pty);
 *     pty_close(pty);
 *
 * The screen changes only while a test sends or waits, and may then hold half a frame: wait for
 * each thing that is expected. A wait that cannot end, or a sanitizer's report, fails the test and
 * prints the screen. Rows and columns count from 0. */
#ifndef GRIDWIT_TESTS_PTY_H
#define GRIDWIT_TESTS_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/child.h"

/* Keys, as xterm sends them in application mode. */
#define PTY_UP "\033OA"
#define PTY_DOWN "\033OB"
#define PTY_RIGHT "\033OC"
#define PTY_LEFT "\033OD"
#define PTY_ENTER "\r"
#define PTY_ESCAPE "\033"
#define PTY_BACKSPACE "\177"
#define PTY_CTRL_C "\003"
#define PTY_CTRL_Z "\032"

enum {
    PTY_HUGE_COLUMNS = 8000,
    PTY_HUGE_ROWS = 4000,
    PTY_DEFAULT_COLOUR = -1,
    PTY_RGB = 1 << 24, /* a direct colour is PTY_RGB | 0xRRGGBB; any other is a palette index */
};

struct pty;

struct pty_options {
    const char *const *args; /* after the program's name */
    const char *program;     /* the path of another than gridwit, or NULL */
    int columns, rows;       /* 0 for 80 and 24 */
    bool huge;               /* the terminal claims PTY_HUGE_COLUMNS and PTY_HUGE_ROWS instead */
    const char *term;        /* NULL for xterm-256color */
    const char *const *env;  /* "NAME=VALUE", or "NAME" to unset it */
    struct scratch *home;    /* stays the caller's, to start in again; NULL for a new one */
    const char *input;       /* standard input; NULL for the terminal */
    bool answers;            /* the terminal replies to requests for its status */
    size_t bytes_a_second;   /* how fast the terminal reads; 0 for at once */
};

struct pty_cell {
    uint32_t character;
    int foreground, background;
    bool bold, underline, reverse;
};

struct pty_modes {
    bool alternate_screen, cursor_visible, mouse, drags, application_keys, application_keypad;
    bool termios_changed; /* since the start */
};

#define PTY_START(...) pty_start((struct pty_options){__VA_ARGS__})

struct pty *pty_start(struct pty_options options);

/* Ends the program if it still runs, and frees everything. */
void pty_close(struct pty *pty);

void pty_send(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int number);

/* The terminal takes no more output until the program has ended. */
void pty_stop_reading(struct pty *pty);

/* Closes the terminal, as when a connection drops. */
void pty_hang_up(struct pty *pty);

void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);

/* For output that leaves nothing on the screen. */
void pty_wait_for_bytes(struct pty *pty, const char *bytes);

/* Waits for any condition; `what` names it in a failure. */
typedef bool pty_condition(struct pty *pty, const void *context);
void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what);

/* Takes output for a while. For benchmarks: a test waits for a condition. */
void pty_idle(struct pty *pty, double seconds);

/* For driving many at once: poll() the descriptor, and take what has come without waiting. */
int pty_descriptor(const struct pty *pty);
void pty_take_output(struct pty *pty);

/* Waits until the program is suspended. pty_signal(pty, SIGCONT) is then the shell's `fg`. */
void pty_wait_stop(struct pty *pty);

/* For conditions: what has become of the program, and whether it has read all that was sent. */
bool pty_has_ended(const struct pty *pty);
bool pty_is_stopped(const struct pty *pty);
bool pty_is_drained(const struct pty *pty);
void pty_wait_drained(struct pty *pty);

/* Returns the exit status, or CHILD_SIGNALLED plus the number of a fatal signal. */
int pty_wait_exit(struct pty *pty);

/* The screen in UTF-8, a line for each row, without trailing spaces. Valid until the next call. */
const char *pty_screen(struct pty *pty);

/* Finds where `text` first begins on the screen. */
bool pty_find(struct pty *pty, const char *text, int *row, int *column);
struct pty_cell pty_cell(const struct pty *pty, int row, int column);
struct pty_modes pty_modes(struct pty *pty);

/* Fails unless termios and the modes are as they were at the start. */
void pty_assert_restored(struct pty *pty);

/* How many bytes of output the terminal has taken so far. */
size_t pty_bytes(const struct pty *pty);

/* Those bytes, valid until the next send or wait. */
const char *pty_received(const struct pty *pty);

long pty_process(const struct pty *pty);

#endif
