#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include "base/alloc.h"
#include "base/budget.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/shell.h"
#include "support/test.h"

enum {
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
    PATIENCE_SECONDS = 60,
    POLL_MILLISECONDS = 20,
    SLOW_READS_A_SECOND = 50,
    BLOCK_BYTES = 4096,
};

struct pty {
    int master, slave; /* the slave is held open so that its settings outlive the program */
    int reports;
    pid_t shell, job;
    bool stopped, ended, deaf;
    int status;
    struct scratch *own, *home;
    struct termios first_termios;
    VTerm *vterm;
    VTermScreen *screen;
    struct pty_modes modes;
    struct text unparsed, shown, received;
    size_t bytes, bytes_a_second;
};

static void fail_with_screen(struct pty *pty, const char *problem, const char *what)
{
    fprintf(stderr, "---- screen ----\n%s----------------\n", pty_screen(pty));
    if (pty->ended)
        fprintf(stderr, "gridwit has ended with status %d\n", pty->status);
    else
        kill(pty->job, SIGKILL);
    fail_msg("%s: %s", problem, what);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty_modes *modes = context;
    if (property == VTERM_PROP_ALTSCREEN)
        modes->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        modes->cursor_visible = value->boolean;
    else if (property == VTERM_PROP_MOUSE) {
        modes->mouse = value->number != VTERM_PROP_MOUSE_NONE;
        modes->drags = value->number == VTERM_PROP_MOUSE_DRAG;
    }
    return true;
}

static void open_screen(struct pty *pty)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    pty->vterm = vterm_new(DEFAULT_ROWS, DEFAULT_COLUMNS);
    vterm_set_utf8(pty->vterm, true);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(pty->screen, true);
    vterm_screen_set_callbacks(pty->screen, &callbacks, &pty->modes);
    vterm_screen_reset(pty->screen, true);
}

static void open_terminal(struct pty *pty)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(pty->slave, &pty->first_termios), 0);
    assert_int_equal(fcntl(pty->master, F_SETFL, O_NONBLOCK), 0);
}

static void start_job(struct pty *pty, const struct pty_options *options)
{
    const char *input = options->input ? scratch_write(pty->own, "stdin", options->input) : NULL;
    int reports[2];
    assert_int_equal(pipe(reports), 0);
    pty->shell = fork();
    assert_true(pty->shell >= 0);
    if (pty->shell == 0) {
        close(pty->master);
        close(reports[0]);
        shell_start_job(pty->slave, reports[1]);
        if (input && !freopen(input, "r", stdin))
            _exit(EXIT_FAILURE);
        if (options->program)
            setenv("GRIDWIT", options->program, true); /* only child_exec() sees it */
        child_exec(pty->home, options->term ? options->term : "xterm-256color", options->args,
                   options->env);
    }
    close(reports[1]);
    pty->reports = reports[0];
    assert_int_equal(read(pty->reports, &pty->job, sizeof pty->job), sizeof pty->job);
}

static void reply(const char *bytes, size_t count, void *context)
{
    const struct pty *pty = context;
    if (pty->master >= 0 && !pty->ended)
        assert_int_equal(write(pty->master, bytes, count), count);
}

