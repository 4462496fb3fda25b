/* What is known of a player: a rating for each kind, how far each chapter has got, and when each
 * technique is due. All of it follows from their deeds, taken in order. Times are in seconds since
 * 1970. */
#ifndef GRIDWIT_LEARN_LEARNER_H
#define GRIDWIT_LEARN_LEARNER_H

#include <stdint.h>

#include "base/list.h"
#include "base/name.h"
#include "learn/glicko.h"
#include "puzzle/kind.h"
#include "rules/technique.h"

#define NO_TECHNIQUE TECHNIQUE_COUNT

enum {
    DRILLS_TO_PASS = 3,  /* right at the first attempt, for a chapter */
    DRILLS_TO_MEND = 2,  /* likewise, after a miss */
    NO_REPEAT_SPAN = 50, /* drills of a technique before one may come again */
    MAX_DRILL_RATING = 5000,
};

enum deed_type {
    DEED_LESSON, /* read to its end */
    DEED_RIGHT,  /* a drill, at the first attempt */
    DEED_MISSED,
    DEED_HELPED,
    DEED_SKIPPED, /* or shown as a lesson's example */
    DEED_PUZZLE,  /* a chapter's whole puzzle, solved */
    DEED_ASKED,   /* a hint in a game showed the technique */
    DEED_TYPE_COUNT,
};

struct deed {
    enum deed_type type;
    enum kind kind;
    enum technique technique; /* or NO_TECHNIQUE */
    struct name chapter;      /* its id; may be empty */
    uint64_t drill;           /* which of the technique's */
    uint64_t rating;          /* the drill's, if the attempt moves the player's; otherwise 0 */
    uint64_t time;
};

struct chapter_record {
    struct name id;
    bool lesson_read;
    size_t right, puzzles; /* drills, and whole puzzles solved */
    size_t to_pass;        /* right answers that it still takes; 0 for good, once it is passed */
};

struct technique_record {
    size_t right, missed, asked; /* a drill that took help was missed */
    size_t owed;                 /* right answers until a miss or a hint is made good */
    size_t reviews;              /* passed on time since then; each lengthens the wait */
    uint64_t due_at;             /* 0 if it has not been met */
    LIST(uint64_t) seen;         /* drills, the latest last */
};

struct kind_record {
    struct glicko rating;
    size_t rated; /* attempts */
    uint64_t rated_at;
    LIST(struct chapter_record) chapters;
    struct technique_record techniques[TECHNIQUE_COUNT];
};

struct learner {
    struct kind_record of_kind[KIND_COUNT];
};

/* One who has done nothing yet, for learner_free(). */
struct learner *learner_new(void);
void learner_free(struct learner *learner);

void learner_add(struct learner *learner, const struct deed *deed);

struct chapter_record learner_chapter(const struct kind_record *record, const char *id);

static inline bool learner_is_due(const struct technique_record *record, uint64_t now)
{
    return record->owed || (record->due_at && record->due_at <= now);
}

/* 1 for the technique's latest drill, 2 for the one before, and SIZE_MAX if it was never seen. */
size_t learner_drills_since(const struct technique_record *record, uint64_t drill);

#endif
