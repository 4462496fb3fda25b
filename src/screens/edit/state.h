/* The editor's state, shared by the files that make up the screen. */
#ifndef GRIDWIT_SCREENS_EDIT_STATE_H
#define GRIDWIT_SCREENS_EDIT_STATE_H

#include "board/geometry.h"
#include "screens/edit/proof.h"
#include "screens/edit/reading.h"
#include "screens/screen.h"
#include "store/drafts.h"

struct editor {
    struct screen screen;
    char *source; /* the file that the text came from or went to, or NULL */
    struct buffer buffer;
    bool typing_over;   /* fields of one character are replaced, as suits a template */
    size_t typed_to;    /* the cursor after the last key, if that typed within a word; or 0 */
    size_t goal_column; /* what moving up and down aims for */

    struct reading reading;
    struct proof proof;
    bool proof_wanted;
    bool play_wanted;    /* as soon as the proof allows */
    bool *played;        /* the caller's, or NULL */
    struct text message; /* covers the fault or verdict until the next key */

    struct draft_file draft;
    size_t kept_revision; /* of the buffer, when it was last known to be on the disk */
    double keep_due;      /* INFINITY when there is nothing new to keep */
    struct trouble unkept;

    size_t top, left; /* how many lines and columns are scrolled out of view */
    int page;         /* how many lines were in view when last drawn */
    struct geometry geometry;
};

/* typing.c. The first two return whether the event was one of their own. */
bool editor_move(struct editor *editor, const struct event *event);
bool editor_type(struct editor *editor, const struct event *event);
void editor_paste(struct editor *editor, const char *text);

/* view.c */
void editor_draw(struct screen *screen, struct canvas *canvas);

#endif
