/* One row of CSV, TSV or a Markdown table, cut into fields. Quotes follow RFC 4180. */
#ifndef GRIDWIT_FORMAT_TABLE_ROW_H
#define GRIDWIT_FORMAT_TABLE_ROW_H

#include "base/list.h"
#include "format/lines.h"

/* In order of preference: the later ones are likelier to be part of a name or a number. */
#define TABLE_SEPARATORS "\t;|,"

/* A zeroed row is empty; its owner calls table_row_free(). */
struct table_row {
    size_t line;
    struct text fields;  /* each with its terminator */
    LIST(size_t) starts; /* in `fields` */
    bool is_blank;       /* the line has not even a separator */
    bool is_rule;        /* as under a Markdown table's header */
};

/* Takes the next line, and any that a quoted field runs on to. False at the end of the input. A
 * quote that is never properly closed is an ordinary character, and so swallows no other row. */
bool table_row_take(struct table_row *row, struct lines *lines, char separator);
void table_row_free(struct table_row *row);

/* Counting from 0; "" past the end. */
const char *table_row_field(const struct table_row *row, size_t column);

/* How many fields are not empty. */
size_t table_row_filled(const struct table_row *row);

/* Puts one field in place of `count`. */
void table_row_merge(struct table_row *row, size_t first, size_t count, const char *field);

/* Whether the fields from `first` count up from 0, 1 or A, as a spreadsheet's headings do. */
bool table_row_counts_up(const struct table_row *row, size_t first);

/* Whether `next` is the number or the letter after `field`. */
bool table_field_precedes(const char *field, const char *next);

#endif
