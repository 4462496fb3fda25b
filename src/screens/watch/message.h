/* The line above the key bar: how a run or a race ended, or else a key to what is on screen. */
#ifndef GRIDWIT_SCREENS_WATCH_MESSAGE_H
#define GRIDWIT_SCREENS_WATCH_MESSAGE_H

#include "screens/watch/content.h"

/* `news` may be empty. In a narrow line it takes the place of the key. */
void message_draw(const struct watch_view *view, const struct live_report *reports,
                  const char *news, struct rect line, struct canvas *canvas);

#endif
