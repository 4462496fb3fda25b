/* Words for arithmetic over several clues: necks, and the totals of lines and boxes. */
#include <stdlib.h>

#include "rules/find/equation.h"
#include "rules/region.h"
#include "rules/wording/sums.h"

enum {
    MOST_TOTALS_LISTED = 6,
    MOST_RUNS_LISTED = 8,
    LONGEST_LEAD = 180, /* bytes of arithmetic that may come before the point of it */
};

struct amount {
    size_t cell; /* of a placed value, or the first of a run or cage */
    int value;
};

typedef LIST(struct amount) amount_list;

static void say_cells_of(const struct sentence *sentence, const amount_list *amounts)
{
    for (size_t i = 0; i < amounts->count; i++) {
        text_add_separator(sentence->out, i, amounts->count, "and");
        say(sentence, "%c", amounts->items[i].cell);
    }
}

static int sum_of(const amount_list *amounts)
{
    int sum = 0;
    LIST_EACH (amount, *amounts)
        sum += amount->value;
    return sum;
}

/* "7 + 4 + 12 = 23" */
static void say_addition(const struct sentence *sentence, const amount_list *amounts)
{
    for (size_t i = 0; amounts->count > 1 && i < amounts->count; i++)
        say(sentence, i + 1 < amounts->count ? "%d + " : "%d = ", amounts->items[i].value);
    say(sentence, "%d", sum_of(amounts));
}

/* "A1 + A2 - B3" */
static void say_terms(const struct sentence *sentence, const cell_digits_list *added,
                      const cell_digits_list *subtracted)
{
    LIST_EACH (term, *added)
        say(sentence, term == added->items ? "%c" : " + %c", term->cell);
    LIST_EACH (term, *subtracted)
        say(sentence, " − %c", term->cell);
}

/* Says the grounds, which it frees, and "So A1 + A2 - B3 = 45 - 38 = 7", from the amounts that hold
 * the added cells and the others. Long grounds wait until the equation has been put to use. */
static void say_equation(const struct sentence *sentence, struct text *grounds, int with_added,
                         int with_subtracted)
{
    const struct step *step = sentence->step;
    bool turned = step->parts[EQUATION_ADDED].count == 0 ||
                  (step->parts[EQUATION_SUBTRACTED].count > 0 && with_added < with_subtracted);
    const cell_digits_list *added = &step->parts[turned ? EQUATION_SUBTRACTED : EQUATION_ADDED];
    const cell_digits_list *subtracted =
        &step->parts[turned ? EQUATION_ADDED : EQUATION_SUBTRACTED];
    int total = abs(step->numbers[EQUATION_TOTAL]);
    bool point_first = step->removals.count > 0 && grounds->length > LONGEST_LEAD;
    if (point_first) {
        say_terms(sentence, added, subtracted);
        say(sentence, " = %d.", total);
        say_solutions(sentence, added, subtracted, total);
        say(sentence, " Why %d? ", total);
    }
    say(sentence, "%s So ", text_string(grounds));
    say_terms(sentence, added, subtracted);
    say(sentence, " = %d − %d = %d.", turned ? with_subtracted : with_added,
        turned ? with_added : with_subtracted, total);
    if (step->removals.count > 0 && !point_first)
        say_solutions(sentence, added, subtracted, total);
    text_free(grounds);
}

/* Says what the step's runs of one direction still need, and returns it. */
static int say_runs(const struct sentence *sentence, enum role role)
{
    amount_list rests = {0};
    for (size_t i = 0; i < sentence->step->groups.count; i++) {
        const struct group *run = sentence_group(sentence, i);
        struct amount rest = {run->cells[0], run->target.value};
        FOR_EACH_CELL (cell, run)
            rest.value -= sentence->grid->values[cell];
        if (run->role == role)
            LIST_PUSH(rests, rest);
    }
    const char *direction = role == ROLE_ACROSS ? "across" : "down";
    int sum = sum_of(&rests);
    if (rests.count == 0) {
        say(sentence, "no %s run counts", direction);
    } else if (rests.count > MOST_RUNS_LISTED) {
        say(sentence, "the %d %s runs from %c to %c still need %d in all", (int)rests.count,
            direction, rests.items[0].cell, rests.items[rests.count - 1].cell, sum);
    } else {
        say(sentence, rests.count == 1 ? "the %s run at " : "the %s runs at ", direction);
        say_cells_of(sentence, &rests);
        say(sentence, rests.count == 1 ? " still needs " : " still need ");
        say_addition(sentence, &rests);
    }
    free(rests.items);
    return sum;
}

