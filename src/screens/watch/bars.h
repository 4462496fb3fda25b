/* Amounts as bars, upright or lying. Without Unicode they are characters of rising weight. */
#ifndef GRIDWIT_SCREENS_WATCH_BARS_H
#define GRIDWIT_SCREENS_WATCH_BARS_H

#include "base/name.h"
#include "tui/canvas.h"

#define BAR_RAMP "_.:=+%#" /* an upright bar of one line, from low to high */

/* In both, `share` runs from 0 to 1. An upright bar always has a foot, and stops just short of
 * the line above. */
void bar_draw_upright(struct canvas *canvas, struct rect area, struct style style, double share);
void bar_draw_lying(struct canvas *canvas, struct rect line, struct style style, double share);

/* Such as "20%". Only the whole is 100%, and only nothing is 0%. */
struct name bar_percent(double share);

#endif
