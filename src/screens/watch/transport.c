#include "screens/watch/transport.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"

#define LEARNING_SECONDS 0.3

enum {
    LEAD_IN_FRAMES = 10, /* for the steps before the first operation, which make the members */
    FIRST_WINDOW = 64,   /* see recall_operation() */
    WINDOW_GROWTH = 16,
};

static struct budget budget_for(const struct transport *transport, double seconds)
{
    return (struct budget){.deadline = clock_now() + seconds, .cancel = transport->course->cancel};
}

static uint64_t steps_of(const struct lockstep *lockstep)
{
    return lockstep_lead(lockstep)->report.progress.steps;
}

static struct goal next_operation(const struct lockstep *lockstep)
{
    return (struct goal){GOAL_OPERATION, steps_of(lockstep) + 1};
}

static void learn_opening(struct pace *pace, struct lockstep *lockstep, struct budget *budget)
{
    struct runner *lead = lockstep_lead(lockstep);
    runner_observe(lead, true);
    struct goal goal;
    do {
        goal = next_operation(lockstep);
        lockstep_advance(lockstep, goal, budget);
    } while (runner_has_reached(lead, goal) &&
             pace_open_with(pace, lead->operation_step, lead->report.operation.stage_count));
    runner_observe(lead, false);
    pace->start = lockstep_position(lockstep).value;
}

void transport_learn_pace(struct transport *transport)
{
    struct pace *pace = &transport->pace;
    struct lockstep lockstep = lockstep_start(transport->course);
    struct budget budget = budget_for(transport, LEARNING_SECONDS);
    learn_opening(pace, &lockstep, &budget);
    while (!lockstep_has_ended(&lockstep) && budget_check(&budget)) {
        size_t cost_before = lockstep_cost(&lockstep);
        struct goal goal = lockstep_position(&lockstep);
        goal.value += trace_gap(goal.value);
        lockstep_advance(&lockstep, goal, &budget);
        pace_add(pace, lockstep_cost(&lockstep) < cost_before);
    }
    pace->complete = lockstep_has_ended(&lockstep);
    lockstep_free(&lockstep);
}

void transport_free(struct transport *transport)
{
    lockstep_free(&transport->lockstep);
    free(transport->trail.items);
}

bool transport_has_ended(const struct transport *transport)
{
    return lockstep_has_ended(&transport->lockstep) &&
           !lockstep_lead(&transport->lockstep)->report.shows_operation;
}

static void read_boards(struct lockstep *lockstep, int frames)
{
    for (size_t i = 0; i < lockstep->count; i++)
        runner_read_boards(&lockstep->runners[i], frames);
}

static bool show_next_stage(struct runner *runner)
{
    const struct live_report *report = &runner->report;
    if (!report->shows_operation || report->operation_stage + 1 == report->operation.stage_count)
        return false;
    runner_show_stage(runner, report->operation_stage + 1);
    return true;
}

/* Whether the operation in view takes up this frame. */
static bool linger(struct transport *transport, int speed)
{
    struct runner *lead = lockstep_lead(&transport->lockstep);
    double seconds = pace_stage_seconds(&transport->pace, steps_of(&transport->lockstep), speed);
    if (!lead->report.shows_operation || seconds <= 0)
        return false;
    transport->shown_for += FRAME_SECONDS;
    if (transport->shown_for < seconds)
        return true;
    transport->shown_for = 0;
    return show_next_stage(lead);
}

static void play_to_operation(struct transport *transport, int speed, struct budget *budget)
{
    struct lockstep *lockstep = &transport->lockstep;
    struct runner *lead = lockstep_lead(lockstep);
    struct goal operation = next_operation(lockstep), goal = operation;
    uint64_t first = transport->pace.opening[0];
    if (steps_of(lockstep) < first)
        goal =
            (struct goal){GOAL_STEPS, MIN(steps_of(lockstep) + first / LEAD_IN_FRAMES + 1, first)};

    runner_observe(lead, true);
    lockstep_advance(lockstep, goal, budget);
    lead->report.shows_operation = false;
    if (runner_has_reached(lead, operation))
        runner_show_stage(lead, speed == SPEED_VERDICT ? SIZE_MAX : 0);
    transport->shown_for = 0;
}

