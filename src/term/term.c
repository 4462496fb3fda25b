#include "term/term.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/budget.h"
#include "base/units.h"
#include "base/wake.h"
#include "screens/app.h"
#include "term/input.h"
#include "term/output.h"
#include "term/ration.h"
#include "term/signals.h"
#include "term/throttle.h"

enum {
    RETRY_WAIT = 100,  /* milliseconds, after a dropped frame */
    SHORTEST_WAIT = 5, /* milliseconds, so that a screen that is always due cannot spin */
};

struct term {
    struct app *app;
    int keyboard;
    struct wake signalled;
    struct input *input;
    struct term_output *output;
    struct canvas canvas;
    bool canvas_is_stale; /* a key has come since it was drawn */
    struct throttle throttle;
    struct ration ration;
    bool prompted; /* by the player, since the last frame was shown */
    bool ticked;   /* likewise; a receipt alone must not ask for another */
    bool frame_dropped;
    bool ending;
};

/* Standard input may have been a puzzle, and the keys must then come from the terminal itself. */
static int open_keyboard(struct error *error)
{
    int keyboard = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (keyboard < 0)
        error_set(error, 0, "there is no terminal to read keys from (/dev/tty: %s)",
                  strerror(errno));
    return keyboard;
}

bool term_check(struct error *error)
{
    if (!isatty(STDOUT_FILENO))
        return error_set(error, 0,
                         "this needs a terminal, and standard output is not one (over SSH, use "
                         "'ssh -t'; for scripts, see 'gridwit --help')");
    int keyboard = open_keyboard(error);
    if (keyboard < 0)
        return false;
    close(keyboard);
    return output_check(error);
}

/* Its names include linux-16color, and screen.linux. */
bool term_is_console(void)
{
    const char *name = getenv("TERM");
    return name && strstr(name, "linux");
}

/* The locale that is in force decides, because LANG may name one that is not installed. */
bool term_has_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool should_go_on(struct term *term)
{
    term->ending |= signals_take(SIGNAL_END);
    return !term->ending && app_is_running(term->app);
}

/* In the background, this stops the process until `fg`. The terminal is the shell's until then, so
 * a `kill` in the meantime must end the program without touching it. */
static bool wait_for_foreground(struct term *term)
{
    while (should_go_on(term) && tcdrain(STDOUT_FILENO) != 0)
        term->ending |= errno != EINTR;
    return should_go_on(term);
}

static void resume(struct term *term)
{
    if (!wait_for_foreground(term))
        return;
    signals_take(SIGNAL_CONTINUE);
    output_leave(term->output);
    output_enter(term->output);
    app_set_suspended(term->app, false, clock_now());
}

static void drain_receipts(struct term *term)
{
    throttle_note_receipts(&term->throttle, input_take_receipts(term->input));
    throttle_settle(&term->throttle, term->keyboard);
}

static void suspend(struct term *term, bool whole_job)
{
    app_set_suspended(term->app, true, clock_now());
    drain_receipts(term);
    output_leave(term->output);
    signals_stop(whole_job);
    resume(term);
}

static void draw(struct term *term)
{
    bool unicode = term_has_utf8() && app_config(term->app)->unicode;
    term->canvas.console = unicode && term_is_console();
    term->canvas.unicode = unicode && !term->canvas.console;
    output_fit(term->output, &term->canvas);
    ration_note_window(&term->ration, output_is_cropped(term->output));
    app_draw(term->app, &term->canvas);
    term->canvas_is_stale = false;
}

/* Returns whether the app is there to take an event. */
static bool prepare_for_event(struct term *term)
{
    if (!should_go_on(term))
        return false;
    /* Screens learn their layout by drawing, so keys that come together act as if typed apart. */
    if (term->canvas_is_stale)
        draw(term);
    term->canvas_is_stale = term->prompted = true;
    term->ration.active_at = clock_now();
    return should_go_on(term) && ration_has_solver_time(&term->ration);
}

static void grant(struct term *term, enum term_task task)
{
    if (task == TERM_REDRAW)
        output_forget(term->output);
    else if (task == TERM_SUSPEND)
        suspend(term, true);
}

static void take_key(void *owner, struct key key)
{
    struct term *term = owner;
    if (prepare_for_event(term))
        grant(term, app_key(term->app, key, clock_now()));
}

static void take_mouse(void *owner, struct mouse mouse)
{
    struct term *term = owner;
    if (prepare_for_event(term))
        grant(term, app_mouse(term->app, &term->canvas, mouse, clock_now()));
}

static void take_paste(void *owner, const char *text)
{
    struct term *term = owner;
    if (prepare_for_event(term))
        app_paste(term->app, text, clock_now());
}

static void take_background(void *owner, bool light)
{
    const struct term *term = owner;
    output_set_background(term->output, light);
}

/* After a hang-up the terminal is always readable, and gives nothing. */
static void read_keyboard(struct term *term)
{
    char bytes[BUFSIZ];
    ssize_t count = read(term->keyboard, bytes, sizeof bytes);
    if (count > 0)
        input_feed(term->input, bytes, (size_t)count, clock_now());
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        term->ending = true;
}

