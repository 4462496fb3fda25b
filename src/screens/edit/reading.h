/* What the editor makes of the puzzle at the cursor. A zeroed reading is empty; its owner calls
 * reading_free(). */
#ifndef GRIDWIT_SCREENS_EDIT_READING_H
#define GRIDWIT_SCREENS_EDIT_READING_H

#include "puzzle/draft.h"
#include "screens/edit/buffer.h"

struct reading {
    size_t revision, line; /* of the buffer and its cursor, when read */
    size_t entry_line;     /* tells the puzzles of one text apart */
    struct puzzle *puzzle; /* NULL unless it can be read and shows no contradiction */
    bool readable;
    struct error fault; /* why there is no puzzle; its line is 0 if there is no text */

    struct draft *draft;    /* NULL if there has never been anything to draw */
    struct puzzle *outline; /* of the draft */
    struct span *fields;    /* where the text gives each of its squares; empty if it does not */
    bool stale;             /* the draft is of an earlier text */
    struct span native;     /* the draft's lines; empty if it comes from another format */
    size_t lost_line;       /* as in struct native_draft */
};

/* Catches up with the buffer. Returns whether the text, or the puzzle at the cursor, is another. */
bool reading_update(struct reading *reading, const struct buffer *buffer);
void reading_free(struct reading *reading);

/* Where the fault is best mended. */
size_t reading_fault_place(const struct reading *reading, const struct buffer *buffer);

#endif
