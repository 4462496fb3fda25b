/* Chains and almost locked sets: what each finds and says, and that every link follows. */
#include <stdlib.h>
#include <string.h>

#include "puzzle/names.h"
#include "rules/engine.h"
#include "rules/wording.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    CELLS = 81,
    MOST_CHAINS_CHECKED = 60, /* of one technique in one position */
};

static size_t cell_named(const struct puzzle *puzzle, const char *name)
{
    size_t cell = 0;
    while (strncmp(name_of_cell(puzzle, cell).text, name, 2) != 0)
        assert_true(++cell < CELLS);
    return cell;
}

/* "A1=12" gives a cell its candidates; "A1+A5=4" leaves 4 only those places in their house. */
static void mark(struct grid *grid, const char *word)
{
    size_t cell = cell_named(grid->puzzle, word);
    digit_set digits = 0;
    for (const char *digit = strchr(word, '=') + 1; digit_from_char(*digit); digit++)
        digits |= digit_bit(digit_from_char(*digit));
    if (word[2] == '=') {
        grid->candidates[cell] = digits;
        return;
    }
    size_t other = cell_named(grid->puzzle, word + 3);
    const struct group *house = puzzle_shared_group(grid->puzzle, cell, other);
    FOR_EACH_CELL (peer, house) {
        if (peer != cell && peer != other)
            grid->candidates[peer] &= ~digits;
    }
}

/* Checks the first step in an empty Sudoku with these marks. */
static void expect(enum technique technique, const char *marks, double grade, const char *words)
{
    char empty[CELLS + 1] = {0};
    struct puzzle *puzzle = sample_parse(memset(empty, '.', CELLS));
    struct grid grid = grid_new(puzzle);
    for (const char *word = marks; *word; word += strspn(word, " ")) {
        mark(&grid, word);
        word += strcspn(word, " ");
    }
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, false, &budget);
    struct step step = {0};
    assert_true(
        engine_next(engine, (struct ladder){&(struct rung){technique, LEVEL_EXPERT}, 1}, &step));
    struct text text = {0};
    wording_reason(&text, &grid, &step);
    text_add_char(&text, ' ');
    wording_effect(&text, &grid, &step);
    assert_string_equal(text_string(&text), words);
    assert_float_equal(step.grade, grade, 1e-6);
    text_free(&text);
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(an_x_chain_follows_one_value)
{
    expect(
        TECHNIQUE_X_CHAIN, "A1+A5=4 E5+E8=4 H8+H2=4", 6.7,
        "Suppose that A1 is not 4. Then A5 is 4, the only place left for it in row A. E5 is not 4, "
        "as A5, in the same column, is 4. E8 is 4, the only place left for it in row E. H8 is not "
        "4, as E8, in the same column, is 4. H2 is 4, the only place left for it in row H. So A1 "
        "or H2 is 4, and no cell that sees both can be 4. Remove 4 from B2, C2, G1 and J1.");
}

TEST(an_xy_chain_follows_cells_with_two_candidates)
{
    expect(TECHNIQUE_XY_CHAIN, "A1=12 A5=23 E5=34 E8=14", 6.8,
           "Suppose that A1 is not 1. Then A1 is 2, its only candidate left. A5 is not 2, as A1, "
           "in the same row, is 2. A5 is 3, its only candidate left. E5 is not 3, as A5, in the "
           "same column, is 3. E5 is 4, its only candidate left. E8 is not 4, as E5, in the same "
           "row, is 4. E8 is 1, its only candidate left. So A1 or E8 is 1, and no cell that sees "
           "both can be 1. Remove 1 from A8 and E1.");
}

TEST(a_remote_pair_removes_both_values)
{
    expect(TECHNIQUE_XY_CHAIN, "A1=12 A5=12 E5=12 E8=12", 6.8,
           "Suppose that A1 is not 1. Then A1 is 2, its only candidate left. A5 is not 2, as A1, "
           "in the same row, is 2. A5 is 1, its only candidate left. E5 is not 1, as A5, in the "
           "same column, is 1. E5 is 2, its only candidate left. E8 is not 2, as E5, in the same "
           "row, is 2. E8 is 1, its only candidate left. The same goes with 1 and 2 swapped, so A1 "
           "and E8 are a remote pair: they share the two values, and a cell that sees both can be "
           "neither. Remove 1 and 2 from A8 and E1.");
}

