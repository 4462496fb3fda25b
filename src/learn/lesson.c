#include "learn/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "learn/blanks.h"
#include "learn/brief.h"
#include "learn/script.h"
#include "rules/wording.h"

enum {
    DRILLS_SPARED = 10,    /* the first that a player gets, which a lesson must not give away */
    EXAMPLES_WEIGHED = 24, /* of those that suit a script; the lightest is shown */

    /* Weights, in characters to read. */
    UNSEEN_PENALTY = 1000,
    REMOVAL_WORTH = 25,
    REMOVALS_WANTED = 3,
};

static const struct script *script_for(enum kind kind, enum technique technique)
{
    static const struct script_table *const tables[] = {&scripts_of_basics, &scripts_of_clues,
                                                        &scripts_of_patterns, &scripts_of_variants};
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (size_t i = 0; i < tables[table]->count; i++) {
            const struct script *script = &tables[table]->scripts[i];
            if (script->technique == technique && (!script->kinds || script->kinds >> kind & 1))
                return script;
        }
    }
    return NULL;
}

static struct lesson_frame *add_frame(struct lesson *lesson, const struct script_line *line,
                                      enum lesson_picture picture)
{
    LIST_PUSH(lesson->frames, (struct lesson_frame){.example = lesson->examples.count,
                                                    .part = line->part,
                                                    .scene = line->scene,
                                                    .picture = picture});
    return &lesson->frames.items[lesson->frames.count - 1];
}

static void add_sentences(struct lesson *lesson, const struct drill *example,
                          const struct script_line *line, const char *paragraph)
{
    while (*paragraph) {
        const char *stop = strstr(paragraph, ". ");
        size_t length = stop ? (size_t)(stop - paragraph) + 1 : strlen(paragraph);
        struct lesson_frame *frame =
            add_frame(lesson, line, line->part == LESSON_WHY ? PICTURE_REASON : PICTURE_MOVE);
        text_add_bytes(&frame->words, paragraph, length);
        blanks_find_names(frame, example);
        paragraph += length + strspn(paragraph + length, " ");
    }
}

static void add_hint_words(struct lesson *lesson, const struct drill *example,
                           const struct script_line *line)
{
    const struct step *step = &example->step;
    struct text words = {0};
    if (line->part == LESSON_WHY) {
        for (size_t link = 0; link < step->links.count; link++) {
            struct lesson_frame *frame = add_frame(lesson, line, PICTURE_LINK);
            frame->link = link;
            wording_link(&frame->words, &example->grid, step, link);
        }
        wording_conclusion(&words, &example->grid, step);
    } else if (line->part == LESSON_MOVE) {
        wording_effect(&words, &example->grid, step);
    } else {
        brief_add(&words, example->puzzle->kind, step->technique);
    }
    add_sentences(lesson, example, line, text_string(&words));
    text_free(&words);
}

/* False if the script does not suit the example; it may have added some frames by then. */
static bool add_frames(struct lesson *lesson, const struct script *script,
                       const struct drill *example)
{
    const struct step *step = &example->step;
    if (script->roles &&
        (!step->groups.count ||
         !(script->roles >> example->puzzle->groups[step->groups.items[0]].role & 1)))
        return false;
    for (const struct script_line *line = script->lines; line < script->lines + script->count;
         line++) {
        enum lesson_picture picture = line->part == LESSON_MOVE ? PICTURE_MOVE : PICTURE_NONE;
        if (!line->words)
            add_hint_words(lesson, example, line);
        else if (!blanks_fill(add_frame(lesson, line, picture), example, line->words))
            return false;
    }
    return true;
}

/* How much there is to read, or SIZE_MAX if the script does not suit the example. An example that
 * rests on candidates is a poor one for a script that hides them, and one that removes little makes
 * the technique look pointless. */
static size_t weigh(const struct script *script, const struct drill *example)
{
    struct lesson trial = {0};
    size_t weight = SIZE_MAX;
    if (add_frames(&trial, script, example)) {
        size_t removed = step_candidates_removed(&example->step, &example->grid);
        weight = REMOVAL_WORTH * (REMOVALS_WANTED - MIN(removed, REMOVALS_WANTED));
        LIST_EACH (frame, trial.frames) {
            weight += frame->words.length;
            if (frame->part == LESSON_MOVE && frame->scene == SCENE_VALUES && example->marks)
                weight += UNSEEN_PENALTY;
        }
    }
    lesson_free(&trial);
    return weight;
}

/* Leaves `best` empty if no drill suits the script. */
static bool choose_example(const struct drill_set *set, const struct script *script,
                           struct drill *best, struct error *error)
{
    size_t count = drill_count(set, script->technique);
    size_t least = SIZE_MAX;
    for (size_t i = 0, weighed = 0; i < count && weighed < EXAMPLES_WEIGHED; i++) {
        struct drill drill = {0};
        if (!drill_open(set, script->technique, DRILLS_SPARED + i, &drill, error))
            return false;
        size_t weight = weigh(script, &drill);
        weighed += weight < SIZE_MAX;
        if (weight < least) {
            least = weight;
            drill_free(best);
            *best = drill;
        } else {
            drill_free(&drill);
        }
    }
    return true;
}

bool lesson_open(struct lesson *lesson, const struct drill_set *set, enum kind kind,
                 const struct chapter *chapter, struct error *error)
{
    for (size_t i = 0; i < chapter->technique_count; i++) {
        const struct script *script = script_for(kind, chapter->techniques[i]);
        struct drill example = {0};
        if (script && !choose_example(set, script, &example, error)) {
            drill_free(&example);
            return false;
        }
        if (example.puzzle) {
            add_frames(lesson, script, &example);
            LIST_PUSH(lesson->examples, example);
        }
    }
    if (!lesson->frames.count)
        error_set(error, 0, "the %s drills have no example for \"%s\"", kinds[kind].title,
                  chapter->title);
    return lesson->frames.count > 0;
}

void lesson_free(struct lesson *lesson)
{
    LIST_EACH (frame, lesson->frames) {
        text_free(&frame->words);
        step_free(&frame->named);
    }
    LIST_EACH (example, lesson->examples)
        drill_free(example);
    free(lesson->frames.items);
    free(lesson->examples.items);
    *lesson = (struct lesson){0};
}

struct grid lesson_grid(const struct lesson *lesson, const struct lesson_frame *frame)
{
    const struct drill *example = &lesson->examples.items[frame->example];
    if (frame->scene == SCENE_START)
        return grid_from_marks(example->puzzle, example->puzzle->givens, NULL);
    if (frame->scene == SCENE_SOLVED)
        return grid_from_marks(example->puzzle, example->solution, NULL);
    struct grid grid = grid_clone(&example->grid);
    if (frame->scene == SCENE_AFTER)
        step_apply(&example->step, &grid);
    return grid;
}
