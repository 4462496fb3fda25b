/* Most of what a trial finds has nothing to do with its contradiction. A fact depends only on
 * earlier ones, so a single pass from the last to the first finds those that matter: the
 * contradiction is needed, and each needed fact makes its premises needed. A single's premises
 * are plain from its cause. A clue's are not, so we give its cells' struck values back one at a
 * time, and need only those without which the clue no longer gives the same result.
 *
 * An inner trial leaves only its result among the facts. If that is needed, we rewind to it and
 * run the inner trial again, and the same pass goes on from its contradiction. */
#include "rules/find/proof.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"

struct proof_trace {
    struct trial *trial;
    struct step *step;  /* takes the links, the last first; may be NULL */
    digit_set *needed;  /* for each fact, the values of it that the proof uses */
    bool *must_show;    /* for each fact, whether a clue needs it from outside */
    digit_set *scratch; /* candidates for testing a clue; NULL to take every premise */
};

/* The cell's values that had been struck before a fact. */
static digit_set struck_before(const struct trial *trial, size_t cell, uint32_t fact)
{
    digit_set struck = 0;
    FOR_EACH_DIGIT (digit, trial->start->candidates[cell] & ~trial->candidates[cell]) {
        if (trial->struck_by[trial_slot(cell, digit)] < fact)
            struck |= digit_bit(digit);
    }
    return struck;
}

static void need_struck(struct proof_trace *proof, size_t cell, digit_set digits, uint32_t fact)
{
    FOR_EACH_DIGIT (digit, digits & struck_before(proof->trial, cell, fact))
        proof->needed[proof->trial->struck_by[trial_slot(cell, digit)]] |= digit_bit(digit);
}

static bool clue_shows(const struct proof_trace *proof, const struct group *group, struct link link)
{
    digit_set kept[MAX_GROUP_SIZE];
    if (!arrange_filter(proof->trial->puzzle, group, proof->scratch, kept))
        return true;
    size_t place = 0;
    while (group->cells[place] != link.cell)
        place++;
    return link.claim != CLAIM_IMPOSSIBLE &&
           !(kept[place] & (link.claim == CLAIM_IS ? ~link.digits : link.digits));
}

static bool is_struck_from_outside(const struct trial *trial, uint32_t fact,
                                   const struct group *group)
{
    const struct fact *facts = trial->facts.items;
    return facts[fact].link.cause == CAUSE_PEER &&
           !puzzle_in_group(trial->puzzle, facts[facts[fact].parent].link.cell, group);
}

/* Gives back each struck value in turn, the latest first. If the clue then no longer shows the
 * link, the value is struck again, and the fact that struck it is needed. */
static void need_for_clue(struct proof_trace *proof, const struct group *group, struct link link,
                          uint32_t fact)
{
    const struct trial *trial = proof->trial;
    FOR_EACH_CELL (cell, group)
        proof->scratch[cell] = trial->start->candidates[cell] & ~struck_before(trial, cell, fact);
    for (uint32_t earlier = fact; earlier-- > 0;) {
        struct link loss = trial->facts.items[earlier].link;
        if (loss.claim != CLAIM_IS_NOT || !puzzle_in_group(trial->puzzle, loss.cell, group))
            continue;
        FOR_EACH_DIGIT (digit, loss.digits & ~proof->needed[earlier]) {
            if (arrange_is_slow(trial->puzzle, group) && budget_is_interrupted(trial->budget))
                return;
            proof->scratch[loss.cell] |= digit_bit(digit);
            if (!clue_shows(proof, group, link)) {
                proof->scratch[loss.cell] &= ~digit_bit(digit);
                proof->needed[earlier] |= digit_bit(digit);
                proof->must_show[earlier] |= is_struck_from_outside(trial, earlier, group);
            }
        }
    }
}

/* The two cells that had only the pair's values when it was found. */
static void need_for_pair(struct proof_trace *proof, const struct group *group, struct link link,
                          uint32_t fact)
{
    const struct trial *trial = proof->trial;
    FOR_EACH_CELL (cell, group) {
        digit_set left = trial->start->candidates[cell] & ~struck_before(trial, cell, fact);
        if (cell != link.cell && digit_count(left) == 2 && (left & link.digits))
            need_struck(proof, cell, ~left, fact);
    }
}

