/* Signals, turned into events for the loop, and what must happen at once after a crash. */
#ifndef GRIDWIT_TERM_SIGNALS_H
#define GRIDWIT_TERM_SIGNALS_H

#include <stdbool.h>

enum signal_event {
    SIGNAL_END,
    SIGNAL_STOP,
    SIGNAL_CONTINUE,
    SIGNAL_RESIZE,
    SIGNAL_STALL, /* see signals_expect_output() */
    SIGNAL_EVENT_COUNT,
};

/* Call before curses starts, which then installs no handlers of its own. Each signal writes a byte
 * to `wake_fd`. One that was being ignored, as under nohup, stays ignored. */
void signals_install(int wake_fd);
void signals_uninstall(void);

/* Whether the event has happened since it was last taken. */
bool signals_take(enum signal_event event);

/* After a crash, termios becomes what it was at signals_install(), and these bytes are printed. */
void signals_set_crash_output(const char *bytes);

/* Unless called again within `seconds`, throws away the output that the terminal has not taken,
 * which frees a blocked write, and reports SIGNAL_STALL. 0 calls that off. */
void signals_expect_output(unsigned seconds);

/* Kills the process if it is still there after `seconds`. */
void signals_die_in(unsigned seconds);

/* Stops this process, or its whole job as Ctrl-Z would, and returns when it is continued. */
void signals_stop(bool whole_job);

#endif
