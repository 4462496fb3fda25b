#include "generate/sudoku_variant.h"

#include <string.h>

#include "exact/exact.h"
#include "generate/filled.h"
#include "generate/jigsaw.h"

enum {
    WORK_PER_CELL = 400, /* to show that a rule is needed */
    ANSWERS_COMPARED = 8,
};

/* The marks are the same after a half turn, as the givens are. */
static void add_marks(struct draft *parts, const uint8_t *solution, int percent, struct rng *rng)
{
    size_t area = draft_area(parts), pairs = (area + 1) / 2;
    size_t wanted = pairs * (size_t)percent / 100;
    for (size_t cell = 0; wanted > 0; cell++) {
        if (rng_below(rng, pairs - cell) >= wanted)
            continue;
        wanted--;
        const size_t both[] = {cell, area - 1 - cell};
        for (size_t i = 0; i < COUNT_OF(both); i++)
            draft_allow(parts, both[i],
                        cell_marks[solution[both[i]] % 2 ? MARK_ODD : MARK_EVEN].digits);
    }
}

/* Where two sorts of sign fit, as both dots do between 1 and 2, either may be drawn. */
static void add_sign(struct draft *parts, const uint8_t *solution, unsigned sorts, size_t a,
                     size_t b, struct rng *rng)
{
    struct draft_relation fitting[RELATION_COUNT];
    size_t count = 0;
    for (enum relation_sort sort = 0; sort < RELATION_COUNT; sort++) {
        struct relation relation = {sort, relations[sort].usual_amount, false};
        if (!(sorts >> sort & 1))
            continue;
        if (relation_holds(relation, solution[a], solution[b]))
            fitting[count++] = (struct draft_relation){relation, {a, b}, 0};
        else if (relation_holds(relation, solution[b], solution[a]))
            fitting[count++] = (struct draft_relation){relation, {b, a}, 0};
    }
    if (count > 0)
        LIST_PUSH(parts->relations, fitting[rng_below(rng, count)]);
}

static void add_signs(struct draft *parts, const uint8_t *solution,
                      const struct variant_info *variant, struct rng *rng)
{
    size_t size = (size_t)parts->width;
    size_t high = variant->within_boxes ? (size_t)kind_box_height(parts->width) : size;
    size_t wide = variant->within_boxes ? size / high : size;
    for (size_t cell = 0; cell < draft_area(parts); cell++) {
        if ((cell % size + 1) % wide)
            add_sign(parts, solution, variant->signs, cell, cell + 1, rng);
        if ((cell / size + 1) % high)
            add_sign(parts, solution, variant->signs, cell, cell + size, rng);
    }
}

/* A rule about the absence of signs waits until the signs are there. */
static bool draw_answer(struct sudoku_job *job, struct draft *parts, uint8_t *solution)
{
    bool regions = false;
    FOR_EACH_VARIANT (variant, job->recipe->variants) {
        parts->rules |= variant->signs ? 0 : variant->rules;
        regions = regions || variant->regions;
    }
    struct puzzle *houses = draft_build(parts, &(struct error){0});
    bool filled = filled_puzzle(houses, job->rng, job->budget, solution);
    puzzle_free(houses);
    return filled && (!regions || jigsaw_carve(parts, solution, job->rng, job->budget));
}

static struct draft *draw_parts(struct sudoku_job *job, uint8_t *solution)
{
    struct draft *parts = draft_new(KIND_SUDOKU, job->recipe->width, job->recipe->height, 0);
    if (!draw_answer(job, parts, solution)) {
        draft_free(parts);
        return NULL;
    }
    FOR_EACH_VARIANT (variant, job->recipe->variants) {
        parts->rules |= variant->rules;
        add_marks(parts, solution, variant->percent_marked, job->rng);
        add_signs(parts, solution, variant, job->rng);
    }
    return parts;
}

/* With hardly a given to take away, it is the answer that decides the level of a puzzle of dots.
 * One with fewer dots is harder, so a high level takes the best of several. */
static size_t answers_to_compare(const struct recipe *recipe)
{
    bool dots = false;
    FOR_EACH_VARIANT (variant, recipe->variants)
        dots = dots || (variant->signs && variant->rules);
    return dots && recipe->level >= LEVEL_EXPERT ? ANSWERS_COMPARED : 1;
}

bool sudoku_variant_begin(struct sudoku_job *job, struct sudoku_draft *draft)
{
    struct draft *best = NULL;
    for (size_t left = answers_to_compare(job->recipe); left > 0; left--) {
        uint8_t solution[SUDOKU_MOST_CELLS] = {0};
        struct draft *parts = draw_parts(job, solution);
        if (parts && (!best || parts->relations.count < best->relations.count)) {
            memcpy(draft->solution, solution, sizeof solution);
            memcpy(draft->givens, solution, sizeof solution);
            draft_free(best);
            best = parts;
        } else {
            draft_free(parts);
        }
    }
    job->puzzle = best ? draft_finish(best, &(struct error){0}) : NULL;
    return job->puzzle != NULL;
}

static bool is_needed(struct sudoku_job *job, const struct variant_info *variant,
                      grid_rules instead)
{
    struct draft *parts = draft_from_puzzle(job->puzzle);
    parts->rules = (parts->rules & ~variant->rules) | instead;
    if (variant->signs)
        parts->relations.count = 0;
    for (size_t cell = 0; cell < draft_area(parts); cell++) {
        if (variant->regions)
            parts->squares[cell].region = 0;
        if (variant->percent_marked)
            parts->squares[cell].barred = 0;
    }
    struct puzzle *without = draft_finish(parts, &(struct error){0});
    struct budget allowance = {.limit = WORK_PER_CELL * without->cell_count};
    uint8_t solution[SUDOKU_MOST_CELLS];
    enum verdict verdict = exact_solve(without, &allowance, solution, NULL);
    budget_spend(job->budget, allowance.spent);
    puzzle_free(without);
    return verdict == VERDICT_MULTIPLE || verdict == VERDICT_NONE;
}

bool sudoku_variant_finish(struct sudoku_job *job)
{
    struct draft *parts = draft_from_puzzle(job->puzzle);
    for (size_t cell = 0; cell < draft_area(parts); cell++) {
        if (parts->squares[cell].given)
            parts->squares[cell].barred = 0;
    }
    puzzle_free(job->puzzle);
    job->puzzle = draft_finish(parts, &(struct error){0});

    /* Without its regions, a jigsaw may be taken to have the usual boxes, or none. */
    FOR_EACH_VARIANT (variant, job->recipe->variants) {
        if (!is_needed(job, variant, 0) ||
            (variant->regions && !is_needed(job, variant, RULE(NO_BOXES))))
            return false;
    }
    return true;
}
