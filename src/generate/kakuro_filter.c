#include "generate/kakuro_filter.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/subsets.h"

enum {
    MAX_SUM = 45,
    MAX_COMBINATIONS = 12,
    MEMO_BITS = 15,
    CELLS_IN_WORD = 7,
    SUM_BITS = 6,
    SIZE_BITS = 4,
};

struct run_clue {
    size_t count;
    digit_set combinations[MAX_COMBINATIONS];
};

/* A run's candidates, nine bits for each cell. The key of a memo also has the skill, the size and
 * the sum, in the high bits of the last word. */
struct packed {
    uint64_t words[2];
};

struct memo {
    struct packed key, answer;
};

struct kakuro_filter {
    struct run_clue clues[KAKURO_MAX_RUN + 1][MAX_SUM + 1];
    struct memo memos[1 << MEMO_BITS];
};

/* The cells of a run that have several candidates, and what they must still hold. */
struct rest {
    size_t count;
    digit_set *cells[KAKURO_MAX_RUN];
    digit_set offered, repeated;
    digit_set usable;          /* by the combinations that hold the placed digits */
    struct run_clue live;      /* what such combinations lack, where all of it is on offer */
    digit_set alive, required; /* in some of those; in all of them */
};

struct kakuro_filter *kakuro_filter_new(void)
{
    struct kakuro_filter *filter = xcalloc(1, sizeof *filter);
    for (digit_set digits = 1; digits <= digits_up_to(KAKURO_DIGITS); digits++) {
        int sum = 0;
        FOR_EACH_DIGIT (digit, digits)
            sum += digit;
        struct run_clue *clue = &filter->clues[digit_count(digits)][sum];
        clue->combinations[clue->count++] = digits;
    }
    return filter;
}

size_t kakuro_filter_combinations(const struct kakuro_filter *filter, size_t size, int sum)
{
    return filter->clues[size][sum].count;
}

static void match_combinations(struct rest *rest, const struct run_clue *clue, digit_set placed)
{
    for (size_t c = 0; c < clue->count; c++) {
        digit_set lacking = clue->combinations[c] ^ placed;
        if (lacking & placed)
            continue;
        rest->usable |= lacking;
        if (lacking & ~rest->offered)
            continue;
        rest->live.combinations[rest->live.count++] = lacking;
        rest->alive |= lacking;
        rest->required &= lacking;
    }
}

static struct rest find_rest(const struct run_clue *clue, size_t size, digit_set *candidates)
{
    struct rest rest = {.required = digits_up_to(KAKURO_DIGITS)};
    digit_set placed = 0;
    for (size_t i = 0; i < size; i++) {
        if (is_single(candidates[i])) {
            placed |= candidates[i];
            continue;
        }
        rest.cells[rest.count++] = &candidates[i];
        rest.repeated |= rest.offered & candidates[i];
        rest.offered |= candidates[i];
    }
    match_combinations(&rest, clue, placed);
    return rest;
}

/* Narrows the cells at a set of places, and returns whether any changed. */
static bool keep(const struct rest *rest, uint32_t places, digit_set digits)
{
    bool changed = false;
    for (size_t i = 0; i < rest->count; i++) {
        if (places >> i & 1) {
            changed |= (*rest->cells[i] & ~digits) != 0;
            *rest->cells[i] &= digits;
        }
    }
    return changed;
}

static bool apply_naked_set(const struct rest *rest, int largest)
{
    for (uint32_t places = 1; largest > 1 && places + 1 < 1U << rest->count; places++) {
        if (digit_count(places) > largest)
            continue;
        digit_set digits = 0;
        for (size_t i = 0; i < rest->count; i++)
            digits |= places >> i & 1 ? *rest->cells[i] : 0;
        if (digit_count(digits) == digit_count(places) && keep(rest, ~places, ~digits))
            return true;
    }
    return false;
}

static bool apply_hidden_set(const struct rest *rest, int largest)
{
    for (digit_set digits = rest->required; digits; digits = (digits - 1) & rest->required) {
        if (digit_count(digits) > largest)
            continue;
        uint32_t places = 0;
        for (size_t i = 0; i < rest->count; i++)
            places |= *rest->cells[i] & digits ? 1U << i : 0;
        if (digit_count(places) == digit_count(digits) && keep(rest, places, digits))
            return true;
    }
    return false;
}

