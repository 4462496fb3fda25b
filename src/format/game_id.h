/* What the game IDs of Simon Tatham's Keen and Solo share: one line, PARAMETERS:DESCRIPTION, with
 * cages given by their walls. */
#ifndef GRIDWIT_FORMAT_GAME_ID_H
#define GRIDWIT_FORMAT_GAME_ID_H

#include "format/lines.h"
#include "puzzle/draft.h"

enum {
    GAME_ID_MAX_CELLS = MAX_DIGIT * MAX_DIGIT,
};

struct game_id {
    const char *start, *next; /* the line, and the part not yet read */
    size_t line;
    struct error *error;
    struct draft *draft;
    int size;
    size_t cage_count;
    size_t cage_of[GAME_ID_MAX_CELLS]; /* cages are numbered in order of their first cells */
};

/* Takes a line and gives it to `parse`. Returns a puzzle for puzzle_free(), or NULL. */
struct puzzle *game_id_read(struct lines *lines, struct error *error,
                            bool (*parse)(struct game_id *id));

/* The length of the parameters if the line starts like an ID or a random seed, else 0. */
size_t game_id_parameters(const char *line);

/* Passes the rest of the parameters, and starts the draft. */
bool game_id_begin(struct game_id *id, enum kind kind, int size);

/* Passes this character if it is next. */
bool game_id_accept(struct game_id *id, char character);

/* Fails, saying what should have come next. */
bool game_id_expected(const struct game_id *id, const char *what);

/* Reads the walls and the comma after them, and puts every cell in its cage. */
bool game_id_read_cages(struct game_id *id);

/* The same for a jigsaw's regions. The comma is there only if cages follow. */
bool game_id_read_regions(struct game_id *id);

#endif
