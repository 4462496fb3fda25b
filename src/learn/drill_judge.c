#include "learn/drill_judge.h"

#include "puzzle/names.h"
#include "rules/ask.h"
#include "rules/engine.h"
#include "rules/hint.h"
#include "rules/wording.h"

enum {
    MOST_LINKS = 12,    /* of an argument that the player was not asked to find */
    MOST_WORK = 300000, /* in search of one */
};

struct wanted {
    const struct grid *grid;
    struct drill_move move;
    size_t most_links, most_innies;
    struct step *found;
};

/* To strike all of a cell's other candidates is to place a value, and the other way round. */
static bool makes_move(const struct grid *grid, const struct step *step, struct drill_move move)
{
    digit_set placed = step_digits_at(&step->placements, move.cell);
    digit_set removed = step_digits_at(&step->removals, move.cell);
    digit_set left = placed ? placed : grid->candidates[move.cell] & ~removed;
    return (placed || removed) &&
           (move.places ? left == digit_bit(move.digit) : !has_digit(left, move.digit));
}

static bool take_if_it_makes_move(const struct step *step, void *context)
{
    struct wanted *wanted = context;
    if (step->links.count > wanted->most_links || !makes_move(wanted->grid, step, wanted->move))
        return false;
    step_copy(wanted->found, step);
    return true;
}

static bool take_if_as_few_innies(const struct step *step, void *context)
{
    const struct wanted *wanted = context;
    size_t unknowns = 0;
    for (size_t cell = 0; cell < wanted->grid->puzzle->cell_count; cell++)
        unknowns += !wanted->grid->values[cell] &&
                    (step_digits_at(&step->reasons, cell) || step_digits_at(&step->removals, cell));
    return unknowns <= wanted->most_innies && take_if_it_makes_move(step, context);
}

static bool find_by_technique(const struct drill *drill, struct drill_move move, struct step *step)
{
    struct budget budget = {0};
    struct engine *engine = engine_new(&drill->grid, true, &budget);
    struct wanted wanted = {&drill->grid, move, SIZE_MAX, (size_t)techniques[drill->technique].size,
                            step};
    bool found = engine_scan(engine, drill->technique, take_if_it_makes_move, &wanted);

    /* These two fill only the first cell of a pair, and on a tiny board look at single lines only.
     * The general technique finds their other instances. */
    if (!found &&
        (drill->technique == TECHNIQUE_ONE_INNIE || drill->technique == TECHNIQUE_TWO_INNIES))
        found = engine_scan(engine, TECHNIQUE_INNIES, take_if_as_few_innies, &wanted);
    engine_free(engine);
    return found;
}

/* The easiest step that makes the move, short of the trials that no person would follow. */
static bool find_by_any(const struct grid *grid, struct drill_move move, struct step *step)
{
    struct budget budget = {.limit = MOST_WORK};
    struct engine *engine = engine_new(grid, true, &budget);
    struct wanted wanted = {grid, move, MOST_LINKS, 0, step};
    struct ladder ladder = ladders[grid->puzzle->kind];
    size_t count = ladder_place(ladder, TECHNIQUE_DEEP_TRIAL);
    bool found = false;
    for (size_t i = 0; i < count && !found; i++)
        found = engine_scan(engine, ladder.rungs[i].technique, take_if_it_makes_move, &wanted);
    engine_free(engine);
    return found;
}

static bool refute(struct grid *grid, struct drill_move move, struct step *step)
{
    struct budget budget = {.limit = MOST_WORK};
    step_list steps = {0};
    ask_why_not(grid, move.cell, move.digit, &budget, &steps);
    bool found = steps.count > 0 && steps.items[0].links.count <= MOST_LINKS;
    if (found) {
        step_copy(step, &steps.items[0]);
        grid->candidates[move.cell] |= digit_bit(move.digit);
    }
    steps_free(&steps);
    return found;
}

/* The argument, carried as far as the move. */
static void explain(const struct drill *drill, struct drill_move move, struct drill_answer *answer)
{
    struct step *step = &answer->step;
    if (!drill->marks)
        hint_cite_values(&answer->grid, step, &(struct budget){.limit = MOST_WORK});
    wording_reason(&answer->words, &answer->grid, step);
    if (move.places && !step_digits_at(&step->placements, move.cell))
        text_printf(&answer->words, " That leaves only %c in %s.", digit_char(move.digit),
                    name_of_cell(drill->puzzle, move.cell).text);
}

static void judge_true_move(const struct drill *drill, struct drill_move move,
                            struct drill_answer *answer)
{
    bool is_right = find_by_technique(drill, move, &answer->step);
    answer->verdict = is_right ? DRILL_RIGHT : DRILL_ELSEWHERE;
    if (!is_right && !find_by_any(&answer->grid, move, &answer->step)) {
        text_add(&answer->words, "It agrees with the solution, but no short step shows that yet.");
        return;
    }
    if (!is_right)
        text_printf(&answer->words, "It comes from another technique: %s. ",
                    techniques[answer->step.technique].title);
    explain(drill, move, answer);
}

/* A trial's last sentence says what it has proved. */
static bool is_a_trial(const struct step *step)
{
    return step->links.count > 0 &&
           step->links.items[step->links.count - 1].claim == CLAIM_IMPOSSIBLE;
}

static void judge_false_move(const struct drill *drill, struct drill_move move,
                             struct drill_answer *answer)
{
    struct name cell = name_of_cell(drill->puzzle, move.cell);
    char digit = digit_char(move.digit);
    struct drill_move opposite = {move.cell, move.digit, !move.places};
    answer->verdict = DRILL_WRONG;
    if ((move.places && refute(&answer->grid, move, &answer->step)) ||
        find_by_any(&answer->grid, opposite, &answer->step)) {
        if (!is_a_trial(&answer->step))
            text_printf(&answer->words, "%s %s be %c. ", cell.text, move.places ? "cannot" : "must",
                        digit);
        explain(drill, opposite, answer);
    } else if (move.places) {
        text_printf(&answer->words, "Nothing forces %c into %s: the solution has another digit.",
                    digit, cell.text);
    } else {
        text_printf(&answer->words, "Nothing rules %c out of %s: the solution has it there.", digit,
                    cell.text);
    }
}

void drill_judge(const struct drill *drill, struct drill_move move, struct drill_answer *answer)
{
    drill_answer_free(answer);
    answer->grid = grid_clone(&drill->grid);
    if ((drill->solution[move.cell] == move.digit) == move.places)
        judge_true_move(drill, move, answer);
    else
        judge_false_move(drill, move, answer);
}

void drill_answer_free(struct drill_answer *answer)
{
    text_free(&answer->words);
    step_free(&answer->step);
    grid_free(&answer->grid);
    *answer = (struct drill_answer){0};
}
