/* Spots the variants of Sudoku, so that none is read as the plain puzzle without its rule. */
#ifndef GRIDWIT_FORMAT_SUDOKU_VARIANTS_H
#define GRIDWIT_FORMAT_SUDOKU_VARIANTS_H

#include "base/error.h"

/* The name of a rule that gridwit lacks, if a word of the text starts like one; else NULL. */
const char *variant_named_in(const char *text);

/* Always returns false. */
bool variant_refuse(const char *rule, size_t line, struct error *error);

#endif
