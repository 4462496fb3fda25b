/* The techniques' finders, for the table in technique.c. */
#ifndef GRIDWIT_RULES_FIND_FINDERS_H
#define GRIDWIT_RULES_FIND_FINDERS_H

#include "rules/scan.h"

/* singles.c */
bool find_simple_filter(struct scan *scan, const struct group *group);
bool find_full_house(struct scan *scan, const struct group *group);
bool find_single_square(struct scan *scan, const struct group *group);
bool find_evil_twin(struct scan *scan, const struct group *group);
bool find_hidden_single(struct scan *scan, const struct group *group);
bool find_naked_single(struct scan *scan, const struct group *group);

/* combinations.c */
bool find_candidate_bounds(struct scan *scan, const struct group *group);
bool find_possible_combinations(struct scan *scan, const struct group *group);
bool find_impossible_combinations(struct scan *scan, const struct group *group);
bool find_unmatched_candidates(struct scan *scan, const struct group *group);
bool find_arrangements(struct scan *scan, const struct group *group);

/* moves.c */
bool find_sole_combination(struct scan *scan, const struct group *group);
bool find_crossing(struct scan *scan, const struct group *group);
bool find_forced_arrangement(struct scan *scan, const struct group *group);

/* locked.c */
bool find_locked(struct scan *scan);
bool find_common_peer(struct scan *scan);

/* signs.c: the variant, where there is one, is an enum bond_style. */
bool find_cell_mark(struct scan *scan, const struct group *group);
bool find_inequality(struct scan *scan, const struct group *group);
bool find_beside_value(struct scan *scan, const struct group *group);
bool find_partnerless(struct scan *scan, const struct group *group);
bool find_inequality_chain(struct scan *scan);

/* neighbours.c */
bool find_crowded_neighbours(struct scan *scan);
bool find_no_place_left(struct scan *scan);

/* sign_rows.c: the variant is the fewest cells, and the size is the most. */
bool find_sign_row(struct scan *scan);

/* leftovers.c */
bool find_leftovers(struct scan *scan);

/* fish.c: the size is the number of base lines, and the variant is the shape. */
enum fish_shape {
    SHAPE_PLAIN,
    SHAPE_FINNED,
    SHAPE_SASHIMI, /* without the fins, a base line would have fewer than two places */
};

bool find_fish(struct scan *scan);

/* conjugates.c */
bool find_turbot(struct scan *scan);
bool find_empty_rectangle(struct scan *scan);
bool find_colouring(struct scan *scan);

/* wings.c */
bool find_pivot_wing(struct scan *scan);
bool find_w_wing(struct scan *scan);

/* uniqueness.c: a rectangle's variant is its type, or 0 for the hidden rectangle. */
bool find_unique_rectangle(struct scan *scan);
bool find_unique_loop(struct scan *scan);

/* bivalue_grid.c */
bool find_bug(struct scan *scan);

/* necks.c: the size is the number of cells in the neck. */
bool find_neck(struct scan *scan);

/* cage_lines.c */
bool find_cage_pointing(struct scan *scan);
bool find_cage_claiming(struct scan *scan);
bool find_cage_pair(struct scan *scan);

/* totals.c: the size of plain innies is their number of cells. */
bool find_plain_innies(struct scan *scan);
bool find_innies(struct scan *scan);
bool find_line_parity(struct scan *scan);
bool find_line_sum(struct scan *scan);
bool find_line_product(struct scan *scan);

/* sets.c */
bool find_naked_set(struct scan *scan, const struct group *group);
bool find_hidden_set(struct scan *scan, const struct group *group);

/* forcing.c: the variant is an enum reach, and the size is the most links, or 0 for any. */
bool find_trial(struct scan *scan);

/* nested.c */
bool find_nested_trial(struct scan *scan);

/* chains.c: the variant is a set of enum link_kinds. */
bool find_chain(struct scan *scan);

/* almost.c: a size asks for wings of just that many cells. */
bool find_almost_locked(struct scan *scan);

/* sue_de_coq.c */
bool find_sue_de_coq(struct scan *scan);

#endif
