#include "puzzle/statement.h"

#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"

static bool has_mark(const struct puzzle *puzzle, enum cell_mark mark)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle_mark_of(puzzle, cell) == mark)
            return true;
    }
    return false;
}

static bool has_extra_region(const struct puzzle *puzzle)
{
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == ROLE_EXTRA && !group->rule)
            return true;
    }
    return false;
}

static bool extras_have_letters(const struct puzzle *puzzle)
{
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == ROLE_EXTRA)
            return *signs_letter_of(puzzle, group).text;
    }
    return false;
}

/* A bit for each sort of relation that the puzzle gives pair by pair. */
static unsigned sorts_given(const struct puzzle *puzzle)
{
    unsigned sorts = 0;
    FOR_EACH_RELATION (group, puzzle)
        sorts |= group->rule ? 0 : 1U << group->pairing->relation.sort;
    return sorts;
}

typedef LIST(const char *) title_list;

static void add_title(title_list *titles, const char *title)
{
    if (titles->count == 0 || strcmp(titles->items[titles->count - 1], title) != 0)
        LIST_PUSH(*titles, title);
}

void statement_add_variants(struct text *text, const struct puzzle *puzzle)
{
    static const struct {
        const char *title;
        grid_rules rules;
        unsigned needed, covered; /* sorts of relation */
    } blends[] = {
        {"X", RULES_X, 0, 0},
        {"kropki", RULES_KROPKI, 0, 1U << RELATION_DIFFERENCE | 1U << RELATION_RATIO},
        {"consecutive", RULE(NON_CONSECUTIVE), 1U << RELATION_DIFFERENCE,
         1U << RELATION_DIFFERENCE},
        {"futoshiki", RULE(NO_BOXES), 1U << RELATION_LESS, 1U << RELATION_LESS},
        {"XV", RULE(ALL_XV), 0, 1U << RELATION_SUM},
    };
    title_list titles = {0};
    grid_rules rules = puzzle->rules;
    unsigned sorts = sorts_given(puzzle);
    if (signs_is_jigsaw(puzzle))
        add_title(&titles, "jigsaw");
    for (size_t i = 0; i < COUNT_OF(blends); i++) {
        if ((blends[i].rules & ~rules) || (blends[i].needed & ~sorts))
            continue;
        add_title(&titles, blends[i].title);
        rules &= ~blends[i].rules;
        sorts &= ~blends[i].covered;
    }
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules_have(rules, rule))
            add_title(&titles, grid_rule_infos[rule].name);
    }
    if (has_extra_region(puzzle))
        add_title(&titles, "extra regions");
    for (enum relation_sort sort = 0; sort < RELATION_COUNT; sort++) {
        if (sorts >> sort & 1)
            add_title(&titles, relations[sort].title);
    }
    for (enum cell_mark mark = 0; mark < MARK_NONE; mark++) {
        if (has_mark(puzzle, mark))
            add_title(&titles, cell_marks[mark].title);
    }
    for (size_t i = 0; i < titles.count; i++) {
        text_add_separator(text, i, titles.count, "and");
        text_add(text, titles.items[i]);
    }
    free(titles.items);
}

void statement_add_heading(struct text *text, const struct puzzle *puzzle)
{
    enum {
        LONGEST_HEADING = 32
    };
    struct text variants = {0};
    statement_add_variants(&variants, puzzle);
    if (variants.length > LONGEST_HEADING)
        text_add(text, "Variant ");
    else if (variants.length)
        text_printf(text, "%s ", name_capitalised(text_string(&variants)).text);
    text_free(&variants);
}

void statement_add_title(struct text *text, const struct puzzle *puzzle, size_t number,
                         const char *remark)
{
    statement_add_heading(text, puzzle);
    text_printf(text, "%s %d×%d", kinds[puzzle->kind].title, puzzle->width, puzzle->height);
    if (number != NO_NUMBER)
        text_printf(text, "  #%zu", number);
    if (*remark)
        text_printf(text, "  %s", remark);
    if (number == NO_NUMBER && *puzzle->name) /* last, because a long name is cut */
        text_printf(text, "  %s", puzzle->name);
}

