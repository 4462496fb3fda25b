/* Simulated annealing of one board's keys. */
#include <math.h>

#include "evolve/pure/report.h"

static const struct parameter hot = RATE_PARAMETER(
    "hot", "the temperature at the start of a cycle; 0 is a climber, which takes no loss", 0.5, 0,
    100);
static const struct parameter cold =
    RATE_PARAMETER("cold", "the temperature at its end", 0.1, 0.01, 100);
static const struct parameter cycle =
    COUNT_PARAMETER("cycle", "generations in a cycle", 200, 1, 100000);
static const struct parameter moves =
    SIZE_PARAMETER("moves", "moves in a generation", 10, 1, 10000);

struct annealer {
    struct pool pool;
    size_t age; /* moves in this cycle */
};

struct acceptance {
    double temperature, loss;
    double chance, draw; /* it is accepted if the draw is below the chance */
};

/* From 1 as a cycle starts, to 0. */
static double heat_of(const struct annealer *sa)
{
    double length = run_value(sa->pool.run, &cycle) * (double)sa->pool.turns;
    return MAX(1 - (double)sa->age / length, 0);
}

static double temperature_of(const struct annealer *sa)
{
    double highest = run_value(sa->pool.run, &hot);
    double lowest = run_value(sa->pool.run, &cold);
    return highest > lowest ? lowest * pow(highest / lowest, heat_of(sa)) : highest;
}

static struct acceptance decide(struct annealer *sa, const struct specimen *child)
{
    struct pool *pool = &sa->pool;
    struct acceptance decision = {
        .temperature = temperature_of(sa),
        .loss = pool_cost(pool, child) - pool_cost(pool, &pool->members[0]),
        .draw = rng_real(&pool->run->rng),
    };
    if (decision.loss <= 0)
        decision.chance = 1;
    else if (decision.temperature > 0)
        decision.chance = exp(-decision.loss / decision.temperature);
    return decision;
}

static void describe_decision(struct operation *operation, struct acceptance decision)
{
    struct operation_stage *stage = operation_add_stage(operation, "decide", true);
    stage->title =
        name_printf("Cost %+.2f at temperature %.2f", decision.loss, decision.temperature);
    bool gamble = decision.loss > 0 && decision.temperature > 0;
    struct name chance =
        gamble ? name_printf("Chance exp(−%.2f / %.2f)", decision.loss, decision.temperature)
               : name_printf("Chance");
    stage_add_line(stage, LINE_SHARE, chance.text, decision.chance, "")->stands_out = true;
    if (gamble)
        stage_add_line(stage, LINE_SHARE, "Drawn", decision.draw, "");
    if (decision.loss <= 0)
        stage_say(stage, "%s, so accepted without a draw.",
                  decision.loss < 0 ? "Better" : "No worse");
    else if (operation->accepted)
        stage_say(stage, "Worse, but accepted: the draw is below the chance.");
    else
        stage_say(stage, "Worse, and rejected: %s.",
                  gamble ? "the draw is above the chance" : "a climber takes no loss");
}

static void describe(struct annealer *sa, const struct specimen *child, struct acceptance decision,
                     bool accepted)
{
    struct pool *pool = &sa->pool;
    struct operation *operation = report_begin(pool, 0, child, accepted);
    operation->heat = decision.temperature > 0 ? heat_of(sa) : 0;
    operation->temperature = decision.temperature;
    report_redraw(pool, "move", 0, child);

    struct operation_stage *weigh = report_gaps_stage(pool, "weigh", true);
    report_gaps(weigh, pool, "before", &pool->members[0], "");
    report_gaps(weigh, pool, "after", child, "")->stands_out = true;
    stage_say(weigh, "The board is filled again, highest key first, and costs %s.",
              decision.loss > 0   ? "more"
              : decision.loss < 0 ? "less"
                                  : "the same");
    describe_decision(operation, decision);
    run_report_operation(pool->run);
}

static void sa_operate(struct pool *pool, size_t board)
{
    struct annealer *sa = (struct annealer *)pool;
    struct specimen *child = pool_redraw_patch(pool, board, &pool_patch);
    pool_evaluate(pool, child);
    struct acceptance decision = decide(sa, child);
    bool accepted = decision.draw < decision.chance;
    if (pool->run->observer)
        describe(sa, child, decision, accepted);
    pool_settle(pool, board, child, accepted);
    pool->current = pool->members[board].values;
    sa->age++;
    if (heat_of(sa) <= 0) {
        sa->age = 0;
        pool->run->progress.events[SEARCH_REHEAT] += decision.temperature > 0;
    }
}

static void *sa_start(struct run *run, const struct grid *start, struct error *error)
{
    struct annealer *sa = pool_new(sizeof *sa, sa_operate, 1, run, start, error);
    if (sa)
        sa->pool.turns = run_count(run, &moves);
    return sa;
}

static void sa_step(void *state)
{
    pool_step(state, sa_operate);
}

static void sa_report(const void *state, struct search_progress *progress)
{
    progress_add_figure(progress, "temperature", temperature_of(state), 2);
    progress_add_figure(progress, "reheats", (double)progress->events[SEARCH_REHEAT], 0);
    pool_report(state, progress);
}

const struct solver sa_pure = {
    .about = "One board, in which each cell has a key for how much it wants each value. A move "
             "draws new keys for a patch around a gap, and takes a loss the more readily the "
             "hotter it is. The board cools, and is reheated.",
    .parameters =
        (const struct parameter *const[]){&hot, &cold, &cycle, &moves, POOL_PARAMETERS, NULL},
    .defaults = (const char *const[]){"patch=4", NULL},
    .start = sa_start,
    .step = sa_step,
    .best = pool_best,
    .current = pool_current,
    .report = sa_report,
    .free = pool_free,
};
