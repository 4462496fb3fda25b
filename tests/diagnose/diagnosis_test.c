#include <stdlib.h>

#include "diagnose/slip.h"
#include "exact/exact.h"
#include "generate/shape.h"
#include "rules/rate.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/typo.h"

enum {
    ROUNDS = 12,
};

static struct diagnosis examine(const struct draft *draft, enum verdict verdict)
{
    assert_int_equal(typo_verdict(draft), verdict);
    return diagnose(draft, verdict, &(struct budget){.limit = DIAGNOSIS_WORK});
}

static struct draft *draft_of(const char *text)
{
    struct puzzle *puzzle = sample_parse(text);
    struct draft *draft = draft_from_puzzle(puzzle);
    puzzle_free(puzzle);
    return draft;
}

static void assert_offers_hold(const struct diagnosis *found)
{
    assert_true(found->offers.count > 0);
    LIST_EACH (offer, found->offers) {
        assert_int_equal(offer->verdict, VERDICT_UNIQUE);
        assert_int_equal(typo_verdict(offer->draft), VERDICT_UNIQUE);
    }
}

/* The verdict with only the conflict's clues, less the one at `spared`. */
static enum verdict verdict_of_conflict(const struct draft *draft, const clue_list *conflict,
                                        size_t spared)
{
    struct puzzle *puzzle = draft_build(draft, &(struct error){0});
    clue_list all = clues_of(puzzle);
    LIST_EACH (clue, all) {
        bool kept = false;
        for (size_t i = 0; i < conflict->count; i++)
            kept |= i != spared && clue_equals(conflict->items[i], *clue);
        if (!kept && clue->sort == CLUE_GIVEN) {
            puzzle->givens[clue->index] = 0;
        } else if (!kept) {
            puzzle->groups[clue->index].op = OP_NONE;
            puzzle->groups[clue->index].combos.listed = false;
        }
    }
    uint8_t *solution = xcalloc(puzzle->cell_count, 1);
    enum verdict verdict = exact_solve(puzzle, &(struct budget){0}, solution, NULL);
    free(solution);
    free(all.items);
    puzzle_free(puzzle);
    return verdict;
}

TEST(a_typo_is_always_a_suspect_and_the_conflict_has_no_spare_clue)
{
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < (size_t)KIND_COUNT * ROUNDS; round++) {
        const struct sample *set = round / KIND_COUNT % 2 ? samples : small_samples;
        struct puzzle *puzzle = sample_parse(set[round % KIND_COUNT].text);
        struct typo typo = typo_new(puzzle, &rng);
        struct diagnosis found = examine(typo.draft, VERDICT_NONE);
        size_t named;
        assert_true(typo_rank(&found, typo.clue, &named) > 0);
        assert_offers_hold(&found);
        assert_int_equal(verdict_of_conflict(typo.draft, &found.conflict, SIZE_MAX), VERDICT_NONE);
        for (size_t i = 0; found.minimal && i < found.conflict.count; i++)
            assert_int_not_equal(verdict_of_conflict(typo.draft, &found.conflict, i), VERDICT_NONE);
        diagnosis_free(&found);

        /* Too little work leaves more suspects, never fewer. */
        found = diagnose(typo.draft, VERDICT_NONE, &(struct budget){.limit = 1 + 40 * round});
        assert_true(typo_rank(&found, typo.clue, &named) > 0);
        diagnosis_free(&found);
        draft_free(typo.draft);
        puzzle_free(puzzle);
    }
}

static void assert_first_offer(const char *text, enum verdict verdict, const char *words)
{
    struct draft *draft = draft_of(text);
    struct diagnosis found = examine(draft, verdict);
    assert_offers_hold(&found);
    assert_string_equal(text_string(&found.offers.items[0].words), words);
    diagnosis_free(&found);
    draft_free(draft);
}

