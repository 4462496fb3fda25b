/* After each sweep, a lane that has come to rest makes a guess and leaves its denial on a stack
 * that all share, and a lane that has failed takes the top of that stack. Guesses are made in the
 * cells where guesses have failed most. */
#include "exact/abreast.h"

#include <stdlib.h>

#include "exact/sweep.h"

enum {
    FEW_CHANGES = 4, /* after so few, another sweep would seldom add much */
    /* Failures. The first guesses matter most and are made knowing least, so the search starts
     * again a few times, each round twice as long as the last. */
    FIRST_RESTART = 1000,
    LAST_RESTART = 32000,
    EQUATION_BLAME = 100, /* at the start, for each cell of an equation; halved for each term */
};

struct branch {
    size_t guessed; /* the cell of the latest guess or denial */
    uint16_t candidates[SWEEP_MAX_CELLS];
};

struct abreast {
    const struct puzzle *puzzle;
    struct sweeper *sweeper;
    struct positions positions;
    bool busy[SWEEP_LANES];
    size_t guessed[SWEEP_LANES];
    struct branch root;
    LIST(struct branch) waiting;
    float blame[SWEEP_MAX_CELLS];
    float appeal[SWEEP_MAX_DIGIT + 1]; /* of a cell with so many candidates */
    size_t failures, next_restart;
};

static void restart(struct abreast *search)
{
    for (size_t lane = 0; lane < SWEEP_LANES; lane++)
        search->busy[lane] = false;
    search->waiting.count = 0;
    LIST_PUSH(search->waiting, search->root);
}

struct abreast *abreast_new(const struct puzzle *puzzle, const digit_set *candidates,
                            const equation_list *equations)
{
    struct abreast *search = xcalloc(1, sizeof *search);
    search->puzzle = puzzle;
    search->sweeper = sweeper_new(puzzle, candidates, equations);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        search->root.candidates[cell] = (uint16_t)candidates[cell];
        search->blame[cell] = 1;
    }
    LIST_EACH (equation, *equations) {
        for (size_t i = 0; i < equation->size; i++)
            search->blame[equation->terms[i].cell] +=
                (float)EQUATION_BLAME / (float)(1 << equation->size);
    }
    for (int count = 2; count <= SWEEP_MAX_DIGIT; count++)
        search->appeal[count] = 1 / (float)(count * count);
    search->next_restart = FIRST_RESTART;
    restart(search);
    return search;
}

void abreast_free(struct abreast *search)
{
    if (!search)
        return;
    sweeper_free(search->sweeper);
    free(search->waiting.items);
    free(search);
}

static void take_branch(struct abreast *search, size_t lane)
{
    const struct branch *branch = &search->waiting.items[--search->waiting.count];
    for (size_t cell = 0; cell < search->puzzle->cell_count; cell++)
        search->positions.candidates[cell][lane] = branch->candidates[cell];
    for (size_t group = search->puzzle->house_count; group < search->puzzle->group_count; group++)
        search->positions.held[group][lane] = 0;
    search->guessed[lane] = branch->guessed;
    search->busy[lane] = true;
}

/* False if the lane's cells are all filled. */
static bool make_guess(struct abreast *search, size_t lane)
{
    struct positions *positions = &search->positions;
    size_t count = search->puzzle->cell_count;
    size_t best = NO_CELL;
    float best_score = 0;
    for (size_t cell = 0; cell < count; cell++) {
        float score = search->blame[cell] * search->appeal[positions->counts[cell][lane]];
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    if (best == NO_CELL)
        return false;

    search->waiting.items = list_make_room(search->waiting.items, search->waiting.count,
                                           &search->waiting.capacity, sizeof(struct branch));
    struct branch *denial = &search->waiting.items[search->waiting.count++];
    for (size_t cell = 0; cell < count; cell++)
        denial->candidates[cell] = positions->candidates[cell][lane];
    digit_set digits = denial->candidates[best];
    digit_set guess = digit_bit(lowest_digit(digits));
    denial->candidates[best] = (uint16_t)(digits & ~guess);
    positions->candidates[best][lane] = (uint16_t)guess;
    denial->guessed = search->guessed[lane] = best;
    return true;
}

static void record_failure(struct abreast *search, size_t lane)
{
    search->busy[lane] = false;
    search->blame[search->guessed[lane]]++;
    search->failures++;
}

/* Acts on the latest sweep, and returns a lane that holds a solution, or SWEEP_LANES. */
static size_t advance(struct abreast *search)
{
    size_t solved = SWEEP_LANES;
    for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
        unsigned changes = search->positions.changes[lane];
        if (!search->busy[lane])
            continue;
        if (search->positions.failed[lane])
            record_failure(search, lane);
        else if (changes <= FEW_CHANGES && !make_guess(search, lane) && changes == 0)
            solved = lane;
    }
    return solved;
}

enum abreast_result abreast_next(struct abreast *search, struct budget *budget, uint64_t until,
                                 digit_set *solution)
{
    for (;;) {
        if (search->failures >= search->next_restart && search->next_restart <= LAST_RESTART) {
            search->next_restart *= 2;
            restart(search);
        }
        bool busy = false;
        for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
            if (!search->busy[lane] && search->waiting.count > 0)
                take_branch(search, lane);
            busy |= search->busy[lane];
        }
        if (!busy)
            return ABREAST_FINISHED;
        if (budget->spent >= until || budget->exhausted)
            return ABREAST_PAUSED;
        budget_spend(budget, sweep(search->sweeper, &search->positions));
        size_t lane = advance(search);
        if (lane < SWEEP_LANES) {
            for (size_t cell = 0; cell < search->puzzle->cell_count; cell++)
                solution[cell] = search->positions.candidates[cell][lane];
            search->busy[lane] = false;
            return ABREAST_SOLUTION;
        }
    }
}
