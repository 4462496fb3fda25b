/* All the parameters of a search, as records and traces name them. */
#ifndef GRIDWIT_CLI_PARAMETERS_H
#define GRIDWIT_CLI_PARAMETERS_H

#include "cli/record.h"
#include "evolve/settings.h"

/* "population=20 f=0.4", which has no comma, and so needs no quotes in CSV. */
void parameters_add_words(struct text *out, const struct search_settings *settings);

/* The field `parameters`: those words in CSV, and an object in JSON. */
void parameters_add_field(struct record *record, const struct search_settings *settings);

#endif
