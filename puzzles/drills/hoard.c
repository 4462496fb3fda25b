#include "hoard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "format/writer.h"
#include "learn/drill_position.h"
#include "learn/drill_set.h"
#include "puzzle/names.h"
#include "rules/engine.h"

/* Points of rating. They are set by judgement, and not fitted to players. */
enum {
    LOWEST_RUNG = 800,
    PER_LEVEL = 350,
    PER_GRADE = 100,   /* for an instance that is longer than its technique's shortest */
    PER_DOUBLING = 50, /* of the empty cells to search for each instance */
    USUAL_SEARCH = 10, /* empty cells for each instance */
    MOST_COUNTED = 8,  /* instances */
};

struct census {
    size_t count;
    double lowest_grade;
};

void hoard_free(struct hoard *hoard)
{
    for (struct haul *haul = hoard->hauls; haul < hoard->hauls + TECHNIQUE_COUNT; haul++) {
        for (size_t i = 0; i < haul->drill_count; i++) {
            struct found_drill *drill = &haul->drills[i];
            free(drill->source);
            free(drill->solution);
            grid_free(&drill->grid);
            puzzle_free(drill->puzzle);
        }
        for (size_t i = 0; i < haul->whole_count; i++)
            free(haul->wholes[i].puzzle);
    }
}

bool hoard_needs_marks(enum kind kind, enum technique technique)
{
    if (technique == TECHNIQUE_HIDDEN_SINGLE || technique == TECHNIQUE_NAKED_SINGLE)
        return !kinds[kind].has_lines;
    return !technique_is_plain(technique) && technique != TECHNIQUE_SOLE_COMBINATION &&
           technique != TECHNIQUE_CROSSING && technique != TECHNIQUE_CAGE_AGAINST_LINES &&
           technique != TECHNIQUE_ONE_INNIE;
}

bool haul_has_number(const struct haul *haul, size_t number)
{
    for (size_t i = 0; i < haul->drill_count; i++) {
        if (number != NO_NUMBER && haul->drills[i].number == number)
            return true;
    }
    return false;
}

static bool count_instance(const struct step *step, void *context)
{
    struct census *census = context;
    census->lowest_grade = census->count ? MIN(census->lowest_grade, step->grade) : step->grade;
    return ++census->count == MOST_COUNTED;
}

/* The rungs of a level are spread evenly over its points. */
static double rate_technique(enum kind kind, enum technique technique)
{
    enum level level = ladder_level(kind, technique);
    size_t below = level > LEVEL_EASY ? ladder_up_to(kind, level - 1).count : 0;
    size_t place = ladder_place(ladders[kind], technique);
    double share = (double)(place - below) / (double)(ladder_up_to(kind, level).count - below);
    return LOWEST_RUNG + PER_LEVEL * (level + share);
}

static int rate_position(enum technique technique, const struct grid *grid)
{
    struct budget budget = {0};
    struct census census = {0};
    struct engine *engine = engine_new(grid, true, &budget);
    engine_scan(engine, technique, count_instance, &census);
    engine_free(engine);
    double search = (double)grid_open_count(grid) / (double)census.count;
    return (int)lround(rate_technique(grid->puzzle->kind, technique) +
                       PER_GRADE * (census.lowest_grade - techniques[technique].grade) +
                       PER_DOUBLING * log2(search / USUAL_SEARCH));
}

static bool is_easiest(enum technique technique, const struct grid *grid)
{
    struct budget budget = {0};
    struct engine *engine = engine_new(grid, true, &budget);
    struct step step = {0};
    bool easiest =
        engine_next(engine, ladders[grid->puzzle->kind], &step) && step.technique == technique;
    step_free(&step);
    engine_free(engine);
    return easiest;
}

/* For free(). It ends in a newline. */
static char *write_source(struct origin origin)
{
    struct text out = {0};
    if (origin.number == NO_NUMBER)
        write_line(&out, origin.puzzle);
    else
        text_printf(&out, "#%zu\n", origin.number);
    return out.bytes;
}

/* Small puzzles repeat, so a generated one may be a built-in one too. */
static bool has_puzzle(const struct haul *haul, const struct puzzle *puzzle)
{
    char *line = write_source((struct origin){.puzzle = puzzle, .number = NO_NUMBER});
    bool has = false;
    for (size_t i = 0; i < haul->drill_count && !has; i++) {
        char *other =
            write_source((struct origin){.puzzle = haul->drills[i].puzzle, .number = NO_NUMBER});
        has = strcmp(line, other) == 0;
        free(other);
    }
    free(line);
    return has;
}

bool hoard_add_drill(struct hoard *hoard, enum technique technique, struct origin origin,
                     const struct grid *grid)
{
    struct haul *haul = &hoard->hauls[technique];
    if (haul->drill_count == DRILLS_EACH || has_puzzle(haul, origin.puzzle) ||
        !is_easiest(technique, grid))
        return false;

    struct found_drill *drill = &haul->drills[haul->drill_count++];
    *drill = (struct found_drill){
        .puzzle = puzzle_copy(origin.puzzle),
        .solution = xmemdup(origin.solution, origin.puzzle->cell_count, sizeof *origin.solution),
        .grid = grid_clone(grid),
        .number = origin.number,
        .rating = rate_position(technique, grid),
        .source = write_source(origin),
    };
    drill->grid.puzzle = drill->puzzle;
    return true;
}

void hoard_add_whole(struct hoard *hoard, enum technique technique, struct origin origin,
                     size_t excess)
{
    struct haul *haul = &hoard->hauls[technique];
    if (haul->whole_count == WHOLES_EACH) {
        if (haul->wholes[WHOLES_EACH - 1].excess <= excess)
            return;
        free(haul->wholes[--haul->whole_count].puzzle);
    }
    size_t place = haul->whole_count++;
    for (; place > 0 && haul->wholes[place - 1].excess > excess; place--)
        haul->wholes[place] = haul->wholes[place - 1];
    haul->wholes[place] = (struct found_whole){excess, write_source(origin)};
}

static int compare_plainness(const void *first, const void *second)
{
    const struct found_drill *a = first;
    const struct found_drill *b = second;
    if (a->puzzle->width != b->puzzle->width)
        return a->puzzle->width - b->puzzle->width;
    return a->rating != b->rating ? a->rating - b->rating : strcmp(a->source, b->source);
}

void hoard_write(struct hoard *hoard, struct text *out)
{
    text_add(out, "# Made by \"make drill-set\". src/learn/drill_set.h describes the lines.\n");
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        struct haul *haul = &hoard->hauls[technique];
        if (haul->drill_count == 0)
            continue;
        text_printf(out, "\n[%s]\n", techniques[technique].id);
        if (haul->twin_count)
            text_printf(out, "# The last %zu are symmetries of the others.\n", haul->twin_count);
        qsort(haul->drills, haul->drill_count - haul->twin_count, sizeof *haul->drills,
              compare_plainness);
        for (size_t i = 0; i < haul->drill_count; i++) {
            const struct found_drill *drill = &haul->drills[i];
            text_printf(out, "%d ", drill->rating);
            drill_position_write(out, &drill->grid, drill->solution,
                                 hoard_needs_marks(hoard->kind, technique));
            text_printf(out, " %s", drill->source);
        }
        for (size_t i = 0;
             i < haul->whole_count && haul->wholes[i].excess == haul->wholes[0].excess; i++)
            text_printf(out, DRILL_WHOLE " %s", haul->wholes[i].puzzle);
    }
}