TEST(a_loop_makes_every_weak_link_strong)
{
    expect(
        TECHNIQUE_CONTINUOUS_LOOP, "A1+A5=1 A5+E5=2 E5+E1=3 E1+A1=4", 7.1,
        "Suppose that A1 is not 1. Then A5 is 1, the only place left for it in row A. A5 is not 2. "
        "E5 is 2, the only place left for it in column 5. E5 is not 3. E1 is 3, the only place "
        "left for it in row E. E1 is not 4. A1 is 4, the only place left for it in column 1. That "
        "closes a loop, for then A1 is not 1. Either all of this holds or, going round the other "
        "way, all of its opposite. Both ways, A5 is 1 or 2; E5 is 2 or 3; E1 is 3 or 4; A1 is 1 or "
        "4. Keep only 1 and 4 in A1; 1 and 2 in A5; 2 and 3 in E5; 3 and 4 in E1.");
}

TEST(an_alternating_chain_may_end_on_another_value)
{
    expect(TECHNIQUE_ALTERNATING_CHAIN, "A1+A5=1 A5+E5=2 E5+E1=3", 7.1,
           "Suppose that A1 is not 1. Then A5 is 1, the only place left for it in row A. A5 is not "
           "2. E5 is 2, the only place left for it in column 5. E5 is not 3. E1 is 3, the only "
           "place left for it in row E. So A1 is 1 or E1 is 3. They see each other, so neither can "
           "take the other's value. Remove 3 from A1; 1 from E1.");
}

TEST(a_grouped_chain_treats_a_segment_as_one_place)
{
    expect(
        TECHNIQUE_GROUPED_CHAIN, "A3=123 A4=123 A6=123 A7=567 A8=567 A9=567 E5+E3=4", 8.0,
        "Suppose that E3 is not 4. Then E5 is 4, the only place left for it in row E. A5 is not 4, "
        "as E5, in the same column, is 4. A1 or A2 is 4, the only places left for it in row A. So "
        "E3, A1 or A2 is 4, and no cell that sees them all can be 4. Remove 4 from B3 and C3.");
}

TEST(a_wing_joins_a_cell_to_a_set)
{
    expect(TECHNIQUE_ALS_WING, "B1=12 A2=134 A5=234 A8=34", 5.5,
           "Set X (B1 alone) is 1 or 2. Set Y (A2, A5 and A8) holds all but one of 1, 2, 3 and 4. "
           "Their 1s see each other, so one set lacks 1 and must hold 2. So no cell that sees "
           "every 2 in X and Y can be 2. Remove 2 from A1, A3, B4, B5 and B6.");
}

TEST(two_sets_with_one_link_pinch_a_value)
{
    expect(TECHNIQUE_ALS_XZ, "A1=13 A5=23 E1=14 E6=24", 7.5,
           "Set X (A1 and A5) holds all but one of 1, 2 and 3. Set Y (E1 and E6) holds all but one "
           "of 1, 2 and 4. Their 1s see each other, so one set lacks 1 and must hold 2. So no cell "
           "that sees every 2 in X and Y can be 2. Remove 2 from A6, B6, C6, D5, E5 and F5.");
}

TEST(a_pivot_set_locks_one_of_two_others)
{
    expect(TECHNIQUE_ALS_XY_WING, "A1=12 B2=13 E1=24 E8=34", 8.0,
           "Set P (A1 alone) is 1 or 2. Set X (B2 alone) is 1 or 3. Set Y (E1 and E8) holds all "
           "but one of 2, 3 and 4. P has 1 or 2. Its 1s see those of X, and its 2s see those of Y, "
           "so X lacks 1 or Y lacks 2, and that set must hold 3. So no cell that sees every 3 in X "
           "and Y can be 3. Remove 3 from B8 and E2.");
}

TEST(sue_de_coq_clears_a_line_and_a_box)
{
    expect(TECHNIQUE_SUE_DE_COQ, "A1=1234 A2=1234 A5=12 B3=34", 7.2,
           "A1 and A2, where row A crosses box 1, can only be 1, 2, 3 or 4. In the line, A5 can "
           "only be 1 or 2; in the box, B3 can only be 3 or 4. That is just enough values for "
           "these 4 cells. So they take 1 and 2 from the rest of row A, and 3 and 4 from the rest "
           "of box 1. Remove 1, 2, 3 and 4 from A3; 1 and 2 from A4, A6, A7, A8 and A9; 3 and 4 "
           "from B1, B2, C1, C2 and C3.");
}

struct inspection {
    const struct grid *grid;
    size_t chains, length, placements;
};

