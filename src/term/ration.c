#include "term/ration.h"

#include <math.h>
#include <termios.h>
#include <unistd.h>

#include "base/budget.h"
#include "screens/app.h"
#include "store/quota.h"
#include "term/signals.h"

enum {
    MINUTE = 60,
    SHORTEST_CHECK = 1, /* seconds */
    LAST_WORDS = 20,    /* seconds for the terminal to take what is left */
};

static const double share_before_warning = 0.9;

static struct name in_words(unsigned seconds)
{
    bool minutes = seconds % MINUTE == 0;
    unsigned count = minutes ? seconds / MINUTE : seconds;
    return name_printf("%u %s%s", count, minutes ? "minute" : "second", count == 1 ? "" : "s");
}

static double share_used(double seconds, unsigned limit)
{
    return limit ? seconds / limit : 0;
}

static void warn_while(struct app *app, bool applies, struct trouble *trouble, const char *what,
                       const char *advice)
{
    struct error cause;
    error_set(&cause, 0, "%s", advice);
    if (applies)
        app_begin_trouble(app, trouble, what, &cause);
    else if (trouble_is_on(trouble))
        app_end_trouble(app, trouble);
}

bool ration_check(struct ration *ration, double now)
{
    const struct term_limits *limits = &ration->limits;
    double idle = share_used(now - ration->active_at, limits->idle_seconds);
    double solver = share_used(clock_process_cpu(), limits->solver_seconds);
    warn_while(ration->app, idle >= share_before_warning, &ration->idle, "Still there? Press a key",
               "this host ends idle visits");
    warn_while(ration->app, solver >= share_before_warning, &ration->solver,
               "Little solver time is left", "this visit ends when it is used up");
    struct quota disk = quota_now();
    warn_while(ration->app, disk.share_used >= share_before_warning, &ration->disk,
               "Your room on this host is running out", "delete some unfinished games");

    if (signals_take(SIGNAL_STALL))
        ration->end = RATION_STALLED;
    else if (idle >= 1)
        ration->end = RATION_IDLE;
    else if (solver >= 1)
        ration->end = RATION_SOLVER;
    else if (disk.is_overrun)
        ration->end = RATION_DISK;
    return ration->end == RATION_LASTS;
}

bool ration_has_solver_time(const struct ration *ration)
{
    return share_used(clock_process_cpu(), ration->limits.solver_seconds) < 1;
}

static double seconds_to_next_stage(double used, unsigned limit)
{
    if (!limit)
        return INFINITY;
    double warning = share_before_warning * limit;
    return (used < warning ? warning : limit) - used;
}

/* Solver time passes faster than the clock if two workers run, and hardly at all if none does. */
double ration_next_check(const struct ration *ration, double now)
{
    const struct term_limits *limits = &ration->limits;
    double idle = seconds_to_next_stage(now - ration->active_at, limits->idle_seconds);
    double solver = seconds_to_next_stage(clock_process_cpu(), limits->solver_seconds);
    return now + fmin(idle, fmax(solver / 2, SHORTEST_CHECK));
}

void ration_begin_frame(struct ration *ration)
{
    if (!ration->owes_frame && ration->limits.stall_seconds)
        signals_expect_output(ration->limits.stall_seconds);
    ration->owes_frame = true;
}

void ration_end_frame(struct ration *ration)
{
    if (ration->limits.stall_seconds)
        signals_expect_output(0);
    ration->owes_frame = false;
}

void ration_note_window(struct ration *ration, bool is_cropped)
{
    unsigned columns = ration->limits.columns, rows = ration->limits.rows;
    struct name most = columns && rows ? name_printf("it draws at most %ux%u", columns, rows)
                                       : name_printf("it draws at most %u %s", columns + rows,
                                                     rows ? "rows" : "columns");
    warn_while(ration->app, is_cropped, &ration->window, "The window is too large for this host",
               most.text);
}

static void say_why(const struct ration *ration)
{
    const struct term_limits *limits = &ration->limits;
    if (ration->end == RATION_IDLE)
        app_warn(ration->app, "this host ends a visit after %s without a key.",
                 in_words(limits->idle_seconds).text);
    else if (ration->end == RATION_SOLVER)
        app_warn(ration->app, "this host allows %s of solver time in a visit.",
                 in_words(limits->solver_seconds).text);
    else if (ration->end == RATION_DISK)
        app_warn(ration->app,
                 "this host keeps %u kB for each player; delete some games, or ask for more.",
                 quota_now().kilobytes);
    else
        app_warn(ration->app, "this host ends a visit when the terminal takes no output for %s.",
                 in_words(limits->stall_seconds).text);
    if (app_is_saving(ration->app))
        app_warn(ration->app, "your game is saved; connect again to go on.");
}

void ration_close(struct ration *ration)
{
    app_end_trouble(ration->app, &ration->idle);
    app_end_trouble(ration->app, &ration->solver);
    app_end_trouble(ration->app, &ration->window);
    app_end_trouble(ration->app, &ration->disk);
    if (ration->end != RATION_LASTS)
        say_why(ration);
    if (ration->end == RATION_STALLED)
        tcflush(STDOUT_FILENO, TCOFLUSH); /* makes room for the message */
    if (ration->limits.stall_seconds)
        signals_die_in(LAST_WORDS);
}
