/* One or two cages against a house that they cross. */
#include "rules/find/cages.h"
#include "rules/find/finders.h"
#include "rules/region.h"
#include "rules/survey.h"

enum {
    MOST_SET_PAIRS = 4096,
    SET_PAIRS_PER_WORK = 32,
};

/* A cage where it crosses a house. */
struct crossing {
    const struct group *cage;
    const struct fillings *fillings;
    uint32_t places;
    digit_set inside, outside; /* the candidates of its empty cells */
    digit_set_list sets;       /* what it can put in the house; none if unknown */
    digit_set always;          /* in each of those */
};

struct line {
    struct scan *scan;
    const struct group *house;
    struct region region;
    size_t count;
    struct crossing crossings[MAX_DIGIT]; /* the cages with an empty cell in the house */
    digit_set placed;
    digit_set loose; /* the candidates of the cells in no cage */
    shortlist found;
};

static void add_crossing(struct line *line, const struct group *cage)
{
    struct scan *scan = line->scan;
    struct crossing crossing = {.cage = cage};
    FOR_EACH_CELL (cell, cage)
        *(cells_have(line->region.cells, cell) ? &crossing.inside : &crossing.outside) |=
            scan_digits(scan, cell);
    if (!crossing.inside)
        return;
    crossing.fillings = cages_fillings(scan, cage);
    if (crossing.fillings->all.count > 0) {
        crossing.places = cells_places(cage, line->region.cells);
        crossing.sets = fillings_sets(crossing.fillings, crossing.places);
        crossing.always = crossing.inside;
        LIST_EACH (set, crossing.sets)
            crossing.always &= *set;
    } else {
        struct survey survey = survey_group(scan->grid, cage);
        crossing.always = survey_required(&survey, scan->grid, cage) & ~crossing.outside;
    }
    line->crossings[line->count++] = crossing;
}

static bool search_houses(struct scan *scan, void (*search)(struct line *line))
{
    shortlist found = {0};
    FOR_EACH_GROUP (house, scan->puzzle) {
        if (!house->house || !budget_spend(scan->budget, 1))
            break;
        if (!scan_wants_group(scan, house))
            continue;
        struct line line = {.scan = scan, .house = house, .found = found};
        FOR_EACH_CELL (cell, house)
            line.placed |= digit_bit(scan->grid->values[cell]);
        region_add_house(&line.region, scan->puzzle, house);
        FOR_EACH_MEMBER (cell, line.region.loose)
            line.loose |= scan_digits(scan, cell);
        for (size_t i = 0; i < line.region.cage_count; i++)
            add_crossing(&line, line.region.cages[i]);
        search(&line);
        found = line.found;
    }
    return shortlist_offer(&found, scan);
}

/* What the house's empty cells offer outside two cages, which may be the same. */
static digit_set offered_elsewhere(const struct line *line, const struct crossing *a,
                                   const struct crossing *b)
{
    digit_set offered = line->loose;
    for (const struct crossing *other = line->crossings; other < line->crossings + line->count;
         other++)
        offered |= other == a || other == b ? 0 : other->inside;
    return offered;
}

static void remove_elsewhere(struct line *line, const struct crossing *a, const struct crossing *b,
                             digit_set digits)
{
    FOR_EACH_CELL (cell, line->house) {
        const struct group *cage = puzzle_group_of(line->scan->puzzle, cell, ROLE_CAGE);
        if (cage != a->cage && cage != b->cage)
            scan_remove(line->scan, cell, digits);
    }
}

static void hold(struct line *line, const struct crossing *a, const struct crossing *b,
                 digit_set digits)
{
    struct scan *scan = line->scan;
    scan_cite_group(scan, line->house);
    scan_cite_group(scan, a->cage);
    if (b != a)
        scan_cite_group(scan, b->cage);
    scan->step.digits = digits;
    size_t unlisted = a->sets.count == 0 ? MOST_SET_PAIRS : 0;
    shortlist_hold(&line->found, scan, unlisted + a->sets.count + b->sets.count);
}

static void search_pointing(struct line *line)
{
    for (const struct crossing *own = line->crossings; own < line->crossings + line->count; own++) {
        digit_set digits = own->always & offered_elsewhere(line, own, own);
        if (!digits)
            continue;
        remove_elsewhere(line, own, own, digits);
        FOR_EACH_CELL (cell, own->cage)
            scan_cite(line->scan, cell, cells_have(line->region.cells, cell) ? digits : 0);
        hold(line, own, own, digits);
    }
}

