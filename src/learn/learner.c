#include "learn/learner.h"

#include <stdlib.h>
#include <string.h>

enum {
    HOUR = 60 * 60,
    DAY = 24 * HOUR,
    EARLY = 6 * HOUR, /* so that tomorrow's review is due if the player sits down sooner */
};

static const uint64_t days_to_wait[] = {1, 3, 7, 21, 60, 180};
static const double first_rating = 1000;
static const double drill_deviation = 100; /* a drill's rating is only an estimate */

struct learner *learner_new(void)
{
    struct learner *learner = xcalloc(1, sizeof *learner);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        learner->of_kind[kind].rating = glicko_unrated(first_rating);
    return learner;
}

void learner_free(struct learner *learner)
{
    for (enum kind kind = 0; learner && kind < KIND_COUNT; kind++) {
        free(learner->of_kind[kind].chapters.items);
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            free(learner->of_kind[kind].techniques[technique].seen.items);
    }
    free(learner);
}

static struct chapter_record *find_chapter(const struct kind_record *record, const char *id)
{
    LIST_EACH (chapter, record->chapters) {
        if (strcmp(chapter->id.text, id) == 0)
            return chapter;
    }
    return NULL;
}

struct chapter_record learner_chapter(const struct kind_record *record, const char *id)
{
    const struct chapter_record *chapter = find_chapter(record, id);
    return chapter ? *chapter : (struct chapter_record){.to_pass = DRILLS_TO_PASS};
}

static void add_to_chapter(struct kind_record *record, const struct deed *deed)
{
    if (!find_chapter(record, deed->chapter.text))
        LIST_PUSH(record->chapters,
                  (struct chapter_record){.id = deed->chapter, .to_pass = DRILLS_TO_PASS});
    struct chapter_record *chapter = find_chapter(record, deed->chapter.text);
    chapter->lesson_read |= deed->type == DEED_LESSON;
    chapter->puzzles += deed->type == DEED_PUZZLE;
    chapter->right += deed->type == DEED_RIGHT;
    if (chapter->to_pass && deed->type == DEED_RIGHT)
        chapter->to_pass--;
    else if (chapter->to_pass && (deed->type == DEED_MISSED || deed->type == DEED_HELPED))
        chapter->to_pass = MAX(chapter->to_pass, DRILLS_TO_MEND);
}

/* An answer that comes before it is due says little of memory, so the wait stays as it is. */
static void put_off(struct technique_record *record, uint64_t now)
{
    if (record->due_at > now || (record->owed && --record->owed))
        return;
    size_t step = MIN(record->reviews, COUNT_OF(days_to_wait) - 1);
    record->due_at = now + days_to_wait[step] * DAY - EARLY;
    record->reviews++;
}

static void bring_back(struct technique_record *record, size_t owed)
{
    record->owed = MAX(record->owed, owed);
    record->reviews = 0;
    record->due_at = 1;
}

static void add_to_technique(struct technique_record *record, const struct deed *deed)
{
    if (deed->type == DEED_ASKED) {
        record->asked++;
        bring_back(record, 1);
    } else if (deed->type == DEED_RIGHT) {
        record->right++;
        put_off(record, deed->time);
        LIST_PUSH(record->seen, deed->drill);
    } else if (deed->type == DEED_MISSED || deed->type == DEED_HELPED) {
        record->missed++;
        bring_back(record, DRILLS_TO_MEND);
        LIST_PUSH(record->seen, deed->drill);
    } else if (deed->type == DEED_SKIPPED) {
        LIST_PUSH(record->seen, deed->drill);
    }
}

/* Each attempt is a rating period, and so is each day without one. */
static void rate(struct kind_record *record, const struct deed *deed)
{
    struct glicko_game game = {(double)deed->rating, drill_deviation, deed->type == DEED_RIGHT};
    if (record->rated && deed->time > record->rated_at)
        record->rating = glicko_rest(record->rating, (double)(deed->time - record->rated_at) / DAY);
    record->rating = glicko_update(record->rating, &game, 1);
    record->rated++;
    record->rated_at = deed->time;
}

void learner_add(struct learner *learner, const struct deed *deed)
{
    struct kind_record *record = &learner->of_kind[deed->kind];
    if (*deed->chapter.text)
        add_to_chapter(record, deed);
    if (deed->technique != NO_TECHNIQUE)
        add_to_technique(&record->techniques[deed->technique], deed);
    if (deed->rating)
        rate(record, deed);
}

size_t learner_drills_since(const struct technique_record *record, uint64_t drill)
{
    for (size_t since = 1; since <= record->seen.count; since++) {
        if (record->seen.items[record->seen.count - since] == drill)
            return since;
    }
    return SIZE_MAX;
}