static void play_at_pace(struct transport *transport, int speed, struct budget *budget)
{
    struct goal goal = lockstep_position(&transport->lockstep);
    double covered = (double)goal.value, distance;
    double due = pace_advance(&transport->pace, covered + transport->carry, FRAME_SECONDS, speed);
    transport->carry = modf(due - covered, &distance);
    goal.value += (uint64_t)fmin(distance, UINT32_MAX);
    runner_observe(lockstep_lead(&transport->lockstep), false);
    lockstep_advance(&transport->lockstep, goal, budget);
}

static bool is_slow(const struct transport *transport, int speed)
{
    return pace_stage_seconds(&transport->pace, steps_of(&transport->lockstep) + 1, speed) > 0;
}

void transport_play(struct transport *transport, struct live_orders orders)
{
    struct budget budget = budget_for(transport, FRAME_SECONDS);
    lockstep_follow(&transport->lockstep, orders.racer);
    transport->trail.count = 0;
    if (!linger(transport, orders.speed))
        (is_slow(transport, orders.speed) ? play_to_operation
                                          : play_at_pace)(transport, orders.speed, &budget);
    read_boards(&transport->lockstep, 1);
}

/* Flat out. False if the move was called off. */
static bool travel(struct transport *transport, struct lockstep *lockstep, struct goal goal)
{
    for (;;) {
        struct budget budget = budget_for(transport, FRAME_SECONDS);
        if (lockstep_advance(lockstep, goal, &budget))
            return true;
        if (lockstep == &transport->lockstep)
            read_boards(lockstep, 1);
        if (!transport->goes_on(transport->owner))
            return false;
    }
}

/* A second set of runners, at the start. */
static struct lockstep start_replay(struct transport *transport)
{
    for (size_t i = 0; i < transport->lockstep.count; i++)
        runner_remember(&transport->lockstep.runners[i]);
    struct lockstep replay = lockstep_start(transport->course);
    replay.lead = MIN(transport->lockstep.lead, replay.count - 1);
    return replay;
}

/* Frees whichever set is no longer wanted. The boards carry over, so that what differs lights up.
 */
static void end_replay(struct transport *transport, struct lockstep *replay, bool arrived)
{
    struct lockstep *lockstep = &transport->lockstep;
    if (!arrived || replay->count != lockstep->count) {
        lockstep_free(replay);
        return;
    }
    for (size_t i = 0; i < lockstep->count; i++)
        for (enum live_board board = 0; board < LIVE_BOARD_COUNT; board++)
            replay->runners[i].report.boards[board] = lockstep->runners[i].report.boards[board];
    lockstep_free(lockstep);
    *lockstep = *replay;
}

static void go_back(struct transport *transport, struct goal goal)
{
    uint64_t near = runner_shortly_before(lockstep_lead(&transport->lockstep), goal);
    struct lockstep replay = start_replay(transport);
    end_replay(transport, &replay,
               travel(transport, &replay, (struct goal){GOAL_EVALUATIONS, near}) &&
                   travel(transport, &replay, goal));
}

/* To where the generation, or the best cost, of the step before this one was first reached. */
static void go_to_previous(struct transport *transport, enum goal_type type)
{
    uint64_t steps = steps_of(&transport->lockstep);
    if (steps == 0)
        return;
    struct lockstep replay = start_replay(transport);
    bool arrived = travel(transport, &replay, (struct goal){GOAL_STEPS, steps - 1});
    struct search_progress before = lockstep_lead(&replay)->report.progress;
    lockstep_free(&replay);
    if (arrived)
        go_back(transport,
                (struct goal){type, type == GOAL_COST ? before.best_cost : before.generation});
}

static bool travel_observed(struct transport *transport, struct lockstep *lockstep, uint64_t from,
                            uint64_t to)
{
    if (!travel(transport, lockstep, (struct goal){GOAL_STEPS, from}))
        return false;
    runner_observe(lockstep_lead(lockstep), true);
    return travel(transport, lockstep, (struct goal){GOAL_STEPS, to});
}

/* Goes back to the end of the last operation in the first `steps`, or to the start if there is
 * none. Observing is slow, so it begins a window before, and the window grows until it holds one.
 */
