/* A collection of the OpenSudoku app: XML with a <game data="..."/> for each puzzle. */
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/match.h"
#include "format/one_line.h"
#include "puzzle/names.h"

enum {
    SIZE = 9,
    NEWEST_VERSION = 5,
};

static const char spaces[] = " \t";

/* The next <game tag of a line that is not inside a comment, or NULL. */
static const char *find_game(const char *at, bool *in_comment)
{
    static const char tag[] = "<game";
    while (at && (at = strstr(at, *in_comment ? "-->" : "<"))) {
        if (*in_comment || starts_with(at, "<!--"))
            *in_comment = !*in_comment;
        else if (starts_with(at, tag) && strchr(" \t/>", at[strlen(tag)]))
            return at;
        at++;
    }
    return NULL;
}

static bool recognises(const char *line)
{
    return *line == '<';
}

/* The value of the data attribute, if it comes before the tag closes. */
static const char *find_data(const char *at, size_t *length)
{
    const char *end = at + strcspn(at, ">");
    for (; (at = strstr(at, "data")) && at < end; at++) {
        const char *value = at + strlen("data");
        value += strspn(value, spaces);
        if (*value++ != '=')
            continue;
        value += strspn(value, spaces);
        if (*value == '"' || *value == '\'') {
            *length = strcspn(value + 1, "\"'");
            return value + 1;
        }
    }
    return NULL;
}

/* Takes a number and the bars after it; version 2 wrote two. */
static bool take_field(const char **at, int *number)
{
    const char *start = *at;
    *number = words_take_number(at);
    bool is_sound = *at > start && **at == '|';
    *at += strspn(*at, "|");
    return is_sound;
}

/* Version 1 lists them, as "1,5," or "-"; the others have a bit for each. */
static bool take_marks(const char **at, int version, digit_set *marks)
{
    int bits = 0;
    if (version > 1) {
        bool is_sound = take_field(at, &bits);
        *marks = (digit_set)bits & digits_up_to(SIZE);
        return is_sound;
    }
    for (; **at && strchr("0123456789,-", **at); ++*at)
        *marks |= digit_bit(digit_from_char(**at));
    bool is_sound = **at == '|';
    *at += is_sound;
    return is_sound;
}

/* A cell is its value, its marks, from version 4 more marks, from version 5 a colour, and then 1 if
 * the player may change it. */
static bool take_cell(const char **at, int version, struct puzzle *puzzle, size_t cell)
{
    int value;
    int colour;
    int is_editable;
    struct entry entry = {0};
    if (!take_field(at, &value) || value > SIZE || !take_marks(at, version, &entry.marks) ||
        (version >= 4 && !take_marks(at, version, &entry.notes)) ||
        (version >= 5 && !take_field(at, &colour)) || !take_field(at, &is_editable) ||
        is_editable > 1)
        return false;
    entry.value = (uint8_t)value;
    if (value && !is_editable)
        puzzle->givens[cell] = entry.value;
    else if (value || entry.marks || entry.notes)
        puzzle_set_entry(puzzle, cell, entry);
    return true;
}

static bool take_cells(struct lines *lines, const char **at, struct puzzle *puzzle,
                       struct error *error)
{
    *at += strspn(*at, spaces);
    int version = words_take_number(at);
    if (version < 1 || version > NEWEST_VERSION)
        return error_set(error, puzzle->line, "the game is of version %d; expected 1 to %d",
                         version, NEWEST_VERSION);
    /* A newline follows, as it is or as an entity. */
    if (!**at) {
        lines_take(lines);
        *at = lines_peek(lines) ? lines_peek(lines) : "";
    } else if (**at == '&' && strchr(*at, ';')) {
        *at = strchr(*at, ';') + 1;
    }
    *at += strspn(*at, spaces);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!take_cell(at, version, puzzle, cell))
            return error_set(error, lines->number, "the game's data is damaged at %s",
                             name_of_cell(puzzle, cell).text);
    }
    return strchr("\"'", **at) ||
           error_set(error, lines->number, "the game's data goes on after its last cell");
}

/* The app exports a game with its player's work, after "version: ". */
static struct puzzle *read_export(struct source *source, const char **at, struct error *error)
{
    struct puzzle *puzzle = one_line_new_sudoku(source, SIZE, source->lines.number);
    if (take_cells(&source->lines, at, puzzle, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

/* A tag may run over several lines. Leaves `*at` past the data, in the line peeked at. */
static struct puzzle *read_game(struct source *source, const char **at, struct error *error)
{
    struct lines *lines = &source->lines;
    size_t start = lines->number;
    for (;;) {
        size_t length;
        const char *data = find_data(*at, &length);
        if (data && starts_with(data, "version:")) {
            *at = data + strlen("version:");
            return read_export(source, at, error);
        }
        if (data) {
            *at = data + length;
            return one_line_read_cells(source, data, length, error);
        }
        if (strchr(*at, '>'))
            break;
        lines_take(lines);
        if (!(*at = lines_peek(lines)))
            break;
    }
    error_set(error, start, "the game has no puzzle; expected data=\"...\" with 81 digits");
    return NULL;
}

/* Takes lines up to the next game, and returns it; NULL at the end of the collection. */
static const char *next_game(struct source *source, bool *is_ours)
{
    struct lines *lines = &source->lines;
    bool in_comment = false;
    for (const char *line; (line = lines_peek(lines));) {
        *is_ours |= strstr(line, "opensudoku") || strstr(line, "</folder>");
        size_t done = lines->number == source->game_line ? source->game_offset : 0;
        const char *game = find_game(line + done, &in_comment);
        if (game)
            return game;
        lines_take(lines);
        if (strstr(line, "</opensudoku"))
            break;
    }
    return NULL;
}

static struct puzzle *read_opensudoku(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    bool is_ours = source->game_line != 0;
    const char *at = next_game(source, &is_ours);
    if (!at)
        return is_ours ? family_skips(error) : family_declines(error);
    at++;
    struct puzzle *puzzle = read_game(source, &at, error);
    source->took_all = true;

    /* A line with more games stays, to be read on from here. */
    bool in_comment = false;
    bool has_more = find_game(at, &in_comment) || in_comment;
    source->game_line = lines->number;
    source->game_offset = has_more ? (size_t)(at - lines_peek(lines)) : 0;
    source->took_part = has_more;
    if (!has_more)
        lines_take(lines);
    return puzzle;
}

const struct family opensudoku_family = {
    .name = "opensudoku", .recognises = recognises, .read = read_opensudoku};
