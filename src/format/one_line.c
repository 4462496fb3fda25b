/* A Sudoku on one line, a character for each cell; a name may follow. */
#include "format/one_line.h"

#include <string.h>

#include "base/excerpt.h"
#include "format/write.h"
#include "puzzle/draft.h"
#include "puzzle/names.h"

static const char blanks[] = ".0_*-xX";
static const char usual_cells[] = ".0123456789";
static const char separators[] = " \t,;#\"'";

int one_line_size(size_t cell_count)
{
    for (int size = 1; size <= MAX_DIGIT; size++) {
        if ((size_t)size * (size_t)size == cell_count && kind_box_height(size))
            return size;
    }
    return 0;
}

/* A line that is a little short, or has a stray character, is still a Sudoku: a broken one. */
static bool recognises(const char *line)
{
    enum {
        SMALLEST = 16,
        USUAL = 81,
    };
    line += *line == '"' || *line == '\'';
    size_t cells = strspn(line, usual_cells);
    if (cells == USUAL && !line[cells])
        return true;
    size_t length = strcspn(line, separators);
    for (size_t i = cells; i < length; i++)
        cells += digit_from_char(line[i]) || strchr(blanks, line[i]);
    bool is_rule = length != USUAL && strspn(line, "-*_+") == length;
    return length >= SMALLEST && !is_rule && cells >= length - length / 8;
}

static bool read_cells(struct puzzle *puzzle, const char *line, struct error *error)
{
    /* Nearly every line is of this kind, and needs no branch for each cell. */
    uint8_t *givens = puzzle->givens;
    size_t count = puzzle->cell_count;
    if (puzzle->max_digit >= 9 && strspn(line, usual_cells) == count) {
        for (size_t i = 0; i < count; i++)
            givens[i] = (uint8_t)((line[i] - '0') * (line[i] != '.'));
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        int digit = digit_from_char(line[i]);
        if (digit > puzzle->max_digit || (!digit && !strchr(blanks, line[i])))
            return error_set(error, puzzle->line,
                             "character %zu is '%s'; expected 1 to %c, or '.' for an empty cell",
                             i + 1, excerpt_character(line + i).text,
                             digit_char(puzzle->max_digit));
        givens[i] = (uint8_t)digit;
    }
    return true;
}

struct puzzle *one_line_new_sudoku(struct source *source, int size, size_t line)
{
    if (!source->blank || source->blank->width != size) {
        puzzle_free(source->blank);
        source->blank = draft_finish(draft_new(KIND_SUDOKU, size, size, 0), &(struct error){0});
    }
    struct puzzle *puzzle = puzzle_copy(source->blank);
    puzzle->line = line;
    return puzzle;
}

struct puzzle *one_line_read_cells(struct source *source, const char *cells, size_t length,
                                   struct error *error)
{
    const struct lines *lines = &source->lines;
    int size = one_line_size(length);
    if (!size) {
        error_set(
            error, lines->number,
            "the line has %zu cells; expected 81 for a 9x9 Sudoku (or 16, 36, 64, 144 or 256)",
            length);
        return NULL;
    }

    struct puzzle *puzzle = one_line_new_sudoku(source, size, lines->number);
    if (read_cells(puzzle, cells, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

static struct puzzle *read_one_line(struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    lines_take(&source->lines);
    line += *line == '"' || *line == '\'';
    size_t length = strcspn(line, separators);
    struct puzzle *puzzle = one_line_read_cells(source, line, length, error);
    if (puzzle && line[length])
        puzzle_set_name(puzzle, line + length + strspn(line + length, separators));
    return puzzle;
}

void write_briefly(struct text *out, const struct puzzle *puzzle)
{
    if (puzzle->kind == KIND_SUDOKU && puzzle_is_classic(puzzle))
        names_add_values(out, puzzle, puzzle->givens);
    else
        write_native(out, puzzle);
}

const struct family one_line_family = {"line", true, recognises, read_one_line};
