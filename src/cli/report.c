#include "cli/report.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/units.h"
#include "puzzle/names.h"
#include "rules/ladder.h"

enum {
    CHART_LINES = 4,
    EIGHTHS = 8,
    LONGEST_BAR = 40,
    SHAPE_WIDTH = 14,
    LEVEL_WIDTH = 8,
    TECHNIQUE_WIDTH = 24,
};

static void add_figures(struct text *out, enum kind kind, const struct rating *rating)
{
    text_printf(out, "Level   %s\n", level_names[rating->level]);
    enum level of_steps = ladder_level(kind, rating->hardest);
    if (rating->level > of_steps)
        text_printf(out, "        No step is above %s, but they are many or hard to find.\n",
                    level_names[of_steps]);
    text_printf(out, "Score   %zu\nGrade   %.1f\nEffort  %.2f\n", rating->score, rating->grade,
                rating->effort);
    if (rating->seconds > 0)
        text_printf(out, "Time    about %ld min\n",
                    MAX(lround(rating->seconds / SECONDS_A_MINUTE), 1));
    if (rating->guesses)
        text_printf(out, "Reveals %zu, where no known technique applies\n", rating->guesses);
}

static void add_techniques(struct text *out, enum kind kind, const struct rating *rating)
{
    struct ladder ladder = ladders[kind];
    text_printf(out, "\nSteps  %-*s  Technique\n", LEVEL_WIDTH, "Level");
    for (const struct rung *rung = ladder.rungs; rung < ladder.rungs + ladder.count; rung++) {
        if (rating->uses[rung->technique])
            text_printf(out, "%5zu  %-*s  %s\n", rating->uses[rung->technique], LEVEL_WIDTH,
                        level_names[rung->level], techniques[rung->technique].title);
    }
}

static void add_hard_steps(struct text *out, const struct puzzle *puzzle,
                           const struct hard_steps *hard)
{
    if (hard->count > 0)
        text_add(out, "\nHardest steps, as explain numbers them\n Step  Cell  Grade  Technique\n");
    for (const struct hard_step *step = hard->items; step < hard->items + hard->count; step++)
        text_printf(out, "%5zu  %-4s  %5.1f  %s\n", step->number,
                    name_of_cell(puzzle, step->cell).text, step->grade,
                    techniques[step->technique].title);
}

static const char *column_piece(long eighths, bool unicode)
{
    static const char *const blocks[EIGHTHS + 1] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const letters[EIGHTHS + 1] = {" ", "_", "_", ".", ".", ":", ":", "#", "#"};
    return (unicode ? blocks : letters)[CLAMP(eighths, 0, EIGHTHS)];
}

/* Each line stands for a whole number of grades. */
static void add_chart(struct text *out, const struct rating *rating, bool unicode)
{
    double peak = 0;
    for (size_t i = 0; i < PROFILE_LENGTH; i++)
        peak = MAX(peak, rating->profile[i]);
    int per_line = (int)ceil(peak / CHART_LINES);
    text_add(out, "\nGrade along the solution\n");
    for (int line = CHART_LINES - 1; line >= 0; line--) {
        text_printf(out, "%5d %s", (line + 1) * per_line, unicode ? "┤" : "|");
        for (size_t i = 0; i < PROFILE_LENGTH; i++)
            text_add(out, column_piece(lround((rating->profile[i] / per_line - line) * EIGHTHS),
                                       unicode));
        text_end_line(out);
    }
    text_printf(out, "      %s", unicode ? "└" : "+");
    text_repeat(out, unicode ? "─" : "-", PROFILE_LENGTH);
    text_printf(out, "\n       start%*s\n", PROFILE_LENGTH - (int)strlen("start"), "solved");
}

void report_add_rating(struct text *out, const struct puzzle *puzzle, const struct rating *rating,
                       bool unicode)
{
    add_figures(out, puzzle->kind, rating);
    if (rating->grade > 0) { /* a full grid has no steps */
        add_techniques(out, puzzle->kind, rating);
        add_hard_steps(out, puzzle, &rating->hard_steps);
        add_chart(out, rating, unicode);
    }
}

void report_add_header(struct text *out)
{
    text_printf(out, "    #  %-*s %-*s Score Grade  Effort  %-*s Name\n", SHAPE_WIDTH, "Puzzle",
                LEVEL_WIDTH, "Level", TECHNIQUE_WIDTH, "Hardest");
}

void report_add_row(struct text *out, size_t index, const struct puzzle *puzzle, const char *name,
                    const struct rating *rating, const char *failure)
{
    text_printf(out, "%5zu  %-*s %-*s ", index, SHAPE_WIDTH,
                puzzle ? name_of_shape(puzzle).text : "Unreadable", LEVEL_WIDTH,
                rating ? level_names[rating->level] : failure);
    if (rating)
        text_printf(out, "%5zu %5.1f %7.2f", rating->score, rating->grade, rating->effort);
    else
        text_printf(out, "%5s %5s %7s", "-", "-", "-");
    text_printf(out, "  %-*s %s", TECHNIQUE_WIDTH, rating ? techniques[rating->hardest].title : "-",
                name);
    text_end_line(out);
}

static void add_bar(struct text *out, const char *label, size_t count, size_t most,
                    const struct level_counts *counts)
{
    text_printf(out, "%-*s %6zu %3.0f%%  ", LEVEL_WIDTH, label, count,
                PERCENT * (double)count / (double)counts->rows);
    text_repeat(out, counts->unicode ? "█" : "#", (count * LONGEST_BAR + most - 1) / most);
    text_end_line(out);
}

void report_add_histogram(struct text *out, const struct level_counts *counts)
{
    size_t unrated = counts->rows;
    size_t most = 1;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        unrated -= counts->levels[level];
        most = MAX(most, counts->levels[level]);
    }
    most = MAX(most, unrated);

    text_add_char(out, '\n');
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        add_bar(out, level_names[level], counts->levels[level], most, counts);
    if (unrated)
        add_bar(out, "unrated", unrated, most, counts);
}
