#include "rules/wording/sums.h"

#include <stdlib.h>

#include "puzzle/arrange.h"
#include "puzzle/names.h"

struct clue_rest clue_rest_of(const struct grid *grid, const struct group *group)
{
    bool counted = (group->op == OP_SUM || group->op == OP_PRODUCT) && !group->target.huge;
    struct clue_rest rest = {.group = group, .need = counted ? group->target.value : -1};
    FOR_EACH_CELL (cell, group) {
        int value = grid->values[cell];
        if (!value) {
            LIST_PUSH(rest.cells, (struct cell_digits){cell, grid->candidates[cell]});
            continue;
        }
        rest.placed = combo_with(rest.placed, value);
        if (group->op == OP_SUM)
            rest.need = MAX(rest.need - value, -1);
        else
            rest.need = rest.need > 0 && rest.need % value == 0 ? rest.need / value : -1;
    }
    return rest;
}

/* Appends the values in rising order, and returns the new count. */
static size_t spread(struct combo combo, uint8_t *values, size_t count)
{
    FOR_EACH_DIGIT (digit, combo.digits) {
        for (int i = 0; i < combo_count_of(combo, digit); i++)
            values[count++] = (uint8_t)digit;
    }
    return count;
}

/* How often the cells could hold a value: once at most in each row and each column. */
static int room_for(const struct puzzle *puzzle, const struct clue_rest *rest, int digit)
{
    if (rest->group->distinct)
        return has_digit(digits_in(&rest->cells) & ~rest->placed.digits, digit);
    uint32_t rows = 0;
    uint32_t columns = 0;
    LIST_EACH (open, rest->cells) {
        if (has_digit(open->digits, digit)) {
            rows |= 1U << puzzle->cells[open->cell].y;
            columns |= 1U << puzzle->cells[open->cell].x;
        }
    }
    return MIN(__builtin_popcount(rows), __builtin_popcount(columns));
}

struct combo_search {
    const struct clue_rest *rest;
    int room[MAX_DIGIT + 1];
    uint8_t values[MAX_GROUP_SIZE];
    size_t tries;
    combo_array *found;
};

static bool search_combos(struct combo_search *search, size_t count, struct combo chosen)
{
    const struct group *group = search->rest->group;
    if (++search->tries > MOST_TRIES)
        return false;
    if (count == group->size) {
        if (target_is_met(&group->target, group->op, search->values, count))
            LIST_PUSH(*search->found, chosen);
        return search->found->count <= MOST_LISTED;
    }
    for (int digit = chosen.digits ? highest_digit(chosen.digits) : 1; digit <= MAX_DIGIT;
         digit++) {
        search->values[count] = (uint8_t)digit;
        if (combo_count_of(chosen, digit) < search->room[digit] &&
            !search_combos(search, count + 1, combo_with(chosen, digit)))
            return false;
    }
    return true;
}

bool clue_rest_combos(const struct puzzle *puzzle, const struct clue_rest *rest,
                      combo_array *combos)
{
    struct combo_search search = {.rest = rest, .found = combos};
    for (int digit = 1; digit <= puzzle->max_digit; digit++)
        search.room[digit] = room_for(puzzle, rest, digit);
    return search_combos(&search, spread(rest->placed, search.values, 0), (struct combo){0});
}

static void say_joined(const struct sentence *sentence, const uint8_t *values, size_t count,
                       const char *sign)
{
    for (size_t i = 0; i < count; i++)
        say(sentence, "%s%v", i ? sign : "", values[i]);
}

static struct combo with_placed(const struct clue_rest *rest, struct combo combo)
{
    return (struct combo){combo.digits | rest->placed.digits, combo.counts + rest->placed.counts};
}

void say_combo(const struct sentence *sentence, const struct clue_rest *rest, struct combo combo)
{
    static const enum operator_sign choices[] = {OP_SUM, OP_PRODUCT, OP_DIFFERENCE, OP_QUOTIENT};
    const struct group *group = rest->group;
    if (rest->need < 0)
        combo = with_placed(rest, combo);
    uint8_t values[MAX_GROUP_SIZE];
    size_t count = spread(combo, values, 0);
    enum operator_sign op = group->op;
    bool whole = count == group->size;
    if (!whole && op != OP_SUM && op != OP_PRODUCT)
        op = OP_HIDDEN;
    for (size_t i = 0; whole && op == OP_HIDDEN && i < COUNT_OF(choices); i++) {
        if (target_is_met(&group->target, choices[i], values, count))
            op = choices[i];
    }
    if (count > 1 && (op == OP_DIFFERENCE || op == OP_QUOTIENT))
        say(sentence, "%v%s", values[--count], name_of_sign(op, false));
    say_joined(sentence, values, count, op == OP_HIDDEN ? "," : name_of_sign(op, false));
}

void say_combos(const struct sentence *sentence, const struct clue_rest *rest,
                const combo_array *combos)
{
    for (size_t i = 0; i < combos->count; i++) {
        text_add_separator(sentence->out, i, combos->count, "or");
        say_combo(sentence, rest, combos->items[i]);
    }
}

