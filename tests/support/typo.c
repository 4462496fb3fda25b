#include "support/typo.h"

#include <stdlib.h>

#include "exact/exact.h"
#include "puzzle/draft_answer.h"
#include "puzzle/draft_shape.h"

enum verdict typo_verdict(const struct draft *draft)
{
    struct puzzle *puzzle = draft_build(draft, &(struct error){0});
    if (!puzzle)
        abort();
    uint8_t *solution = xcalloc(puzzle->cell_count, 1);
    enum verdict verdict = exact_solve(puzzle, &(struct budget){0}, solution, NULL);
    free(solution);
    puzzle_free(puzzle);
    return verdict;
}

static int mistype(int value, struct rng *rng)
{
    int place = 1;
    while (value / place >= 10 && rng_below(rng, 3) == 0)
        place *= 10;
    int figure = value / place % 10;
    int typed =
        rng_below(rng, 2) ? (int)rng_below(rng, 10) : (figure + (rng_below(rng, 2) ? 1 : 9)) % 10;
    return MAX(value + (typed - figure) * place, 1);
}

static struct draft_square *square_of(struct draft *draft, const struct puzzle *puzzle, size_t cell)
{
    return draft_at(draft, puzzle->cells[cell].x, puzzle->cells[cell].y);
}

static void spoil(struct draft *draft, const struct puzzle *puzzle, struct clue_ref clue,
                  struct rng *rng)
{
    struct draft_square *square = square_of(draft, puzzle, clue_cell(puzzle, clue));
    if (clue.sort == CLUE_GIVEN) {
        int typed = mistype(square->given, rng);
        square->given = (uint8_t)MIN(typed, puzzle->max_digit);
        return;
    }
    const struct group *group = &puzzle->groups[clue.index];
    const struct cell *first = &puzzle->cells[group->cells[0]];
    if (group->role != ROLE_CAGE)
        *draft_sum_at(draft, first->x, first->y, group->role) = mistype(group->target.value, rng);
    else if (kinds[puzzle->kind].has_operators && group->op != OP_HIDDEN && rng_below(rng, 3) == 0)
        draft->clues[square->cage].op = (enum operator_sign)(OP_SUM + rng_below(rng, OP_QUOTIENT));
    else
        draft_set_cage_clue(draft, square->cage, group->op,
                            target_from_int(mistype(group->target.value, rng)), 0);
}

struct typo typo_new(const struct puzzle *puzzle, struct rng *rng)
{
    clue_list clues = clues_of(puzzle);
    struct typo typo = {0};
    do {
        draft_free(typo.draft);
        typo = (struct typo){draft_from_puzzle(puzzle), clues.items[rng_below(rng, clues.count)]};
        spoil(typo.draft, puzzle, typo.clue, rng);
    } while (typo_verdict(typo.draft) != VERDICT_NONE);
    free(clues.items);
    return typo;
}

struct draft *typo_several(const struct puzzle *puzzle, size_t count, struct rng *rng)
{
    struct draft *draft = typo_new(puzzle, rng).draft;
    while (--count > 0) {
        struct puzzle *mistyped = draft_finish(draft, &(struct error){0});
        draft = typo_new(mistyped, rng).draft;
        puzzle_free(mistyped);
    }
    return draft;
}

size_t typo_rank(const struct diagnosis *diagnosis, struct clue_ref clue, size_t *named)
{
    size_t rank = 0;
    *named = 0;
    LIST_EACH (offer, diagnosis->offers) {
        const struct proposal *first = diagnosis->offers.items;
        while (!clue_equals(first->clue, offer->clue))
            first++;
        *named += first == offer;
        rank = first == offer && clue_equals(offer->clue, clue) ? *named : rank;
    }
    return rank;
}

static bool join_cages(struct draft *draft, size_t kept, size_t lost)
{
    digit_set seen = 0;
    for (size_t i = 0; kinds[draft->kind].distinct_clues && i < draft_area(draft); i++) {
        const struct draft_square *square = &draft->squares[i];
        if (square->cage != kept && square->cage != lost)
            continue;
        if (has_digit(seen, square->answer))
            return false;
        seen |= digit_bit(square->answer);
    }
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage == lost)
            draft->squares[i].cage = kept;
    }
    return true;
}

/* A Kakuro has one digit changed, if its runs allow, and its sums follow. */
static void loosen(struct draft *draft, const struct puzzle *puzzle, struct rng *rng)
{
    size_t cell = rng_below(rng, puzzle->cell_count);
    int x = puzzle->cells[cell].x, y = puzzle->cells[cell].y, down = (int)rng_below(rng, 2);
    struct draft_square *square = draft_at(draft, x, y);
    square->given = 0;
    if (square->cage != NO_CAGE && draft_holds(draft, x + !down, y + down)) {
        size_t cage = square->cage;
        if (join_cages(draft, cage, draft_at(draft, x + !down, y + down)->cage))
            draft_follow_operator(draft, x, y, OP_SUM);
    }
    if (kinds[draft->kind].has_lines)
        return;
    digit_set unused = puzzle->digits;
    FOR_EACH_GROUP_OF (run, puzzle, cell) {
        FOR_EACH_CELL (peer, run)
            unused &= ~digit_bit(square_of(draft, puzzle, peer)->answer);
    }
    if (unused)
        draft_set_answer(draft, x, y, random_digit(rng, unused));
}

struct draft *typo_loosened(const struct puzzle *puzzle, const uint8_t *solution, struct rng *rng)
{
    struct draft *draft = draft_from_puzzle(puzzle);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        square_of(draft, puzzle, cell)->answer = solution[cell];
    for (size_t tries = 0; typo_verdict(draft) != VERDICT_MULTIPLE; tries++) {
        if (tries == 2 * puzzle->cell_count) {
            draft_free(draft);
            return NULL;
        }
        loosen(draft, puzzle, rng);
    }
    for (size_t i = 0; i < draft_area(draft); i++)
        draft->squares[i].answer = 0;
    return draft;
}
