/* Almost locked sets. If n cells of a house have n + 1 candidates between them, they hold all of
 * those values but one. So once we know a value that the set lacks, it is locked: it holds all
 * the others.
 *
 * A value links two sets if all its places in one see all its places in the other. At most one
 * of the sets can hold it, so at least one is locked. Any other value that both have is then in
 * one set or the other, and goes from each cell that sees all its places in both. That is
 * ALS-XZ, or an ALS-wing where one set is a single cell; that of four cells is the WXYZ-wing. In an
 * ALS-XY-wing, a pivot set is linked to two others by different values. It lacks only one value, so
 * it holds one of the links, and again one of the two others is locked.
 *
 * A position has too many sets to try every pair. So for each value of each set we work out,
 * once, the cells that see all its places there, and we index the sets by each value and its
 * first place. The partners of a set are then looked up from just those cells. The search is
 * repeated for each total number of cells (see passes.h), so that the smallest step comes first. */
#include <stdlib.h>

#include "rules/find/clusters.h"
#include "rules/find/finders.h"
#include "rules/find/passes.h"
#include "rules/find/patterns.h"

enum {
    MOST_WING_DIGITS = 6,
};

/* Sudoku Explainer's grades for wings, by their cells; 0 stands for the technique's own. */
static const double wing_grades[MOST_WING_DIGITS + 1] = {[5] = 6.3, [6] = 6.6};

struct almost_set {
    cell_set cells;
    digit_set digits;
    digit_set seen; /* the values whose `seeing` is not empty */
    int size;
    const struct group *house;
    size_t first_entry; /* in the search's entries; it has one for each of its values */
};

/* One value of one set. */
struct value_entry {
    cell_set seeing; /* the other places for it that see all of its places in the set */
    uint32_t set;
    uint32_t next; /* the entry before it with the same value and first place, from 1; or 0 */
};

/* A set that is linked to the one in hand. */
struct partner {
    const struct almost_set *set;
    int digit;
};

struct almost_search {
    struct scan *scan;
    const struct pattern_board *board;
    LIST(struct almost_set) sets;
    LIST(struct value_entry) entries;
    uint32_t last_entry[MAX_DIGIT + 1][CELLS_MOST]; /* by value and first place, from 1; or 0 */
    LIST(struct partner) partners;                  /* in order of their linking values */
    struct passes passes;
    bool wing; /* one set of each pair must be a single cell */
};

static struct value_entry *entry_of(const struct almost_search *search,
                                    const struct almost_set *set, int digit)
{
    size_t rank = (size_t)digit_count(set->digits & digits_up_to(digit - 1));
    return &search->entries.items[set->first_entry + rank];
}

static bool lies_in_earlier_house(const struct almost_search *search, const struct almost_set *set)
{
    FOR_EACH_GROUP_OF (group, search->scan->puzzle, cells_first(set->cells)) {
        if (group < set->house && cells_within(set->cells, search->board->houses[group->index]))
            return true;
    }
    return false;
}

static cell_set homes_in(const struct almost_search *search, const struct almost_set *set,
                         int digit)
{
    return cells_and(set->cells, search->board->homes[digit]);
}

/* Lets list_partners() find a set by each value that is seen. */
static void index_entries(struct almost_search *search, const struct almost_set *set)
{
    FOR_EACH_DIGIT (digit, set->seen) {
        struct value_entry *entry = entry_of(search, set, digit);
        uint32_t *last = &search->last_entry[digit][cells_first(homes_in(search, set, digit))];
        entry->next = *last;
        *last = (uint32_t)(entry - search->entries.items) + 1;
    }
}

static void add_set(struct almost_search *search, struct cluster cluster, const struct group *house)
{
    const struct pattern_board *board = search->board;
    struct almost_set set = {.cells = cells_at(house, cluster.places),
                             .digits = cluster.digits,
                             .size = cluster.size,
                             .house = house,
                             .first_entry = search->entries.count};
    if (house->role != ROLE_ROW && lies_in_earlier_house(search, &set))
        return;
    FOR_EACH_DIGIT (digit, set.digits) {
        cell_set seeing = board->homes[digit];
        FOR_EACH_PLACE (place, cluster.places & board->places[digit][house->index])
            seeing = cells_and(seeing, board->peers[house->cells[place]]);
        set.seen |= cells_any(seeing) ? digit_bit(digit) : 0;
        LIST_PUSH(search->entries, (struct value_entry){seeing, (uint32_t)search->sets.count, 0});
    }

    /* Every rule needs two values of a set to be seen from outside it. */
    if (digit_count(set.seen) < 2) {
        search->entries.count = set.first_entry;
        return;
    }
    index_entries(search, &set);
    LIST_PUSH(search->sets, set);
}

