/* Finds the cells in doubt by asking of each other value in each cell whether some solution has it.
 * One solution answers for many cells, and a cell that is settled helps to settle the rest. */
#include <stdlib.h>
#include <string.h>

#include "base/share.h"
#include "diagnose/diagnosis.h"
#include "diagnose/stages.h"
#include "puzzle/check.h"

enum {
    SHARE_OF_BUDGET = 4, /* one part in so many: the remedies matter more */
};

static enum verdict note_solutions(struct probe *probe, digit_set *values, enum effort effort)
{
    enum verdict verdict = probe_solve(probe, probe->puzzle, effort);
    for (size_t cell = 0; verdict <= VERDICT_MULTIPLE && cell < probe->puzzle->cell_count; cell++)
        values[cell] |= digit_bit(probe->first[cell]) |
                        (verdict == VERDICT_MULTIPLE ? digit_bit(probe->second[cell]) : 0);
    return verdict;
}

/* Returns whether the cell is now known to be in doubt, or known not to be. */
static bool settle(struct probe *probe, digit_set *values, size_t cell, digit_set candidates)
{
    bool known = true;
    uint8_t *given = &probe->puzzle->givens[cell];
    FOR_EACH_DIGIT (digit, candidates & ~values[cell]) {
        *given = (uint8_t)digit;
        if (is_single(values[cell]) && note_solutions(probe, values, EFFORT_TRY) == VERDICT_TIMEOUT)
            known = false;
    }
    *given = known && is_single(values[cell]) ? (uint8_t)lowest_digit(values[cell]) : 0;
    return known || !is_single(values[cell]);
}

static void choose_answer(const struct probe *probe, uint8_t *answer)
{
    const struct puzzle *puzzle = probe->original;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        answer[cell] = draft_at(probe->draft, puzzle->cells[cell].x, puzzle->cells[cell].y)->answer;
    if (!check_solved(puzzle, answer))
        memcpy(answer, probe->first, puzzle->cell_count);
}

bool find_doubts(struct probe *probe, struct diagnosis *diagnosis, uint8_t *answer)
{
    size_t count = probe->puzzle->cell_count;
    digit_set *values = diagnosis->values = xcalloc(count, sizeof *values);
    if (note_solutions(probe, values, EFFORT_PROOF) != VERDICT_MULTIPLE)
        return false;
    choose_answer(probe, answer);
    for (size_t cell = 0; cell < count; cell++)
        values[cell] |= digit_bit(answer[cell]);

    struct budget *whole = probe->budget;
    struct budget share = share_of(whole, whole->limit / SHARE_OF_BUDGET);
    probe->budget = &share;
    struct propagator state;
    probe_propagate(probe, &state);
    diagnosis->every_doubt = true;
    for (size_t cell = 0; cell < count; cell++)
        diagnosis->every_doubt &= settle(probe, values, cell, state.candidates[cell]);
    for (size_t cell = 0; cell < count; cell++)
        diagnosis->doubt_count += !is_single(values[cell]);
    propagator_free(&state);
    share_charge(whole, &share);
    probe->budget = whole;
    return true;
}
