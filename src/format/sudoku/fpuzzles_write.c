/* A link that f-puzzles opens, and SudokuPad imports. */
#include <stdlib.h>

#include "base/alloc.h"
#include "format/sudoku/fpuzzles.h"
#include "format/sudoku/lz_string.h"
#include "format/writer.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"

/* The text is printable. */
static void add_string(struct text *json, const char *key, const char *text)
{
    text_printf(json, ",\"%s\":\"", key);
    for (; *text; text++)
        text_printf(json, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    text_add_char(json, '"');
}

/* Adds a comma, unless this is the first item of a list or an object. */
static void begin_item(struct text *json, const char *start)
{
    char last = json->bytes[json->length - 1];
    text_printf(json, "%s%s", last == '[' || last == '{' ? "" : ",", start);
}

static void begin_list(struct text *json, const char *key)
{
    text_printf(json, ",\"%s\":[", key);
}

/* Takes the list back if it is empty. */
static void end_list(struct text *json, size_t start)
{
    if (json->bytes[json->length - 1] != '[')
        text_add_char(json, ']');
    else
        json->bytes[json->length = start] = '\0';
}

static void add_cell_name(struct text *json, const struct puzzle *puzzle, size_t cell)
{
    text_printf(json, "\"R%dC%d\"", puzzle->cells[cell].y + 1, puzzle->cells[cell].x + 1);
}

/* Whether each cell of the box is in the one that f-puzzles gives it, and no other cell is. */
static bool is_usual_box(const struct puzzle *puzzle, const struct group *box)
{
    bool is_usual = box && box->house;
    for (size_t i = 0; is_usual && i < box->size; i++) {
        const struct cell *cell = &puzzle->cells[box->cells[i]];
        is_usual = fpuzzles_usual_box(puzzle->width, cell->x, cell->y) == box->number;
    }
    return is_usual;
}

static void add_cell(struct text *json, const struct puzzle *puzzle, size_t cell)
{
    begin_item(json, "{");
    if (puzzle->givens[cell])
        text_printf(json, "\"value\":%d,\"given\":true", puzzle->givens[cell]);
    const struct group *box = puzzle_group_of(puzzle, cell, ROLE_BOX);
    if (!is_usual_box(puzzle, box)) {
        begin_item(json, "\"region\":");
        text_add(json, box ? name_printf("%d", box->number).text : "null");
    }
    if (puzzle_mark_of(puzzle, cell) == MARK_LISTED) {
        begin_item(json, "\"givenPencilMarks\":[");
        FOR_EACH_DIGIT (digit, puzzle->cells[cell].allowed)
            begin_item(json, name_printf("%d", digit).text);
        text_add_char(json, ']');
    }
    text_add_char(json, '}');
}

static void add_grid(struct text *json, const struct puzzle *puzzle)
{
    begin_list(json, "grid");
    for (int y = 0; y < puzzle->height; y++) {
        begin_item(json, "[");
        for (int x = 0; x < puzzle->width; x++)
            add_cell(json, puzzle, puzzle_cell_at(puzzle, x, y));
        text_add_char(json, ']');
    }
    text_add_char(json, ']');
}

static void add_rules(struct text *json, const struct puzzle *puzzle)
{
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        const struct fpuzzles_rule *field = &fpuzzles_rules[rule];
        if (rules_have(puzzle->rules, rule) && field->name && !field->negative)
            text_printf(json, ",\"%s\":true", field->name);
    }
    size_t start = json->length;
    begin_list(json, "negative");
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules_have(puzzle->rules, rule) && fpuzzles_rules[rule].negative)
            begin_item(json, name_printf("\"%s\"", fpuzzles_rules[rule].name).text);
    }
    end_list(json, start);
}

static void add_marks(struct text *json, const struct puzzle *puzzle, enum cell_mark mark)
{
    size_t start = json->length;
    begin_list(json, cell_marks[mark].name);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle_mark_of(puzzle, cell) != mark)
            continue;
        begin_item(json, "{\"cell\":");
        add_cell_name(json, puzzle, cell);
        text_add_char(json, '}');
    }
    end_list(json, start);
}

