/* The tool that draws cages and types their clues. */
#include "base/utf8.h"
#include "format/clue.h"
#include "puzzle/draft_answer.h"
#include "screens/edit/tools.h"

enum {
    MOST_SUM_DIGITS = 3,
};

static bool suits(const struct draft *draft)
{
    return kinds[draft->kind].has_cages;
}

static struct draft_group holds(const struct tool_hand *hand, const struct draft *draft)
{
    return draft_group_at(draft, hand->at.x, hand->at.y, ROLE_CAGE);
}

static bool is_stop(const struct draft *draft, size_t square, bool gap)
{
    size_t cage = draft->squares[square].cage;
    for (size_t i = 0; cage != NO_CAGE && i < square; i++) {
        if (draft->squares[i].cage == cage)
            return false;
    }
    if (draft_cages_are_loose(draft))
        return !gap && cage != NO_CAGE;
    return !gap || cage == NO_CAGE || draft->clues[cage].op == OP_NONE;
}

static void seek(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    struct draft_group cage = holds(hand, draft);
    hand_seek_square(hand, draft,
                     cage.count ? &draft->squares[cage.squares[0]] : hand_square(hand, draft), how,
                     is_stop);
}

static void go_on(struct tool_hand *hand, struct draft *draft)
{
    hand->typed = 0;
    seek(hand, draft, SEEK_NEXT_GAP);
}

/* Until an operator is typed, the cage keeps the one that it has, or else hides it. */
static void write_clue(const struct tool_hand *hand, struct draft *draft)
{
    size_t cage = draft_cage_at(draft, hand->at.x, hand->at.y);
    enum operator_sign op = draft->clues[cage].op;
    if (op == OP_NONE)
        op = kinds[draft->kind].has_operators ? OP_HIDDEN : OP_SUM;
    if (hand->typed)
        draft_set_cage_clue(draft, cage, op, target_from_decimal(hand->digits, hand->typed), 0);
    else
        draft_set_cage_clue(draft, cage, OP_NONE, (struct target){0}, 0);
}

static bool type_operator(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    char sign[UTF8_MAX_BYTES + 1] = {0};
    struct clue clue;
    utf8_encode(character, sign);
    if (!clue_scan_sign(sign, &clue) || (!kinds[draft->kind].has_operators && clue.op != OP_SUM))
        return false;
    draft->clues[draft_cage_at(draft, hand->at.x, hand->at.y)].op = clue.op;
    go_on(hand, draft);
    return true;
}

/* Only a difference can be 0. */
static bool type(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    bool operators = kinds[draft->kind].has_operators;
    if (character < (hand->typed || operators ? '0' : '1') || character > '9')
        return hand->typed && type_operator(hand, draft, character);
    hand->drawing = false;
    hand_add_digit(hand, character, operators ? MAX_TARGET_DIGITS : MOST_SUM_DIGITS);
    write_clue(hand, draft);
    return true;
}

/* The last digit typed, or else the clue, or else the cage. */
static void erase(struct tool_hand *hand, struct draft *draft)
{
    size_t cage = hand_square(hand, draft)->cage;
    if (cage == NO_CAGE)
        return;
    hand->typed -= hand->typed > 0;
    if (draft->clues[cage].op == OP_NONE)
        draft_remove_cage(draft, cage);
    else
        write_clue(hand, draft);
}

static void lower_or_lift_pen(struct tool_hand *hand, struct draft *draft)
{
    if (hand->typed)
        go_on(hand, draft);
    else
        hand->drawing = !hand->drawing;
}

static void draw(struct tool_hand *hand, struct draft *draft, struct point from)
{
    size_t cage = draft_cage_at(draft, from.x, from.y);
    if (hand_square(hand, draft)->cage == cage)
        return;
    draft_move_to_cage(draft, hand->at.x, hand->at.y, cage);
    draft_follow_answer(draft, hand->at.x, hand->at.y);
}

static uint32_t label(const struct draft_square *square)
{
    return square->cage == NO_CAGE ? U'·' : 0;
}

const struct tool cages_tool = {
    .name = "Cages",
    .advice = "Draw a cage with Shift and the arrows, or drag. Then type its clue.",
    .mark_label = "draw",
    .enter_label = "next cage",
    .types_clues = true,
    .suits = suits,
    .type = type,
    .mark = lower_or_lift_pen,
    .erase = erase,
    .enter = go_on,
    .draw = draw,
    .seek = seek,
    .holds = holds,
    .label = label,
};
