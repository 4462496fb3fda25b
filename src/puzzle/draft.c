#include "puzzle/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum {
    KAKURO_MAX_DIGIT = 9,
};

static size_t clue_count(const struct draft *draft)
{
    return kinds[draft->kind].has_cages ? draft_area(draft) : 0;
}

struct draft *draft_new(enum kind kind, int width, int height, size_t line)
{
    struct draft *draft = xcalloc(1, sizeof *draft);
    *draft = (struct draft){.kind = kind, .width = width, .height = height, .line = line};
    draft->squares = xreallocarray(NULL, draft_area(draft), sizeof *draft->squares);
    draft->clues = xcalloc(clue_count(draft), sizeof *draft->clues);
    for (size_t i = 0; i < draft_area(draft); i++)
        draft->squares[i] =
            (struct draft_square){.playable = kinds[kind].has_lines, .cage = NO_CAGE};
    return draft;
}

static void take_clue(struct draft *draft, const struct puzzle *puzzle, const struct group *group)
{
    const struct cell *first = &puzzle->cells[group->cells[0]];
    if (group->role == ROLE_ACROSS) {
        draft_at(draft, first->x - 1, first->y)->across = group->target.value;
    } else if (group->role == ROLE_DOWN) {
        draft_at(draft, first->x, first->y - 1)->down = group->target.value;
    } else if (group->role == ROLE_CAGE) {
        size_t cage = (size_t)group->number;
        FOR_EACH_CELL (cell, group)
            draft_set_cage(draft, puzzle->cells[cell].x, puzzle->cells[cell].y, cage);
        draft_set_cage_clue(draft, cage, group->op, target_copy(&group->target), 0);
    }
}

struct draft *draft_from_puzzle(const struct puzzle *puzzle)
{
    struct draft *draft = draft_new(puzzle->kind, puzzle->width, puzzle->height, puzzle->line);
    draft_set_name(draft, puzzle->name);
    draft_set_level(draft, puzzle->level);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        draft_set_cell(draft, puzzle->cells[cell].x, puzzle->cells[cell].y, puzzle->givens[cell]);
    FOR_EACH_GROUP (group, puzzle)
        take_clue(draft, puzzle, group);
    return draft;
}

struct draft *draft_copy(const struct draft *draft)
{
    struct draft *copy = xmemdup(draft, 1, sizeof *draft);
    copy->name = draft->name ? xstrdup(draft->name) : NULL;
    copy->level = draft->level ? xstrdup(draft->level) : NULL;
    copy->squares = xmemdup(draft->squares, draft_area(draft), sizeof *draft->squares);
    copy->clues = xmemdup(draft->clues, clue_count(draft), sizeof *draft->clues);
    for (size_t cage = 0; cage < clue_count(draft); cage++)
        copy->clues[cage].target = target_copy(&draft->clues[cage].target);
    return copy;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    for (size_t cage = 0; cage < clue_count(draft); cage++)
        free(draft->clues[cage].target.huge);
    free(draft->clues);
    free(draft->squares);
    free(draft->name);
    free(draft->level);
    free(draft);
}

int draft_max_digit(const struct draft *draft)
{
    return kinds[draft->kind].has_lines ? draft->width : KAKURO_MAX_DIGIT;
}

static void set_text(char **field, const char *text)
{
    free(*field);
    *field = *text ? xstrdup(text) : NULL;
}

void draft_set_name(struct draft *draft, const char *name)
{
    set_text(&draft->name, name);
}

void draft_set_level(struct draft *draft, const char *level)
{
    set_text(&draft->level, level);
}

void draft_set_row_line(struct draft *draft, int y, size_t line)
{
    draft->row_lines[y] = line;
}

void draft_set_cell(struct draft *draft, int x, int y, int given)
{
    draft_at(draft, x, y)->playable = true;
    draft_at(draft, x, y)->given = (uint8_t)given;
}

