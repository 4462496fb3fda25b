/* A family of formats that the reader understands. Each lives in a file of its own, and has a row
 * in family.c.
 *
 * The reader tries every family that recognises a puzzle's first line. One success wins, different
 * puzzles are an error, and with no success the error is that of the family that got furthest. */
#ifndef GRIDWIT_FORMAT_FAMILY_H
#define GRIDWIT_FORMAT_FAMILY_H

#include "format/lines.h"
#include "puzzle/puzzle.h"

#define NO_COLUMN SIZE_MAX

/* How the rows of a table are read. Columns count from 0. */
struct table_layout {
    char separator; /* '\0' if no table is under way */
    size_t column;
    size_t name_column; /* or NO_COLUMN, to make the name of all the others */
    size_t width;
    bool has_only_solutions;
};

/* An input, and what is kept from one of its puzzles to the next. */
struct source {
    struct lines lines;
    bool took_all;  /* the lines taken are the whole puzzle, even if it is broken */
    bool took_part; /* the puzzle just read shares its line with the next, so the line stays */
    bool is_sure;   /* the family knows that the lines are its own, so no other is tried */
    struct puzzle *blank; /* an empty Sudoku, since copying one is far quicker than building it */
    struct table_layout table;
    struct text broken_name; /* of the latest row whose puzzle was unreadable */
    size_t broken_line;
    int depth;                      /* how many other texts this one lies within */
    size_t game_line, game_offset;  /* how far a line of XML with many games has been read */
    struct json_document *document; /* parsed, with puzzles still to be read; or NULL */
};

void source_close(struct source *source);
void json_document_free(struct json_document *document);

struct family {
    const char *name;
    bool one_line; /* a puzzle is one line, and so may be given in place of a file's name */

    /* Whether a puzzle of this family, sound or broken, may start with this line. Cheap, and it
     * may be generous. */
    bool (*recognises)(const char *line);

    /* Reads the puzzle that starts at the next line. After a fault the reader skips from the last
     * line taken to the next blank line, header or title, unless it has set `took_all`. */
    struct puzzle *(*read)(struct source *source, struct error *error);
};

/* What `read` may return in place of a puzzle or a fault. Each gives NULL. */
struct puzzle *family_declines(struct error *error); /* the text is not of this family at all */
struct puzzle *family_skips(struct error *error);    /* the lines taken are a header or trailer */

extern const struct family native_family, folded_family, keen_family, solo_family, one_line_family;
extern const struct family backslash_family, pzl_family, puzzlink_family, pzprv3_family,
    prop_family;
extern const struct family keen_save_family, letter_grid_family, cage_list_family, atsvh_family;
extern const struct family killer_code_family, coordinates_family, number_grid_family,
    foreign_family;
extern const struct family grid_family, pencil_marks_family, table_family, opensudoku_family;

/* The rest of a table whose first line table_family has read. It reads one row, and declines the
 * line at which the table ends. */
extern const struct family table_rows_family;

extern const struct family json_family, minizinc_family, ruled_family, link_family,
    candidates_family, hodoku_family;
extern const struct family labelled_family, spaced_family, web_family;

/* When two families read the same lines, the outcome that is later in this list wins. */
enum reading_outcome {
    OUTCOME_NOTHING, /* the text is of no family */
    OUTCOME_FAULT,
    OUTCOME_SKIPPED, /* a header or trailer */
    OUTCOME_PUZZLE,
    OUTCOME_AMBIGUOUS,
};

/* What a family makes of the lines from a puzzle's start. The caller owns any puzzle, and moves the
 * lines on to `end`. */
struct family_reading {
    enum reading_outcome outcome;
    const struct family *family;
    struct puzzle *puzzle;
    struct error error;
    struct lines_place end;
    bool is_whole; /* nothing of a broken puzzle lies beyond `end` */
    bool is_sure;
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
