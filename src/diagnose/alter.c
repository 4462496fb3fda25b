#include "diagnose/alter.h"

#include "base/alloc.h"
#include "puzzle/draft_answer.h"
#include "puzzle/draft_shape.h"
#include "puzzle/names.h"

enum {
    SIDES = 4,
    FEW_STEPS = 3,
};

static const int sides[SIDES][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static struct draft_square *square_of(const struct alteration_site *site, size_t cell)
{
    return draft_at(site->draft, site->puzzle->cells[cell].x, site->puzzle->cells[cell].y);
}

/* The cell on one side of the site's, or NO_CELL. */
static size_t beside(const struct alteration_site *site, int side)
{
    const struct cell *own = &site->puzzle->cells[site->cell];
    return puzzle_cell_at(site->puzzle, own->x + sides[side][0], own->y + sides[side][1]);
}

static bool add_given(const struct alteration_site *site)
{
    struct draft_square *square = square_of(site, site->cell);
    square->given = square->answer;
    text_printf(site->words, "give %c at %s", digit_char(square->given),
                name_of_cell(site->puzzle, site->cell).text);
    return true;
}

/* Returns the new sum. */
static int follow(const struct alteration_site *site, const struct group *run)
{
    const struct cell *first = &site->puzzle->cells[run->cells[0]];
    int *sum = draft_sum_at(site->draft, first->x, first->y, run->role);
    *sum = 0;
    FOR_EACH_CELL (cell, run)
        *sum += square_of(site, cell)->answer;
    return *sum;
}

static bool add_sum(const struct alteration_site *site)
{
    const struct group *run =
        puzzle_group_of(site->puzzle, site->cell, site->way ? ROLE_DOWN : ROLE_ACROSS);
    if (!run || group_has_clue(run))
        return false;
    text_printf(site->words, "give %s the sum %d", name_of_group(site->puzzle, run).text,
                follow(site, run));
    return true;
}

/* Another digit in the cell changes both of its sums. */
static bool change_sums(const struct alteration_site *site)
{
    const struct group *across = puzzle_group_of(site->puzzle, site->cell, ROLE_ACROSS);
    const struct group *down = puzzle_group_of(site->puzzle, site->cell, ROLE_DOWN);
    if (!across || !group_has_clue(across) || !group_has_clue(down))
        return false;
    FOR_EACH_GROUP_OF (run, site->puzzle, site->cell) {
        FOR_EACH_CELL (cell, run) {
            if (square_of(site, cell)->answer == site->way + 1)
                return false;
        }
    }
    square_of(site, site->cell)->answer = (uint8_t)(site->way + 1);
    text_printf(site->words, "change %s to %d and %s to %d",
                name_of_group(site->puzzle, across).text, follow(site, across),
                name_of_group(site->puzzle, down).text, follow(site, down));
    return true;
}

/* A run of one cell would be a given in disguise. */
static bool add_block(const struct alteration_site *site)
{
    const struct cell *own = &site->puzzle->cells[site->cell];
    if (kinds[site->puzzle->kind].has_lines)
        return false;
    draft_set_block(site->draft, own->x, own->y, true);
    for (int side = 0; side < SIDES; side++) {
        int dx = sides[side][0], dy = sides[side][1];
        int x = own->x + dx, y = own->y + dy;
        if (draft_is_cell(site->draft, x, y) && !draft_is_cell(site->draft, x + dx, y + dy))
            return false;
    }
    draft_follow_answer(site->draft, own->x, own->y);
    text_printf(site->words, "make %s a block, with new sums",
                name_of_cell(site->puzzle, site->cell).text);
    return true;
}

/* Tries the operator and then a sum, and keeps it hidden if it was. */
static void reclue(const struct alteration_site *site, size_t cell, enum operator_sign op)
{
    const struct cell *at = &site->puzzle->cells[cell];
    if (op == OP_HIDDEN || !draft_follow_operator(site->draft, at->x, at->y, op))
        draft_follow_operator(site->draft, at->x, at->y, OP_SUM);
    if (op == OP_HIDDEN)
        site->draft->clues[square_of(site, cell)->cage].op = op;
}

static struct name clue_at(const struct alteration_site *site, size_t cell)
{
    size_t cage = square_of(site, cell)->cage;
    struct group group = {.op = site->draft->clues[cage].op,
                          .target = site->draft->clues[cage].target};
    for (size_t i = 0; i < draft_area(site->draft); i++)
        group.size += site->draft->squares[i].cage == cage;
    return name_of_clue(site->puzzle, &group, false);
}

static bool change_operator(const struct alteration_site *site)
{
    const struct group *cage = puzzle_group_of(site->puzzle, site->cell, ROLE_CAGE);
    enum operator_sign op = (enum operator_sign)(OP_SUM + site->way);
    const struct cell *own = &site->puzzle->cells[site->cell];
    if (!cage || cage->op == op || !draft_follow_operator(site->draft, own->x, own->y, op))
        return false;
    text_printf(site->words, "change %s to %s", name_of_group_as_drawn(site->puzzle, cage).text,
                clue_at(site, site->cell).text);
    return true;
}

/* Leaves no cage of one cell, which would be a given in disguise. */
static bool move_cell(const struct alteration_site *site)
{
    const struct group *from = puzzle_group_of(site->puzzle, site->cell, ROLE_CAGE);
    size_t next = beside(site, site->way);
    const struct group *to =
        next == NO_CELL ? NULL : puzzle_group_of(site->puzzle, next, ROLE_CAGE);
    if (!from || !to || to == from || from->size <= 2 || !group_has_clue(from) ||
        !group_has_clue(to))
        return false;
    struct draft_square *square = square_of(site, site->cell);
    FOR_EACH_CELL (cell, to) {
        if (kinds[site->puzzle->kind].distinct_clues &&
            square_of(site, cell)->answer == square->answer)
            return false;
    }
    size_t left = from->cells[from->cells[0] == site->cell];
    square->cage = square_of(site, next)->cage;
    reclue(site, left, from->op);
    reclue(site, next, to->op);
    text_printf(site->words, "move %s into %s, making it %s and leaving %s",
                name_of_cell(site->puzzle, site->cell).text,
                name_of_group_as_drawn(site->puzzle, to).text, clue_at(site, next).text,
                clue_at(site, left).text);
    return true;
}

/* Cuts off the cell with one of its neighbours or, the last way, alone. */
static bool split_cage(const struct alteration_site *site)
{
    const struct puzzle *puzzle = site->puzzle;
    const struct group *cage = puzzle_group_of(puzzle, site->cell, ROLE_CAGE);
    size_t mate = site->way < SIDES ? beside(site, site->way) : site->cell;
    if (!cage || !group_has_clue(cage) || mate == NO_CELL || !puzzle_in_group(puzzle, mate, cage) ||
        cage->size < (mate == site->cell ? 2 : 4))
        return false;
    size_t cut = draft_new_cage(site->draft), rest = 0;
    square_of(site, site->cell)->cage = square_of(site, mate)->cage = cut;
    while (square_of(site, cage->cells[rest])->cage == cut)
        rest++;
    reclue(site, cage->cells[rest], cage->op);
    reclue(site, mate, cage->op);
    text_printf(site->words, "split %s into %s at %s and %s",
                name_of_group_as_drawn(puzzle, cage).text, clue_at(site, mate).text,
                name_of_cell(puzzle, MIN(mate, site->cell)).text,
                clue_at(site, cage->cells[rest]).text);
    return true;
}

const struct alteration alterations[ALTERATION_COUNT] = {
    {add_sum, 2, FEW_STEPS},
    {change_operator, OP_QUOTIENT, FEW_STEPS},
    {change_sums, 9, FEW_STEPS},
    {move_cell, SIDES, FEW_STEPS},
    {split_cage, SIDES + 1, FEW_STEPS},
    {add_block, 1, FEW_STEPS},
    {add_given, 1, (size_t)MAX_DIGIT *MAX_DIGIT},
};
