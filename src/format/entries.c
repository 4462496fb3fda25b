/* An entry is a cell's name and then any of these: =VALUE, :MARKS, ?UNFINISHED_MARKS, ^NOTES. */
#include "format/entries.h"

#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/match.h"
#include "format/write.h"
#include "puzzle/names.h"

enum {
    LINE_WIDTH = 72,
    LARGEST_FOR_FORUMS = 9,
};

#define ENTRIES_KEY "gridwit-entries:"

static const char signs[] = "=:?^";

static void add_digits(struct text *out, const char *sign, digit_set digits)
{
    text_add(out, digits ? sign : "");
    FOR_EACH_DIGIT (digit, digits)
        text_add_char(out, digit_char(digit));
}

void entries_write_native(struct text *out, const struct puzzle *puzzle,
                          const struct entry *entries)
{
    write_native(out, puzzle);
    struct text line = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        struct entry entry = entries[cell];
        if (!puzzle->givens[cell] && (entry.value || entry.marks || entry.notes)) {
            text_printf(&line, "%s %s", line.length ? "" : "# " ENTRIES_KEY,
                        name_of_cell(puzzle, cell).text);
            add_digits(&line, "=", digit_bit(entry.value));
            add_digits(&line, entry.unfinished ? "?" : ":", entry.marks);
            add_digits(&line, "^", entry.notes);
        }
        if (line.length >= LINE_WIDTH - MAX_DIGIT ||
            (line.length && cell + 1 == puzzle->cell_count)) {
            text_printf(out, "%s\n", text_string(&line));
            text_clear(&line);
        }
    }
    text_free(&line);
}

static size_t cell_named(const struct puzzle *puzzle, const char *name, size_t length)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        struct name own = name_of_cell(puzzle, cell);
        if (strlen(own.text) == length && strncasecmp(own.text, name, length) == 0)
            return cell;
    }
    return NO_CELL;
}

static bool read_entry(const struct puzzle *puzzle, const char *rest, struct entry *entry)
{
    do {
        char sign = *rest;
        digit_set digits = 0;
        if (!sign || !strchr(signs, sign))
            return false;
        for (rest++; digit_from_char(*rest); rest++)
            digits |= digit_bit(digit_from_char(*rest));
        if (!digits || digits & ~puzzle->digits || (sign == '=' && !is_single(digits)))
            return false;
        if (sign == '=') {
            entry->value = (uint8_t)lowest_digit(digits);
        } else if (sign == '^') {
            entry->notes = digits;
        } else {
            entry->marks = digits;
            entry->unfinished = sign == '?';
        }
    } while (*rest);
    return true;
}

bool entries_are_in(const char *comment)
{
    return starts_with(comment, ENTRIES_KEY);
}

bool entries_read(struct puzzle *puzzle, char *words, size_t line, struct error *error)
{
    words += strlen(ENTRIES_KEY);
    for (const char *word; (word = words_cut(&words, " \t"));) {
        size_t length = strcspn(word, signs);
        size_t cell = cell_named(puzzle, word, length);
        struct entry entry = {0};
        if (cell == NO_CELL || puzzle->givens[cell])
            return error_set(error, line, "the entry '%s' names no cell that a player can fill",
                             excerpt(word, 20).text);
        if (!read_entry(puzzle, word + length, &entry))
            return error_set(error, line,
                             "the entry is '%s'; expected one such as A1=2 or A1:12, from 1 to %c",
                             excerpt(word, 20).text, digit_char(puzzle->max_digit));
        puzzle_set_entry(puzzle, cell, entry);
    }
    return true;
}

static void add_rule(struct text *out, const struct puzzle *puzzle, const int *widths)
{
    for (int x = 0; x < puzzle->width; x++) {
        text_add(out, x % puzzle->box_width == 0 ? "+-" : "");
        text_repeat(out, "-", (size_t)widths[x] + 1);
    }
    text_add(out, "+\n");
}

/* A cell that wrong values leave without candidates shows them all, since it must show some. */
static digit_set shown_in(const struct grid *grid, size_t cell)
{
    return grid->candidates[cell] ? grid->candidates[cell] : grid->puzzle->digits;
}

bool entries_write_candidates(struct text *out, const struct grid *grid)
{
    const struct puzzle *puzzle = grid->puzzle;
    if (puzzle->kind != KIND_SUDOKU || !puzzle_is_classic(puzzle) ||
        puzzle->width > LARGEST_FOR_FORUMS)
        return false;
    int widths[LARGEST_FOR_FORUMS] = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int *width = &widths[puzzle->cells[cell].x];
        *width = MAX(*width, digit_count(shown_in(grid, cell)));
    }
    for (int y = 0; y < puzzle->height; y++) {
        if (y % puzzle->box_height == 0)
            add_rule(out, puzzle, widths);
        for (int x = 0; x < puzzle->width; x++) {
            digit_set digits = shown_in(grid, puzzle_cell_at(puzzle, x, y));
            add_digits(out, x % puzzle->box_width == 0 ? "| " : "", digits);
            text_repeat(out, " ", (size_t)(widths[x] - digit_count(digits)) + 1);
        }
        text_add(out, "|\n");
    }
    add_rule(out, puzzle, widths);
    return true;
}
