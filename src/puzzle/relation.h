/* What two cells may have to be to each other. Each sort is one row of a table. */
#ifndef GRIDWIT_PUZZLE_RELATION_H
#define GRIDWIT_PUZZLE_RELATION_H

#include "base/name.h"
#include "puzzle/digits.h"

enum relation_sort {
    RELATION_LESS, /* the first cell's value is the smaller */
    RELATION_DIFFERENCE,
    RELATION_RATIO,
    RELATION_SUM,
    RELATION_DIFFERENT,
    RELATION_COUNT,
};

struct relation {
    enum relation_sort sort;
    int amount;   /* 0 for a sort that takes none */
    bool negated; /* the test must fail */
};

struct relation_info {
    const char *name; /* as typed */
    bool (*test)(int first, int second, int amount);
    bool ordered;                  /* it matters which cell is the first */
    int least_amount, most_amount; /* both 0 if it takes none */
    int usual_amount;              /* which its sign leaves unsaid */
    const char *signs[2];          /* in UTF-8 and in ASCII; see relation_sign() */
    const char *noun, *title;      /* of one sign, and of a puzzle that has some */
    const char *words[2];          /* that it holds, and that it does not; see relation_claim() */
};

extern const struct relation_info relations[RELATION_COUNT];

static inline bool relation_holds(struct relation relation, int first, int second)
{
    return relations[relation.sort].test(first, second, relation.amount) != relation.negated;
}

static inline bool relation_equals(struct relation a, struct relation b)
{
    return a.sort == b.sort && a.amount == b.amount && a.negated == b.negated;
}

/* What stands on the wall between two cells: "<", "○", "●3", "X". The second cell is (dx, dy) from
 * the first. Not for a negated relation. */
struct name relation_sign(struct relation relation, int dx, int dy, bool ascii);

/* "A1 is less than A2", "A1 and A2 do not add up to 10". Unless the relation is ordered, `second`
 * may be NULL, and `first` then names both: "they differ by 1". */
struct name relation_claim(struct relation relation, const char *first, const char *second);

/* A relation worked out for a puzzle's values. Its two cells are side 0 and side 1. */
struct pairing {
    struct relation relation;
    digit_set partners[2][MAX_DIGIT + 1]; /* what the other cell may be, if this side has a value */
};

struct pairing pairing_of(struct relation relation, int max_digit);

/* What the other cell may be, if the cell on this side is one of `digits`. */
static inline digit_set pairing_partners(const struct pairing *pairing, size_t side,
                                         digit_set digits)
{
    digit_set partners = 0;
    FOR_EACH_DIGIT (digit, digits)
        partners |= pairing->partners[side][digit];
    return partners;
}

#endif
