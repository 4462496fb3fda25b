/* Building the sentences about one step. */
#ifndef GRIDWIT_RULES_WORDING_SENTENCE_H
#define GRIDWIT_RULES_WORDING_SENTENCE_H

#include "base/text.h"
#include "rules/step.h"

struct sentence {
    struct text *out;
    const struct puzzle *puzzle;
    const struct grid *grid; /* before the step */
    const struct step *step;
};

/* Like printf, in a puzzle's terms. A sentence's first letter is made a capital.
 *   %s  string    %d  int    %v  a value (int)    %c  a cell (size_t)    %g  a group (pointer)
 *   %n  a count (int), in words if it is small    %t  a group's clue (pointer), as "12×"
 *   %&  a digit_set as "1, 2 and 4"               %|  as "1, 2 or 4"
 *   %L  the cells of a cell_digits_list (pointer) with "and"             %O  with "or" */
void say(const struct sentence *sentence, const char *pattern, ...);

/* The step's n-th group. */
const struct group *sentence_group(const struct sentence *sentence, size_t index);

/* Every value that the list has for any cell. */
digit_set digits_in(const cell_digits_list *list);

/* All the step's groups: "row A, row B and box 3". */
void say_groups(const struct sentence *sentence);

/* One sentence for one of the step's links. */
void say_link(const struct sentence *sentence, size_t index);

/* What each technique has to say, for the table in technique.c. */

/* singles.c */
void say_simple_filter(const struct sentence *sentence);
void say_full_house(const struct sentence *sentence);
void say_single_square(const struct sentence *sentence);
void say_evil_twin(const struct sentence *sentence);
void say_hidden_single(const struct sentence *sentence);
void say_naked_single(const struct sentence *sentence);
void say_naked_set(const struct sentence *sentence);
void say_hidden_set(const struct sentence *sentence);
void say_reveal(const struct sentence *sentence);

/* moves.c */
void say_common_value(const struct sentence *sentence);
void say_forced_arrangement(const struct sentence *sentence);
void say_two_innies(const struct sentence *sentence);

/* links.c: a claim is "A1 is not 4", or "A1 or A2 is 4" for a segment. */
void say_claim(const struct sentence *sentence, const struct link *link);
void say_refutation(const struct sentence *sentence);

/* chains.c */
void say_chain(const struct sentence *sentence);
void say_xy_chain(const struct sentence *sentence);
void say_continuous_loop(const struct sentence *sentence);
void say_grouped_chain(const struct sentence *sentence);
void say_als_xz(const struct sentence *sentence);
void say_als_xy_wing(const struct sentence *sentence);
void say_sue_de_coq(const struct sentence *sentence);

/* patterns.c */
void say_locked(const struct sentence *sentence);
void say_common_peer(const struct sentence *sentence);
void say_leftovers(const struct sentence *sentence);
void say_fish(const struct sentence *sentence);
void say_turbot(const struct sentence *sentence);
void say_empty_rectangle(const struct sentence *sentence);
void say_colouring(const struct sentence *sentence);
void say_pivot_wing(const struct sentence *sentence);
void say_w_wing(const struct sentence *sentence);

/* signs.c */
void say_cell_mark(const struct sentence *sentence);
void say_inequality(const struct sentence *sentence);
void say_inequality_chain(const struct sentence *sentence);
void say_partners(const struct sentence *sentence);
void say_crowded_neighbours(const struct sentence *sentence);
void say_no_place_left(const struct sentence *sentence);
void say_sign_row(const struct sentence *sentence);

/* Clauses: what a relation demands, and why; what its cell other than `cell` can be; and why two
 * peers cannot be the same. */
void say_bond(const struct sentence *sentence, const struct group *relation);
void say_other_cell(const struct sentence *sentence, const struct group *relation, size_t cell);
void say_why_peers(const struct sentence *sentence, size_t a, size_t b);

/* How the cells of a group see each other: "in row A", "by a knight's move". */
void say_way_seen(const struct sentence *sentence, const struct group *group);

/* uniqueness.c */
void say_rectangle_extras(const struct sentence *sentence);
void say_rectangle_locked(const struct sentence *sentence);
void say_rectangle_x_wing(const struct sentence *sentence);
void say_hidden_rectangle(const struct sentence *sentence);
void say_unique_loop(const struct sentence *sentence);
void say_bug(const struct sentence *sentence);

/* cage_lines.c */
void say_cage_pointing(const struct sentence *sentence);
void say_cage_claiming(const struct sentence *sentence);
void say_cage_pair(const struct sentence *sentence);

/* totals.c */
void say_neck(const struct sentence *sentence);
void say_innies(const struct sentence *sentence);
void say_shares(const struct sentence *sentence);

/* solutions.c: a sentence or a few on which candidates make the added cells, less the others, come
 * to `total`. */
void say_solutions(const struct sentence *sentence, const cell_digits_list *added,
                   const cell_digits_list *subtracted, int total);

/* combinations.c */
void say_candidate_bounds(const struct sentence *sentence);
void say_clue_narrows(const struct sentence *sentence);

/* A whole sentence on why a run or cage must hold these values. */
void say_why_required(const struct sentence *sentence, const struct group *group, digit_set digits);

#endif