/* Each inequality is a thermometer of two cells. */
static const struct group_field {
    const char *key;
    enum role role;
    enum relation_sort sort; /* of a relation */
} group_fields[] = {
    {"extraregion", ROLE_EXTRA, RELATION_COUNT},
    {"killercage", ROLE_CAGE, RELATION_COUNT},
    {"thermometer", ROLE_RELATION, RELATION_LESS},
    {"difference", ROLE_RELATION, RELATION_DIFFERENCE},
    {"ratio", ROLE_RELATION, RELATION_RATIO},
    {"xv", ROLE_RELATION, RELATION_SUM},
};

static void add_group(struct text *json, const struct puzzle *puzzle, const struct group *group,
                      enum relation_sort sort)
{
    begin_item(json, sort == RELATION_LESS ? "{\"lines\":[[" : "{\"cells\":[");
    FOR_EACH_CELL (cell, group) {
        begin_item(json, "");
        add_cell_name(json, puzzle, cell);
    }
    text_add(json, sort == RELATION_LESS ? "]]" : "]");
    int amount = group->pairing ? group->pairing->relation.amount : group->target.value;
    if (group->pairing && sort == RELATION_SUM)
        add_string(json, "value", relation_sign(group->pairing->relation, 1, 0, true).text);
    else if (group->pairing ? amount != relations[sort].usual_amount : group_has_clue(group))
        add_string(json, "value", name_printf("%d", amount).text);
    text_add_char(json, '}');
}

static void add_groups(struct text *json, const struct puzzle *puzzle,
                       const struct group_field *field)
{
    size_t start = json->length;
    begin_list(json, field->key);
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == field->role &&
            (!group->pairing || (!group->rule && group->pairing->relation.sort == field->sort)))
            add_group(json, puzzle, group, field->sort);
    }
    end_list(json, start);
}

static void add_texts(struct text *json, const struct puzzle *puzzle)
{
    if (*puzzle->name)
        add_string(json, "title", puzzle->name);
    struct text rules = {0};
    statement_add_rules(&rules, puzzle);
    add_string(json, "ruleset", puzzle->prose ? puzzle->prose : text_string(&rules));
    text_free(&rules);
}

static void add_solution(struct text *json, const struct puzzle *puzzle)
{
    size_t start = json->length;
    begin_list(json, "solution");
    for (size_t cell = 0; puzzle->stated_solution && cell < puzzle->cell_count; cell++)
        begin_item(json, name_printf("%d", puzzle->stated_solution[cell]).text);
    end_list(json, start);
}

static void write_link(struct text *out, const struct puzzle *puzzle)
{
    struct text json = {0};
    text_printf(&json, "{\"size\":%d", puzzle->width);
    add_texts(&json, puzzle);
    add_grid(&json, puzzle);
    add_rules(&json, puzzle);
    add_marks(&json, puzzle, MARK_ODD);
    add_marks(&json, puzzle, MARK_EVEN);
    for (size_t i = 0; i < COUNT_OF(group_fields); i++)
        add_groups(&json, puzzle, &group_fields[i]);
    add_solution(&json, puzzle);
    text_add_char(&json, '}');
    text_add(out, "https://www.f-puzzles.com/?load=");
    lz_string_compress(text_string(&json), out);
    text_add_char(out, '\n');
    text_free(&json);
}

static bool check_relation(const struct puzzle *puzzle, const struct group *group,
                           struct error *error)
{
    struct relation relation = group->pairing->relation;
    bool is_held =
        relation.sort == RELATION_LESS ? !relation.negated : group_has_sign(puzzle, group);
    if (relation.sort == RELATION_SUM)
        is_held = is_held && (relation.amount == 5 || relation.amount == 10);
    return (is_held && relation.sort != RELATION_DIFFERENT) ||
           error_set(error, group->line, "the rule that %s", name_of_claim(puzzle, group).text);
}

static bool check_link(const struct puzzle *puzzle, struct error *error)
{
    FOR_EACH_GROUP (group, puzzle) {
        if (group->pairing && !group->rule && !check_relation(puzzle, group, error))
            return false;
        if (group->role == ROLE_CAGE && group_has_clue(group) &&
            (group->op != OP_SUM || group->target.value < 1 ||
             group->target.value > MAX_DIGIT * MAX_GROUP_SIZE))
            return error_set(error, group->line, "%s: its sum is out of range",
                             name_of_group(puzzle, group).text);
    }
    return true;
}

const struct writer fpuzzles_writer = {
    "fpuzzles", KIND(SUDOKU) | KIND(KILLER), EXTENT_LINE, write_link, check_link, true};
