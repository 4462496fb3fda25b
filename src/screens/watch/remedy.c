#include "screens/watch/remedy.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "game/head_start.h"
#include "worker/worker.h"

#define LONGEST_TRIAL 1.5  /* seconds */
#define SHARE_OF_LIMIT 0.5 /* a watched run is slower, and must still end within its time limit */

struct remedy_hunt {
    struct worker *worker;
    struct grid start;
    struct search_settings failed;
    double seconds; /* for each trial */
    bool found;
    struct remedy remedy;
};

static bool solves(struct remedy_hunt *hunt, struct worker *worker,
                   const struct search_settings *settings)
{
    struct budget budget = worker_budget_within(worker, hunt->seconds);
    if (!budget_check(&budget))
        return false;
    struct grid grid = grid_clone(&hunt->start);
    struct error ignored;
    head_start(&grid, settings, &budget);
    struct search *search = search_start(&grid, settings, &budget, &ignored);
    hunt->found = search && search_advance(search, UINT64_MAX, &budget) == SEARCH_SOLVED;
    hunt->remedy.settings = *settings;
    search_free(search);
    grid_free(&grid);
    return hunt->found;
}

static void run(struct worker *worker, void *data)
{
    static const enum preset presets[] = {PRESET_PURE, PRESET_TUNED};
    struct remedy_hunt *hunt = data;
    const struct method *method = hunt->failed.method;
    struct search_settings settings = hunt->failed;
    settings.evaluations = 0;
    hunt->remedy.label = name_printf("solve with no limit");
    if (hunt->failed.evaluations && solves(hunt, worker, &settings))
        return;
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        if (!method->solvers[presets[i]])
            continue;
        settings_use(&settings, method, presets[i]);
        hunt->remedy.label =
            presets[i] == hunt->failed.preset
                ? name_printf("solve with the defaults")
                : name_printf("solve with %s %s", method->label, preset_names[presets[i]]);
        if (solves(hunt, worker, &settings))
            return;
    }
}

struct remedy_hunt *remedy_hunt_start(const struct grid *start,
                                      const struct search_settings *failed, double time_limit,
                                      int wake_fd)
{
    struct remedy_hunt *hunt = xcalloc(1, sizeof *hunt);
    hunt->start = grid_clone(start);
    hunt->failed = *failed;
    hunt->seconds =
        time_limit > 0 ? fmin(LONGEST_TRIAL, time_limit * SHARE_OF_LIMIT) : LONGEST_TRIAL;
    hunt->worker = worker_start(run, hunt, wake_fd);
    return hunt;
}

void remedy_hunt_stop(struct remedy_hunt *hunt)
{
    if (!hunt)
        return;
    worker_stop(hunt->worker);
    grid_free(&hunt->start);
    free(hunt);
}

const struct remedy *remedy_found(struct remedy_hunt *hunt)
{
    return hunt && worker_is_done(hunt->worker) && hunt->found ? &hunt->remedy : NULL;
}
