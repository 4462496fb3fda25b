#include "puzzle/builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/combo_list.h"
#include "puzzle/names.h"

#define NO_CAGE SIZE_MAX

enum {
    KAKURO_MAX_DIGIT = 9,
};

struct square {
    bool playable;
    uint8_t given;
    int down, across;
    size_t line; /* of the sums */
    size_t cage;
};

struct cage_clue {
    enum operator_sign op;
    struct target target;
    size_t line;
    bool built;
};

struct builder {
    struct puzzle *puzzle;
    size_t area;
    struct square *squares;
    struct cage_clue *clues; /* for each cage */
    size_t member_count;
    int role_counts[ROLE_CAGE + 1];
};

static struct square *square_at(const struct builder *builder, int x, int y)
{
    return &builder->squares[y * builder->puzzle->width + x];
}

struct builder *builder_new(enum kind kind, int width, int height, size_t line)
{
    const struct kind_info *info = &kinds[kind];
    struct puzzle *puzzle = xcalloc(1, sizeof *puzzle);
    *puzzle = (struct puzzle){
        .kind = kind,
        .width = width,
        .height = height,
        .max_digit = info->has_lines ? width : KAKURO_MAX_DIGIT,
        .name = xstrdup(""),
        .level = xstrdup(""),
        .line = line,
        /* Not NULL, since puzzle_free() walks the groups of an unfinished puzzle too. */
        .groups = xcalloc(0, sizeof *puzzle->groups),
        .sharers = xcalloc(1, sizeof *puzzle->sharers),
    };
    atomic_init(puzzle->sharers, 1);
    puzzle->digits = digits_up_to(puzzle->max_digit);
    if (info->has_boxes) {
        puzzle->box_height = kind_box_height(width);
        puzzle->box_width = width / puzzle->box_height;
    }

    struct builder *builder = xcalloc(1, sizeof *builder);
    builder->puzzle = puzzle;
    builder->area = (size_t)width * (size_t)height;
    builder->squares = xcalloc(builder->area, sizeof *builder->squares);
    builder->clues = xcalloc(info->has_cages ? builder->area : 0, sizeof *builder->clues);
    for (size_t i = 0; i < builder->area; i++)
        builder->squares[i] = (struct square){.playable = info->has_lines, .cage = NO_CAGE};
    return builder;
}

static void free_parts(struct builder *builder, const struct puzzle *puzzle)
{
    for (size_t cage = 0; kinds[puzzle->kind].has_cages && cage < builder->area; cage++) {
        if (!builder->clues[cage].built)
            free(builder->clues[cage].target.huge);
    }
    free(builder->clues);
    free(builder->squares);
    free(builder);
}

void builder_free(struct builder *builder)
{
    if (!builder)
        return;
    struct puzzle *puzzle = builder->puzzle;
    free_parts(builder, puzzle);
    puzzle_free(puzzle);
}

void builder_set_name(struct builder *builder, const char *name)
{
    puzzle_set_name(builder->puzzle, name);
}

void builder_set_level(struct builder *builder, const char *level)
{
    puzzle_set_level(builder->puzzle, level);
}

void builder_set_row_line(struct builder *builder, int y, size_t line)
{
    builder->puzzle->row_lines[y] = line;
}

void builder_set_cell(struct builder *builder, int x, int y, int given)
{
    square_at(builder, x, y)->playable = true;
    square_at(builder, x, y)->given = (uint8_t)given;
}

void builder_set_sums(struct builder *builder, int x, int y, int down, int across, size_t line)
{
    *square_at(builder, x, y) =
        (struct square){.down = down, .across = across, .line = line, .cage = NO_CAGE};
}

void builder_set_cage(struct builder *builder, int x, int y, size_t cage)
{
    square_at(builder, x, y)->cage = cage;
}

void builder_set_cage_clue(struct builder *builder, size_t cage, enum operator_sign op,
                           struct target target, size_t line)
{
    free(builder->clues[cage].target.huge);
    builder->clues[cage] = (struct cage_clue){.op = op, .target = target, .line = line};
}

static void make_cells(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    puzzle->cell_at = xcalloc(builder->area, sizeof *puzzle->cell_at);
    for (size_t i = 0; i < builder->area; i++)
        puzzle->cell_at[i] = builder->squares[i].playable ? puzzle->cell_count++ : NO_CELL;

    puzzle->cells = xcalloc(puzzle->cell_count, sizeof *puzzle->cells);
    puzzle->givens = xcalloc(puzzle->cell_count, sizeof *puzzle->givens);
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            size_t cell = puzzle_cell_at(puzzle, x, y);
            if (cell == NO_CELL)
                continue;
            puzzle->cells[cell] = (struct cell){.x = x, .y = y};
            puzzle->givens[cell] = square_at(builder, x, y)->given;
        }
    }
}

/* Cells point at their groups, so the groups must never move: this is room for the most. */
static void reserve_groups(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    const struct kind_info *info = &kinds[puzzle->kind];
    size_t most = info->has_lines
                      ? 3 * (size_t)puzzle->width + (info->has_cages ? builder->area : 0)
                      : 2 * puzzle->cell_count;
    puzzle->groups = xreallocarray(puzzle->groups, most, sizeof *puzzle->groups);
    puzzle->members =
        xreallocarray(NULL, puzzle->cell_count * MAX_GROUPS_OF_CELL, sizeof *puzzle->members);
}

static struct group *begin_group(struct builder *builder, enum role role)
{
    struct puzzle *puzzle = builder->puzzle;
    struct group *group = &puzzle->groups[puzzle->group_count];
    *group = (struct group){
        .index = puzzle->group_count++,
        .role = role,
        .number = builder->role_counts[role]++,
        .distinct = true,
        .cells = puzzle->members + builder->member_count,
    };
    return group;
}

