/* A Sudoku under way on one line: 729 candidates, or a line of HoDoKu's library. */
#include <ctype.h>
#include <string.h>

#include "base/excerpt.h"
#include "format/one_line.h"
#include "puzzle/names.h"

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
    CANDIDATES = CELLS * SIZE,
    FEWEST_GIVENS = 17, /* of a Sudoku with one solution */
    CODE_DIGITS = 4,    /* at least */
    DELETION_DIGITS = 3,
};

static const char figures[] = ".0123456789";
static const char separators[] = " \t,;#";

static bool has_candidates(const char *line)
{
    size_t length = strspn(line, figures);
    return length >= CANDIDATES - CELLS && length <= CANDIDATES + CELLS &&
           strchr(separators, line[length]);
}

static bool fill_candidates(struct puzzle *puzzle, const char *line, struct error *error)
{
    size_t length = strspn(line, figures);
    if (length != CANDIDATES)
        return error_set(error, puzzle->line, "the line has %zu candidates; expected %d", length,
                         CANDIDATES);
    int givens = 0;
    for (size_t cell = 0; cell < CELLS; cell++) {
        digit_set digits = 0;
        for (int digit = 1; digit <= SIZE; digit++, line++) {
            if (digit_from_char(*line) == digit)
                digits |= digit_bit(digit);
            else if (digit_from_char(*line))
                return error_set(error, puzzle->line, "%s has '%c' in the place of candidate %d",
                                 name_of_cell(puzzle, cell).text, *line, digit);
        }
        if (!digits)
            return error_set(error, puzzle->line, "%s has no candidate",
                             name_of_cell(puzzle, cell).text);
        givens += is_single(digits);
        if (is_single(digits))
            puzzle->givens[cell] = (uint8_t)lowest_digit(digits);
        else
            puzzle_set_entry(puzzle, cell, (struct entry){.marks = digits});
    }
    puzzle_set_name(puzzle, line + strspn(line, separators));
    return givens >= FEWEST_GIVENS ||
           error_set(error, puzzle->line,
                     "this is a Sukaku, whose clues are its candidates; gridwit does not play it");
}

/* :CODE:DIGITS:GRID:DELETED:..., where a variant may follow the code. */
static bool is_hodoku(const char *line)
{
    size_t length = *line == ':' ? strspn(line + 1, "0123456789") : 0;
    return length >= CODE_DIGITS && (line[length + 1] == ':' || line[length + 1] == '-');
}

static const char *next_field(const char *at)
{
    at += strcspn(at, ":");
    return at + (*at == ':');
}

/* A '+' comes before a value that the player placed. */
static bool fill_values(struct puzzle *puzzle, const char *at, uint8_t *values, struct error *error)
{
    size_t cell = 0;
    for (; *at && *at != ':'; at++, cell++) {
        bool is_players = *at == '+' && isdigit((unsigned char)at[1]);
        at += is_players;
        if (!strchr(figures, *at))
            return error_set(error, puzzle->line,
                             "cell %zu is '%s'; expected 1 to 9, or '.' for an empty cell",
                             cell + 1, excerpt_character(at).text);
        if (cell >= CELLS)
            continue;
        values[cell] = (uint8_t)digit_from_char(*at);
        if (is_players)
            puzzle_set_entry(puzzle, cell, (struct entry){.value = values[cell]});
        else
            puzzle->givens[cell] = values[cell];
    }
    return cell == CELLS ||
           error_set(error, puzzle->line, "the grid has %zu cells; expected %d", cell, CELLS);
}

/* The marks are what the values allow, less a list of digit, row and column. */
static bool fill_marks(struct puzzle *puzzle, const char *at, const uint8_t *values,
                       struct error *error)
{
    digit_set gone[CELLS] = {0};
    for (; *at && *at != ':'; at += DELETION_DIGITS + strspn(at + DELETION_DIGITS, " ")) {
        if (strspn(at, "123456789") != DELETION_DIGITS)
            return error_set(error, puzzle->line,
                             "a deleted candidate is '%s'; expected a digit, a row and a column",
                             excerpt(at, DELETION_DIGITS + 1).text);
        gone[puzzle_cell_at(puzzle, at[2] - '1', at[1] - '1')] |= digit_bit(at[0] - '0');
    }
    for (size_t cell = 0; cell < CELLS; cell++) {
        FOR_EACH_GROUP_OF (house, puzzle, cell) {
            FOR_EACH_CELL (peer, house)
                gone[cell] |= digit_bit(values[peer]);
        }
        if (!values[cell])
            puzzle_set_entry(puzzle, cell, (struct entry){.marks = puzzle->digits & ~gone[cell]});
    }
    return true;
}

static bool fill_hodoku(struct puzzle *puzzle, const char *line, struct error *error)
{
    const char *grid = next_field(next_field(next_field(line)));
    const char *deleted = next_field(grid);
    uint8_t values[CELLS] = {0};
    return fill_values(puzzle, grid, values, error) &&
           (strchr(":", *deleted) || fill_marks(puzzle, deleted, values, error));
}

static struct puzzle *read_with(bool (*fill)(struct puzzle *, const char *, struct error *),
                                struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    lines_take(&source->lines);
    struct puzzle *puzzle = one_line_new_sudoku(source, SIZE, source->lines.number);
    if (fill(puzzle, line, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

static struct puzzle *read_candidates(struct source *source, struct error *error)
{
    return read_with(fill_candidates, source, error);
}

static struct puzzle *read_hodoku(struct source *source, struct error *error)
{
    return read_with(fill_hodoku, source, error);
}

const struct family candidates_family = {
    .name = "candidates", .one_line = true, .recognises = has_candidates, .read = read_candidates};
const struct family hodoku_family = {
    .name = "hodoku", .one_line = true, .recognises = is_hodoku, .read = read_hodoku};
