/* Words for marks, signs and their absence. */
#include "puzzle/names.h"
#include "rules/bond.h"
#include "rules/find/variants.h"
#include "rules/wording/sentence.h"

void say_cell_mark(const struct sentence *sentence)
{
    size_t cell = sentence->step->removals.items[0].cell;
    say(sentence, "%c is marked as %s.", cell, name_of_allowed(sentence->puzzle, cell).text);
}

static bool has_dots(const struct puzzle *puzzle)
{
    FOR_EACH_RELATION (relation, puzzle) {
        if (bond_style_of(relation) == BOND_DOT)
            return true;
    }
    return false;
}

/* "A1 and A2 have a white dot between them", if the board shows why the relation holds. */
static bool say_what_is_between(const struct sentence *sentence, const struct group *relation)
{
    size_t a = relation->cells[0];
    size_t b = relation->cells[1];
    struct relation rule = relation->pairing->relation;
    if (relation->rule == RULE_ANTI_KNIGHT)
        say(sentence, "%c and %c are a knight's move apart", a, b);
    else if (relation->rule == RULE_ANTI_KING)
        say(sentence, "%c and %c touch at a corner", a, b);
    else if (relation->rule && !has_dots(sentence->puzzle))
        say(sentence, "%c and %c are side by side", a, b);
    else if (relation->rule)
        say(sentence, "%c and %c have no %s between them", a, b,
            rule.sort == RELATION_SUM ? "X or V" : "dot");
    else if (bond_style_of(relation) != BOND_DOT || !group_has_sign(sentence->puzzle, relation))
        return false;
    else if (rule.sort == RELATION_SUM)
        say(sentence, "%c and %c have the sign %s between them", a, b,
            relation_sign(rule, 1, 0, true).text);
    else
        say(sentence, "%c and %c have a %s between them", a, b, relations[rule.sort].noun);
    return true;
}

/* "they differ by 1", of cells that have just been named. */
static void say_demand(const struct sentence *sentence, const struct group *group)
{
    struct relation relation = group->pairing->relation;
    if (relations[relation.sort].ordered)
        say(sentence, "%s", name_of_claim(sentence->puzzle, group).text);
    else if (relation.sort == RELATION_RATIO && relation.amount == 2)
        say(sentence, "%s is twice the other", relation.negated ? "neither" : "one");
    else
        say(sentence, "%s", relation_claim(relation, "they", NULL).text);
}

void say_bond(const struct sentence *sentence, const struct group *relation)
{
    if (say_what_is_between(sentence, relation)) {
        say(sentence, ", so ");
        say_demand(sentence, relation);
    } else {
        say(sentence, "%s", name_of_claim(sentence->puzzle, relation).text);
    }
}

/* The same, and then the cells' other relations. */
static void say_whole_bond(const struct sentence *sentence, const struct group *relation)
{
    say_bond(sentence, relation);
    FOR_EACH_GROUP_OF (other, sentence->puzzle, relation->cells[0]) {
        if (other != relation && bond_style_of(other) != BOND_NONE &&
            group_other_cell(other, relation->cells[0]) == relation->cells[1]) {
            say(sentence, ", and ");
            say_demand(sentence, other);
        }
    }
    say(sentence, ". ");
}

void say_why_peers(const struct sentence *sentence, size_t a, size_t b)
{
    const struct group *shared = puzzle_shared_group(sentence->puzzle, a, b);
    if (!shared->pairing)
        say(sentence, "%c and %c share %g", a, b, shared);
    else if (!say_what_is_between(sentence, shared))
        say(sentence, "%s", name_of_claim(sentence->puzzle, shared).text);
}

void say_way_seen(const struct sentence *sentence, const struct group *group)
{
    if (group->rule == RULE_ANTI_KNIGHT || group->rule == RULE_ANTI_KING)
        say(sentence, "by a %s's move", group->rule == RULE_ANTI_KING ? "king" : "knight");
    else
        say(sentence, "%s %g",
            group->pairing                 ? "across"
            : group->role == ROLE_DIAGONAL ? "on"
                                           : "in",
            group);
}

/* "A1 is 4", "A1 is at least 4" or "A1 is 4 or 6". */
void say_other_cell(const struct sentence *sentence, const struct group *relation, size_t cell)
{
    size_t other = group_other_cell(relation, cell);
    digit_set digits = sentence->grid->candidates[other];
    if (is_single(digits) || bond_style_of(relation) != BOND_INEQUALITY)
        say(sentence, "%c is %|", other, digits);
    else if (group_side_of(relation, other))
        say(sentence, "%c is at most %v", other, highest_digit(digits));
    else
        say(sentence, "%c is at least %v", other, lowest_digit(digits));
}

void say_inequality(const struct sentence *sentence)
{
    const struct group *sign = sentence_group(sentence, 0);
    size_t cell = sentence->step->removals.items[0].cell;
    int bound =
        lowest_digit(step_digits_at(&sentence->step->reasons, group_other_cell(sign, cell)));
    bool larger = group_side_of(sign, cell);
    say_other_cell(sentence, sign, cell);
    say(sentence, ", and %c is %s than %c. So %c is at %s %v.", cell, larger ? "greater" : "less",
        group_other_cell(sign, cell), cell, larger ? "least" : "most", bound + (larger ? 1 : -1));
}