void say_need(const struct sentence *sentence, const struct clue_rest *rest)
{
    uint8_t values[MAX_GROUP_SIZE];
    size_t count = spread(rest->placed, values, 0);
    if (count > 0) {
        say(sentence, "%d", rest->group->target.value);
        for (size_t i = 0; i < count; i++)
            say(sentence, rest->group->op == OP_SUM ? " − %v" : " ÷ %v", values[i]);
        say(sentence, " = ");
    }
    say(sentence, "%d", rest->need);
}

struct way_search {
    const struct grid *grid;
    const struct group *group;
    way_test *test;
    const void *context;
    size_t count;
    LIST(uint8_t) values; /* for the empty cells, one way after another */
    combo_array combos;
};

static bool note_way(const uint8_t *values, void *context)
{
    struct way_search *search = context;
    if (search->test && !search->test(values, search->context))
        return true;
    struct combo combo = {0};
    for (size_t i = 0; i < search->group->size; i++) {
        if (!search->grid->values[search->group->cells[i]]) {
            LIST_PUSH(search->values, values[i]);
            combo = combo_with(combo, values[i]);
        }
    }
    bool is_new = true;
    LIST_EACH (known, search->combos)
        is_new = is_new && known->counts != combo.counts;
    if (is_new)
        LIST_PUSH(search->combos, combo);
    search->count++;
    return true;
}

static bool search_ways(struct way_search *search)
{
    return arrange_each(search->grid->puzzle, search->group, search->grid->candidates, MOST_TRIES,
                        note_way, search);
}

/* Differences and quotients have an order of their own, so those ways are "(1,4)". */
static void say_each_way(const struct sentence *sentence, const struct way_search *search)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, search->group);
    size_t size = rest.cells.count;
    bool bracketed = rest.need < 0 && size > 1;
    const char *sign = bracketed ? "," : name_of_sign(search->group->op, false);
    say(sentence, bracketed ? "(" : "");
    LIST_EACH (open, rest.cells)
        say(sentence, "%s%c", open == rest.cells.items ? "" : sign, open->cell);
    say(sentence, bracketed ? ")" : "");
    if (rest.need >= 0 && rest.placed.digits && size > 1)
        say(sentence, " must make %d, and", rest.need);
    say(sentence, " can only be ");
    for (size_t i = 0; i < search->count; i++) {
        text_add_separator(sentence->out, i, search->count, "or");
        say(sentence, bracketed ? "(" : "");
        say_joined(sentence, search->values.items + i * size, size, sign);
        say(sentence, bracketed ? ")" : "");
    }
    free(rest.cells.items);
}

bool say_ways(const struct sentence *sentence, const struct group *group, size_t most,
              way_test *test, const void *context)
{
    struct way_search search = {sentence->grid, group, test, context, 0, {0}, {0}};
    bool few = search_ways(&search) && search.count > 0 && search.count <= most;
    if (few)
        say_each_way(sentence, &search);
    free(search.values.items);
    free(search.combos.items);
    return few;
}

/* Says why none of the combinations that hold a value can have it in this cell. */
static void say_out_of_order(const struct sentence *sentence, const struct way_search *search,
                             size_t cell, int digit)
{
    struct clue_rest whole = clue_rest_of(sentence->grid, search->group);
    struct grid grid = grid_clone(sentence->grid);
    grid_place(&grid, cell, digit);
    struct clue_rest rest = clue_rest_of(&grid, search->group);
    size_t told = 0;
    LIST_EACH (combo, search->combos) {
        if (!has_digit(combo->digits, digit))
            continue;
        say(sentence, told++ ? "; " : ". With %v in %c, ", digit, cell);
        if (arrange_combo_fits(grid.puzzle, search->group, grid.candidates,
                               with_placed(&whole, *combo))) {
            say_combo(sentence, &whole, *combo);
            say(sentence, " puts the wrong values inside");
        } else {
            say_misfit(sentence, &rest, combo_without(*combo, digit));
        }
    }
    free(whole.cells.items);
    free(rest.cells.items);
    grid_free(&grid);
}

void say_ways_left(const struct sentence *sentence, const struct group *group, way_test *test,
                   const void *context, digit_set told)
{
    if (say_ways(sentence, group, MOST_LISTED, test, context))
        return;
    struct way_search search = {sentence->grid, group, test, context, 0, {0}, {0}};
    struct clue_rest rest = clue_rest_of(sentence->grid, group);
    if (search_ways(&search) && search.count > 0 && search.combos.count <= MOST_LISTED) {
        say(sentence, "%L can only be ", &rest.cells);
        say_combos(sentence, &rest, &search.combos);
        say(sentence, ", in some order");
        LIST_EACH (open, rest.cells) {
            FOR_EACH_DIGIT (digit, step_digits_at(&sentence->step->removals, open->cell) & ~told)
                say_out_of_order(sentence, &search, open->cell, digit);
        }
    } else {
        say(sentence, "%L keep only the candidates that allow it", &rest.cells);
    }
    free(rest.cells.items);
    free(search.values.items);
    free(search.combos.items);
}
