/* What the keys and the mouse do on the solver's screen, and which keys it offers. */
#ifndef GRIDWIT_SCREENS_WATCH_INPUT_H
#define GRIDWIT_SCREENS_WATCH_INPUT_H

#include "screens/watch/state.h"
#include "tui/widgets.h"

void watch_handle_input(struct watch *watch, const struct event *event);
struct key_bar watch_key_bar(struct watch *watch);

#endif