static void claim_size(const struct pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

struct pty *pty_start(struct pty_options options)
{
    struct pty *pty = xcalloc(1, sizeof *pty);
    pty->own = scratch_new();
    pty->home = options.home ? options.home : pty->own;
    open_screen(pty);
    open_terminal(pty);
    pty->bytes_a_second = options.bytes_a_second;
    if (options.answers)
        vterm_output_set_callback(pty->vterm, reply, pty);
    pty_resize(pty, options.columns ? options.columns : DEFAULT_COLUMNS,
               options.rows ? options.rows : DEFAULT_ROWS);
    if (options.huge)
        claim_size(pty, PTY_HUGE_COLUMNS, PTY_HUGE_ROWS);
    start_job(pty, &options);
    return pty;
}

/* libvterm garbles a character that is split between two writes, so its start is held back. */
static void parse_whole_characters(struct pty *pty)
{
    char *bytes = pty->unparsed.bytes;
    size_t length = pty->unparsed.length;
    size_t whole = length - 1;
    while (whole > 0 && length - whole < UTF8_MAX_BYTES && (bytes[whole] & 0xC0) == 0x80)
        whole--;
    const char *last = bytes + whole;
    if (utf8_next(&last) != UTF8_INVALID || length - whole >= UTF8_MAX_BYTES)
        whole = length;
    vterm_input_write(pty->vterm, bytes, whole);
    memmove(bytes, bytes + whole, length - whole);
    pty->unparsed.length -= whole;
}

static bool take_output(struct pty *pty)
{
    char block[BLOCK_BYTES];
    size_t size = pty->bytes_a_second ? MIN(pty->bytes_a_second / SLOW_READS_A_SECOND, sizeof block)
                                      : sizeof block;
    if (pty->bytes_a_second)
        poll(NULL, 0, 1000 / SLOW_READS_A_SECOND);
    ssize_t count = pty->master < 0 ? 0 : read(pty->master, block, size);
    if (count <= 0)
        return false;
    pty->bytes += (size_t)count;
    text_add_bytes(&pty->received, block, (size_t)count);
    text_add_bytes(&pty->unparsed, block, (size_t)count);
    parse_whole_characters(pty);
    return true;
}

int pty_descriptor(const struct pty *pty)
{
    return pty->master;
}

void pty_take_output(struct pty *pty)
{
    while (take_output(pty))
        continue;
}

static void take_report(struct pty *pty)
{
    int status = 0;
    assert_int_equal(read(pty->reports, &status, sizeof status), sizeof status);
    pty_take_output(pty);
    pty->stopped = WIFSTOPPED(status);
    if (pty->stopped)
        return;
    pty->ended = true;
    pty->status = child_status(status);
    waitpid(pty->shell, NULL, 0);
    if (child_sanitizer_reported(pty->home, pty->status))
        fail_with_screen(pty, "a sanitizer found a fault", "see its report above");
}

static void take_news(struct pty *pty)
{
    struct pollfd sources[] = {{.fd = pty->deaf ? -1 : pty->master, .events = POLLIN},
                               {.fd = pty->reports, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), POLL_MILLISECONDS);
    if (!pty->deaf)
        take_output(pty);
    if (sources[1].revents)
        take_report(pty);
}

void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what)
{
    double deadline = clock_now() + PATIENCE_SECONDS;
    while (!holds(pty, context)) {
        if (pty->ended || clock_now() > deadline)
            fail_with_screen(pty, "waited in vain for", what);
        take_news(pty);
    }
}

static bool is_set(struct pty *pty, const void *flag)
{
    (void)pty;
    return *(const bool *)flag;
}

static bool takes_key(struct pty *pty, const void *key)
{
    return write(pty->master, key, 1) == 1;
}

void pty_idle(struct pty *pty, double seconds)
{
    for (double end = clock_now() + seconds; clock_now() < end && !pty->ended;)
        take_news(pty);
}

long pty_process(const struct pty *pty)
{
    return pty->job;
}

void pty_wait_stop(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->stopped, "the program to be suspended");
}

int pty_wait_exit(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->ended, "the program to end");
    return pty->status;
}

bool pty_has_ended(const struct pty *pty)
{
    return pty->ended;
}

bool pty_is_stopped(const struct pty *pty)
{
    return pty->stopped;
}

/* Unlike FIONREAD, poll() also counts what is still on its way from the master. */
bool pty_is_drained(const struct pty *pty)
{
    return poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) == 0;
}

static bool is_drained(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_is_drained(pty);
}

void pty_wait_drained(struct pty *pty)
{
    pty_wait_until(pty, is_drained, NULL, "the program to read its keys");
}

void pty_send(struct pty *pty, const char *keys)
{
    /* In one write where there is room, so that no escape sequence is split. */
    while (*keys) {
        ssize_t count = write(pty->master, keys, strlen(keys));
        if (count > 0)
            keys += count;
        else
            pty_wait_until(pty, takes_key, keys++, "the program to read its keys");
    }
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    vterm_set_size(pty->vterm, rows, columns);
    claim_size(pty, columns, rows);
}

