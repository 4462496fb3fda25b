#include "rules/find/memo.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/arrange.h"

enum {
    MEMO_BITS = 16,
    MOST_CELLS = 9, /* a larger group is not remembered */
};

struct memo_entry {
    const struct group *group;
    digit_set given[MOST_CELLS], kept[MOST_CELLS];
    bool fits;
};

/* An answer takes the place of any other with the same hash. */
struct filter_memo {
    struct memo_entry entries[1 << MEMO_BITS];
};

struct filter_memo *memo_new(void)
{
    return xcalloc(1, sizeof(struct filter_memo));
}

bool memo_filter(struct filter_memo *memo, const struct puzzle *puzzle, const struct group *group,
                 const digit_set *candidates, digit_set *kept, uint64_t *work)
{
    uint64_t cost =
        group->size * (group->combos.listed ? group->combos.count : UNLISTED_FILTER_WORK);
    if (group->size > MOST_CELLS) {
        *work += cost;
        return arrange_filter(puzzle, group, candidates, kept);
    }
    digit_set given[MOST_CELLS] = {0};
    uint64_t hash = (uint64_t)group->index << 32;
    for (size_t i = 0; i < group->size; i++) {
        given[i] = candidates[group->cells[i]];
        hash = (hash ^ given[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    struct memo_entry *entry = &memo->entries[hash >> (64 - MEMO_BITS)];
    if (entry->group != group || memcmp(entry->given, given, sizeof given) != 0) {
        *work += cost;
        entry->group = group;
        memcpy(entry->given, given, sizeof given);
        entry->fits = arrange_filter(puzzle, group, candidates, entry->kept);
    }
    memcpy(kept, entry->kept, group->size * sizeof *kept);
    return entry->fits;
}