TEST(mends_are_put_in_words)
{
    assert_first_offer("kenken 4\na a b b\na c c c\nd d e e\nf g g e\n"
                       "a 8+\nb 3/\nc 21*\nd 3-\ne 9+\nf 3\ng 2/\n",
                       VERDICT_NONE, "change the 21× cage at B2 to 12×");
    assert_first_offer("kakuro 3x3\n\\ 4\\ 3\\\n\\3 . .\n\\44 . .\n", VERDICT_NONE,
                       "change the 44 across at B1 to 4");
}

/* Turns a sign round, drops one, or swaps odd for even. Returns the cell where that was. */
static size_t spoil_variant(struct draft *draft, unsigned mix, struct rng *rng)
{
    if (mix == MIX_MARKS) {
        size_t cell = rng_below(rng, draft_area(draft));
        draft->squares[cell].barred = 0;
        draft_allow(draft, cell, cell_marks[draft->squares[cell].answer % 2].digits);
        return cell;
    }
    if (draft->relations.count == 0)
        return 0;
    struct draft_relation *sign = &draft->relations.items[rng_below(rng, draft->relations.count)];
    size_t first = sign->cells[0];
    sign->cells[0] = sign->cells[1];
    sign->cells[1] = first;
    if (mix == MIX_KROPKI)
        *sign = draft->relations.items[--draft->relations.count];
    return first;
}

TEST(a_sign_or_a_mark_is_a_clue_too)
{
    static const unsigned mixes[] = {MIX_MARKS, MIX_LESS, MIX_KROPKI};
    struct rng rng = rng_seeded(3);
    for (size_t round = 0; round < COUNT_OF(mixes) * 4;) {
        unsigned mix = mixes[round % COUNT_OF(mixes)];
        struct draft *draft = mixed_draft(&rng, 6, mix, 0.4);
        bool unique = typo_verdict(draft) == VERDICT_UNIQUE;
        size_t cell = spoil_variant(draft, mix, &rng);
        if (unique && typo_verdict(draft) == VERDICT_NONE) {
            struct diagnosis found = examine(draft, VERDICT_NONE);
            assert_offers_hold(&found);
            bool named = false;
            LIST_EACH (offer, found.offers)
                named |=
                    offer->clue.sort == CLUE_RELATION
                        ? puzzle_in_group(found.puzzle, cell, clue_group(found.puzzle, offer->clue))
                        : clue_equals(offer->clue, (struct clue_ref){CLUE_MARK, cell}) &&
                              strstr(text_string(&offer->words), "change the mark");
            assert_true(named);
            diagnosis_free(&found);
            round++;
        }
        draft_free(draft);
    }
}

TEST(two_typos_leave_a_conflict_and_the_first_of_two_changes)
{
    struct draft *draft = draft_new(KIND_SUDOKU, 9, 9, 0);
    draft_at(draft, 0, 0)->given = draft_at(draft, 5, 0)->given = 1;
    draft_at(draft, 0, 8)->given = draft_at(draft, 5, 8)->given = 2;
    struct diagnosis found = examine(draft, VERDICT_NONE);
    assert_int_equal(found.conflict.count, 2);
    assert_int_equal(found.offers.count, 2);
    assert_int_equal(found.offers.items[0].changes, 2);
    assert_contains(found.fault.message, "1 is given twice in row A");
    diagnosis_free(&found);
    draft_free(draft);
}

TEST(a_run_too_long_is_no_clue_s_fault)
{
    struct draft *draft = draft_new(KIND_KAKURO, 11, 2, 0);
    for (int x = 1; x < 11; x++)
        draft_set_cell(draft, x, 1, 0);
    draft_at(draft, 0, 1)->across = 45;
    struct diagnosis found = examine(draft, VERDICT_NONE);
    assert_int_equal(found.conflict.count + found.offers.count, 0);
    assert_contains(found.fault.message, "has 10 cells");
    diagnosis_free(&found);
    draft_free(draft);
}