static void need_premises(struct proof_trace *proof, uint32_t fact)
{
    const struct trial *trial = proof->trial;
    struct link link = trial->facts.items[fact].link;
    const struct group *group = &trial->puzzle->groups[link.group];
    if (link.claim == CLAIM_IS_NOT)
        link.digits = proof->needed[fact];

    if (link.cause == CAUSE_SAME_CELL || link.cause == CAUSE_PEER || link.cause == CAUSE_PARTNER) {
        uint32_t parent = trial->facts.items[fact].parent;
        proof->needed[parent] = trial->facts.items[parent].link.digits;
    } else if (link.cause == CAUSE_LAST_CANDIDATE) {
        need_struck(proof, link.cell, trial->puzzle->digits, fact);
    } else if (link.cause == CAUSE_SET) {
        need_for_pair(proof, group, link, fact);
    } else if (link.cause == CAUSE_CLUE && proof->scratch &&
               !budget_is_interrupted(trial->budget)) {
        need_for_clue(proof, group, link, fact);
    } else if (link.cause != CAUSE_ASSUMED && link.cause != CAUSE_REFUTED) {
        FOR_EACH_CELL (cell, group)
            need_struck(proof, cell, group->house ? link.digits : trial->puzzle->digits, fact);
    }
}

/* A player is not told that a placed value leaves its peers, unless a clue then depends on that. */
static bool is_shown(const struct proof_trace *proof, size_t fact)
{
    enum cause cause = proof->trial->facts.items[fact].link.cause;
    return (cause != CAUSE_SAME_CELL && cause != CAUSE_PEER) || proof->must_show[fact];
}

/* Makes room for the facts from `first` on, which are an assumption and what led from it to a
 * contradiction. Returns the number of facts. */
static uint32_t open_case(struct proof_trace *proof, size_t first)
{
    const struct trial *trial = proof->trial;
    size_t count = trial->facts.count;
    digit_set *needed = xcalloc(count, sizeof *needed);
    bool *must_show = xcalloc(count, sizeof *must_show);
    if (first > 0) {
        memcpy(needed, proof->needed, first * sizeof *needed);
        memcpy(must_show, proof->must_show, first * sizeof *must_show);
    }
    free(proof->needed);
    free(proof->must_show);
    proof->needed = needed;
    proof->must_show = must_show;
    needed[first] = trial->facts.items[first].link.digits;
    needed[count - 1] = trial->puzzle->digits;
    return (uint32_t)count;
}

static struct proof_size trace_back(struct proof_trace *proof)
{
    struct trial *trial = proof->trial;
    struct proof_size size = {0};
    for (uint32_t fact = open_case(proof, 0); fact-- > 0;) {
        if (!proof->needed[fact])
            continue;
        struct link link = trial->facts.items[fact].link;
        link.digits &= proof->needed[fact];
        size.facts++;
        size.links += is_shown(proof, fact);
        if (proof->step && is_shown(proof, fact))
            LIST_PUSH(proof->step->links, link);
        need_premises(proof, fact);
        if (link.cause == CAUSE_REFUTED) {
            trial_rewind(trial, fact);
            if (trial_extend(trial, trial_supposing(link.cell, link.digits), SIZE_MAX) !=
                TRIAL_CONTRADICTION)
                break; /* interrupted */
            fact = open_case(proof, fact);
        }
    }
    free(proof->needed);
    free(proof->must_show);
    return size;
}

struct proof_size proof_estimate(struct trial *trial)
{
    return trace_back(&(struct proof_trace){.trial = trial});
}

struct proof_size proof_write(struct trial *trial, struct step *step)
{
    digit_set *scratch = xcalloc(trial->puzzle->cell_count, sizeof *scratch);
    struct proof_size size =
        trace_back(&(struct proof_trace){.trial = trial, .step = step, .scratch = scratch});
    free(scratch);
    struct link *links = step->links.items;
    for (size_t i = 0; i < step->links.count / 2; i++) {
        struct link early = links[step->links.count - 1 - i];
        links[step->links.count - 1 - i] = links[i];
        links[i] = early;
    }
    return size;
}
