#include "diagnose/mend.h"

#include "puzzle/draft_shape.h"
#include "puzzle/names.h"

struct mending {
    const struct mend *mend;
    const struct puzzle *puzzle;
    struct draft *draft;
    struct name name; /* of the clue as it was */
    struct text *words;
};

static struct draft_square *square_of(const struct mending *job, size_t cell)
{
    return draft_at(job->draft, job->puzzle->cells[cell].x, job->puzzle->cells[cell].y);
}

static void change_given(const struct mending *job)
{
    const struct mend *mend = job->mend;
    size_t cell = mend->to == NO_CELL ? mend->clue.index : mend->to;
    square_of(job, mend->clue.index)->given = 0;
    square_of(job, cell)->given = (uint8_t)mend->value;
    if (mend->to != NO_CELL)
        text_printf(job->words, "move %s to %s", job->name.text,
                    name_of_cell(job->puzzle, cell).text);
    else if (mend->value)
        text_printf(job->words, "change %s to %c", job->name.text, digit_char((int)mend->value));
    else
        text_printf(job->words, "remove %s", job->name.text);
}

static void change_mark(const struct mending *job)
{
    size_t cell = job->mend->clue.index;
    digit_set digits = (digit_set)job->mend->value & job->puzzle->digits;
    square_of(job, cell)->barred = 0;
    if (!digits) {
        text_printf(job->words, "remove %s", job->name.text);
        return;
    }
    draft_allow(job->draft, cell, digits);
    text_printf(job->words, "change %s to %s", job->name.text,
                cell_marks[cell_mark_of(digits, job->puzzle->digits)].name);
}

static void change_target(const struct mending *job)
{
    struct group group = *clue_group(job->puzzle, job->mend->clue);
    const struct cell *first = &job->puzzle->cells[group.cells[0]];
    group.op = job->mend->op;
    group.target = clue_target(job->mend->value);
    text_printf(job->words, "change %s to %s", job->name.text,
                name_of_clue(job->puzzle, &group, false).text);
    if (group.role == ROLE_CAGE)
        draft_set_cage_clue(job->draft, square_of(job, group.cells[0])->cage, group.op,
                            group.target, 0);
    else
        *draft_sum_at(job->draft, first->x, first->y, group.role) = group.target.value;
}

static void change_relation(const struct mending *job)
{
    const struct mend *mend = job->mend;
    const struct group *old = clue_group(job->puzzle, mend->clue);
    size_t count = 0;
    LIST_EACH (given, job->draft->relations) {
        if (!relation_equals(given->relation, old->pairing->relation) ||
            !puzzle_in_group(job->puzzle, given->cells[0], old) ||
            !puzzle_in_group(job->puzzle, given->cells[1], old))
            job->draft->relations.items[count++] = *given;
    }
    job->draft->relations.count = count;
    if (!mend->relation) {
        text_printf(job->words, "remove %s", job->name.text);
        return;
    }
    size_t second = group_other_cell(old, mend->to);
    draft_relate(job->draft, *mend->relation, mend->to, second, 0);
    const struct relation_info *info = &relations[mend->relation->sort];
    struct name one = name_of_cell(job->puzzle, mend->to),
                other = name_of_cell(job->puzzle, second);
    struct name claim = relation_claim(*mend->relation, one.text, other.text);
    bool dot = info->usual_amount && info->usual_amount == mend->relation->amount &&
               !mend->relation->negated;
    if (old->rule != RULE_NONE && dot)
        text_printf(job->words, "add a %s between %s and %s", info->noun, one.text, other.text);
    else if (old->rule != RULE_NONE)
        text_printf(job->words, "add a sign that %s", claim.text);
    else if (dot)
        text_printf(job->words, "change %s to a %s", job->name.text, info->noun);
    else
        text_printf(job->words, "change %s, so that %s", job->name.text, claim.text);
}

struct draft *mend_apply(const struct mend *mend, const struct draft *draft,
                         const struct puzzle *puzzle, struct text *words)
{
    static void (*const changes[])(const struct mending *) = {
        [CLUE_GIVEN] = change_given,
        [CLUE_MARK] = change_mark,
        [CLUE_TARGET] = change_target,
        [CLUE_RELATION] = change_relation,
    };
    struct mending job = {mend, puzzle, draft_copy(draft), clue_name(puzzle, mend->clue), words};
    changes[mend->clue.sort](&job);
    return job.draft;
}
