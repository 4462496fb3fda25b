/* The pop-up of combinations. It floats over the game, which goes on. A zeroed one is closed. */
#ifndef GRIDWIT_SCREENS_PLAY_POPUP_H
#define GRIDWIT_SCREENS_PLAY_POPUP_H

#include "board/board.h"
#include "puzzle/grid.h"

struct popup {
    bool open;
    const struct group *group; /* NULL to follow the cursor's clues */
    int scroll;                /* the first line in view */
    int page;                  /* how many lines were in view when last drawn; 0 if all were */
};

/* Opens it on a clue, or on the cursor's for NULL. It closes if it shows that clue already. */
void popup_toggle(struct popup *popup, const struct group *group);

/* Obeys Esc and, if there is more than it shows, the page keys. Returns whether it did. */
bool popup_takes(struct popup *popup, enum action action);

/* It keeps off the cursor, and with `spare_panel` off the panel. To the mouse it is SPOT_OTHER. */
void popup_draw(struct popup *popup, struct canvas *canvas, const struct board *board,
                const struct grid *grid, bool spare_panel);

#endif
