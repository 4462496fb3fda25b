/* Steps in a player's words, as whole sentences in UTF-8. `grid` is the position before the
 * step. */
#ifndef GRIDWIT_RULES_WORDING_H
#define GRIDWIT_RULES_WORDING_H

#include "base/text.h"
#include "rules/step.h"

/* "Look at box 9." */
void wording_where(struct text *out, const struct grid *grid, const struct step *step);

/* "In box 9, 1 fits only G8 or H8. Both lie in column 8, so no other cell there can be 1." */
void wording_reason(struct text *out, const struct grid *grid, const struct step *step);

/* The reason of a step with links is its links in turn, then its conclusion. These give the pieces:
 * "Then B4 is 7, its only candidate left." and "So A1 cannot be 3." */
void wording_link(struct text *out, const struct grid *grid, const struct step *step, size_t index);
void wording_conclusion(struct text *out, const struct grid *grid, const struct step *step);

/* "Remove 1 from A8." or, where that is shorter, "Keep only 1 and 2 in A1." */
void wording_effect(struct text *out, const struct grid *grid, const struct step *step);

/* The technique in general, in a few sentences. */
const char *wording_lesson(enum technique technique);

/* Writes the signs − × ÷ as - x /, for output that is not UTF-8. Nothing else needs it. */
void wording_make_ascii(struct text *words);

#endif