struct stating {
    struct text *text;
    const struct puzzle *puzzle;
    const char *separator;
    size_t count;
};

static struct text *next_sentence(struct stating *stating)
{
    text_add(stating->text, stating->count++ ? stating->separator : "");
    return stating->text;
}

static void state_sign(struct stating *stating, struct relation relation)
{
    struct name sign = relation_sign(relation, 1, 0, false);
    if (relations[relation.sort].ordered)
        text_printf(next_sentence(stating), "A sign such as %s points at the smaller digit.",
                    sign.text);
    else
        text_printf(next_sentence(stating), "Cells with %s between them%s.", sign.text,
                    relation_claim(relation, "", NULL).text);
}

static void state_absence(struct stating *stating, const struct group *group)
{
    unsigned excuses = grid_rule_infos[group->rule].excused_by & sorts_given(stating->puzzle);
    const char *cells = !excuses                       ? "Cells side by side"
                        : excuses >> RELATION_SUM & 1U ? "Neighbours with no X or V"
                                                       : "Neighbours with no dot";
    text_printf(next_sentence(stating), "%s.",
                relation_claim(group->pairing->relation, cells, NULL).text);
}

/* Relations that are alike come one after another. */
static void state_relations(struct stating *stating)
{
    const struct puzzle *puzzle = stating->puzzle;
    const struct group *stated = NULL;
    FOR_EACH_RELATION (group, puzzle) {
        if (grid_rule_infos[group->rule].words)
            continue;
        if (!group->rule && !group_has_sign(puzzle, group)) {
            text_printf(next_sentence(stating), "%s.", name_of_claim(puzzle, group).text);
            continue;
        }
        if (stated && stated->pairing == group->pairing && stated->rule == group->rule)
            continue;
        stated = group;
        if (group->rule)
            state_absence(stating, group);
        else
            state_sign(stating, group->pairing->relation);
    }
}

void statement_add_extra_rules(struct text *text, const struct puzzle *puzzle,
                               const char *separator)
{
    struct stating stating = {text, puzzle, separator, 0};
    grid_rules rules = puzzle->rules;
    if (signs_is_jigsaw(puzzle))
        text_add(next_sentence(&stating), "The walled regions take the place of boxes.");
    if ((rules & RULES_X) == RULES_X) {
        text_add(next_sentence(&stating), "Both long diagonals hold every digit once.");
        rules &= ~RULES_X;
    }
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules_have(rules, rule) && grid_rule_infos[rule].words)
            text_add(next_sentence(&stating), grid_rule_infos[rule].words);
    }
    if (has_extra_region(puzzle))
        text_add(next_sentence(&stating),
                 extras_have_letters(puzzle)
                     ? "No digit repeats in shaded cells with the same letter."
                     : "No digit repeats in the shaded cells.");
    for (enum cell_mark mark = 0; mark < MARK_NONE; mark++) {
        if (has_mark(puzzle, mark))
            text_add(next_sentence(&stating), cell_marks[mark].words);
    }
    state_relations(&stating);
}

void statement_extend_paragraph(struct text *text, const struct puzzle *puzzle)
{
    text_add(text, puzzle_is_classic(puzzle) ? "" : " ");
    statement_add_extra_rules(text, puzzle, " ");
}

void statement_add_rules(struct text *text, const struct puzzle *puzzle)
{
    if (rules_have(puzzle->rules, RULE_NO_BOXES))
        text_printf(text,
                    "Fill the grid so that each row and each column holds every digit "
                    "exactly once.%s",
                    kinds[puzzle->kind].has_cages
                        ? " The digits in a cage add up to its clue, and none repeats there."
                        : "");
    else
        text_add(text, kinds[puzzle->kind].rules);
    statement_extend_paragraph(text, puzzle);
}
