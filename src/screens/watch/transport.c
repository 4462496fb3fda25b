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

static uint64_t steps_of(const struct pack *pack)
{
    return pack_lead(pack)->report.progress.steps;
}

static struct goal next_operation(const struct pack *pack)
{
    return (struct goal){GOAL_OPERATION, steps_of(pack) + 1};
}

static void learn_opening(struct pace *pace, struct pack *pack, struct budget *budget)
{
    struct runner *lead = pack_lead(pack);
    runner_observe(lead, true);
    struct goal goal;
    do {
        goal = next_operation(pack);
        pack_advance(pack, goal, budget);
    } while (runner_has_reached(lead, goal) &&
             pace_open_with(pace, lead->operation_step, lead->report.operation.stage_count));
    runner_observe(lead, false);
    pace->start = pack_position(pack).value;
}

void transport_learn_pace(struct transport *transport)
{
    struct pace *pace = &transport->pace;
    struct pack pack = pack_start(transport->course);
    struct budget budget = budget_for(transport, LEARNING_SECONDS);
    learn_opening(pace, &pack, &budget);
    while (!pack_has_ended(&pack) && budget_check(&budget)) {
        size_t cost_before = pack_cost(&pack);
        struct goal goal = pack_position(&pack);
        goal.value += trace_gap(goal.value);
        pack_advance(&pack, goal, &budget);
        pace_add(pace, pack_cost(&pack) < cost_before);
    }
    pace->complete = pack_has_ended(&pack);
    pack_free(&pack);
}

void transport_free(struct transport *transport)
{
    pack_free(&transport->pack);
    free(transport->trail.items);
}

bool transport_has_ended(const struct transport *transport)
{
    return pack_has_ended(&transport->pack) && !pack_lead(&transport->pack)->report.shows_operation;
}

static void read_boards(struct pack *pack, int frames)
{
    for (size_t i = 0; i < pack->count; i++)
        runner_read_boards(&pack->runners[i], frames);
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
    struct runner *lead = pack_lead(&transport->pack);
    double seconds = pace_stage_seconds(&transport->pace, steps_of(&transport->pack), speed);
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
    struct pack *pack = &transport->pack;
    struct runner *lead = pack_lead(pack);
    struct goal operation = next_operation(pack), goal = operation;
    uint64_t first = transport->pace.opening[0];
    if (steps_of(pack) < first)
        goal = (struct goal){GOAL_STEPS, MIN(steps_of(pack) + first / LEAD_IN_FRAMES + 1, first)};

    runner_observe(lead, true);
    pack_advance(pack, goal, budget);
    lead->report.shows_operation = false;
    if (runner_has_reached(lead, operation))
        runner_show_stage(lead, speed == SPEED_VERDICT ? SIZE_MAX : 0);
    transport->shown_for = 0;
}

static void play_at_pace(struct transport *transport, int speed, struct budget *budget)
{
    struct goal goal = pack_position(&transport->pack);
    double covered = (double)goal.value, distance;
    double due = pace_advance(&transport->pace, covered + transport->carry, FRAME_SECONDS, speed);
    transport->carry = modf(due - covered, &distance);
    goal.value += (uint64_t)fmin(distance, UINT32_MAX);
    runner_observe(pack_lead(&transport->pack), false);
    pack_advance(&transport->pack, goal, budget);
}

static bool is_slow(const struct transport *transport, int speed)
{
    return pace_stage_seconds(&transport->pace, steps_of(&transport->pack) + 1, speed) > 0;
}

void transport_play(struct transport *transport, struct live_orders orders)
{
    struct budget budget = budget_for(transport, FRAME_SECONDS);
    pack_follow(&transport->pack, orders.racer);
    transport->trail.count = 0;
    if (!linger(transport, orders.speed))
        (is_slow(transport, orders.speed) ? play_to_operation
                                          : play_at_pace)(transport, orders.speed, &budget);
    read_boards(&transport->pack, 1);
}

/* Flat out. False if the move was called off. */
static bool travel(struct transport *transport, struct pack *pack, struct goal goal)
{
    for (;;) {
        struct budget budget = budget_for(transport, FRAME_SECONDS);
        if (pack_advance(pack, goal, &budget))
            return true;
        if (pack == &transport->pack)
            read_boards(pack, 1);
        if (!transport->goes_on(transport->owner))
            return false;
    }
}

/* A second pack, at the start. */
static struct pack start_replay(struct transport *transport)
{
    for (size_t i = 0; i < transport->pack.count; i++)
        runner_remember(&transport->pack.runners[i]);
    struct pack replay = pack_start(transport->course);
    replay.lead = MIN(transport->pack.lead, replay.count - 1);
    return replay;
}

/* Frees whichever pack is no longer wanted. The boards carry over, so that what differs lights up.
 */
