/* What a learner should do next: which chapter, which part of it, and which drill. */
#ifndef GRIDWIT_LEARN_SCHEDULE_H
#define GRIDWIT_LEARN_SCHEDULE_H

#include "learn/course.h"
#include "learn/drill.h"
#include "learn/learner.h"

enum chapter_part {
    PART_LESSON,
    PART_DRILLS,
    PART_PUZZLE,
    PART_COUNT,
};

struct chapter_standing {
    struct chapter_record done;
    bool learnt;        /* its drills have been passed */
    enum technique due; /* one of its techniques, or NO_TECHNIQUE */
    enum chapter_part next;
};

struct chapter_standing schedule_standing(const struct kind_record *record,
                                          const struct chapter *chapter, uint64_t now);

/* The next one that is not learnt, going on from the furthest that is; NULL if all are. */
const struct chapter *schedule_new_chapter(const struct kind_record *record, enum kind kind);

/* The first that is due, unless it lies ahead and has not been begun; or else the new one. */
const struct chapter *schedule_next_chapter(const struct kind_record *record, enum kind kind,
                                            uint64_t now);

/* A technique of the chapter: one that is due, or else each in turn. */
enum technique schedule_technique(const struct kind_record *record, const struct drill_set *set,
                                  const struct chapter *chapter, uint64_t now);

/* The technique's plainest drill on a grid that no lesson or drill has shown; or else the plainest
 * that has not been seen; or else the one seen longest ago. */
size_t schedule_drill(const struct kind_record *record, const struct drill_set *set,
                      enum technique technique);

/* Opens a drill near the learner's rating. While anything is due, half are of such a technique.
 * None is of a variant whose chapter has not been taken. */
bool schedule_mixed_drill(const struct kind_record *record, const struct drill_set *set,
                          uint64_t now, struct rng *rng, struct drill *drill, struct error *error);

#endif
