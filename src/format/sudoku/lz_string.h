/* The compression of the lz-string library, as its compressToBase64() writes it. */
#ifndef GRIDWIT_FORMAT_SUDOKU_LZ_STRING_H
#define GRIDWIT_FORMAT_SUDOKU_LZ_STRING_H

#include "base/text.h"

enum {
    MAX_EXPANDED_UNITS = 1024 * 1024,
};

/* Adds the text as UTF-8. The data ends at the first character that is not of base 64. */
bool lz_string_expand(const char *data, struct text *out, size_t line, struct error *error);

/* Adds UTF-8 text as data. */
void lz_string_compress(const char *text, struct text *out);

#endif
