#include "puzzle/draft_shape.h"

#include "base/alloc.h"

/* Makes cells of the squares that lie outside a grid of the old size. */
static void open_beyond(struct draft *draft, int old_width, int old_height)
{
    int border = kinds[draft->kind].border;
    for (int y = border; y < draft->height; y++) {
        for (int x = border; x < draft->width; x++)
            draft_at(draft, x, y)->playable |= x >= old_width || y >= old_height;
    }
}

struct draft *draft_blank(enum kind kind, int width, int height)
{
    struct draft *draft = draft_new(kind, width, height, 0);
    open_beyond(draft, 0, 0);
    return draft;
}

static void drop_idle_sums(struct draft *draft)
{
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++) {
            struct draft_square *square = draft_at(draft, x, y);
            square->across = draft_is_cell(draft, x + 1, y) ? square->across : 0;
            square->down = draft_is_cell(draft, x, y + 1) ? square->down : 0;
        }
    }
}

size_t draft_new_cage(struct draft *draft)
{
    bool used[MAX_DIGIT * MAX_DIGIT] = {false};
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage != NO_CAGE)
            used[draft->squares[i].cage] = true;
    }
    size_t cage = 0;
    while (used[cage])
        cage++;
    draft_set_cage_clue(draft, cage, OP_NONE, (struct target){0}, 0);
    return cage;
}

static void part_pieces(struct draft *draft)
{
    bool met[MAX_DIGIT * MAX_DIGIT] = {false}, seen[MAX_DIGIT * MAX_DIGIT] = {false};
    for (int i = 0; !draft_cages_are_loose(draft) && i < draft->width * draft->height; i++) {
        size_t cage = draft->squares[i].cage;
        if (cage == NO_CAGE || seen[i])
            continue;
        struct draft_group piece =
            draft_group_at(draft, i % draft->width, i / draft->width, ROLE_CAGE);
        cage = met[cage] ? draft_new_cage(draft) : cage;
        met[cage] = true;
        for (size_t k = 0; k < piece.count; k++) {
            draft->squares[piece.squares[k]].cage = cage;
            seen[piece.squares[k]] = true;
        }
    }
}

void draft_reshape(struct draft *draft, int width, int height)
{
    int old_width = draft->width, old_height = draft->height;
    draft_resize(draft, width, height);
    open_beyond(draft, old_width, old_height);
    drop_idle_sums(draft);
    if (kinds[draft->kind].has_cages)
        part_pieces(draft);
}

struct draft_group draft_group_at(const struct draft *draft, int x, int y, enum role role)
{
    struct draft_group group = {0};
    if (!draft_is_cell(draft, x, y))
        return group;
    if (role != ROLE_CAGE) {
        int dx = role == ROLE_ACROSS, dy = !dx;
        for (; draft_is_cell(draft, x - dx, y - dy); y -= dy)
            x -= dx;
        for (; draft_is_cell(draft, x, y); x += dx, y += dy)
            group.squares[group.count++] = (size_t)(draft_at(draft, x, y) - draft->squares);
    } else if (draft_at(draft, x, y)->cage != NO_CAGE) {
        bool reached[MAX_DIGIT * MAX_DIGIT] = {false};
        draft_reach(draft, x, y, reached);
        for (size_t i = 0; i < draft_area(draft); i++) {
            if (reached[i] || (draft_cages_are_loose(draft) &&
                               draft->squares[i].cage == draft_at(draft, x, y)->cage))
                group.squares[group.count++] = i;
        }
    }
    return group;
}

int *draft_sum_at(const struct draft *draft, int x, int y, enum role role)
{
    int dx = role == ROLE_ACROSS, dy = !dx;
    if (!draft_is_cell(draft, x, y))
        return NULL;
    for (; draft_is_cell(draft, x, y); y -= dy)
        x -= dx;
    if (!draft_holds(draft, x, y))
        return NULL;
    return dx ? &draft_at(draft, x, y)->across : &draft_at(draft, x, y)->down;
}

size_t draft_cage_at(struct draft *draft, int x, int y)
{
    if (draft_at(draft, x, y)->cage == NO_CAGE)
        draft_set_cage(draft, x, y, draft_new_cage(draft));
    return draft_at(draft, x, y)->cage;
}

void draft_move_to_cage(struct draft *draft, int x, int y, size_t cage)
{
    draft_set_cage(draft, x, y, cage);
    part_pieces(draft);
}

void draft_remove_cage(struct draft *draft, size_t cage)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage == cage)
            draft->squares[i].cage = NO_CAGE;
    }
}

void draft_set_block(struct draft *draft, int x, int y, bool block)
{
    if (draft_at(draft, x, y)->playable != block)
        return;
    *draft_at(draft, x, y) = (struct draft_square){.playable = !block, .cage = NO_CAGE};
    drop_idle_sums(draft);
}

static bool lacks_sum(const struct draft *draft, int x, int y, int dx, int dy)
{
    const struct draft_square *block = draft_at(draft, x, y);
    return !(dx ? block->across : block->down) && draft_is_cell(draft, x + dx, y + dy) &&
           draft_is_cell(draft, x + 2 * dx, y + 2 * dy);
}

size_t draft_count_gaps(const struct draft *draft)
{
    size_t gaps = 0;
    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; x < draft->width; x++) {
            const struct draft_square *square = draft_at(draft, x, y);
            if (!square->playable)
                gaps += (size_t)(lacks_sum(draft, x, y, 1, 0) + lacks_sum(draft, x, y, 0, 1));
            else if (kinds[draft->kind].has_cages && !draft_cages_are_loose(draft))
                gaps += square->cage == NO_CAGE || draft->clues[square->cage].op == OP_NONE;
        }
    }
    return gaps;
}
