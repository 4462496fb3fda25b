/* The CSV that --trace writes: a row for each generation, or each improvement, of each run. */
#ifndef GRIDWIT_CLI_TRACE_H
#define GRIDWIT_CLI_TRACE_H

#include <stdio.h>

#include "base/text.h"
#include "cli/options.h"
#include "evolve/search.h"

/* Creates the file and writes its header; NULL, with the cause, if that fails. */
FILE *trace_open(const struct options *options, struct error *error);

/* False, with the cause, if anything could not be written. */
bool trace_close(FILE *file, const char *path, struct error *error);

struct traced_run {
    struct search *search;
    const struct search_settings *settings;
    size_t index; /* of the puzzle */
};

/* Runs a search to its end, adding a row at its start, the rows asked for, and one at its end. */
void trace_search(struct text *rows, const struct traced_run *run, enum trace_rows which,
                  struct budget *budget);

#endif
