/* A game saved by Simon Tatham's Keen or Solo: records of the form KEY:LENGTH:VALUE, two of which
 * make up its game ID. The player's moves are not read. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "format/family.h"

enum {
    DECIMAL = 10,
};

/* PARAMS are those chosen for the next game; CPARAMS are this one's. */
enum key {
    KEY_GAME,
    KEY_CPARAMS,
    KEY_DESC,
    KEY_COUNT,
};

static const char *const keys[KEY_COUNT] = {"GAME", "CPARAMS", "DESC"};

struct record {
    struct text value;
    size_t stated_length;
    size_t line; /* 0 if the save lacks it */
};

static bool has_key(const char *line, const char *key)
{
    size_t length = strlen(key);
    return strncasecmp(line, key, length) == 0 &&
           line[length + strspn(line + length, " \t")] == ':';
}

static bool recognises(const char *line)
{
    return has_key(line, "SAVEFILE");
}

/* The record's value, or NULL if the line is no record. */
static const char *value_of(const char *line, size_t *stated_length)
{
    const char *colon = strchr(line, ':');
    if (!colon || !isalpha((unsigned char)*line))
        return NULL;
    char *end;
    *stated_length = strtoul(colon + 1, &end, DECIMAL);
    return end > colon + 1 && *end == ':' ? end + 1 + strspn(end + 1, " \t") : NULL;
}

static void read_records(struct lines *lines, struct record *records)
{
    lines_take(lines);
    for (const char *line; (line = lines_peek(lines)) && !recognises(line); lines_take(lines)) {
        size_t length = 0;
        const char *value = value_of(line, &length);
        if (!value && *line)
            return;
        for (size_t key = 0; value && key < KEY_COUNT; key++) {
            if (!has_key(line, keys[key]))
                continue;
            text_clear(&records[key].value);
            for (const char *next = value; *next; next++)
                text_add_char(&records[key].value, (char)tolower((unsigned char)*next));
            records[key].stated_length = length;
            records[key].line = lines->number;
        }
    }
}

static const struct family *family_of_game(const struct record *game, struct error *error)
{
    static const struct family *const games[] = {&keen_family, &solo_family};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (strcmp(text_string(&game->value), games[i]->name) == 0)
            return games[i];
    }
    error_set(error, game->line, "this is a saved game of '%.30s'; expected Keen or Solo",
              text_string(&game->value));
    return NULL;
}

static bool check_records(const struct record *records, size_t first_line, struct error *error)
{
    for (size_t key = 0; key < KEY_COUNT; key++) {
        const struct record *record = &records[key];
        if (!record->line)
            return error_set(error, first_line, "the saved game has no %s record", keys[key]);
        if (record->value.length != record->stated_length)
            return error_set(error, record->line, "%s has %zu characters; expected %zu, as it says",
                             keys[key], record->value.length, record->stated_length);
    }
    return true;
}

static struct puzzle *read_id(const struct record *records, struct error *error)
{
    const struct family *family = family_of_game(&records[KEY_GAME], error);
    if (!family)
        return NULL;
    struct text id = {0};
    text_printf(&id, "%s:%s", text_string(&records[KEY_CPARAMS].value),
                text_string(&records[KEY_DESC].value));
    struct source source = {.lines.stream = stream_from_string(text_string(&id))};
    source.lines.next.taken = records[KEY_DESC].line - 1;
    lines_begin_puzzle(&source.lines);
    struct puzzle *puzzle = lines_peek(&source.lines) ? family->read(&source, error) : NULL;
    if (source.lines.faulty)
        *error = source.lines.fault;
    lines_close(&source.lines);
    text_free(&id);
    return puzzle;
}

static struct puzzle *read_save(struct source *source, struct error *error)
{
    struct record records[KEY_COUNT] = {0};
    if (!recognises(lines_peek(&source->lines))) {
        family_declines(error);
        return NULL;
    }
    size_t first_line = source->lines.number;
    read_records(&source->lines, records);
    family_took_all(source);
    struct puzzle *puzzle =
        check_records(records, first_line, error) ? read_id(records, error) : NULL;
    for (size_t key = 0; key < KEY_COUNT; key++)
        text_free(&records[key].value);
    return puzzle;
}

const struct family keen_save_family = {
    .name = "keen-save", .recognises = recognises, .read = read_save};
