#include "format/kenken/cages_json.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "format/kenken/transcript.h"
#include "format/match.h"

/* The member with the first of these keys that the object has, or NULL. */
#define MEMBER(object, ...) first_member(object, (const char *const[]){__VA_ARGS__, NULL})

static const struct json *first_member(const struct json *object, const char *const *keys)
{
    for (; *keys; keys++) {
        const struct json *member = json_member(object, *keys);
        if (member && member->shape != SHAPE_NULL)
            return member;
    }
    return NULL;
}

static const struct json *cells_of(const struct json *cage)
{
    return MEMBER(cage, "cells", "cellNumbers", "coords", "coordinates", "positions");
}

bool cages_json_holds(const struct json *object)
{
    return json_length(json_member(object, "cages")) > 0;
}

/* A cell as it is written: a row and a column, or one number in reading order. */
struct json_cell {
    bool is_pair;
    int row, column;
};

static bool scan_cell(const struct json *json, struct json_cell *cell)
{
    *cell = (struct json_cell){.is_pair = true};
    if (json->shape == SHAPE_ARRAY)
        return json->count == 2 && json_to_int(json_item(json, 0), &cell->row) &&
               json_to_int(json_item(json, 1), &cell->column);
    if (json->shape == SHAPE_OBJECT)
        return json_to_int(MEMBER(json, "row", "r", "y"), &cell->row) &&
               json_to_int(MEMBER(json, "column", "col", "c", "x"), &cell->column);
    const char *text = json_text(json);
    if (tolower((unsigned char)*text) == 'r') {
        text++;
        cell->row = words_take_number(&text);
        if (tolower((unsigned char)*text++) != 'c')
            return false;
        cell->column = words_take_number(&text);
        return !*text;
    }
    cell->is_pair = false;
    return json_to_int(json, &cell->column);
}

/* Every cell is in a cage, so the lowest number tells whether they count from 0 or from 1. */
static int survey_cells(const struct json *cages, size_t *count)
{
    int origin = 1;
    *count = 0;
    for (size_t i = 0; i < cages->count; i++) {
        const struct json *cells = cells_of(json_item(cages, i));
        for (size_t j = 0; j < json_length(cells); j++, ++*count) {
            struct json_cell cell;
            if (scan_cell(json_item(cells, j), &cell) &&
                (cell.column == 0 || (cell.is_pair && cell.row == 0)))
                origin = 0;
        }
    }
    return origin;
}

/* Gauguin's operators are words such as ACTION_ADD. */
static bool read_operator(const struct json *json, struct clue *clue)
{
    const char *text = json_text(json);
    if (starts_with(text, "ACTION_"))
        text += strlen("ACTION_");
    const char *end = *text ? clue_scan_word(text, clue) : text;
    return !json || (json->shape == SHAPE_STRING && end && !*end);
}

static void read_clue(struct transcript *transcript, const struct json *json, size_t number,
                      struct transcript_cage *cage)
{
    const double most_exact = 1e15;
    const struct json *target = MEMBER(json, "target", "sum", "value", "result", "total", "clue");
    const struct json *sign = MEMBER(json, "operation", "operator", "op", "action");
    struct name digits = {""};
    if (target && target->shape == SHAPE_NUMBER && target->number < most_exact)
        digits = name_printf("%.17g", target->number);
    struct clue clue;
    const char *end = clue_scan(*digits.text ? digits.text : json_text(target), true, &clue);
    if (!end || *end || *digits.text == '-') {
        TRANSCRIPT_FAULT(transcript,
                         "cage %zu has no target; expected a whole number, as in \"target\": 12",
                         number);
        return;
    }
    if (!read_operator(sign, &clue))
        TRANSCRIPT_FAULT(transcript, "cage %zu has the operator '%s'; expected one of + - * /",
                         number, excerpt(json_text(sign), 20).text);
    transcript->hints_killer = transcript->hints_killer || (!sign && json_member(json, "sum"));
    transcript_set_clue(transcript, cage, &clue);
}

static void read_cage(struct transcript *transcript, const struct json *json, size_t number,
                      int origin)
{
    const struct json *cells = cells_of(json);
    struct transcript_cage *cage = transcript_add_cage(transcript);
    if (!cage)
        return;
    if (!json_length(cells))
        TRANSCRIPT_FAULT(
            transcript,
            "cage %zu has no cells; expected a list such as \"cells\": [[0, 0], [0, 1]]", number);
    read_clue(transcript, json, number, cage);
    for (size_t i = 0; i < json_length(cells) && !transcript->faulty; i++) {
        struct json_cell cell;
        if (!scan_cell(json_item(cells, i), &cell))
            TRANSCRIPT_FAULT(transcript,
                             "cell %zu of cage %zu cannot be read; expected [ROW, COLUMN]", i + 1,
                             number);
        else if (cell.is_pair)
            transcript_place(transcript, cage, cell.column - origin, cell.row - origin, origin);
        else
            transcript_place(transcript, cage, (cell.column - origin) % transcript->size,
                             (cell.column - origin) / transcript->size, origin);
    }
}

