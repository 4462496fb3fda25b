/* The player's choice of keys, colours and display. It holds no memory of its own. */
#ifndef GRIDWIT_SCREENS_CONFIG_H
#define GRIDWIT_SCREENS_CONFIG_H

#include "evolve/preferences.h"
#include "rules/hint.h"
#include "tui/keymap.h"
#include "tui/theme.h"

struct play_config {
    bool start_marked;  /* a new game has its candidates pencilled in */
    bool remove_marks;  /* a value takes its digit from its peers' marks */
    bool fill_by_clues; /* filling and filtering respect each clue */
    bool show_clashes;
    bool show_clock;
    bool azerty;
};

struct config {
    struct keymap keymap;
    struct theme theme;
    struct preferences solvers;
    struct play_config play;
    bool unicode; /* where the locale allows it */
    bool subscripts;
    bool mouse;
    bool swap_buttons;        /* middle and right */
    enum hint_mode hint_mode; /* at the start of a game */
    double time_limit;        /* seconds for proving a typed or loaded puzzle */
    int escape_wait;          /* milliseconds before a lone escape byte is the Esc key */
};

/* Sets the defaults. */
void config_init(struct config *config);

#endif
