#include "evolve/pure/report.h"

#include <string.h>

#include "puzzle/names.h"

struct hand hand_of(const struct pool *pool, const float *keys)
{
    struct hand hand = {0};
    size_t cell = pool->patch.cells[0];
    size_t key = pool->decoder.first_key[cell];
    FOR_EACH_DIGIT (digit, pool->decoder.start.candidates[cell])
        hand.of[digit - 1] = keys[key++];
    return hand;
}

struct operation *report_begin(struct pool *pool, size_t target, const struct specimen *child,
                               bool accepted)
{
    struct operation *operation = run_begin_operation(pool->run);
    size_t cells = pool->decoder.start.puzzle->cell_count;
    operation->member_count = pool->size > 1 ? MIN(pool->size, MAX_MEMBERS_SHOWN) : 0;
    for (size_t i = 0; i < operation->member_count; i++)
        operation->member_costs[i] = pool->members[i].gap_count;
    operation->cell = pool->patch.cells[0];
    memcpy(operation->parent, pool->members[target].values, cells);
    memcpy(operation->child, child->values, cells);
    memcpy(operation->touched, pool->patch.holds, cells * sizeof(bool));
    operation->parent_cost = pool->members[target].gap_count;
    operation->child_cost = child->gap_count;
    operation->accepted = accepted;
    return operation;
}

void report_add_role(struct pool *pool, uint32_t mark, size_t member)
{
    operation_add_role(pool->run->operation, mark, member, pool->members[member].gap_count);
}

struct name report_member(size_t member)
{
    return name_printf("member %zu", member + 1);
}

struct name report_cell(const struct pool *pool)
{
    return name_of_cell(pool->decoder.start.puzzle, pool->patch.cells[0]);
}

struct name report_role(const char *role, size_t member)
{
    return name_printf("%s, %s", role, report_member(member).text);
}

struct name report_cells(const struct pool *pool, size_t count)
{
    if (count == 1)
        return name_printf("%s alone", report_cell(pool).text);
    return name_printf("%s and %zu more cell%s", report_cell(pool).text, count - 1,
                       count == 2 ? "" : "s");
}

struct name report_patch(const struct pool *pool)
{
    return report_cells(pool, pool->patch.size);
}

struct operation_stage *report_keys_stage(struct pool *pool, const char *name, bool shows_child)
{
    struct operation_stage *stage = operation_add_stage(pool->run->operation, name, shows_child);
    stage->title = name_printf("How much %s wants", report_cell(pool).text);
    return stage;
}

struct operation_stage *report_gaps_stage(struct pool *pool, const char *name, bool shows_child)
{
    struct operation_stage *stage = operation_add_stage(pool->run->operation, name, shows_child);
    stage->title = name_printf("Cost: 1 a gap, more if long empty");
    return stage;
}

struct stage_line *report_keys(struct operation_stage *stage, const char *label, struct hand hand)
{
    struct stage_line *line = stage_add_line(stage, LINE_KEYS, label, 0, "");
    for (size_t i = 0; i < MAX_DIGIT; i++)
        line->numbers[i] = hand.of[i];
    return line;
}

struct stage_line *report_gaps(struct operation_stage *stage, const struct pool *pool,
                               const char *label, const struct specimen *specimen, const char *fate)
{
    return stage_add_line(stage, LINE_NUMBER, label, pool_cost(pool, specimen), fate);
}

void report_redraw(struct pool *pool, const char *name, size_t member, const struct specimen *child)
{
    struct operation_stage *stage = report_keys_stage(pool, name, false);
    report_keys(stage, "before", hand_of(pool, pool->members[member].keys));
    report_keys(stage, "drawn at random", hand_of(pool, child->keys))->stands_out = true;
    stage_say(stage, "New random keys (the bars) go to %s.", report_patch(pool).text);
}

void report_verdict(struct pool *pool, size_t member, const struct specimen *child)
{
    const struct specimen *parent = &pool->members[member];
    bool accepted = pool->run->operation->accepted;
    struct name name = report_member(member);
    struct operation_stage *stage = report_gaps_stage(pool, "select", true);
    report_gaps(stage, pool, name.text, parent, accepted ? "goes" : "stays")->stands_out =
        !accepted;
    report_gaps(stage, pool, "new board", child, accepted ? "stays" : "goes")->stands_out =
        accepted;
    if (!accepted)
        stage_say(stage, "The new board costs more, so %s stays as it was.", name.text);
    else
        stage_say(stage, "The new board costs %s, and replaces %s.",
                  pool_cost(pool, child) < pool_cost(pool, parent) ? "less" : "the same",
                  name.text);
    run_report_operation(pool->run);
}
