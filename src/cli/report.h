/* Ratings as text for people: one puzzle in full, or many as a table and a histogram. */
#ifndef GRIDWIT_CLI_REPORT_H
#define GRIDWIT_CLI_REPORT_H

#include "base/text.h"
#include "rules/rate.h"

struct level_counts {
    size_t rows;
    size_t levels[LEVEL_COUNT];
    bool unicode;
};

void report_add_rating(struct text *out, const struct puzzle *puzzle, const struct rating *rating,
                       bool unicode);

void report_add_header(struct text *out);

/* A row without a rating shows `failure` instead, and may have no puzzle either. */
void report_add_row(struct text *out, size_t index, const struct puzzle *puzzle, const char *name,
                    const struct rating *rating, const char *failure);

void report_add_histogram(struct text *out, const struct level_counts *counts);

#endif
