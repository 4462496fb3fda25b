/* A book as a PDF, drawn with cairo. Pango sets the text, so that any script finds a font. */
#ifndef GRIDWIT_PDF_PDF_H
#define GRIDWIT_PDF_PDF_H

#include <stdio.h>

#include "print/book.h"

/* `lacks_glyphs` is set if there were characters that no installed font has. */
bool pdf_write(FILE *file, const struct book *book, bool *lacks_glyphs, struct error *error);

#endif
