/* One result as named fields, written as a JSON object on a line or as a CSV row. */
#ifndef GRIDWIT_CLI_RECORD_H
#define GRIDWIT_CLI_RECORD_H

#include "base/text.h"
#include "cli/options.h"

struct record {
    struct text *out;
    enum output_format format;
    const char *const *columns; /* for CSV; NULL ends them */
    size_t fields;              /* written so far */
};

/* On standard output, if the format has one. */
void record_print_header(enum output_format format, const char *const *columns);

/* Fields must come in the order of the columns; any may be left out. */
struct record record_begin(struct text *out, enum output_format format, const char *const *columns);
void record_string(struct record *record, const char *name, const char *value);
void record_unsigned(struct record *record, const char *name, uint64_t value);
void record_real(struct record *record, const char *name, double value, int decimals);
void record_bool(struct record *record, const char *name, bool value);

/* A field that is itself a JSON list or object. CSV holds it as text. */
void record_json(struct record *record, const char *name, const char *json);
void record_end(struct record *record);

void record_add_json_string(struct text *out, const char *string);

#endif
