#include "rules/find/covers.h"

#include "puzzle/digits.h"

struct cover_search {
    const uint32_t *masks;
    size_t count;
    int most_bits;
    cover_visitor *visit;
    void *context;
};

static bool choose(const struct cover_search *search, size_t first, int left, uint32_t chosen,
                   uint32_t covered)
{
    if (left == 0)
        return search->visit(chosen, covered, search->context);
    for (size_t i = first; i + (size_t)left <= search->count; i++) {
        uint32_t wider = covered | search->masks[i];
        if (search->masks[i] && digit_count(wider) <= search->most_bits &&
            choose(search, i + 1, left - 1, chosen | 1U << i, wider))
            return true;
    }
    return false;
}

bool covers_each(const uint32_t *masks, size_t count, int size, int most_bits, cover_visitor *visit,
                 void *context)
{
    return choose(&(struct cover_search){masks, count, most_bits, visit, context}, 0, size, 0, 0);
}
