/* A variant's rules in words, in lines to go under a drawing of it. */
#ifndef GRIDWIT_FORMAT_LEGEND_H
#define GRIDWIT_FORMAT_LEGEND_H

#include "base/text.h"
#include "format/pen.h"
#include "puzzle/puzzle.h"

/* For a drawing in plain text, so it also lists the cells and values that have no room there. */
void legend_write(struct text *out, const struct puzzle *puzzle, bool unicode);

/* Sets the rules in lines as wide as `first.room`, the first of them as `first` says. Returns
 * their height, which is 0 for a classic puzzle. A NULL pen only measures. */
double legend_draw(struct pen *pen, const struct puzzle *puzzle, struct pen_text first);

#endif
