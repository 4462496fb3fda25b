/* The items of the new-game screen's two lists. */
#include "screens/choose/state.h"

static void add_heading(struct listbox *box, struct name title)
{
    LIST_PUSH(box->items, (struct item){.type = ITEM_HEADING, .label = title});
}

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

void chooser_list_menu(struct chooser *chooser)
{
    enum kind kind = chooser->choice.kind;
    struct kind_choice chosen = chooser_chosen(chooser);
    chooser->menu.items.count = 0;
    add_heading(&chooser->menu, name_printf("%s", kinds[kind].title));
    add_row(chooser, ROW_SIZE, "Size", name_printf("%d×%d", chosen.width, chosen.height));
    if (!kinds[kind].has_lines)
        add_row(chooser, ROW_HEIGHT, "Height", name_printf("%d", chosen.height));
    if (kinds[kind].has_operators)
        add_row(chooser, ROW_OPERATORS, "Operators",
                name_printf("%s", operator_sets[chosen.operators].title));
    add_row(chooser, ROW_LEVEL, "Level", name_capitalised(level_names[chosen.level]));

    size_t next = chooser_offer(chooser, ROW_NEXT).number;
    add_heading(&chooser->menu, name_printf("Play"));
    add_row(chooser, ROW_NEXT, "Next puzzle",
            next == NO_NUMBER ? name_printf("fresh") : name_printf("#%zu", next));
    add_row(chooser, ROW_FRESH, "Fresh puzzle", (struct name){""});
    add_row(chooser, ROW_DAILY, "Today's puzzle", daily_name(chooser->today));
    add_row(chooser, ROW_NUMBER, "By number", name_typed(chooser));
    add_row(chooser, ROW_PRACTICE, "Practise a technique", (struct name){""});
}

/* Selects the first technique that can be practised at the chosen level or above. */
void chooser_list_ladder(struct chooser *chooser)
{
    struct ladder ladder = ladders[chooser->choice.kind];
    struct listbox *box = &chooser->ladder;
    bool found = false;
    listbox_free(box);
    box->selected = ladder.rungs[0].technique;
    for (size_t i = 0; i < ladder.count; i++) {
        struct rung rung = ladder.rungs[i];
        bool refused = chooser_practice(chooser, rung.technique).refused;
        if (i == 0 || rung.level != ladder.rungs[i - 1].level)
            add_heading(box, name_capitalised(level_names[rung.level]));
        LIST_PUSH(box->items, (struct item){ITEM_PLAIN, rung.technique,
                                            name_printf("%s", techniques[rung.technique].title),
                                            name_printf("%s", refused ? "lesson" : ""), refused});
        if (!found && !refused && rung.level >= chooser_chosen(chooser).level) {
            box->selected = rung.technique;
            found = true;
        }
    }
}
