/* Describes a pool's operation to the run's observer. Call these only if there is one, after the
 * children are evaluated and before pool_settle(). */
#ifndef GRIDWIT_EVOLVE_PURE_REPORT_H
#define GRIDWIT_EVOLVE_PURE_REPORT_H

#include "evolve/pure/pool.h"

/* The keys of the cell in hand, which is the gap that the patch started from: `of[d - 1]` is for
 * d, and is 0 if d is no candidate. */
struct hand {
    float of[MAX_DIGIT];
};

/* Needs no observer, so keys may be noted before an operator changes them. */
struct hand hand_of(const struct pool *pool, const float *keys);

/* Fills in all but the stages and the roles. */
struct operation *report_begin(struct pool *pool, size_t target, const struct specimen *child,
                               bool accepted);

/* Puts a mark under the member's bar. */
void report_add_role(struct pool *pool, uint32_t mark, size_t member);

/* "member 7", "C3", and "C3 and 4 more cells" or "C3 alone". */
struct name report_member(size_t member);
struct name report_cell(const struct pool *pool);
struct name report_patch(const struct pool *pool);

/* "mother, member 7", and the same as report_patch() for the first cells of the patch. */
struct name report_role(const char *role, size_t member);
struct name report_cells(const struct pool *pool, size_t count);

/* Each adds a stage with a title for such lines as the next two add. */
struct operation_stage *report_keys_stage(struct pool *pool, const char *name, bool shows_child);
struct operation_stage *report_gaps_stage(struct pool *pool, const char *name, bool shows_child);

struct stage_line *report_keys(struct operation_stage *stage, const char *label, struct hand hand);
struct stage_line *report_gaps(struct operation_stage *stage, const struct pool *pool,
                               const char *label, const struct specimen *specimen,
                               const char *fate);

/* Adds the stage of pool_redraw_patch(). */
void report_redraw(struct pool *pool, const char *name, size_t member,
                   const struct specimen *child);

/* Adds the stage in which the child meets the member, and reports the operation. */
void report_verdict(struct pool *pool, size_t member, const struct specimen *child);

#endif
