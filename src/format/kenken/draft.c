#include "format/kenken/draft.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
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

int draft_size_in(const char *line)
{
    if (strncasecmp(line, "size", strlen("size")) == 0)
        line += strlen("size");
    else if (tolower((unsigned char)*line) == 'n')
        line++;
    line += strspn(line, DRAFT_GAPS ":=");
    int size = words_take_number(&line);
    line += strspn(line, DRAFT_GAPS "xX");
    words_take_number(&line);
    return size <= MAX_DIGIT && words_hold_only(line, DRAFT_GAPS) ? size : 0;
}

int draft_size_for(size_t cell_count)
{
    int size = 1;
    while ((size_t)size * (size_t)(size + 1) < cell_count)
        size++;
    return size;
}

bool draft_set_size(struct kenken_draft *draft, int size)
{
    struct error error;
    if (!kind_box_height(size) && !kind_check_size(KIND_KENKEN, size, size, &error))
        return DRAFT_FAULT(draft, "%s", error.message);
    draft->size = size;
    return true;
}

struct draft_cage *draft_add_cage(struct kenken_draft *draft)
{
    if (draft->cage_count < DRAFT_MAX_CAGES)
        return &draft->cages[draft->cage_count++];
    DRAFT_FAULT(draft, "there are more cages than any grid has cells");
    return NULL;
}

void draft_set_clue(struct kenken_draft *draft, struct draft_cage *cage, const struct clue *clue)
{
    cage->op = clue->op;
    cage->bare = clue->bare;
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

bool draft_place(struct kenken_draft *draft, struct draft_cage *cage, int x, int y, int origin)
{
    if (MIN(x, y) < 0 || MAX(x, y) >= draft->size)
        return draft_fault(draft, cage->line,
                           "cell %d,%d is outside the grid; expected rows and columns %d to %d",
                           y + origin, x + origin, origin, draft->size - 1 + origin);
    if (draft->cage_at[y][x])
        return draft_fault(draft, cage->line, "cell %d,%d is in two cages; expected it only once",
                           y + origin, x + origin);
    draft->cage_at[y][x] = cage;
    return true;
}

static int target_of(const struct draft_cage *cage)
{
    const char *digits = cage->target;
    return words_take_number(&digits);
}

/* Whether different values, the givens among them, can add up to the cage's target. */
static bool can_be_sum(const struct kenken_draft *draft, const struct draft_cage *cage,
                       bool with_givens)
{
    int left = target_of(cage);
    int open = 0;
    for (int y = 0; y < draft->size; y++) {
        for (int x = 0; x < draft->size; x++) {
            int given = with_givens ? draft->givens[y][x] : 0;
            if (draft->cage_at[y][x] == cage) {
                left -= given;
                open += !given;
            }
        }
    }
    int least = open * (open + 1) / 2;
    return open <= draft->size && left >= least && left <= open * (draft->size + 1) - least;
}

bool draft_givens_fit(const struct kenken_draft *draft)
{
    for (size_t i = 0; i < draft->cage_count; i++) {
        if (!can_be_sum(draft, &draft->cages[i], true))
            return false;
    }
    return true;
}

static int grid_total(const struct kenken_draft *draft)
{
    return draft->size * draft->size * (draft->size + 1) / 2;
}

/* What the clues say for a killer and against it. */
struct evidence {
    int total;
    size_t impossible; /* targets that are no sum of different values */
    size_t signs;      /* on cages of several cells */
    bool only_sums;
    bool has_givens;
};

static struct evidence weigh(const struct kenken_draft *draft)
{
    struct evidence evidence = {.only_sums = true};
    int sizes[DRAFT_MAX_CAGES] = {0};
    for (int y = 0; y < draft->size; y++) {
        for (int x = 0; x < draft->size; x++) {
            const struct draft_cage *cage = draft->cage_at[y][x];
            evidence.has_givens = evidence.has_givens || draft->givens[y][x];
            if (!cage || ++sizes[cage - draft->cages] != 2 || cage->bare)
                continue;
            evidence.signs++;
            evidence.only_sums = evidence.only_sums && cage->op == OP_SUM;
        }
    }
    for (size_t i = 0; i < draft->cage_count; i++) {
        evidence.total += target_of(&draft->cages[i]);
        evidence.impossible += !can_be_sum(draft, &draft->cages[i], false);
    }
    return evidence;
}

/* Sums marked '+' make a KenKen, unless there is a hint, or givens, which a KenKen has as cages. */
bool draft_is_killer(const struct kenken_draft *draft)
{
    if (draft->kind != DRAFT_EITHER || !kind_box_height(draft->size))
        return draft->kind == DRAFT_KILLER;
    struct evidence evidence = weigh(draft);
    return evidence.only_sums && (!evidence.signs || evidence.has_givens || draft->hints_killer) &&
           evidence.total == grid_total(draft) && !evidence.impossible;
}

/* A killer with one wrong sum must not pass for a KenKen with hidden operators. In a small grid,
 * such a KenKen comes near the total by chance. */
static bool check_not_spoilt_killer(struct kenken_draft *draft)
{
    enum {
        SMALLEST = 8,
        TOLERANCE = 10, /* one part in this many */
    };
    if (draft->kind != DRAFT_EITHER || draft->size < SMALLEST || !kind_box_height(draft->size))
        return true;
    struct evidence evidence = weigh(draft);
    int total = grid_total(draft);
    if (evidence.signs || evidence.impossible > 1 || evidence.total == total ||
        abs(evidence.total - total) > total / TOLERANCE)
        return true;
    return draft_fault(draft, draft->line,
                       "the sums add up to %d; expected %d for a killer, or a '?' after each "
                       "target for a KenKen with hidden operators",
                       evidence.total, total);
}

static bool check_kind(struct kenken_draft *draft, enum kind kind)
{
    struct error error;
    if (!kind_check_size(kind, draft->size, draft->size, &error))
        return draft_fault(draft, draft->line, "%s", error.message);
    if (kind == KIND_KENKEN)
        return check_not_spoilt_killer(draft);
    return weigh(draft).only_sums ||
           draft_fault(draft, draft->line, "a cage has an operator, but a killer has only sums");
}

/* The builder wants cages numbered below the count of cells, so each takes that of its first. */
static void build_cage(const struct kenken_draft *draft, const struct draft_cage *cage,
                       enum kind kind, struct builder *builder)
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
        builder_set_cage_clue(builder, first, kind == KIND_KILLER ? OP_SUM : cage->op,
                              target_from_decimal(cage->target, strlen(cage->target)), cage->line);
}

struct puzzle *draft_finish(struct kenken_draft *draft)
{
    if (draft->faulty)
        return NULL;
    enum kind kind = draft_is_killer(draft) ? KIND_KILLER : KIND_KENKEN;
    if (!check_kind(draft, kind))
        return NULL;
    struct builder *builder = builder_new(kind, draft->size, draft->size, draft->line);
    builder_set_name(builder, draft->name.text);
    for (size_t i = 0; i < draft->cage_count; i++)
        build_cage(draft, &draft->cages[i], kind, builder);
    for (int y = 0; y < draft->size; y++) {
        for (int x = 0; x < draft->size; x++)
            builder_set_cell(builder, x, y, draft->givens[y][x]);
    }
    return builder_finish(builder, draft->error);
}
