/* A Kakuro's two tools: one for its blocks, and one for its sums. */
#include "puzzle/draft_answer.h"
#include "screens/edit/tools.h"

enum {
    MOST_SUM_DIGITS = 2,
};

static bool suits(const struct draft *draft)
{
    return !kinds[draft->kind].has_lines;
}

static void set_block(const struct tool_hand *hand, struct draft *draft, bool block)
{
    const struct point twins[] = {hand->at, hand_mirrored(hand, draft)};
    for (size_t i = 0; i < 2; i++) {
        draft_set_block(draft, twins[i].x, twins[i].y, block);
        draft_follow_answer(draft, twins[i].x, twins[i].y);
    }
}

static void toggle_block(struct tool_hand *hand, struct draft *draft)
{
    set_block(hand, draft, hand_square(hand, draft)->playable);
}

static void erase_block(struct tool_hand *hand, struct draft *draft)
{
    set_block(hand, draft, false);
}

static void draw_blocks(struct tool_hand *hand, struct draft *draft, struct point from)
{
    set_block(hand, draft, !draft_is_cell(draft, from.x, from.y));
}

static bool is_inside(const struct draft *draft, size_t square, bool gap)
{
    struct point at = square_point(draft, square);
    return !gap && at.x > 0 && at.y > 0;
}

static void seek_square(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    hand_seek_square(hand, draft, hand_square(hand, draft), how, is_inside);
}

static bool type_block(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    if (character >= '1' && character <= '9') {
        hand->refusal = "Sums have a tool of their own, which is next.";
        return true;
    }
    if (character != 'X' && character != '#' && character != '.')
        return false;
    set_block(hand, draft, character != '.');
    seek_square(hand, draft, SEEK_NEXT);
    return true;
}

const struct tool blocks_tool = {
    .name = "Blocks",
    .advice = "Click each black square, or type the rows: X for a block, . for a cell.",
    .mark_label = "block",
    .enter_label = "sums",
    .marks_on_click = true,
    .mirrors = true,
    .suits = suits,
    .type = type_block,
    .mark = toggle_block,
    .erase = erase_block,
    .draw = draw_blocks,
    .seek = seek_square,
};

static enum role role_of(const struct tool_hand *hand)
{
    return hand->down ? ROLE_DOWN : ROLE_ACROSS;
}

/* On a block, the run in hand is the one that follows it. */
static struct point cell_in_hand(const struct tool_hand *hand, const struct draft *draft)
{
    bool on_block = !hand_square(hand, draft)->playable;
    return (struct point){hand->at.x + (on_block && !hand->down),
                          hand->at.y + (on_block && hand->down)};
}

static struct draft_group holds(const struct tool_hand *hand, const struct draft *draft)
{
    struct point cell = cell_in_hand(hand, draft);
    return draft_group_at(draft, cell.x, cell.y, role_of(hand));
}

/* Each square has two places: for a sum across, and then for one down. A run of one cell needs no
 * sum. */
static bool is_clue(const struct draft *draft, size_t place, bool gap)
{
    const struct draft_square *block = &draft->squares[place / 2];
    struct point at = square_point(draft, place / 2);
    int dy = (int)(place % 2), dx = !dy;
    if (block->playable || !draft_is_cell(draft, at.x + dx, at.y + dy))
        return false;
    return !gap || (!(dy ? block->down : block->across) &&
                    draft_is_cell(draft, at.x + 2 * dx, at.y + 2 * dy));
}

static void seek_clue(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    struct point block = hand->at;
    while (draft_is_cell(draft, block.x, block.y) && block.x > 0 && block.y > 0)
        block = (struct point){block.x - !hand->down, block.y - hand->down};
    size_t from = 2 * square_at(draft, block.x, block.y) + hand->down;
    size_t place = tool_find_place(draft, 2 * draft_area(draft), from, how, is_clue);
    if (place == NO_PLACE)
        return;
    block = square_point(draft, place / 2);
    hand->down = place % 2;
    hand->at = (struct point){block.x + !hand->down, block.y + hand->down};
}

static void go_on(struct tool_hand *hand, struct draft *draft)
{
    hand->typed = 0;
    seek_clue(hand, draft, draft_count_gaps(draft) ? SEEK_NEXT_GAP : SEEK_NEXT);
}

static void write_sum(struct tool_hand *hand, struct draft *draft)
{
    struct point cell = cell_in_hand(hand, draft);
    int *sum = draft_sum_at(draft, cell.x, cell.y, role_of(hand));
    if (sum) {
        *sum = hand->typed ? target_from_decimal(hand->digits, hand->typed).value : 0;
    } else {
        hand->typed = 0;
        hand->refusal =
            hand->down ? "No run goes down from here." : "No run goes across from here.";
    }
}

static bool type_sum(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    if (character < (hand->typed ? '0' : '1') || character > '9')
        return false;
    hand_add_digit(hand, character, MOST_SUM_DIGITS);
    write_sum(hand, draft);
    return true;
}

static void erase_sum(struct tool_hand *hand, struct draft *draft)
{
    hand->typed -= hand->typed > 0;
    write_sum(hand, draft);
}

static void turn(struct tool_hand *hand, struct draft *draft)
{
    if (hand->typed)
        go_on(hand, draft);
    else
        hand->down = !hand->down;
}

const struct tool sums_tool = {
    .name = "Sums",
    .advice = "Type the sum of the lit run, and go on to the next. A click picks any clue.",
    .mark_label = "turn",
    .enter_label = "next sum",
    .types_clues = true,
    .suits = suits,
    .type = type_sum,
    .mark = turn,
    .erase = erase_sum,
    .enter = go_on,
    .seek = seek_clue,
    .holds = holds,
};
