/* The totals of lines and boxes, in puzzles with cages. A house holds each value once, so the
 * sum of a few houses is known, and so is the number of times that each prime divides their
 * product. The cages that reach into this region must make up that total between them.
 *
 * We take each region of up to four neighbouring lines or three joined boxes, and work out each
 * cage's share: the set of totals that its cells inside can have (see region.h). A share with
 * one total is simply subtracted. The other cages are open, and there are three ways to argue
 * about them. Innies and outies writes an equation for their few empty cells inside the region
 * or, for a sum, outside it. Parity notes that if all of them but one are known to be odd or
 * even, so is the last. The most general keeps a total of one cage only if the others can make
 * up the rest, which is a subset sum, done by shifting a word that has a bit for each amount.
 *
 * Steps are held back until every region has been tried, so that those with the fewest houses
 * and unknowns are offered first. */
#include "rules/find/cages.h"
#include "rules/find/equation.h"
#include "rules/find/finders.h"
#include "rules/region.h"

enum {
    TINY_SIDE = 4,
};

/* A cage whose share can still have more than one total. */
struct open_share {
    const struct fillings *fillings;
    struct share share;
};

struct total_search {
    struct scan *scan;
    void (*try_region)(struct total_search *search);
    int measure;
    shortlist found;

    const struct region *region;
    size_t count;
    struct open_share open[REGION_MOST_CAGES];
    struct equation loose; /* the empty cells in no cage, and what they and the open cages give */
};

static void hold(struct total_search *search, size_t unknowns)
{
    struct scan *scan = search->scan;
    for (size_t i = 0; i < search->region->house_count; i++)
        scan_cite_group(scan, search->region->houses[i]);
    scan->step.numbers[REGION_MEASURE] = search->measure;
    shortlist_hold(&search->found, scan, unknowns + search->region->house_count);
}

/* Starts an equation with the region's cells that are in no cage. False if too many are empty. */
static bool add_loose_cells(const struct scan *scan, const struct region *region, int measure,
                            struct equation *equation)
{
    equation->count = 0;
    equation->total = region_total(region, measure);
    if (!cells_any(region->loose))
        return true;
    equation->total -= region_loose_total(region, scan->grid, measure);
    FOR_EACH_MEMBER (cell, region->loose) {
        if (scan->grid->values[cell])
            continue;
        if (equation->count == EQUATION_MOST_TERMS)
            return false;
        equation->terms[equation->count++] = (struct equation_term){cell, 1};
    }
    return true;
}

static bool wants_region(const struct scan *scan, const struct region *region)
{
    for (size_t i = 0; i < region->house_count; i++) {
        if (!scan_wants_group(scan, region->houses[i]))
            return false;
    }
    return !scan->sought || scan->sought->groups.count == region->house_count;
}

static void search_region(struct total_search *search, const struct region *region)
{
    search->count = 0;
    if (!wants_region(search->scan, region) ||
        !add_loose_cells(search->scan, region, search->measure, &search->loose))
        return;
    for (size_t i = 0; i < region->cage_count; i++) {
        const struct fillings *fillings = cages_fillings(search->scan, region->cages[i]);
        struct share share = region_share(region, search->scan->grid, fillings, search->measure);
        if (!share.totals || search->scan->budget->exhausted)
            return;
        if (share_is_fixed(share))
            search->loose.total -= share.least;
        else
            search->open[search->count++] = (struct open_share){fillings, share};
    }
    if (search->count + search->loose.count == 0)
        return;
    search->region = region;
    search->try_region(search);
    search->region = NULL;
}

static const struct region_list *regions_of(struct scan *scan)
{
    if (!scan->regions)
        scan->regions = regions_new(scan->puzzle);
    return scan->regions;
}

static void search_regions(struct total_search *search)
{
    LIST_EACH (region, regions_of(search->scan)->all)
        search_region(search, region);
}

static bool search_sums(struct scan *scan, void (*try_region)(struct total_search *search))
{
    struct total_search search = {.scan = scan, .try_region = try_region, .measure = MEASURE_SUM};
    search_regions(&search);
    return shortlist_offer(&search.found, scan);
}

/* Puts a cage's share into the equation, as its empty cells inside the region, or as its sum
 * less those outside. False if the cage has no sum to use, or the equation would be too long. */
