/* A KenKen or killer as it is read. Its size and kind may be known only at the end, and reading
 * goes on past a fault, so that the rest of a broken puzzle is not taken for the start of another.
 */
#ifndef GRIDWIT_FORMAT_KENKEN_TRANSCRIPT_H
#define GRIDWIT_FORMAT_KENKEN_TRANSCRIPT_H

#include "format/clue.h"
#include "format/lines.h"
#include "puzzle/names.h"

enum {
    TRANSCRIPT_MAX_CAGES = MAX_DIGIT * MAX_DIGIT,
};

/* What may stand between fields. */
#define TRANSCRIPT_GAPS " \t,;|\""

struct transcript_cage {
    enum operator_sign op;
    bool bare; /* the target has no sign */
    char target[MAX_TARGET_DIGITS + 1];
    size_t line; /* of the clue; 0 until it has one */
};

enum transcript_kind {
    TRANSCRIPT_EITHER, /* the clues tell */
    TRANSCRIPT_KENKEN,
    TRANSCRIPT_KILLER,
};

struct transcript {
    struct lines *lines;
    struct error *error; /* the first fault */
    bool faulty;
    size_t line; /* where the puzzle starts */
    int size;
    enum transcript_kind kind; /* if the input names it */
    bool hints_killer;         /* as a title may, if the clues allow it */
    grid_rules rules;
    uint8_t givens[MAX_DIGIT][MAX_DIGIT];
    struct name name;
    size_t cage_count;
    struct transcript_cage cages[TRANSCRIPT_MAX_CAGES];
    struct transcript_cage *cage_at[MAX_DIGIT][MAX_DIGIT]; /* by row, then column */
};

/* Starts a puzzle at the next line. */
void transcript_begin(struct transcript *transcript, struct lines *lines, struct error *error);

/* Keeps the fault if it is the first. Always returns false. */
bool transcript_fault(struct transcript *transcript, size_t line, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define TRANSCRIPT_FAULT(transcript, ...)                                                          \
    transcript_fault(transcript, (transcript)->lines->number, __VA_ARGS__)

/* Passes blank lines and comments, and peeks at the line after them. */
const char *transcript_peek(struct transcript *transcript);

/* The size in a header such as "6", "6x6", "size=6", or "6 14" with the number of cages; else 0. */
int transcript_size_in(const char *line);

/* The size whose grid has nearest to this many cells. */
int transcript_size_for(size_t cell_count);

/* A size that neither kind has is a fault, and is not kept. */
bool transcript_set_size(struct transcript *transcript, int size);

/* NULL, and a fault, if there are more cages than any grid has cells. */
struct transcript_cage *transcript_add_cage(struct transcript *transcript);

/* Gives the cage a clue from the current line. */
void transcript_set_clue(struct transcript *transcript, struct transcript_cage *cage,
                         const struct clue *clue);

/* Puts a cell in a cage. It is a fault if the cell is outside the grid or already in one. The
 * message counts rows and columns from `origin`, as the input does. */
bool transcript_place(struct transcript *transcript, struct transcript_cage *cage, int x, int y,
                      int origin);

/* Whether it has been named a killer, or has only bare targets that add up as a killer's do. */
bool transcript_is_killer(const struct transcript *transcript);

/* Whether every cage can still make its sum with these givens. */
bool transcript_givens_fit(const struct transcript *transcript);

/* Returns a puzzle for puzzle_free(), or NULL if there was a fault. */
struct puzzle *transcript_finish(struct transcript *transcript);

#endif