static void add_member(struct builder *builder, struct group *group, size_t cell)
{
    struct cell *member = &builder->puzzle->cells[cell];
    member->groups[member->group_count++] = group;
    builder->puzzle->members[builder->member_count++] = cell;
    group->size++;
}

/* Tiles the grid with houses of one shape. */
static void make_houses(struct builder *builder, enum role role, int width, int height)
{
    const struct puzzle *puzzle = builder->puzzle;
    for (int top = 0; top < puzzle->height; top += height) {
        for (int left = 0; left < puzzle->width; left += width) {
            struct group *house = begin_group(builder, role);
            house->house = true;
            builder->puzzle->house_count++;
            for (int i = 0; i < width * height; i++)
                add_member(builder, house,
                           puzzle_cell_at(puzzle, left + i % width, top + i / width));
        }
    }
}

/* Makes the run, if there is one, that follows the block at (x, y). */
static bool make_run(struct builder *builder, enum role role, int x, int y, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    const struct square *block = square_at(builder, x, y);
    int dx = role == ROLE_ACROSS ? 1 : 0;
    int dy = 1 - dx;
    int sum = role == ROLE_ACROSS ? block->across : block->down;
    if (puzzle_cell_at(puzzle, x + dx, y + dy) == NO_CELL)
        return !sum ||
               error_set(error, block->line,
                         "the %s sum %d in field %d of this row has no empty cell %s it",
                         dx ? "across" : "down", sum, x + 1, dx ? "to the right of" : "below");

    struct group *run = begin_group(builder, role);
    run->op = sum ? OP_SUM : OP_NONE;
    run->target = target_from_int(sum);
    run->line = block->line;
    for (size_t cell; (cell = puzzle_cell_at(puzzle, x += dx, y += dy)) != NO_CELL;)
        add_member(builder, run, cell);
    return true;
}

static bool make_runs(struct builder *builder, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    if (puzzle->cell_count == 0)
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
            if (!square_at(builder, x, y)->playable &&
                (!make_run(builder, ROLE_ACROSS, x, y, error) ||
                 !make_run(builder, ROLE_DOWN, x, y, error)))
                return false;
        }
    }
    return true;
}

static void reach_neighbours(const struct builder *builder, int x, int y, size_t cage,
                             bool *reached)
{
    size_t cell = puzzle_cell_at(builder->puzzle, x, y);
    if (cell == NO_CELL || reached[cell] || builder->squares[cell].cage != cage)
        return;
    reached[cell] = true;
    reach_neighbours(builder, x + 1, y, cage, reached);
    reach_neighbours(builder, x - 1, y, cage, reached);
    reach_neighbours(builder, x, y + 1, cage, reached);
    reach_neighbours(builder, x, y - 1, cage, reached);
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

/* Makes the cage whose first cell is `first`. Every square of a caged grid is a cell. */
static bool make_cage(struct builder *builder, size_t first, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    size_t label = builder->squares[first].cage;
    struct cage_clue *clue = &builder->clues[label];
    if (clue->op == OP_NONE)
        return error_set(error, puzzle->line, "the cage at %s has no clue",
                         name_of_cell(puzzle, first).text);

    bool reached[MAX_DIGIT * MAX_DIGIT] = {false};
    reach_neighbours(builder, puzzle->cells[first].x, puzzle->cells[first].y, label, reached);
    struct group *cage = begin_group(builder, ROLE_CAGE);
    clue->built = true;
    cage->target = clue->target;
    cage->line = clue->line;
    for (size_t cell = first; cell < puzzle->cell_count; cell++) {
        if (builder->squares[cell].cage != label)
            continue;
        if (!reached[cell])
            return error_set(error, clue->line,
                             "the cage at %s is in two pieces: %s is not joined to it",
                             name_of_cell(puzzle, first).text, name_of_cell(puzzle, cell).text);
        add_member(builder, cage, cell);
    }
    if (cage->size > MAX_GROUP_SIZE)
        return error_set(error, clue->line, "the cage at %s has %zu cells; the limit is %d",
                         name_of_cell(puzzle, first).text, cage->size, MAX_GROUP_SIZE);
    cage->op = cage->size == 1 ? OP_SUM : clue->op;
    cage->distinct = kinds[puzzle->kind].distinct_clues || lies_in_one_line(puzzle, cage);
    return true;
}

static bool make_cages(struct builder *builder, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        size_t label = builder->squares[cell].cage;
        if (label == NO_CAGE)
            return error_set(error, puzzle->line, "%s is in no cage",
                             name_of_cell(puzzle, cell).text);
        if (!builder->clues[label].built && !make_cage(builder, cell, error))
            return false;
    }
    return true;
}

static bool make_groups(struct builder *builder, struct error *error)
{
    const struct puzzle *puzzle = builder->puzzle;
    const struct kind_info *info = &kinds[puzzle->kind];
    reserve_groups(builder);
    if (!info->has_lines)
        return make_runs(builder, error);

    make_houses(builder, ROLE_ROW, puzzle->width, 1);
    make_houses(builder, ROLE_COLUMN, 1, puzzle->height);
    if (info->has_boxes)
        make_houses(builder, ROLE_BOX, puzzle->box_width, puzzle->box_height);
    return !info->has_cages || make_cages(builder, error);
}

struct puzzle *builder_finish(struct builder *builder, struct error *error)
{
    struct puzzle *puzzle = builder->puzzle;
    make_cells(builder);
    if (!make_groups(builder, error)) {
        builder_free(builder);
        return NULL;
    }
    for (size_t i = 0; i < puzzle->group_count; i++)
        puzzle->groups[i].combos = combo_list_for(puzzle, &puzzle->groups[i]);
    free_parts(builder, puzzle);
    return puzzle;
}
