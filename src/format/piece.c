#include "format/piece.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "format/native.h"

struct piece {
    const struct family *family;
    struct text text;
    size_t line;
};

/* A row or a clue as the native format writes it, and so neither a title nor another puzzle. */
static bool is_plain_part(const char *line)
{
    enum {
        LONGEST_FIELD = sizeof "45\\45" - 1
    };
    size_t length = strcspn(line, " ");
    return *line == '#' || (line[length] && length <= LONGEST_FIELD &&
                            !(isupper((unsigned char)line[0]) && islower((unsigned char)line[1])));
}

/* A Sudoku may have blank lines between its bands, and costs little to build. */
static bool cut_block(struct lines *lines, struct text *text)
{
    const char *line = lines_peek(lines);
    size_t length = strcspn(line, " ");
    if (!islower((unsigned char)*line) || line[length] != ' ' ||
        strncmp(line, kinds[KIND_SUDOKU].name, length) == 0 || !native_is_header(line))
        return false;
    bool has_cages = strncmp(line, kinds[KIND_KAKURO].name, length) != 0;
    bool has_clue = false;
    do {
        text_add(text, line);
        text_add_char(text, '\n');
        const char *second = strchr(line, ' ');
        has_clue = *line == '#' ? has_clue
                                : lines->number > lines->start.taken + 1 && second &&
                                      isdigit((unsigned char)second[1]) && !strchr(second + 1, ' ');
        lines_take(lines);
    } while ((line = lines_peek(lines)) && *line && is_plain_part(line));
    return !lines->faulty && (!line || !*line) && (has_clue || !has_cages);
}

/* These never have two puzzles on a line, and take longer to build than to find. */
static bool cut_line(struct lines *lines, const struct family *listed, struct text *text)
{
    const char *line = lines_peek(lines);
    if ((listed != &puzzlink_family && listed != &keen_family && listed != &solo_family &&
         listed != &folded_family) ||
        strpbrk(line, " \t;\"") || !listed->recognises(line))
        return false;
    text_add(text, line);
    lines_take(lines);
    return true;
}

struct piece *piece_cut(struct lines *lines, const struct family *listed)
{
    struct piece piece = {.family = listed, .line = lines->number};
    if (!cut_line(lines, listed, &piece.text)) {
        piece.family = &native_family;
        if (!cut_block(lines, &piece.text)) {
            if (piece.text.length)
                lines_rewind(lines);
            text_free(&piece.text);
            return NULL;
        }
    }
    return xmemdup(&piece, 1, sizeof piece);
}

const struct family *piece_family(const struct piece *piece)
{
    return piece->family;
}

struct puzzle *piece_build(struct piece *piece, struct error *error)
{
    struct source source = {.lines.stream = stream_from_string(piece->text.bytes)};
    source.lines.next.taken = piece->line - 1;
    lines_begin_puzzle(&source.lines);
    struct family_reading reading;
    reading_by(&reading, piece->family, &source);
    if (!reading.puzzle) {
        lines_rewind(&source.lines);
        reading_by_any(&reading, piece->family, &source);
    }
    if (reading.outcome == OUTCOME_NOTHING || reading.outcome == OUTCOME_SKIPPED)
        error_set(error, piece->line, "this is not in the format '%s'", piece->family->name);
    else if (!reading.puzzle)
        *error = reading.error;
    source_close(&source);
    piece_free(piece);
    return reading.puzzle;
}

void piece_free(struct piece *piece)
{
    if (piece)
        text_free(&piece->text);
    free(piece);
}