static void list_sets(struct almost_search *search, int most_digits)
{
    cluster_list clusters = {0};
    for (size_t index = 0; index < search->board->house_count; index++) {
        const struct group *house = &search->scan->puzzle->groups[index];
        if (!scan_wants_group(search->scan, house))
            continue;
        clusters_list(&clusters, search->board, house, UINT32_MAX, most_digits);
        LIST_EACH (cluster, clusters) {
            if (cluster->digit_count == cluster->size + 1)
                add_set(search, *cluster, house);
        }
    }
    free(clusters.items);
}

/* Lists the sets from number `least` on that are linked to this one. Two sets of one house
 * would only make a larger set. */
static void list_partners(struct almost_search *search, const struct almost_set *set, size_t least)
{
    FOR_EACH_DIGIT (digit, set->seen) {
        cell_set seeing = entry_of(search, set, digit)->seeing;
        FOR_EACH_MEMBER (cell, seeing) {
            for (size_t next = search->last_entry[digit][cell]; next;) {
                const struct value_entry *other = &search->entries.items[next - 1];
                if (other->set < least)
                    break;
                struct partner partner = {&search->sets.items[other->set], digit};
                if (partner.set->house != set->house &&
                    cells_within(homes_in(search, partner.set, digit), seeing))
                    LIST_PUSH(search->partners, partner);
                next = other->next;
            }
        }
    }
}

/* The places for a value that see all of it in both sets. */
static cell_set seeing_both(const struct almost_search *search, const struct almost_set *a,
                            const struct almost_set *b, int digit)
{
    return cells_and(entry_of(search, a, digit)->seeing, entry_of(search, b, digit)->seeing);
}

/* Those of `digits` that some cell would lose if one of the two sets had to hold them. */
static digit_set removable_digits(const struct almost_search *search, const struct almost_set *a,
                                  const struct almost_set *b, digit_set digits)
{
    digit_set removable = 0;
    FOR_EACH_DIGIT (digit, a->seen & b->seen & digits) {
        if (cells_any(seeing_both(search, a, b, digit)))
            removable |= digit_bit(digit);
    }
    return removable;
}

static void remove_seeing_both(const struct almost_search *search, const struct almost_set *a,
                               const struct almost_set *b, digit_set digits)
{
    FOR_EACH_DIGIT (digit, digits)
        scan_remove_all(search->scan, seeing_both(search, a, b, digit), digit_bit(digit));
}

/* The values besides `digit` that link the two sets. */
static digit_set other_links(const struct almost_search *search, const struct almost_set *a,
                             const struct almost_set *b, int digit)
{
    digit_set links = 0;
    FOR_EACH_DIGIT (other, a->seen & b->seen & ~digit_bit(digit)) {
        if (cells_within(homes_in(search, b, other), entry_of(search, a, other)->seeing))
            links |= digit_bit(other);
    }
    return links;
}

static void cite_set(struct scan *scan, size_t part, const struct almost_set *set)
{
    scan_cite_part(scan, part, set->cells, set->digits);
    bool cited = false;
    LIST_EACH (group, scan->step.groups)
        cited |= *group == set->house->index;
    if (!cited)
        scan_cite_group(scan, set->house);
}

static bool offer_sets(struct scan *scan, const struct almost_set *first,
                       const struct almost_set *second, int first_link, int second_link)
{
    cite_set(scan, ALS_FIRST, first);
    cite_set(scan, ALS_SECOND, second);
    scan->step.numbers[ALS_FIRST_LINK] = first_link;
    scan->step.numbers[ALS_SECOND_LINK] = second_link;
    LIST_EACH (removal, scan->step.removals)
        scan->step.digits |= removal->digits;
    return scan_offer(scan);
}

/* With one link, either set holds each other value that they share. With two, each set lacks one
 * of the links, so it holds all the rest of its values, and each link is in one set or
 * the other. */
static bool try_pair(struct almost_search *search, const struct almost_set *a,
                     struct partner partner)
{
    const struct almost_set *b = partner.set;
    int size = a->size + b->size;
    if (is_single(a->seen & b->seen) || (search->scan->size && size != search->scan->size) ||
        !passes_want(&search->passes, size))
        return false;
    int second = lowest_digit(other_links(search, a, b, partner.digit));
    if (second && second < partner.digit)
        return false;

