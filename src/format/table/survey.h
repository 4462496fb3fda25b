/* Works out how a table is laid out, from its header and its first rows. */
#ifndef GRIDWIT_FORMAT_TABLE_SURVEY_H
#define GRIDWIT_FORMAT_TABLE_SURVEY_H

#include "format/table/field.h"

struct table_survey {
    struct table_layout layout;
    enum field_content content; /* the best in the puzzles' column */
    size_t header_line;         /* or 0; lines above it are titles */
};

/* False if no table of puzzles starts at the next line. Leaves the input where it was. */
bool table_survey(struct source *source, struct table_survey *survey);

/* Whether the line starts something that is no row. */
bool table_ends_at(const char *line);

/* Whether the row heads a column with a word such as "puzzle", and holds none itself. */
bool table_row_names_puzzles(const struct table_row *row);

#endif
