/* The mouse, and what the places on a screen mean to it. */
#ifndef GRIDWIT_TUI_MOUSE_H
#define GRIDWIT_TUI_MOUSE_H

#include <stddef.h>

#include "tui/action.h"

enum mouse_button {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_DRAG, /* the pointer has moved with the left button down */
};

/* A press or a drag. Releases mean nothing here. */
struct mouse {
    enum mouse_button button;
    int x, y;
};

enum spot_type {
    SPOT_NONE,
    /* The app turns a click on these into an EVENT_KEY, so they need nothing of a screen. */
    SPOT_ACTION, /* does `action` */
    SPOT_CHOICE, /* stores `id` in `*choice`, then does `action`, which may be ACTION_NONE */
    /* A click on these comes to the screen as an EVENT_MOUSE. */
    SPOT_CELL,        /* `id` is a cell, and `digit` the candidate whose slot this is, or 0 */
    SPOT_CLUE,        /* `id` is the index of a group */
    SPOT_COMBINATION, /* `id` is the index of a group, and `digit` a place among its combos */
    SPOT_DIGIT,       /* `digit` is on the keypad */
    SPOT_OTHER,       /* `id` and `digit` are the screen's own */
};

/* What was drawn at a place. */
struct spot {
    enum spot_type type;
    enum action action;
    int digit;
    bool in_grid; /* of a cell, as against its copy in the panel */
    size_t id;
    size_t *choice;
};

#define ACTION_SPOT(action_) ((struct spot){.type = SPOT_ACTION, .action = (action_)})
#define CHOICE_SPOT(choice_, id_, action_)                                                         \
    ((struct spot){.type = SPOT_CHOICE, .action = (action_), .id = (id_), .choice = (choice_)})

/* -1 for the wheel going up, 1 for down, and 0 for a click. */
static inline int mouse_wheel(enum mouse_button button)
{
    return (button == MOUSE_WHEEL_DOWN) - (button == MOUSE_WHEEL_UP);
}

#endif
