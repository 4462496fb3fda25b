#include "generate/follow.h"

#include <inttypes.h>
#include <string.h>

#include "base/alloc.h"
#include "base/name.h"

uint64_t follow_value(enum operator_sign op, const uint8_t *values, size_t count)
{
    struct tally all = EMPTY_TALLY;
    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        all = tally_with(all, values[i]);
        largest = MAX(largest, values[i]);
    }
    if (op == OP_SUM)
        return (uint64_t)all.sum;
    if (op == OP_DIFFERENCE)
        return (uint64_t)MAX(2 * largest - all.sum, 0);
    if (all.product >= 0x1p53)
        return 0;
    uint64_t product = (uint64_t)all.product;
    uint64_t square = (uint64_t)largest * (uint64_t)largest;
    return op == OP_PRODUCT ? product : square % product == 0 ? square / product : 0;
}

struct target follow_target(uint64_t value)
{
    if (value < TARGET_HUGE)
        return target_from_int((int)value);
    struct name decimal = name_printf("%" PRIu64, value);
    return target_from_decimal(decimal.text, strlen(decimal.text));
}

bool follow_cage(struct draft *draft, size_t cage, enum operator_sign op)
{
    uint8_t values[MAX_DIGIT * MAX_DIGIT];
    size_t count = 0;
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage == cage)
            values[count++] = draft->squares[i].answer;
    }
    bool suits = op == OP_SUM ||
                 (kinds[draft->kind].has_operators && (op == OP_PRODUCT ? count > 1 : count == 2));
    uint64_t value = suits ? follow_value(op, values, count) : 0;
    if (value)
        draft_set_cage_clue(draft, cage, op, follow_target(value), 0);
    return value != 0;
}

void follow_run(struct draft *draft, int x, int y, enum role role)
{
    if (!draft_is_cell(draft, x, y))
        return;
    int dx = role == ROLE_ACROSS, dy = !dx;
    for (; draft_is_cell(draft, x, y); y -= dy)
        x -= dx;
    int *sum = dx ? &draft_at(draft, x, y)->across : &draft_at(draft, x, y)->down;
    for (*sum = 0; draft_is_cell(draft, x += dx, y += dy);)
        *sum += draft_at(draft, x, y)->answer;
}
