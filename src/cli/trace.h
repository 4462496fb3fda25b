/* The CSV that --trace writes: a row for each generation of each run. */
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

/* Runs a search to its end, adding a row at its start, after each generation and at its end. */
void trace_search(struct text *rows, struct search *search, const struct search_settings *settings,
                  size_t index, struct budget *budget);

#endif
