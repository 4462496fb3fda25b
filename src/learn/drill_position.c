#include "learn/drill_position.h"

#include <string.h>

enum {
    LETTER_BITS = 6,
};

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

struct bit_writer {
    struct text *out;
    int bits, count;
};

struct bit_reader {
    const char *rest;
    int bits, count;
    bool failed;
};

static void flush(struct bit_writer *writer)
{
    if (writer->count > 0)
        text_add_char(writer->out, letters[writer->bits]);
    writer->bits = writer->count = 0;
}

static void put_bit(struct bit_writer *writer, bool bit)
{
    writer->bits |= bit << writer->count;
    if (++writer->count == LETTER_BITS)
        flush(writer);
}

static bool take_bit(struct bit_reader *reader)
{
    if (reader->count == 0) {
        const char *letter = *reader->rest ? strchr(letters, *reader->rest) : NULL;
        if (!letter) {
            reader->failed = true;
            return false;
        }
        reader->rest++;
        reader->bits = (int)(letter - letters);
        reader->count = LETTER_BITS;
    }
    return reader->bits >> (LETTER_BITS - reader->count--) & 1;
}

static digit_set false_candidates(const struct grid *grid, const uint8_t *solution, size_t cell)
{
    if (grid->values[cell])
        return 0;
    return grid->puzzle->digits & ~grid_excluded(grid, cell) & ~digit_bit(solution[cell]);
}

struct grid drill_position_start(const struct puzzle *puzzle, const uint8_t *values)
{
    struct grid grid = grid_from_marks(puzzle, values, NULL);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!values[cell] && puzzle->cells[cell].allowed != puzzle->digits)
            grid.candidates[cell] = puzzle->digits & ~grid_excluded(&grid, cell);
    }
    return grid;
}

void drill_position_write(struct text *out, const struct grid *grid, const uint8_t *solution,
                          bool marks)
{
    const struct puzzle *puzzle = grid->puzzle;
    struct bit_writer writer = {.out = out};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!puzzle->givens[cell])
            put_bit(&writer, grid->values[cell] != 0);
    }
    flush(&writer);
    if (!marks)
        return;

    text_add_char(out, ':');
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        FOR_EACH_DIGIT (digit, false_candidates(grid, solution, cell))
            put_bit(&writer, has_digit(grid->candidates[cell], digit));
    }
    flush(&writer);
}

bool drill_position_read(const char *word, const struct puzzle *puzzle, const uint8_t *solution,
                         struct grid *grid, bool *marks)
{
    struct bit_reader reader = {.rest = word};
    *grid = drill_position_start(puzzle, puzzle->givens);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!puzzle->givens[cell] && take_bit(&reader))
            grid_place(grid, cell, solution[cell]);
    }

    *marks = *reader.rest == ':';
    if (*marks) {
        reader.rest++;
        reader.count = 0;
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            FOR_EACH_DIGIT (digit, false_candidates(grid, solution, cell)) {
                if (!take_bit(&reader))
                    grid->candidates[cell] &= ~digit_bit(digit);
            }
        }
    }
    return !reader.failed && !*reader.rest;
}
