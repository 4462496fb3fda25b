#include "puzzle/draft_variant.h"

#include "puzzle/names.h"

const struct usual_sign_info usual_signs[SIGN_COUNT] = {
    [SIGN_WHITE] = {{RELATION_DIFFERENCE, 1, false}, false, RULE_NON_CONSECUTIVE},
    [SIGN_BLACK] = {{RELATION_RATIO, 2, false}, false, RULE_ALL_RATIOS},
    [SIGN_LESS] = {{RELATION_LESS, 0, false}, false, RULE_NONE},
    [SIGN_MORE] = {{RELATION_LESS, 0, false}, true, RULE_NONE},
    [SIGN_TEN] = {{RELATION_SUM, 10, false}, false, RULE_ALL_XV},
    [SIGN_FIVE] = {{RELATION_SUM, 5, false}, false, RULE_ALL_XV},
};

bool draft_is_jigsaw(const struct draft *draft)
{
    return draft_has_regions(draft) ||
           (kinds[draft->kind].has_boxes && !kind_box_height(draft->width) &&
            !rules_have(draft->rules, RULE_NO_BOXES));
}

bool draft_regions_are_unfinished(const struct draft *draft, struct error *why)
{
    if (!draft_is_jigsaw(draft))
        return false;
    int left = draft_region_size(draft, 0);
    for (int i = 0; i < draft->width * draft->height; i++) {
        uint8_t region = draft->squares[i].region;
        int size = draft_region_size(draft, region);
        if (region && (size > draft->width || (size < draft->width && !left)))
            return !error_set(why, 0, "the region at %s has %d cell%s, and should have %d",
                              name_of_square(i % draft->width, i / draft->width).text, size,
                              size == 1 ? "" : "s", draft->width);
    }
    return left &&
           !error_set(why, 0, "%d %s in no region", left, left == 1 ? "cell is" : "cells are");
}

void draft_number_regions(struct draft *draft)
{
    uint8_t numbers[UINT8_MAX + 1] = {0}, count = 0, highest = 0;
    for (size_t i = 0; i < draft_area(draft); i++) {
        uint8_t region = draft->squares[i].region;
        highest = MAX(highest, region);
        if (region && !numbers[region])
            numbers[region] = ++count;
    }
    for (size_t i = 0; highest > MAX_DIGIT && i < draft_area(draft); i++)
        draft->squares[i].region = numbers[draft->squares[i].region];
}

bool usual_sign_holds(enum usual_sign sign, int first, int second)
{
    const struct usual_sign_info *info = &usual_signs[sign];
    return info->reversed ? relation_holds(info->relation, second, first)
                          : relation_holds(info->relation, first, second);
}

bool draft_uses_sign(const struct draft *draft, enum usual_sign sign)
{
    LIST_EACH (given, draft->relations) {
        if (relation_equals(given->relation, usual_signs[sign].relation))
            return true;
    }
    return rules_have(draft->rules, usual_signs[sign].all_given);
}

/* `sign` is NULL for any relation. */
static bool is_on_wall(const struct draft_relation *given, struct draft_wall wall,
                       const struct usual_sign_info *sign)
{
    bool reversed = given->cells[0] > given->cells[1];
    if (given->cells[reversed] != wall.cells[0] || given->cells[!reversed] != wall.cells[1])
        return false;
    return !sign || (relation_equals(given->relation, sign->relation) &&
                     (!relations[sign->relation.sort].ordered || reversed == sign->reversed));
}

bool draft_has_sign(const struct draft *draft, struct draft_wall wall, enum usual_sign sign)
{
    LIST_EACH (given, draft->relations) {
        if (is_on_wall(given, wall, &usual_signs[sign]))
            return true;
    }
    return false;
}

static void remove_from_wall(struct draft *draft, struct draft_wall wall,
                             const struct usual_sign_info *sign)
{
    size_t count = 0;
    LIST_EACH (given, draft->relations) {
        if (!is_on_wall(given, wall, sign))
            draft->relations.items[count++] = *given;
    }
    draft->relations.count = count;
}

void draft_remove_sign(struct draft *draft, struct draft_wall wall, enum usual_sign sign)
{
    remove_from_wall(draft, wall, &usual_signs[sign]);
}

void draft_clear_wall(struct draft *draft, struct draft_wall wall)
{
    remove_from_wall(draft, wall, NULL);
}

/* It goes after the last of its sort, so that the text lists each sort together. */
void draft_put_sign(struct draft *draft, struct draft_wall wall, enum usual_sign sign)
{
    const struct usual_sign_info *info = &usual_signs[sign];
    draft_remove_sign(draft, wall, usual_sign_other(sign));
    if (draft_has_sign(draft, wall, sign))
        return;
    size_t last = draft->relations.count, place = last;
    for (size_t i = 0; i < last; i++) {
        if (relation_equals(draft->relations.items[i].relation, info->relation))
            place = i + 1;
    }
    draft_relate(draft, info->relation, wall.cells[info->reversed], wall.cells[!info->reversed], 0);
    struct draft_relation *items = draft->relations.items, added = items[last];
    for (; last > place; last--)
        items[last] = items[last - 1];
    items[place] = added;
}
