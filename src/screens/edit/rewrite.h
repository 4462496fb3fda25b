/* The text is all that the editor keeps, so a change on the grid is a change to the text. One
 * history and one kept file then serve both views. */
#ifndef GRIDWIT_SCREENS_EDIT_REWRITE_H
#define GRIDWIT_SCREENS_EDIT_REWRITE_H

#include "screens/edit/reading.h"

/* Whether the grid can show the puzzle at the cursor, with nothing that its text says left out. */
bool rewrite_is_possible(const struct reading *reading);

/* Whether that puzzle's text is just as the grid would write it. */
bool rewrite_is_idle(const struct reading *reading, const struct buffer *buffer);

/* Whether that puzzle is in the native format, and not in a spreadsheet's cells. */
bool rewrite_keeps_format(const struct reading *reading, const struct buffer *buffer);

/* Whether the draft differs from that puzzle's. */
bool rewrite_is_needed(const struct reading *reading, const struct draft *draft);

/* Whether a native puzzle would be read if it followed the text. Unclosed JSON would swallow it. */
bool rewrite_can_append(const struct buffer *buffer);

/* Makes the puzzle at the cursor this draft, keeping its comments. One in another format is
 * rewritten as native if it is all that the text says, and otherwise copied to the end. A text that
 * nothing can follow gives way to the copy. */
void rewrite_puzzle(const struct reading *reading, struct buffer *buffer, const struct draft *draft,
                    bool joined);

/* Puts text in place of the puzzle at the cursor if that is blank, or else at the end in the same
 * way, and the cursor at its start. */
void rewrite_add(const struct reading *reading, struct buffer *buffer, const char *text);

#endif
