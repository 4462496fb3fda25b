#include "rules/trail.h"

#include <stdlib.h>

#include "rules/premises.h"

enum {
    MOST_TRIED_ALONE = 24,
};

/* What the argument takes from one step of the trail. */
struct trail_share {
    bool chosen;
    cell_digits_list removals;
};

static bool has_time(const struct trail *trail)
{
    return trail->budget->spent < trail->until && !trail->budget->exhausted;
}

static void remove_all(struct grid *grid, const cell_digits_list *removals)
{
    LIST_EACH (removal, *removals)
        grid->candidates[removal->cell] &= ~removal->digits;
}

struct trail_offer {
    size_t index;
    int overlap; /* with what the step is likely to rest on */
};

typedef LIST(struct trail_offer) offer_list;

static int compare_offers(const void *first, const void *second)
{
    const struct trail_offer *a = first;
    const struct trail_offer *b = second;
    return a->overlap != b->overlap ? b->overlap - a->overlap
                                    : (a->index > b->index) - (a->index < b->index);
}

static offer_list offers_for(const struct trail *trail, const struct trail_share *shares,
                             size_t basis, const struct step *step, const struct grid *grid)
{
    digit_set *wanted = premises_guess(grid->puzzle, step);
    offer_list offers = {0};
    for (size_t i = 0; i < basis; i++) {
        struct trail_offer offer = {i, 0};
        LIST_EACH (removal, trail->steps.items[i].removals)
            offer.overlap += digit_count(removal->digits & wanted[removal->cell] &
                                         grid->candidates[removal->cell]);
        if (!shares[i].chosen)
            LIST_PUSH(offers, offer);
    }
    free(wanted);
    return offers;
}

/* The trail has the easier steps first, and so this is the easiest that is enough by itself. */
static bool choose_one(const struct trail *trail, struct trail_share *shares,
                       const offer_list *offers, const struct step *step, const struct grid *grid)
{
    size_t tried = 0;
    LIST_EACH (offer, *offers) {
        if (offer->overlap == 0 || tried++ >= MOST_TRIED_ALONE || !has_time(trail))
            continue;
        struct grid after = grid_clone(grid);
        remove_all(&after, &trail->steps.items[offer->index].removals);
        shares[offer->index].chosen = premises_hold(&after, step, trail->budget, NULL);
        grid_free(&after);
        if (shares[offer->index].chosen)
            return true;
    }
    return false;
}

/* Preferring the steps that do most for this one keeps their number down. */
static void choose_several(const struct trail *trail, struct trail_share *shares,
                           offer_list *offers, const struct step *step, const struct grid *grid)
{
    qsort(offers->items, offers->count, sizeof *offers->items, compare_offers);
    premise_list premises = {0};
    LIST_EACH (offer, *offers) {
        const cell_digits_list *removals = &trail->steps.items[offer->index].removals;
        LIST_PUSH(premises,
                  (struct premise){removals->items, removals->count, offer->index, false});
    }
    premises_sift(grid, step, &premises, trail->budget, trail->until);
    LIST_EACH (premise, premises)
        shares[premise->source].chosen = premise->needed;
    free(premises.items);
}

/* Chooses what else the step needs from the first `basis` of the trail. */
static void choose_steps(const struct trail *trail, struct trail_share *shares, size_t basis,
                         const struct step *step)
{
    struct grid grid = grid_clone(trail->start);
    for (size_t i = 0; i < basis; i++) {
        if (shares[i].chosen)
            remove_all(&grid, &trail->steps.items[i].removals);
    }
    offer_list offers = offers_for(trail, shares, basis, step, &grid);
    if (offers.count > 0 && !(has_time(trail) && premises_hold(&grid, step, trail->budget, NULL)) &&
        !choose_one(trail, shares, &offers, step, &grid))
        choose_several(trail, shares, &offers, step, &grid);
    free(offers.items);
    grid_free(&grid);
}

/* Takes from the chosen steps the removals that this one needs. */
static void choose_removals(const struct trail *trail, struct trail_share *shares, size_t basis,
                            const struct step *step)
{
    struct grid grid = grid_clone(trail->start);
    for (size_t i = 0; i < basis; i++)
        remove_all(&grid, &shares[i].removals);

    struct grid left = grid_clone(&grid);
    cell_digits_list singly = {0};
    premise_list premises = {0};
    digit_set *wanted = premises_guess(grid.puzzle, step);
    /* The likely ones go first, where the sifting soonest leaves the rest behind. */
    for (size_t turn = 0; turn < 2 * basis; turn++) {
        size_t i = turn % basis;
        if (!shares[i].chosen)
            continue;
        LIST_EACH (removal, trail->steps.items[i].removals) {
            digit_set digits = removal->digits & left.candidates[removal->cell];
            digits &= turn < basis ? wanted[removal->cell] : digits;
            left.candidates[removal->cell] &= ~digits;
            FOR_EACH_DIGIT (digit, digits) {
                LIST_PUSH(singly, (struct cell_digits){removal->cell, digit_bit(digit)});
                LIST_PUSH(premises, (struct premise){.count = 1, .source = i});
            }
        }
    }
    free(wanted);
    for (size_t i = 0; i < premises.count; i++)
        premises.items[i].removals = &singly.items[i];
    premises_sift(&grid, step, &premises, trail->budget, trail->until);
    LIST_EACH (premise, premises) {
        if (premise->needed)
            step_add_digits(&shares[premise->source].removals, premise->removals->cell,
                            premise->removals->digits);
    }
    free(premises.items);
    free(singly.items);
    grid_free(&left);
    grid_free(&grid);
}

