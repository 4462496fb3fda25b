/* Game IDs for Simon Tatham's Keen and Solo. */
#include "format/writer.h"
#include "puzzle/names.h"
#include "puzzle/walls.h"

enum {
    LETTERS = 26,
    MAX_CAGED_SIZE = 9,
};

/* Edges run between left and right neighbours row by row, then down each column in turn, and end
 * with one more wall. */
static bool is_wall(const struct puzzle *puzzle, enum role role, int edge)
{
    int size = puzzle->width;
    int line = edge / (size - 1);
    int along = edge % (size - 1);
    if (line < size)
        return wall_towards(puzzle, role, along, line, 1, 0);
    line -= size;
    return line == size || wall_towards(puzzle, role, line, along, 0, 1);
}

/* A letter counts the open edges before a wall, but the letter for `longest` has no wall. */
static void add_walls(struct text *out, const struct puzzle *puzzle, enum role role, int longest)
{
    int open = 0;
    for (int edge = 0; edge <= 2 * puzzle->width * (puzzle->width - 1); edge++) {
        bool wall = is_wall(puzzle, role, edge);
        open += !wall;
        if (wall || open == longest) {
            text_add_char(out, (char)(open ? 'a' + open - 1 : '_'));
            open = 0;
        }
    }
}

static bool check_cage(const struct puzzle *puzzle, const struct group *cage, struct error *error)
{
    const char *lack = NULL;
    if (cage->op == OP_HIDDEN)
        lack = "its operator is hidden";
    else if ((cage->op == OP_DIFFERENCE || cage->op == OP_QUOTIENT) && cage->size != 2)
        lack = "it subtracts or divides more than two cells";
    else if (cage->target.value == 0 || cage->target.value >= 1 << 29)
        lack = "its target is out of range";
    else if (kinds[puzzle->kind].distinct_clues && cage->size == 1)
        lack = "it has only one cell";
    else if (kinds[puzzle->kind].distinct_clues && cage->combos.count == 0)
        lack = "its cells cannot make that sum";
    return !lack || error_set(error, cage->line, "%s: %s", name_of_group(puzzle, cage).text, lack);
}

static bool check_cages(const struct puzzle *puzzle, struct error *error)
{
    if (!kinds[puzzle->kind].has_cages)
        return true;
    if (puzzle->width > MAX_CAGED_SIZE)
        return error_set(error, 0, "a %s larger than 9x9", kinds[puzzle->kind].title);
    /* Solo's ID has a place for givens, and Keen's has none. */
    bool fits = kinds[puzzle->kind].has_boxes || writer_check_no_givens(puzzle, "", error);
    FOR_EACH_GROUP (group, puzzle)
        fits = fits && (group->role != ROLE_CAGE || check_cage(puzzle, group, error));
    return fits;
}

static void write_keen(struct text *out, const struct puzzle *puzzle)
{
    static const char letters[] = {
        [OP_SUM] = 'a', [OP_PRODUCT] = 'm', [OP_DIFFERENCE] = 's', [OP_QUOTIENT] = 'd'};
    text_printf(out, "%d:", puzzle->width);
    add_walls(out, puzzle, ROLE_CAGE, LETTERS - 1);
    text_add_char(out, ',');
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == ROLE_CAGE)
            text_printf(out, "%c%d", letters[group->op], group->target.value);
    }
    text_add_char(out, '\n');
}

static int given_of(const struct puzzle *puzzle, size_t cell)
{
    return puzzle->givens[cell];
}

static int sum_starting_at(const struct puzzle *puzzle, size_t cell)
{
    const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
    return cage->cells[0] == cell ? cage->target.value : 0;
}

/* A letter stands for that many cells without a number. */
static void add_numbers(struct text *out, const struct puzzle *puzzle,
                        int (*number_of)(const struct puzzle *puzzle, size_t cell))
{
    int blanks = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int number = number_of(puzzle, cell);
        blanks += number == 0;
        if (blanks > 0 && (number || blanks == LETTERS || cell + 1 == puzzle->cell_count)) {
            text_add_char(out, (char)('a' + blanks - 1));
            blanks = 0;
        }
        if (number)
            text_printf(out, "%s%d", cell > 0 && number_of(puzzle, cell - 1) ? "_" : "", number);
    }
}

/* Marks the cells of the region that are joined to (x, y), and counts them. */
static int flood_region(const struct puzzle *puzzle, const struct group *region, int x, int y,
                        bool *reached)
{
    if (region_at(puzzle, ROLE_BOX, x, y) != region || reached[puzzle_cell_at(puzzle, x, y)])
        return 0;
    reached[puzzle_cell_at(puzzle, x, y)] = true;
    int count = 1;
    for (int step = -1; step <= 1; step += 2) {
        count += flood_region(puzzle, region, x + step, y, reached);
        count += flood_region(puzzle, region, x, y + step, reached);
    }
    return count;
}

/* Of the variants, Solo has X and jigsaw. */
static bool check_solo(const struct puzzle *puzzle, struct error *error)
{
    bool has_more = (puzzle->rules && puzzle->rules != RULES_X) || puzzle->relation_count;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        has_more = has_more || puzzle_mark_of(puzzle, cell) != MARK_NONE ||
                   puzzle_group_of(puzzle, cell, ROLE_EXTRA);
    if (has_more)
        return writer_refuse_variant(puzzle, error);
    bool reached[MAX_DIGIT * MAX_DIGIT] = {false};
    for (size_t cell = 0; !puzzle->box_width && cell < puzzle->cell_count; cell++) {
        const struct group *region = puzzle_group_of(puzzle, cell, ROLE_BOX);
        const struct cell *at = &puzzle->cells[cell];
        if (!reached[cell] &&
            (!region || flood_region(puzzle, region, at->x, at->y, reached) != puzzle->width))
            return error_set(error, 0, "the region at %s: it is in pieces, or lacks cells",
                             name_of_cell(puzzle, cell).text);
    }
    return check_cages(puzzle, error);
}

static void write_solo(struct text *out, const struct puzzle *puzzle)
{
    bool killer = kinds[puzzle->kind].has_cages;
    if (puzzle->box_width)
        text_printf(out, "%dx%d", puzzle->box_height, puzzle->box_width);
    else
        text_printf(out, "%dj", puzzle->width);
    text_printf(out, "%s%s:", puzzle->rules ? "x" : "", killer ? "k" : "");
    add_numbers(out, puzzle, given_of);
    if (!puzzle->box_width) {
        text_add_char(out, ',');
        add_walls(out, puzzle, ROLE_BOX, LETTERS);
    }
    if (killer) {
        text_add_char(out, ',');
        add_walls(out, puzzle, ROLE_CAGE, LETTERS);
        text_add_char(out, ',');
        add_numbers(out, puzzle, sum_starting_at);
    }
    text_add_char(out, '\n');
}

const struct writer keen_writer = {"keen",     KIND(KENKEN), EXTENT_LINE,
                                   write_keen, check_cages,  false};
const struct writer solo_writer = {
    "solo", KIND(SUDOKU) | KIND(KILLER), EXTENT_LINE, write_solo, check_solo, true};
