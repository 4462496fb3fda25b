/* The row of cards on the new-game screen: a small picture of each kind of puzzle. */
#ifndef GRIDWIT_SCREENS_CHOOSE_CARDS_H
#define GRIDWIT_SCREENS_CHOOSE_CARDS_H

#include "puzzle/kind.h"
#include "tui/canvas.h"

enum {
    CARD_WIDTH = 19,
    FRAME_HEIGHT = 3, /* of a card without its picture: its edges and its title */
    PICTURE_HEIGHT = 5,
};

/* The row is FRAME_HEIGHT high, or has room for the pictures too. To the mouse, a card is a
 * SPOT_OTHER whose id is its kind. */
void cards_draw(struct canvas *canvas, struct rect row, enum kind chosen);

/* The rules in two lines of the narrowest window. */
extern const char *const cards_gists[KIND_COUNT];

#endif