void say_neck(const struct sentence *sentence)
{
    const struct step *step = sentence->step;
    struct text grounds = {0};
    struct sentence aside = {&grounds, sentence->puzzle, sentence->grid, step};
    say(&aside, "Only %L %s a patch of empty cells to the rest. There, ", &step->reasons,
        step->reasons.count == 1 ? "ties" : "tie");
    int across = say_runs(&aside, ROLE_ACROSS);
    say(&aside, ", and ");
    int down = say_runs(&aside, ROLE_DOWN);
    say(&aside, ". Every other cell is counted both ways.");
    say_equation(sentence, &grounds, across, down);
}

static struct region region_of(const struct sentence *sentence)
{
    struct region region = {0};
    for (size_t i = 0; i < sentence->step->groups.count; i++)
        region_add_house(&region, sentence->puzzle, sentence_group(sentence, i));
    return region;
}

static struct share share_of(const struct sentence *sentence, const struct region *region,
                             const struct group *cage)
{
    struct fillings fillings = {0};
    fillings_update(&fillings, sentence->grid, cage);
    struct share share =
        region_share(region, sentence->grid, &fillings, sentence->step->numbers[REGION_MEASURE]);
    fillings_free(&fillings);
    return share;
}

static void say_region_total(const struct sentence *sentence, const struct region *region)
{
    int measure = sentence->step->numbers[REGION_MEASURE];
    int total = region_total(region, measure);
    if (measure != MEASURE_SUM)
        say(sentence, "Multiplied out, ");
    say_groups(sentence);
    if (measure != MEASURE_SUM)
        say(sentence, " %s %n factor%s of %d.", region->house_count == 1 ? "has" : "have", total,
            total == 1 ? "" : "s", primes[measure]);
    else if (region->house_count == 1)
        say(sentence, " adds up to %d.", total);
    else
        say(sentence, " add up to %d × %d = %d.", (int)region->house_count,
            sentence->puzzle->max_digit * (sentence->puzzle->max_digit + 1) / 2, total);
}

/* What is known of a region's total: from cages, and from values that stand on the board. */
struct known {
    amount_list cages, values;
};

/* Says "The cages at A1 and A3 and the value in B2 give 7 + 4 + 3 = 14", if anything is known.
 * Frees the lists and returns the sum. */
static int say_known(const struct sentence *sentence, struct known known)
{
    if (known.cages.count > 0)
        say(sentence, known.cages.count == 1 ? " The cage at " : " The cages at ");
    say_cells_of(sentence, &known.cages);
    if (known.values.count > 0)
        say(sentence, "%s the value%s in ", known.cages.count > 0 ? " and" : "",
            known.values.count == 1 ? "" : "s");
    say_cells_of(sentence, &known.values);
    amount_list all = known.cages;
    LIST_EACH (value, known.values)
        LIST_PUSH(all, *value);
    if (all.count > 0) {
        say(sentence, all.count == 1 ? " gives " : " give ");
        say_addition(sentence, &all);
    }
    int sum = sum_of(&all);
    free(all.items);
    free(known.values.items);
    return sum;
}

static void note_value(const struct sentence *sentence, size_t cell, struct known *known)
{
    int value = sentence->grid->values[cell];
    int amount = value ? measure_of(sentence->step->numbers[REGION_MEASURE], value) : 0;
    if (amount > 0)
        LIST_PUSH(known->values, (struct amount){cell, amount});
}

static void note_values_inside(const struct sentence *sentence, const struct region *region,
                               const struct group *cage, struct known *known)
{
    FOR_EACH_CELL (cell, cage) {
        if (cells_have(region->cells, cell))
            note_value(sentence, cell, known);
    }
}

/* What is known before any cage is counted. */
static struct known loose_values(const struct sentence *sentence, const struct region *region)
{
    struct known known = {0};
    FOR_EACH_MEMBER (cell, region->loose)
        note_value(sentence, cell, &known);
    return known;
}

static bool has_cell_in(const struct group *cage, const cell_digits_list *list)
{
    FOR_EACH_CELL (cell, cage) {
        if (step_digits_at(list, cell))
            return true;
    }
    return false;
}

