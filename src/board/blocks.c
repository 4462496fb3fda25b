/* A Kakuro's black squares. The gutter is blocks too, so a run cut by it keeps its clue in view. */
#include "board/paint.h"
#include "puzzle/names.h"

struct block_clue {
    bool present;
    bool cut; /* its run starts out of view */
    struct name sum;
    struct style style;
    struct spot spot;
};

static bool is_lit(const struct board *board, const struct group *run)
{
    if (!board->hinting)
        return board->cursor != NO_CELL && puzzle_in_group(board->puzzle, board->cursor, run);
    FOR_EACH_CELL (cell, run) {
        if (!board->cells[cell].lit)
            return false;
    }
    return true;
}

/* The clue for the run that goes on from a block into this square. */
static struct block_clue clue_before(const struct board *board, int x, int y, enum role role)
{
    size_t cell = paint_cell_at(board, x, y);
    const struct group *run = cell == NO_CELL ? NULL : puzzle_group_of(board->puzzle, cell, role);
    if (!run || !group_has_clue(run))
        return (struct block_clue){.style = PLAIN(INK_CLUE)};

    enum paper paper = is_lit(board, run) ? PAPER_LIT_CLUE : PAPER_NONE;
    return (struct block_clue){true, run->cells[0] != cell, name_of_clue(board->puzzle, run, true),
                               (struct style){INK_CLUE, paper, EMPHASIS_NONE},
                               paint_clue_spot(board, run)};
}

/* Across at the top right and down at the bottom left, each with an arrow. */
static void paint_tall_block(struct canvas *canvas, struct rect square,
                             const struct block_clue *down, const struct block_clue *across)
{
    struct point centre = geometry_centre(square);

    if (across->present) {
        int right = square.x + square.width - 1;
        int left = canvas_text_right(canvas, right, centre.y, across->style, across->sum.text);
        canvas_put(canvas, right, centre.y, PLAIN(INK_CLUE), U'▸');
        if (across->cut)
            canvas_put(canvas, left - 1, centre.y, PLAIN(INK_DIM), U'…');
    }
    if (down->present) {
        int y = square.y + square.height - 1;
        int x = canvas_text(canvas, centre.x - 1, y, down->style, down->sum.text);
        x = canvas_put(canvas, x, y, PLAIN(INK_CLUE), U'▾');
        if (down->cut)
            canvas_put(canvas, x, y, PLAIN(INK_DIM), U'…');
    }
}

/* "down\across" */
static void paint_flat_block(struct canvas *canvas, struct rect square,
                             const struct block_clue *down, const struct block_clue *across)
{
    struct point centre = geometry_centre(square);
    if (!down->present && !across->present)
        return;
    canvas_text_right(canvas, centre.x, centre.y, down->style, down->sum.text);
    canvas_put(canvas, centre.x, centre.y, PLAIN(INK_DIM), down->cut || across->cut ? U'…' : '\\');
    canvas_text(canvas, centre.x + 1, centre.y, across->style, across->sum.text);
}

/* Two clues share their block, and a lone one has all of it. */
static void mark_block(struct canvas *canvas, struct rect square, const struct block_clue *down,
                       const struct block_clue *across)
{
    canvas_spot(canvas, square, across->present ? across->spot : down->spot);
    if (!across->present || !down->present)
        return;
    if (square.height > 1)
        canvas_spot(canvas, (struct rect){square.x, square.y + square.height - 1, square.width, 1},
                    down->spot);
    else
        canvas_spot(canvas,
                    (struct rect){square.x, square.y, geometry_centre(square).x - square.x, 1},
                    down->spot);
}

void paint_blocks(struct canvas *canvas, const struct board *board)
{
    bool tall = board->geometry->layout->cell_height > 1;
    FOR_EACH_SQUARE (x, y, board->geometry) {
        if (paint_cell_at(board, x, y) != NO_CELL)
            continue;
        struct rect square = geometry_square(board->geometry, x, y);
        struct block_clue down = clue_before(board, x, y + 1, ROLE_DOWN);
        struct block_clue across = clue_before(board, x + 1, y, ROLE_ACROSS);
        canvas_fill(canvas, square, PAPER_BLOCK);
        (tall ? paint_tall_block : paint_flat_block)(canvas, square, &down, &across);
        mark_block(canvas, square, &down, &across);
    }
}
