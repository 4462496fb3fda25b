/* The screen on which options, colours and keys are changed. Each change is saved at once. */
#ifndef GRIDWIT_UI_SETTINGS_SETTINGS_H
#define GRIDWIT_UI_SETTINGS_SETTINGS_H

#include "ui/screen.h"

/* For app_push(). */
struct screen *settings_screen_new(void);

#endif
