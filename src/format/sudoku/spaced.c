/* A 9x9 Sudoku on one line, with gaps between its cells or its rows, as in
 * "0 9 0 0 2" or ".9..2..1./145.392..". */
#include <string.h>

#include "format/one_line.h"

enum {
    SIZE = 9,
    CELLS = 81,
};

static const char cell_characters[] = ".0123456789_*";
static const char gaps[] = " /";

/* Groups of one length tell it from a damaged puzzle with a number beside it. */
static bool gather(const char *line, char cells[CELLS + 1])
{
    size_t group = strspn(line, cell_characters);
    if (!group || SIZE % group != 0)
        return false;
    for (size_t count = 0; count < CELLS; count += group) {
        if (strspn(line, cell_characters) != group)
            return false;
        memcpy(cells + count, line, group);
        line += group + strspn(line + group, gaps);
    }
    cells[CELLS] = '\0';
    return !*line;
}

static bool recognises(const char *line)
{
    char cells[CELLS + 1];
    return gather(line, cells);
}

static struct puzzle *read_spaced(struct source *source, struct error *error)
{
    char cells[CELLS + 1];
    if (!gather(lines_peek(&source->lines), cells))
        return family_declines(error);
    lines_take(&source->lines);
    return one_line_read_cells(source, cells, CELLS, error);
}

const struct family spaced_family = {"spaced", true, recognises, read_spaced};
