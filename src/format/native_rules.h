/* The lines of the native format that make a variant. They follow the grid. */
#ifndef GRIDWIT_FORMAT_NATIVE_RULES_H
#define GRIDWIT_FORMAT_NATIVE_RULES_H

#include "base/text.h"
#include "puzzle/draft.h"

struct rule_reader {
    struct draft *draft;
    int rows_awaited; /* of the regions */
};

/* Whether the line is one of these, sound or not. */
bool native_rules_take(const struct rule_reader *reader, const char *line);

/* Cuts the line up. */
bool native_rules_read(struct rule_reader *reader, char *line, size_t number, struct error *error);

/* After the last line. */
bool native_rules_finish(const struct rule_reader *reader, struct error *error);

/* Adds nothing for a classic puzzle. */
void native_rules_write(struct text *out, const struct draft *draft);

#endif
