#include "support/mixed.h"

#include <stdlib.h>

#include "exact/exact.h"
#include "support/test.h"

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
    FILLING_WORK = 100000,
};

struct mixer {
    struct rng *rng;
    struct draft *draft;
    size_t size, area;
    uint8_t values[MOST_CELLS];
};

unsigned mixed_choose(struct rng *rng)
{
    unsigned mix = 0;
    while (!mix) {
        mix = (unsigned)rng_next(rng) & MIX_ALL;
        mix &= (unsigned)rng_next(rng);
    }
    return mix;
}

/* Adds the rules, and takes a solution under them, if it finds one. */
static bool try_rules(struct mixer *mixer, grid_rules rules)
{
    int size = (int)mixer->size;
    struct draft *seed = draft_new(KIND_SUDOKU, size, size, 0);
    seed->rules = mixer->draft->rules | rules;
    for (size_t i = 0; i < 2; i++)
        seed->squares[rng_below(mixer->rng, mixer->area)].given = (uint8_t)(i + 1);
    struct puzzle *puzzle = draft_finish(seed, &(struct error){0});
    uint8_t found[MOST_CELLS] = {0}, names[MAX_DIGIT];
    if (puzzle)
        exact_solve(puzzle, &(struct budget){.limit = FILLING_WORK}, found, NULL);
    puzzle_free(puzzle);
    if (!found[0])
        return false;
    for (size_t i = 0; i < MAX_DIGIT; i++)
        names[i] = (uint8_t)(i + 1);
    rng_shuffle(mixer->rng, names, mixer->size, sizeof *names);
    for (size_t cell = 0; cell < mixer->area; cell++)
        mixer->values[cell] = names[found[cell] - 1];
    mixer->draft->rules |= rules;
    return true;
}

static void fill(struct mixer *mixer, unsigned mix)
{
    static const grid_rules diagonals[] = {RULES_X, RULE(DIAGONAL_DOWN), RULE(DIAGONAL_UP)};
    bool boxes = kind_box_height((int)mixer->size) && !(mix & MIX_NO_BOXES);
    assert_true(try_rules(mixer, boxes ? 0 : RULE(NO_BOXES)));
    if (mix & MIX_DIAGONALS)
        try_rules(mixer, diagonals[rng_below(mixer->rng, COUNT_OF(diagonals))]);
    if (mix & MIX_WINDOKU)
        try_rules(mixer, RULE(WINDOKU));
    if ((mix & MIX_DISJOINT) && !(mix & MIX_JIGSAW))
        try_rules(mixer, RULE(DISJOINT));
    if (mix & MIX_CHESS)
        try_rules(mixer, rng_chance(mixer->rng, 0.5) ? RULE(ANTI_KNIGHT) : RULE(ANTI_KING));
}

/* Starts from the boxes or the rows, and lets cells with the same value change regions. */
static void carve(struct mixer *mixer)
{
    struct draft_square *squares = mixer->draft->squares;
    size_t size = mixer->size;
    size_t high = mixer->draft->rules & RULE(NO_BOXES) ? 1 : (size_t)kind_box_height((int)size);
    for (size_t cell = 0; cell < mixer->area; cell++)
        squares[cell].region = (uint8_t)(1 + cell / size / high * high + cell % size * high / size);
    for (size_t i = 0; i < mixer->area; i++) {
        size_t a = rng_below(mixer->rng, mixer->area), b = rng_below(mixer->rng, mixer->area);
        if (mixer->values[a] != mixer->values[b])
            continue;
        uint8_t region = squares[a].region;
        squares[a].region = squares[b].region;
        squares[b].region = region;
    }
    mixer->draft->rules &= ~RULE(NO_BOXES);
}

static void add_extra(struct mixer *mixer)
{
    struct draft_extra extra = {0};
    size_t count =
        rng_chance(mixer->rng, 0.5) ? mixer->size : 2 + rng_below(mixer->rng, mixer->size - 2);
    for (digit_set held = 0; (size_t)digit_count(held) < count;) {
        size_t cell = rng_below(mixer->rng, mixer->area);
        extra.holds[cell] |= !has_digit(held, mixer->values[cell]);
        held |= digit_bit(mixer->values[cell]);
    }
    LIST_PUSH(mixer->draft->extras, extra);
}

/* To the right, or below; NO_CELL at the edge. */
static size_t neighbour(const struct mixer *mixer, size_t cell, bool below)
{
    if (below)
        return cell + mixer->size < mixer->area ? cell + mixer->size : NO_CELL;
    return (cell + 1) % mixer->size ? cell + 1 : NO_CELL;
}

static void add_cages(struct mixer *mixer)
{
    struct draft *draft = mixer->draft;
    draft->rules |= RULE(LOOSE_CAGES);
    for (size_t first = 0; first < mixer->area; first++) {
        if (draft->squares[first].cage != NO_CAGE || rng_chance(mixer->rng, 0.6))
            continue;
        int sum = 0;
        digit_set held = 0;
        for (size_t cell = first; cell != NO_CELL && draft->squares[cell].cage == NO_CAGE &&
                                  !has_digit(held, mixer->values[cell]) && digit_count(held) < 4;
             cell = neighbour(mixer, cell, rng_chance(mixer->rng, 0.5))) {
            draft->squares[cell].cage = first;
            held |= digit_bit(mixer->values[cell]);
            sum += mixer->values[cell];
        }
        if (rng_chance(mixer->rng, 0.75))
            draft_set_cage_clue(draft, first, OP_SUM, target_from_int(sum), 0);
    }
}