/* A value that a cage must put in a house leaves the rest of that house. */
bool find_cage_pointing(struct scan *scan)
{
    return search_houses(scan, search_pointing);
}

/* Without a list, a cage that repeats nothing still needs a combination with those values. */
static void claim_by_combos(struct line *line, const struct group *cage, digit_set digits)
{
    if (!cage->distinct || !cage->combos.listed)
        return;
    struct survey survey = survey_group(line->scan->grid, cage);
    digit_set usable = survey_usable(&survey, cage, digits);
    FOR_EACH_CELL (cell, cage) {
        bool inside = cells_have(line->region.cells, cell);
        scan_remove(line->scan, cell, ~usable | (inside ? 0 : digits));
        scan_cite(line->scan, cell, inside ? digits & usable : 0);
    }
}

static void search_claiming(struct line *line)
{
    for (const struct crossing *own = line->crossings; own < line->crossings + line->count; own++) {
        digit_set digits = own->inside & ~offered_elsewhere(line, own, own) & ~line->placed;
        if (!(digits &= ~own->always))
            continue;
        digit_set kept[MAX_DIGIT] = {0};
        LIST_EACH (filling, own->fillings->all) {
            if (!(digits & ~filling_digits(filling, own->places)))
                filling_keep(filling, own->cage->size, kept);
        }
        if (own->sets.count > 0)
            cages_keep(line->scan, own->cage, kept);
        else
            claim_by_combos(line, own->cage, digits);
        hold(line, own, own, digits);
    }
}

/* A value that a house can get from only one cage must be in that cage's part of it. */
bool find_cage_claiming(struct scan *scan)
{
    return search_houses(scan, search_claiming);
}

static void keep_partnered(struct line *line, const struct crossing *own,
                           const struct crossing *other, digit_set needed)
{
    bool all_partnered = true;
    LIST_EACH (set, own->sets)
        all_partnered = all_partnered && sets_have_partner(&other->sets, *set, needed);
    if (all_partnered)
        return;
    digit_set kept[MAX_DIGIT] = {0};
    LIST_EACH (filling, own->fillings->all) {
        if (sets_have_partner(&other->sets, filling_digits(filling, own->places), needed))
            filling_keep(filling, own->cage->size, kept);
    }
    cages_keep(line->scan, own->cage, kept);
}

/* `needed` is what the two must supply between them. Returns whether that led to a step. */
static bool try_pair(struct line *line, const struct crossing *a, const struct crossing *b,
                     digit_set needed)
{
    struct scan *scan = line->scan;
    digit_set always = scan->puzzle->digits;
    LIST_EACH (first, a->sets) {
        LIST_EACH (second, b->sets)
            always &= sets_go_together(*first, *second, needed) ? *first | *second : always;
    }
    keep_partnered(line, a, b, needed);
    keep_partnered(line, b, a, needed);
    if (always & offered_elsewhere(line, a, b))
        remove_elsewhere(line, a, b, always);
    if (scan->step.removals.count == 0) {
        step_clear(&scan->step);
        return false;
    }
    FOR_EACH_CELL (cell, line->house) {
        const struct group *cage = puzzle_group_of(scan->puzzle, cell, ROLE_CAGE);
        if (cage == a->cage || cage == b->cage)
            scan_cite(scan, cell, ~step_digits_at(&scan->step.removals, cell));
    }
    hold(line, a, b, needed);
    return true;
}

static void search_pairs(struct line *line)
{
    const struct crossing *end = line->crossings + line->count;
    for (const struct crossing *a = line->crossings; a < end; a++) {
        for (const struct crossing *b = a + 1; b < end; b++) {
            size_t pairs = a->sets.count * b->sets.count;
            if (pairs == 0 || pairs > MOST_SET_PAIRS || !(a->inside & b->inside))
                continue;
            budget_spend(line->scan->budget, 1 + pairs / SET_PAIRS_PER_WORK);
            digit_set needed = (a->inside | b->inside) & ~offered_elsewhere(line, a, b) &
                               ~(line->placed | a->always | b->always);
            if (!try_pair(line, a, b, 0) && needed)
                try_pair(line, a, b, needed);
        }
    }
}

/* Two cages in one house cannot share a value there, and must supply what no other cell can. */
bool find_cage_pair(struct scan *scan)
{
    return search_houses(scan, search_pairs);
}
