/* Where patterns and almost locked sets leave their details in a step, for their wording. */
#ifndef GRIDWIT_RULES_FIND_PATTERNS_H
#define GRIDWIT_RULES_FIND_PATTERNS_H

/* The groups are the base lines, and the box of any fins. */
enum fish_part {
    FISH_BODY,
    FISH_FINS,
    FISH_COVER = 0, /* among the numbers: a bit for each crossing line */
};

/* The groups are those of the two pairs. Each part has its cells in the groups' order. */
enum turbot_part {
    TURBOT_JOINTS,
    TURBOT_ENDS,
};

/* The groups are the box, and the line of the pair. */
enum empty_rectangle_part {
    EMPTY_RECTANGLE_NEAR,
    EMPTY_RECTANGLE_FAR,
};

enum colour_part {
    COLOUR_FIRST, /* in a wrap, the false one */
    COLOUR_SECOND,
    COLOUR_CLASH,
};

/* The step's digits are the value that goes. */
enum wing_part {
    WING_PIVOT,
    WING_PINCERS,
};

/* The step's digits are the two that could be swapped. */
enum rectangle_part {
    RECTANGLE_CORNERS,
    RECTANGLE_ROOF, /* the corners with other candidates, and those candidates */
    RECTANGLE_SET,  /* the cells that make a naked set with the roof */
};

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

/* A chain: one of its numbers says whether it closes a loop. */
enum {
    CHAIN_LOOPS,
};

#endif
