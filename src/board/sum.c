#include "board/sum.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "puzzle/names.h"

enum {
    MOST_NAMED = 4, /* more cells than this are counted */
    CLAUSE_GAP = 2,
    CRAMPED_LINES = 2, /* a panel this low leaves the difference to the equation */
};

/* Groups of one role, and so with no cell in common, that are selected whole and have known sums.
 */
struct whole_groups {
    enum role role;
    size_t groups, cells;
    int total;
};

/* The cells of `more` that are not in `less`, minus those of `less` that are not in `more`, make
 * the difference of their totals. */
struct sum_line {
    const struct board *board;
    struct whole_groups more, less;
    bool open_only; /* the values placed have been taken to the other side */
};

size_t sum_selected_count(const struct board *board)
{
    size_t count = 0;
    for (size_t cell = 0; cell < board->puzzle->cell_count; cell++)
        count += board->cells[cell].selected;
    return count;
}

static bool is_counted(const struct board *board, const struct group *group)
{
    if (!group || !(group->house || group->op == OP_SUM) || group->target.huge)
        return false;
    FOR_EACH_CELL (cell, group) {
        if (!board->cells[cell].selected)
            return false;
    }
    return true;
}

static struct whole_groups cover_of(const struct board *board, enum role role)
{
    int highest = board->puzzle->max_digit;
    struct whole_groups cover = {.role = role};
    FOR_EACH_GROUP (group, board->puzzle) {
        if (group->role == role && is_counted(board, group)) {
            cover.groups++;
            cover.cells += group->size;
            cover.total += group->house ? highest * (highest + 1) / 2 : group->target.value;
        }
    }
    return cover;
}

static bool covers(const struct board *board, struct whole_groups cover, size_t cell)
{
    return cover.groups && board->cells[cell].selected &&
           is_counted(board, puzzle_group_of(board->puzzle, cell, cover.role));
}

/* The cover by clues, if there is one, and those that take in most cells. */
static struct sum_line find_equation(const struct board *board)
{
    struct whole_groups first = cover_of(board, ROLE_CAGE), second = {0};
    for (enum role role = ROLE_ROW; role < ROLE_CAGE; role++) {
        struct whole_groups cover = cover_of(board, role);
        if (cover.cells > first.cells && !(first.role == ROLE_CAGE && first.groups)) {
            second = first;
            first = cover;
        } else if (cover.cells > second.cells) {
            second = cover;
        }
    }
    return first.total >= second.total ? (struct sum_line){board, first, second, false}
                                       : (struct sum_line){board, second, first, false};
}

/* 1 for a cell that is added, -1 for one that is subtracted, and 0 for any other. */
static int sign_of(const struct sum_line *equation, size_t cell)
{
    const struct board *board = equation->board;
    if (equation->open_only && board->cells[cell].value)
        return 0;
    return covers(board, equation->more, cell) - covers(board, equation->less, cell);
}

static size_t count_terms(const struct sum_line *equation, int sign)
{
    size_t count = 0;
    for (size_t cell = 0; cell < equation->board->puzzle->cell_count; cell++)
        count += sign_of(equation, cell) == sign;
    return count;
}

/* "A8 + A9", or "6 cells" where there are many. */
static void add_terms(struct text *text, const struct sum_line *equation, int sign)
{
    const struct puzzle *puzzle = equation->board->puzzle;
    size_t count = count_terms(equation, sign);
    if (count > MOST_NAMED) {
        text_printf(text, "%zu %scells", count, equation->open_only ? "empty " : "");
        return;
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (sign_of(equation, cell) == sign)
            text_printf(text, "%s%s", name_of_cell(puzzle, cell).text, --count ? " + " : "");
    }
}

/* A line of a tall panel, or a part of one in a low panel. Frees the text. */
static void put_clause(struct flow *flow, struct style style, struct text *text)
{
    if (flow->tall)
        flow_break(flow);
    flow_phrase(flow, CLAUSE_GAP, style, text_string(text));
    text_free(text);
}