/* Adds a character for each value in lists of any depth. */
static void flatten(struct text *out, const struct json *json)
{
    int value = 0;
    if (json->shape == SHAPE_ARRAY) {
        for (size_t i = 0; i < json->count; i++)
            flatten(out, json_item(json, i));
    } else if (json->shape == SHAPE_STRING) {
        text_add(out, *json->string ? json->string : ".");
    } else if (json->shape == SHAPE_NULL ||
               (json_to_int(json, &value) && value >= 0 && value <= MAX_DIGIT)) {
        text_add_char(out, digit_char(value));
    } else {
        text_add_char(out, '?');
    }
}

/* A grid without a blank is the answer. */
static void read_givens(struct transcript *transcript, const struct json *json)
{
    struct text cells = {0};
    flatten(&cells, json);
    const char *text = text_string(&cells);
    size_t size = (size_t)transcript->size;
    bool sound = cells.length == size * size;
    for (size_t i = 0; sound && i < cells.length && strpbrk(text, ".0"); i++) {
        int given = digit_from_char(text[i]);
        sound = given ? given <= transcript->size : strchr(".0", text[i]) != NULL;
        transcript->givens[i / size][i % size] = (uint8_t)given;
    }
    if (!sound && cells.length)
        TRANSCRIPT_FAULT(
            transcript,
            "\"%s\" is not a grid of givens; expected %d rows of %d values, with 0 for an "
            "empty cell",
            json->key, transcript->size, transcript->size);
    text_free(&cells);
}

static void read_size(struct transcript *transcript, const struct json *object, size_t cell_count)
{
    const struct json *shape = json_member(json_member(object, "variant"), "gridSize");
    int size = 1;
    int height;
    if (json_to_int(json_member(shape, "width"), &size) &&
        json_to_int(json_member(shape, "height"), &height) && size != height)
        TRANSCRIPT_FAULT(transcript, "the grid is %dx%d; gridwit plays only a square KenKen", size,
                         height);
    if (!shape && !json_to_int(MEMBER(object, "size", "n", "gridSize"), &size))
        size = transcript_size_for(cell_count);
    transcript_set_size(transcript, size);
}

static void apply_gauguin_options(struct transcript *transcript, const struct json *options)
{
    const char *digits = json_text(json_member(options, "digitSetting"));
    const struct json *shown = json_member(options, "showOperators");
    if (*digits && strcmp(digits, "FIRST_DIGIT_ONE") != 0)
        TRANSCRIPT_FAULT(
            transcript,
            "this game of Gauguin has the digits %s; gridwit plays only with 1, 2, 3 and so on",
            excerpt(digits, 30).text);
    for (size_t i = 0; shown && shown->shape == SHAPE_FALSE && i < transcript->cage_count; i++)
        transcript->cages[i].op = OP_HIDDEN;
}

/* Its cells hold the answer and the player's values and marks. */
static void read_gauguin_entries(struct puzzle *puzzle, const struct json *cells)
{
    for (size_t cell = 0; json_length(cells) == puzzle->cell_count && cell < cells->count; cell++) {
        const struct json *marks = json_member(json_item(cells, cell), "possibles");
        struct entry entry = {.unfinished = json_length(marks) > 0};
        int value;
        if (json_to_int(json_member(json_item(cells, cell), "userValue"), &value) && value > 0 &&
            value <= puzzle->max_digit)
            entry.value = (uint8_t)value;
        for (size_t i = 0; i < json_length(marks); i++) {
            if (json_to_int(json_item(marks, i), &value) && value > 0 && value <= puzzle->max_digit)
                entry.marks |= digit_bit(value);
        }
        if (entry.value || entry.marks)
            puzzle_set_entry(puzzle, cell, entry);
    }
}

struct puzzle *cages_json_read(const struct json *object, size_t line, struct error *error)
{
    struct lines place = {.number = line};
    struct transcript transcript = {.lines = &place, .error = error, .line = line};
    const struct json *cages = json_member(object, "cages");
    const struct json *options = json_member(json_member(object, "variant"), "options");
    const struct json *givens = MEMBER(object, "givens", "grid", "board", "puzzle");
    const char *kind = json_text(MEMBER(object, "kind", "type"));
    if (strncasecmp(kind, "killer", strlen("killer")) == 0)
        transcript.kind = TRANSCRIPT_KILLER;
    else if (options || strcasecmp(kind, "kenken") == 0)
        transcript.kind = TRANSCRIPT_KENKEN;

    size_t cell_count;
    int origin = survey_cells(cages, &cell_count);
    read_size(&transcript, object, cell_count);
    for (size_t i = 0; i < cages->count && !transcript.faulty; i++)
        read_cage(&transcript, json_item(cages, i), i + 1, origin);
    if (givens && !transcript.faulty)
        read_givens(&transcript, givens);
    apply_gauguin_options(&transcript, options);

    struct puzzle *puzzle = transcript_finish(&transcript);
    if (puzzle)
        puzzle_set_name(puzzle, json_text(MEMBER(object, "name", "title")));
    if (puzzle && options)
        read_gauguin_entries(puzzle, json_member(object, "cells"));
    return puzzle;
}
