/* The tool that puts signs and dots on walls. The walls go in lines, as the eye meets them: those
 * within a row, then those below it. */
#include <string.h>

#include "puzzle/draft_answer.h"
#include "screens/edit/tools.h"

/* The characters that type each. */
static const char *const sign_keys[SIGN_COUNT] = {
    [SIGN_WHITE] = "1W", [SIGN_BLACK] = "2B", [SIGN_LESS] = "<^",
    [SIGN_MORE] = ">",   [SIGN_TEN] = "X",    [SIGN_FIVE] = "V5",
};

static bool is_used(const struct draft *draft)
{
    bool used = draft->relations.count > 0;
    for (enum usual_sign sign = 0; sign < SIGN_COUNT; sign++)
        used = used || draft_uses_sign(draft, sign);
    return used;
}

struct draft_wall hand_wall(const struct tool_hand *hand, const struct draft *draft)
{
    int x = MIN(hand->at.x, draft->width - (hand->down ? 1 : 2));
    int y = MIN(hand->at.y, draft->height - (hand->down ? 2 : 1));
    size_t first = square_at(draft, x, y);
    return (struct draft_wall){{first, first + (hand->down ? (size_t)draft->width : 1)}};
}

static void move(struct tool_hand *hand, const struct draft *draft, int dx, int dy)
{
    struct point at = square_point(draft, hand_wall(hand, draft).cells[0]);
    int lines = 2 * draft->height - 1, line = (2 * at.y + hand->down + dy + lines) % lines;
    int walls = draft->width - !hand->down;
    hand->at = (struct point){dx ? (at.x + dx + walls) % walls : hand->at.x, line / 2};
    hand->down = line % 2;
}

static void step(struct tool_hand *hand, const struct draft *draft, int way)
{
    move(hand, draft, way, 0);
    if (hand->at.x != (way > 0 ? 0 : draft->width - (hand->down ? 1 : 2)))
        return;
    move(hand, draft, 0, way);
    hand->at.x = way > 0 ? 0 : draft->width - 1;
}

static void seek(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    if (how != SEEK_FIRST_GAP) {
        step(hand, draft, how == SEEK_PREVIOUS ? -1 : 1);
        return;
    }
    hand->at = (struct point){0};
    hand->down = false;
    for (enum usual_sign sign = 0; sign < SIGN_COUNT && !draft_uses_sign(draft, hand->sign); sign++)
        hand->sign = draft_uses_sign(draft, sign) ? sign : hand->sign;
}

/* Typing ends with the last wall. */
static bool type(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    enum usual_sign sign = 0;
    while (sign < SIGN_COUNT && (character > '~' || !strchr(sign_keys[sign], (int)character)))
        sign++;
    if (sign < SIGN_COUNT)
        draft_put_sign(draft, hand_wall(hand, draft), hand->sign = sign);
    else if (character == '0' || character == '.')
        draft_clear_wall(draft, hand_wall(hand, draft));
    else
        return false;
    step(hand, draft, 1);
    hand->typed = hand->at.x || hand->at.y || hand->down ? hand->typed + 1 : 0;
    return true;
}

static void erase(struct tool_hand *hand, struct draft *draft)
{
    if (hand->typed) {
        hand->typed--;
        step(hand, draft, -1);
    }
    draft_clear_wall(draft, hand_wall(hand, draft));
}

/* A line that was typed to its end has brought the cursor to the next already. */
static void go_to_next_line(struct tool_hand *hand, struct draft *draft)
{
    if (!hand->typed || hand->at.x > 0)
        move(hand, draft, 0, 1);
    hand->at.x = 0;
}

/* Goes through the pair that is in hand and then none, passing over what the digits deny. */
static void next_sign(struct tool_hand *hand, struct draft *draft)
{
    struct draft_wall wall = hand_wall(hand, draft);
    int first = draft_digit(&draft->squares[wall.cells[0]]);
    int second = draft_digit(&draft->squares[wall.cells[1]]);
    const enum usual_sign pair[] = {hand->sign, usual_sign_other(hand->sign)};
    size_t start =
        draft_has_sign(draft, wall, pair[1]) ? 2 : (size_t)draft_has_sign(draft, wall, pair[0]);
    hand->typed = 0;
    for (size_t i = start; i < COUNT_OF(pair); i++) {
        if (!first || !second || usual_sign_holds(pair[i], first, second)) {
            draft_put_sign(draft, wall, pair[i]);
            return;
        }
    }
    if (start == 0)
        hand->refusal = "No sign of that sort is true of these two digits.";
    else
        draft_remove_sign(draft, wall, pair[start - 1]);
}

/* An inequality is drawn from the smaller to the larger. */
static void draw(struct tool_hand *hand, struct draft *draft, struct point from)
{
    size_t start = square_at(draft, from.x, from.y);
    size_t end = square_at(draft, hand->at.x, hand->at.y);
    enum usual_sign sign = hand->sign;
    if (sign == SIGN_LESS || sign == SIGN_MORE)
        sign = start < end ? SIGN_LESS : SIGN_MORE;
    draft_put_sign(draft, (struct draft_wall){{MIN(start, end), MAX(start, end)}}, sign);
    hand->down = from.x == hand->at.x;
}

static struct draft_group holds(const struct tool_hand *hand, const struct draft *draft)
{
    struct draft_wall wall = hand_wall(hand, draft);
    return (struct draft_group){2, {wall.cells[0], wall.cells[1]}};
}

static const struct tool_key keys[] = {
    {'1', "white dot"}, {'2', "black dot"}, {'<', "less"}, {'>', "more"},
    {'X', "ten"},       {'V', "five"},      {'.', "none"}, {0, NULL},
};

const struct tool signs_tool = {
    .name = "Signs",
    .advice = "Type the walls straight through, or click one.",
    .mark_label = "sign",
    .enter_label = "next line",
    .keys = keys,
    .marks_on_click = true,
    .suits = tool_suits_variants,
    .is_used = is_used,
    .type = type,
    .mark = next_sign,
    .erase = erase,
    .enter = go_to_next_line,
    .draw = draw,
    .seek = seek,
    .holds = holds,
    .move_on_walls = move,
};
