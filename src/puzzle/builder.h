/* What the files that make a puzzle from a draft share. Others call draft_build(). */
#ifndef GRIDWIT_PUZZLE_BUILDER_H
#define GRIDWIT_PUZZLE_BUILDER_H

#include "puzzle/draft.h"

struct planned_relation {
    struct draft_relation given;
    enum grid_rule rule;
};

struct builder {
    const struct draft *draft;
    bool outline; /* faults are passed over */
    struct puzzle *puzzle;
    size_t area;
    size_t member_count;
    int role_counts[ROLE_COUNT];
    LIST(struct planned_relation) relations;
};

static inline struct group *builder_begin_group(struct builder *builder, enum role role)
{
    struct puzzle *puzzle = builder->puzzle;
    struct group *group = &puzzle->groups[puzzle->group_count];
    *group = (struct group){
        .index = puzzle->group_count++,
        .role = role,
        .number = builder->role_counts[role]++,
        .distinct = true,
        .cells = puzzle->members + builder->member_count,
    };
    return group;
}

/* To the group last begun. */
static inline void builder_add_member(struct builder *builder, struct group *group, size_t cell)
{
    builder->puzzle->cells[cell].group_count++;
    builder->puzzle->members[builder->member_count++] = cell;
    group->size++;
}

/* builder_houses.c. Gives the puzzle the shape of its boxes, and the rules that it can have. */
bool builder_plan_houses(struct builder *builder, struct error *error);

/* Makes the regions and the groups of a variant that are houses, or else those that are smaller. */
void builder_make_sets(struct builder *builder, bool houses);

/* builder_relations.c. Lists the draft's relations, and those that its rules imply. */
bool builder_plan_relations(struct builder *builder, struct error *error);
void builder_make_relations(struct builder *builder);

#endif
