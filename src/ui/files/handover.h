/* Going on to another game. Every screen closes before it is opened, so that the game in play has
 * let go of its file and can itself be the one chosen. */
#ifndef GRIDWIT_UI_FILES_HANDOVER_H
#define GRIDWIT_UI_FILES_HANDOVER_H

#include "puzzle/puzzle.h"
#include "ui/screen.h"

/* To a file in the folder of saved games. */
void handover_to_save(struct app *app, const char *path);

/* Takes over the puzzle and its solution. */
void handover_to_puzzle(struct app *app, struct puzzle *puzzle, uint8_t *solution);

#endif
