/* What a board and each of its cells show. */
#ifndef GRIDWIT_BOARD_CONTENT_H
#define GRIDWIT_BOARD_CONTENT_H

#include "board/geometry.h"

enum {
    BOARD_COLOURS = 4, /* for cells and single candidates; they count from 1, and 0 is none */
};

struct cell_view {
    int value;
    digit_set marks; /* candidates */
    digit_set notes; /* corner notes */
    int colour;
    char label; /* names the colour in a hint, in place of its sign; or 0 */
    uint8_t mark_colours[MAX_DIGIT + 1]; /* by digit */
    bool selected;
    bool tentative; /* the value was written in a trial */

    digit_set reasons, removals;  /* the marks, or the value, that a hint picks out */
    digit_set denials;            /* the marks that a chain takes to be false */
    uint8_t links[MAX_DIGIT + 1]; /* by digit, the number of its link in a chain; or 0 */
    digit_set urgent;             /* those of them that a crowded cell shows first */
    digit_set sought;             /* the mark, or the value, that the player has highlighted */
    int possibilities;            /* how many values it could take, to shade it by; or 0 */
    bool wrong;
    bool impossible; /* a supposition fails here */
    bool lit;        /* a hint says to look here */
};

/* It borrows all that it points to. */
struct board {
    const struct puzzle *puzzle;
    const struct geometry *geometry;
    const struct cell_view *cells;
    size_t cursor;   /* NO_CELL for none */
    bool hinting;    /* some cells are lit */
    bool lit_softly; /* so as not to compete with the digits that the hint picks out */
    bool solved;
    bool shaded; /* by possibilities, so a chequer gives way to rules */
    bool pencil; /* the cursor carries one */
};

/* How a hint's digits look, for whatever else shows them. */
#define STYLE_REASON ((struct style){INK_GOOD, PAPER_REASON, EMPHASIS_BOLD | EMPHASIS_UNDERLINE})
#define STYLE_DENIAL ((struct style){INK_TEXT, PAPER_MARK_1, EMPHASIS_BOLD})
#define STYLE_REMOVAL ((struct style){INK_BAD, PAPER_REMOVAL, EMPHASIS_BOLD})
#define STYLE_SOUGHT ((struct style){INK_CLUE, PAPER_LIT_CLUE, EMPHASIS_BOLD})
#define STYLE_IMPOSSIBLE ((struct style){INK_BAD, PAPER_LIT_CLUE, EMPHASIS_BOLD})

/* How a candidate in one of the colours looks, and the sign that stands in for that colour. */
struct style board_colour_style(int colour);
uint32_t board_colour_sign(const struct canvas *canvas, int colour);

/* The style of a digit in a cell: one of those above if it is picked out, or else `usual`. */
struct style board_digit_style(const struct cell_view *view, int digit, struct style usual);

#endif
