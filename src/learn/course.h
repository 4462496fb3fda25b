/* The chapters of each kind's course, in the order in which people learn them. */
#ifndef GRIDWIT_LEARN_COURSE_H
#define GRIDWIT_LEARN_COURSE_H

#include "generate/variants.h"
#include "rules/ladder.h"

enum {
    CHAPTER_TECHNIQUES = 6,
};

struct chapter {
    const char *id;      /* kept in players' files, so never changed; unique within a kind */
    const char *title;   /* at most 24 columns */
    const char *summary; /* one short sentence, for a list of chapters */

    /* What it drills: one or more, the chief first. No technique is in two chapters of a course. */
    size_t technique_count;
    enum technique techniques[CHAPTER_TECHNIQUES];

    variant_set variant; /* the one that it introduces, or 0. Such chapters come last. */
};

/* The first chapter is "rules", whose drills need nothing but the rules. */
struct syllabus {
    const struct chapter *chapters;
    size_t count;
};

extern const struct syllabus courses[KIND_COUNT];

/* NULL if the kind's course has no such chapter. */
const struct chapter *course_chapter_of(enum kind kind, enum technique technique);

/* The place of a chapter in its course, from 0. */
size_t course_place(enum kind kind, const struct chapter *chapter);

/* The rungs that a player knows before a chapter, or `after` it. They are kept in `room`. A variant
 * presumes only the easy and medium part of the classic course. */
struct ladder chapter_ladder(enum kind kind, const struct chapter *chapter, bool after,
                             struct rung room[TECHNIQUE_COUNT]);

/* The level of the puzzles that first need a chapter. */
enum level chapter_level(enum kind kind, const struct chapter *chapter);

#endif
