/* A variant's rules in words, in lines to go under a drawing of it. */
#ifndef GRIDWIT_FORMAT_LEGEND_H
#define GRIDWIT_FORMAT_LEGEND_H

#include "base/text.h"
#include "format/pen.h"
#include "puzzle/puzzle.h"

/* For a drawing in plain text, so it also lists the cells and values that have no room there. */
void legend_write(struct text *out, const struct puzzle *puzzle, bool unicode);

/* Whether some rule has no sign, and so is stated cell by cell. */
bool legend_names_cells(const struct puzzle *puzzle);

/* Sets words in lines as wide as `first.room`, the first of them as `first` says. Returns their
 * height. A NULL pen only measures. */
double legend_draw_words(struct pen *pen, const char *words, struct pen_text first);

/* The same for the rules, of which a classic puzzle has none. */
double legend_draw(struct pen *pen, const struct puzzle *puzzle, struct pen_text first);

#endif
