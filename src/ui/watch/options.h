/* The panel that edits the search in view while it runs. */
#ifndef GRIDWIT_UI_WATCH_OPTIONS_H
#define GRIDWIT_UI_WATCH_OPTIONS_H

#include "ui/watch/state.h"

/* A screen for app_push(), which borrows the watch. */
struct screen *options_screen(struct watch *watch);

#endif
