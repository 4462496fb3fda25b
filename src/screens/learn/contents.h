/* The course screen's state, shared by contents.c and contents_view.c. */
#ifndef GRIDWIT_SCREENS_LEARN_CONTENTS_H
#define GRIDWIT_SCREENS_LEARN_CONTENTS_H

#include "learn/schedule.h"
#include "screens/screen.h"
#include "tui/listbox.h"

/* The list's other ids are the places of chapters. */
#define ROW_MIXED SIZE_MAX

struct contents {
    struct screen screen;
    enum kind kind;
    struct listbox list;
    struct error fault;  /* why the kind's drills cannot be read; empty if they can */
    bool leads_to_start; /* no screen lies beneath, or only a chapter's puzzle */
    bool away;           /* a part of the selected chapter lies over it */
};

/* NULL for the mixed drills. */
static inline const struct chapter *contents_chapter(const struct contents *contents)
{
    size_t row = contents->list.selected;
    return row == ROW_MIXED ? NULL : &courses[contents->kind].chapters[row];
}

/* To the mouse, a kind's tab is a SPOT_OTHER whose id is the kind, and a part of the chapter is a
 * SPOT_DIGIT. */
void contents_draw(struct screen *screen, struct canvas *canvas);

#endif
