/* The size of a grid is not stated, so it is taken to be the commonest length of its rows, and rows
 * are gathered until there are that many. Rules and blank lines between them are passed over. If
 * more rows follow at once, then either the grid was short and has run into the next one, in which
 * case it is read again up to its last blank line, or it has too many rows. */
#include "format/sudoku/rows.h"

#include <string.h>

#include "base/alloc.h"
#include "format/one_line.h"
#include "puzzle/names.h"

enum {
    FEWEST_ROWS = 3, /* of something worth calling a broken grid */
    MAX_BLOCK_ROWS = 2 * MAX_DIGIT + 2,
    BOX_DRAWING_BYTES = 3,
};

/* The lines that may be rows, as far as they have been read. */
struct row_block {
    struct sudoku_row rows[MAX_BLOCK_ROWS];
    int count;
    int size;        /* the usual length of a row */
    int height;      /* how many of the lines are rows */
    size_t last_gap; /* the last blank line between rows, or 0 */
    struct lines_place end;
    bool framed, foreign; /* it starts with a rule; it runs into a Kakuro's clue */
};

/* U+2500 to U+257F. */
static bool is_box_drawing(const char *at)
{
    return at[0] == '\xE2' && (at[1] == '\x94' || at[1] == '\x95') && at[2];
}

static size_t separator_length(const char *at)
{
    static const bool parts_cells[UINT8_MAX + 1] = {
        [' '] = true, ['\t'] = true, ['|'] = true, ['!'] = true,  [':'] = true,
        [','] = true, [';'] = true,  ['"'] = true, ['\''] = true, ['['] = true,
        [']'] = true, ['{'] = true,  ['}'] = true,
    };
    return is_box_drawing(at) ? BOX_DRAWING_BYTES : parts_cells[(unsigned char)*at];
}

bool rows_next_word(const char **line, struct slice *word)
{
    const char *at = *line;
    while (separator_length(at))
        at += separator_length(at);
    word->start = at;
    while (*at && !separator_length(at))
        at++;
    word->length = (size_t)(at - word->start);
    *line = at;
    return word->length > 0;
}

bool rows_is_ruling(const char *line)
{
    for (struct slice word; rows_next_word(&line, &word);) {
        if (fields_count_of(word, "-=+*_.~") < word.length)
            return false;
    }
    return true;
}

void rows_add_cell(struct sudoku_row *row, struct slice cell)
{
    if (row->count < MAX_ROW_CELLS) {
        size_t length = MIN(cell.length, MAX_CELL_BYTES - 1);
        memcpy(row->cells[row->count], cell.start, length);
        row->cells[row->count][length] = '\0';
    }
    row->count++;
}

static void split_line(const char *line, row_splitter *split, struct sudoku_row *row)
{
    row->count = 0;
    row->type = split(line, row);
    if (row->count > MAX_ROW_CELLS && row->type != ROW_NONE)
        row->type = row->type == ROW_CELLS ? ROW_NONE : ROW_RULE;
}

bool rows_can_start_with(const char *line, row_splitter *split)
{
    struct sudoku_row row;
    split_line(line, split, &row);
    return row.type != ROW_NONE;
}

/* Looks at the next line without taking it. A blank line and a comment are ROW_NONE. */
static enum row_type peek_row(struct lines *lines, row_splitter *split, struct sudoku_row *row)
{
    const char *line = lines_peek(lines);
    if (!line || *line == '#')
        return ROW_NONE;
    split_line(lines_peek_untrimmed(lines), split, row);
    row->line = lines->number;
    return row->type == ROW_RULE && !*line ? ROW_NONE : row->type;
}

static int usual_length(const struct row_block *block)
{
    int votes[MAX_ROW_CELLS + 1] = {0};
    int usual = 0;
    for (int i = 0; i < block->count; i++) {
        int length = block->rows[i].count;
        if (block->rows[i].type == ROW_CELLS && ++votes[length] > votes[usual])
            usual = length;
    }
    return usual;
}

static bool is_row(const struct row_block *block, const struct sudoku_row *row)
{
    if (row->type == ROW_CELLS)
        return true;
    for (int y = 0; row->count == block->size && y < block->count; y++) {
        const struct sudoku_row *other = &block->rows[y];
        for (int x = 0; other->type == ROW_CELLS && x < other->count; x++) {
            if (strcmp(other->cells[x], row->cells[0]) == 0)
                return true;
        }
    }
    return false;
}

static void add_row(struct row_block *block, const struct sudoku_row *row)
{
    block->rows[block->count++] = *row;
    block->size = usual_length(block);
    block->height = 0;
    for (int i = 0; i < block->count; i++)
        block->height += is_row(block, &block->rows[i]);
}