static void end_replay(struct transport *transport, struct pack *replay, bool arrived)
{
    struct pack *pack = &transport->pack;
    if (!arrived || replay->count != pack->count) {
        pack_free(replay);
        return;
    }
    for (size_t i = 0; i < pack->count; i++)
        for (enum live_board board = 0; board < LIVE_BOARD_COUNT; board++)
            replay->runners[i].report.boards[board] = pack->runners[i].report.boards[board];
    pack_free(pack);
    *pack = *replay;
}

static void go_back(struct transport *transport, struct goal goal)
{
    uint64_t near = runner_shortly_before(pack_lead(&transport->pack), goal);
    struct pack replay = start_replay(transport);
    end_replay(transport, &replay,
               travel(transport, &replay, (struct goal){GOAL_EVALUATIONS, near}) &&
                   travel(transport, &replay, goal));
}

/* To where the generation, or the best cost, of the step before this one was first reached. */
static void go_to_previous(struct transport *transport, enum goal_type type)
{
    uint64_t steps = steps_of(&transport->pack);
    if (steps == 0)
        return;
    struct pack replay = start_replay(transport);
    bool arrived = travel(transport, &replay, (struct goal){GOAL_STEPS, steps - 1});
    struct search_progress before = pack_lead(&replay)->report.progress;
    pack_free(&replay);
    if (arrived)
        go_back(transport,
                (struct goal){type, type == GOAL_COST ? before.best_cost : before.generation});
}

static bool travel_observed(struct transport *transport, struct pack *pack, uint64_t from,
                            uint64_t to)
{
    if (!travel(transport, pack, (struct goal){GOAL_STEPS, from}))
        return false;
    runner_observe(pack_lead(pack), true);
    return travel(transport, pack, (struct goal){GOAL_STEPS, to});
}

/* Goes back to the end of the last operation in the first `steps`, or to the start if there is
 * none. Observing is slow, so it begins a window before, and the window grows until it holds one.
 */
static void recall_operation(struct transport *transport, uint64_t steps)
{
    uint64_t window = FIRST_WINDOW;
    for (;;) {
        uint64_t from = steps - MIN(steps, window);
        struct pack replay = start_replay(transport);
        bool arrived = travel_observed(transport, &replay, from, steps);
        uint64_t found = pack_lead(&replay)->operation_step;
        if (!arrived || found == steps) {
            if (found)
                runner_show_stage(pack_lead(&replay), SIZE_MAX);
            end_replay(transport, &replay, arrived);
            return;
        }
        pack_free(&replay);
        if (found || from == 0)
            steps = found;
        else
            window *= WINDOW_GROWTH;
    }
}

static void go_back_a_stage(struct transport *transport)
{
    struct runner *lead = pack_lead(&transport->pack);
    const struct live_report *report = &lead->report;
    if (report->shows_operation && report->operation_stage > 0)
        runner_show_stage(lead, report->operation_stage - 1);
    else if (report->progress.steps > 0)
        recall_operation(transport, report->progress.steps - report->shows_operation);
}

static void go_on_a_stage(struct transport *transport)
{
    struct runner *lead = pack_lead(&transport->pack);
    if (show_next_stage(lead))
        return;
    struct goal goal = next_operation(&transport->pack);
    lead->report.shows_operation = false;
    runner_observe(lead, true);
    travel(transport, &transport->pack, goal);
    if (runner_has_reached(lead, goal))
        runner_show_stage(lead, 0);
}

static void go_to_next_change(struct transport *transport, enum live_board board)
{
    struct pack *pack = &transport->pack;
    struct runner *lead = pack_lead(pack);
    if (live_has_ended(&lead->report))
        return;
    LIST_PUSH(transport->trail, steps_of(pack));
    runner_observe(lead, false);
    size_t steps_left = MAX(lead->report.progress.open_cells, 1);
    while (steps_left-- > 0 &&
           travel(transport, pack, (struct goal){GOAL_STEPS, steps_of(pack) + 1}) &&
           !runner_has_changed(lead, board))
        continue;
}

static void go_on(struct transport *transport, struct goal goal)
{
    runner_observe(pack_lead(&transport->pack), false);
    travel(transport, &transport->pack, goal);
}

static void begin_move(struct transport *transport, size_t racer, bool keeps_trail)
{
    size_t lead = transport->pack.lead;
    pack_follow(&transport->pack, racer);
    if (!keeps_trail || lead != transport->pack.lead)
        transport->trail.count = 0;
    transport->shown_for = transport->carry = 0;
}

void transport_move(struct transport *transport, enum live_move move, struct live_orders orders)
{
    begin_move(transport, orders.racer, move == MOVE_STEP || move == MOVE_BACK);
    const struct live_report *report = &pack_lead(&transport->pack)->report;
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
    read_boards(&transport->pack, GLOW_FRAMES);
}

void transport_jump(struct transport *transport, struct goal goal, struct live_orders orders)
{
    begin_move(transport, orders.racer, false);
    if (!runner_has_reached(pack_lead(&transport->pack), goal))
        go_on(transport, goal);
    else if (steps_of(&transport->pack) > 0)
        go_back(transport, goal);
    read_boards(&transport->pack, GLOW_FRAMES);
}