static void add_marks(struct mixer *mixer)
{
    for (size_t cell = 0; cell < mixer->area; cell++) {
        int value = mixer->values[cell];
        if (rng_chance(mixer->rng, 0.25))
            draft_allow(mixer->draft, cell, cell_marks[value % 2 ? MARK_ODD : MARK_EVEN].digits);
        else if (rng_chance(mixer->rng, 0.1))
            draft_allow(mixer->draft, cell, (digit_set)rng_next(mixer->rng) | digit_bit(value));
    }
}

static void offer(struct mixer *mixer, enum relation_sort sort, int amount, size_t a, size_t b)
{
    struct relation relation = {sort, amount, false};
    if (relation_holds(relation, mixer->values[a], mixer->values[b]))
        draft_relate(mixer->draft, relation, a, b, 0);
}

static void add_signs(struct mixer *mixer, unsigned mix, size_t a, size_t b)
{
    size_t before = mixer->draft->relations.count;
    if (mix & (MIX_CONSECUTIVE | MIX_KROPKI))
        offer(mixer, RELATION_DIFFERENCE, 1, a, b);
    if ((mix & MIX_KROPKI) && mixer->draft->relations.count == before)
        offer(mixer, RELATION_RATIO, 2, a, b);
    for (int sum = 5; (mix & MIX_XV) && sum <= 10; sum += 5)
        offer(mixer, RELATION_SUM, sum, a, b);
    if ((mix & MIX_LESS) && mixer->draft->relations.count == before &&
        rng_chance(mixer->rng, 0.4)) {
        offer(mixer, RELATION_LESS, 0, a, b);
        offer(mixer, RELATION_LESS, 0, b, a);
    }
}

static void add_any_pair(struct mixer *mixer, unsigned mix)
{
    size_t a = rng_below(mixer->rng, mixer->area), b = rng_below(mixer->rng, mixer->area);
    struct relation relation = {.sort = (enum relation_sort)rng_below(mixer->rng, RELATION_COUNT)};
    const struct relation_info *info = &relations[relation.sort];
    if (info->most_amount)
        relation.amount = info->least_amount + (int)rng_below(mixer->rng, mixer->size - 1);
    relation.negated = !relation_holds(relation, mixer->values[a], mixer->values[b]);
    bool widens_rule = (mix & MIX_KROPKI) && relation.sort == RELATION_RATIO;
    if (a != b && !widens_rule)
        draft_relate(mixer->draft, relation, a, b, 0);
}

struct draft *mixed_draft(struct rng *rng, int size, unsigned mix, double given)
{
    struct draft *draft = draft_new(mix & MIX_CAGES ? KIND_KILLER : KIND_SUDOKU, size, size, 0);
    struct mixer mixer = {rng, draft, (size_t)size, draft_area(draft), {0}};
    fill(&mixer, mix);
    if (mix & MIX_JIGSAW)
        carve(&mixer);
    for (size_t i = 0; (mix & MIX_EXTRAS) && i < 3; i++)
        add_extra(&mixer);
    if (mix & MIX_CAGES)
        add_cages(&mixer);
    if (mix & MIX_MARKS)
        add_marks(&mixer);
    for (size_t i = 0; i < 2 * mixer.area; i++) {
        size_t other = neighbour(&mixer, i / 2, i % 2);
        if (other != NO_CELL)
            add_signs(&mixer, mix, i / 2, other);
    }
    for (int i = 0; (mix & MIX_ANY_PAIRS) && i < 2 * size; i++)
        add_any_pair(&mixer, mix);
    draft->rules |= (mix & MIX_CONSECUTIVE ? RULE(NON_CONSECUTIVE) : 0) |
                    (mix & MIX_KROPKI ? RULES_KROPKI : 0) | (mix & MIX_XV ? RULE(ALL_XV) : 0);
    for (size_t cell = 0; cell < mixer.area; cell++) {
        draft->squares[cell].answer = mixer.values[cell];
        draft->squares[cell].given = rng_chance(rng, given) ? mixer.values[cell] : 0;
    }
    return draft;
}

struct planted mixed_new(struct rng *rng, int size, unsigned mix, double given)
{
    struct draft *draft = mixed_draft(rng, size, mix, given);
    struct planted planted = {.solution = xcalloc(draft_area(draft), sizeof *planted.solution)};
    for (size_t cell = 0; cell < draft_area(draft); cell++)
        planted.solution[cell] = draft->squares[cell].answer;
    struct error error;
    planted.puzzle = draft_finish(draft, &error);
    if (!planted.puzzle)
        fail_msg("%s", error.message);
    return planted;
}
