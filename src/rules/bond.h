/* All that holds between two cells: their relations, of which there may be several, and that peers
 * differ. */
#ifndef GRIDWIT_RULES_BOND_H
#define GRIDWIT_RULES_BOND_H

#include "puzzle/puzzle.h"

/* How a player sees a relation. */
enum bond_style {
    BOND_NONE, /* no relation, or one that only makes its cells peers */
    BOND_INEQUALITY,
    BOND_DOT,     /* or an X or a V */
    BOND_ABSENCE, /* of one of those, or any other relation that must not hold */
};

enum bond_style bond_style_of(const struct group *group);

/* The first relation of this style between two cells, or NULL. */
const struct group *bond_find(const struct puzzle *puzzle, size_t a, size_t b,
                              enum bond_style style);

/* The relation between two cells that a player would notice first, or NULL. */
const struct group *bond_plainest(const struct puzzle *puzzle, size_t a, size_t b);

/* What `other` may be, if `cell` is one of `digits`. */
digit_set bond_partners(const struct puzzle *puzzle, size_t cell, digit_set digits, size_t other);

#endif
