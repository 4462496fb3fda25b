#include "generate/variants.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"

#define SIGN(sort) (1U << RELATION_##sort)

enum {
    MOST_MIXED = 2,
    SIZE_OF_MIX = 9,
};

/* clang-format off */
const struct variant_info variants[VARIANT_COUNT] = {
    [VARIANT_X] = {"x", "X", "Both long diagonals hold every digit once too.",
        .rules = RULES_X,
        .easy_percent = 80, .symmetric = {4, 16},
        .sizes = {{4, 16}, {6, 16}, {6, 16}, {6, 16}, {6, 16}}},
    [VARIANT_JIGSAW] = {"jigsaw", "jigsaw", "Irregular regions take the place of the boxes.",
        .regions = true,
        .easy_percent = 88, .symmetric = {4, 16},
        .sizes = {{4, 16}, {6, 16}, {6, 16}, {6, 16}, {6, 16}}},
    [VARIANT_WINDOKU] = {"windoku", "windoku", "Each shaded window holds every digit once too.",
        .rules = RULE(WINDOKU),
        .easy_percent = 76, .symmetric = {9, 16},
        .sizes = {{4, 16}, {9, 16}, {9, 9}, {9, 9}, {9, 9}}},
    [VARIANT_ODD_EVEN] = {"odd-even", "odd-even",
        "Some cells have a mark that says whether their digit is odd or even.",
        .percent_marked = 35,
        .easy_percent = 76, .symmetric = {4, 16},
        .sizes = {{4, 16}, {6, 16}, {6, 16}, {6, 16}, {8, 16}}},
    [VARIANT_GREATER_THAN] = {"greater-than", "greater-than",
        "A sign between two cells points at the smaller digit.",
        .signs = SIGN(LESS), .within_boxes = true,
        .easy_percent = 25,
        .sizes = {{4, 16}, {6, 16}, {6, 16}, {8, 16}, {8, 12}}},
    [VARIANT_CONSECUTIVE] = {"consecutive", "consecutive",
        "Neighbours differ by 1 if there is a dot between them, and only then.",
        .rules = RULE(NON_CONSECUTIVE), .signs = SIGN(DIFFERENCE),
        .easy_percent = 30,
        .sizes = {{4, 16}, {4, 16}, {6, 16}, {6, 16}, {6, 12}}},
    [VARIANT_KROPKI] = {"kropki", "kropki",
        "Neighbours with a white dot differ by 1. With a black dot, one is twice the other. "
        "With no dot, neither is so.",
        .rules = RULES_KROPKI, .signs = SIGN(DIFFERENCE) | SIGN(RATIO),
        .easy_percent = 14,
        .sizes = {{4, 16}, {4, 16}, {6, 16}, {8, 16}, {8, 12}}},
};
/* clang-format on */

bool variants_read(const char *names, variant_set *set, struct error *error)
{
    char *list = xstrdup(names);
    bool valid = true;
    *set = 0;
    for (char *rest = list; rest && valid;) {
        size_t index;
        valid = words_choose(WORDS_IN(variants, VARIANT_COUNT, name), "variant", strsep(&rest, ","),
                             &index, error);
        *set = valid ? *set | 1U << index : 0;
    }
    free(list);
    return valid;
}

void variants_add_names(struct text *out, variant_set set)
{
    FOR_EACH_VARIANT (variant, set)
        text_printf(out, "%s%s", set & (variant_bit(variant) - 1) ? "," : "", variant->name);
}

void variants_add_titles(struct text *out, variant_set set)
{
    FOR_EACH_VARIANT (variant, set)
        text_printf(out, "%s ", variant->title);
}

bool variants_have_signs(variant_set set)
{
    unsigned signs = 0;
    FOR_EACH_VARIANT (variant, set)
        signs |= variant->signs;
    return signs != 0;
}

bool variants_check(variant_set set, int size, struct error *error)
{
    int count = __builtin_popcount(set), box = kind_box_height(size);
    FOR_EACH_VARIANT (variant, set) {
        if (count > 1 && variant->signs)
            return error_set(error, 0,
                             "%s cannot be mixed: its signs leave another rule too "
                             "little to do",
                             variant->name);
        if (rules_have(variant->rules, RULE_WINDOKU) && box * box != size)
            return error_set(error, 0, "a %s has size 4, 9 or 16, not %d", variant->title, size);
    }
    return count <= 1 || (count <= MOST_MIXED && size == SIZE_OF_MIX) ||
           error_set(error, 0, "a mix can be made of %d variants, at size %d", MOST_MIXED,
                     SIZE_OF_MIX);
}

const struct variant_info *variant_that_uses(enum technique technique)
{
    switch (technique) {
    case TECHNIQUE_CELL_MARK:
        return &variants[VARIANT_ODD_EVEN];
    case TECHNIQUE_DIAGONAL_POINTING:
        return &variants[VARIANT_X];
    case TECHNIQUE_COMMON_PEER:
    case TECHNIQUE_LEFTOVERS:
        return &variants[VARIANT_JIGSAW];
    case TECHNIQUE_INEQUALITY:
    case TECHNIQUE_INEQUALITY_CHAIN:
    case TECHNIQUE_CROWDED_NEIGHBOURS:
        return &variants[VARIANT_GREATER_THAN];
    default:
        return techniques[technique].needs == NEEDS_NOTHING ? NULL : &variants[VARIANT_KROPKI];
    }
}

variant_set variants_of(const struct puzzle *puzzle)
{
    grid_rules rules = puzzle->rules;
    bool regions = !puzzle->box_width && !rules_have(rules, RULE_NO_BOXES), marked = false;
    unsigned signs = 0;
    FOR_EACH_RELATION (group, puzzle)
        signs |= group->rule ? 0 : 1U << group->pairing->relation.sort;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        marked = marked || puzzle_mark_of(puzzle, cell) < MARK_LISTED;

    /* Last first, since a kropki has all the rules of a consecutive. */
    variant_set set = 0;
    for (size_t i = VARIANT_COUNT; puzzle->kind == KIND_SUDOKU && i-- > 0;) {
        const struct variant_info *variant = &variants[i];
        if ((variant->rules & ~rules) || (variant->regions && !regions) ||
            (variant->percent_marked && !marked) || (variant->signs && !(variant->signs & signs)))
            continue;
        set |= variant_bit(variant);
        rules &= ~variant->rules;
    }
    return set;
}