void pty_signal(struct pty *pty, int number)
{
    assert_false(pty->ended);
    assert_int_equal(kill(pty->job, number), 0);
    if (number == SIGCONT)
        pty->stopped = false;
}

void pty_stop_reading(struct pty *pty)
{
    pty->deaf = true;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

void pty_close(struct pty *pty)
{
    if (!pty->ended) {
        kill(pty->job, SIGTERM);
        kill(pty->job, SIGCONT);
        pty_wait_exit(pty);
    }
    pty_hang_up(pty);
    close(pty->slave);
    close(pty->reports);
    vterm_free(pty->vterm);
    text_free(&pty->unparsed);
    text_free(&pty->shown);
    text_free(&pty->received);
    scratch_remove(pty->own);
    free(pty);
}

static int colour_number(VTermColor colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return PTY_DEFAULT_COLOUR;
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return colour.indexed.idx;
    return PTY_RGB | colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

struct pty_cell pty_cell(const struct pty *pty, int row, int column)
{
    VTermScreenCell cell;
    assert_true(vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell));
    bool blank = cell.chars[0] == 0 || cell.chars[0] == UINT32_MAX; /* or a wide character's tail */
    return (struct pty_cell){
        .character = blank ? ' ' : cell.chars[0],
        .foreground = colour_number(cell.fg),
        .background = colour_number(cell.bg),
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline,
        .reverse = cell.attrs.reverse,
    };
}

const char *pty_screen(struct pty *pty)
{
    struct text *shown = &pty->shown;
    int rows;
    int columns;
    vterm_get_size(pty->vterm, &rows, &columns);
    text_clear(shown);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            char bytes[UTF8_MAX_BYTES];
            text_add_bytes(shown, bytes, utf8_encode(pty_cell(pty, row, column).character, bytes));
        }
        while (shown->length > 0 && shown->bytes[shown->length - 1] == ' ')
            shown->length--;
        text_add_char(shown, '\n');
    }
    return text_string(shown);
}

static bool same_termios(const struct termios *a, const struct termios *b)
{
    return a->c_iflag == b->c_iflag && a->c_oflag == b->c_oflag && a->c_cflag == b->c_cflag &&
           a->c_lflag == b->c_lflag && memcmp(a->c_cc, b->c_cc, sizeof a->c_cc) == 0;
}

/* libvterm has no property for the modes of keys, so it is asked what a key would send. */
static bool key_sends(VTerm *vterm, VTermKey key, const char *bytes)
{
    char sent[BLOCK_BYTES];
    while (vterm_output_read(vterm, sent, sizeof sent) > 0)
        continue;
    vterm_keyboard_key(vterm, key, VTERM_MOD_NONE);
    sent[vterm_output_read(vterm, sent, sizeof sent - 1)] = '\0';
    return strcmp(sent, bytes) == 0;
}

struct pty_modes pty_modes(struct pty *pty)
{
    struct termios now = {0};
    assert_int_equal(tcgetattr(pty->slave, &now), 0);
    pty->modes.termios_changed = !same_termios(&now, &pty->first_termios);
    pty->modes.application_keys = key_sends(pty->vterm, VTERM_KEY_UP, PTY_UP);
    pty->modes.application_keypad = !key_sends(pty->vterm, VTERM_KEY_KP_DIVIDE, "/");
    return pty->modes;
}

void pty_assert_restored(struct pty *pty)
{
    struct pty_modes modes = pty_modes(pty);
    const char *fault = modes.termios_changed    ? "termios differs"
                        : modes.alternate_screen ? "the alternate screen is on"
                        : !modes.cursor_visible  ? "the cursor is hidden"
                        : modes.mouse            ? "mouse reports are on"
                        : modes.application_keys ? "the keys are in application mode"
                                                 : NULL;
    if (fault)
        fail_with_screen(pty, "the terminal is not as it was found", fault);
}

size_t pty_bytes(const struct pty *pty)
{
    return pty->bytes;
}

const char *pty_received(const struct pty *pty)
{
    return text_string(&pty->received);
}