static void take_signals(struct term *term)
{
    wake_drain(term->signalled);
    term->prompted = true;
    if (signals_take(SIGNAL_STOP))
        suspend(term, false);
    if (signals_take(SIGNAL_CONTINUE))
        resume(term);
    if (signals_take(SIGNAL_RESIZE))
        output_forget(term->output);
}

static int milliseconds_until(double time)
{
    double wait = ceil((time - clock_now()) * MILLISECONDS);
    return wait < INT_MAX ? (int)fmax(wait, SHORTEST_WAIT) : -1;
}

static void take_events(struct term *term)
{
    enum {
        KEYBOARD,
        APP,
        SIGNALS
    };
    struct pollfd sources[] = {
        [KEYBOARD] = {.fd = term->keyboard, .events = POLLIN},
        [APP] = {.fd = app_tick_fd(term->app), .events = POLLIN},
        [SIGNALS] = {.fd = term->signalled.read_fd, .events = POLLIN},
    };
    double due = app_next_tick(term->app);
    double retry = term->frame_dropped ? clock_now() + (double)RETRY_WAIT / MILLISECONDS : INFINITY;
    double checks =
        fmin(input_deadline(term->input), ration_next_check(&term->ration, clock_now()));
    double until = fmin(fmin(due, retry), checks);
    int ready;
    bool stale;
    do {
        double look = app_next_look(term->app, clock_now());
        ready = poll(sources, COUNT_OF(sources), milliseconds_until(fmin(until, look)));
        stale = ready == 0 && app_is_stale(term->app);
    } while (ready == 0 && !stale && clock_now() < until);

    /* After a suspension, what poll() saw on the keyboard may have gone to the shell. */
    if (ready < 0 || sources[SIGNALS].revents)
        take_signals(term);
    else if (sources[KEYBOARD].revents)
        read_keyboard(term);
    else
        input_expire(term->input, clock_now());

    if (sources[APP].revents || stale || clock_now() >= due) {
        app_tick(term->app, clock_now());
        term->ticked = true;
    }
}

static void send_copied(struct term *term)
{
    char *copied = app_take_copied(term->app);
    if (copied)
        output_copy(term->output, copied);
    free(copied);
}

static void prepare_rescue(const struct term *term)
{
    struct text bytes = {0};
    output_describe_leaving(term->output, &bytes);
    signals_set_crash_output(text_string(&bytes));
    text_free(&bytes);
}

static void show_frame(struct term *term)
{
    throttle_note_receipts(&term->throttle, input_take_receipts(term->input));
    term->frame_dropped = !term->prompted && !throttle_allows(&term->throttle, clock_now());
    if (term->frame_dropped)
        return;
    draw(term);
    output_set_mouse(term->output, app_config(term->app)->mouse);
    output_show(term->output, &term->canvas);
    if (!term->prompted && term->ticked && throttle_note_frame(&term->throttle, clock_now()))
        throttle_ask();
    ration_end_frame(&term->ration);
    term->prompted = term->ticked = false;
}

static bool run_on_screen(struct term *term, struct error *error)
{
    if (!wait_for_foreground(term))
        return true;
    const struct term_limits *limits = &term->ration.limits;
    term->output = output_open(&app_config(term->app)->theme, limits->columns, limits->rows, error);
    if (!term->output)
        return false;
    prepare_rescue(term);
    ration_begin_frame(&term->ration);
    output_ask_background(term->output);
    throttle_ask();

    app_tick(term->app, clock_now());
    while (should_go_on(term) && ration_check(&term->ration, clock_now())) {
        show_frame(term);
        take_events(term);
        ration_begin_frame(&term->ration);
        send_copied(term);
    }

    /* Games are saved first, because a stalled terminal can block the last output. */
    app_tick(term->app, clock_now());
    app_quit(term->app);
    ration_close(&term->ration);
    drain_receipts(term);
    output_close(term->output);
    canvas_free(&term->canvas);
    return true;
}

static bool run_with_signals(struct term *term, struct error *error)
{
    term->signalled = wake_open();
    signals_install(term->signalled.write_fd);
    bool ran = run_on_screen(term, error);
    signals_uninstall();
    wake_close(term->signalled);
    return ran;
}

bool term_run(struct app *app, struct term_limits limits, struct error *error)
{
    if (!term_check(error))
        return false;
    struct term term = {
        .app = app,
        .keyboard = open_keyboard(error),
        .ration = {.app = app, .limits = limits, .active_at = clock_now()},
    };
    if (term.keyboard < 0)
        return false;

    const struct config *config = app_config(app);
    term.input = input_open(
        getenv("TERM"), (double)config->escape_wait / MILLISECONDS,
        (struct input_handler){take_key, take_background, take_mouse, take_paste, &term});
    bool ran = term.input ? run_with_signals(&term, error)
                          : error_set(error, 0, "cannot start libtermkey on this terminal");
    if (term.input)
        input_close(term.input);
    close(term.keyboard);
    return ran;
}