static bool is_complete(const struct row_block *block)
{
    return block->height >= MAX(block->size, FEWEST_ROWS) && block->size;
}

/* Reads rows until they make a square, or up to line `limit`. */
static void gather(struct lines *lines, row_splitter *split, size_t limit, struct row_block *block)
{
    *block = (struct row_block){.end = lines->next};
    size_t gap = 0;
    while (!is_complete(block) && block->count < MAX_BLOCK_ROWS) {
        const char *line = lines_peek(lines);
        if (!line || lines->number >= limit)
            break;
        struct sudoku_row row;
        enum row_type type = peek_row(lines, split, &row);
        if (type == ROW_NONE && *line && *line != '#') {
            block->foreign = !gap && strchr(line, '\\');
            break;
        }
        if (type == ROW_NONE) {
            gap = lines->number;
        } else {
            block->last_gap = gap ? gap : block->last_gap;
            block->framed |= type != ROW_CELLS && !block->size;
            gap = 0;
            if (type != ROW_RULE)
                add_row(block, &row);
        }
        lines_take(lines);
        if (!gap)
            block->end = lines->next;
    }
}

/* Takes the rows that follow a complete grid at once, up to as many as make another. */
static int take_surplus(struct lines *lines, row_splitter *split, int size)
{
    struct sudoku_row row;
    int count = 0;
    for (; count < size && peek_row(lines, split, &row) == ROW_CELLS; count++)
        lines_take(lines);
    return count;
}

/* Leaves the input after the grid, so that one with a row too few or too many spoils no other. */
static void find_block(struct lines *lines, row_splitter *split, struct row_block *block)
{
    struct lines_place start = lines->next;
    gather(lines, split, SIZE_MAX, block);
    int surplus = is_complete(block) ? take_surplus(lines, split, block->size) : 0;
    if (surplus && block->last_gap) {
        /* The last rows were the next grid's first. */
        size_t gap = block->last_gap;
        lines_seek(lines, start);
        gather(lines, split, gap, block);
    } else if (surplus && surplus < block->size) {
        block->height += surplus;
        block->end = lines->next;
    }
    lines_seek(lines, block->end);

    struct sudoku_row row;
    enum row_type next = peek_row(lines, split, &row);
    if (next == ROW_RULE || (next == ROW_DASHES && (block->framed || !is_row(block, &row))))
        lines_take(lines);
}

static bool check_lengths(const struct sudoku_rows *grid, struct error *error)
{
    const struct puzzle any_sudoku = {.kind = KIND_SUDOKU};
    for (int y = 0; y < MAX_DIGIT; y++) {
        const struct sudoku_row *row = &grid->rows[y];
        if (row->line && row->count != grid->size)
            return error_set(error, row->line, "row %s has %d cells; expected %d, like the others",
                             name_of_row(&any_sudoku, y).text, row->count, grid->size);
    }
    return true;
}

bool rows_read(struct source *source, row_splitter *split, struct sudoku_rows *grid,
               struct error *error)
{
    struct lines *lines = &source->lines;
    struct row_block block;
    lines_peek(lines);
    *grid = (struct sudoku_rows){.line = lines->number};
    find_block(lines, split, &block);
    grid->size = block.size;

    int regular = 0;
    for (int i = 0, y = 0; i < block.count && y < MAX_DIGIT; i++) {
        if (is_row(&block, &block.rows[i])) {
            grid->rows[y++] = block.rows[i];
            regular += block.rows[i].count == block.size;
        }
    }
    if (block.foreign || regular < FEWEST_ROWS || !kind_box_height(block.size)) {
        family_declines(error);
        return false;
    }
    source->took_all = true;
    if (!check_lengths(grid, error))
        return false;
    if (block.height != block.size)
        return error_set(error, grid->line, "the grid has %d rows of %d cells; expected %d rows",
                         block.height, block.size, block.size);
    return true;
}

bool rows_any_cell(const struct sudoku_rows *grid, bool (*test)(const char *cell))
{
    for (int y = 0; y < MAX_DIGIT; y++) {
        for (int x = 0; x < grid->rows[y].count; x++) {
            if (test(grid->rows[y].cells[x]))
                return true;
        }
    }
    return false;
}

struct puzzle *rows_new_puzzle(struct source *source, const struct sudoku_rows *grid,
                               struct error *error)
{
    if (!kind_check_size(KIND_SUDOKU, grid->size, grid->size, error)) {
        error->line = grid->line;
        return NULL;
    }
    struct puzzle *puzzle = one_line_new_sudoku(source, grid->size, grid->line);
    for (int y = 0; y < grid->size; y++)
        puzzle->row_lines[y] = grid->rows[y].line;
    return puzzle;
}
