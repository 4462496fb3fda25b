/* A Sudoku as MiniZinc data: statements that end in ';', one of which gives the grid. */
#include <ctype.h>
#include <string.h>

#include "format/literal.h"
#include "format/sudoku/nested.h"

static const char spaces[] = " \t";
static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

struct minizinc_data {
    struct json *grid;
    struct excerpt grid_name, other_name; /* the latter is of any array beside the grid */
    bool is_minizinc;
};

/* What follows "NAME =", or NULL. */
static const char *value_of(const char *line)
{
    if (!isalpha((unsigned char)*line))
        return NULL;
    line += strspn(line, letters);
    line += strspn(line, spaces);
    return *line == '=' ? line + 1 + strspn(line + 1, spaces) : NULL;
}

/* Passes over statements such as "n = 9;". */
static const char *after_scalars(const char *line)
{
    for (const char *value; (value = value_of(line)) && value[strcspn(value, ";[({")] == ';';) {
        line = strchr(value, ';') + 1;
        line += strspn(line, spaces);
    }
    return line;
}

static bool recognises(const char *line)
{
    return *line == '%' || value_of(line);
}

/* Takes a statement that gives an array. False if it is none, or starts the next puzzle. */
static bool take_array(struct lines *lines, char *line, struct minizinc_data *model)
{
    struct excerpt name = excerpt(line, strspn(line, letters));
    if (!value_of(line) || (model->grid && strcmp(name.text, model->grid_name.text) == 0))
        return false;
    model->is_minizinc |= literal_is_minizinc(line);
    struct json *list;
    bool is_list = literal_read(lines, &list) == LITERAL_LIST;
    const struct json *inner = list->count == 1 ? list->items : list;
    bool is_solution = strstr(name.text, "sol");
    if (is_list && !is_solution && !model->grid && nested_is_sudoku(inner)) {
        model->grid = list;
        model->grid_name = name;
        return true;
    }
    if (is_list && !is_solution)
        model->other_name = name;
    json_free(list);
    return is_list;
}

static void gather(struct lines *lines, struct minizinc_data *model)
{
    struct lines_place end = lines->next;
    for (char *line; (line = lines_peek(lines));) {
        const char *rest = after_scalars(line);
        bool is_remark = !*line || *line == '%';
        model->is_minizinc |= rest > line || *line == '%';
        if (!*rest || *rest == '%')
            lines_take(lines);
        else if (!take_array(lines, memmove(line, rest, strlen(rest) + 1), model))
            break;
        if (!is_remark || (*line && model->grid))
            end = lines->next;
    }
    lines_seek(lines, end);
}

static struct puzzle *read_minizinc(struct source *source, struct error *error)
{
    struct minizinc_data model = {0};
    size_t line = source->lines.next.taken + 1;
    gather(&source->lines, &model);
    struct puzzle *puzzle = NULL;
    source->took_all = true;
    if (!model.is_minizinc || (!model.grid && !*model.other_name.text))
        family_declines(error);
    else if (*model.other_name.text)
        error_set(error, line,
                  "this MiniZinc data has the array '%s'; gridwit reads only a plain Sudoku from "
                  "MiniZinc, as one grid of givens",
                  model.other_name.text);
    else
        puzzle = nested_read(source, model.grid->count == 1 ? model.grid->items : model.grid, line,
                             error);
    json_free(model.grid);
    return puzzle;
}

const struct family minizinc_family = {
    .name = "minizinc", .recognises = recognises, .read = read_minizinc};
