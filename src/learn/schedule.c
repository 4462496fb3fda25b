#include "learn/schedule.h"

#include <string.h>

#include "learn/drill_set.h"

struct chapter_standing schedule_standing(const struct kind_record *record,
                                          const struct chapter *chapter, uint64_t now)
{
    struct chapter_standing standing = {learner_chapter(record, chapter->id), .due = NO_TECHNIQUE};
    struct chapter_record done = standing.done;
    standing.learnt = done.to_pass == 0;
    for (size_t i = chapter->technique_count; i-- > 0;) {
        if (learner_is_due(&record->techniques[chapter->techniques[i]], now))
            standing.due = chapter->techniques[i];
    }
    if (!done.lesson_read && !done.right)
        standing.next = PART_LESSON;
    else if (standing.learnt && standing.due == NO_TECHNIQUE && !done.puzzles)
        standing.next = PART_PUZZLE;
    else
        standing.next = PART_DRILLS;
    return standing;
}

const struct chapter *schedule_new_chapter(const struct kind_record *record, enum kind kind)
{
    const struct chapter *earliest = NULL;
    for (size_t i = courses[kind].count; i-- > 0;) {
        const struct chapter *chapter = &courses[kind].chapters[i];
        if (!schedule_standing(record, chapter, 0).learnt)
            earliest = chapter;
        else if (earliest)
            break;
    }
    return earliest;
}

const struct chapter *schedule_next_chapter(const struct kind_record *record, enum kind kind,
                                            uint64_t now)
{
    const struct chapter *fresh = schedule_new_chapter(record, kind);
    for (size_t i = 0; i < courses[kind].count; i++) {
        const struct chapter *chapter = &courses[kind].chapters[i];
        struct chapter_standing standing = schedule_standing(record, chapter, now);
        bool reached = !fresh || chapter <= fresh || *standing.done.id.text;
        if (standing.due != NO_TECHNIQUE && reached)
            return chapter;
    }
    return fresh;
}

enum technique schedule_technique(const struct kind_record *record, const struct drill_set *set,
                                  const struct chapter *chapter, uint64_t now)
{
    struct chapter_standing standing = schedule_standing(record, chapter, now);
    if (standing.due != NO_TECHNIQUE && drill_count(set, standing.due))
        return standing.due;
    for (size_t i = 0; i < chapter->technique_count; i++) {
        size_t turn = (standing.done.right + i) % chapter->technique_count;
        if (drill_count(set, chapter->techniques[turn]))
            return chapter->techniques[turn];
    }
    return chapter->techniques[0];
}

static bool has_met_grid(const struct kind_record *record, const struct drill_set *set,
                         const struct drill_line *drill)
{
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const drill_line_list *lines = &set->drills[technique];
        LIST_EACH (seen, record->techniques[technique].seen) {
            if (*seen < lines->count && strcmp(lines->items[*seen].puzzle, drill->puzzle) == 0)
                return true;
        }
    }
    return false;
}

size_t schedule_drill(const struct kind_record *record, const struct drill_set *set,
                      enum technique technique)
{
    size_t chosen = 0;
    size_t longest = 0;
    for (size_t index = 0; index < drill_count(set, technique); index++) {
        size_t since = learner_drills_since(&record->techniques[technique], index);
        if (since == SIZE_MAX && !has_met_grid(record, set, &set->drills[technique].items[index]))
            return index;
        if (since > longest) {
            longest = since;
            chosen = index;
        }
    }
    return chosen;
}

struct mixing {
    const struct kind_record *record;
    const struct drill_set *set;
    uint64_t now;
    bool only_due;
};

/* A variant stays out until its chapter has been taken. */
static bool is_mixed_in(const struct kind_record *record, enum kind kind, enum technique technique)
{
    const struct chapter *chapter = course_chapter_of(kind, technique);
    if (!chapter || !chapter->variant)
        return true;
    struct chapter_record done = learner_chapter(record, chapter->id);
    return done.lesson_read || done.to_pass == 0;
}

static bool may_come(enum technique technique, size_t index, void *context)
{
    const struct mixing *mixing = context;
    const struct technique_record *record = &mixing->record->techniques[technique];
    size_t span = MIN(NO_REPEAT_SPAN, drill_count(mixing->set, technique) - 1);
    return (!mixing->only_due || learner_is_due(record, mixing->now)) &&
           learner_drills_since(record, index) > span &&
           is_mixed_in(mixing->record, mixing->set->kind, technique);
}

bool schedule_mixed_drill(const struct kind_record *record, const struct drill_set *set,
                          uint64_t now, struct rng *rng, struct drill *drill, struct error *error)
{
    bool any_due = false;
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        any_due |= learner_is_due(&record->techniques[technique], now) &&
                   drill_count(set, technique) && is_mixed_in(record, set->kind, technique);
    struct mixing mixing = {record, set, now, any_due && rng_below(rng, 2)};
    return drill_open_near(set, record->rating.rating, may_come, &mixing, rng, drill, error);
}
