/* The text is all that the editor keeps, so a change on the grid is a change to the text. One
 * history and one kept file then serve both views. */
#ifndef GRIDWIT_SCREENS_EDIT_REWRITE_H
#define GRIDWIT_SCREENS_EDIT_REWRITE_H

#include "screens/edit/reading.h"

/* Whether the grid can show the puzzle at the cursor, with nothing that its text says left out. */
bool rewrite_is_possible(const struct reading *reading);

/* Whether that puzzle's text is just as the grid would write it. */
bool rewrite_is_idle(const struct reading *reading, const struct buffer *buffer);

/* Makes the puzzle at the cursor this draft, keeping its comments. One in another format is
 * rewritten as native if it is alone in the text, and otherwise copied to the end. Returns whether
 * the draft differed. */
bool rewrite_puzzle(const struct reading *reading, struct buffer *buffer, const struct draft *draft,
                    bool joined);

/* Puts text in place of the puzzle at the cursor if that is blank, or else at the end, and the
 * cursor at its start. */
void rewrite_add(const struct reading *reading, struct buffer *buffer, const char *text);

#endif
