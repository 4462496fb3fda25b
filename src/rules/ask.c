#include "rules/ask.h"

#include "rules/engine.h"
#include "rules/find/proof.h"

enum {
    MOST_SEEN = 5000, /* steps of one technique, in search of those about the cell */
    FEW_LINKS = 4,    /* a trial this short is easier to follow than a pattern */
    MOST_LINKS = 12,  /* of a trial that nobody asked for by its digit */
};

struct inquiry {
    size_t cell;
    digit_set digits; /* those in question */
    bool wants_value;
    struct step *best;
    int best_count; /* of the digits in question that it rules out */
    size_t room;
};

static bool take_if_it_says_more(const struct step *step, void *context)
{
    struct inquiry *inquiry = context;
    digit_set placed = step_digits_at(&step->placements, inquiry->cell);
    digit_set gone = inquiry->digits & step_digits_at(&step->removals, inquiry->cell);
    bool places = placed && (inquiry->wants_value || (inquiry->digits & ~placed));
    int count = places ? MAX_DIGIT : inquiry->wants_value ? 0 : digit_count(gone);
    /* A step that fills another cell is worded for that cell. */
    if (count > inquiry->best_count && (places || !step->placements.count)) {
        struct step *best = inquiry->best;
        inquiry->best_count = count;
        step_copy(best, step);
        best->placements.count = best->removals.count = 0;
        step_add_digits(places ? &best->placements : &best->removals, inquiry->cell,
                        places ? placed : gone);
    }
    return places || --inquiry->room == 0;
}

/* Of the lowest level that has an answer, short of chains and trials, the step that says most. */
static bool inquire(struct engine *engine, struct inquiry inquiry)
{
    struct ladder ladder = ladder_up_to(engine_grid(engine)->puzzle->kind, LEVEL_HARD);
    for (size_t i = 0; i < ladder.count && inquiry.best_count < digit_count(inquiry.digits); i++) {
        if (inquiry.best_count && ladder.rungs[i].level > ladder.rungs[i - 1].level)
            break;
        inquiry.room = MOST_SEEN;
        engine_scan(engine, ladder.rungs[i].technique, take_if_it_says_more, &inquiry);
    }
    return inquiry.best_count > 0;
}

static void keep_if_shorter(struct step *best, const struct step *step)
{
    if (step->links.count && (!best->links.count || step->links.count < best->links.count))
        step_copy(best, step);
}

/* Supposes each of the digits in turn, and keeps the shortest way to a contradiction. */
static void refute(const struct grid *grid, size_t cell, digit_set digits, struct budget *budget,
                   struct step *best)
{
    struct grid filtered = grid_clone(grid);
    for (size_t other = 0; other < grid->puzzle->cell_count; other++) {
        if (!grid->values[other])
            filtered.candidates[other] &=
                grid->puzzle->cells[other].allowed & ~grid_excluded(grid, other);
    }
    struct trial trial = trial_new(&filtered, REACH_PATTERNS, budget);
    struct step step = {0};
    FOR_EACH_DIGIT (digit, digits & filtered.candidates[cell]) {
        struct link assumption = trial_supposing(cell, digit_bit(digit));
        if (trial_run(&trial, assumption, SIZE_MAX) != TRIAL_CONTRADICTION)
            continue;
        step_clear(&step);
        proof_write(&trial, &step);
        step.technique = step.links.count <= FEW_LINKS ? TECHNIQUE_SHORT_TRIAL : TECHNIQUE_TRIAL;
        step.grade = techniques[step.technique].grade;
        step_add_digits(&step.removals, cell, assumption.digits);
        keep_if_shorter(best, &step);
    }
    budget_spend(budget, trial.work);
    step_free(&step);
    trial_free(&trial);
    grid_free(&filtered);
}

static bool narrow(struct engine *engine, size_t cell, bool may_try, struct budget *budget,
                   struct step *step)
{
    digit_set digits = engine_grid(engine)->candidates[cell];
    if (inquire(engine, (struct inquiry){cell, digits, .wants_value = true, .best = step}) ||
        inquire(engine, (struct inquiry){cell, digits, .best = step}))
        return true;
    if (!may_try)
        return false;
    refute(engine_grid(engine), cell, digits, budget, step);
    return step->links.count > 0 && step->links.count <= MOST_LINKS;
}

void ask_about(const struct grid *grid, size_t cell, struct budget *budget, step_list *steps)
{
    struct engine *engine = engine_new(grid, true, budget);
    struct step step = {0};
    while (!engine_grid(engine)->values[cell] &&
           narrow(engine, cell, steps->count == 0, budget, &step)) {
        steps_add(steps, &step);
        engine_apply(engine, &step);
    }
    if (budget->exhausted)
        steps_free(steps);
    step_free(&step);
    engine_free(engine);
}

void ask_why_not(const struct grid *grid, size_t cell, int digit, struct budget *budget,
                 step_list *steps)
{
    struct grid open = grid_clone(grid);
    struct step trial = {0};
    struct step pattern = {0};
    open.candidates[cell] |= digit_bit(digit);
    refute(&open, cell, digit_bit(digit), budget, &trial);

    struct engine *engine = engine_new(&open, true, budget);
    bool is_brief = trial.links.count > 0 && trial.links.count <= FEW_LINKS;
    if (!is_brief && inquire(engine, (struct inquiry){cell, digit_bit(digit), .best = &pattern}))
        steps_add(steps, &pattern);
    else if (trial.links.count)
        steps_add(steps, &trial);
    if (budget->exhausted)
        steps_free(steps);
    engine_free(engine);
    step_free(&pattern);
    step_free(&trial);
    grid_free(&open);
}
