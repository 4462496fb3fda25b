/* The whole puzzle that ends a chapter. */
#ifndef GRIDWIT_SCREENS_LEARN_WHOLE_H
#define GRIDWIT_SCREENS_LEARN_WHOLE_H

#include "learn/course.h"
#include "screens/screen.h"

/* Asks for it to be played in place of every screen, or else warns. */
void whole_play(struct app *app, enum kind kind, const struct chapter *chapter);

#endif
