#include "evolve/pure/control.h"

#include "evolve/pure/report.h"

const struct parameter control_breeding = CHOICE_PARAMETER(
    "breeding", "off is the control: a patch gets random keys, and none from other members", 1,
    switch_names);
const struct parameter control_patch =
    COUNT_PARAMETER("control-patch", "the most cells in a patch, with breeding off", 6, 1, 200);

static void control_operate(struct pool *pool, size_t target)
{
    struct specimen *child = pool_redraw_patch(pool, target, &control_patch);
    pool_evaluate(pool, child);
    bool accepted = pool_is_no_worse(pool, child, target);
    if (pool->run->observer) {
        report_begin(pool, target, child, accepted);
        report_add_role(pool, TARGET_MARK, target);
        report_redraw(pool, "redraw", target, child);
        report_verdict(pool, target, child);
    }
    pool_settle(pool, target, child, accepted);
}

void control_step(void *state)
{
    struct pool *pool = state;
    pool_step(pool, run_count(pool->run, &control_breeding) ? pool->operate : control_operate);
}