static void say_placed_outside(const struct sentence *sentence, const struct region *region,
                               const struct group *cage)
{
    int outside = region_placed_sum(region, sentence->grid, cage, false);
    if (outside > 0)
        say(sentence, " %g has %d outside.", cage, outside);
}

/* Notes a cage's one possible share, and says where it comes from unless the board shows that. */
static void note_share(const struct sentence *sentence, const struct region *region,
                       const struct group *cage, int share, struct known *known)
{
    size_t open[2] = {0}; /* outside, inside */
    FOR_EACH_CELL (cell, cage)
        open[cells_have(region->cells, cell)] += !sentence->grid->values[cell];
    bool adds = sentence->step->numbers[REGION_MEASURE] == MEASURE_SUM;
    bool by_clue = cage->op == (adds ? OP_SUM : OP_PRODUCT) && open[false] == 0;
    if (open[true] == 0 && !(adds && by_clue && share == cage->target.value)) {
        note_values_inside(sentence, region, cage, known);
        return;
    }
    if (share == 0)
        return;
    LIST_PUSH(known->cages, (struct amount){cage->cells[0], share});
    if (by_clue) {
        if (adds)
            say_placed_outside(sentence, region, cage);
        return;
    }
    struct text ways = {0};
    if (say_ways(&(struct sentence){&ways, sentence->puzzle, sentence->grid, sentence->step}, cage,
                 MOST_TOTALS_LISTED, NULL, NULL))
        say(sentence, " %s.", text_string(&ways));
    text_free(&ways);
}

/* Returns the sum that it comes to. */
static int say_cages_of(const struct sentence *sentence, const struct region *region)
{
    const cell_digits_list *innies = &sentence->step->parts[EQUATION_ADDED];
    const cell_digits_list *outies = &sentence->step->parts[EQUATION_SUBTRACTED];
    struct known known = loose_values(sentence, region);
    say_region_total(sentence, region);
    for (size_t i = 0; i < region->cage_count; i++) {
        const struct group *cage = region->cages[i];
        if (has_cell_in(cage, innies)) {
            note_values_inside(sentence, region, cage, &known);
        } else if (has_cell_in(cage, outies)) {
            int outside = region_placed_sum(region, sentence->grid, cage, false);
            say_placed_outside(sentence, region, cage);
            LIST_PUSH(known.cages, (struct amount){cage->cells[0], cage->target.value - outside});
        } else {
            note_share(sentence, region, cage, share_of(sentence, region, cage).least, &known);
        }
    }
    int sum = say_known(sentence, known);
    if (sum > 0) {
        if (innies->count > 0)
            say(sentence, ", leaving out %L", innies);
        if (outies->count > 0)
            say(sentence, "%s counting %L outside", innies->count > 0 ? " but" : ",", outies);
        say(sentence, ".");
    }
    return sum;
}

void say_innies(const struct sentence *sentence)
{
    struct region region = region_of(sentence);
    struct text grounds = {0};
    struct sentence aside = {&grounds, sentence->puzzle, sentence->grid, sentence->step};
    int sum = say_cages_of(&aside, &region);
    say_equation(sentence, &grounds, region_total(&region, MEASURE_SUM), sum);
}

static void say_totals(const struct sentence *sentence, struct share share)
{
    size_t count = (size_t)__builtin_popcountll(share.totals);
    int span = SHARE_SPAN - __builtin_clzll(share.totals | 1);
    if (count > MOST_TOTALS_LISTED && count == (size_t)span) {
        say(sentence, "%d to %d", share.least, share.least + span - 1);
        return;
    }
    for (size_t i = 0; i < count; i++, share.totals &= share.totals - 1) {
        text_add_separator(sentence->out, i, count, "or");
        say(sentence, "%d", share.least + __builtin_ctzll(share.totals));
    }
}

static const char *parity_of(int number)
{
    return number % 2 ? "odd" : "even";
}

static void say_cells_inside(const struct sentence *sentence, const struct region *region,
                             const struct group *cage)
{
    cell_digits_list inside = {0};
    FOR_EACH_CELL (cell, cage)
        step_add_digits(&inside, cell, cells_have(region->cells, cell));
    if (inside.count < cage->size)
        say(sentence, ", in %L,", &inside);
    free(inside.items);
}

