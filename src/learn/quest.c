#include "learn/quest.h"

#include "learn/course.h"
#include "rules/engine.h"

enum {
    MAX_STEPS = 200,
};

static bool keep(const struct step *step, void *context)
{
    step_list *steps = context;
    steps_add(steps, step);
    return steps->count == MAX_STEPS;
}

struct puzzle_quest quest_find(const struct puzzle *puzzle, enum technique technique,
                               struct budget *budget)
{
    struct engine *engine = engine_at_start(puzzle, true, budget);
    struct step step = {0};
    struct rung room[TECHNIQUE_COUNT];
    const struct chapter *chapter = course_chapter_of(puzzle->kind, technique);
    struct ladder ladder =
        chapter ? chapter_ladder(puzzle->kind, chapter, true, room) : ladders[puzzle->kind];
    bool going;
    while ((going = engine_next(engine, ladder, &step)) && step.technique != technique)
        engine_apply(engine, &step);
    struct puzzle_quest quest = {.grid = grid_clone(engine_grid(engine))};
    if (going)
        engine_scan(engine, technique, keep, &quest.steps);
    step_free(&step);
    engine_free(engine);
    return quest;
}

void quest_free(struct puzzle_quest *quest)
{
    grid_free(&quest->grid);
    steps_free(&quest->steps);
    *quest = (struct puzzle_quest){0};
}

const struct step *quest_step_for(const struct puzzle_quest *quest, size_t cell, digit_set digits,
                                  bool places)
{
    LIST_EACH (step, quest->steps) {
        if (step_digits_at(places ? &step->placements : &step->removals, cell) & digits)
            return step;
    }
    return NULL;
}

bool quest_is_passed_by(const struct puzzle_quest *quest, size_t cell)
{
    return quest->steps.count && !quest->steps.items[0].placements.count &&
           !quest->grid.values[cell];
}