static bool add_side(const struct total_search *search, const struct group *cage, bool inside,
                     struct equation *equation)
{
    const struct grid *grid = search->scan->grid;
    if (!inside && cage->op != OP_SUM)
        return false;
    int placed = region_placed_sum(search->region, grid, cage, inside);
    equation->total -= inside ? placed : cage->target.value - placed;
    FOR_EACH_CELL (cell, cage) {
        if (grid->values[cell] || cells_have(search->region->cells, cell) != inside)
            continue;
        if (equation->count == EQUATION_MOST_TERMS)
            return false;
        equation->terms[equation->count++] = (struct equation_term){cell, inside ? 1 : -1};
    }
    return true;
}

static void try_innies(struct total_search *search)
{
    for (uint32_t outies = 0; search->count <= EQUATION_MOST_TERMS && outies >> search->count == 0;
         outies++) {
        struct equation equation = search->loose;
        bool small = true;
        for (size_t i = 0; i < search->count && small; i++)
            small = add_side(search, search->open[i].fillings->cage, !(outies >> i & 1), &equation);
        if (small && equation_apply(search->scan, &equation))
            hold(search, 2 * equation.count);
    }
}

/* Where the cages nearly fit some houses, the few cells left over, in or out, have a known sum. */
bool find_innies(struct scan *scan)
{
    return search_sums(scan, try_innies);
}

/* Whether a cage's share is best told by its cells inside the region: it has no sum, or no more
 * of its empty cells are inside than out. Adds the empty cells of that side to `unknowns`. */
static bool is_told_inside(const struct total_search *search, const struct group *cage,
                           size_t *unknowns)
{
    size_t inside = 0;
    size_t outside = 0;
    FOR_EACH_CELL (cell, cage) {
        if (!search->scan->grid->values[cell])
            ++*(cells_have(search->region->cells, cell) ? &inside : &outside);
    }
    bool told_inside = cage->op != OP_SUM || inside <= outside;
    *unknowns += told_inside ? inside : outside;
    return told_inside;
}

/* Turns a step that leaves a cell of its equation one value into the placing of that value. */
static void place_if_settled(struct scan *scan)
{
    LIST_EACH (removal, scan->step.removals) {
        digit_set kept = scan_digits(scan, removal->cell) & ~removal->digits;
        if (is_single(kept) && scan->step.placements.count == 0)
            scan_place(scan, removal->cell, lowest_digit(kept));
    }
    if (scan->step.placements.count > 0)
        scan->step.removals.count = 0;
}

static void try_plain_innies(struct total_search *search, const struct region *region)
{
    struct scan *scan = search->scan;
    /* On a tiny board, boxes and pairs of lines would leave nothing for any harder technique. */
    if (scan->puzzle->width <= TINY_SIDE &&
        (region->house_count > 1 || region->houses[0]->role == ROLE_BOX))
        return;
    struct equation equation;
    if (region->cage_count == 0 || !wants_region(scan, region) ||
        !add_loose_cells(scan, region, MEASURE_SUM, &equation) ||
        equation.count > (size_t)scan->size)
        return;
    bool inside[REGION_MOST_CAGES];
    size_t unknowns = equation.count;
    search->region = region;
    for (size_t i = 0; i < region->cage_count; i++) {
        inside[i] = is_told_inside(search, region->cages[i], &unknowns);
        if (unknowns > (size_t)scan->size)
            return;
    }
    for (size_t i = 0; i < region->cage_count; i++)
        add_side(search, region->cages[i], inside[i], &equation);
    if (unknowns < (size_t)scan->size || !equation_apply(scan, &equation))
        return;
    place_if_settled(scan);
    FOR_EACH_MEMBER (cell, region->loose)
        scan_cite(scan, cell, digit_bit(scan->grid->values[cell]));
    for (size_t i = 0; i < region->cage_count; i++) {
        FOR_EACH_CELL (cell, region->cages[i]) {
            if (cells_have(region->cells, cell) == inside[i])
                scan_cite(scan, cell, digit_bit(scan->grid->values[cell]));
        }
    }
    hold(search, scan->step.removals.count > 0 ? REGION_MOST_HOUSES : 0);
}

