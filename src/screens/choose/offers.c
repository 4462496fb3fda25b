/* The settings of the new-game screen, and the puzzles that follow from them. */
#include "generate/maker.h"
#include "screens/choose/state.h"

/* The size first offered, for kinds whose usual size is too long for a first game. */
static const int first_sizes[KIND_COUNT] = {[KIND_KAKURO] = 6};

struct kind_choice chooser_chosen(const struct chooser *chooser)
{
    enum kind kind = chooser->choice.kind;
    struct kind_choice chosen = chooser->choice.of_kind[kind];
    if (!chosen.width)
        chosen.width = chosen.height =
            first_sizes[kind] ? first_sizes[kind] : makers[kind]->usual_size;
    return chosen;
}

struct library_filter chooser_filter(const struct chooser *chooser)
{
    struct kind_choice chosen = chooser_chosen(chooser);
    return (struct library_filter){chosen.width, chosen.height, chosen.level};
}

/* The next side in a direction that the generator allows, or the same. */
static int step_side(enum kind kind, int side, int direction)
{
    const struct maker *maker = makers[kind];
    for (int next = side + direction; next >= maker->min_size && next <= maker->max_size;
         next += direction) {
        if (kind_check_size(kind, next, next, &(struct error){0}))
            return next;
    }
    return CLAMP(side, maker->min_size, maker->max_size);
}

/* Round the classic puzzle and the single variants. A mix counts as the first of its variants. */
static variant_set step_variant(variant_set set, int direction)
{
    int place = set ? __builtin_ctz(set) + 1 : 0;
    return 1U << (place + VARIANT_COUNT + 1 + direction) % (VARIANT_COUNT + 1) >> 1;
}

void chooser_adjust(struct chooser *chooser, enum chooser_row row, int direction)
{
    enum kind kind = chooser->choice.kind;
    struct kind_choice chosen = chooser_chosen(chooser);
    if (row == ROW_SIZE)
        chosen.width = chosen.height = step_side(kind, chosen.width, direction);
    else if (row == ROW_HEIGHT)
        chosen.height = step_side(kind, chosen.height, direction);
    else if (row == ROW_LEVEL)
        chosen.level = (enum level)CLAMP((int)chosen.level + direction, 0, LEVEL_COUNT - 1);
    else if (row == ROW_VARIANT)
        chosen.variants = step_variant(chosen.variants, direction);
    else
        chosen.operators =
            (size_t)CLAMP((int)chosen.operators + direction, 0, OPERATOR_SET_COUNT - 1);
    chooser->choice.of_kind[kind] = chosen;
}

static struct offer offer_fresh(const struct chooser *chooser)
{
    struct kind_choice chosen = chooser_chosen(chooser);
    struct offer offer = {.number = NO_NUMBER, .recipe = recipe_default(chooser->choice.kind)};
    offer.recipe.width = chosen.width;
    offer.recipe.height = chosen.height;
    offer.recipe.level = chosen.level;
    offer.recipe.operators = operator_sets[chosen.operators].operators;
    offer.recipe.hidden = operator_sets[chosen.operators].hidden;
    offer.recipe.variants = chosen.variants;
    offer.refused = !recipe_check(&offer.recipe, &offer.why);
    return offer;
}

static struct offer offer_built_in(const struct chooser *chooser, size_t number)
{
    const struct library *library = chooser_library(chooser);
    struct offer offer = {.number = number, .why = chooser->faults[library->kind]};
    offer.refused = !library->entries.count || !library_has(library, number, &offer.why);
    return offer;
}

static struct offer offer_next(const struct chooser *chooser)
{
    const struct library *library = chooser_library(chooser);
    const struct game *game = chooser->game;
    size_t avoid = game && game->puzzle->kind == library->kind ? game->number : NO_NUMBER;
    size_t number = library_choose(library, chooser_filter(chooser), avoid);
    bool suits = number != NO_NUMBER && number != avoid &&
                 library->entries.items[number].progress != PROGRESS_SOLVED &&
                 chooser_chosen(chooser).operators == USUAL_OPERATORS &&
                 !chooser_chosen(chooser).variants;
    return suits ? offer_built_in(chooser, number) : offer_fresh(chooser);
}

struct offer chooser_offer(const struct chooser *chooser, enum chooser_row row)
{
    if (row == ROW_DAILY)
        return offer_built_in(chooser, daily_number(chooser_library(chooser), chooser->today));
    if (row == ROW_NUMBER)
        return offer_built_in(chooser, chooser->typed);
    return row == ROW_FRESH ? offer_fresh(chooser) : offer_next(chooser);
}
