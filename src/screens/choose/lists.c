/* The items of the new-game screen's list. */
#include "screens/choose/state.h"

static void add_row(struct chooser *chooser, enum chooser_row row, const char *label,
                    struct name detail)
{
    struct item item = {row < ROW_NEXT ? ITEM_SETTING : ITEM_PLAIN, row, name_printf("%s", label),
                        detail, false};
    if (row >= ROW_NEXT && row <= ROW_DAILY && chooser_offer(chooser, row).refused) {
        item.refused = true;
        item.detail = name_printf("unavailable");
    }
    LIST_PUSH(chooser->menu.items, item);
}

static struct name name_typed(const struct chooser *chooser)
{
    if (chooser->menu.selected != ROW_NUMBER)
        return (struct name){""};
    return chooser->typed == NO_NUMBER ? name_printf("#_") : name_printf("#%zu_", chooser->typed);
}

static struct name name_variants(variant_set set)
{
    struct text titles = {0};
    variants_add_titles(&titles, set);
    struct name name =
        set ? name_printf("%.*s", (int)titles.length - 1, titles.bytes) : name_printf("classic");
    text_free(&titles);
    return name_capitalised(name.text);
}

void chooser_list_menu(struct chooser *chooser)
{
    enum kind kind = chooser->choice.kind;
    struct kind_choice chosen = chooser_chosen(chooser);
    chooser->menu.items.count = 0;
    listbox_add_heading(&chooser->menu, kinds[kind].title);
    add_row(chooser, ROW_SIZE, "Size", name_printf("%d×%d", chosen.width, chosen.height));
    if (!kinds[kind].has_lines)
        add_row(chooser, ROW_HEIGHT, "Height", name_printf("%d", chosen.height));
    if (kinds[kind].has_operators)
        add_row(chooser, ROW_OPERATORS, "Operators",
                name_printf("%s", operator_sets[chosen.operators].title));
    if (makers[kind]->offers_variants)
        add_row(chooser, ROW_VARIANT, "Variant", name_variants(chosen.variants));
    add_row(chooser, ROW_LEVEL, "Level", name_capitalised(level_names[chosen.level]));

    size_t next = chooser_offer(chooser, ROW_NEXT).number;
    listbox_add_heading(&chooser->menu, "Play");
    add_row(chooser, ROW_NEXT, "Next puzzle",
            next == NO_NUMBER ? name_printf("fresh") : name_printf("#%zu", next));
    add_row(chooser, ROW_FRESH, "Fresh puzzle", (struct name){""});
    add_row(chooser, ROW_DAILY, "Today's puzzle", daily_name(chooser->today));
    add_row(chooser, ROW_NUMBER, "By number", name_typed(chooser));
    add_row(chooser, ROW_LEARN, "Learn to play", name_printf("course"));
    if (app_controls(chooser->screen.app).allowed->has[ACTION_ENTER_PUZZLE])
        add_row(chooser, ROW_EDIT, "Your own puzzle", name_printf("editor"));
}
