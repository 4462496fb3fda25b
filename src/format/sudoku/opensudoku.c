/* A collection of the OpenSudoku app: XML with a <game data="..."/> for each puzzle. */
#include <string.h>

#include "format/family.h"
#include "format/one_line.h"

static const char spaces[] = " \t";

/* The next <game tag of a line that is not inside a comment, or NULL. */
static const char *find_game(const char *at, bool *in_comment)
{
    static const char tag[] = "<game";
    while (at && (at = strstr(at, *in_comment ? "-->" : "<"))) {
        if (*in_comment || strncmp(at, "<!--", strlen("<!--")) == 0)
            *in_comment = !*in_comment;
        else if (strncmp(at, tag, strlen(tag)) == 0 && strchr(" \t/>", at[strlen(tag)]))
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

/* A tag may run over several lines. Leaves `*at` past the data, in the line peeked at. */
static struct puzzle *read_game(struct source *source, const char **at, struct error *error)
{
    struct lines *lines = &source->lines;
    size_t start = lines->number;
    for (;;) {
        size_t length;
        const char *data = find_data(*at, &length);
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