struct share_wanted {
    const struct group *cage;
    const struct region *region;
    int measure;
    struct share share;
};

static bool gives_share(const uint8_t *values, const void *context)
{
    const struct share_wanted *wanted = context;
    int above = -wanted->share.least;
    for (size_t i = 0; i < wanted->cage->size; i++) {
        if (cells_have(wanted->region->cells, wanted->cage->cells[i]))
            above += measure_of(wanted->measure, values[i]);
    }
    return above >= 0 && above < SHARE_SPAN && (wanted->share.totals >> above & 1);
}

/* Ends with the cage's one empty cell inside, and goes on only if other cells lose something. */
static void say_what_share_proves(const struct sentence *sentence,
                                  const struct share_wanted *wanted)
{
    struct clue_rest rest = clue_rest_of(sentence->grid, wanted->cage);
    struct cell_digits inside = {0};
    size_t count = 0;
    LIST_EACH (open, rest.cells) {
        if (cells_have(wanted->region->cells, open->cell) && count++ == 0)
            inside = *open;
    }
    free(rest.cells.items);
    digit_set kept = 0;
    uint8_t values[MAX_GROUP_SIZE] = {0};
    FOR_EACH_DIGIT (digit, count == 1 ? inside.digits : 0) {
        for (size_t i = 0; i < wanted->cage->size; i++) {
            size_t cell = wanted->cage->cells[i];
            values[i] = cell == inside.cell ? (uint8_t)digit : sentence->grid->values[cell];
        }
        kept |= gives_share(values, wanted) ? digit_bit(digit) : 0;
    }
    const cell_digits_list *removals = &sentence->step->removals;
    if (kept)
        say(sentence, ": %c is %|", inside.cell, kept);
    if (!kept || removals->count > 1 || removals->items[0].cell != inside.cell ||
        (removals->items[0].digits & kept)) {
        say(sentence, ". Then ");
        say_ways_left(sentence, wanted->cage, gives_share, wanted, 0);
    }
    say(sentence, ".");
}

/* Says what each cage gives but the one that loses candidates, and ends with what that one must. */
void say_shares(const struct sentence *sentence)
{
    bool by_parity = sentence->step->technique == TECHNIQUE_LINE_PARITY;
    const struct group *own =
        puzzle_group_of(sentence->puzzle, sentence->step->removals.items[0].cell, ROLE_CAGE);
    struct region region = region_of(sentence);
    struct share shares[REGION_MOST_CAGES] = {{0}};
    struct known known = loose_values(sentence, &region);
    say_region_total(sentence, &region);
    int slack =
        region_total(&region, sentence->step->numbers[REGION_MEASURE]) - sum_of(&known.values);
    for (size_t i = 0; i < region.cage_count; i++) {
        shares[i] = share_of(sentence, &region, region.cages[i]);
        slack -= shares[i].least;
        if (share_is_fixed(shares[i]))
            note_share(sentence, &region, region.cages[i], shares[i].least, &known);
    }
    if (say_known(sentence, known) > 0)
        say(sentence, ".");

    struct share needed = {0};
    uint64_t left = by_parity ? 0 : UINT64_C(1) << slack;
    for (size_t i = 0; i < region.cage_count; i++) {
        if (region.cages[i] == own) {
            needed = shares[i];
        } else if (!share_is_fixed(shares[i])) {
            say(sentence, " %g", region.cages[i]);
            say_cells_inside(sentence, &region, region.cages[i]);
            say(sentence, " gives ");
            say_totals(sentence, shares[i]);
            say(sentence, by_parity ? ", always %s." : ".", parity_of(shares[i].least));
            left = share_take(left, shares[i]);
        }
    }
    say(sentence, " So %g", own);
    say_cells_inside(sentence, &region, own);
    say(sentence, " must give ");
    bool like_least = slack % 2 == 0;
    needed.totals &= !by_parity ? left : like_least ? SHARE_LIKE_LEAST : ~SHARE_LIKE_LEAST;
    if (by_parity)
        say(sentence, "an %s sum", parity_of(needed.least + slack));
    else
        say_totals(sentence, needed);
    say(sentence, sentence->step->numbers[REGION_MEASURE] == MEASURE_SUM ? "" : " of them");
    say_what_share_proves(
        sentence,
        &(struct share_wanted){own, &region, sentence->step->numbers[REGION_MEASURE], needed});
}
