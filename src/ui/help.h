/* The help screen, made from the table of actions and the keys as they are bound now. */
#ifndef GRIDWIT_UI_HELP_H
#define GRIDWIT_UI_HELP_H

#include "ui/screen.h"

/* Help about another screen, for app_push(). */
struct screen *help_new(const struct screen *subject);
bool help_is(const struct screen *screen);

#endif
