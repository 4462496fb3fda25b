/* Something said to the player: a hint, a lesson or a message. One that is too long for the panel
 * is read a page at a time, and gives its outcome first. A zeroed note is empty; its owner calls
 * note_clear(). */
#ifndef GRIDWIT_BOARD_NOTE_H
#define GRIDWIT_BOARD_NOTE_H

#include "base/text.h"
#include "board/content.h"
#include "tui/action.h"
#include "tui/flow.h"

/* What the styles on the board mean. A style without a word is left out. */
struct legend {
    const char *reason, *removal, *impossible, *denial;
    struct colour_meaning {
        char label;
        const char *word;
    } colours[BOARD_COLOURS];
};

struct note {
    struct text heading, title, body, outcome; /* any may be empty */
    enum ink outcome_ink;
    struct legend legend; /* left out for want of room, unless it names colours */
    int first_line;       /* of the page in view */
    int next_page;        /* the first line of the next page, as last drawn; 0 if there is none */
};

void note_clear(struct note *note);
bool note_is_empty(const struct note *note);

/* Draws the page in view into what is left of the flow. */
void note_draw(struct note *note, struct flow *flow);

/* Handles a key for a message that may cover another note. The hint key turns the page of whichever
 * is in view, if it has another; otherwise any key closes the message. Returns whether the key is
 * used up: it turned a page, or its purpose was to uncover the other note. */
bool note_handle_key(struct note *message, struct note *covered, enum action action);

#endif
