/* A screenful of styled characters. Screens draw here; term/ shows the result.
 *
 * A style names two roles: an ink for the text and a paper for its background. The theme turns
 * roles into colours or, without colour, attributes.
 *
 * Drawing outside the canvas is ignored. Control and double-width characters are drawn as '?',
 * and zero-width ones not at all, so that no text can shift the grid. Only canvas_wide_text() gives
 * a character two columns. */
#ifndef GRIDWIT_TUI_CANVAS_H
#define GRIDWIT_TUI_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "tui/mouse.h"

enum ink {
    INK_TEXT,
    INK_DIM,
    INK_THIN, /* rules between cells */
    INK_WALL,
    INK_GIVEN,
    INK_VALUE,
    INK_CANDIDATE,
    INK_CLUE,
    INK_ACCENT,
    INK_BAD,
    INK_GOOD,
    INK_NOTE,      /* corner notes */
    INK_TENTATIVE, /* the values of a trial */
    INK_COUNT,
};

enum paper {
    PAPER_NONE, /* the terminal's own background */
    PAPER_BAR,
    PAPER_CURSOR,
    PAPER_PEER, /* the cursor's cage */
    PAPER_HINT, /* where a hint says to look */
    PAPER_HINT_B,
    PAPER_SHADE,  /* every other box or row of a board with rules */
    PAPER_REGION, /* a variant's diagonals and extra regions */
    PAPER_CELL_A, /* the two colours of a Kakuro's chequer */
    PAPER_CELL_B,
    PAPER_BLOCK,
    PAPER_ONE_LEFT, /* shading by number of possibilities */
    PAPER_TWO_LEFT,
    PAPER_THREE_LEFT,
    PAPER_SELECTED,
    PAPER_COLOUR_1, /* the colours of cells */
    PAPER_COLOUR_2,
    PAPER_COLOUR_3,
    PAPER_COLOUR_4,
    /* The papers below also set the colour of the text on them. */
    PAPER_LIT_CLUE,
    PAPER_REASON,
    PAPER_REMOVAL, /* also mistakes and clashes */
    PAPER_MARK_1,  /* the same colours, stronger, for single candidates */
    PAPER_MARK_2,
    PAPER_MARK_3,
    PAPER_MARK_4,
    PAPER_COUNT,
};

enum emphasis {
    EMPHASIS_NONE = 0,
    EMPHASIS_BOLD = 1,
    EMPHASIS_UNDERLINE = 2,
    EMPHASIS_REVERSE = 4,
};

struct style {
    enum ink ink;
    enum paper paper;
    unsigned emphasis; /* a set of enum emphasis */
};

#define PLAIN(ink_) ((struct style){(ink_), PAPER_NONE, EMPHASIS_NONE})
#define BOLD(ink_) ((struct style){(ink_), PAPER_NONE, EMPHASIS_BOLD})

enum {
    WIDE_TAIL = 0x110000, /* stands in the second column of a double-width character */
};

struct glyph {
    uint32_t character; /* one column wide, unless WIDE_TAIL follows */
    struct style style;
};

struct rect {
    int x, y, width, height;
};

struct canvas {
    int width, height;
    bool unicode;           /* if false, line characters and the like become ASCII as drawn */
    bool console;           /* without `unicode`, lines stay lines, all of one weight */
    bool subscripts;        /* if false, painters write candidates as ordinary digits */
    bool colour;            /* if false, papers are attributes or nothing at all */
    bool colour_blind;      /* hue alone must not tell two things apart */
    int cursor_x, cursor_y; /* where to show the terminal's cursor; -1 to hide it */
    struct glyph *glyphs;
    struct spot *spots; /* one for each glyph */
};

/* Sets the size and blanks the canvas. A zeroed canvas may be reset; canvas_free() releases it. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* NULL outside the canvas. */
struct glyph *canvas_at(const struct canvas *canvas, int x, int y);

/* In these, PAPER_NONE keeps the paper that is already there. Each returns the x after its text. */
int canvas_put(struct canvas *canvas, int x, int y, struct style style, uint32_t character);
int canvas_text(struct canvas *canvas, int x, int y, struct style style, const char *text);
int canvas_printf(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* For what people write in their own script, where the caller has left room for it. */
int canvas_wide_text(struct canvas *canvas, int x, int y, struct style style, const char *text);
int canvas_wide_columns(const char *text);

/* Text that ends just before `right`. Returns the x where it starts. */
int canvas_text_right(struct canvas *canvas, int right, int y, struct style style,
                      const char *text);

/* Blanks an area and gives it a paper. */
void canvas_fill(struct canvas *canvas, struct rect area, enum paper paper);

/* Makes an area answer the mouse, until it is filled or given another spot. */
void canvas_spot(struct canvas *canvas, struct rect area, struct spot spot);
struct spot canvas_spot_at(const struct canvas *canvas, int x, int y);

/* Wraps text into an area, ending in an ellipsis if it is cut. Returns the lines used. */
int canvas_paragraph(struct canvas *canvas, struct rect area, struct style style, const char *text);

/* The lines that the whole of a text takes when wrapped. */
int canvas_paragraph_height(const char *text, int width);

#endif
