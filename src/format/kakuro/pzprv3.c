/* Kakuro as the editor of puzz.link saves it: "pzprv3", "kakuro", the rows and the columns inside
 * the border, a grid whose inner clues are ACROSS,DOWN, and then the player's entries. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kakuro/sheet.h"

static const char spaces[] = " \t\"";

static bool opens_with(const char *line, const char *word)
{
    return strncasecmp(line + (*line == '"'), word, strlen(word)) == 0;
}

static bool recognises(const char *line)
{
    return opens_with(line, "pzprv3");
}

static bool take_word(struct kakuro_sheet *sheet, struct lines *lines, const char *word)
{
    const char *line = sheet_peek(lines, NULL);
    if (!line || !opens_with(line, word))
        return error_set(sheet->error, lines->number,
                         "expected '%s', as in a Kakuro's pzprv3 file, but found '%s'", word,
                         excerpt(line ? line : "", 20).text);
    lines_take(lines);
    return true;
}

static bool take_side(struct kakuro_sheet *sheet, struct lines *lines, const char *what, int *side)
{
    const char *line = sheet_peek(lines, NULL);
    int sizes[2];
    if (!line || sheet_sizes(line, sizes) != 1)
        return error_set(sheet->error, lines->number, "expected the number of %s", what);
    lines_take(lines);
    *side = sizes[0] + 1;
    return true;
}

static bool read_sum(const char **field, int *sum)
{
    static const char none[] = "-1";
    if (opens_with(*field, none)) {
        *field += strlen(none);
        return true;
    }
    bool found = isdigit((unsigned char)**field);
    *sum = words_take_number(field);
    return found;
}

static bool read_border(struct kakuro_sheet *sheet, const char *field, bool on_top)
{
    struct native_square square = {0};
    const char *rest = field;
    if (strcmp(field, ".") != 0 &&
        (!read_sum(&rest, on_top ? &square.down : &square.across) || *rest))
        return sheet_refuse(sheet, field, "a sum, or 0 for none");
    return sheet_add(sheet, square);
}

static bool read_pair(const char *field, struct native_square *square)
{
    if (!read_sum(&field, &square->across) || (*field != ',' && *field != ';'))
        return false;
    field++;
    return read_sum(&field, &square->down) && !*field;
}

static bool read_inside(struct kakuro_sheet *sheet, const char *field)
{
    struct native_square square = {.playable = strcmp(field, ".") == 0};
    if (!square.playable && !read_pair(field, &square))
        return sheet_refuse(sheet, field, "'.' for a cell, or ACROSS,DOWN");
    return sheet_add(sheet, square);
}

static bool read_field(struct kakuro_sheet *sheet, const char *field, int x, int y)
{
    return x && y ? read_inside(sheet, field) : read_border(sheet, field, y == 0);
}

/* The entries, and any history after them, are no part of the puzzle. */
static void skip_play(struct lines *lines, int rows)
{
    bool after_gap = false;
    for (const char *line; (line = sheet_peek(lines, &after_gap)) && !recognises(line); rows--) {
        bool is_entries = rows > 0 && words_hold_only(line, "0123456789.[], \t\"");
        if (after_gap && !is_entries)
            return;
        after_gap = false;
        lines_take(lines);
    }
}

static struct puzzle *read_pzprv3(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct kakuro_sheet sheet = {.line = lines->number, .error = error};
    int width = 0;
    int height = 0;
    bool sound = take_word(&sheet, lines, "pzprv3") && take_word(&sheet, lines, "kakuro") &&
                 take_side(&sheet, lines, "rows", &height) &&
                 take_side(&sheet, lines, "columns", &width) &&
                 sheet_read_grid(&sheet, source, width, height, spaces, read_field);
    if (sound)
        skip_play(lines, height - 1);
    return sheet_finish(&sheet, sound);
}

const struct family pzprv3_family = {
    .name = "pzprv3", .recognises = recognises, .read = read_pzprv3};
