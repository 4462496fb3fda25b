#include "cli/ranking.h"

#include <math.h>
#include <stdlib.h>

struct ranked {
    double figure, effort;
    size_t arrival;
    struct text result;
};

static double figure_of(const struct rating *rating, enum sort_key key)
{
    const double figures[] = {[SORT_LEVEL] = rating->level,
                              [SORT_SCORE] = (double)rating->score,
                              [SORT_GRADE] = rating->grade,
                              [SORT_EFFORT] = rating->effort};
    return figures[key];
}

void ranking_hold(struct ranking *ranking, struct text *result, const struct rating *rating)
{
    struct ranked ranked = {.figure = rating ? figure_of(rating, ranking->key) : HUGE_VAL,
                            .effort = rating ? rating->effort : 0,
                            .arrival = ranking->results.count,
                            .result = *result};
    LIST_PUSH(ranking->results, ranked);
    *result = (struct text){0};
}

static int compare(const void *first, const void *second)
{
    const struct ranked *a = first;
    const struct ranked *b = second;
    if (a->figure != b->figure)
        return a->figure < b->figure ? -1 : 1;
    if (a->effort != b->effort)
        return a->effort < b->effort ? -1 : 1;
    return (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

void ranking_release(struct ranking *ranking, struct text *out)
{
    if (ranking->results.count)
        qsort(ranking->results.items, ranking->results.count, sizeof(struct ranked), compare);
    LIST_EACH (ranked, ranking->results) {
        text_add(out, text_string(&ranked->result));
        text_free(&ranked->result);
    }
    free(ranking->results.items);
    *ranking = (struct ranking){.key = ranking->key};
}
