/* An object with a puzzle under a usual key, such as "puzzle" or "board", is a record of that one
 * puzzle. In any other object or array, each member is searched in turn. */
#include "format/json_search.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "format/kenken/cages_json.h"
#include "format/match.h"
#include "format/reader.h"
#include "format/sudoku/fpuzzles.h"
#include "format/sudoku/nested.h"
#include "format/sudoku/variants.h"

enum {
    SHORTEST_PUZZLE = 8,  /* as a string */
    SHORTEST_BROKEN = 41, /* more than an id or a hash has */
};

/* These say that they hold the givens. */
static const char *const sure_keys[] = {"puzzle",   "givens",   "given",   "clues",   "quiz",
                                        "quizzes",  "question", "problem", "mission", "initial",
                                        "original", "start",    "unsolved"};
/* These may instead hold a game under way. */
static const char *const usual_keys[] = {"sudoku", "board", "grid", "cells", "value", "data"};
static const char *const name_keys[] = {"name", "title", "id"};
static const char *const level_keys[] = {"level", "difficulty"};
static const char *const kind_keys[] = {"kind", "type", "variant", "puzzle"};

static bool is_solution(const char *key)
{
    return mentions(key, "solution") || mentions(key, "answer") ||
           (mentions(key, "solved") && !mentions(key, "unsolved")) || strcasecmp(key, "sol") == 0;
}

static bool is_passed_over(const char *key)
{
    static const char *const keys[] = {"name", "title", "id", "hash", "seed", "message", "steps"};
    return is_among(WORDS(keys), key) || is_solution(key);
}

static bool is_whole_puzzle(const struct json *value)
{
    return nested_is_sudoku(value) || fpuzzles_describes(value) || cages_json_holds(value);
}

/* Only where a puzzle is expected does a broken one count. */
static bool is_puzzle_string(struct source *source, const struct json *value, bool is_expected)
{
    const char *text = json_text(value);
    if (strlen(text) < SHORTEST_PUZZLE)
        return false;
    if (is_expected && strlen(text) >= SHORTEST_BROKEN && strpbrk(text, "0123456789"))
        return true;
    struct error error;
    struct puzzle *puzzle = reader_parse_within(source, text, 0, &error);
    puzzle_free(puzzle);
    return puzzle != NULL;
}

static bool find_under(struct source *source, const char *const *keys, size_t count,
                       struct json_find *find)
{
    for (size_t i = 0; i < count; i++) {
        const struct json *value = json_member(find->record, keys[i]);
        if (value && (is_whole_puzzle(value) || is_puzzle_string(source, value, true)))
            *(find->value ? &find->rival : &find->value) = value;
    }
    return find->value != NULL;
}

static void search_members(struct source *source, const struct json *object,
                           struct json_finds *finds)
{
    size_t first = finds->list.count;
    size_t holders = 0;
    for (size_t i = 0; i < object->count; i++) {
        const struct json *member = &object->items[i];
        size_t before = finds->list.count;
        if (is_passed_over(member->key))
            continue;
        if (is_puzzle_string(source, member, false))
            LIST_PUSH(finds->list, (struct json_find){.value = member});
        else
            json_search(source, member, finds);
        holders += finds->list.count > before;
        if (finds->list.count == before + 1 && !finds->list.items[before].key)
            finds->list.items[before].key = member->key;
    }
    if (holders == 1 && finds->list.count == first + 1) {
        struct json_find *only = &finds->list.items[first];
        only->key = NULL;
        only->record = only->record ? only->record : object;
    }
}

/* Among puzzles, an item of the same shape that has none keeps its place, as a broken one. */
static void search_items(struct source *source, const struct json *array, struct json_finds *finds)
{
    size_t first = finds->list.count;
    bool is_found[SHAPE_OBJECT + 1] = {false};
    for (size_t i = 0; i < array->count; i++) {
        const struct json *item = &array->items[i];
        size_t before = finds->list.count;
        if (is_puzzle_string(source, item, true))
            LIST_PUSH(finds->list, (struct json_find){.value = item});
        else
            json_search(source, item, finds);
        if (finds->list.count > before)
            is_found[item->shape] = true;
        else if (item->shape >= SHAPE_STRING)
            LIST_PUSH(finds->list, (struct json_find){.record = item});
    }
    size_t kept = first;
    for (size_t i = first; i < finds->list.count; i++) {
        struct json_find find = finds->list.items[i];
        if (find.value || is_found[find.record->shape] ||
            (find.record < array->items || find.record >= array->items + array->count))
            finds->list.items[kept++] = find;
    }
    finds->list.count = kept;
}

