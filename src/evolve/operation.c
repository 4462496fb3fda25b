#include "evolve/operation.h"

#include <assert.h>
#include <stdarg.h>

#include "base/excerpt.h"

const uint8_t *operation_board(const struct operation *operation, size_t stage)
{
    if (!operation->stages[stage].shows_child)
        return operation->parent;
    if (operation->stages[stage].before_splice)
        return operation->unspliced;
    return operation->stages[stage].before_polish ? operation->bred : operation->child;
}

struct operation_stage *operation_add_stage(struct operation *operation, const char *name,
                                            bool shows_child)
{
    assert(operation->stage_count < MAX_STAGES);
    struct operation_stage *stage = &operation->stages[operation->stage_count++];
    *stage = (struct operation_stage){.name = name, .shows_child = shows_child};
    return stage;
}

void operation_add_role(struct operation *operation, uint32_t mark, size_t member, size_t cost)
{
    assert(operation->role_count < MAX_ROLES);
    operation->roles[operation->role_count++] = (struct operation_role){mark, member, cost};
}

size_t operation_touch_changes(struct operation *operation, const uint8_t *values,
                               size_t cell_count)
{
    size_t changes = 0;
    for (size_t cell = 0; cell < cell_count; cell++) {
        if (values[cell] == operation->parent[cell])
            continue;
        operation->touched[cell] = true;
        if (operation->cell == NO_CELL)
            operation->cell = cell;
        changes++;
    }
    return changes;
}

void stage_say(struct operation_stage *stage, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(stage->sentence, sizeof stage->sentence, format, arguments);
    va_end(arguments);
}

struct stage_line *stage_add_line(struct operation_stage *stage, enum line_type type,
                                  const char *label, double number, const char *remark)
{
    assert(stage->line_count < MAX_STAGE_LINES);
    struct stage_line *line = &stage->lines[stage->line_count++];
    *line = (struct stage_line){
        .type = type,
        .label = name_printf("%s", label),
        .remark = name_printf("%s", remark),
        .numbers = {number},
    };
    return line;
}

struct stage_line *stage_add_words(struct operation_stage *stage, const char *label,
                                   const char *remark)
{
    return stage_add_line(stage, LINE_WORDS, label, 0, remark);
}

struct stage_line *stage_add_number(struct operation_stage *stage, const char *label, size_t number,
                                    const char *remark)
{
    return stage_add_line(stage, LINE_NUMBER, label, (double)number, remark);
}
