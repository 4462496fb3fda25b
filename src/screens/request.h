/* How one screen asks for another. No screen knows another's code: it hands a request to
 * app_ask(), and the table in routes.c says who answers. */
#ifndef GRIDWIT_SCREENS_REQUEST_H
#define GRIDWIT_SCREENS_REQUEST_H

#include <stdint.h>

#include "base/error.h"
#include "puzzle/kind.h"
#include "rules/technique.h"

/* Beside each type are the fields that it reads; those in brackets may be left out. */
enum request_type {
    REQUEST_NONE,

    /* These open over the screen that asks, and only borrow from the request. */
    REQUEST_HELP, /* from */
    REQUEST_SETTINGS,
    REQUEST_NEW_GAME, /* [game]: the one in play */
    REQUEST_GO_TO,    /* [game]: the same screen, ready for a number */
    REQUEST_GAMES,
    REQUEST_PROGRESS, /* [game]: the one in play */
    REQUEST_TABLES,   /* game, or else kind and [day] */
    REQUEST_LEARN,    /* kind, or else game: the course of that kind */
    /* kind, technique: the lesson of its chapter, which notes that it was read and then asks for
     * the drills. */
    REQUEST_LESSON,
    REQUEST_DRILL, /* kind, technique: drills in that; mixed ones for NO_TECHNIQUE */
    REQUEST_OPEN,
    REQUEST_LIST_PUZZLES, /* text, and the path that it came from */
    REQUEST_SAVE_AS,      /* from, a static title, and a path to suggest; see screen_ops.save_as */
    REQUEST_WALK,         /* game, [layout] */
    REQUEST_WATCH_GAME,   /* game */
    REQUEST_WATCH,        /* puzzle, number, lineup, [playback] */
    REQUEST_SOLVER_OPTIONS, /* from: the solver's screen */
    REQUEST_SOLVER_RACE,    /* from: likewise */
    REQUEST_ENTER_PUZZLE,   /* [from]: an editor, which a choice here closes */
    REQUEST_ENTER_KIND,     /* kind, width, height: the same, with that blank grid selected */
    REQUEST_EDIT_TEXT,      /* text, [path], [fault], [played] */
    REQUEST_EDIT_GRID,      /* text, [path], [line], [played]: as text if the grid cannot show it */
    REQUEST_EDIT_PUZZLE,    /* game */
    REQUEST_CHECK_UNIQUE,   /* game */

    /* These take the place of every screen, and take over what the request points to. They are
     * answered once the others have closed, so the game that was in play can be the one chosen. */
    REQUEST_PLAY,         /* game */
    REQUEST_PRACTISE,     /* game, technique */
    REQUEST_PLAY_PUZZLE,  /* puzzle, solution */
    REQUEST_PLAY_DAILY,   /* kind, day */
    REQUEST_PLAY_CHAPTER, /* kind, technique: the whole puzzle of the chapter that it leads */
    REQUEST_RESUME,       /* [save]: without one, the game that was played last */
    REQUEST_COUNT,
};

struct request {
    enum request_type type;
    struct app *app; /* app_ask() fills it in */
    struct screen *from;
    struct game *game;
    struct puzzle *puzzle;
    size_t number; /* among the built-in puzzles, or NO_NUMBER */
    uint64_t day;  /* see store/daily.h */
    uint8_t *solution;
    char *save; /* the path of a game in the store */
    const char *title, *path, *text;
    const struct error *fault; /* in the text */
    size_t line;               /* of the text */
    bool *played;              /* set if the player goes on from the editor to a game */
    const struct layout *layout;
    const struct lineup *lineup;
    const struct playback *playback;
    enum kind kind;
    int width, height;
    enum technique technique;
};

#endif
