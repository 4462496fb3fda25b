/* What the families make of the lines from a puzzle's start. The caller owns any puzzle, and moves
 * the lines on to `end`. */
#ifndef GRIDWIT_FORMAT_READING_H
#define GRIDWIT_FORMAT_READING_H

#include "format/family.h"

/* When two families read the same lines, the outcome that is later in this list wins. */
enum reading_outcome {
    OUTCOME_NOTHING, /* the text is of no family */
    OUTCOME_FAULT,
    OUTCOME_SKIPPED, /* a header or trailer */
    OUTCOME_PUZZLE,
    OUTCOME_AMBIGUOUS,
};

struct family_reading {
    enum reading_outcome outcome;
    const struct family *family;
    struct puzzle *puzzle;
    struct error error;
    struct lines_place end;
    bool is_whole; /* nothing of a broken puzzle lies beyond `end` */
};

/* NULL if there is no family of that name. */
const struct family *family_named(const char *name, struct error *error);

/* Whether the line looks like a whole puzzle. */
bool family_takes_line(const char *line);

void reading_by(struct family_reading *reading, const struct family *family, struct source *source);

/* `likely`, if not NULL, is tried first, and is believed if it finds a puzzle in one line. */
void reading_by_any(struct family_reading *best, const struct family *likely,
                    struct source *source);

#endif