static bool apply_matching(const struct rest *rest)
{
    for (size_t i = 0; i < rest->count; i++) {
        digit_set matched = 0;
        for (size_t c = 0; c < rest->live.count; c++) {
            digit_set owed = rest->live.combinations[c] & *rest->cells[i] & ~rest->repeated;
            matched |= !owed ? rest->live.combinations[c] : is_single(owed) ? owed : 0;
        }
        if (keep(rest, 1U << i, matched))
            return true;
    }
    return false;
}

static bool apply_one_step(const struct rest *rest, enum kakuro_skill skill)
{
    digit_set allowed = skill >= SKILL_LIVE_COMBINATIONS ? rest->alive : rest->usable;
    int hidden = (skill >= SKILL_HIDDEN_SINGLE) + (skill >= SKILL_HIDDEN_PAIR) +
                 (skill >= SKILL_HIDDEN_TRIPLE);
    int naked = 1 + (skill >= SKILL_NAKED_PAIR) + (skill >= SKILL_NAKED_TRIPLE) +
                (skill >= SKILL_NAKED_QUAD);
    return keep(rest, UINT32_MAX, allowed) || apply_hidden_set(rest, hidden) ||
           (skill >= SKILL_MATCHING && apply_matching(rest)) || apply_naked_set(rest, naked);
}

/* Empties every cell if there is no arrangement. */
static void keep_arrangements(const struct run_clue *clue, size_t size, digit_set *candidates)
{
    static const size_t in_order[KAKURO_MAX_RUN] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    struct combo combos[MAX_COMBINATIONS];
    for (size_t c = 0; c < clue->count; c++)
        combos[c] = (struct combo){.digits = clue->combinations[c]};
    struct group run = {.size = size, .cells = in_order, .combos = {true, clue->count, combos}};
    digit_set kept[KAKURO_MAX_RUN];
    bool possible = subsets_filter(&run, candidates, kept);
    for (size_t i = 0; i < size; i++)
        candidates[i] = possible ? kept[i] : 0;
}

static void narrow(const struct run_clue *clue, enum kakuro_skill skill, size_t size,
                   digit_set *candidates)
{
    if (skill == SKILL_PERMUTATIONS) {
        keep_arrangements(clue, size, candidates);
        return;
    }
    for (bool changed = skill != SKILL_NONE; changed;) {
        struct rest rest = find_rest(clue, size, candidates);
        changed = rest.count > 0 && apply_one_step(&rest, skill);
    }
}

static struct packed pack(const digit_set *candidates, size_t size, uint64_t heading)
{
    uint64_t first = 0;
    for (size_t i = 0; i < MIN(size, CELLS_IN_WORD); i++)
        first |= (uint64_t)candidates[i] << KAKURO_DIGITS * i;
    uint64_t last = heading << KAKURO_DIGITS * (KAKURO_MAX_RUN - CELLS_IN_WORD);
    for (size_t i = CELLS_IN_WORD; i < size; i++)
        last |= (uint64_t)candidates[i] << KAKURO_DIGITS * (i - CELLS_IN_WORD);
    return (struct packed){{first, last}};
}

static void unpack(struct packed packed, size_t size, digit_set *candidates)
{
    uint64_t word = packed.words[0];
    for (size_t i = 0; i < size; i++) {
        candidates[i] = (digit_set)word & digits_up_to(KAKURO_DIGITS);
        word = i + 1 == CELLS_IN_WORD ? packed.words[1] : word >> KAKURO_DIGITS;
    }
}

bool kakuro_filter_run(struct kakuro_filter *filter, enum kakuro_skill skill, size_t size, int sum,
                       digit_set *candidates)
{
    uint64_t heading = ((uint64_t)skill << SIZE_BITS | size) << SUM_BITS | (uint64_t)sum;
    struct packed key = pack(candidates, size, heading);
    uint64_t hash = rng_seeded(key.words[0] ^ key.words[1] << 32).state;
    struct memo *memo = &filter->memos[hash % COUNT_OF(filter->memos)];
    if (memcmp(&memo->key, &key, sizeof key) == 0) {
        unpack(memo->answer, size, candidates);
    } else {
        narrow(&filter->clues[size][sum], skill, size, candidates);
        *memo = (struct memo){key, pack(candidates, size, 0)};
    }
    return candidates[0] != 0;
}
