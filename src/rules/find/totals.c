/* The known total of a few neighbouring lines or boxes, against what their cages can give. */
#include <stdlib.h>

#include "rules/find/cages.h"
#include "rules/find/equation.h"
#include "rules/find/finders.h"
#include "rules/region.h"

enum {
    MOST_BOXES = 3,
};

/* A cage whose share is still in doubt. */
struct doubt {
    const struct fillings *fillings;
    struct share share;
};

struct account {
    struct scan *scan;
    void (*search)(struct account *account);
    int measure;
    shortlist found;

    const struct region *region;
    size_t count;
    struct doubt doubts[REGION_MOST_CAGES];
    int rest; /* the total that the cages in doubt must give */
};

static void hold(struct account *account, size_t unknowns)
{
    struct scan *scan = account->scan;
    for (size_t i = 0; i < account->region->house_count; i++)
        scan_cite_group(scan, account->region->houses[i]);
    scan->step.numbers[REGION_MEASURE] = account->measure;
    shortlist_hold(&account->found, scan, unknowns + account->region->house_count);
}

static void search_region(struct account *account, const struct region *region)
{
    account->count = 0;
    account->rest = region_total(region, account->measure);
    for (size_t i = 0; i < region->cage_count; i++) {
        const struct fillings *fillings = cages_fillings(account->scan, region->cages[i]);
        struct share share = region_share(region, account->scan->grid, fillings, account->measure);
        if (!share.totals || account->scan->budget->exhausted)
            return;
        if (share_is_fixed(share))
            account->rest -= share.least;
        else
            account->doubts[account->count++] = (struct doubt){fillings, share};
    }
    if (account->count == 0)
        return;
    account->region = region;
    account->search(account);
    account->region = NULL;
}

static void search_lines(struct account *account, const struct group *first)
{
    const struct puzzle *puzzle = account->scan->puzzle;
    struct region region = {0};
    for (int i = 0; i < REGION_MOST_HOUSES && first->number + i < puzzle->width; i++) {
        region_add_house(&region, puzzle, first + i);
        search_region(account, &region);
    }
}

static bool boxes_are_joined(const struct puzzle *puzzle, const struct region *region)
{
    int across = puzzle->width / puzzle->box_width;
    size_t joints = 0;
    for (size_t i = 0; i < region->house_count; i++) {
        for (size_t j = 0; j < i; j++) {
            int a = region->houses[i]->number;
            int b = region->houses[j]->number;
            joints += abs(a / across - b / across) + abs(a % across - b % across) == 1;
        }
    }
    return joints + 1 >= region->house_count;
}

/* Searches some boxes with one more, and then with each later one as well. */
static void search_boxes(struct account *account, const struct region *boxes,
                         const struct group *box)
{
    const struct puzzle *puzzle = account->scan->puzzle;
    struct region region = *boxes;
    region_add_house(&region, puzzle, box);
    if (boxes_are_joined(puzzle, &region))
        search_region(account, &region);
    for (int i = 1; region.house_count < MOST_BOXES && box->number + i < puzzle->width; i++)
        search_boxes(account, &region, box + i);
}

static void search_regions(struct account *account)
{
    FOR_EACH_GROUP (house, account->scan->puzzle) {
        if (house->role == ROLE_BOX)
            search_boxes(account, &(struct region){0}, house);
        else if (house->house)
            search_lines(account, house);
    }
}

static bool search_sums(struct scan *scan, void (*search)(struct account *account))
{
    struct account account = {.scan = scan, .search = search, .measure = MEASURE_SUM};
    search_regions(&account);
    return shortlist_offer(&account.found, scan);
}

/* Stands a cage's empty cells on one side of the region's edge in for its share. */
static bool add_side(const struct account *account, const struct group *cage, bool inside,
                     struct equation *equation)
{
    const struct grid *grid = account->scan->grid;
    if (!inside && cage->op != OP_SUM)
        return false;
    int placed = region_placed_sum(account->region, grid, cage, inside);
    equation->total -= inside ? placed : cage->target.value - placed;
    FOR_EACH_CELL (cell, cage) {
        if (grid->values[cell] || cells_have(account->region->cells, cell) != inside)
            continue;
        if (equation->count == EQUATION_MOST_TERMS)
            return false;
        equation->terms[equation->count++] = (struct term){cell, inside ? 1 : -1};
    }
    return true;
}

