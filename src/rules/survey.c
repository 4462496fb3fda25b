#include "rules/survey.h"

struct survey survey_group(const struct grid *grid, const struct group *group)
{
    struct survey survey = {.last_open = NO_CELL};
    FOR_EACH_CELL (cell, group) {
        if (grid->values[cell]) {
            survey.placed = combo_with(survey.placed, grid->values[cell]);
            continue;
        }
        survey.open_count++;
        survey.last_open = cell;
        survey.repeated |= survey.offered & grid->candidates[cell];
        survey.offered |= grid->candidates[cell];
    }
    return survey;
}

digit_set survey_usable(const struct survey *survey, const struct group *group, digit_set needed)
{
    digit_set usable = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        struct combo rest;
        if (survey_is_live(survey, group->combos.items[c], &rest) && !(needed & ~rest.digits))
            usable |= rest.digits;
    }
    return usable;
}

digit_set survey_required(const struct survey *survey, const struct grid *grid,
                          const struct group *group)
{
    if (group->distinct && group->size == (size_t)grid->puzzle->max_digit)
        return survey->offered & ~survey->placed.digits;

    digit_set required = group->combos.listed ? survey->offered : 0;
    for (size_t c = 0; c < group->combos.count && required; c++) {
        struct combo rest;
        if (survey_is_live(survey, group->combos.items[c], &rest))
            required &= rest.digits;
    }
    return required;
}
