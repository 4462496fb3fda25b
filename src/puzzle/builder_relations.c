/* Makes a group of two cells for each relation, whether the draft gives it or a rule implies it. */
#include <stdlib.h>

#include "puzzle/builder.h"
#include "puzzle/names.h"

static bool check_relation(const struct builder *builder, const struct draft_relation *given,
                           struct error *error)
{
    const struct relation_info *info = &relations[given->relation.sort];
    int amount = given->relation.amount;
    if (MAX(given->cells[0], given->cells[1]) >= builder->area)
        return error_set(error, given->line, "a cell of the %s is outside the grid", info->noun);
    struct name first = name_of_cell(builder->puzzle, given->cells[0]);
    if (given->cells[0] == given->cells[1])
        return error_set(error, given->line, "the %s joins %s to itself", info->noun, first.text);
    if (amount < info->least_amount || amount > info->most_amount)
        return error_set(error, given->line, "the %s at %s is %d; expected %d to %d", info->name,
                         first.text, amount, info->least_amount, info->most_amount);
    return true;
}

static uint64_t key_of(const struct draft_relation *given)
{
    const struct relation *relation = &given->relation;
    return (uint64_t)relation->negated << 56 | (uint64_t)relation->sort << 48 |
           (uint64_t)relation->amount << 32 | given->cells[0] << 16 | given->cells[1];
}

static int compare_relations(const void *a, const void *b)
{
    const struct planned_relation *first = a, *second = b;
    return (key_of(&first->given) > key_of(&second->given)) -
           (key_of(&first->given) < key_of(&second->given));
}

/* However a puzzle was given, it then has the same groups in the same order. */
static void put_in_order(struct builder *builder)
{
    struct planned_relation *items = builder->relations.items;
    if (builder->relations.count == 0)
        return;
    qsort(items, builder->relations.count, sizeof *items, compare_relations);
    size_t count = 1;
    for (size_t i = 1; i < builder->relations.count; i++) {
        if (compare_relations(&items[count - 1], &items[i]) != 0)
            items[count++] = items[i];
    }
    builder->relations.count = count;
}

/* What the draft's own signs say to the rules. */
struct signs {
    uint8_t walls[MAX_DIGIT * MAX_DIGIT][2]; /* a bit for each sort, right of a cell and below it */
    digit_set ratios;
};

static struct signs find_signs(const struct builder *builder)
{
    struct signs signs = {0};
    LIST_EACH (planned, builder->relations) {
        const struct draft_relation *given = &planned->given;
        size_t first = MIN(given->cells[0], given->cells[1]);
        const struct cell *a = &builder->puzzle->cells[first];
        const struct cell *b = &builder->puzzle->cells[MAX(given->cells[0], given->cells[1])];
        if (given->relation.negated)
            continue;
        if (abs(b->x - a->x) + b->y - a->y == 1)
            signs.walls[first][b->y - a->y] |= (uint8_t)(1U << given->relation.sort);
        if (given->relation.sort == RELATION_RATIO)
            signs.ratios |= digit_bit(given->relation.amount);
    }
    return signs;
}

static void spread(struct builder *builder, enum grid_rule rule, struct relation relation,
                   const struct signs *signs)
{
    const struct grid_rule_info *info = &grid_rule_infos[rule];
    const struct puzzle *puzzle = builder->puzzle;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        for (size_t i = 0; i < info->step_count; i++) {
            struct rule_step step = info->steps[i];
            size_t other = puzzle_cell_at(puzzle, puzzle->cells[cell].x + step.dx,
                                          puzzle->cells[cell].y + step.dy);
            if (other != NO_CELL && !(info->excused_by & signs->walls[cell][step.dy != 0]))
                LIST_PUSH(builder->relations,
                          (struct planned_relation){
                              {relation, {cell, other}, builder->draft->rules_line}, rule});
        }
    }
}

static void plan_rules(struct builder *builder)
{
    struct signs signs = find_signs(builder);
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        const struct grid_rule_info *info = &grid_rule_infos[rule];
        for (size_t i = 0; rules_have(builder->draft->rules, rule) && i < info->relation_count;
             i++) {
            struct relation relation = info->relations[i];
            bool follows_dots = relation.sort == RELATION_RATIO && signs.ratios;
            if (!follows_dots)
                spread(builder, rule, relation, &signs);
            FOR_EACH_DIGIT (ratio, follows_dots ? signs.ratios : 0) {
                relation.amount = ratio;
                spread(builder, rule, relation, &signs);
            }
        }
    }
}

bool builder_plan_relations(struct builder *builder, struct error *error)
{
    const struct draft *draft = builder->draft;
    if (draft->relations.count > MAX_RELATIONS)
        return error_set(error, draft->relations.items[MAX_RELATIONS].line,
                         "there are %zu relations between cells; the limit is %d",
                         draft->relations.count, MAX_RELATIONS);
    LIST_EACH (given, draft->relations) {
        if (!check_relation(builder, given, error)) {
            if (!builder->outline)
                return false;
            continue;
        }
        struct planned_relation planned = {*given, RULE_NONE};
        if (!relations[given->relation.sort].ordered) {
            planned.given.cells[0] = MIN(given->cells[0], given->cells[1]);
            planned.given.cells[1] = MAX(given->cells[0], given->cells[1]);
        }
        LIST_PUSH(builder->relations, planned);
    }
    put_in_order(builder);
    if (draft->rules)
        plan_rules(builder);
    return true;
}

static bool starts_run(const struct builder *builder, const struct planned_relation *planned)
{
    return planned == builder->relations.items ||
           !relation_equals(planned[-1].given.relation, planned->given.relation);
}

static bool allows_repeat(const struct pairing *pairing)
{
    for (int digit = 1; digit <= MAX_DIGIT; digit++) {
        if (has_digit(pairing->partners[0][digit], digit))
            return true;
    }
    return false;
}

void builder_make_relations(struct builder *builder)
{
    struct puzzle *puzzle = builder->puzzle;
    puzzle->relation_count = builder->relations.count;
    size_t count = 0;
    LIST_EACH (planned, builder->relations)
        count += starts_run(builder, planned);
    puzzle->pairings = xcalloc(count, sizeof *puzzle->pairings);

    count = 0;
    bool distinct = false;
    LIST_EACH (planned, builder->relations) {
        if (starts_run(builder, planned)) {
            puzzle->pairings[count] = pairing_of(planned->given.relation, puzzle->max_digit);
            distinct = !allows_repeat(&puzzle->pairings[count++]);
        }
        struct group *group = builder_begin_group(builder, ROLE_RELATION);
        group->pairing = &puzzle->pairings[count - 1];
        group->distinct = distinct;
        group->rule = planned->rule;
        group->line = planned->given.line;
        builder_add_member(builder, group, planned->given.cells[0]);
        builder_add_member(builder, group, planned->given.cells[1]);
    }
}
