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

static void take_variant(struct draft *draft, const struct puzzle *puzzle,
                         const struct group *group)
{
    if (group->pairing) {
        draft_relate(draft, group->pairing->relation, group->cells[0], group->cells[1], 0);
    } else if (group->role == ROLE_BOX && !puzzle->box_width) {
        FOR_EACH_CELL (cell, group)
            draft->squares[cell].region = (uint8_t)(group->number + 1);
    } else if (group->role == ROLE_EXTRA) {
        struct draft_extra extra = {0};
        FOR_EACH_CELL (cell, group)
            extra.holds[cell] = true;
        LIST_PUSH(draft->extras, extra);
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
    if (puzzle_is_classic(puzzle))
        return draft;

    draft->rules = puzzle->rules;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        draft_allow(draft, cell, puzzle->cells[cell].allowed);
    FOR_EACH_GROUP (group, puzzle) {
        if (!group->rule)
            take_variant(draft, puzzle, group);
    }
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
    memset(&copy->extras, 0, sizeof copy->extras);
    memset(&copy->relations, 0, sizeof copy->relations);
    LIST_COPY(copy->extras, draft->extras);
    LIST_COPY(copy->relations, draft->relations);
    return copy;
}

static void free_clues(struct draft *draft)
{
    for (size_t cage = 0; cage < clue_count(draft); cage++)
        free(draft->clues[cage].target.huge);
    free(draft->clues);
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    free_clues(draft);
    free(draft->squares);
    free(draft->extras.items);
    free(draft->relations.items);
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

void draft_allow(struct draft *draft, size_t cell, digit_set digits)
{
    draft->squares[cell].barred |= digits_up_to(draft_max_digit(draft)) & ~digits;
}

digit_set draft_allowed(const struct draft *draft, size_t cell)
{
    return digits_up_to(draft_max_digit(draft)) & ~draft->squares[cell].barred;
}

void draft_relate(struct draft *draft, struct relation relation, size_t first, size_t second,
                  size_t line)
{
    LIST_PUSH(draft->relations, (struct draft_relation){relation, {first, second}, line});
}

bool draft_has_regions(const struct draft *draft)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].region)
            return true;
    }
    return false;
}

int draft_region_size(const struct draft *draft, uint8_t region)
{
    int size = 0;
    for (size_t i = 0; i < draft_area(draft); i++)
        size += draft->squares[i].region == region;
    return size;
}

int draft_extra_size(const struct draft_extra *extra)
{
    int size = 0;
    for (size_t i = 0; i < COUNT_OF(extra->holds); i++)
        size += extra->holds[i];
    return size;
}

void draft_set_kind(struct draft *draft, enum kind kind)
{
    free_clues(draft);
    draft->kind = kind;
    draft->clues = xcalloc(clue_count(draft), sizeof *draft->clues);
}

/* NO_CELL if it is cut off. */
static size_t carried_cell(const struct draft *to, const struct draft *from, size_t cell)
{
    int x = (int)cell % from->width, y = (int)cell / from->width;
    return draft_holds(to, x, y) ? (size_t)(draft_at(to, x, y) - to->squares) : NO_CELL;
}

static void carry_mark(struct draft *to, const struct draft *from, size_t cell)
{
    size_t place = carried_cell(to, from, cell);
    if (place == NO_CELL)
        return;
    digit_set allowed = draft_allowed(from, cell);
    enum cell_mark mark = cell_mark_of(allowed, digits_up_to(draft_max_digit(from)));
    to->squares[place].barred = 0;
    if (mark != MARK_NONE && (allowed & digits_up_to(draft_max_digit(to))))
        draft_allow(to, place, mark == MARK_LISTED ? allowed : cell_marks[mark].digits);
}

static void carry_variant(struct draft *to, const struct draft *from)
{
    to->rules = from->rules;
    for (size_t cell = 0; cell < draft_area(from); cell++)
        carry_mark(to, from, cell);
    LIST_EACH (given, from->relations) {
        size_t first = carried_cell(to, from, given->cells[0]);
        size_t second = carried_cell(to, from, given->cells[1]);
        if (first != NO_CELL && second != NO_CELL)
            draft_relate(to, given->relation, first, second, given->line);
    }
    LIST_EACH (extra, from->extras) {
        struct draft_extra carried = {.line = extra->line};
        for (size_t cell = 0; cell < draft_area(from); cell++) {
            size_t place = carried_cell(to, from, cell);
            if (place != NO_CELL)
                carried.holds[place] = extra->holds[cell];
        }
        if (draft_extra_size(&carried) > 1)
            LIST_PUSH(to->extras, carried);
    }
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
    if (kinds[draft->kind].has_boxes)
        carry_variant(resized, draft);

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

static void mark_regions(struct draft *draft)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        struct draft_square *square = &draft->squares[i];
        square->wrong |= square->region && draft_region_size(draft, square->region) > draft->width;
    }
    LIST_EACH (extra, draft->extras) {
        int size = draft_extra_size(extra);
        for (size_t i = 0; (size < 2 || size > draft->width) && i < draft_area(draft); i++)
            draft->squares[i].wrong |= extra->holds[i];
    }
}

void draft_mark_faults(struct draft *draft)
{
    mark_regions(draft);
    if (kinds[draft->kind].has_cages && !rules_have(draft->rules, RULE_LOOSE_CAGES))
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
