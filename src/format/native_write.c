#include "format/write.h"

static void add_label(struct text *out, int cage)
{
    enum {
        LETTERS = 26
    };
    if (cage >= LETTERS)
        text_add_char(out, (char)('a' + cage / LETTERS - 1));
    text_add_char(out, (char)('a' + cage % LETTERS));
}

int block_sum(const struct puzzle *puzzle, int x, int y, enum role role)
{
    const struct group *run = puzzle_run_after(puzzle, x, y, role);
    return run ? run->target.value : 0;
}

void write_block(struct text *out, const struct puzzle *puzzle, int x, int y, const char *plain)
{
    int down_sum = block_sum(puzzle, x, y, ROLE_DOWN);
    int across_sum = block_sum(puzzle, x, y, ROLE_ACROSS);
    if (down_sum || across_sum)
        text_printf(out, "%.0d\\%.0d", down_sum, across_sum); /* ".0" prints 0 as nothing */
    else
        text_add(out, plain);
}

static void add_square(struct text *out, const struct puzzle *puzzle, int x, int y)
{
    size_t cell = puzzle_cell_at(puzzle, x, y);
    if (cell == NO_CELL) {
        write_block(out, puzzle, x, y, "X");
    } else if (kinds[puzzle->kind].has_cages) {
        add_label(out, puzzle_group_of(puzzle, cell, ROLE_CAGE)->number);
        if (puzzle->givens[cell])
            text_printf(out, "=%c", digit_char(puzzle->givens[cell]));
    } else {
        text_add_char(out, digit_char(puzzle->givens[cell]));
    }
}

static void add_cage_clue(struct text *out, const struct group *cage)
{
    static const char *const signs[] = {[OP_SUM] = "+",
                                        [OP_PRODUCT] = "*",
                                        [OP_DIFFERENCE] = "-",
                                        [OP_QUOTIENT] = "/",
                                        [OP_HIDDEN] = "?"};
    add_label(out, cage->number);
    if (cage->target.huge)
        text_printf(out, " %s", cage->target.huge);
    else
        text_printf(out, " %d", cage->target.value);
    text_printf(out, "%s\n", cage->size == 1 ? "" : signs[cage->op]);
}

static void add_header(struct text *out, const struct puzzle *puzzle)
{
    text_printf(out, "%s %d", kinds[puzzle->kind].name, puzzle->width);
    if (!kinds[puzzle->kind].has_lines)
        text_printf(out, "x%d", puzzle->height);
    text_add_char(out, '\n');
}

static void add_body(struct text *out, const struct puzzle *puzzle)
{
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            add_square(out, puzzle, x, y);
            text_add_char(out, x + 1 < puzzle->width ? ' ' : '\n');
        }
    }
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == ROLE_CAGE)
            add_cage_clue(out, group);
    }
}

void write_native(struct text *out, const struct puzzle *puzzle)
{
    add_header(out, puzzle);
    if (*puzzle->name)
        text_printf(out, "# name: %s\n", puzzle->name);
    if (*puzzle->level)
        text_printf(out, "# level: %s\n", puzzle->level);
    add_body(out, puzzle);
}

void write_native_unnamed(struct text *out, const struct puzzle *puzzle)
{
    add_header(out, puzzle);
    add_body(out, puzzle);
}
