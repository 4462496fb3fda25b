/* The progress screen's state. It has a tab for the daily puzzles (days.c), and one for the times
 * of each kind (times.c). */
#ifndef GRIDWIT_SCREENS_PROGRESS_STATE_H
#define GRIDWIT_SCREENS_PROGRESS_STATE_H

#include "screens/page.h"
#include "store/calendar.h"

enum {
    TAB_DAYS, /* a kind's tab is one more than the kind */
    TAB_COUNT = KIND_COUNT + 1,
    NOT_CHOOSING = KIND_COUNT,
};

struct progress_screen {
    struct page page; /* its list is of the bests of the kind in view */
    size_t tab;
    struct times times;

    struct calendar calendar;
    uint64_t today, day;
    struct listbox puzzles; /* the day's; a kind is selected, or NOT_CHOOSING */
    enum kind usual_kind;   /* the one selected first */
};

/* days.c */
void days_update(struct progress_screen *progress, const struct event *event);
void days_draw(struct progress_screen *progress, struct canvas *canvas, struct rect area,
               struct key_bar *bar);

/* times.c */
void times_list(struct progress_screen *progress);
void times_draw(struct progress_screen *progress, struct canvas *canvas, struct rect area,
                struct key_bar *bar);

#endif