TEST(slips_of_the_fingers_are_the_likeliest)
{
    static const uint64_t fingers[][2] = {{12, 21}, {12, 13}, {112, 12}, {4, 48}, {19, 10}};
    for (size_t i = 0; i < COUNT_OF(fingers); i++)
        assert_int_equal(slip_between(fingers[i][0], fingers[i][1]), SLIP_FINGER);
    assert_int_equal(slip_between(13, 18), SLIP_EYE);
    assert_int_equal(slip_between(12, 19), SLIP_FIGURE);
    assert_int_equal(slip_between(12, 34), SLIP_WILD);
    assert_int_equal(slip_between(12, 12), SLIP_NONE);
}

static size_t count_values(struct draft *draft, const struct cell *cell)
{
    struct draft_square *square = draft_at(draft, cell->x, cell->y);
    if (square->given)
        return 1;
    size_t count = 0;
    for (square->given = 1; square->given <= draft_max_digit(draft); square->given++)
        count += typo_verdict(draft) != VERDICT_NONE;
    square->given = 0;
    return count;
}

TEST(doubts_are_exactly_the_cells_that_vary_and_each_remedy_works)
{
    struct rng rng = rng_seeded(2);
    size_t tried[KIND_COUNT] = {0};
    for (size_t round = 0; round < (size_t)KIND_COUNT * 3; round++) {
        const struct sample *sample =
            &(round < KIND_COUNT ? samples : small_samples)[round % KIND_COUNT];
        struct puzzle *puzzle = sample_parse(sample->text);
        uint8_t *solution = sample_values(sample->solution);
        struct draft *draft = typo_loosened(puzzle, solution, &rng);
        if (draft) {
            struct diagnosis found = examine(draft, VERDICT_MULTIPLE);
            assert_true(found.every_doubt);
            for (size_t cell = 0; round >= KIND_COUNT && cell < puzzle->cell_count; cell++)
                assert_int_equal(is_single(found.values[cell]),
                                 count_values(draft, &puzzle->cells[cell]) == 1);
            assert_offers_hold(&found);
            tried[puzzle->kind]++;
            diagnosis_free(&found);
        }
        draft_free(draft);
        free(solution);
        puzzle_free(puzzle);
    }
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        assert_true(tried[kind] > 0);
}

TEST(where_one_change_is_not_enough_several_are_offered_together)
{
    struct draft *draft = draft_new(KIND_SUDOKU, 6, 6, 0);
    struct diagnosis found = examine(draft, VERDICT_MULTIPLE);
    assert_int_equal(found.doubt_count, 36);
    assert_offers_hold(&found);
    assert_contains(text_string(&found.offers.items[0].words), " more");
    diagnosis_free(&found);
    draft_free(draft);
}

static void assert_same_shape(const struct puzzle *made, const struct puzzle *model)
{
    assert_int_equal(made->cell_count, model->cell_count);
    assert_int_equal(made->group_count, model->group_count);
    FOR_EACH_GROUP (group, made) {
        assert_int_equal(group->size, model->groups[group->index].size);
        assert_memory_equal(group->cells, model->groups[group->index].cells,
                            group->size * sizeof *group->cells);
    }
    for (size_t cell = 0; cell < made->cell_count; cell++)
        assert_int_equal(!made->givens[cell], !model->givens[cell]);
}

