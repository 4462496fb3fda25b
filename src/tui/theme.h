/* Turns the roles in a style into colours, or into attributes where colours are few or none. */
#ifndef GRIDWIT_TUI_THEME_H
#define GRIDWIT_TUI_THEME_H

#include "base/name.h"
#include "tui/canvas.h"

enum palette {
    PALETTE_DARK, /* 256 colours */
    PALETTE_LIGHT,
    PALETTE_BASIC, /* 8 colours */
    PALETTE_MONO,
    PALETTE_AUTO,
    PALETTE_COLOUR_BLIND, /* dark or light as for auto, with blue and orange for green and red */
    PALETTE_COLOUR_BLIND_LIGHT, /* for a light terminal that does not tell its background */
};

enum {
    COLOUR_DEFAULT = -1, /* the terminal's own */
    COLOURS_BASIC = 8,
    COLOURS_NAMED = 16,
    COLOURS_FULL = 256,
    THEME_ROLES = INK_COUNT + PAPER_COUNT, /* the inks, and then the papers */
};

/* In place of a colour, it leaves the choice to the theme. */
#define THEME_COLOUR_WORD "theme"

struct chosen_colour {
    bool chosen;
    int colour;
};

/* What the player asked for. */
struct theme {
    enum palette palette;
    struct chosen_colour inks[INK_COUNT], papers[PAPER_COUNT];
};

/* What the terminal is like. */
struct display {
    int colours; /* how many of xterm's numbered colours it has */
    bool light;  /* its background */
    bool no_color;
    bool untold; /* it has not said whether it is light */
};

struct look {
    int foreground, background;
    unsigned emphasis;
};

bool theme_set_colour(struct theme *theme, const char *role, const char *colour,
                      struct error *error);

const char *theme_role_name(size_t role);
struct style theme_role_style(size_t role); /* a style for previewing the role */

/* The name of a role's colour, or of the colour `steps` further on, wrapping at the end. */
struct name theme_colour_word(const struct theme *theme, size_t role, int steps);

/* The palette asked for, or the nearest that the display can show. Always below PALETTE_AUTO. */
enum palette theme_palette(const struct theme *theme, struct display display);

/* Whether every paper has a colour of its own: the value for a canvas's `colour`. */
bool theme_has_papers(const struct theme *theme, struct display display);

bool theme_is_colour_blind(const struct theme *theme);

/* Uses only colours that the display has. */
struct look theme_look(const struct theme *theme, struct display display, struct style style);

/* One of xterm's 256 colours as 0xRRGGBB. */
int theme_rgb(int colour);

#endif
