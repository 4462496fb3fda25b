/* Those who search: a bar for each member of a population, or the heat and the latest verdicts of
 * a method with one board. */
#ifndef GRIDWIT_SCREENS_WATCH_MEMBERS_H
#define GRIDWIT_SCREENS_WATCH_MEMBERS_H

#include "screens/watch/runner.h"
#include "tui/canvas.h"

/* The area has two lines or more, and its heading goes on the line above. `measure` is what the
 * costs count, such as "gaps". */
void members_draw(struct canvas *canvas, struct rect area, const struct live_report *report,
                  const char *measure);

#endif
