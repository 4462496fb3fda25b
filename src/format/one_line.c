/* A Sudoku on one line, a character for each cell; a name may follow. */
#include <string.h>

#include "format/family.h"
#include "format/write.h"
#include "puzzle/builder.h"
#include "puzzle/names.h"

static const char blanks[] = ".0_*-xX";
static const char separators[] = " \t,;#";

static int size_for(size_t cell_count)
{
    for (int size = 1; size <= MAX_DIGIT; size++) {
        if ((size_t)size * (size_t)size == cell_count && kind_box_height(size))
            return size;
    }
    return 0;
}

/* A line that is a little short, or has a stray character, is a broken Sudoku and no other thing.
 */
static bool recognises(const char *line)
{
    enum {
        SMALLEST = 16
    };
    size_t length = strcspn(line, separators);
    size_t cells = 0;
    for (size_t i = 0; i < length; i++)
        cells += digit_from_char(line[i]) || strchr(blanks, line[i]);
    return length >= SMALLEST && cells >= length - length / 8;
}

static bool read_cells(struct builder *builder, const char *line, int size, size_t number,
                       struct error *error)
{
    for (int i = 0; i < size * size; i++) {
        int digit = digit_from_char(line[i]);
        if (digit > size || (!digit && !strchr(blanks, line[i])))
            return error_set(error, number,
                             "character %d is '%c'; expected 1 to %c, or '.' for an empty cell",
                             i + 1, line[i], digit_char(size));
        builder_set_cell(builder, i % size, i / size, digit);
    }
    return true;
}

static struct puzzle *read_one_line(struct lines *lines, struct error *error)
{
    const char *line = lines_peek(lines);
    lines_take(lines);
    size_t length = strcspn(line, separators);
    int size = size_for(length);
    if (!size) {
        error_set(
            error, lines->number,
            "the line has %zu cells; expected 81 for a 9x9 Sudoku (or 16, 36, 64, 144 or 256)",
            length);
        return NULL;
    }

    struct builder *builder = builder_new(KIND_SUDOKU, size, size, lines->number);
    if (!read_cells(builder, line, size, lines->number, error)) {
        builder_free(builder);
        return NULL;
    }
    builder_set_name(builder, line + length + strspn(line + length, separators));
    return builder_finish(builder, error);
}

void write_briefly(struct text *out, const struct puzzle *puzzle)
{
    if (puzzle->kind == KIND_SUDOKU && puzzle->box_height == kind_box_height(puzzle->height))
        names_add_values(out, puzzle, puzzle->givens);
    else
        write_native(out, puzzle);
}

const struct family one_line_family = {"line", true, recognises, read_one_line};
