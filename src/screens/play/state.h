/* The play screen's state, shared by the files that make up the screen. */
#ifndef GRIDWIT_SCREENS_PLAY_STATE_H
#define GRIDWIT_SCREENS_PLAY_STATE_H

#include "game/game.h"
#include "rules/rate.h"
#include "screens/play/advice.h"
#include "screens/play/aids.h"
#include "screens/play/azerty.h"
#include "screens/play/popup.h"
#include "screens/screen.h"

/* How long a band of light takes to cross a board that has just been solved, in seconds. */
#define SWEEP_SECONDS 0.8

struct play {
    struct screen screen;
    struct game *game;
    double now; /* of the last event */
    bool paused;
    bool solved;
    double sweep_ends;

    const struct layout *wanted; /* the player's choice, or NULL */
    struct geometry geometry;    /* as last drawn; zeroed before that */
    struct rect area;            /* what the board and the panel then shared */

    bool other_hint_mode; /* the player has switched from the mode in the settings */
    struct advice advice;
    struct note message; /* covers the advice until the next key */
    bool *flagged;       /* for each cell, whether a check has shown it to be a mistake */
    bool rewind_offered;
    struct aids aids;
    struct popup popup;
    enum azerty_offer azerty;

    struct worker *rater; /* while there is one, `rating` and `rated` are its own */
    struct rating rating;
    bool rated;

    double save_due;                    /* INFINITY when there is nothing new to save */
    struct trouble unsaved, unrecorded; /* the game, and its time */
    double active_at; /* when the player last did something, or came back to the game */
    bool timed;       /* the game has been offered to the best times */
};

/* The note in view, which may be empty. */
static inline struct note *play_note(struct play *play)
{
    return note_is_empty(&play->message) ? &play->advice.note : &play->message;
}

/* input.c */
void play_press(struct play *play, const struct event *event);
void play_ask(struct play *play, enum request_type type);
void play_say(struct play *play, const char *format, ...) PRINTF_LIKE(2, 3);
const char *play_key(const struct play *play, enum action action);
bool play_settle(struct play *play, bool moved);
bool play_refuse_digit(struct play *play, int digit);
bool play_show_mistakes(struct play *play);

/* hints.c */
void play_show_advice(struct play *play);
void hints_next(struct play *play);
void hints_back(struct play *play);
void hints_skip(struct play *play);
void hints_explain(struct play *play);
void hints_switch_mode(struct play *play);

/* mouse.c */
void play_point(struct play *play, const struct event *event);

/* view.c */
void play_draw(struct screen *screen, struct canvas *canvas);

/* play.c */
void play_save_soon(struct play *play);
void play_save(struct play *play);

#endif
