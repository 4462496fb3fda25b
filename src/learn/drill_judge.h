/* Judges the move that a player makes in a drill. */
#ifndef GRIDWIT_LEARN_DRILL_JUDGE_H
#define GRIDWIT_LEARN_DRILL_JUDGE_H

#include "base/text.h"
#include "learn/drill.h"

/* The cell is empty. A removal is of one of its candidates. */
struct drill_move {
    size_t cell;
    int digit;
    bool places; /* or else it removes */
};

enum drill_verdict {
    DRILL_RIGHT,     /* some instance of the technique makes this move */
    DRILL_ELSEWHERE, /* true, but not by the technique */
    DRILL_WRONG,
};

/* A zeroed answer is empty. Its owner calls drill_answer_free(). */
struct drill_answer {
    enum drill_verdict verdict;
    struct text words; /* the reason, in whole sentences; it does not repeat the verdict */
    /* For the picture: the step that makes the move or, if that is wrong, refutes it. It holds in
     * `grid`. It changes no cell if no one step was found, and then the words say so. */
    struct step step;
    struct grid grid;
};

/* Replaces what `answer` held. The answer borrows the drill's puzzle. */
void drill_judge(const struct drill *drill, struct drill_move move, struct drill_answer *answer);
void drill_answer_free(struct drill_answer *answer);

#endif
