/* Makes a puzzle from a draft. */
#include "puzzle/builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/combo_list.h"
#include "puzzle/names.h"

static struct puzzle *begin_puzzle(const struct draft *draft)
{
    struct puzzle *puzzle = xcalloc(1, sizeof *puzzle);
    *puzzle = (struct puzzle){
        .kind = draft->kind,
        .width = draft->width,
        .height = draft->height,
        .max_digit = draft_max_digit(draft),
        .line = draft->line,
        .sharers = xcalloc(1, sizeof *puzzle->sharers),
    };
    atomic_init(puzzle->sharers, 1);
    puzzle_set_name(puzzle, draft->name ? draft->name : "");
    puzzle_set_level(puzzle, draft->level ? draft->level : "");
    memcpy(puzzle->row_lines, draft->row_lines, sizeof puzzle->row_lines);
    puzzle->digits = digits_up_to(puzzle->max_digit);
    if (kinds[draft->kind].has_boxes && kind_box_height(draft->width)) {
        puzzle->box_height = kind_box_height(draft->width);
        puzzle->box_width = draft->width / puzzle->box_height;
    }
    return puzzle;
}

static void make_cells(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    const struct draft_square *square = builder->draft->squares;
    size_t *cell_at = puzzle->cell_at = xreallocarray(NULL, builder->area, sizeof *cell_at);
    struct cell *cells = puzzle->cells = xreallocarray(NULL, builder->area, sizeof *cells);
    uint8_t *givens = puzzle->givens = xcalloc(builder->area, sizeof *givens);
    int border = builder->outline ? kinds[puzzle->kind].border : 0;
    size_t count = 0;
    digit_set barred = 0;
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++, square++) {
            bool playable = square->playable && MIN(x, y) >= border;
            *cell_at++ = playable ? count : NO_CELL;
            if (!playable)
                continue;
            barred |= square->barred;
            cells[count] =
                (struct cell){.x = x, .y = y, .allowed = puzzle->digits & ~square->barred};
            givens[count++] = square->given;
        }
    }
    puzzle->cell_count = count;
    puzzle->classic = !(barred & puzzle->digits);
}

/* Groups point at their cells, so those must never move: this is room for the most. */
static void reserve_groups(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    const struct kind_info *info = &kinds[puzzle->kind];
    size_t side = (size_t)puzzle->width;
    size_t sets = info->has_lines ? 3 * side : 0; /* of at most `side` cells */
    if (info->has_boxes && (puzzle->rules || !puzzle->box_width || builder->draft->extras.count))
        sets = MAX_HOUSES + builder->area;
    size_t clued = !info->has_lines ? 2 * puzzle->cell_count : info->has_cages ? builder->area : 0;
    size_t pairs = builder->relations.count;
    puzzle->groups = xreallocarray(NULL, sets + clued + pairs, sizeof *puzzle->groups);
    puzzle->members = xreallocarray(NULL, sets * side + clued + 2 * pairs, sizeof *puzzle->members);
}

/* Once every group is made. */
static void link_cells(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    const struct group **next = puzzle->memberships =
        xreallocarray(NULL, builder->member_count + puzzle->cell_count, sizeof(struct group *));
    for (struct cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->cell_count; cell++) {
        next += cell->group_count;
        *next = NULL;
        cell->groups = next++;
    }
    /* Each list fills from its end. */
    struct cell *cells = puzzle->cells;
    const size_t *member = puzzle->members + builder->member_count;
    for (const struct group *group = puzzle->groups + puzzle->group_count;
         group > puzzle->groups;) {
        for (const size_t *first = (--group)->cells; member > first;)
            *--cells[*--member].groups = group;
    }
}

/* Tiles the grid with houses of one shape. */
static void make_houses(struct builder *builder, enum role role, int width, int height)
{
    const struct puzzle *puzzle = builder->puzzle;
    for (int top = 0; top < puzzle->height; top += height) {
        for (int left = 0; left < puzzle->width; left += width) {
            struct group *house = builder_begin_group(builder, role);
            house->house = true;
            builder->puzzle->house_count++;
            for (int y = top; y < top + height; y++) {
                size_t first = puzzle_cell_at(puzzle, left, y);
                for (size_t cell = first; cell < first + (size_t)width; cell++)
                    builder_add_member(builder, house, cell);
            }
        }
    }
}

