/* Kakuro in the pzl format: '*' is a cell, '.' a block, DOWN/ACROSS a clue, and a bare number the
 * across sum if a cell follows it and otherwise the down sum. */
#include <ctype.h>
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/kakuro/sheet.h"
#include "format/write.h"
#include "format/writer.h"
#include "puzzle/names.h"

static bool is_row(const char *line)
{
    return words_hold_only(line, "0123456789*./\\" SHEET_SEPARATORS);
}

/* A long line without separators is a Sudoku, and lists of those have to be read quickly. */
static bool recognises(const char *line)
{
    enum {
        SHORTEST_SUDOKU = 16
    };
    return line[*line == '"'] == '.' &&
           (strpbrk(line, SHEET_SEPARATORS "/\\") || strlen(line) < SHORTEST_SUDOKU);
}

static bool is_divider(char character)
{
    return character == '/' || character == '\\';
}

static struct native_square read_clue(const char **rest)
{
    int sum = words_take_number(rest);
    if (is_divider(**rest)) {
        ++*rest;
        return (struct native_square){.down = sum, .across = words_take_number(rest)};
    }
    bool across = (*rest)[strspn(*rest, SHEET_SEPARATORS)] == '*';
    return (struct native_square){.down = across ? 0 : sum, .across = across ? sum : 0};
}

static bool read_row(struct kakuro_sheet *sheet, const char *rest)
{
    while (*(rest += strspn(rest, SHEET_SEPARATORS))) {
        struct native_square square = {.playable = *rest == '*'};
        if (*rest == '*' || *rest == '.')
            rest++;
        else if (isdigit((unsigned char)*rest) || is_divider(*rest))
            square = read_clue(&rest);
        else
            return sheet_refuse(sheet, rest, "'*' for a cell, '.' for a block, or a clue");
        if (!sheet_add(sheet, square))
            return false;
    }
    return true;
}

static struct puzzle *read_pzl(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct kakuro_sheet sheet = {.line = lines->number, .error = error};
    bool sound = true;
    bool has_clue = false;
    bool has_cell = false;
    bool after_gap = false;
    for (const char *line; (line = sheet_peek(lines, &after_gap)); after_gap = false) {
        bool with_cell = strchr(line, '*');
        /* A grid starts with a row that has no cell, and cells come straight below its sums. */
        if ((after_gap && !(with_cell && is_row(line))) || (has_clue && !has_cell && !with_cell))
            break;
        has_cell = has_cell || with_cell;
        has_clue = has_clue || strpbrk(line, "123456789") || !is_row(line);
        sound = sound && sheet_add_row(&sheet, lines->number) && read_row(&sheet, line);
        lines_take(lines);
    }
    if (!has_cell)
        family_declines(error);
    else
        source->took_all = true;
    return sheet_finish(&sheet, sound && has_cell);
}

const struct family pzl_family = {.name = "pzl", .recognises = recognises, .read = read_pzl};

static void add_square(struct text *out, const struct puzzle *puzzle, int x, int y)
{
    if (puzzle_cell_at(puzzle, x, y) != NO_CELL) {
        text_add_char(out, '*');
        return;
    }
    int down = block_sum(puzzle, x, y, ROLE_DOWN);
    int across = block_sum(puzzle, x, y, ROLE_ACROSS);
    if (down && across)
        text_printf(out, "%d/%d", down, across);
    else if (down || across)
        text_printf(out, "%d", down + across);
    else
        text_add_char(out, '.');
}

static bool check_pzl(const struct puzzle *puzzle, struct error *error)
{
    if (!writer_check_no_givens(puzzle, ": it has only sums", error))
        return false;
    FOR_EACH_GROUP (run, puzzle) {
        const struct cell *first = &puzzle->cells[run->cells[0]];
        if (run->role == ROLE_ACROSS && !group_has_clue(run) &&
            block_sum(puzzle, first->x - 1, first->y, ROLE_DOWN))
            return error_set(error, run->line,
                             "the run across from %s: it has no sum, so the down sum before it "
                             "would be taken for one",
                             name_of_cell(puzzle, run->cells[0]).text);
    }
    return true;
}

static void write_pzl(struct text *out, const struct puzzle *puzzle)
{
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            add_square(out, puzzle, x, y);
            text_add_char(out, x + 1 < puzzle->width ? ',' : '\n');
        }
    }
}

const struct writer pzl_writer = {"pzl", KIND(KAKURO), EXTENT_BLOCK, write_pzl, check_pzl, false};
