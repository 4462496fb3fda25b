/* Words for the candidates that an equation over a few cells leaves. */
#include <stdlib.h>

#include "rules/find/equation.h"
#include "rules/wording/sentence.h"

enum {
    MOST_SOLUTIONS_LISTED = 8,
};

struct solution {
    int values[EQUATION_MOST_TERMS];
    int total;
};

typedef LIST(struct solution) solution_list;

/* Every way to give the terms candidates with no two peers alike, whatever their total. */
static void fill_from(const struct grid *grid, const struct equation *equation, size_t place,
                      struct solution so_far, solution_list *all)
{
    if (place == equation->count) {
        LIST_PUSH(*all, so_far);
        return;
    }
    struct equation_term term = equation->terms[place];
    digit_set options = grid->candidates[term.cell];
    for (size_t i = 0; i < place; i++) {
        if (puzzle_are_peers(grid->puzzle, term.cell, equation->terms[i].cell))
            options &= ~digit_bit(so_far.values[i]);
    }
    FOR_EACH_DIGIT (digit, options) {
        struct solution next = so_far;
        next.values[place] = digit;
        next.total += term.sign * digit;
        fill_from(grid, equation, place + 1, next, all);
    }
}

static const char *sign_before(const struct equation *equation, size_t place)
{
    return equation->terms[place].sign < 0 ? "−" : place > 0 ? "+" : "";
}

static void say_number(const struct sentence *sentence, int number)
{
    say(sentence, "%s%d", number < 0 ? "−" : "", abs(number));
}

/* Says what the other cells would have to make, for each value that a cell loses. */
static void say_losses(const struct sentence *sentence, const struct equation *equation,
                       struct cell_digits removal)
{
    struct equation others = {0};
    int sign = 1;
    bool any_added = false;
    for (size_t i = 0; i < equation->count; i++) {
        if (equation->terms[i].cell == removal.cell) {
            sign = equation->terms[i].sign;
        } else {
            others.terms[others.count++] = equation->terms[i];
            any_added = any_added || equation->terms[i].sign > 0;
        }
    }
    int turn = any_added ? 1 : -1;
    for (size_t i = 0; i < others.count; i++)
        others.terms[i].sign *= turn;
    solution_list all = {0};
    fill_from(sentence->grid, &others, 0, (struct solution){0}, &all);
    int least = INT32_MAX;
    int most = INT32_MIN;
    LIST_EACH (way, all) {
        least = MIN(least, way->total);
        most = MAX(most, way->total);
    }

    say(sentence, " ");
    for (size_t i = 0; i < others.count; i++)
        say(sentence, "%s%c", sign_before(&others, i), others.terms[i].cell);
    say(sentence, " is from ");
    say_number(sentence, least);
    say(sentence, " to ");
    say_number(sentence, most);
    digit_set beyond = 0;
    FOR_EACH_DIGIT (digit, removal.digits) {
        int need = turn * (equation->total - sign * digit);
        beyond |= need < least || need > most ? digit_bit(digit) : 0;
    }
    say(sentence, beyond ? ", so %c is not %|." : ".", removal.cell, beyond);
    FOR_EACH_DIGIT (digit, removal.digits & ~beyond) {
        int need = turn * (equation->total - sign * digit);
        bool made = false;
        LIST_EACH (way, all)
            made = made || way->total == need;
        say(sentence, " %v in %c needs it to be ", digit, removal.cell);
        say_number(sentence, need);
        say(sentence, made ? ", which takes a second %v." : ", which its candidates skip.", digit);
    }
    free(all.items);
}

void say_solutions(const struct sentence *sentence, const cell_digits_list *added,
                   const cell_digits_list *subtracted, int total)
{
    struct equation equation = {.total = total};
    LIST_EACH (term, *added)
        equation.terms[equation.count++] = (struct equation_term){term->cell, 1};
    LIST_EACH (term, *subtracted)
        equation.terms[equation.count++] = (struct equation_term){term->cell, -1};
    solution_list all = {0};
    fill_from(sentence->grid, &equation, 0, (struct solution){0}, &all);
    size_t count = 0;
    LIST_EACH (way, all) {
        if (way->total == total)
            all.items[count++] = *way;
    }
    if (count > MOST_SOLUTIONS_LISTED) {
        LIST_EACH (removal, sentence->step->removals)
            say_losses(sentence, &equation, *removal);
    } else {
        say(sentence, " Their candidates make that only as ");
        for (size_t way = 0; way < count; way++) {
            text_add_separator(sentence->out, way, count, "or");
            for (size_t i = 0; i < equation.count; i++)
                say(sentence, "%s%v", sign_before(&equation, i), all.items[way].values[i]);
        }
        say(sentence, ".");
    }
    free(all.items);
}
