#include "hoard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "format/writer.h"
#include "learn/drill.h"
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

static void free_whole(struct found_whole *whole)
{
    free(whole->puzzle);
    free(whole->solution);
}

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
            free_whole(&haul->wholes[i]);
    }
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

/* Those rungs of a level that suit the puzzle are spread evenly over its points. */
static double rate_technique(const struct puzzle *puzzle, enum technique technique)
{
    struct ladder ladder = ladders[puzzle->kind];
    enum level level = ladder_level(puzzle->kind, technique);
    size_t below = 0, alike = 0;
    for (const struct rung *rung = ladder.rungs; rung < ladder.rungs + ladder.count; rung++) {
        if (rung->technique == technique)
            below = alike;
        alike += rung->level == level && technique_suits(rung->technique, puzzle);
    }
    double share = (double)below / (double)alike;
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
    return (int)lround(rate_technique(grid->puzzle, technique) +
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
        .twin = origin.twin,
        .rating = rate_position(technique, grid),
        .source = write_source(origin),
    };
    drill->grid.puzzle = drill->puzzle;
    return true;
}

bool hoard_has_grid(const struct hoard *hoard, struct origin origin)
{
    size_t cells = origin.puzzle->cell_count;
    bool has = false;
    for (const struct haul *haul = hoard->hauls; haul < hoard->hauls + TECHNIQUE_COUNT; haul++) {
        for (size_t i = 0; i < haul->drill_count; i++)
            has |= haul->drills[i].puzzle->cell_count == cells &&
                   memcmp(haul->drills[i].solution, origin.solution, cells) == 0;
        for (size_t i = 0; i < haul->whole_count; i++)
            has |= haul->wholes[i].cell_count == cells &&
                   memcmp(haul->wholes[i].solution, origin.solution, cells) == 0;
    }
    return has;
}

void hoard_add_whole(struct hoard *hoard, enum technique technique, struct origin origin,
                     size_t flaws)
{
    struct haul *haul = &hoard->hauls[technique];
    if (haul->whole_count == WHOLES_EACH) {
        if (haul->wholes[WHOLES_EACH - 1].flaws <= flaws)
            return;
        free_whole(&haul->wholes[--haul->whole_count]);
    }
    size_t cells = origin.puzzle->cell_count;
    size_t place = haul->whole_count++;
    for (; place > 0 && haul->wholes[place - 1].flaws > flaws; place--)
        haul->wholes[place] = haul->wholes[place - 1];
    haul->wholes[place] = (struct found_whole){flaws, write_source(origin),
                                               xmemdup(origin.solution, cells, 1), cells};
}

static int compare_plainness(const void *first, const void *second)
{
    const struct found_drill *a = first;
    const struct found_drill *b = second;
    if (a->twin != b->twin)
        return a->twin - b->twin;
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
        size_t twins = 0;
        for (size_t i = 0; i < haul->drill_count; i++)
            twins += haul->drills[i].twin;
        if (twins)
            text_printf(out, DRILL_TWINS "%zu are symmetries of others.\n", twins);
        qsort(haul->drills, haul->drill_count, sizeof *haul->drills, compare_plainness);
        for (size_t i = 0; i < haul->drill_count; i++) {
            const struct found_drill *drill = &haul->drills[i];
            text_printf(out, "%d ", drill->rating);
            drill_position_write(out, &drill->grid, drill->solution,
                                 drill_needs_marks(hoard->kind, technique));
            text_printf(out, " %s", drill->source);
        }
        for (size_t i = 0; i < haul->whole_count; i++)
            text_printf(out, DRILL_WHOLE " %s", haul->wholes[i].puzzle);
    }
}