static void check_denial(const struct puzzle *puzzle, struct link before, struct link link)
{
    assert_int_equal(before.claim, CLAIM_IS);
    if (link.cause == CAUSE_SAME_CELL) {
        assert_true(link.cell == before.cell && link.digits != before.digits);
        return;
    }
    const struct group *group = &puzzle->groups[link.group];
    assert_int_equal(link.cause, CAUSE_PEER);
    assert_true(link.cell != before.cell && link.digits == before.digits && group->distinct);
    assert_true(puzzle_in_group(puzzle, link.cell, group));
    assert_true(puzzle_in_group(puzzle, before.cell, group));
}

static void check_assertion(const struct grid *grid, struct link before, struct link link)
{
    assert_int_equal(before.claim, CLAIM_IS_NOT);
    if (link.cause == CAUSE_LAST_CANDIDATE) {
        assert_int_equal(link.cell, before.cell);
        assert_int_equal(grid->candidates[link.cell] & ~before.digits, link.digits);
        return;
    }
    assert_int_equal(link.cause, CAUSE_LAST_PLACE);
    assert_int_equal(link.digits, before.digits);
    FOR_EACH_CELL (cell, &grid->puzzle->groups[link.group])
        assert_true(cell == link.cell || cell == before.cell ||
                    !(grid_open_digits(grid, cell) & link.digits));
}

static bool check_chain(const struct step *step, void *context)
{
    struct inspection *inspection = context;
    const struct link *links = step->links.items;
    assert_true(step->links.count >= MAX(inspection->length, 4));
    inspection->length = step->links.count;
    inspection->placements += step->placements.count;
    assert_int_equal(links[0].cause, CAUSE_ASSUMED);
    assert_int_equal(links[step->links.count - 1].claim, CLAIM_IS);
    for (size_t i = 1; i < step->links.count; i++) {
        assert_true(step_digits_at(&step->reasons, links[i].cell) & links[i].digits);
        if (links[i].claim == CLAIM_IS)
            check_assertion(inspection->grid, links[i - 1], links[i]);
        else
            check_denial(inspection->grid->puzzle, links[i - 1], links[i]);
    }
    return ++inspection->chains == MOST_CHAINS_CHECKED;
}

TEST(each_link_follows_from_the_last_and_chains_come_shortest_first)
{
    static const enum kind kinds_with_chains[] = {KIND_SUDOKU, KIND_KENKEN, KIND_KILLER};
    static const int sizes[] = {4, 6, 9, 9};
    struct rng rng = rng_seeded(1);
    size_t chains[TECHNIQUE_COUNT] = {0};
    size_t placements = 0;
    for (size_t round = 0; round < 96; round++) {
        struct planted planted = planted_new(&rng, kinds_with_chains[round % 3], sizes[round % 4]);
        struct grid grid = planted_position(&rng, &planted, 0.2, 0.3 + rng_real(&rng) * 0.4);
        for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++)
            grid.candidates[cell] &= ~grid_excluded(&grid, cell);
        struct budget budget = {0};
        struct engine *engine = engine_new(&grid, false, &budget);
        for (enum technique each = TECHNIQUE_X_CHAIN; each <= TECHNIQUE_ALTERNATING_CHAIN; each++) {
            struct inspection inspection = {.grid = &grid};
            engine_scan(engine, each, check_chain, &inspection);
            chains[each] += inspection.chains;
            placements += inspection.placements;
        }
        engine_free(engine);
        grid_free(&grid);
        planted_free(&planted);
    }
    for (size_t each = TECHNIQUE_X_CHAIN; each <= TECHNIQUE_ALTERNATING_CHAIN; each++)
        assert_true(chains[each] > 50);
    assert_true(placements > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_x_chain_follows_one_value),
        cmocka_unit_test(an_xy_chain_follows_cells_with_two_candidates),
        cmocka_unit_test(a_remote_pair_removes_both_values),
        cmocka_unit_test(a_loop_makes_every_weak_link_strong),
        cmocka_unit_test(an_alternating_chain_may_end_on_another_value),
        cmocka_unit_test(a_grouped_chain_treats_a_segment_as_one_place),
        cmocka_unit_test(a_wing_joins_a_cell_to_a_set),
        cmocka_unit_test(two_sets_with_one_link_pinch_a_value),
        cmocka_unit_test(a_pivot_set_locks_one_of_two_others),
        cmocka_unit_test(sue_de_coq_clears_a_line_and_a_box),
        cmocka_unit_test(each_link_follows_from_the_last_and_chains_come_shortest_first),
    };
    return RUN_TESTS(tests);
}
