/* Runs an app on the real terminal, and leaves the terminal as it was found. */
#ifndef GRIDWIT_TERM_TERM_H
#define GRIDWIT_TERM_TERM_H

#include "base/error.h"
#include "term/term_limits.h"

struct app;

/* Whether there is a terminal that will do. It changes nothing, so ask before any slow work. */
bool term_check(struct error *error);

/* Whether it is the Linux console, whose fonts lack small digits, half blocks and Braille. */
bool term_is_console(void);

/* Whether the locale, which main() sets, has UTF-8 as its character set. */
bool term_has_utf8(void);

/* Returns once the app's last screen has closed, or a signal, a hang-up or a limit has closed them
 * all. */
bool term_run(struct app *app, struct term_limits limits, struct error *error);

#endif
