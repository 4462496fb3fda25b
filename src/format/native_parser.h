/* The native reader's state, shared by the files that make it up. */
#ifndef GRIDWIT_FORMAT_NATIVE_PARSER_H
#define GRIDWIT_FORMAT_NATIVE_PARSER_H

#include "base/list.h"
#include "format/lines.h"
#include "puzzle/draft.h"

struct native_label {
    char *text;
    size_t first_line, clue_line;
};

struct entries_line {
    char *words;
    size_t line;
};

struct native_parser {
    struct lines *lines;
    struct error *error;
    struct draft *draft;
    enum kind kind;
    int width, height;
    bool from_sheet;
    bool tolerant;        /* it reads on past faults */
    size_t lost_line;     /* of the first of them */
    size_t last_line;     /* that belongs to the puzzle */
    char *parts;          /* what is left to read, if the puzzle is on one line; or NULL */
    size_t parts_taken;   /* of that line */
    struct error uncaged; /* the first cell in no cage, which only the rule loose-cages allows */
    LIST(struct native_label) labels;  /* a cage's number is its place here */
    LIST(struct entries_line) entries; /* read once the puzzle is built */
};

#define FAIL(parser, ...) error_set((parser)->error, (parser)->lines->number, __VA_ARGS__)

/* Whether to read on after a fault in the current line. */
static inline bool native_tolerate(struct native_parser *parser)
{
    if (!parser->lost_line)
        parser->lost_line = parser->lines->number;
    return parser->tolerant;
}

/* native_row.c */
bool native_read_row(struct native_parser *parser, int y, char *line);
struct native_label *native_find_label(const struct native_parser *parser, const char *text);

#endif
