/* Locked candidates: a value that one house must put where it crosses another. */
#include "rules/find/board.h"
#include "rules/find/finders.h"

/* Sudoku Explainer grades them lower when a hidden single follows at once. */
static const double grade_direct_pointing = 1.7;
static const double grade_direct_claiming = 1.9;

/* Whether the removals leave the value one place in another house like `base`. */
static bool leaves_single(const struct scan *scan, const struct group *base, int digit,
                          cell_set victims)
{
    FOR_EACH_MEMBER (victim, victims) {
        const struct group *house = puzzle_group_of(scan->puzzle, victim, base->role);
        if (house && house->house &&
            cells_count(cells_minus(board_homes_in(scan->board, digit, house->index), victims)) ==
                1)
            return true;
    }
    return false;
}

static bool offer_locked(struct scan *scan, const struct group *base, int digit, bool direct)
{
    const struct pattern_board *board = scan->board;
    cell_set homes = board_homes_in(board, digit, base->index);
    FOR_EACH_GROUP_OF (cover, scan->puzzle, cells_first(homes)) {
        if (cover == base || !cover->house || !cells_within(homes, board->houses[cover->index]))
            continue;
        cell_set victims = cells_minus(board_homes_in(board, digit, cover->index), homes);
        if (!cells_any(victims) || leaves_single(scan, base, digit, victims) != direct)
            continue;
        scan_cite_all(scan, homes, digit_bit(digit));
        scan_cite_group(scan, base);
        scan_cite_group(scan, cover);
        if (direct)
            scan->step.grade =
                base->role >= ROLE_BOX ? grade_direct_pointing : grade_direct_claiming;
        if (scan_offer_removal(scan, victims, digit_bit(digit)))
            return true;
    }
    return false;
}

/* `direct` chooses between the steps that leave a hidden single and those that do not. */
static bool search_houses(struct scan *scan, bool direct)
{
    bool in_boxes = scan->step.technique == TECHNIQUE_POINTING;
    const struct pattern_board *board = board_of(scan);
    int widest = puzzle_is_classic(scan->puzzle)
                     ? MAX(scan->puzzle->box_width, scan->puzzle->box_height)
                     : MAX_DIGIT;
    for (size_t house = 0; house < board->house_count; house++) {
        const struct group *base = &scan->puzzle->groups[house];
        if ((base->role >= ROLE_BOX) != in_boxes)
            continue;
        FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
            int count = digit_count(board->places[digit][house]);
            if (count >= 2 && count <= widest && offer_locked(scan, base, digit, direct))
                return true;
        }
    }
    return false;
}

/* If a box has a value only in one line, the rest of that line cannot have it: that is pointing.
 * Claiming is the same with the line and the box swapped. Any house of a variant counts as a box.
 */
bool find_locked(struct scan *scan)
{
    return scan->puzzle->house_count > 2 * (size_t)scan->puzzle->width &&
           (search_houses(scan, true) || search_houses(scan, false));
}

static bool lie_on_a_diagonal(const struct scan *scan, cell_set cells)
{
    FOR_EACH_GROUP_OF (group, scan->puzzle, cells_first(cells)) {
        if (group->role == ROLE_DIAGONAL && cells_within(cells, scan->board->houses[group->index]))
            return true;
    }
    return false;
}

/* A cell that sees all of a house's places for a value cannot have it, whatever it sees them by. */
bool find_common_peer(struct scan *scan)
{
    bool diagonal = scan->step.technique == TECHNIQUE_DIAGONAL_POINTING;
    if (diagonal && !(scan->puzzle->rules & RULES_X))
        return false;
    const struct pattern_board *board = board_of(scan);
    for (size_t house = board->house_count; house-- > 0;) {
        FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
            if (digit_count(board->places[digit][house]) < 2)
                continue;
            cell_set homes = board_homes_in(board, digit, house);
            cell_set victims = cells_and(board_seeing_all(board, homes), board->homes[digit]);
            if (!cells_any(victims) || lie_on_a_diagonal(scan, homes) != diagonal)
                continue;
            scan_cite_all(scan, homes, digit_bit(digit));
            scan_cite_group(scan, &scan->puzzle->groups[house]);
            if (scan_offer_removal(scan, victims, digit_bit(digit)))
                return true;
        }
    }
    return false;
}
