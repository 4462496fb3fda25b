/* Looks for small changes that leave one solution. Each sort of alteration is tried at the cells in
 * doubt. Where no one of them is enough, the one that leaves least doubt is kept, and the search
 * goes on where two solutions still differ. */
#include <stdlib.h>
#include <string.h>

#include "base/share.h"
#include "diagnose/alter.h"
#include "diagnose/diagnosis.h"
#include "diagnose/stages.h"
#include "generate/judge.h"

enum {
    MOST_SITES = 24,   /* for each step */
    STEPS_IN_FULL = 3, /* that are put in words, and chosen with care */
    LATER_SITES = 2,
    OFFERS_PER_SORT = 2,
    MOST_OFFERS = 5,
};

/* A draft on its way to one solution. */
struct treatment {
    struct draft *draft;
    struct puzzle *puzzle;
    struct text words;
    size_t steps;
    size_t first_cell;
    size_t doubt;
    LIST(size_t) sites; /* cells known to be in doubt */
};

struct remedy_search {
    struct probe *probe;
    struct diagnosis *diagnosis;
    const struct alteration *alteration;
    size_t first_offer; /* of this sort */
    struct rng rng;
};

static void treatment_free(struct treatment *treatment)
{
    draft_free(treatment->draft);
    puzzle_free(treatment->puzzle);
    text_free(&treatment->words);
    free(treatment->sites.items);
}

/* The answer was only borrowed, except where the setter had written one. */
static void add_offer(struct remedy_search *search, const struct treatment *done)
{
    LIST_EACH (offer, search->diagnosis->offers) {
        if (strcmp(text_string(&offer->words), text_string(&done->words)) == 0)
            return;
    }
    struct proposal offer = {{CLUE_GIVEN, done->first_cell},
                             .verdict = VERDICT_UNIQUE,
                             .draft = draft_copy(done->draft)};
    for (size_t i = 0; i < draft_area(offer.draft); i++) {
        if (!search->probe->draft->squares[i].answer)
            offer.draft->squares[i].answer = 0;
    }
    text_add(&offer.words, text_string(&done->words));
    if (done->steps > STEPS_IN_FULL)
        text_printf(&offer.words, "; and %zu more", done->steps - STEPS_IN_FULL);
    LIST_PUSH(search->diagnosis->offers, offer);
}

/* One step on from `from`; its puzzle is NULL if the alteration does not apply. */
static struct treatment alter(const struct remedy_search *search, const struct treatment *from,
                              size_t cell, int way)
{
    struct treatment next = {draft_copy(from->draft), .steps = from->steps + 1,
                             .first_cell = from->steps ? from->first_cell : cell};
    struct text words = {0};
    if (search->alteration->make(
            &(struct alteration_site){from->puzzle, cell, way, next.draft, &words}))
        next.puzzle = draft_build(next.draft, &(struct error){0});
    text_add(&next.words, text_string(&from->words));
    if (from->steps < STEPS_IN_FULL)
        text_printf(&next.words, "%s%s", from->steps ? "; " : "", text_string(&words));
    text_free(&words);
    return next;
}

/* Offers the treatment if it is finished. Otherwise swaps it with `best` if it is better. */
static void examine(struct remedy_search *search, struct treatment *next, struct treatment *best)
{
    struct probe *probe = search->probe;
    enum verdict verdict = probe_solve(probe, next->puzzle, EFFORT_TRY);
    if (verdict == VERDICT_UNIQUE)
        add_offer(search, next);
    if (verdict != VERDICT_MULTIPLE)
        return;
    for (size_t cell = 0; cell < next->puzzle->cell_count; cell++) {
        if (probe->first[cell] != probe->second[cell])
            LIST_PUSH(next->sites, cell);
    }
    next->doubt = judge_doubt(next->puzzle, probe->budget);
    if (!best->draft || next->doubt < best->doubt) {
        struct treatment worse = *best;
        *best = *next;
        *next = worse;
    }
}

static size_t offers_made(const struct remedy_search *search)
{
    return search->diagnosis->offers.count - search->first_offer;
}

/* The best step on from here; it has no draft if there is none. */
static struct treatment step(struct remedy_search *search, struct treatment *from)
{
    struct treatment best = {0};
    size_t wanted = from->steps == 0 ? OFFERS_PER_SORT : 1;
    size_t most = from->steps < STEPS_IN_FULL ? MOST_SITES : LATER_SITES;
    rng_shuffle(&search->rng, from->sites.items, from->sites.count, sizeof(size_t));
    for (size_t i = 0; i < MIN(most, from->sites.count) && offers_made(search) < wanted; i++) {
        size_t before = offers_made(search);
        for (int way = 0; way < search->alteration->ways && offers_made(search) == before &&
                          budget_check(search->probe->budget);
             way++) {
            struct treatment next = alter(search, from, from->sites.items[i], way);
            if (next.puzzle)
                examine(search, &next, &best);
            treatment_free(&next);
        }
    }
    return best;
}

static void treat(struct remedy_search *search, struct treatment *start, size_t most_steps)
{
    struct treatment now = step(search, start);
    while (now.draft && now.steps < most_steps && offers_made(search) == 0) {
        struct treatment next = step(search, &now);
        treatment_free(&now);
        now = next;
    }
    treatment_free(&now);
}

void find_remedies(struct probe *probe, struct diagnosis *diagnosis, const uint8_t *answer)
{
    const struct puzzle *puzzle = diagnosis->puzzle;
    struct treatment start = {draft_copy(probe->draft), .puzzle = puzzle_copy(puzzle)};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        draft_at(start.draft, puzzle->cells[cell].x, puzzle->cells[cell].y)->answer = answer[cell];
        if (!is_single(diagnosis->values[cell]))
            LIST_PUSH(start.sites, cell);
    }

    /* Changes of several steps are a last resort. No sort may use up the work of the later ones. */
    struct budget *whole = probe->budget;
    for (int pass = 0; pass < 2 && diagnosis->offers.count == 0; pass++) {
        for (size_t i = 0; i < ALTERATION_COUNT && diagnosis->offers.count < MOST_OFFERS; i++) {
            struct budget share = share_of(whole, whole->limit / ALTERATION_COUNT);
            struct remedy_search search = {probe, diagnosis, &alterations[i],
                                           diagnosis->offers.count, rng_seeded(i)};
            probe->budget = &share;
            treat(&search, &start, pass == 0 ? 1 : alterations[i].most_steps);
            share_charge(whole, &share);
        }
    }
    probe->budget = whole;
    treatment_free(&start);
}
