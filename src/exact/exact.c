#include "exact/exact.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "exact/backtrack.h"
#include "exact/nine.h"
#include "puzzle/check.h"
#include "puzzle/names.h"

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_UNIQUE] = "unique",
        [VERDICT_MULTIPLE] = "multiple",
        [VERDICT_NONE] = "none",
        [VERDICT_TIMEOUT] = "timeout",
    };
    return names[verdict];
}

static void describe_difference(const struct puzzle *puzzle, const uint8_t *first,
                                const uint8_t *second, struct error *why)
{
    enum {
        MOST_NAMED = 4
    };
    size_t cells[MOST_NAMED];
    size_t count = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (first[cell] != second[cell] && count++ < MOST_NAMED)
            cells[count - 1] = cell;
    }

    struct text list = {0};
    size_t named = MIN(count, MOST_NAMED);
    for (size_t i = 0; i < named; i++) {
        text_add_separator(&list, i, named + (count > named), "and");
        text_printf(&list, "%s (%c or %c)", name_of_cell(puzzle, cells[i]).text,
                    digit_char(first[cells[i]]), digit_char(second[cells[i]]));
    }
    if (count > named)
        text_printf(&list, " and %zu more", count - named);
    error_set(why, puzzle->line, "the puzzle has more than one solution; two of them differ at %s",
              text_string(&list));
    text_free(&list);
}

/* Returns a timeout for any puzzle that it leaves to the general solver. */
static enum verdict solve_if_nine(const struct puzzle *puzzle, struct budget *budget,
                                  uint8_t *solution, uint8_t *second)
{
    if (puzzle->kind != KIND_SUDOKU || puzzle->cell_count != NINE_CELLS ||
        !puzzle_is_classic(puzzle))
        return VERDICT_TIMEOUT;
    struct nine_result result;
    nine_solve(puzzle->givens, &result);
    budget_spend(budget, result.guesses);
    if (result.verdict == VERDICT_UNIQUE || result.verdict == VERDICT_MULTIPLE)
        memcpy(solution, result.solutions[0], NINE_CELLS);
    if (result.verdict == VERDICT_MULTIPLE)
        memcpy(second, result.solutions[1], NINE_CELLS);
    return result.verdict;
}

static enum verdict solve_by_rules(const struct puzzle *puzzle, struct budget *budget,
                                   uint8_t *solution, uint8_t *second, struct error *why)
{
    enum verdict verdict = solve_if_nine(puzzle, budget, solution, second);
    struct error contradiction;
    if ((verdict == VERDICT_TIMEOUT || verdict == VERDICT_NONE) &&
        !check_puzzle(puzzle, &contradiction)) {
        if (why)
            error_set(why, contradiction.line, "the puzzle has no solution: %s",
                      contradiction.message);
        return VERDICT_NONE;
    }

    if (verdict == VERDICT_TIMEOUT)
        verdict = backtrack_solve(puzzle, budget, solution, second);
    if (why && verdict == VERDICT_MULTIPLE)
        describe_difference(puzzle, solution, second, why);
    else if (why && verdict == VERDICT_NONE)
        error_set(why, puzzle->line, "the puzzle has no solution");
    else if (why && verdict == VERDICT_TIMEOUT)
        error_set(why, puzzle->line, "the puzzle was not solved in time; see --time-limit");
    return verdict;
}

static size_t first_disagreement(const struct puzzle *puzzle, const uint8_t *solution)
{
    for (size_t cell = 0; puzzle->stated_solution && cell < puzzle->cell_count; cell++) {
        if (puzzle->stated_solution[cell] && puzzle->stated_solution[cell] != solution[cell])
            return cell;
    }
    return NO_CELL;
}

enum verdict exact_solve_twice(const struct puzzle *puzzle, struct budget *budget,
                               uint8_t *solution, uint8_t *second, struct error *why)
{
    enum verdict verdict = solve_by_rules(puzzle, budget, solution, second, why);
    size_t cell = verdict == VERDICT_UNIQUE ? first_disagreement(puzzle, solution) : NO_CELL;
    if (cell != NO_CELL)
        verdict = VERDICT_NONE;
    if (why && cell != NO_CELL)
        error_set(why, puzzle->line, "the link's solution has %c at %s, where its fields give %c",
                  digit_char(puzzle->stated_solution[cell]), name_of_cell(puzzle, cell).text,
                  digit_char(solution[cell]));
    if (why && exact_doubts_prose(puzzle, verdict)) {
        struct error cause = *why;
        error_set(why, cause.line, "%s; a rule may be only in its text", cause.message);
    }
    return verdict;
}

enum verdict exact_solve(const struct puzzle *puzzle, struct budget *budget, uint8_t *solution,
                         struct error *why)
{
    uint8_t *second = xcalloc(puzzle->cell_count, sizeof *second);
    enum verdict verdict = exact_solve_twice(puzzle, budget, solution, second, why);
    free(second);
    return verdict;
}
