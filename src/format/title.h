/* Tells the words that people put above a puzzle from a line of the puzzle itself. */
#ifndef GRIDWIT_FORMAT_TITLE_H
#define GRIDWIT_FORMAT_TITLE_H

#include "base/text.h"

/* Whether the line is words or a date, and not what is left of a spoilt puzzle. */
bool title_is_possible(const char *line);

/* Whether it is also unlike a row of cage labels, as "Grid 02" is. */
bool title_is_plain(const char *line);

/* Whether it has only spaces, separators and ruling, like a rule or a spreadsheet's empty row. */
bool title_is_ornament(const char *line);

/* Where a web address starts, if the line is one, perhaps after a number or a bullet; or NULL. */
const char *title_link_in(const char *line);

/* Adds it without the quotes, brackets and empty fields around it. */
void title_add_name(struct text *out, const char *line);

/* Starts as "#REF!", which a spreadsheet shows for a formula that fails: no comment or heading. */
bool title_is_sheet_error(const char *line);

#endif