void say_inequality_chain(const struct sentence *sentence)
{
    const cell_digits_list *cells = &sentence->step->parts[SLOPE_CELLS];
    bool falls = sentence->step->numbers[SLOPE_FALLS];
    const char *bound = falls ? "most" : "least";
    for (size_t i = 0; i < cells->count; i++)
        say(sentence, "%s%c", i == 0 ? "" : falls ? " > " : " < ", cells->items[i].cell);
    say(sentence, ". ");
    say_other_cell(sentence, sentence_group(sentence, 0), cells->items[1].cell);
    for (size_t i = 1; i < cells->count; i++) {
        struct cell_digits item = cells->items[i];
        digit_set before = cells->items[i - 1].digits;
        digit_set skipped = digits_spanned(before | item.digits) & ~before & ~item.digits;
        say(sentence, "%s%c %sat %s %&",
            i == 1                 ? ", so "
            : i + 1 < cells->count ? ", "
                                   : " and ",
            item.cell, i == 1 ? "is " : "", bound, item.digits);
        if (skipped)
            say(sentence, " (it cannot be %|)", skipped);
    }
    say(sentence, ".");
}

void say_partners(const struct sentence *sentence)
{
    const struct puzzle *puzzle = sentence->puzzle;
    const struct group *relation = sentence_group(sentence, 0);
    struct cell_digits removal = sentence->step->removals.items[0];
    size_t other = group_other_cell(relation, removal.cell);
    digit_set cited = step_digits_at(&sentence->step->reasons, other);
    digit_set wanted = bond_partners(puzzle, removal.cell, removal.digits, other);
    bool has_dot = bond_style_of(relation) == BOND_DOT;
    say_whole_bond(sentence, relation);
    if (!cited || !wanted)
        say(sentence, "No value from 1 to %v goes with %|.", puzzle->max_digit,
            digits_in(&sentence->step->removals));
    else if (has_dot && is_single(cited) && bond_partners(puzzle, other, cited, removal.cell))
        say(sentence, "%c is %|, so %c is %|.", other, cited, removal.cell,
            bond_partners(puzzle, other, cited, removal.cell));
    else if (is_single(cited))
        say(sentence, "%c is %|, so %c cannot be %|.", other, cited, removal.cell, removal.digits);
    else if (has_dot)
        say(sentence, "%| in %c would need %| in %c, which can only be %|.", removal.digits,
            removal.cell, wanted, other, cited);
    else
        say(sentence, "%c is %|, and %| in %c would rule out %s.", other, cited, removal.digits,
            removal.cell, digit_count(cited) == 2 ? "both" : "all of those");
}

/* Passes over inequalities, if `others_only`. */
static void say_bonds_to_reasons(const struct sentence *sentence, size_t cell, bool others_only)
{
    LIST_EACH (reason, sentence->step->reasons) {
        const struct group *relation = bond_plainest(sentence->puzzle, cell, reason->cell);
        if (relation && !(others_only && bond_style_of(relation) == BOND_INEQUALITY))
            say_whole_bond(sentence, relation);
    }
}

void say_crowded_neighbours(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    struct cell_digits removal = step->removals.items[0];
    if (step->parts[CROWD_LARGER].count > 0)
        say(sentence, "By the signs, %c is less than %L. ", removal.cell,
            &step->parts[CROWD_LARGER]);
    if (step->parts[CROWD_SMALLER].count > 0)
        say(sentence, "By the signs, %c is greater than %L. ", removal.cell,
            &step->parts[CROWD_SMALLER]);
    say_bonds_to_reasons(sentence, removal.cell, true);
    say(sentence, "%L share %g, but with %| in %c they would have only %& between them.",
        &step->reasons, sentence_group(sentence, 0), removal.digits, removal.cell,
        digits_in(&step->reasons));
}

void say_no_place_left(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    struct cell_digits removal = step->removals.items[0];
    say(sentence, "In %g, %& fits only %O. ", sentence_group(sentence, 0), step->digits,
        &step->reasons);
    say_bonds_to_reasons(sentence, removal.cell, false);
    say(sentence, "So wherever the %& goes, %c cannot be %|.", step->digits, removal.cell,
        removal.digits);
}

void say_sign_row(const struct sentence *sentence)
{
    const cell_digits_list *row = &sentence->step->parts[ROW_CELLS];
    size_t cells[ROW_MOST_CELLS] = {0};
    for (size_t i = 0; i < row->count; i++)
        cells[i] = row->items[i].cell;
    struct row_ways ways;
    row_list_ways(sentence->grid, cells, row->count, &ways);
    if (row->count == 2)
        say_whole_bond(sentence, sentence_group(sentence, 0));
    say(sentence, "By their %scandidates, %L can only be ", row->count == 2 ? "" : "signs and ",
        row);
    for (size_t way = 0; way < ways.count; way++) {
        text_add_separator(sentence->out, way, ways.count, "or");
        for (size_t i = 0; i < row->count; i++)
            say(sentence, "%s%v", i ? "-" : "", ways.values[way][i]);
    }
    say(sentence, ".");
    digit_set always = 0;
    LIST_EACH (removal, sentence->step->removals)
        always |= step_digits_at(row, removal->cell) ? 0 : removal->digits;
    if (always)
        say(sentence, " Every way has %&, so a cell that would always see %s cannot have it.",
            always, is_single(always) ? "that" : "one of those");
}