void draft_set_sums(struct draft *draft, int x, int y, int down, int across, size_t line)
{
    *draft_at(draft, x, y) =
        (struct draft_square){.down = down, .across = across, .line = line, .cage = NO_CAGE};
}

void draft_set_cage(struct draft *draft, int x, int y, size_t cage)
{
    draft_at(draft, x, y)->cage = cage;
}

void draft_set_cage_clue(struct draft *draft, size_t cage, enum operator_sign op,
                         struct target target, size_t line)
{
    free(draft->clues[cage].target.huge);
    draft->clues[cage] = (struct draft_clue){.op = op, .target = target, .line = line};
}

/* A smaller grid has fewer numbers for cages, so each takes that of its first square. */
static void carry_cage(struct draft *to, const struct draft *from, size_t cage)
{
    size_t first = NO_CAGE;
    bool whole = true;
    for (int i = 0; i < from->width * from->height; i++) {
        int x = i % from->width, y = i / from->width;
        if (from->squares[i].cage != cage)
            continue;
        whole = whole && draft_holds(to, x, y);
        if (!draft_holds(to, x, y))
            continue;
        if (first == NO_CAGE)
            first = (size_t)(draft_at(to, x, y) - to->squares);
        draft_set_cage(to, x, y, first);
    }
    const struct draft_clue *clue = &from->clues[cage];
    if (first != NO_CAGE && whole)
        draft_set_cage_clue(to, first, clue->op, target_copy(&clue->target), clue->line);
}

void draft_resize(struct draft *draft, int width, int height)
{
    struct draft *resized = draft_new(draft->kind, width, height, draft->line);
    int most = draft_max_digit(resized);
    for (int y = 0; y < MIN(height, draft->height); y++) {
        for (int x = 0; x < MIN(width, draft->width); x++) {
            struct draft_square *square = draft_at(resized, x, y);
            *square = *draft_at(draft, x, y);
            square->given = square->given <= most ? square->given : 0;
            square->answer = square->answer <= most ? square->answer : 0;
        }
    }
    for (size_t cage = 0; cage < clue_count(draft); cage++)
        carry_cage(resized, draft, cage);

    struct draft old = *draft;
    resized->name = old.name;
    resized->level = old.level;
    old.name = old.level = NULL;
    *draft = *resized;
    *resized = old;
    draft_free(resized);
}

static void reach(const struct draft *draft, int x, int y, size_t cage, bool *reached)
{
    if (!draft_holds(draft, x, y) || reached[y * draft->width + x] ||
        draft_at(draft, x, y)->cage != cage)
        return;
    reached[y * draft->width + x] = true;
    reach(draft, x + 1, y, cage, reached);
    reach(draft, x - 1, y, cage, reached);
    reach(draft, x, y + 1, cage, reached);
    reach(draft, x, y - 1, cage, reached);
}

void draft_reach(const struct draft *draft, int x, int y, bool *reached)
{
    reach(draft, x, y, draft_at(draft, x, y)->cage, reached);
}

static void mark_cages(struct draft *draft)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage == NO_CAGE) {
            draft->squares[i].wrong = true;
            return;
        }
    }
    bool reached[MAX_DIGIT * MAX_DIGIT] = {false}, met[MAX_DIGIT * MAX_DIGIT] = {false};
    for (int i = 0; i < draft->width * draft->height; i++) {
        struct draft_square *square = &draft->squares[i];
        if (reached[i])
            continue;
        square->wrong |= met[square->cage] || draft->clues[square->cage].op == OP_NONE;
        met[square->cage] = true;
        draft_reach(draft, i % draft->width, i / draft->width, reached);
    }
}

void draft_mark_faults(struct draft *draft)
{
    if (kinds[draft->kind].has_cages)
        mark_cages(draft);
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++) {
            struct draft_square *square = draft_at(draft, x, y);
            square->wrong |= square->playable
                                 ? MIN(x, y) < kinds[draft->kind].border
                                 : (square->down && !draft_is_cell(draft, x, y + 1)) ||
                                       (square->across && !draft_is_cell(draft, x + 1, y));
        }
    }
}
