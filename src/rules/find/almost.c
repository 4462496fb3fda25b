/* Almost locked sets: n cells of a house with n + 1 candidates, so lacking just one of them.
 *
 * A value links two sets if all its places in one see all its places in the other. One of the two
 * must then lack it, and so hold every other value that it has. */
#include <stdlib.h>

#include "rules/find/clusters.h"
#include "rules/find/finders.h"
#include "rules/find/passes.h"
#include "rules/find/patterns.h"

enum {
    MOST_WING_DIGITS = 6,
};

struct almost {
    cell_set cells;
    digit_set digits;
    digit_set seen; /* the values that some other cell with the value sees at every home */
    int size;
    const struct group *house;
    size_t first_sight; /* in the search's sights, which has one for each of its values */
};

/* One value of one set. */
struct sight {
    cell_set seeing; /* the other places for it that see all of its homes in the set */
    uint32_t set;
    uint32_t next; /* the sight before it with the same value and first home, from 1; or 0 */
};

/* A set that is linked to the one in hand. */
struct partner {
    const struct almost *set;
    int digit;
};

struct almost_search {
    struct scan *scan;
    const struct board *board;
    LIST(struct almost) sets;
    LIST(struct sight) sights;
    uint32_t last_sight[MAX_DIGIT + 1][CELLS_MOST]; /* by value and first home, from 1; or 0 */
    LIST(struct partner) partners;                  /* in order of their linking values */
    struct passes passes;
};

/* Offers the steps that start from one set; true if the search should stop. */
typedef bool almost_rule(struct almost_search *search, const struct almost *set);

static struct sight *sight_of(const struct almost_search *search, const struct almost *set,
                              int digit)
{
    size_t rank = (size_t)digit_count(set->digits & digits_up_to(digit - 1));
    return &search->sights.items[set->first_sight + rank];
}

static bool lies_in_earlier_house(const struct almost_search *search, const struct almost *set)
{
    FOR_EACH_GROUP_OF (group, search->scan->puzzle, cells_first(set->cells)) {
        if (group < set->house && cells_within(set->cells, search->board->houses[group->index]))
            return true;
    }
    return false;
}

static cell_set homes_in(const struct almost_search *search, const struct almost *set, int digit)
{
    return cells_and(set->cells, search->board->homes[digit]);
}

/* Lets list_partners() find a set by each value that is seen. */
static void index_sights(struct almost_search *search, const struct almost *set)
{
    FOR_EACH_DIGIT (digit, set->seen) {
        struct sight *sight = sight_of(search, set, digit);
        uint32_t *last = &search->last_sight[digit][cells_first(homes_in(search, set, digit))];
        sight->next = *last;
        *last = (uint32_t)(sight - search->sights.items) + 1;
    }
}

static void add_set(struct almost_search *search, struct cluster cluster, const struct group *house)
{
    const struct board *board = search->board;
    struct almost set = {cells_at(house, cluster.places),
                         cluster.digits,
                         0,
                         cluster.size,
                         house,
                         search->sights.count};
    if (house->role != ROLE_ROW && lies_in_earlier_house(search, &set))
        return;
    FOR_EACH_DIGIT (digit, set.digits) {
        cell_set seeing = board->homes[digit];
        FOR_EACH_PLACE (place, cluster.places & board->places[digit][house->index])
            seeing = cells_and(seeing, board->peers[house->cells[place]]);
        set.seen |= cells_any(seeing) ? digit_bit(digit) : 0;
        LIST_PUSH(search->sights, (struct sight){seeing, (uint32_t)search->sets.count, 0});
    }

    /* Every rule needs two values of a set to be seen from outside it. */
    if (digit_count(set.seen) < 2) {
        search->sights.count = set.first_sight;
        return;
    }
    index_sights(search, &set);
    LIST_PUSH(search->sets, set);
}

