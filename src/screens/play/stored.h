/* The play screen's commands for what is stored. */
#ifndef GRIDWIT_SCREENS_PLAY_STORED_H
#define GRIDWIT_SCREENS_PLAY_STORED_H

#include "screens/play/state.h"

void stored_list_games(struct play *play);
void stored_show_times(struct play *play);
void stored_open(struct play *play);
void stored_save_as(struct play *play);
bool stored_write_copy(struct screen *owner, const char *path, struct error *error);

/* Records a solved game's time, once, and adds to the message how it compares. */
void stored_record_time(struct play *play);

/* Tells the best times what they have yet to hear: a time that could not be written, or that the
 * solution has been shown, so that no later game of the puzzle counts either. */
void stored_catch_up(struct play *play);

#endif
