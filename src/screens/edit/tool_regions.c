/* The tools that draw a jigsaw's regions, and extra regions. */
#include "puzzle/draft_variant.h"
#include "screens/edit/tools.h"

static void write_region(struct draft *draft, int x, int y, int region)
{
    draft_at(draft, x, y)->region = (uint8_t)region;
    if (region)
        draft->rules &= ~RULE(NO_BOXES);
}

static bool type_region(struct tool_hand *hand, struct draft *draft, uint32_t character)
{
    hand->drawing &= !digit_from_char((int)character) || character >= 'a';
    return hand_type_digit(hand, draft, character, write_region);
}

static void erase_region(struct tool_hand *hand, struct draft *draft)
{
    hand_erase_digit(hand, draft, write_region);
}

static void lower_or_lift_pen(struct tool_hand *hand, struct draft *draft)
{
    (void)draft;
    hand->typed = 0;
    hand->drawing = !hand->drawing;
}

static bool is_in_no_region(const struct draft *draft, size_t square, bool gap)
{
    (void)gap;
    return !draft->squares[square].region;
}

static void seek_region(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    hand_seek_square(hand, draft, hand_square(hand, draft), how, is_in_no_region);
}

static void go_to_next_region(struct tool_hand *hand, struct draft *draft)
{
    seek_region(hand, draft, SEEK_FIRST_GAP);
}

static void draw_region(struct tool_hand *hand, struct draft *draft, struct point from)
{
    uint8_t region = draft_at(draft, from.x, from.y)->region;
    for (uint8_t unused = 1; !region && unused <= MAX_REGIONS; unused++)
        region = draft_region_size(draft, unused) ? 0 : unused;
    if (!region) {
        hand->refusal = "There can be no more regions.";
        return;
    }
    write_region(draft, from.x, from.y, region);
    write_region(draft, hand->at.x, hand->at.y, region);
}

static struct draft_group holds_region(const struct tool_hand *hand, const struct draft *draft)
{
    struct draft_group group = {0};
    uint8_t region = hand_square(hand, draft)->region;
    for (size_t i = 0; region && i < draft_area(draft); i++) {
        if (draft->squares[i].region == region)
            group.squares[group.count++] = i;
    }
    return group;
}

static uint32_t label_region(const struct draft_square *square)
{
    if (square->region > MAX_DIGIT)
        return '?';
    return square->region ? (uint32_t)digit_char(square->region) : U'·';
}

const struct tool regions_tool = {
    .name = "Regions",
    .advice = "Draw a region with Shift and the arrows, or drag. Or type each cell's region, by "
              "number.",
    .mark_label = "draw",
    .enter_label = "next region",
    .suits = tool_suits_variants,
    .is_used = draft_is_jigsaw,
    .type = type_region,
    .mark = lower_or_lift_pen,
    .erase = erase_region,
    .enter = go_to_next_region,
    .draw = draw_region,
    .seek = seek_region,
    .holds = holds_region,
    .label = label_region,
};

static bool has_extras(const struct draft *draft)
{
    return draft->extras.count > 0;
}

/* NULL while the next cell is to start a new one. */
static struct draft_extra *extra_in_hand(const struct tool_hand *hand, const struct draft *draft)
{
    return hand->extra < draft->extras.count ? &draft->extras.items[hand->extra] : NULL;
}

static void add_to_extra(struct tool_hand *hand, struct draft *draft, struct point at)
{
    const struct draft_extra *extra = extra_in_hand(hand, draft);
    if (!extra ||
        (!extra->holds[square_at(draft, at.x, at.y)] && draft_extra_size(extra) >= draft->width)) {
        if (draft->extras.count >= MAX_EXTRA_REGIONS) {
            hand->refusal = "There can be no more extra regions.";
            return;
        }
        hand->extra = draft->extras.count;
        LIST_PUSH(draft->extras, (struct draft_extra){0});
    }
    extra_in_hand(hand, draft)->holds[square_at(draft, at.x, at.y)] = true;
}

static bool is_in_hand(const struct tool_hand *hand, const struct draft *draft)
{
    const struct draft_extra *extra = extra_in_hand(hand, draft);
    return extra && extra->holds[square_at(draft, hand->at.x, hand->at.y)];
}

/* From the region in hand, or else from another, which is taken in hand. */
static void erase_extra(struct tool_hand *hand, struct draft *draft)
{
    size_t cell = square_at(draft, hand->at.x, hand->at.y);
    for (size_t i = 0; i < draft->extras.count && !is_in_hand(hand, draft); i++) {
        if (draft->extras.items[i].holds[cell])
            hand->extra = i;
    }
    struct draft_extra *extra = extra_in_hand(hand, draft);
    if (!extra)
        return;
    extra->holds[cell] = false;
    if (draft_extra_size(extra) > 0)
        return;
    for (draft->extras.count--; hand->extra < draft->extras.count; hand->extra++)
        draft->extras.items[hand->extra] = draft->extras.items[hand->extra + 1];
}

static void add_or_take_out(struct tool_hand *hand, struct draft *draft)
{
    if (is_in_hand(hand, draft))
        erase_extra(hand, draft);
    else
        add_to_extra(hand, draft, hand->at);
}

static void draw_extra(struct tool_hand *hand, struct draft *draft, struct point from)
{
    add_to_extra(hand, draft, from);
    add_to_extra(hand, draft, hand->at);
}

/* Goes round the regions, and a new one after the last. */
static void seek_extra(struct tool_hand *hand, const struct draft *draft, enum seek how)
{
    size_t count = draft->extras.count, now = MIN(hand->extra, count);
    hand->extra =
        how == SEEK_FIRST_GAP ? count : (now + (how == SEEK_PREVIOUS ? count : 1)) % (count + 1);
}

static void begin_extra(struct tool_hand *hand, struct draft *draft)
{
    seek_extra(hand, draft, SEEK_FIRST_GAP);
}

static struct draft_group holds_extra(const struct tool_hand *hand, const struct draft *draft)
{
    struct draft_group group = {0};
    const struct draft_extra *extra = extra_in_hand(hand, draft);
    for (size_t i = 0; extra && i < draft_area(draft); i++) {
        if (extra->holds[i])
            group.squares[group.count++] = i;
    }
    return group;
}

const struct tool extras_tool = {
    .name = "Extras",
    .advice = "Pick the cells of a region in which no digit repeats. Tab goes to another.",
    .mark_label = "in or out",
    .enter_label = "new region",
    .marks_on_click = true,
    .suits = tool_suits_variants,
    .is_used = has_extras,
    .mark = add_or_take_out,
    .erase = erase_extra,
    .enter = begin_extra,
    .draw = draw_extra,
    .seek = seek_extra,
    .holds = holds_extra,
};
