#include "format/sudoku/fpuzzles.h"

#include <ctype.h>
#include <string.h>

#include "base/words.h"
#include "format/sudoku/variants.h"
#include "puzzle/draft.h"

struct fpuzzle {
    const struct json *top;
    struct draft *draft;
    int size;
    size_t line;
    struct error *error;
};

bool fpuzzles_describes(const struct json *object)
{
    const struct json *corner = json_item(json_item(json_member(object, "grid"), 0), 0);
    return json_member(object, "size") && corner && corner->shape == SHAPE_OBJECT;
}

static bool check_rules(const struct fpuzzle *setting)
{
    static const char *const harmless[] = {
        "size",
        "title",
        "author",
        "ruleset",
        "grid",
        "solution",
        "killercage",
        "disabledlogic",
        "highlightConflicts",
        "successMessage",
        "truecandidatesoptions",
    };
    for (size_t i = 0; i < setting->top->count; i++) {
        const struct json *field = &setting->top->items[i];
        size_t index;
        if (json_is_set(field) && !words_choose(WORDS(harmless), "field", field->key, &index, NULL))
            return variant_refuse(field->key, setting->line, setting->error);
    }
    const char *rule = variant_named_in(json_text(json_member(setting->top, "ruleset")));
    return !rule || variant_refuse(rule, setting->line, setting->error);
}

static bool read_cell(const struct fpuzzle *setting, const struct json *cell, int x, int y)
{
    int height = kind_box_height(setting->size);
    int box = y / height * height + x / (setting->size / height);
    const struct json *region = json_member(cell, "region");
    int number;
    if (region && (!json_to_int(region, &number) || number != box))
        return variant_refuse("irregular regions", setting->line, setting->error);
    if (json_is_set(json_member(cell, "givenPencilMarks")))
        return variant_refuse("givenPencilMarks", setting->line, setting->error);

    const struct json *value = json_member(cell, "value");
    if (!value || !json_is_set(json_member(cell, "given")))
        return true;
    if (!json_to_int(value, &number) || number < 1 || number > setting->size)
        return error_set(setting->error, setting->line, "the given in R%dC%d is not from 1 to %d",
                         y + 1, x + 1, setting->size);
    draft_set_cell(setting->draft, x, y, number);
    return true;
}

static bool read_grid(const struct fpuzzle *setting)
{
    const struct json *grid = json_member(setting->top, "grid");
    size_t size = (size_t)setting->size;
    for (size_t y = 0; y < size; y++) {
        const struct json *row = json_item(grid, y);
        if (json_length(grid) != size || json_length(row) != size)
            return error_set(setting->error, setting->line,
                             "the grid is not %zu rows of %zu cells, as its size says", size, size);
        for (size_t x = 0; x < size; x++) {
            if (!read_cell(setting, json_item(row, x), (int)x, (int)y))
                return false;
        }
    }
    return true;
}

/* Takes "R3" or "C7" off a cell's name. Counts from 0, and gives -1 for anything else. */
static int take_coordinate(const char **name, char letter, int size)
{
    if (toupper((unsigned char)**name) != letter)
        return -1;
    ++*name;
    int number = words_take_number(name);
    return number <= size ? number - 1 : -1;
}

static bool read_cages(const struct fpuzzle *setting, const struct json *cages)
{
    bool is_caged[MAX_DIGIT][MAX_DIGIT] = {0};
    int uncovered = setting->size * setting->size;
    for (size_t cage = 0; cage < json_length(cages); cage++) {
        const struct json *cells = json_member(json_item(cages, cage), "cells");
        int sum;
        if (!json_to_int(json_member(json_item(cages, cage), "value"), &sum) || sum < 1)
            return variant_refuse("cages without a sum", setting->line, setting->error);
        if (!json_length(cells))
            return error_set(setting->error, setting->line, "cage %zu has no cells", cage + 1);
        for (size_t i = 0; i < json_length(cells); i++) {
            const char *name = json_text(json_item(cells, i));
            int y = take_coordinate(&name, 'R', setting->size);
            int x = take_coordinate(&name, 'C', setting->size);
            if (x < 0 || y < 0 || *name)
                return error_set(setting->error, setting->line,
                                 "cage %zu has the cell '%s'; expected one from R1C1 to R%dC%d",
                                 cage + 1, excerpt(json_text(json_item(cells, i)), 20).text,
                                 setting->size, setting->size);
            if (is_caged[y][x])
                return variant_refuse("cages that overlap", setting->line, setting->error);
            is_caged[y][x] = true;
            uncovered--;
            draft_set_cage(setting->draft, x, y, cage);
        }
        draft_set_cage_clue(setting->draft, cage, OP_SUM, target_from_int(sum), setting->line);
    }
    return !uncovered ||
           variant_refuse("cages that leave cells uncovered", setting->line, setting->error);
}

struct puzzle *fpuzzles_build(const struct json *object, size_t line, struct error *error)
{
    struct fpuzzle setting = {.top = object, .line = line, .error = error};
    if (!fpuzzles_describes(object) || !json_to_int(json_member(object, "size"), &setting.size)) {
        error_set(error, line, "expected the size and the grid of a puzzle from f-puzzles");
        return NULL;
    }
    if (!check_rules(&setting))
        return NULL;
    const struct json *cages = json_member(object, "killercage");
    enum kind kind = json_is_set(cages) ? KIND_KILLER : KIND_SUDOKU;
    if (!kind_check_size(kind, setting.size, setting.size, error)) {
        error->line = line;
        return NULL;
    }
    setting.draft = draft_new(kind, setting.size, setting.size, line);
    draft_set_name(setting.draft, json_text(json_member(object, "title")));
    if (read_grid(&setting) && (kind == KIND_SUDOKU || read_cages(&setting, cages)))
        return draft_finish(setting.draft, error);
    draft_free(setting.draft);
    return NULL;
}
