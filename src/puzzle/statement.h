/* A variant's name, and its rules in words. */
#ifndef GRIDWIT_PUZZLE_STATEMENT_H
#define GRIDWIT_PUZZLE_STATEMENT_H

#include "base/text.h"
#include "puzzle/puzzle.h"

/* What sets it apart from a classic puzzle, if anything: "X", "jigsaw, kropki and odd-even". */
void statement_add_variants(struct text *text, const struct puzzle *puzzle);

/* The same to go before a kind's title: "Jigsaw ", or "Variant " for a long list. */
void statement_add_heading(struct text *text, const struct puzzle *puzzle);

/* A puzzle's variant, kind, size and number, a remark (or ""), and its name if it has no number. */
void statement_add_title(struct text *text, const struct puzzle *puzzle, size_t number,
                         const char *remark);

/* A sentence for each rule that a classic puzzle lacks, with `separator` between them. A relation
 * that has no sign on a wall is stated cell by cell. */
void statement_add_extra_rules(struct text *text, const struct puzzle *puzzle,
                               const char *separator);

/* The same at the end of a paragraph. */
void statement_extend_paragraph(struct text *text, const struct puzzle *puzzle);

/* All its rules, as a paragraph for a newcomer. */
void statement_add_rules(struct text *text, const struct puzzle *puzzle);

#endif
