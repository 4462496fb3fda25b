/* The constants were chosen by cross-validation against publishers' levels; see
 * tests/bench/README. */
#include "rules/strain.h"

#include <math.h>

#include "rules/effort.h"

enum {
    MOST_OPENINGS = 16, /* more make a move no easier to find */
};

static const double cost_of_a_house = 2;   /* a factor, for each one whose clues are added up */
static const double clue_size_power = 1.5; /* a long clue has more combinations to go through */

/* The strain at which a puzzle becomes medium, and the factor from each level to the next. */
static const struct strain_scale {
    double medium, factor;
    enum level highest; /* that strain alone can give */
} scales[KIND_COUNT] = {
    [KIND_KAKURO] = {28, 6, LEVEL_HARD},
    [KIND_KENKEN] = {40, 2, LEVEL_EXTREME},
    [KIND_KILLER] = {120, 1.75, LEVEL_EXTREME},
};

static bool count_opening(const struct step *step, void *count)
{
    (void)step;
    return ++*(size_t *)count == MOST_OPENINGS;
}

/* Above the hard level we say 1: more would not make such a step quicker for a person to find, and
 * counting them is slow. */
size_t strain_openings(struct engine *engine, const struct step *step)
{
    size_t count = 0;
    if (ladder_level(engine_grid(engine)->puzzle->kind, step->technique) <= LEVEL_HARD)
        engine_scan(engine, step->technique, count_opening, &count);
    return MAX(count, 1);
}

/* Going through the combinations of one clue is one skill, whatever comes of it. */
static enum technique skill_of(enum technique technique)
{
    bool one_clue =
        technique == TECHNIQUE_KILLER_COMBINATION || technique == TECHNIQUE_CAGE_AGAINST_LINES;
    return one_clue ? TECHNIQUE_SOLE_COMBINATION : technique;
}

static double cost_of(const struct step *step)
{
    double square = step->grade * step->grade;
    switch (skill_of(step->technique)) {
    case TECHNIQUE_SOLE_COMBINATION:
        return pow(techniques[TECHNIQUE_SOLE_COMBINATION].grade, 2);
    case TECHNIQUE_HIDDEN_SINGLE: /* among pencil marks, this is the single that takes a search */
        return pow(techniques[TECHNIQUE_NAKED_SINGLE].grade, 2);
    case TECHNIQUE_ONE_INNIE:
    case TECHNIQUE_TWO_INNIES:
    case TECHNIQUE_INNIES:
    case TECHNIQUE_LINE_PARITY:
    case TECHNIQUE_LINE_SUM:
    case TECHNIQUE_LINE_PRODUCT:
        return square * cost_of_a_house * (double)step->groups.count;
    default:
        return technique_is_plain(step->technique) ? 0 : square;
    }
}

void strain_add_step(struct strain *strain, struct engine *engine, const struct step *step)
{
    double cost = cost_of(step);
    if (cost == 0)
        return;
    double in_view = (double)MIN(grid_open_count(engine_grid(engine)), CELLS_IN_VIEW);
    double scarcity = sqrt(in_view / (double)strain_openings(engine, step));
    strain->squares[skill_of(step->technique)] += cost * cost * scarcity;
}

static double mean_clue_size(const struct puzzle *puzzle)
{
    size_t clues = 0;
    size_t cells = 0;
    FOR_EACH_GROUP (group, puzzle) {
        clues += group_has_clue(group);
        cells += group_has_clue(group) ? group->size : 0;
    }
    return (double)cells / (double)MAX(clues, 1);
}

/* The root makes four uses of a skill cost twice as much as one. */
double strain_total(const struct strain *strain, const struct puzzle *puzzle)
{
    double total = 0;
    for (size_t skill = 0; skill < TECHNIQUE_COUNT; skill++)
        total += sqrt(strain->squares[skill] / (double)puzzle->cell_count);
    return total * pow(mean_clue_size(puzzle), clue_size_power);
}

double strain_effort(double strain, const struct puzzle *puzzle)
{
    return strain * (double)puzzle->cell_count / CELLS_IN_VIEW;
}

enum level strain_level(enum kind kind, enum technique hardest, double strain)
{
    const struct strain_scale *scale = &scales[kind];
    enum level level = ladder_level(kind, hardest);
    while (level < scale->highest && strain >= scale->medium * pow(scale->factor, level))
        level++;
    return level;
}