static void search_innies(struct account *account)
{
    for (uint32_t outies = 0;
         account->count <= EQUATION_MOST_TERMS && outies >> account->count == 0; outies++) {
        struct equation equation = {.total = account->rest};
        bool small = true;
        for (size_t i = 0; i < account->count && small; i++)
            small =
                add_side(account, account->doubts[i].fillings->cage, !(outies >> i & 1), &equation);
        if (small && equation_apply(account->scan, &equation))
            hold(account, 2 * equation.count);
    }
}

/* Where the cages nearly fit some houses, the few cells left over, in or out, have a known sum. */
bool find_innies(struct scan *scan)
{
    return search_sums(scan, search_innies);
}

/* Keeps the fillings of one cage whose totals are among those `allowed`. */
static void allow_totals(struct account *account, const struct doubt *own, uint64_t allowed)
{
    const struct fillings *fillings = own->fillings;
    if (fillings->all.count == 0 || !(own->share.totals & ~allowed))
        return;
    uint32_t places = fillings_places(fillings, account->region->cells);
    digit_set kept[MAX_DIGIT] = {0};
    LIST_EACH (filling, fillings->all) {
        if (allowed >> (filling_total(filling, places, account->measure) - own->share.least) & 1)
            filling_keep(filling, fillings->cage->size, kept);
    }
    cages_keep(account->scan, fillings->cage, kept);
    for (size_t i = 0; i < account->count && account->scan->step.removals.count > 0; i++) {
        if (&account->doubts[i] != own)
            cages_cite(account->scan, account->doubts[i].fillings->cage, account->region->cells);
    }
    hold(account, account->count);
}

/* How much more the cages in doubt must give than the least that they can. */
static int slack_of(const struct account *account)
{
    int slack = account->rest;
    for (size_t i = 0; i < account->count; i++)
        slack -= account->doubts[i].share.least;
    return slack;
}

static void search_parity(struct account *account)
{
    const struct doubt *mixed = NULL;
    for (size_t i = 0; i < account->count; i++) {
        if (share_has_one_parity(account->doubts[i].share))
            continue;
        if (mixed)
            return;
        mixed = &account->doubts[i];
    }
    if (mixed && account->count > 1)
        allow_totals(account, mixed, slack_of(account) % 2 ? ~SHARE_LIKE_LEAST : SHARE_LIKE_LEAST);
}

/* If all cages but one are known to give an odd or an even share, so is the last. */
bool find_line_parity(struct scan *scan)
{
    return search_sums(scan, search_parity);
}

static void search_totals(struct account *account)
{
    int slack = slack_of(account);
    if (slack < 0 || slack >= SHARE_SPAN)
        return;
    for (size_t own = 0; own < account->count; own++) {
        uint64_t left = UINT64_C(1) << slack;
        for (size_t other = 0; other < account->count; other++)
            left = other == own ? left : share_take(left, account->doubts[other].share);
        allow_totals(account, &account->doubts[own], left);
    }
}

/* A cage's share must be one that the other cages can make up to the sum of the houses. */
bool find_line_sum(struct scan *scan)
{
    return search_sums(scan, search_totals);
}

/* The same holds for the number of times that each prime divides their product. */
bool find_line_product(struct scan *scan)
{
    struct account account = {.scan = scan, .search = search_totals};
    bool has_products = false;
    FOR_EACH_GROUP (group, scan->puzzle)
        has_products |= group_has_clue(group) && group->op != OP_SUM;
    for (; has_products && account.measure < PRIME_COUNT &&
           primes[account.measure] <= scan->puzzle->max_digit;
         account.measure++)
        search_regions(&account);
    return shortlist_offer(&account.found, scan);
}
