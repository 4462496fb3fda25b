#include "generate/recipe.h"

#include "base/alloc.h"
#include "generate/maker.h"

struct recipe recipe_default(enum kind kind)
{
    return (struct recipe){
        .kind = kind,
        .width = makers[kind]->usual_size,
        .height = makers[kind]->usual_size,
        .level = LEVEL_MEDIUM,
        .technique = ANY_TECHNIQUE,
        .operators = ALL_OPERATORS,
        .symmetric = true,
    };
}

bool recipe_set_technique(struct recipe *recipe, enum technique technique, struct error *error)
{
    struct ladder ladder = ladders[recipe->kind];
    if (ladder_place(ladder, technique) == ladder.count)
        return error_set(error, 0, "%s is no technique of %s; see gridwit-techniques(7)",
                         techniques[technique].title, kinds[recipe->kind].title);
    const struct variant_info *variant = variant_that_uses(technique);
    if (variant)
        return error_set(error, 0,
                         "%s needs a variant, and those are made by level: try sudoku --variant %s "
                         "--level %s",
                         techniques[technique].id, variant->name,
                         level_names[ladder_level(KIND_SUDOKU, technique)]);
    recipe->technique = technique;
    recipe->level = ladder_level(recipe->kind, technique);
    return true;
}

static bool check_size(const struct recipe *recipe, struct error *error)
{
    const struct maker *maker = makers[recipe->kind];
    if (MIN(recipe->width, recipe->height) < maker->min_size ||
        MAX(recipe->width, recipe->height) > maker->max_size)
        return error_set(error, 0, "a %s can be made with %d to %d squares a side, not %dx%d",
                         kinds[recipe->kind].title, maker->min_size, maker->max_size, recipe->width,
                         recipe->height);
    return kind_check_size(recipe->kind, recipe->width, recipe->height, error) &&
           variants_check(recipe->variants, recipe->width, error);
}

static void add_levels(struct text *out, struct recipe recipe)
{
    const char *separator = "; at that size the levels are ";
    recipe.technique = ANY_TECHNIQUE;
    for (recipe.level = 0; recipe.level < LEVEL_COUNT; recipe.level++) {
        if (makers[recipe.kind]->can_make(&recipe)) {
            text_printf(out, "%s%s", separator, level_names[recipe.level]);
            separator = ", ";
        }
    }
}

/* Names the smallest square grid that would do, if there is one. */
static bool add_size(struct text *out, struct recipe recipe)
{
    const struct maker *maker = makers[recipe.kind];
    for (int size = maker->min_size; size <= maker->max_size; size++) {
        recipe.width = recipe.height = size;
        if (check_size(&recipe, &(struct error){0}) && maker->can_make(&recipe)) {
            text_printf(out, "; the smallest size that works is %dx%d", size, size);
            return true;
        }
    }
    return false;
}

bool recipe_check(const struct recipe *recipe, struct error *error)
{
    if (recipe->variants && !makers[recipe->kind]->offers_variants)
        return error_set(error, 0, "variants are made of Sudoku only, not of %s",
                         kinds[recipe->kind].title);
    if (recipe->variants && recipe->technique != ANY_TECHNIQUE)
        return error_set(error, 0, "a variant is made by level, not by technique");
    if (!check_size(recipe, error))
        return false;
    if (makers[recipe->kind]->can_make(recipe))
        return true;

    struct text advice = {0}, titles = {0};
    variants_add_titles(&titles, recipe->variants);
    bool by_level = recipe->technique == ANY_TECHNIQUE;
    if (!add_size(&advice, *recipe))
        text_add(&advice, "; no other size works either");
    if (by_level)
        add_levels(&advice, *recipe);
    error_set(error, 0, "a %dx%d %s%s%s %s%s is too rare to make, if there is one%s", recipe->width,
              recipe->height, text_string(&titles), kinds[recipe->kind].title,
              recipe->operators == ALL_OPERATORS ? "" : " with those operators",
              by_level ? "that is " : "whose hardest step is ",
              by_level ? level_names[recipe->level] : techniques[recipe->technique].title,
              text_string(&advice));
    text_free(&advice);
    text_free(&titles);
    return false;
}
