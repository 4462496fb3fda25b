#include "screens/edit/tools.h"

#include "base/alloc.h"

static const struct tool *const tools[] = {
    &regions_tool, &extras_tool, &parity_tool, &signs_tool,  &cages_tool,
    &blocks_tool,  &sums_tool,   &givens_tool, &answer_tool,
};

bool tool_suits_variants(const struct draft *draft)
{
    return kinds[draft->kind].has_boxes;
}

const struct tool *tool_next(const struct draft *draft, const struct tool *in_hand,
                             const struct tool *previous)
{
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        if (!previous && tools[i]->suits(draft) &&
            (!tools[i]->is_used || tools[i] == in_hand || tools[i]->is_used(draft)))
            return tools[i];
        if (tools[i] == previous)
            previous = NULL;
    }
    return NULL;
}

const struct tool *tool_to_start_with(const struct draft *draft)
{
    if (draft_is_jigsaw(draft) && draft_region_size(draft, 0) > 0)
        return &regions_tool;
    const struct tool *tool = tool_next(draft, NULL, NULL);
    while (tool->is_used)
        tool = tool_next(draft, NULL, tool);
    return tool;
}

size_t tool_find_place(const struct draft *draft, size_t count, size_t from, enum seek how,
                       place_test *is_stop)
{
    size_t place = how == SEEK_FIRST_GAP ? count - 1 : from;
    for (size_t tried = 0; tried < count; tried++) {
        place = (place + (how == SEEK_PREVIOUS ? count - 1 : 1)) % count;
        if (is_stop(draft, place, how == SEEK_FIRST_GAP || how == SEEK_NEXT_GAP))
            return place;
    }
    return NO_PLACE;
}

void hand_seek_square(struct tool_hand *hand, const struct draft *draft,
                      const struct draft_square *from, enum seek how, place_test *is_stop)
{
    size_t square =
        tool_find_place(draft, draft_area(draft), (size_t)(from - draft->squares), how, is_stop);
    int border = kinds[draft->kind].border;
    if (square == NO_PLACE)
        return;
    struct point at = square_point(draft, square);
    hand->at = (struct point){MAX(at.x, border), MAX(at.y, border)};
}

struct point hand_mirrored(const struct tool_hand *hand, const struct draft *draft)
{
    int border = kinds[draft->kind].border;
    struct point at = hand->at;
    if (hand->mirror != MIRROR_NONE)
        at.x = draft->width - 1 + border - at.x;
    if (hand->mirror == MIRROR_HALF_TURN)
        at.y = draft->height - 1 + border - at.y;
    return at;
}

void hand_add_digit(struct tool_hand *hand, uint32_t digit, size_t most)
{
    if (hand->typed < most)
        hand->digits[hand->typed++] = (char)digit;
    else
        hand->refusal = "That is too many digits for one clue.";
}
