/* The tools that write in each cell and step on: givens, the answer, and odd or even. */
#include "puzzle/draft_answer.h"
#include "screens/edit/tools.h"

static bool suits_any(const struct draft *draft)
{
    (void)draft;
    return true;
}

static bool is_cell(const struct draft *draft, size_t square, bool gap)
{
    (void)gap;
    return draft->squares[square].playable;
}

static bool is_empty(const struct draft *draft, size_t square, bool gap)
{
    return is_cell(draft, square, gap) && !draft_digit(&draft->squares[square]);
}

static void seek(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    hand_seek_square(hand, draft, hand_square(hand, draft), how, is_empty);
}

static void step(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    hand_seek_square(hand, draft, hand_square(hand, draft), how, is_cell);
}

/* Small letters are commands. */
bool hand_type_digit(struct tool_hand *hand, struct draft *draft, uint32_t character,
                     digit_writer *write)
{
    int digit = character < 'a' ? digit_from_char((int)character) : 0;
    if (!digit && character != '0' && character != '.')
        return false;
    if (digit > draft_max_digit(draft)) {
        hand->refusal = "That digit is too high for this grid.";
    } else if (!hand_square(hand, draft)->playable) {
        hand->refusal = "A block holds no digit.";
    } else {
        write(draft, hand->at.x, hand->at.y, digit);
        step(hand, draft, SEEK_NEXT);
        hand->typed++;
    }
    return true;
}

/* In the midst of typing, the cursor goes back first. */
void hand_erase_digit(struct tool_hand *hand, struct draft *draft, digit_writer *write)
{
    if (hand->typed) {
        hand->typed--;
        step(hand, draft, SEEK_PREVIOUS);
    }
    if (hand_square(hand, draft)->playable)
        write(draft, hand->at.x, hand->at.y, 0);
}

/* A row that was typed to its end has brought the cursor to the next already. */
static void go_to_next_row(struct tool_hand *hand, struct draft *draft)
{
    if (hand->typed)
        step(hand, draft, SEEK_PREVIOUS);
    hand_seek_square(hand, draft, draft_at(draft, draft->width - 1, hand->at.y), SEEK_NEXT,
                     is_cell);
}

/* An answer that the cell has must not contradict it. */
static void write_given(struct draft *draft, int x, int y, int digit)
{
    draft_set_cell(draft, x, y, digit);
    if (digit && draft_at(draft, x, y)->answer)
        draft_set_answer(draft, x, y, digit);
}

static bool type_given(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    return hand_type_digit(hand, draft, character, write_given);
}

static void erase_given(struct tool_hand *hand, struct draft *draft)
{
    hand_erase_digit(hand, draft, write_given);
}

static void leave_empty(struct tool_hand *hand, struct draft *draft)
{
    type_given(hand, draft, '.');
}

const struct tool givens_tool = {
    .name = "Givens",
    .advice = "Type the rows straight through, with 0 or . for an empty cell.",
    .mark_label = "empty",
    .enter_label = "next row",
    .suits = suits_any,
    .type = type_given,
    .mark = leave_empty,
    .erase = erase_given,
    .enter = go_to_next_row,
    .seek = seek,
};

static bool type_answer(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    return hand_type_digit(hand, draft, character, draft_set_answer);
}

static void erase_answer(struct tool_hand *hand, struct draft *draft)
{
    hand_erase_digit(hand, draft, draft_set_answer);
}

static void give(struct draft_square *square, bool given)
{
    square->answer = (uint8_t)draft_digit(square);
    square->given = given ? square->answer : 0;
}

static void give_or_hide(struct tool_hand *hand, struct draft *draft)
{
    struct draft_square *square = hand_square(hand, draft);
    struct point twin = hand_mirrored(hand, draft);
    bool given = !square->given;
    hand->typed = 0;
    if (!draft_digit(square)) {
        hand->refusal = "There is no digit here to give.";
        return;
    }
    give(square, given);
    give(draft_at(draft, twin.x, twin.y), given);
}

const struct tool answer_tool = {
    .name = "Answer",
    .advice = "Type the solution, and the clues follow. Any digit of it can be made a given.",
    .mark_label = "given",
    .enter_label = "next row",
    .mirrors = true,
    .suits = suits_any,
    .type = type_answer,
    .mark = give_or_hide,
    .erase = erase_answer,
    .enter = go_to_next_row,
    .seek = seek,
};

static bool has_marks(const struct draft *draft)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].barred)
            return true;
    }
    return false;
}

/* Marks the cell as odd or even like the digit, or as neither for 0. */
static void write_parity(struct draft *draft, int x, int y, int digit)
{
    struct draft_square *square = draft_at(draft, x, y);
    square->barred = 0;
    if (digit)
        draft_allow(draft, (size_t)(square - draft->squares),
                    cell_marks[digit % 2 ? MARK_ODD : MARK_EVEN].digits);
}

static bool type_parity(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    character = character == 'O' ? '1' : character == 'E' ? '2' : character;
    return hand_type_digit(hand, draft, character, write_parity);
}

static void erase_parity(struct tool_hand *hand, struct draft *draft)
{
    hand_erase_digit(hand, draft, write_parity);
}

/* Odd, even and then neither. A cell with a digit has only the mark that suits it. */
static void next_parity(struct tool_hand *hand, struct draft *draft)
{
    const struct draft_square *square = hand_square(hand, draft);
    int digit = draft_digit(square);
    bool odd = square->barred && !has_digit(square->barred, 1);
    hand->typed = 0;
    write_parity(draft, hand->at.x, hand->at.y,
                 !square->barred ? MAX(digit, 1)
                 : odd && !digit ? 2
                                 : 0);
}

static void draw_parity(struct tool_hand *hand, struct draft *draft, struct point from)
{
    hand_square(hand, draft)->barred = draft_at(draft, from.x, from.y)->barred;
}

static const struct tool_key parity_keys[] = {
    {'1', "odd"}, {'2', "even"}, {'.', "either"}, {0, NULL}};

const struct tool parity_tool = {
    .name = "Odd-even",
    .advice = "Type the rows straight through, or click a cell.",
    .mark_label = "mark",
    .enter_label = "next row",
    .keys = parity_keys,
    .marks_on_click = true,
    .suits = tool_suits_variants,
    .is_used = has_marks,
    .type = type_parity,
    .mark = next_parity,
    .erase = erase_parity,
    .enter = go_to_next_row,
    .draw = draw_parity,
    .seek = seek,
};
