#include "format/kenken/transcript.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "puzzle/draft.h"

void transcript_begin(struct transcript *transcript, struct lines *lines, struct error *error)
{
    lines_peek(lines);
    *transcript = (struct transcript){.lines = lines, .error = error, .line = lines->number};
}

bool transcript_fault(struct transcript *transcript, size_t line, const char *format, ...)
{
    if (transcript->faulty)
        return false;
    char message[sizeof transcript->error->message];
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error_set(transcript->error, line, "%s", message);
    transcript->faulty = true;
    return false;
}

const char *transcript_peek(struct transcript *transcript)
{
    const char *line;
    while ((line = lines_peek(transcript->lines)) &&
           (*line == '#' || words_hold_only(line, TRANSCRIPT_GAPS)))
        lines_take(transcript->lines);
    return line;
}

int transcript_size_in(const char *line)
{
    if (strncasecmp(line, "size", strlen("size")) == 0)
        line += strlen("size");
    else if (tolower((unsigned char)*line) == 'n')
        line++;
    line += strspn(line, TRANSCRIPT_GAPS ":=");
    int size = words_take_number(&line);
    line += strspn(line, TRANSCRIPT_GAPS "xX");
    words_take_number(&line);
    return size <= MAX_DIGIT && words_hold_only(line, TRANSCRIPT_GAPS) ? size : 0;
}

int transcript_size_for(size_t cell_count)
{
    int size = 1;
    while ((size_t)size * (size_t)(size + 1) < cell_count)
        size++;
    return size;
}

bool transcript_set_size(struct transcript *transcript, int size)
{
    struct error error;
    if (!kind_box_height(size) && !kind_check_size(KIND_KENKEN, size, size, &error))
        return TRANSCRIPT_FAULT(transcript, "%s", error.message);
    transcript->size = size;
    return true;
}

struct transcript_cage *transcript_add_cage(struct transcript *transcript)
{
    if (transcript->cage_count < TRANSCRIPT_MAX_CAGES)
        return &transcript->cages[transcript->cage_count++];
    TRANSCRIPT_FAULT(transcript, "there are more cages than any grid has cells");
    return NULL;
}

void transcript_set_clue(struct transcript *transcript, struct transcript_cage *cage,
                         const struct clue *clue)
{
    cage->op = clue->op;
    cage->bare = clue->bare;
    cage->line = transcript->lines->number;
    if (clue->length > MAX_TARGET_DIGITS)
        TRANSCRIPT_FAULT(transcript, "the target is longer than the limit of %d digits",
                         MAX_TARGET_DIGITS);
    else
        snprintf(cage->target, sizeof cage->target, "%.*s", (int)clue->length, clue->digits);
}

bool transcript_place(struct transcript *transcript, struct transcript_cage *cage, int x, int y,
                      int origin)
{
    if (MIN(x, y) < 0 || MAX(x, y) >= transcript->size)
        return transcript_fault(
            transcript, cage->line,
            "cell %d,%d is outside the grid; expected rows and columns %d to %d", y + origin,
            x + origin, origin, transcript->size - 1 + origin);
    if (transcript->cage_at[y][x])
        return transcript_fault(transcript, cage->line,
                                "cell %d,%d is in two cages; expected it only once", y + origin,
                                x + origin);
    transcript->cage_at[y][x] = cage;
    return true;
}

static int target_of(const struct transcript_cage *cage)
{
    const char *digits = cage->target;
    return words_take_number(&digits);
}

/* Whether different values, the givens among them, can add up to the cage's target. */
static bool can_be_sum(const struct transcript *transcript, const struct transcript_cage *cage,
                       bool with_givens)
{
    int left = target_of(cage);
    int open = 0;
    for (int y = 0; y < transcript->size; y++) {
        for (int x = 0; x < transcript->size; x++) {
            int given = with_givens ? transcript->givens[y][x] : 0;
            if (transcript->cage_at[y][x] == cage) {
                left -= given;
                open += !given;
            }
        }
    }
    int least = open * (open + 1) / 2;
    return open <= transcript->size && left >= least &&
           left <= open * (transcript->size + 1) - least;
}

bool transcript_givens_fit(const struct transcript *transcript)
{
    for (size_t i = 0; i < transcript->cage_count; i++) {
        if (!can_be_sum(transcript, &transcript->cages[i], true))
            return false;
    }
    return true;
}

static int grid_total(const struct transcript *transcript)
{
    return transcript->size * transcript->size * (transcript->size + 1) / 2;
}

/* What the clues say for a killer and against it. */
struct evidence {
    int total;
    size_t impossible; /* targets that are no sum of different values */
    size_t signs;      /* on cages of several cells */
    bool only_sums;
    bool has_givens;
};

