#include "format/family.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/write.h"

/* Put in an error's `line` to mark that it is no real fault. No input is this long. */
#define DECLINED SIZE_MAX
#define SKIPPED (SIZE_MAX - 1)

enum {
    LONGEST_ROW = 16, /* of a Sudoku: a line with more cells is a whole puzzle */
};

/* The one-line families come first: if one of them reads the puzzle, the others need not be
 * tried, and so do not wait on a pipe for a second line. */
static const struct family *const families[] = {
    &json_family,        &link_family,         &candidates_family,  &hodoku_family,
    &table_family,       &labelled_family,     &folded_family,      &spaced_family,
    &one_line_family,    &keen_family,         &solo_family,        &puzzlink_family,
    &killer_code_family, &native_family,       &backslash_family,   &pzl_family,
    &pzprv3_family,      &prop_family,         &keen_save_family,   &letter_grid_family,
    &cage_list_family,   &atsvh_family,        &coordinates_family, &number_grid_family,
    &foreign_family,     &pencil_marks_family, &grid_family,        &opensudoku_family,
    &ruled_family,       &minizinc_family,
};

void source_close(struct source *source)
{
    lines_close(&source->lines);
    puzzle_free(source->blank);
    text_free(&source->broken_name);
    json_document_free(source->document);
}

struct puzzle *family_declines(struct error *error)
{
    /* Most families decline most puzzles, so this must cost less than formatting a message. */
    static const char message[] = "this is not in that format";
    error->line = DECLINED;
    memcpy(error->message, message, sizeof message);
    return NULL;
}

struct puzzle *family_skips(struct error *error)
{
    error_set(error, SKIPPED, "there is no puzzle here");
    return NULL;
}

const struct family *family_named(const char *name, struct error *error)
{
    if (strcasecmp(name, "fpuzzles") == 0) /* the links that gridwit writes */
        return &link_family;
    const struct family *offered[COUNT_OF(families) - 1];
    const char *names[COUNT_OF(offered)];
    for (size_t i = 0, count = 0; i < COUNT_OF(families); i++) {
        if (families[i] == &foreign_family) /* it only refuses */
            continue;
        offered[count] = families[i];
        names[count++] = families[i]->name;
    }
    size_t index;
    return words_choose(WORDS(names), "format", name, &index, error) ? offered[index] : NULL;
}

bool family_takes_line(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (families[i]->one_line && families[i]->recognises(line))
            return true;
    }
    return false;
}

static enum reading_outcome outcome_of(const struct family_reading *reading,
                                       const struct lines *lines)
{
    if (reading->puzzle)
        return OUTCOME_PUZZLE;
    if (reading->error.line == SKIPPED && lines->next.taken > lines->start.taken)
        return OUTCOME_SKIPPED;
    return reading->error.line >= SKIPPED ? OUTCOME_NOTHING : OUTCOME_FAULT;
}

void reading_by(struct family_reading *reading, const struct family *family, struct source *source)
{
    struct lines *lines = &source->lines;
    source->took_all = source->took_part = source->is_sure = false;
    reading->error.line = DECLINED;
    reading->family = family;
    reading->puzzle = family->read(source, &reading->error);
    reading->outcome = outcome_of(reading, lines);
    if (lines->faulty && reading->outcome != OUTCOME_NOTHING) {
        puzzle_free(reading->puzzle);
        *reading = (struct family_reading){OUTCOME_FAULT, family, .error = lines->fault};
        lines_take(lines);
    }
    if (!source->took_part && lines->next.taken == lines->start.taken && lines_peek(lines))
        lines_take(lines);
    reading->end = lines->next;
    reading->is_sure = source->is_sure && reading->outcome != OUTCOME_NOTHING;
    reading->is_whole = source->took_all || family->one_line || lines->next.after_blank;
}