static void keep_removals_still_open(struct step *step, const struct grid *grid)
{
    size_t count = 0;
    LIST_EACH (removal, step->removals) {
        digit_set open = removal->digits & grid->candidates[removal->cell];
        if (open)
            step->removals.items[count++] = (struct cell_digits){removal->cell, open};
    }
    step->removals.count = count;
}

/* Finds each step afresh where those before it lead, so that its reasons are those of that
 * position, and leaves out any with nothing to do. One that is not found is still sound, and is
 * kept as it was. */
static void retell(const struct trail *trail, const step_list *steps, step_list *told)
{
    struct grid grid = grid_clone(trail->start);
    struct step wanted = {0};
    struct step found = {0};
    for (size_t i = 0; i < steps->count; i++) {
        step_copy(&wanted, &steps->items[i]);
        keep_removals_still_open(&wanted, &grid);
        if (step_cells_changed(&wanted) == 0)
            continue;
        bool holds = premises_hold(&grid, &wanted, trail->budget, &found);
        if (holds && wanted.placements.count == 0)
            LIST_COPY(found.removals, wanted.removals);
        steps_add(told, holds ? &found : &wanted);
        step_apply(&wanted, &grid);
    }
    step_free(&found);
    step_free(&wanted);
    grid_free(&grid);
}

static size_t count_chosen(const struct trail_share *shares, size_t count)
{
    size_t chosen = 0;
    for (size_t i = 0; i < count; i++)
        chosen += shares[i].chosen;
    return chosen;
}

bool trail_argue(const struct trail *trail, const struct step *goal, size_t most,
                 step_list *argument)
{
    size_t count = trail->steps.count;
    struct trail_share *shares = xcalloc(count + 1, sizeof *shares);
    step_list backwards = {0};
    bool short_enough = true;
    for (size_t i = count + 1; short_enough && i-- > 0;) {
        if (i < count && shares[i].removals.count == 0)
            continue;
        steps_add(&backwards, i < count ? &trail->steps.items[i] : goal);
        struct step *step = &backwards.items[backwards.count - 1];
        if (i < count)
            LIST_COPY(step->removals, shares[i].removals);
        size_t basis = i < count ? trail->bases.items[i] : count;
        choose_steps(trail, shares, basis, step);
        short_enough = count_chosen(shares, count) < most;
        if (short_enough)
            choose_removals(trail, shares, basis, step);
    }
    step_list forwards = {0};
    for (size_t i = backwards.count; short_enough && i-- > 0;)
        steps_add(&forwards, &backwards.items[i]);
    retell(trail, &forwards, argument);

    steps_free(&forwards);
    steps_free(&backwards);
    for (size_t i = 0; i < count; i++)
        free(shares[i].removals.items);
    free(shares);
    return short_enough;
}

/* Whether every step after `index` is still found if that one leaves these candidates alone. Those
 * that are likely to miss them are tried first, since the answer is nearly always no. */
static bool can_spare(const struct trail *trail, const step_list *argument, size_t index,
                      const cell_digits_list *spared)
{
    bool holds = true;
    for (int pass = 0; pass < 2 && holds; pass++) {
        struct grid grid = steps_grid_after(argument, index + 1, trail->start);
        LIST_EACH (item, *spared)
            grid.candidates[item->cell] |= item->digits;
        for (size_t i = index + 1; i < argument->count && holds; i++) {
            const struct step *step = &argument->items[i];
            digit_set *wanted = premises_guess(grid.puzzle, step);
            bool likely = false;
            LIST_EACH (item, *spared)
                likely = likely || (wanted[item->cell] & item->digits);
            free(wanted);
            if (likely == (pass == 0))
                holds = has_time(trail) && premises_hold(&grid, step, trail->budget, NULL);
            step_apply(step, &grid);
        }
        grid_free(&grid);
    }
    return holds;
}

/* A step that is left with nothing to remove goes when the argument is retold. */
static bool spare_a_removal(const struct trail *trail, step_list *argument, size_t index)
{
    bool spared = false;
    LIST_EACH (removal, argument->items[index].removals) {
        FOR_EACH_DIGIT (digit, removal->digits) {
            struct cell_digits one = {removal->cell, digit_bit(digit)};
            if (can_spare(trail, argument, index, &(cell_digits_list){&one, 1, 1})) {
                removal->digits &= ~one.digits;
                spared = true;
            }
        }
    }
    return spared;
}

void trail_tighten(const struct trail *trail, step_list *argument)
{
    for (size_t i = argument->count - 1; i-- > 0;) {
        if (!spare_a_removal(trail, argument, i))
            continue;
        step_list told = {0};
        retell(trail, argument, &told);
        steps_free(argument);
        *argument = told;
    }
}
