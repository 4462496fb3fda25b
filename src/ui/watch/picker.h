/* The panel in which the viewer picks who races. */
#ifndef GRIDWIT_UI_WATCH_PICKER_H
#define GRIDWIT_UI_WATCH_PICKER_H

#include "ui/watch/state.h"

/* A screen for app_push(), which borrows the watch. */
struct screen *picker_screen(struct watch *watch);

#endif
