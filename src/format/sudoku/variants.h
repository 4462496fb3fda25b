/* Spots the variants of Sudoku, so that none is read as the plain puzzle without its rule. */
#ifndef GRIDWIT_FORMAT_SUDOKU_VARIANTS_H
#define GRIDWIT_FORMAT_SUDOKU_VARIANTS_H

/* The name of a variant's rule, if a word of the text starts like one; else NULL. */
const char *variant_named_in(const char *text);

#endif
