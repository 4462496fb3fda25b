/* Something said to the player: a hint, a lesson or a message. One that is too long for the panel
 * is read a page at a time. A zeroed note is empty; its owner calls note_clear(). */
#ifndef GRIDWIT_SCREENS_PLAY_NOTE_H
#define GRIDWIT_SCREENS_PLAY_NOTE_H

#include "base/text.h"
#include "tui/action.h"
#include "tui/flow.h"

/* What the styles on the board mean. A style without a word is left out. */
struct legend {
    const char *reason, *removal, *impossible;
};

struct note {
    struct text heading, title, body, outcome; /* in the order shown; any may be empty */
    enum ink outcome_ink;
    struct legend legend; /* follows the last page, where there is room */
    int first_line;       /* of the page in view */
    int next_page;        /* the first line of the next page, as last drawn; 0 if there is none */
};

void note_clear(struct note *note);
bool note_is_empty(const struct note *note);

/* Draws the page in view into what is left of the flow. */
void note_draw(struct note *note, struct flow *flow);

/* Lets a message, or the note that it covers, answer a key by turning a page. Any other key closes
 * the message. Returns whether the key is used up. */
bool note_takes(struct note *message, struct note *covered, enum action action);

#endif
