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

/* locked.c */
bool find_pointing(struct scan *scan);
bool find_claiming(struct scan *scan);

/* fish.c */
bool find_fish(struct scan *scan);
bool find_finned_fish(struct scan *scan);
bool find_sashimi_fish(struct scan *scan);

/* conjugates.c */
bool find_turbot(struct scan *scan);
bool find_empty_rectangle(struct scan *scan);
bool find_colouring(struct scan *scan);

/* wings.c */
bool find_pivot_wing(struct scan *scan);
bool find_w_wing(struct scan *scan);
bool find_wide_wing(struct scan *scan);

/* uniqueness.c */
bool find_unique_rectangle(struct scan *scan);
bool find_hidden_rectangle(struct scan *scan);
bool find_unique_loop(struct scan *scan);

/* graves.c */
bool find_bug_plus_one(struct scan *scan);
bool find_bug_type_2(struct scan *scan);

/* necks.c */
bool find_neck(struct scan *scan);

/* cage_lines.c */
bool find_cage_pointing(struct scan *scan);
bool find_cage_claiming(struct scan *scan);
bool find_cage_pair(struct scan *scan);

/* totals.c */
bool find_innies(struct scan *scan);
bool find_line_parity(struct scan *scan);
bool find_line_sum(struct scan *scan);
bool find_line_product(struct scan *scan);

/* sets.c */
bool find_naked_set(struct scan *scan, const struct group *group);
bool find_hidden_set(struct scan *scan, const struct group *group);

/* forcing.c */
bool find_value_forcing_chain(struct scan *scan);
bool find_forcing_chain(struct scan *scan);
bool find_short_trial(struct scan *scan);
bool find_trial(struct scan *scan);
bool find_deep_trial(struct scan *scan);

/* chains.c */
bool find_x_chain(struct scan *scan);
bool find_xy_chain(struct scan *scan);
bool find_continuous_loop(struct scan *scan);
bool find_alternating_chain(struct scan *scan);

/* almost.c */
bool find_als_wing(struct scan *scan);
bool find_als_xz(struct scan *scan);
bool find_als_xy_wing(struct scan *scan);

/* sue_de_coq.c */
bool find_sue_de_coq(struct scan *scan);

#endif