static void recall_operation(struct transport *transport, uint64_t steps)
{
    uint64_t window = FIRST_WINDOW;
    for (;;) {
        uint64_t from = steps - MIN(steps, window);
        struct lockstep replay = start_replay(transport);
        bool arrived = travel_observed(transport, &replay, from, steps);
        uint64_t found = lockstep_lead(&replay)->operation_step;
        if (!arrived || found == steps) {
            if (found)
                runner_show_stage(lockstep_lead(&replay), SIZE_MAX);
            end_replay(transport, &replay, arrived);
            return;
        }
        lockstep_free(&replay);
        if (found || from == 0)
            steps = found;
        else
            window *= WINDOW_GROWTH;
    }
}

static void go_back_a_stage(struct transport *transport)
{
    struct runner *lead = lockstep_lead(&transport->lockstep);
    const struct live_report *report = &lead->report;
    if (report->shows_operation && report->operation_stage > 0)
        runner_show_stage(lead, report->operation_stage - 1);
    else if (report->progress.steps > 0)
        recall_operation(transport, report->progress.steps - report->shows_operation);
}

static void go_on_a_stage(struct transport *transport)
{
    struct runner *lead = lockstep_lead(&transport->lockstep);
    if (show_next_stage(lead))
        return;
    struct goal goal = next_operation(&transport->lockstep);
    lead->report.shows_operation = false;
    runner_observe(lead, true);
    travel(transport, &transport->lockstep, goal);
    if (runner_has_reached(lead, goal))
        runner_show_stage(lead, 0);
}

static void go_to_next_change(struct transport *transport, enum live_board board)
{
    struct lockstep *lockstep = &transport->lockstep;
    struct runner *lead = lockstep_lead(lockstep);
    if (live_has_ended(&lead->report))
        return;
    LIST_PUSH(transport->trail, steps_of(lockstep));
    runner_observe(lead, false);
    size_t steps_left = MAX(lead->report.progress.open_cells, 1);
    while (steps_left-- > 0 &&
           travel(transport, lockstep, (struct goal){GOAL_STEPS, steps_of(lockstep) + 1}) &&
           !runner_has_changed(lead, board))
        continue;
}

static void go_on(struct transport *transport, struct goal goal)
{
    runner_observe(lockstep_lead(&transport->lockstep), false);
    travel(transport, &transport->lockstep, goal);
}

static void begin_move(struct transport *transport, size_t racer, bool keeps_trail)
{
    size_t lead = transport->lockstep.lead;
    lockstep_follow(&transport->lockstep, racer);
    if (!keeps_trail || lead != transport->lockstep.lead)
        transport->trail.count = 0;
    transport->shown_for = transport->carry = 0;
}

void transport_move(struct transport *transport, enum live_move move, struct live_orders orders)
{
    begin_move(transport, orders.racer, move == MOVE_STEP || move == MOVE_BACK);
    const struct live_report *report = &lockstep_lead(&transport->lockstep)->report;
    if (move == MOVE_STEP && (report->shows_operation || is_slow(transport, orders.speed)))
        move = MOVE_STAGE;
    switch (move) {
    case MOVE_STEP:
        go_to_next_change(transport, orders.board);
        break;
    case MOVE_BACK:
        if (transport->trail.count)
            go_back(transport,
                    (struct goal){GOAL_STEPS, transport->trail.items[--transport->trail.count]});
        else
            go_back_a_stage(transport);
        break;
    case MOVE_STAGE:
        transport->trail.count = 0;
        go_on_a_stage(transport);
        break;
    case MOVE_NEXT_GENERATION:
        go_on(transport, (struct goal){GOAL_GENERATION, report->progress.generation + 1});
        break;
    case MOVE_NEXT_GAIN:
        go_on(transport, (struct goal){GOAL_COST, MAX(report->progress.best_cost, 1) - 1});
        break;
    case MOVE_PREVIOUS_GENERATION:
        go_to_previous(transport, GOAL_GENERATION);
        break;
    case MOVE_PREVIOUS_GAIN:
        go_to_previous(transport, GOAL_COST);
        break;
    }
    read_boards(&transport->lockstep, GLOW_FRAMES);
}

void transport_jump(struct transport *transport, struct goal goal, struct live_orders orders)
{
    begin_move(transport, orders.racer, false);
    if (!runner_has_reached(lockstep_lead(&transport->lockstep), goal))
        go_on(transport, goal);
    else if (steps_of(&transport->lockstep) > 0)
        go_back(transport, goal);
    read_boards(&transport->lockstep, GLOW_FRAMES);
}