static enum level fill_and_rate(const char *text, enum level level, uint64_t work)
{
    struct puzzle *model = sample_parse(text);
    struct draft *shape = draft_from_puzzle(model);
    struct puzzle *made =
        shape_fill(shape, level, 1, &(struct budget){.limit = work}, &(struct error){0});
    assert_non_null(made);
    assert_same_shape(made, model);
    uint8_t *solution = xcalloc(made->cell_count, 1);
    assert_int_equal(exact_solve(made, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    struct rating rating;
    assert_true(rate_puzzle(made, solution, &(struct budget){0}, &rating));
    assert_string_equal(made->level, level_names[rating.level]);
    free(solution);
    puzzle_free(made);
    draft_free(shape);
    puzzle_free(model);
    return rating.level;
}

TEST(a_shape_is_filled_to_the_level_or_else_says_its_true_one)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (enum level level = LEVEL_MEDIUM; level <= LEVEL_HARD; level++)
            assert_int_equal(fill_and_rate(samples[kind].text, level, SHAPE_WORK), level);
        fill_and_rate(small_samples[kind].text, LEVEL_EXTREME, 60000);
    }
    assert_int_equal(fill_and_rate("kakuro 2x2\n\\ \\\n\\ .\n", LEVEL_EASY, 60000), LEVEL_EASY);
}

static void assert_refused(struct draft *shape, const char *reason)
{
    struct error why;
    assert_null(shape_fill(shape, LEVEL_EASY, 1, &(struct budget){.limit = 30000}, &why));
    assert_contains(why.message, reason);
    draft_free(shape);
}

TEST(a_shape_that_cannot_be_filled_says_why)
{
    assert_refused(draft_new(KIND_SUDOKU, 9, 9, 0), "at least 17 givens");
    assert_refused(draft_new(KIND_KILLER, 4, 4, 0), "A1 is in no cage");
    assert_refused(draft_new(KIND_KAKURO, 4, 4, 0), "no cell");
    struct draft *rows = draft_new(KIND_KENKEN, 4, 4, 0);
    for (size_t i = 0; i < draft_area(rows); i++)
        rows->squares[i].cage = i / 4;
    assert_refused(rows, "try smaller cages");
    struct draft *wide = draft_new(KIND_KAKURO, 40, 3, 0);
    draft_set_cell(wide, 39, 1, 0);
    assert_refused(wide, "up to 32");
}

TEST(several_typos_are_mended_one_offer_at_a_time)
{
    struct rng rng = rng_seeded(1);
    size_t repaired = 0;
    for (size_t round = 0; round < 4 * (size_t)KIND_COUNT; round++) {
        struct puzzle *puzzle = sample_parse(small_samples[round % KIND_COUNT].text);
        size_t left = 2 + round / KIND_COUNT % 2;
        struct draft *draft = typo_several(puzzle, left, &rng);
        for (; typo_verdict(draft) == VERDICT_NONE; left--) {
            struct diagnosis found = examine(draft, VERDICT_NONE);
            assert_true(left > 0 && found.offers.count > 0);
            const struct proposal *offer = &found.offers.items[0];
            assert_non_null(offer->draft);
            assert_true(offer->changes <= left);
            assert_int_equal(typo_verdict(offer->draft), offer->verdict);
            left = MAX(offer->changes, 1);
            repaired += left > 1;
            draft_free(draft);
            draft = draft_copy(offer->draft);
            diagnosis_free(&found);
        }
        draft_free(draft);
        puzzle_free(puzzle);
    }
    assert_true(repaired >= 2 * (size_t)KIND_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typo_is_always_a_suspect_and_the_conflict_has_no_spare_clue),
        cmocka_unit_test(mends_are_put_in_words),
        cmocka_unit_test(a_sign_or_a_mark_is_a_clue_too),
        cmocka_unit_test(two_typos_leave_a_conflict_and_the_first_of_two_changes),
        cmocka_unit_test(a_run_too_long_is_no_clue_s_fault),
        cmocka_unit_test(slips_of_the_fingers_are_the_likeliest),
        cmocka_unit_test(doubts_are_exactly_the_cells_that_vary_and_each_remedy_works),
        cmocka_unit_test(where_one_change_is_not_enough_several_are_offered_together),
        cmocka_unit_test(a_shape_is_filled_to_the_level_or_else_says_its_true_one),
        cmocka_unit_test(a_shape_that_cannot_be_filled_says_why),
        cmocka_unit_test(several_typos_are_mended_one_offer_at_a_time),
    };
    return RUN_TESTS(tests);
}
