#include "puzzle/relation.h"

#include <stdlib.h>

static bool is_less(int first, int second, int amount)
{
    return first + amount < second;
}

static bool differ_by(int first, int second, int amount)
{
    return abs(first - second) == amount;
}

static bool are_in_ratio(int first, int second, int amount)
{
    return first == amount * second || second == amount * first;
}

static bool add_up_to(int first, int second, int amount)
{
    return first + second == amount;
}

static bool are_different(int first, int second, int amount)
{
    return abs(first - second) > amount;
}

/* clang-format off */
const struct relation_info relations[RELATION_COUNT] = {
    [RELATION_LESS] = {"less", is_less, true, 0, 0, 0, {"<", "<"},
        "inequality", "greater-than", {"is less than", "is not less than"}},
    [RELATION_DIFFERENCE] = {"difference", differ_by, false, 1, MAX_DIGIT - 1, 1, {"○", "o"},
        "white dot", "white dots", {"differ by", "do not differ by"}},
    [RELATION_RATIO] = {"ratio", are_in_ratio, false, 2, MAX_DIGIT, 2, {"●", "*"},
        "black dot", "black dots", {"are in the ratio 1 to", "are not in the ratio 1 to"}},
    [RELATION_SUM] = {"sum", add_up_to, false, 2, 2 * MAX_DIGIT, 0, {"+", "+"},
        "sum", "XV", {"add up to", "do not add up to"}},
    [RELATION_DIFFERENT] = {"different", are_different, false, 0, 0, 0, {"≠", "#"},
        "unequal pair", "unequal pairs", {"differ", "are the same"}},
};
/* clang-format on */

struct name relation_sign(struct relation relation, int dx, int dy, bool ascii)
{
    const struct relation_info *info = &relations[relation.sort];
    const char *sign = info->signs[ascii];
    if (relation.sort == RELATION_SUM && (relation.amount == 5 || relation.amount == 10))
        return name_printf("%s", relation.amount == 5 ? "V" : "X");
    if (relation.sort == RELATION_LESS && dy != 0)
        sign = dy > 0 ? (ascii ? "^" : "∧") : (ascii ? "v" : "∨");
    else if (relation.sort == RELATION_LESS && dx < 0)
        sign = ">";
    return name_printf("%s%.0d", sign, relation.amount == info->usual_amount ? 0 : relation.amount);
}

struct name relation_claim(struct relation relation, const char *first, const char *second)
{
    const struct relation_info *info = &relations[relation.sort];
    const char *words = info->words[relation.negated];
    if (info->ordered)
        return name_printf("%s %s %s", first, words, second);
    return name_printf("%s%s%s %s%s%.0d", first, second ? " and " : "", second ? second : "", words,
                       relation.amount ? " " : "", relation.amount);
}

struct pairing pairing_of(struct relation relation, int max_digit)
{
    struct pairing pairing = {.relation = relation};
    for (int first = 1; first <= max_digit; first++) {
        for (int second = 1; second <= max_digit; second++) {
            if (!relation_holds(relation, first, second))
                continue;
            pairing.partners[0][first] |= digit_bit(second);
            pairing.partners[1][second] |= digit_bit(first);
        }
    }
    return pairing;
}
