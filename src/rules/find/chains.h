/* What the finders of chains and almost locked sets leave in a step for its wording. */
#ifndef GRIDWIT_RULES_FIND_CHAINS_H
#define GRIDWIT_RULES_FIND_CHAINS_H

/* Almost locked sets. Each part is a set; the step's digits are those that it removes. */
enum {
    ALS_FIRST,
    ALS_SECOND,
    ALS_PIVOT,
};

/* Their numbers: the values that link them. The second is 0 where there is a single link. */
enum {
    ALS_FIRST_LINK,
    ALS_SECOND_LINK,
};

/* Sue de Coq's parts, and also the order of its two groups. */
enum {
    COQ_LINE,
    COQ_BOX,
    COQ_CROSSING,
};

#endif
