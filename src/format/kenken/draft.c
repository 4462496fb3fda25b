#include "format/kenken/draft.h"

#include <stdio.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "puzzle/builder.h"

void draft_begin(struct kenken_draft *draft, struct lines *lines, struct error *error)
{
    lines_peek(lines);
    *draft = (struct kenken_draft){.lines = lines, .error = error, .line = lines->number};
}

bool draft_fault(struct kenken_draft *draft, size_t line, const char *format, ...)
{
    if (draft->faulty)
        return false;
    char message[sizeof draft->error->message];
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error_set(draft->error, line, "%s", message);
    draft->faulty = true;
    return false;
}

const char *draft_peek(struct kenken_draft *draft)
{
    const char *line;
    while ((line = lines_peek(draft->lines)) && (*line == '#' || words_hold_only(line, DRAFT_GAPS)))
        lines_take(draft->lines);
    return line;
}

bool draft_set_size(struct kenken_draft *draft, int size)
{
    struct error error;
    if (!kind_check_size(KIND_KENKEN, size, size, &error))
        return DRAFT_FAULT(draft, "%s", error.message);
    draft->size = size;
    return true;
}

struct draft_cage *draft_add_cage(struct kenken_draft *draft)
{
    if (draft->cage_count < DRAFT_MAX_CAGES)
        return &draft->cages[draft->cage_count++];
    DRAFT_FAULT(draft, "there are more cages than a KenKen has cells");
    return NULL;
}

void draft_set_clue(struct kenken_draft *draft, struct draft_cage *cage, const struct clue *clue)
{
    cage->op = clue->op;
    cage->line = draft->lines->number;
    if (clue->length > MAX_TARGET_DIGITS)
        DRAFT_FAULT(draft, "the target is longer than the limit of %d digits", MAX_TARGET_DIGITS);
    else
        snprintf(cage->target, sizeof cage->target, "%.*s", (int)clue->length, clue->digits);
}

struct name draft_cell_name(int x, int y)
{
    const struct puzzle shape = {.kind = KIND_KENKEN};
    return name_printf("%s%s", name_of_row(&shape, y).text, name_of_column(&shape, x).text);
}

/* The builder wants cages numbered below the count of cells, so each takes that of its first. */
static void build_cage(const struct kenken_draft *draft, const struct draft_cage *cage,
                       struct builder *builder)
{
    size_t first = NO_CELL;
    for (int cell = 0; cell < draft->size * draft->size; cell++) {
        int x = cell % draft->size;
        int y = cell / draft->size;
        if (draft->cage_at[y][x] != cage)
            continue;
        if (first == NO_CELL)
            first = (size_t)cell;
        builder_set_cage(builder, x, y, first);
    }
    if (first != NO_CELL && cage->line)
        builder_set_cage_clue(builder, first, cage->op,
                              target_from_decimal(cage->target, strlen(cage->target)), cage->line);
}

struct puzzle *draft_finish(struct kenken_draft *draft)
{
    if (draft->faulty)
        return NULL;
    struct builder *builder = builder_new(KIND_KENKEN, draft->size, draft->size, draft->line);
    builder_set_name(builder, draft->name.text);
    for (size_t i = 0; i < draft->cage_count; i++)
        build_cage(draft, &draft->cages[i], builder);
    return builder_finish(builder, draft->error);
}
