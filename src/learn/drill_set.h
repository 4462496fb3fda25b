/* The text of a kind's drills. After a line "[technique-id]" come that technique's lines:
 *
 *     RATING POSITION PUZZLE    a drill; see drill_position.h
 *     whole PUZZLE              a whole puzzle for the chapter, under its chief technique
 *
 * PUZZLE is "#" and a built-in number, or else a puzzle on one line. */
#ifndef GRIDWIT_LEARN_DRILL_SET_H
#define GRIDWIT_LEARN_DRILL_SET_H

#include "base/list.h"
#include "puzzle/puzzle.h"
#include "rules/technique.h"

#define DRILL_WHOLE "whole"
#define DRILL_TWINS "# The last "

enum {
    /* Of the easy and the medium built-in puzzles of each size, the course uses none of the first
     * so many, which a newcomer gets as games. */
    PUZZLES_SPARED = 20,
};

/* Gives a built-in puzzle, for puzzle_free(); or NULL. */
typedef struct puzzle *drill_loader(void *context, size_t number, struct error *error);

struct drill_line {
    size_t line;
    int rating;
    const char *position, *puzzle;
};

typedef LIST(struct drill_line) drill_line_list;

struct drill_set {
    enum kind kind;
    char *name, *contents; /* the lines point into the contents */
    drill_line_list drills[TECHNIQUE_COUNT], wholes[TECHNIQUE_COUNT];
    size_t twins[TECHNIQUE_COUNT]; /* how many of the last drills are symmetries of others */
    drill_loader *load;
    void *context;
};

/* Reads the lines into a zeroed set, but builds no puzzle. `name` is for errors. The caller sets
 * the kind and the loader, and calls drill_set_free() either way. */
bool drill_set_read(struct drill_set *set, const char *name, const char *contents,
                    struct error *error);
void drill_set_free(struct drill_set *set);

/* A line's puzzle, for puzzle_free(); or NULL. `number` gets its number, or NO_NUMBER. */
struct puzzle *drill_set_puzzle(const struct drill_set *set, const struct drill_line *line,
                                size_t *number, struct error *error);

/* Fails with an error that names the file and the line. */
bool drill_set_fault(const struct drill_set *set, size_t line, const char *cause,
                     struct error *error);

#endif