static bool are_the_same(const struct puzzle *a, const struct puzzle *b)
{
    struct text first = {0};
    struct text second = {0};
    write_native_unnamed(&first, a);
    write_native_unnamed(&second, b);
    bool same = strcmp(first.bytes, second.bytes) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

/* Whether the first is a Sudoku only because it stops short of the cages that follow. */
static bool is_givens_of(const struct family_reading *a, const struct family_reading *b)
{
    return a->puzzle->kind == KIND_SUDOKU && b->puzzle->kind == KIND_KILLER &&
           a->end.taken < b->end.taken;
}

/* These make something of almost any line, so their complaints say least. */
static bool is_catch_all(const struct family *family)
{
    return family == &table_family || family == &labelled_family || family == &one_line_family ||
           family == &grid_family;
}

static bool is_further(const struct family_reading *a, const struct family_reading *b)
{
    if (a->end.taken != b->end.taken || a->puzzle)
        return a->end.taken > b->end.taken;
    if (a->error.line != b->error.line)
        return a->error.line > b->error.line;
    return a->family->one_line && !is_catch_all(a->family) && is_catch_all(b->family);
}

static void keep_better(struct family_reading *best, struct family_reading *other, size_t line)
{
    bool differ = best->puzzle && other->puzzle && !are_the_same(best->puzzle, other->puzzle) &&
                  !is_givens_of(best, other) && !is_givens_of(other, best);
    const struct family *first = best->family;
    const struct family *second = other->family;
    if (other->outcome != best->outcome ? other->outcome > best->outcome
                                        : is_further(other, best)) {
        puzzle_free(best->puzzle);
        *best = *other;
    } else {
        puzzle_free(other->puzzle);
    }
    if (differ) {
        puzzle_free(best->puzzle);
        best->puzzle = NULL;
        best->outcome = OUTCOME_AMBIGUOUS;
        best->is_whole = true;
        error_set(&best->error, line,
                  "this is one puzzle in the format '%s' and another in '%s'; say which with "
                  "--from %s or --from %s",
                  first->name, second->name, first->name, second->name);
    }
}

/* Whether the first line is clearly a whole puzzle, valid or not, rather than a row of a grid. If
 * so, the families of several lines need not be tried. */
static bool is_settled(const struct family_reading *reading, struct lines *lines)
{
    if (reading->outcome == OUTCOME_NOTHING || reading->end.taken != lines->start.taken + 1)
        return false;
    if (reading->puzzle)
        return reading->puzzle->cell_count > LONGEST_ROW || !stream_is_ready(&lines->stream);
    lines_rewind(lines);
    return reading->family->one_line &&
           strcspn(lines_peek(lines), " \t,;|") > 2 * (size_t)LONGEST_ROW;
}

/* Whether the family could still find more in a line that is a whole puzzle: that it is a table's
 * row, or a killer's givens. */
static bool may_add_to(const struct family *family, const struct family_reading *best)
{
    bool takes_givens = family == &letter_grid_family || family == &number_grid_family ||
                        family == &coordinates_family;
    return family->one_line || family == &table_family ||
           (takes_givens && best->puzzle && best->family == &one_line_family &&
            best->puzzle->cell_count > LONGEST_ROW);
}

/* The only sign of a table's row may be a tab at one end, which trimming removes. */
static bool is_recognised(const struct family *family, struct lines *lines)
{
    return family->recognises(family == &table_family ? lines_peek_untrimmed(lines)
                                                      : lines_peek(lines));
}

/* Sixteen digits with more after them may be the number of the puzzle that follows. */
static bool may_be_an_id(const struct family_reading *reading, struct lines *lines)
{
    return reading->family == &one_line_family && reading->puzzle->cell_count <= LONGEST_ROW &&
           strlen(lines->current.bytes) > 2 * (size_t)LONGEST_ROW;
}

/* A family that knows the kind of link says more; for HTML none does. */
static void refuse_by_name(struct family_reading *best, struct source *source)
{
    lines_rewind(&source->lines);
    const char *line = lines_peek(&source->lines);
    bool is_unknown = best->outcome == OUTCOME_NOTHING ||
                      (!best->puzzle && (*line == '<' || best->family == &one_line_family));
    if (is_unknown && web_family.recognises(line))
        reading_by(best, &web_family, source);
}

void reading_by_any(struct family_reading *best, const struct family *likely, struct source *source)
{
    struct lines *lines = &source->lines;
    best->outcome = OUTCOME_NOTHING;
    best->puzzle = NULL;
    best->is_sure = false;
    if (likely && is_recognised(likely, lines)) {
        reading_by(best, likely, source);
        if (best->is_sure || (best->puzzle && best->end.taken == lines->start.taken + 1 &&
                              !may_be_an_id(best, lines)))
            return;
    }
    bool settled = is_settled(best, lines);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const struct family *family = families[i];
        lines_rewind(lines);
        /* What the table's reader makes of a grid, it has made with more care. */
        bool is_done = family == likely ||
                       (family == &grid_family && best->outcome && best->family == &table_family);
        if (is_done || (settled && !may_add_to(family, best)) || !is_recognised(family, lines))
            continue;
        struct family_reading other;
        reading_by(&other, family, source);
        if (other.is_sure) {
            puzzle_free(best->puzzle);
            *best = other;
            return;
        }
        if (other.outcome != OUTCOME_NOTHING)
            keep_better(best, &other, lines->start.taken + 1);
        settled = settled || is_settled(best, lines);
    }
    refuse_by_name(best, source);
}