/* Makes the run, if there is one, that follows the block at (x, y). */
static bool make_run(struct builder *builder, enum role role, int x, int y, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    const struct draft_square *block = draft_at(builder->draft, x, y);
    int dx = role == ROLE_ACROSS ? 1 : 0;
    int dy = 1 - dx;
    int sum = role == ROLE_ACROSS ? block->across : block->down;
    if (puzzle_cell_at(puzzle, x + dx, y + dy) == NO_CELL)
        return !sum || builder->outline ||
               error_set(error, block->line,
                         "the %s sum %d in field %d of this row has no empty cell %s it",
                         dx ? "across" : "down", sum, x + 1, dx ? "to the right of" : "below");

    struct group *run = builder_begin_group(builder, role);
    run->op = sum ? OP_SUM : OP_NONE;
    run->target = target_from_int(sum);
    run->line = block->line;
    for (size_t cell; (cell = puzzle_cell_at(puzzle, x += dx, y += dy)) != NO_CELL;)
        builder_add_member(builder, run, cell);
    return true;
}

static bool make_runs(struct builder *builder, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    if (puzzle->cell_count == 0 && !builder->outline)
        return error_set(error, puzzle->line, "the grid has no cell to fill");
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->cells[cell].x == 0 || puzzle->cells[cell].y == 0)
            return error_set(error, puzzle->line,
                             "row %d, field %d is a cell, but the top row and left column of a "
                             "Kakuro hold only blocks and clues",
                             puzzle->cells[cell].y + 1, puzzle->cells[cell].x + 1);
    }
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            if (puzzle_cell_at(puzzle, x, y) == NO_CELL &&
                (!make_run(builder, ROLE_ACROSS, x, y, error) ||
                 !make_run(builder, ROLE_DOWN, x, y, error)))
                return false;
        }
    }
    return true;
}

static bool lies_in_one_line(const struct puzzle *puzzle, const struct group *cage)
{
    const struct cell *first = &puzzle->cells[cage->cells[0]];
    bool row = true;
    bool column = true;
    FOR_EACH_CELL (cell, cage) {
        row = row && puzzle->cells[cell].y == first->y;
        column = column && puzzle->cells[cell].x == first->x;
    }
    return row || column;
}

/* Makes the cage whose first cell is `first`. Every square of a caged grid is a cell. A puzzle
 * keeps the rule loose-cages only if some cage needs it. */
static bool make_cage(struct builder *builder, size_t first, bool *caged, struct error *error)
{
    static const struct draft_clue no_clue = {OP_NONE};
    struct puzzle *puzzle = builder->puzzle;
    const struct draft *draft = builder->draft;
    bool loose = rules_have(draft->rules, RULE_LOOSE_CAGES);
    size_t label = draft->squares[first].cage;
    const struct draft_clue *clue = label == NO_CAGE ? &no_clue : &draft->clues[label];
    if (clue->op == OP_NONE && loose)
        puzzle->rules |= RULE(LOOSE_CAGES);
    else if (clue->op == OP_NONE && !builder->outline)
        return error_set(error, puzzle->line,
                         label == NO_CAGE ? "%s is in no cage" : "the cage at %s has no clue",
                         name_of_cell(puzzle, first).text);
    if (label == NO_CAGE && loose)
        return true;

    bool reached[MAX_DIGIT * MAX_DIGIT] = {false};
    draft_reach(draft, puzzle->cells[first].x, puzzle->cells[first].y, reached);
    struct group *cage = builder_begin_group(builder, ROLE_CAGE);
    cage->target = target_copy(&clue->target);
    cage->line = clue->line;
    for (size_t cell = first; cell < puzzle->cell_count; cell++) {
        if (draft->squares[cell].cage != label)
            continue;
        if (reached[cell] || loose) {
            builder_add_member(builder, cage, cell);
            caged[cell] = true;
            puzzle->rules |= reached[cell] ? 0 : RULE(LOOSE_CAGES);
        } else if (!builder->outline) {
            return error_set(error, clue->line,
                             "the cage at %s is in two pieces: %s is not joined to it",
                             name_of_cell(puzzle, first).text, name_of_cell(puzzle, cell).text);
        }
    }
    cage->op = cage->size == 1 && clue->op != OP_NONE ? OP_SUM : clue->op;
    cage->distinct = kinds[puzzle->kind].distinct_clues || lies_in_one_line(puzzle, cage);
    return cage->size <= MAX_GROUP_SIZE || builder->outline ||
           error_set(error, cage->line, "the cage at %s has %zu cells; the limit is %d",
                     name_of_cell(puzzle, first).text, cage->size, MAX_GROUP_SIZE);
}