static struct evidence weigh(const struct transcript *transcript)
{
    struct evidence evidence = {.only_sums = true};
    int sizes[TRANSCRIPT_MAX_CAGES] = {0};
    for (int y = 0; y < transcript->size; y++) {
        for (int x = 0; x < transcript->size; x++) {
            const struct transcript_cage *cage = transcript->cage_at[y][x];
            evidence.has_givens = evidence.has_givens || transcript->givens[y][x];
            if (!cage || ++sizes[cage - transcript->cages] != 2 || cage->bare)
                continue;
            evidence.signs++;
            evidence.only_sums = evidence.only_sums && cage->op == OP_SUM;
        }
    }
    for (size_t i = 0; i < transcript->cage_count; i++) {
        evidence.total += target_of(&transcript->cages[i]);
        evidence.impossible += !can_be_sum(transcript, &transcript->cages[i], false);
    }
    return evidence;
}

/* Sums marked '+' make a KenKen, unless there is a hint, or givens, which a KenKen has as cages. */
bool transcript_is_killer(const struct transcript *transcript)
{
    if (transcript->kind != TRANSCRIPT_EITHER || !kind_box_height(transcript->size))
        return transcript->kind == TRANSCRIPT_KILLER;
    struct evidence evidence = weigh(transcript);
    return evidence.only_sums &&
           (!evidence.signs || evidence.has_givens || transcript->hints_killer) &&
           evidence.total == grid_total(transcript) && !evidence.impossible;
}

/* A killer with one wrong sum must not pass for a KenKen with hidden operators. In a small grid,
 * such a KenKen comes near the total by chance. */
static bool check_not_spoilt_killer(struct transcript *transcript)
{
    enum {
        SMALLEST = 8,
        TOLERANCE = 10, /* one part in this many */
    };
    if (transcript->kind != TRANSCRIPT_EITHER || transcript->size < SMALLEST ||
        !kind_box_height(transcript->size))
        return true;
    struct evidence evidence = weigh(transcript);
    int total = grid_total(transcript);
    if (evidence.signs || evidence.impossible > 1 || evidence.total == total ||
        abs(evidence.total - total) > total / TOLERANCE)
        return true;
    return transcript_fault(transcript, transcript->line,
                            "the sums add up to %d; expected %d for a killer, or a '?' after each "
                            "target for a KenKen with hidden operators",
                            evidence.total, total);
}

static bool check_kind(struct transcript *transcript, enum kind kind)
{
    struct error error;
    if (!kind_check_size(kind, transcript->size, transcript->size, &error))
        return transcript_fault(transcript, transcript->line, "%s", error.message);
    if (kind == KIND_KENKEN)
        return check_not_spoilt_killer(transcript);
    return weigh(transcript).only_sums ||
           transcript_fault(transcript, transcript->line,
                            "a cage has an operator, but a killer has only sums");
}

/* The draft wants cages numbered below the count of cells, so each takes that of its first. */
static void build_cage(const struct transcript *transcript, const struct transcript_cage *cage,
                       enum kind kind, struct draft *draft)
{
    size_t first = NO_CELL;
    for (int cell = 0; cell < transcript->size * transcript->size; cell++) {
        int x = cell % transcript->size;
        int y = cell / transcript->size;
        if (transcript->cage_at[y][x] != cage)
            continue;
        if (first == NO_CELL)
            first = (size_t)cell;
        draft_set_cage(draft, x, y, first);
    }
    if (first != NO_CELL && cage->line)
        draft_set_cage_clue(draft, first, kind == KIND_KILLER ? OP_SUM : cage->op,
                            target_from_decimal(cage->target, strlen(cage->target)), cage->line);
}

struct puzzle *transcript_finish(struct transcript *transcript)
{
    if (transcript->faulty)
        return NULL;
    enum kind kind = transcript_is_killer(transcript) ? KIND_KILLER : KIND_KENKEN;
    if (!check_kind(transcript, kind))
        return NULL;
    struct draft *draft = draft_new(kind, transcript->size, transcript->size, transcript->line);
    draft_set_name(draft, transcript->name.text);
    draft->rules = transcript->rules;
    for (size_t i = 0; i < transcript->cage_count; i++)
        build_cage(transcript, &transcript->cages[i], kind, draft);
    for (int y = 0; y < transcript->size; y++) {
        for (int x = 0; x < transcript->size; x++)
            draft_set_cell(draft, x, y, transcript->givens[y][x]);
    }
    return draft_finish(draft, transcript->error);
}
