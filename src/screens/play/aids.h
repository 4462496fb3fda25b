/* The player's aids: shading, a highlighted digit, the bookmark, the solution and the clipboard.
 * A zeroed struct has them all off; its owner calls aids_free(). */
#ifndef GRIDWIT_SCREENS_PLAY_AIDS_H
#define GRIDWIT_SCREENS_PLAY_AIDS_H

#include "board/board.h"
#include "tui/event.h"

struct play;

struct aids {
    uint8_t *possibilities; /* for each cell while shading is on, or NULL */
    int highlighted;        /* a digit, or 0 */
    bool awaits_digit;      /* the next key chooses it */
    bool asking;            /* whether to show the solution */
    bool begun;             /* the game has had its opening marks, if it gets any */
};

void aids_free(struct aids *aids);

/* Bring the game into line with the settings, and the shading with the position. */
void aids_follow_settings(struct play *play);
void aids_follow_move(struct play *play);

/* Lets the choice of a digit to highlight use up a key, which types `digit` or else 0. */
bool aids_take(struct play *play, enum action action, int digit);

/* Lets the question about the solution use up a key or a click. Whatever is no answer withdraws the
 * question, and has its usual effect. */
bool aids_take_answer(struct play *play, const struct event *event);

/* Says that the grid is the solution, and how to go back. */
void aids_announce_solution(struct play *play);

void aids_decorate(const struct play *play, struct cell_view *cells);

/* Commands. */
void aids_shade(struct play *play);
void aids_highlight(struct play *play);
void aids_set_bookmark(struct play *play);
void aids_return_to_bookmark(struct play *play);
void aids_offer_solution(struct play *play);
void aids_copy(struct play *play);

#endif
