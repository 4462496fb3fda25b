/* Kakuro in the PROP format: ROWS,COLUMNS, then rows in which '*' is a block, '?' a cell, a digit a
 * given, and C12F7 a clue of 12 down and 7 across. */
#include <ctype.h>
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/kakuro/sheet.h"

static bool recognises(const char *line)
{
    int sizes[2];
    return sheet_sizes(line, sizes) == 2;
}

static bool is_row(const char *line)
{
    line += *line == '"';
    bool has_clue = toupper((unsigned char)*line) == 'F' && isdigit((unsigned char)line[1]);
    return (*line == '*' || has_clue) && !strchr(line, '\\');
}

static bool read_clue(const char *field, struct native_square *square)
{
    while (*field) {
        int letter = toupper((unsigned char)*field++);
        int *sum = letter == 'C' ? &square->down : letter == 'F' ? &square->across : NULL;
        if (!sum || *sum || !isdigit((unsigned char)*field))
            return false;
        *sum = words_take_number(&field);
    }
    return true;
}

static bool read_field(struct kakuro_sheet *sheet, const char *field, int x, int y)
{
    struct native_square square = {0};
    if (strcmp(field, "?") == 0)
        square.playable = true;
    else if (*field >= '1' && *field <= '9' && !field[1])
        square = (struct native_square){.playable = true, .given = *field - '0'};
    else if (strcmp(field, "*") != 0 && !read_clue(field, &square))
        return sheet_refuse(sheet, field, "'*', '?', a digit or a clue such as C12F7");
    if (square.playable && (x == 0 || y == 0))
        return sheet_refuse(sheet, field, "'*' or a clue");
    return sheet_add(sheet, square);
}

static bool check_end(struct kakuro_sheet *sheet, struct source *source, int height)
{
    const char *next = lines_peek(&source->lines);
    return !next || !is_row(next) ||
           error_set(sheet->error, source->lines.number,
                     "the grid goes on; expected %d rows, as its first line says", height);
}

static struct puzzle *read_prop(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct kakuro_sheet sheet = {.line = lines->number, .error = error};
    int sizes[2];
    bool has_size = sheet_sizes(lines_peek(lines), sizes) == 2;
    lines_take(lines);
    const char *top = has_size ? sheet_peek(lines, NULL) : NULL;
    if (!top || !is_row(top))
        return family_declines(error);
    int height = sizes[0];
    int width = sizes[1];
    return sheet_finish(
        &sheet, sheet_read_grid(&sheet, source, width, height, SHEET_SEPARATORS, read_field) &&
                    check_end(&sheet, source, height));
}

const struct family prop_family = {.name = "prop", .recognises = recognises, .read = read_prop};
