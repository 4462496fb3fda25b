#include "generate/shape.h"

#include <stdlib.h>

#include "base/share.h"
#include "exact/exact.h"
#include "generate/kakuro_layout.h"
#include "generate/maker.h"
#include "generate/shape_search.h"
#include "puzzle/check.h"
#include "puzzle/draft_answer.h"
#include "puzzle/names.h"

static struct draft *without_clues(const struct draft *shape)
{
    struct draft *bare = draft_copy(shape);
    for (size_t i = 0; i < draft_area(bare); i++) {
        struct draft_square *square = &bare->squares[i];
        square->across = square->down = 0;
        square->given = 0;
        if (square->cage != NO_CAGE)
            draft_set_cage_clue(bare, square->cage, OP_NONE, target_from_int(0), 0);
    }
    return bare;
}

/* A cage without a clue is no fault here, so each gets one for the builder's sake. */
static bool check_build(const struct draft *bare, struct error *why)
{
    struct draft *draft = draft_copy(bare);
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage != NO_CAGE)
            draft_set_cage_clue(draft, draft->squares[i].cage, OP_SUM, target_from_int(1), 0);
    }
    struct puzzle *puzzle = draft_finish(draft, why);
    bool built = puzzle != NULL;
    puzzle_free(puzzle);
    return built;
}

/* A Sudoku with fewer givens than these is known always to have several solutions. */
static bool check_givens(const struct draft *shape, const struct puzzle *bare, struct error *why)
{
    static const int known_least[MAX_DIGIT + 1] = {[4] = 4, [6] = 8, [8] = 14, [9] = 17};
    if (puzzle_has_clues(bare) || !puzzle_is_classic(bare))
        return true;
    int least = MAX(known_least[shape->width], shape->width - 1);
    int count = 0;
    for (size_t i = 0; i < draft_area(shape); i++)
        count += shape->squares[i].given != 0;
    return count >= least || error_set(why, 0, "a %s needs at least %d givens, and this has %d",
                                       name_of_shape(bare).text, least, count);
}

/* A variant keeps its rules, regions, signs and marks, so they must allow an answer, and there must
 * be something else to fill. */
static bool check_variant(const struct draft *shape, const struct puzzle *bare,
                          struct budget *budget, struct error *why)
{
    if (puzzle_is_classic(bare))
        return true;
    bool clued = false;
    for (size_t i = 0; i < draft_area(shape); i++)
        clued = clued || shape->squares[i].given ||
                draft_cage_takes_clue(shape, shape->squares[i].cage);
    if (!clued)
        return error_set(why, 0,
                         "only givens and cages' sums are filled in, and this has none; signs and "
                         "marks stay as they are");
    uint8_t answer[MAX_DIGIT * MAX_DIGIT];
    struct budget share = share_of(budget, budget->limit / 8);
    enum verdict verdict = exact_solve(bare, &share, answer, NULL);
    share_charge(budget, &share);
    return verdict != VERDICT_NONE ||
           error_set(why, 0, "no digits fit its rules, regions, signs and marks");
}

static struct puzzle *try_kakuro(const struct kakuro_layout *layout, enum level level,
                                 struct rng *rng, uint64_t work, struct budget *budget)
{
    struct recipe recipe = recipe_default(KIND_KAKURO);
    recipe.level = level;
    struct budget share = share_of(budget, work);
    struct puzzle *puzzle = NULL;
    while (!puzzle && budget_spend(&share, (uint64_t)layout->width * (uint64_t)layout->height)) {
        puzzle = kakuro_fill_layout(&recipe, layout, rng, &share);
        if (share.exhausted) { /* the judge may have been cut short */
            puzzle_free(puzzle);
            puzzle = NULL;
        }
    }
    if (puzzle)
        puzzle_set_level(puzzle, level_names[level]);
    share_charge(budget, &share);
    return puzzle;
}

/* Each level, the nearest first, gets half of the work that is left. */
static struct puzzle *fill_kakuro(const struct puzzle *bare, enum level level, struct rng *rng,
                                  struct budget *budget)
{
    struct kakuro_layout layout = {bare->width - 1, bare->height - 1, {{0}}};
    for (size_t cell = 0; cell < bare->cell_count; cell++) {
        int x = bare->cells[cell].x - 1, y = bare->cells[cell].y - 1;
        layout.lines[KAKURO_ACROSS][y] |= 1U << x;
        layout.lines[KAKURO_DOWN][x] |= 1U << y;
    }
    struct puzzle *puzzle = NULL;
    for (int turn = 1; turn < 2 * LEVEL_COUNT && !puzzle && budget_check(budget); turn++) {
        int near = (int)level + (turn % 2 ? turn / 2 : -turn / 2);
        if (near >= 0 && near < LEVEL_COUNT)
            puzzle = try_kakuro(&layout, (enum level)near, rng,
                                (budget->limit - budget->spent) / 2 + 1, budget);
    }
    return puzzle;
}

static struct puzzle *fill(const struct draft *shape, const struct puzzle *bare, enum level level,
                           uint64_t seed, struct budget *budget, struct error *why)
{
    bool lines = kinds[shape->kind].has_lines;
    if (!lines && MAX(shape->width, shape->height) > KAKURO_MAX_SIZE) {
        error_set(why, 0, "a Kakuro can be filled up to %d squares a side", KAKURO_MAX_SIZE);
        return NULL;
    }
    struct rng rng = rng_seeded(seed);
    struct puzzle *puzzle = lines ? shape_search(shape, bare, level, &rng, budget)
                                  : fill_kakuro(bare, level, &rng, budget);
    if (puzzle)
        puzzle_set_name(puzzle, bare->name);
    else
        error_set(why, 0, "no puzzle with one solution was found in this shape; try %s",
                  !lines                   ? "more blocks"
                  : puzzle_has_clues(bare) ? "smaller cages"
                                           : "more givens");
    return puzzle;
}

struct puzzle *shape_fill(const struct draft *shape, enum level level, uint64_t seed,
                          struct budget *budget, struct error *why)
{
    struct draft *draft = without_clues(shape);
    struct puzzle *bare = draft_build(draft, why);
    if (!bare && check_build(draft, why))
        bare = draft_outline(draft);
    struct puzzle *puzzle = bare && check_puzzle(bare, why) && check_givens(shape, bare, why) &&
                                    check_variant(shape, bare, budget, why)
                                ? fill(shape, bare, level, seed, budget, why)
                                : NULL;
    puzzle_free(bare);
    draft_free(draft);
    return puzzle;
}