static void list_sets(struct almost_search *search, int most_digits)
{
    cluster_list clusters = {0};
    for (size_t index = 0; index < search->board->house_count; index++) {
        const struct group *house = &search->scan->puzzle->groups[index];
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
static void list_partners(struct almost_search *search, const struct almost *set, size_t least)
{
    search->partners.count = 0;
    FOR_EACH_DIGIT (digit, set->seen) {
        cell_set seeing = sight_of(search, set, digit)->seeing;
        FOR_EACH_MEMBER (cell, seeing) {
            for (size_t next = search->last_sight[digit][cell]; next;) {
                const struct sight *other = &search->sights.items[next - 1];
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
static cell_set seeing_both(const struct almost_search *search, const struct almost *a,
                            const struct almost *b, int digit)
{
    return cells_and(sight_of(search, a, digit)->seeing, sight_of(search, b, digit)->seeing);
}

/* Those of `digits` that some cell would lose if one of the two sets had to hold them. */
static digit_set pinched_digits(const struct almost_search *search, const struct almost *a,
                                const struct almost *b, digit_set digits)
{
    digit_set pinched = 0;
    FOR_EACH_DIGIT (digit, a->seen & b->seen & digits) {
        if (cells_any(seeing_both(search, a, b, digit)))
            pinched |= digit_bit(digit);
    }
    return pinched;
}

static void remove_pinched(const struct almost_search *search, const struct almost *a,
                           const struct almost *b, digit_set digits)
{
    FOR_EACH_DIGIT (digit, digits)
        scan_remove_all(search->scan, seeing_both(search, a, b, digit), digit_bit(digit));
}

/* Those of `digits` that some cell would lose if the set had to hold them. */
static digit_set locked_digits(const struct almost_search *search, const struct almost *set,
                               digit_set digits)
{
    return pinched_digits(search, set, set, digits);
}

/* The values besides `digit` that link the two sets. */
static digit_set other_links(const struct almost_search *search, const struct almost *a,
                             const struct almost *b, int digit)
{
    digit_set links = 0;
    FOR_EACH_DIGIT (other, a->seen & b->seen & ~digit_bit(digit)) {
        if (cells_within(homes_in(search, b, other), sight_of(search, a, other)->seeing))
            links |= digit_bit(other);
    }
    return links;
}

static void cite_set(struct scan *scan, size_t part, const struct almost *set)
{
    scan_cite_part(scan, part, set->cells, set->digits);
    bool cited = false;
    LIST_EACH (group, scan->step.groups)
        cited |= *group == set->house->index;
    if (!cited)
        scan_cite_group(scan, set->house);
}

static bool offer_sets(struct scan *scan, const struct almost *first, const struct almost *second,
                       int first_link, int second_link)
{
    cite_set(scan, ALS_FIRST, first);
    cite_set(scan, ALS_SECOND, second);
    scan->step.numbers[ALS_FIRST_LINK] = first_link;
    scan->step.numbers[ALS_SECOND_LINK] = second_link;
    LIST_EACH (removal, scan->step.removals)
        scan->step.digits |= removal->digits;
    return scan_offer(scan);
}

/* Sudoku Explainer's grades for the wings of four, five and six cells. */
static double wing_grade(int size)
{
    static const double grades[MOST_WING_DIGITS + 1] = {[5] = 6.3, [6] = 6.6};
    return grades[size];
}

/* With one link, either set holds each other value that they share. With two, each set lacks one
 * of the links, so it holds all the rest of its values, and each link is in one set or
 * the other. */
static bool try_pair(struct almost_search *search, const struct almost *a, struct partner partner,
                     bool wing)
{
    const struct almost *b = partner.set;
    int size = a->size + b->size;
    if (is_single(a->seen & b->seen) || !passes_want(&search->passes, size))
        return false;
    int second = lowest_digit(other_links(search, a, b, partner.digit));
    if (second && second < partner.digit)
        return false;

    digit_set links = digit_bit(partner.digit) | digit_bit(second);
    digit_set pinched = pinched_digits(search, a, b, second ? links : ~links);
    digit_set locked_a = second ? locked_digits(search, a, ~links) : 0;
    digit_set locked_b = second ? locked_digits(search, b, ~links) : 0;
    if (!(pinched | locked_a | locked_b) || !passes_admit(&search->passes, size))
        return false;
    remove_pinched(search, a, b, pinched);
    remove_pinched(search, a, a, locked_a);
    remove_pinched(search, b, b, locked_b);
    if (wing)
        search->scan->step.grade = wing_grade(size);
    return offer_sets(search->scan, a, b, partner.digit, second);
}

static bool try_pairs(struct almost_search *search, const struct almost *set, bool wing)
{
    list_partners(search, set, wing ? 0 : (size_t)(set - search->sets.items));
    LIST_EACH (partner, search->partners) {
        if (try_pair(search, set, *partner, wing))
            return true;
    }
    return false;
}

static bool apply_wing(struct almost_search *search, const struct almost *set)
{
    search->partners.count = 0;
    return set->size == 1 && try_pairs(search, set, true);
}

static bool apply_xz(struct almost_search *search, const struct almost *set)
{
    return try_pairs(search, set, false);
}

/* The pivot holds one of its two links at least, so one of its two partners is locked. */
static bool try_trio(struct almost_search *search, const struct almost *pivot, struct partner a,
                     struct partner b)
{
    int size = pivot->size + a.set->size + b.set->size;
    if (a.set == b.set || !passes_want(&search->passes, size))
        return false;
    digit_set links = digit_bit(a.digit) | digit_bit(b.digit);
    digit_set pinched = pinched_digits(search, a.set, b.set, ~links);
    if (!pinched || !passes_admit(&search->passes, size))
        return false;
    remove_pinched(search, a.set, b.set, pinched);
    cite_set(search->scan, ALS_PIVOT, pivot);
    return offer_sets(search->scan, a.set, b.set, a.digit, b.digit);
}

/* Adds what a partner would remove if it were locked to `threats`, by value. Returns whether any
 * of that is in `earlier`. */
static bool note_threats(const struct almost_search *search, struct partner partner,
                         cell_set *threats, const cell_set *earlier)
{
    bool shared = false;
    FOR_EACH_DIGIT (digit, partner.set->seen & ~digit_bit(partner.digit)) {
        cell_set seeing = sight_of(search, partner.set, digit)->seeing;
        shared |= cells_meet(earlier[digit], seeing);
        threats[digit] = cells_or(threats[digit], seeing);
    }
    return shared;
}

/* Partners are paired off only once one threatens the same candidate as a partner by an earlier
 * link, which spares nearly all the pairs. */
static bool apply_xy_wing(struct almost_search *search, const struct almost *pivot)
{
    struct {
        cell_set by_digit[MAX_DIGIT + 1];
    } threats = {0}, earlier = {0};
    list_partners(search, pivot, 0);
    const struct partner *partners = search->partners.items;
    size_t earlier_count = 0;
    for (size_t i = 0; i < search->partners.count; i++) {
        if (partners[i].digit != partners[earlier_count].digit) {
            earlier = threats;
            earlier_count = i;
        }
        if (!note_threats(search, partners[i], threats.by_digit, earlier.by_digit))
            continue;
        for (size_t j = 0; j < earlier_count; j++) {
            if (try_trio(search, pivot, partners[j], partners[i]))
                return true;
        }
    }
    return false;
}

static bool search_sets(struct almost_search *search, almost_rule *rule)
{
    do {
        LIST_EACH (set, search->sets) {
            if (rule(search, set))
                return true;
            if (!budget_spend(search->scan->budget, 1 + search->partners.count))
                return false;
        }
    } while (passes_advance(&search->passes));
    return false;
}

static bool find_with_sets(struct scan *scan, almost_rule *rule, int most_digits)
{
    struct almost_search *search = xcalloc(1, sizeof *search);
    search->scan = scan;
    search->board = board_of(scan);
    list_sets(search, most_digits);
    bool stop = search_sets(search, rule);
    free(search->sets.items);
    free(search->sights.items);
    free(search->partners.items);
    free(search);
    return stop;
}

bool find_als_wing(struct scan *scan)
{
    return find_with_sets(scan, apply_wing, MOST_WING_DIGITS);
}

bool find_als_xz(struct scan *scan)
{
    return find_with_sets(scan, apply_xz, MAX_DIGIT);
}

bool find_als_xy_wing(struct scan *scan)
{
    return find_with_sets(scan, apply_xy_wing, MAX_DIGIT);
}
