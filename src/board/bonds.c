#include "board/bonds.h"

#include <string.h>

#include "base/utf8.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"

enum {
    BOND_GAP = 3,
};

/* The words that come before the other cells' names; the amount goes between the two parts. */
static const struct {
    const char *before[2]; /* for a relation's first cell, and its second */
    const char *after;
    bool denies; /* they say that it does not hold */
} phrases[RELATION_COUNT] = {
    [RELATION_LESS] = {{"less than", "more than"}, "", false},
    [RELATION_DIFFERENCE] = {{"", ""}, " away from", false},
    [RELATION_RATIO] = {{"1:", "1:"}, " with", false},
    [RELATION_SUM] = {{"sum ", "sum "}, " with", false},
    [RELATION_DIFFERENT] = {{"equal to", "equal to"}, "", true},
};

static struct name relation_phrase(struct relation relation, size_t side)
{
    return name_printf(
        "%s%s%.0d%s", relation.negated != phrases[relation.sort].denies ? "not " : "",
        phrases[relation.sort].before[side], relation.amount, phrases[relation.sort].after);
}

static bool lists_cells(const struct group *group)
{
    return group->pairing || group->role == ROLE_PLACE;
}

/* "" for a group that a classic puzzle has too. */
static struct name phrase_of(const struct puzzle *puzzle, const struct group *group, size_t cell)
{
    if (group->pairing)
        return relation_phrase(group->pairing->relation, group_side_of(group, cell));
    if (group->role == ROLE_PLACE)
        return relation_phrase((struct relation){.sort = RELATION_DIFFERENT}, 0);
    if (group->role == ROLE_DIAGONAL)
        return name_printf("on %s", name_of_group(puzzle, group).text);
    if (group->role != ROLE_EXTRA && (group->role != ROLE_CAGE || group_has_clue(group)))
        return (struct name){""};
    struct name letter = signs_letter_of(puzzle, group);
    return name_printf(*letter.text ? "in %s (%s)" : "in %s%s", name_of_group(puzzle, group).text,
                       letter.text);
}

static bool has_phrase(const struct puzzle *puzzle, const struct group *group, size_t cell,
                       const struct name *phrase)
{
    return lists_cells(group) && strcmp(phrase_of(puzzle, group, cell).text, phrase->text) == 0;
}

/* The phrase, and every cell of which it is said. */
static void add_bond(struct text *text, const struct puzzle *puzzle, size_t cell,
                     const struct name *phrase)
{
    bool named[MAX_DIGIT * MAX_DIGIT] = {false};
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (!has_phrase(puzzle, group, cell, phrase))
            continue;
        FOR_EACH_CELL (other, group)
            named[other] = other != cell;
    }
    text_add(text, phrase->text);
    for (size_t other = 0; other < puzzle->cell_count; other++) {
        if (named[other])
            text_printf(text, " %s", name_of_cell(puzzle, other).text);
    }
}

static void put_bond(struct flow *flow, const char *words)
{
    if (flow->tall)
        flow_break(flow);
    if ((int)utf8_length(words) <= flow->area.width) {
        flow_item(flow, BOND_GAP, PLAIN(INK_CLUE), words);
    } else {
        flow_break(flow);
        flow_words(flow, PLAIN(INK_CLUE), words);
    }
}

static void put_bonds(struct flow *flow, const struct puzzle *puzzle, size_t cell)
{
    enum cell_mark mark = puzzle_mark_of(puzzle, cell);
    struct text text = {0};
    if (mark != MARK_NONE)
        put_bond(flow, name_of_allowed(puzzle, cell).text);
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        struct name phrase = phrase_of(puzzle, group, cell);
        bool said = !*phrase.text;
        FOR_EACH_GROUP_OF (earlier, puzzle, cell)
            said = said || (earlier < group && has_phrase(puzzle, earlier, cell, &phrase));
        if (said)
            continue;
        text_clear(&text);
        add_bond(&text, puzzle, cell, &phrase);
        put_bond(flow, text_string(&text));
    }
    text_free(&text);
}

void bonds_draw(struct flow *flow, const struct puzzle *puzzle, size_t cell, int spared)
{
    struct flow own = *flow;
    own.area.height -= spared;
    if (puzzle_is_classic(puzzle) || own.line >= own.area.height)
        return;
    put_bonds(&own, puzzle, cell);
    if (flow_lines_left(&own) < 0) {
        own.line = own.area.height - 1;
        own.column = own.area.width;
        canvas_put(own.canvas, own.area.x + own.column, own.area.y + own.line, BOLD(INK_CLUE),
                   U'…');
    }
    flow->line = own.line;
    flow->column = own.column;
}

bool bonds_are_unseen(const struct puzzle *puzzle, size_t a, size_t b)
{
    FOR_EACH_GROUP_OF (group, puzzle, a) {
        if (a != b && lists_cells(group) && group->rule && group->distinct &&
            puzzle_in_group(puzzle, b, group))
            return true;
    }
    return false;
}
