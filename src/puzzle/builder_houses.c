/* The groups without repeats that a variant has beside its rows and columns. Every square of such a
 * grid is a cell, so both have the same number. */
#include "puzzle/builder.h"
#include "puzzle/names.h"

static size_t first_in_region(const struct draft *draft, size_t cell)
{
    size_t first = 0;
    while (draft->squares[first].region != draft->squares[cell].region)
        first++;
    return first;
}

static bool regions_are_boxes(const struct builder *builder)
{
    const struct puzzle *puzzle = builder->puzzle;
    for (size_t cell = 0; puzzle->box_width && cell < builder->area; cell++) {
        int x = puzzle->cells[cell].x, y = puzzle->cells[cell].y;
        size_t corner =
            puzzle_cell_at(puzzle, x - x % puzzle->box_width, y - y % puzzle->box_height);
        if (!builder->draft->squares[cell].region ||
            first_in_region(builder->draft, cell) != corner)
            return false;
    }
    return puzzle->box_width;
}

/* Sets `whole` if every cell is in a region that is a house. */
static bool check_regions(const struct builder *builder, bool *whole, struct error *error)
{
    const struct draft *draft = builder->draft;
    size_t line = draft->regions_line ? draft->regions_line : draft->line;
    int sizes[UINT8_MAX + 1] = {0}, count = 0;
    for (size_t cell = 0; cell < builder->area; cell++)
        count += sizes[draft->squares[cell].region]++ == 0 && draft->squares[cell].region;
    if (count > MAX_REGIONS)
        return error_set(error, line, "there are %d regions; the limit is %d", count, MAX_REGIONS);
    *whole = !sizes[0];
    for (size_t cell = 0; cell < builder->area; cell++) {
        uint8_t region = draft->squares[cell].region;
        *whole = *whole && sizes[region] == draft->width;
        if (region && sizes[region] > draft->width)
            return error_set(error, line,
                             "the region at %s has %d cells, but there are only %d values",
                             name_of_cell(builder->puzzle, cell).text, sizes[region], draft->width);
    }
    return true;
}

static bool check_extras(const struct draft *draft, struct error *error)
{
    if (draft->extras.count > MAX_EXTRA_REGIONS)
        return error_set(error, draft->extras.items[MAX_EXTRA_REGIONS].line,
                         "there are %zu extra regions; the limit is %d", draft->extras.count,
                         MAX_EXTRA_REGIONS);
    LIST_EACH (extra, draft->extras) {
        int size = draft_extra_size(extra);
        if (size < 2 || size > draft->width)
            return error_set(error, extra->line, "an extra region has %d cell%s; expected 2 to %d",
                             size, size == 1 ? "" : "s", draft->width);
    }
    return true;
}

static bool has_windows(int size)
{
    return kind_box_height(size) * kind_box_height(size) == size;
}

bool builder_plan_houses(struct builder *builder, struct error *error)
{
    const struct draft *draft = builder->draft;
    struct puzzle *puzzle = builder->puzzle;
    size_t line = draft->rules_line ? draft->rules_line : draft->line;
    bool regions = draft_has_regions(draft), no_boxes = rules_have(draft->rules, RULE_NO_BOXES);
    bool whole = false;
    if (no_boxes || (regions && !regions_are_boxes(builder)))
        puzzle->box_width = puzzle->box_height = 0;
    puzzle->rules = draft->rules & ~RULE(LOOSE_CAGES); /* the cages show whether they are */
    bool sound = (!regions || check_regions(builder, &whole, error)) && check_extras(draft, error);

    if (regions && no_boxes)
        return error_set(error, line, "the puzzle has regions, and also the rule no-boxes");
    if (!regions && !no_boxes && !puzzle->box_width)
        return error_set(error, draft->line,
                         "a %s has size 4, 6, 8, 9, 12 or 16, not %d, unless it has regions or the "
                         "rule no-boxes",
                         kinds[draft->kind].title, draft->width);
    if (rules_have(draft->rules, RULE_WINDOKU) && !has_windows(draft->width))
        return error_set(error, line, "the rule windoku is for size 4, 9 or 16, not %d",
                         draft->width);
    if (sound && rules_have(draft->rules, RULE_DISJOINT) && !puzzle->box_width && !whole)
        return error_set(error, line, "the rule disjoint needs boxes, or regions of %d cells each",
                         draft->width);
    if (rules_have(draft->rules, RULE_LOOSE_CAGES) && !kinds[draft->kind].has_cages)
        return error_set(error, line, "the rule loose-cages is for a killer");
    return sound;
}

