/* A saved game as text. After the line "gridwit game VERSION", each line is a key and its value:
 *
 *   played N       when it was last opened or changed, in microseconds since 1970
 *   clock N        the time spent on it, in milliseconds
 *   number N       its number among the built-in puzzles, if it is one
 *   daily N        the date, as YYYYMMDD, if it was opened as that day's puzzle
 *   solved yes|no  a summary for listings; the moves and `revealed` decide
 *   unrecorded LINE  a line for the best times, if it could not be written there
 *   puzzle LINE    a line of the puzzle in the native format
 *   solution V...  the value of every cell
 *   move PARENT CLOCK AID CHANGE...  moves count from 1; gridwit(5) describes a change
 *   bookmark CHANGE...  what leads from the givens to the bookmark, if there is one
 *   revealed yes   if the solution has been shown
 *   practice yes|no
 *   walked yes     if it has been walked through
 *   watched yes    if a solver has been watched on it
 *   made N         the last move that stands
 *   tip N          the move at which redoing ends
 *   hints N, cursor C, mode pen|pencil|notes|colour, and `selected C` for each such cell
 *   end            so that a file cut short is noticed
 *
 * The first six come before the puzzle, and the moves after the solution. Unknown keys are
 * kept as they are, so adding one needs no new version.
 *
 * Version 1 has other moves and bookmarks (see savemoves.h), `pencil yes|no` for the mode, and
 * `shown N` for a move, counted from 0, that showed the solution. */
#ifndef GRIDWIT_STORE_SAVEFILE_H
#define GRIDWIT_STORE_SAVEFILE_H

#include "base/name.h"
#include "base/text.h"
#include "game/game.h"
#include "store/statefile.h"

extern const struct statefile_format savefile_format;

enum {
    SAVEFILE_TIME_BYTES = 128 + sizeof(struct name), /* a line of times, with a variant's name */
};

struct save_head {
    bool newer; /* from a newer version; nothing else is then known */
    uint64_t played, clock, daily;
    size_t number;
    bool solved;   /* finished, and the solution was never shown */
    bool finished; /* whether or not it was shown; see game_is_finished() */
    char unrecorded[SAVEFILE_TIME_BYTES];
};

/* A file is its head and then its body. The body does not change as time passes. */
void savefile_add_head(struct text *out, const struct game *game, uint64_t played);
void savefile_add_body(struct text *out, const struct game *game);

/* What listings need, from a whole file. */
bool savefile_read_head(const char *string, struct save_head *head, struct error *error);

/* A game for game_free(), or NULL if the text is damaged or of a newer version. */
struct game *savefile_read(const char *string, struct error *error);

/* The puzzle of a practice game is named by this and a technique's title. */
#define PRACTICE_NAME "Practice: "

/* That technique, or TECHNIQUE_COUNT. */
enum technique savefile_practised(const struct puzzle *puzzle);

#endif
