/* What lies over the solver's screen: the command that repeats the run, or a question. */
#ifndef GRIDWIT_SCREENS_WATCH_OVERLAY_H
#define GRIDWIT_SCREENS_WATCH_OVERLAY_H

#include "screens/watch/state.h"
#include "tui/widgets.h"

void overlay_copy_command(struct watch *watch);

/* Draws the one that is open, and returns its keys. */
struct key_bar overlay_draw(struct watch *watch, struct canvas *canvas);

#endif
