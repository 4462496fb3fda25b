/* An address that holds a Sudoku: as its 81 cells, or packed by f-puzzles. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "format/match.h"
#include "format/one_line.h"
#include "format/sudoku/fpuzzles.h"
#include "format/sudoku/lz_string.h"
#include "format/sudoku/variants.h"

enum {
    CELLS = 81,
    FEWEST_CELLS = 72, /* of something worth calling a broken puzzle */
};

static const char host_characters[] = "abcdefghijklmnopqrstuvwxyz0123456789.-";
static const char cell_characters[] = "0123456789._-*";

static const char *after(const char *text, const char *start)
{
    return starts_with(text, start) ? text + strlen(start) : NULL;
}

/* What follows the host's name, or NULL if this is no address. */
static const char *path_of(const char *line)
{
    line += *line == '<';
    const char *host = after(line, "https://") ? after(line, "https://") : after(line, "http://");
    if (!host && !islower((unsigned char)*line))
        return NULL;
    size_t length = strspn(host ? host : line, host_characters);
    if (host)
        return host + length;
    const char *dot = memchr(line, '.', length);
    return dot && islower((unsigned char)dot[1]) && (line[length] == '/' || line[length] == '?') &&
                   strlen(line) > FEWEST_CELLS
               ? line + length
               : NULL;
}

static bool recognises(const char *line)
{
    return path_of(line) && !strstr(line, "kakuro");
}

/* Undoes percent-encoding, and the change of '+' to a space that goes with it. */
static void add_decoded(struct text *out, const char *at, size_t length)
{
    for (const char *end = at + length; at < end; at++) {
        char character = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            character = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_add_char(out, (char)(character == ' ' ? '+' : character));
    }
}

static const char *packed_data(const char *path)
{
    static const char *const marks[] = {"load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const char *mark = strstr(path, marks[i]);
        /* Any packed JSON object starts so. */
        if (mark && after(mark + strlen(marks[i]), "N4"))
            return mark + strlen(marks[i]);
    }
    return NULL;
}

static struct puzzle *read_packed(const char *data, size_t line, struct error *error)
{
    struct text expanded = {0};
    struct json *json = lz_string_expand(data, &expanded, line, error)
                            ? json_parse(text_string(&expanded), line, error)
                            : NULL;
    struct puzzle *puzzle = json ? fpuzzles_build(json, line, error) : NULL;
    error->line = line;
    json_free(json);
    text_free(&expanded);
    return puzzle;
}

static bool is_full(const char *cells)
{
    return strspn(cells, "123456789") >= CELLS;
}

/* Finds the cells, passing over a solution beside them. Gives NULL if there are none. */
static bool find_cells(const char *path, const char **found, size_t *count, size_t line,
                       struct error *error)
{
    for (const char *at = path; *(at += strcspn(at, cell_characters));) {
        const char *cells = at;
        size_t length = strspn(at, cell_characters);
        at += length;
        /* The full stop of a sentence, or of an ending such as ".html". */
        length -= length == CELLS + 1 && at[-1] == '.';
        if (length < FEWEST_CELLS || (*found && is_full(cells)))
            continue;
        if (*found && !is_full(*found) && (length != *count || memcmp(cells, *found, length) != 0))
            return error_set(error, line, "the link holds two different grids; expected one");
        *found = cells;
        *count = length;
    }
    return true;
}

static struct puzzle *read_cells(struct source *source, const char *address, struct error *error)
{
    size_t line = source->lines.number;
    const char *cells = NULL;
    size_t count = 0;
    if (!find_cells(path_of(address), &cells, &count, line, error))
        return NULL;
    if (!cells)
        return family_declines(error);
    const char *rule = strstr(address, "killer") ? "killer cages" : variant_named_in(address);
    if (rule)
        error_set(error, line,
                  "this links to a Sudoku with the rule '%s'; gridwit reads only the "
                  "cells of a plain one",
                  rule);
    else if (count != CELLS)
        error_set(error, line, "the link has %zu cells; expected %d", count, CELLS);
    else
        return one_line_read_cells(source, cells, count, error);
    return NULL;
}

static struct puzzle *read_address(struct source *source, const char *address, struct error *error)
{
    size_t line = source->lines.number;
    const char *path = path_of(address);
    if (!path)
        return family_declines(error);
    if (packed_data(path))
        return read_packed(packed_data(path), line, error);

    bool is_pad = strstr(address, "sudokupad.") || strstr(address, "crackingthecryptic.");
    if (is_pad && (strstr(path, "sclN") || strstr(path, "ctcN")))
        error_set(error, line,
                  "this is one of SudokuPad's own links (scl or ctc), which hold a "
                  "drawing and no rules; use the puzzle's f-puzzles link");
    else if ((is_pad || strstr(address, "f-puzzles.")) && strlen(path) < FEWEST_CELLS)
        error_set(error, line,
                  "this short link of %s holds only an id; use the long link, which "
                  "holds the puzzle",
                  is_pad ? "SudokuPad" : "f-puzzles");
    else
        return read_cells(source, address, error);
    return NULL;
}

static struct puzzle *read_link(struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    lines_take(&source->lines);
    /* Packed data may have spaces, and it marks its own end. Otherwise a name follows one. */
    size_t length = packed_data(line) ? strlen(line) : strcspn(line, " \t");
    struct text address = {0};
    add_decoded(&address, line, length);
    struct puzzle *puzzle = read_address(source, text_string(&address), error);
    if (puzzle && line[length])
        puzzle_set_name(puzzle, line + length + strspn(line + length, " \t#"));
    text_free(&address);
    return puzzle;
}

const struct family link_family = {
    .name = "link", .one_line = true, .recognises = recognises, .read = read_link};
