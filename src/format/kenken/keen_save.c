/* A game saved by Simon Tatham's Keen or Solo: records of the form KEY:LENGTH:VALUE, two of which
 * make up its game ID. The player's moves are not read. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "format/family.h"

enum {
    DECIMAL = 10,
};

/* PARAMS are those chosen for the next game; CPARAMS are this one's. */
enum save_key {
    KEY_GAME,
    KEY_CPARAMS,
    KEY_DESC,
    KEY_COUNT,
};

static const char *const keys[KEY_COUNT] = {"GAME", "CPARAMS", "DESC"};

struct save_record {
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

/* Whether the next line, which is no record, is a spoilt one: the save goes on after it, or it
 * starts with a key that is still wanted. */
static bool is_spoilt_record(struct lines *lines, const struct save_record *records)
{
    for (size_t key = 0; key < KEY_COUNT; key++) {
        if (!records[key].line && strncmp(lines_peek(lines), keys[key], strlen(keys[key])) == 0)
            return true;
    }
    struct lines_place here = lines->next;
    lines_take(lines);
    const char *below = lines_peek(lines);
    bool goes_on = below && !recognises(below) && value_of(below, &(size_t){0});
    lines_seek(lines, here);
    lines_peek(lines);
    return goes_on;
}

/* Returns the line to blame for a missing record: the first that is spoilt, or else the last. */
static size_t read_records(struct lines *lines, struct save_record *records)
{
    size_t spoilt = 0;
    size_t last = lines->number;
    lines_take(lines);
    for (const char *line; (line = lines_peek(lines)) && !recognises(line); lines_take(lines)) {
        size_t length = 0;
        const char *value = value_of(line, &length);
        if (value) {
            last = lines->number;
        } else if (*line) {
            if (!is_spoilt_record(lines, records))
                break;
            spoilt = spoilt ? spoilt : lines->number;
        }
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
    return spoilt ? spoilt : last;
}

static const struct family *family_of_game(const struct save_record *game, struct error *error)
{
    static const struct family *const games[] = {&keen_family, &solo_family};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (strcmp(text_string(&game->value), games[i]->name) == 0)
            return games[i];
    }
    error_set(error, game->line, "this is a saved game of '%s'; expected Keen or Solo",
              excerpt(text_string(&game->value), 30).text);
    return NULL;
}

static bool check_records(const struct save_record *records, size_t suspect, struct error *error)
{
    for (size_t key = 0; key < KEY_COUNT; key++) {
        const struct save_record *record = &records[key];
        if (!record->line)
            return error_set(error, suspect,
                             "the saved game has no %s record of the form KEY:LENGTH:VALUE",
                             keys[key]);
        if (record->value.length != record->stated_length)
            return error_set(error, record->line, "%s has %zu characters; expected %zu, as it says",
                             keys[key], record->value.length, record->stated_length);
    }
    return true;
}

static struct puzzle *read_id(const struct save_record *records, struct error *error)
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
    struct save_record records[KEY_COUNT] = {0};
    if (!recognises(lines_peek(&source->lines)))
        return family_declines(error);
    size_t suspect = read_records(&source->lines, records);
    source->took_all = true;
    struct puzzle *puzzle = check_records(records, suspect, error) ? read_id(records, error) : NULL;
    for (size_t key = 0; key < KEY_COUNT; key++)
        text_free(&records[key].value);
    return puzzle;
}

const struct family keen_save_family = {
    .name = "keen-save", .recognises = recognises, .read = read_save};