static bool make_cages(struct builder *builder, struct error *error)
{
    bool caged[MAX_DIGIT * MAX_DIGIT] = {false};
    for (size_t cell = 0; cell < builder->puzzle->cell_count; cell++) {
        if (!caged[cell] && !make_cage(builder, cell, caged, error))
            return false;
    }
    return true;
}

static bool plan_variant(struct builder *builder, struct error *error)
{
    const struct draft *draft = builder->draft;
    const struct puzzle *puzzle = builder->puzzle;
    if (!kinds[draft->kind].has_boxes)
        return !(draft->rules || draft->extras.count || draft->relations.count ||
                 !puzzle->classic) ||
               builder->outline ||
               error_set(error, draft->line, "a %s takes none of the rules of Sudoku's variants",
                         kinds[draft->kind].title);
    for (size_t cell = 0; cell < puzzle->cell_count && !puzzle->classic; cell++) {
        if (!puzzle->cells[cell].allowed && !builder->outline)
            return error_set(error, draft->line, "%s has no value that it may hold",
                             name_of_cell(puzzle, cell).text);
    }
    return (builder_plan_houses(builder, error) || builder->outline) &&
           (builder_plan_relations(builder, error) || builder->outline);
}

static bool make_groups(struct builder *builder, struct error *error)
{
    struct puzzle *puzzle = builder->puzzle;
    const struct kind_info *info = &kinds[puzzle->kind];
    reserve_groups(builder);
    if (info->has_lines) {
        make_houses(builder, ROLE_ROW, puzzle->width, 1);
        make_houses(builder, ROLE_COLUMN, 1, puzzle->height);
    }
    if (puzzle->box_width)
        make_houses(builder, ROLE_BOX, puzzle->box_width, puzzle->box_height);
    if (info->has_boxes)
        builder_make_sets(builder, true);
    if (info->has_lines ? info->has_cages && !make_cages(builder, error)
                        : !make_runs(builder, error))
        return false;
    puzzle->clue_count = puzzle->group_count - puzzle->house_count;
    if (info->has_boxes) {
        builder_make_sets(builder, false);
        builder_make_relations(builder);
        puzzle->classic &= puzzle->box_width && !puzzle->rules && !puzzle->relation_count &&
                           !builder->role_counts[ROLE_EXTRA];
    }
    link_cells(builder);
    return true;
}

static struct puzzle *build(const struct draft *draft, bool outline, struct error *error)
{
    struct builder builder = {draft, outline, begin_puzzle(draft), .area = draft_area(draft)};
    make_cells(&builder);
    bool sound = plan_variant(&builder, error) && make_groups(&builder, error);
    free(builder.relations.items);
    if (sound)
        return builder.puzzle;
    puzzle_free(builder.puzzle);
    return NULL;
}

struct puzzle *draft_build(const struct draft *draft, struct error *error)
{
    struct puzzle *puzzle = build(draft, false, error);
    for (size_t i = 0; puzzle && i < puzzle->group_count; i++)
        puzzle->groups[i].combos = combo_list_for(puzzle, &puzzle->groups[i]);
    return puzzle;
}

struct puzzle *draft_finish(struct draft *draft, struct error *error)
{
    struct puzzle *puzzle = draft_build(draft, error);
    draft_free(draft);
    return puzzle;
}

struct puzzle *draft_outline(const struct draft *draft)
{
    return build(draft, true, &(struct error){0});
}