/* Makes the set a group, if it is of the size that is wanted now. */
static void offer(struct builder *builder, bool houses, enum role role, enum grid_rule rule,
                  const struct draft_extra *set)
{
    size_t size = 0, side = (size_t)builder->puzzle->width;
    for (size_t cell = 0; cell < builder->area; cell++)
        size += set->holds[cell];
    if (size == 0 || size > side || (size == side) != houses)
        return;
    struct group *group = builder_begin_group(builder, role);
    group->house = houses;
    group->rule = rule;
    group->line = set->line;
    builder->puzzle->house_count += houses;
    for (size_t cell = 0; cell < builder->area; cell++) {
        if (set->holds[cell])
            builder_add_member(builder, group, cell);
    }
}

static void make_regions(struct builder *builder, bool houses)
{
    const struct draft_square *squares = builder->draft->squares;
    bool made[UINT8_MAX + 1] = {true};
    for (size_t first = 0; first < builder->area; first++) {
        if (made[squares[first].region])
            continue;
        made[squares[first].region] = true;
        struct draft_extra set = {0};
        for (size_t cell = first; cell < builder->area; cell++)
            set.holds[cell] = squares[cell].region == squares[first].region;
        offer(builder, houses, ROLE_BOX, RULE_NONE, &set);
    }
}

static void make_diagonal(struct builder *builder, enum grid_rule rule)
{
    const struct puzzle *puzzle = builder->puzzle;
    struct draft_extra set = {0};
    for (int y = 0; y < puzzle->height; y++) {
        int x = rule == RULE_DIAGONAL_DOWN ? y : puzzle->width - 1 - y;
        set.holds[puzzle_cell_at(puzzle, x, y)] = true;
    }
    offer(builder, true, ROLE_DIAGONAL, rule, &set);
}

static void make_windows(struct builder *builder)
{
    const struct puzzle *puzzle = builder->puzzle;
    int side = kind_box_height(puzzle->width);
    for (int top = 1; top < puzzle->height; top += side + 1) {
        for (int left = 1; left < puzzle->width; left += side + 1) {
            struct draft_extra set = {0};
            for (int i = 0; i < puzzle->width; i++)
                set.holds[puzzle_cell_at(puzzle, left + i % side, top + i / side)] = true;
            offer(builder, true, ROLE_EXTRA, RULE_WINDOKU, &set);
        }
    }
}

static void make_places(struct builder *builder)
{
    for (int place = 0; place < builder->puzzle->width; place++) {
        struct draft_extra set = {0};
        FOR_EACH_GROUP (box, builder->puzzle) {
            if (box->role == ROLE_BOX && box->house)
                set.holds[box->cells[place]] = true;
        }
        offer(builder, true, ROLE_PLACE, RULE_DISJOINT, &set);
    }
}

void builder_make_sets(struct builder *builder, bool houses)
{
    const struct puzzle *puzzle = builder->puzzle;
    grid_rules rules = houses ? puzzle->rules : 0;
    if (!puzzle->box_width)
        make_regions(builder, houses);
    for (enum grid_rule rule = RULE_DIAGONAL_DOWN; rule <= RULE_DIAGONAL_UP; rule++) {
        if (rules_have(rules, rule))
            make_diagonal(builder, rule);
    }
    if (rules_have(rules, RULE_WINDOKU) && has_windows(puzzle->width))
        make_windows(builder);
    if (rules_have(rules, RULE_DISJOINT))
        make_places(builder);
    for (size_t i = 0; i < MIN(builder->draft->extras.count, MAX_EXTRA_REGIONS); i++)
        offer(builder, houses, ROLE_EXTRA, RULE_NONE, &builder->draft->extras.items[i]);
}
