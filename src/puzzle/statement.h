/* A variant's name, and its rules in words. */
#ifndef GRIDWIT_PUZZLE_STATEMENT_H
#define GRIDWIT_PUZZLE_STATEMENT_H

#include "base/text.h"
#include "puzzle/puzzle.h"

/* What sets it apart from a classic puzzle, if anything: "X", "jigsaw, kropki and odd-even". */
void statement_add_variants(struct text *text, const struct puzzle *puzzle);

/* A sentence for each rule that a classic puzzle lacks, with `separator` between them. A relation
 * that has no sign on a wall is stated cell by cell. */
void statement_add_extra_rules(struct text *text, const struct puzzle *puzzle,
                               const char *separator);

/* All its rules, as a paragraph for a newcomer. */
void statement_add_rules(struct text *text, const struct puzzle *puzzle);

#endif