void json_search(struct source *source, const struct json *value, struct json_finds *finds)
{
    struct json_find find = {.record = value->shape == SHAPE_OBJECT ? value : NULL};
    if (is_whole_puzzle(value))
        find.value = value;
    if (find.value || find_under(source, sure_keys, COUNT_OF(sure_keys), &find) ||
        find_under(source, usual_keys, COUNT_OF(usual_keys), &find))
        LIST_PUSH(finds->list, find);
    else if (value->shape == SHAPE_OBJECT)
        search_members(source, value, finds);
    else if (value->shape == SHAPE_ARRAY)
        search_items(source, value, finds);
}

static struct puzzle *build_value(struct source *source, const struct json *value, size_t line,
                                  struct error *error)
{
    if (value->shape == SHAPE_STRING)
        return reader_parse_within(source, value->string, line, error);
    if (value->shape == SHAPE_ARRAY)
        return nested_read(source, value, line, error);
    if (fpuzzles_describes(value))
        return fpuzzles_build(value, line, error);
    return cages_json_read(value, line, error);
}

/* A grid of figures does not say what puzzle it is, but its record may. */
static bool check_is_plain(const struct json *record, size_t line, struct error *error)
{
    static const char *const others[] = {"kakuro", "kenken", "killer", "region", "constraint"};
    for (size_t i = 0; record && i < record->count; i++) {
        const struct json *member = &record->items[i];
        const char *word = member->key;
        if (is_among(WORDS(kind_keys), word) && strlen(json_text(member)) < SHORTEST_BROKEN)
            word = json_text(member);
        bool is_other = variant_named_in(word);
        for (size_t k = 0; k < COUNT_OF(others); k++)
            is_other |= mentions(word, others[k]);
        if (is_other && json_is_set(member))
            return error_set(error, line,
                             "the JSON says '%s', so its grid is no plain Sudoku; gridwit does not "
                             "read this form of it",
                             excerpt(word, 40).text);
    }
    return true;
}

static bool check_rival(struct source *source, const struct json_find *find,
                        const struct puzzle *puzzle, struct error *error)
{
    struct puzzle *rival = build_value(source, find->rival, puzzle->line, error);
    bool agrees = !rival || (rival->cell_count == puzzle->cell_count &&
                             memcmp(rival->givens, puzzle->givens, puzzle->cell_count) == 0);
    puzzle_free(rival);
    return agrees ||
           error_set(error, puzzle->line,
                     "'%s' and '%s' hold different puzzles; keep only one under such a key",
                     find->value->key, find->rival->key);
}

static void add_first_of(struct text *out, const struct json *record, const char *const *keys,
                         size_t count)
{
    for (size_t i = 0; i < count && !out->length; i++) {
        const struct json *value = json_member(record, keys[i]);
        if (value && value->shape == SHAPE_NUMBER)
            text_printf(out, "%.16g", value->number);
        else
            text_add(out, json_text(value));
    }
}

static bool explain_lack(const struct json *record, size_t line, struct error *error)
{
    if (record->shape == SHAPE_STRING)
        return error_set(error, line, "'%s' is no puzzle", excerpt(record->string, 30).text);
    if (json_member(record, "solution"))
        return error_set(error, line, "the JSON has a solution, but no puzzle that gridwit reads");
    return error_set(error, line,
                     "the JSON holds no puzzle that gridwit reads; expected one as a string, as "
                     "rows of a Sudoku, or as cages");
}

static struct puzzle *build_checked(struct source *source, const struct json_find *find,
                                    size_t line, struct error *error)
{
    if (!find->value) {
        explain_lack(find->record, line, error);
        return NULL;
    }
    struct puzzle *puzzle = build_value(source, find->value, line, error);
    bool is_bare = puzzle && puzzle->kind == KIND_SUDOKU && find->value->shape != SHAPE_OBJECT;
    if (puzzle && (!is_bare || check_is_plain(find->record, line, error)) &&
        (!find->rival || check_rival(source, find, puzzle, error)))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

struct puzzle *json_build(struct source *source, const struct json_find *find, size_t line,
                          struct error *error)
{
    struct puzzle *puzzle = build_checked(source, find, line, error);
    struct text name = {0};
    struct text level = {0};
    add_first_of(&name, find->record, name_keys, COUNT_OF(name_keys));
    add_first_of(&level, find->record, level_keys, COUNT_OF(level_keys));
    text_add(&name, !name.length && find->key ? find->key : "");
    if (puzzle && name.length)
        puzzle_set_name(puzzle, name.bytes);
    if (puzzle && level.length)
        puzzle_set_level(puzzle, level.bytes);
    if (!puzzle) {
        text_clear(&source->broken_name);
        text_add(&source->broken_name, text_string(&name));
        if (name.length)
            utf8_make_printable(source->broken_name.bytes);
        source->broken_line = error->line;
    }
    text_free(&name);
    text_free(&level);
    return puzzle;
}