/* Innies and outies of one or two cells, which a person finds by adding up clues and values. */
bool find_plain_innies(struct scan *scan)
{
    struct total_search search = {.scan = scan, .measure = MEASURE_SUM};
    LIST_EACH (region, regions_of(scan)->all)
        try_plain_innies(&search, region);
    return shortlist_offer(&search.found, scan);
}

/* Where the cage has one empty cell inside the region, the argument is about that cell alone. What
 * follows for the rest of the cage is a step of its own. */
static void spare_other_cells(const struct total_search *search, const struct group *cage,
                              digit_set *kept)
{
    size_t inside = 0;
    FOR_EACH_CELL (cell, cage)
        inside += !search->scan->grid->values[cell] && cells_have(search->region->cells, cell);
    for (size_t place = 0; inside == 1 && place < cage->size; place++) {
        if (!cells_have(search->region->cells, cage->cells[place]))
            kept[place] = search->scan->puzzle->digits;
    }
}

/* Keeps the fillings of one cage whose totals are among those `allowed`. */
static void allow_totals(struct total_search *search, const struct open_share *own,
                         uint64_t allowed)
{
    const struct fillings *fillings = own->fillings;
    if (fillings->all.count == 0 || !(own->share.totals & ~allowed))
        return;
    uint32_t places = cells_places(fillings->cage, search->region->cells);
    digit_set kept[MAX_DIGIT] = {0};
    LIST_EACH (filling, fillings->all) {
        if (allowed >> (filling_total(filling, places, search->measure) - own->share.least) & 1)
            filling_keep(filling, fillings->cage->size, kept);
    }
    spare_other_cells(search, fillings->cage, kept);
    cages_keep(search->scan, fillings->cage, kept);
    for (size_t i = 0; i < search->count && search->scan->step.removals.count > 0; i++) {
        FOR_EACH_CELL (cell, search->open[i].fillings->cage) {
            if (&search->open[i] != own && cells_have(search->region->cells, cell))
                scan_cite(search->scan, cell, search->scan->puzzle->digits);
        }
    }
    hold(search, search->count);
}

/* How much more the open cages must give than the least that they can. */
static int slack_of(const struct total_search *search)
{
    int slack = search->loose.total;
    for (size_t i = 0; i < search->count; i++)
        slack -= search->open[i].share.least;
    return slack;
}

static void try_parity(struct total_search *search)
{
    const struct open_share *mixed = NULL;
    for (size_t i = 0; i < search->count; i++) {
        if (share_has_one_parity(search->open[i].share))
            continue;
        if (mixed)
            return;
        mixed = &search->open[i];
    }
    if (mixed && search->count > 1 && search->loose.count == 0)
        allow_totals(search, mixed, slack_of(search) % 2 ? ~SHARE_LIKE_LEAST : SHARE_LIKE_LEAST);
}

/* If all cages but one are known to give an odd or an even share, so is the last. */
bool find_line_parity(struct scan *scan)
{
    return search_sums(scan, try_parity);
}

static void try_totals(struct total_search *search)
{
    int slack = slack_of(search);
    if (slack < 0 || slack >= SHARE_SPAN || search->loose.count > 0)
        return;
    for (size_t own = 0; own < search->count; own++) {
        uint64_t left = UINT64_C(1) << slack;
        for (size_t other = 0; other < search->count; other++)
            left = other == own ? left : share_take(left, search->open[other].share);
        allow_totals(search, &search->open[own], left);
    }
}

/* A cage's share must be one that the other cages can make up to the sum of the houses. */
bool find_line_sum(struct scan *scan)
{
    return search_sums(scan, try_totals);
}

/* The same holds for the number of times that each prime divides their product. */
bool find_line_product(struct scan *scan)
{
    struct total_search search = {.scan = scan, .try_region = try_totals};
    bool has_products = false;
    FOR_EACH_GROUP (group, scan->puzzle)
        has_products |= group_has_clue(group) && group->op != OP_SUM;
    for (; has_products && search.measure < PRIME_COUNT &&
           primes[search.measure] <= scan->puzzle->max_digit;
         search.measure++)
        search_regions(&search);
    return shortlist_offer(&search.found, scan);
}