    digit_set links = digit_bit(partner.digit) | digit_bit(second);
    digit_set removable = removable_digits(search, a, b, second ? links : ~links);
    digit_set locked_a = second ? removable_digits(search, a, a, ~links) : 0;
    digit_set locked_b = second ? removable_digits(search, b, b, ~links) : 0;
    if (!(removable | locked_a | locked_b) || !passes_admit(&search->passes, size))
        return false;
    remove_seeing_both(search, a, b, removable);
    remove_seeing_both(search, a, a, locked_a);
    remove_seeing_both(search, b, b, locked_b);
    if (search->wing)
        search->scan->step.grade = wing_grades[size];
    return offer_sets(search->scan, a, b, partner.digit, second);
}

/* A wing starts from its single cell. Any other pair is taken once, from its earlier set. */
static bool try_pairs(struct almost_search *search, const struct almost_set *set)
{
    if (search->wing && set->size > 1)
        return false;
    list_partners(search, set, search->wing ? 0 : (size_t)(set - search->sets.items));
    LIST_EACH (partner, search->partners) {
        if (try_pair(search, set, *partner))
            return true;
    }
    return false;
}

/* The pivot holds one of its two links at least, so one of its two partners is locked. */
static bool try_trio(struct almost_search *search, const struct almost_set *pivot, struct partner a,
                     struct partner b)
{
    int size = pivot->size + a.set->size + b.set->size;
    if (a.set == b.set || !passes_want(&search->passes, size))
        return false;
    digit_set links = digit_bit(a.digit) | digit_bit(b.digit);
    digit_set removable = removable_digits(search, a.set, b.set, ~links);
    if (!removable || !passes_admit(&search->passes, size))
        return false;
    remove_seeing_both(search, a.set, b.set, removable);
    cite_set(search->scan, ALS_PIVOT, pivot);
    return offer_sets(search->scan, a.set, b.set, a.digit, b.digit);
}

/* Adds what a partner would remove if it were locked to `targets`, by value. Returns whether any
 * of that is in `earlier`. */
static bool note_targets(const struct almost_search *search, struct partner partner,
                         cell_set *targets, const cell_set *earlier)
{
    bool shared = false;
    FOR_EACH_DIGIT (digit, partner.set->seen & ~digit_bit(partner.digit)) {
        cell_set seeing = entry_of(search, partner.set, digit)->seeing;
        shared |= cells_meet(earlier[digit], seeing);
        targets[digit] = cells_or(targets[digit], seeing);
    }
    return shared;
}

/* Two partners are tried together only if this one could remove the same candidate as some
 * partner with a lower linking value. That rules out nearly all the pairs. */
static bool try_trios(struct almost_search *search, const struct almost_set *pivot)
{
    struct {
        cell_set by_digit[MAX_DIGIT + 1];
    } targets = {0}, earlier = {0};
    list_partners(search, pivot, 0);
    const struct partner *partners = search->partners.items;
    size_t earlier_count = 0;
    for (size_t i = 0; i < search->partners.count; i++) {
        if (partners[i].digit != partners[earlier_count].digit) {
            earlier = targets;
            earlier_count = i;
        }
        if (!note_targets(search, partners[i], targets.by_digit, earlier.by_digit))
            continue;
        for (size_t j = 0; j < earlier_count; j++) {
            if (try_trio(search, pivot, partners[j], partners[i]))
                return true;
        }
    }
    return false;
}

static bool search_sets(struct almost_search *search)
{
    bool trios = search->scan->step.technique == TECHNIQUE_ALS_XY_WING;
    do {
        LIST_EACH (set, search->sets) {
            search->partners.count = 0;
            if (trios ? try_trios(search, set) : try_pairs(search, set))
                return true;
            if (!budget_spend(search->scan->budget, 1 + search->partners.count))
                return false;
        }
    } while (passes_advance(&search->passes));
    return false;
}

bool find_almost_locked(struct scan *scan)
{
    struct almost_search *search = xcalloc(1, sizeof *search);
    search->scan = scan;
    search->board = board_of(scan);
    search->wing = scan->step.technique == TECHNIQUE_ALS_WING || scan->size;
    list_sets(search, scan->size ? scan->size : search->wing ? MOST_WING_DIGITS : MAX_DIGIT);
    bool stop = search_sets(search);
    free(search->sets.items);
    free(search->entries.items);
    free(search->partners.items);
    free(search);
    return stop;
}