/* "A8 + A9 = 7", "B1 = A9 + 2", or "A8 = B1". */
static void put_equation(struct flow *flow, const struct sum_line *equation, int difference)
{
    int sign = count_terms(equation, 1) ? 1 : -1;
    if (!count_terms(equation, sign))
        return;
    struct text text = {0};
    difference *= sign;
    text_add(&text, equation->open_only ? "so " : "");
    add_terms(&text, equation, sign);
    text_add(&text, " = ");
    if (!count_terms(equation, -sign)) {
        text_printf(&text, "%d", difference);
    } else {
        add_terms(&text, equation, -sign);
        if (difference)
            text_printf(&text, " %s %d", difference > 0 ? "+" : "−", abs(difference));
    }
    put_clause(flow, BOLD(INK_TEXT), &text);
}

static void put_cover(struct flow *flow, const struct puzzle *puzzle, struct whole_groups cover)
{
    const char *noun = cover.role == ROLE_ACROSS ? "across"
                       : cover.role == ROLE_DOWN
                           ? "down"
                           : name_of_role(puzzle, cover.role, cover.groups > 1);
    struct text text = {0};
    if (!cover.groups)
        return;
    text_printf(&text, "%zu %s = %d", cover.groups, noun, cover.total);
    put_clause(flow, PLAIN(INK_TEXT), &text);
}

/* The equation as the clues give it, and then as the values placed leave it. */
static void put_conclusions(struct flow *flow, struct sum_line equation)
{
    const struct board *board = equation.board;
    int difference = equation.more.total - equation.less.total;
    struct text text = {0};
    if (equation.less.groups) {
        if (flow->area.height > CRAMPED_LINES) {
            text_printf(&text, "Difference %d", difference);
            put_clause(flow, PLAIN(INK_TEXT), &text);
        }
        put_equation(flow, &equation, difference);
    }

    bool any_placed = false;
    for (size_t cell = 0; cell < board->puzzle->cell_count; cell++) {
        int term = sign_of(&equation, cell) * board->cells[cell].value;
        difference -= term;
        any_placed = any_placed || term;
    }
    equation.open_only = true;
    if (any_placed)
        put_equation(flow, &equation, difference);
}

/* The selected cells that no group accounts for. */
static void put_others(struct flow *flow, const struct sum_line *equation)
{
    const struct board *board = equation->board;
    size_t filled = 0, empty = 0;
    int total = 0;
    for (size_t cell = 0; cell < board->puzzle->cell_count; cell++) {
        const struct cell_view *view = &board->cells[cell];
        if (view->selected && !covers(board, equation->more, cell) &&
            !covers(board, equation->less, cell)) {
            *(view->value ? &filled : &empty) += 1;
            total += view->value;
        }
    }

    struct text text = {0};
    const char *other = equation->more.groups ? "more " : "";
    if (filled) {
        text_printf(&text, "%zu %sfilled = %d", filled, other, total);
        put_clause(flow, PLAIN(INK_TEXT), &text);
    }
    if (empty) {
        text_printf(&text, "%zu %sempty", empty, other);
        put_clause(flow, PLAIN(INK_TEXT), &text);
    } else if (filled && equation->more.groups && !equation->less.groups) {
        text_printf(&text, "Total %d", equation->more.total + total);
        put_clause(flow, BOLD(INK_TEXT), &text);
    }
}

void sum_draw(struct flow *flow, const struct board *board)
{
    struct sum_line equation = find_equation(board);
    struct text title = {0};
    text_printf(&title, "%zu selected", sum_selected_count(board));
    flow_heading(flow, text_string(&title));
    text_free(&title);

    put_cover(flow, board->puzzle, equation.more);
    put_cover(flow, board->puzzle, equation.less);
    put_conclusions(flow, equation);
    put_others(flow, &equation);
}
