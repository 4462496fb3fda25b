#include "rules/find/equation.h"

enum {
    TRIES_PER_WORK = 16,
};

struct equation_search {
    const struct equation *equation;
    digit_set options[EQUATION_MOST_TERMS], kept[EQUATION_MOST_TERMS];
    bool peers[EQUATION_MOST_TERMS][EQUATION_MOST_TERMS];
    int least[EQUATION_MOST_TERMS + 1], most[EQUATION_MOST_TERMS + 1]; /* from each term on */
    int values[EQUATION_MOST_TERMS];
    size_t tries;
};

/* Whether every option of the terms from `place` on is already known to be in a solution. */
static bool is_settled_from(const struct equation_search *search, size_t place)
{
    while (place < search->equation->count && search->kept[place] == search->options[place])
        place++;
    return place == search->equation->count;
}

static bool solve_from(struct equation_search *search, size_t place, int rest)
{
    search->tries++;
    if (rest < search->least[place] || rest > search->most[place])
        return false;
    if (place == search->equation->count)
        return true;
    digit_set options = search->options[place];
    for (size_t i = 0; i < place; i++)
        options &= search->peers[place][i] ? ~digit_bit(search->values[i]) : options;
    bool solved = false;
    FOR_EACH_DIGIT (digit, options) {
        if (solved && has_digit(search->kept[place], digit) && is_settled_from(search, place + 1))
            continue;
        search->values[place] = digit;
        if (solve_from(search, place + 1, rest - search->equation->terms[place].sign * digit)) {
            search->kept[place] |= digit_bit(digit);
            solved = true;
        }
    }
    return solved;
}

static struct equation_search search_for(const struct scan *scan, const struct equation *equation)
{
    struct equation_search search = {.equation = equation};
    for (size_t i = equation->count; i-- > 0;) {
        struct equation_term term = equation->terms[i];
        search.options[i] = scan_digits(scan, term.cell);
        int low = term.sign * lowest_digit(search.options[i]);
        int high = term.sign * highest_digit(search.options[i]);
        search.least[i] = search.least[i + 1] + MIN(low, high);
        search.most[i] = search.most[i + 1] + MAX(low, high);
        for (size_t j = 0; j < i; j++)
            search.peers[i][j] = puzzle_are_peers(scan->puzzle, term.cell, equation->terms[j].cell);
    }
    return search;
}

bool equation_apply(struct scan *scan, const struct equation *equation)
{
    struct equation_search search = search_for(scan, equation);
    bool solved = solve_from(&search, 0, equation->total);
    budget_spend(scan->budget, 1 + search.tries / TRIES_PER_WORK);
    bool narrows = false;
    for (size_t i = 0; i < equation->count; i++)
        narrows |= search.kept[i] != search.options[i];
    if (!solved || !narrows)
        return false;

    for (size_t i = 0; i < equation->count; i++) {
        struct equation_term term = equation->terms[i];
        if (equation->count == 1)
            scan_place(scan, term.cell, lowest_digit(search.kept[i]));
        else
            scan_remove(scan, term.cell, ~search.kept[i]);
        scan_cite(scan, term.cell, search.kept[i]);
        step_add_digits(&scan->step.parts[term.sign > 0 ? EQUATION_ADDED : EQUATION_SUBTRACTED],
                        term.cell, search.kept[i]);
    }
    scan->step.numbers[EQUATION_TOTAL] = equation->total;
    return true;
}
