/* As much of a puzzle in the native format as can be drawn, however wrong or unfinished it is.
 *
 * The real reader stops at the first fault, and a text being typed nearly always has one. So the
 * sketch splits the lines into fields itself, gives the builder a harmless stand-in for each field
 * that is missing or wrong, and notes those squares, so that the editor can mark them. */
#ifndef GRIDWIT_SCREENS_EDIT_SKETCH_H
#define GRIDWIT_SCREENS_EDIT_SKETCH_H

#include "puzzle/puzzle.h"
#include "screens/edit/buffer.h"

struct sketch_square {
    struct span field; /* where the text gives it; empty if it does not */
    bool wrong;
};

struct sketch {
    struct puzzle *puzzle;         /* only for drawing: its cages may lack clues */
    struct sketch_square *squares; /* one for each square, in reading order */
};

/* Whether the line that starts here is a header such as "kakuro 12x10". */
bool sketch_is_header(const char *text, size_t start);

/* Sketches the puzzle whose header starts here. A Kakuro grows to hold fields that it has too many
 * of. Returns false if nothing can be drawn; otherwise the caller calls sketch_free(). */
bool sketch_read(struct sketch *sketch, const char *text, size_t start);

/* The sketch of a copy of a whole puzzle, with no places in any text. */
struct sketch sketch_of(const struct puzzle *puzzle);
void sketch_free(struct sketch *sketch);

static inline struct sketch_square *sketch_at(const struct sketch *sketch, int x, int y)
{
    return &sketch->squares[y * sketch->puzzle->width + x];
}

#endif
