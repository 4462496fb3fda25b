/* One run of a metaheuristic on one puzzle, a step at a time. It never backtracks and never sees
 * the answer. The same grid and settings give the same run, however the steps are batched.
 *
 * A step is one move of one board, or the making of one new board: about a microsecond as a rule.
 * A run takes from tens of steps to millions.
 *
 * An evaluation is one candidate whose cost is worked out: each move that is weighed, whether or
 * not it is then made, and each new board. Weighing a move is far cheaper than costing a whole
 * board, so compare evaluations within a preset, and processor time across presets. */
#ifndef GRIDWIT_EVOLVE_SEARCH_H
#define GRIDWIT_EVOLVE_SEARCH_H

#include "base/budget.h"
#include "base/error.h"
#include "evolve/operation.h"
#include "evolve/progress.h"
#include "evolve/settings.h"
#include "puzzle/grid.h"

struct search;

/* Starts from the values and candidates of `start`, which it copies; the puzzle is borrowed until
 * search_free(). Returns NULL, with the cause, if the position plainly has no solution. One that
 * hides its contradiction is searched until the caller stops.
 *
 * `patience` is borrowed too, and bounds the slow work that is no step: the set-up, and each
 * search_agreement(). Nothing of it is spent. If it ends during the set-up, the search is sound but
 * is not the seed's usual run. It may be NULL. */
struct search *search_start(const struct grid *start, const struct search_settings *settings,
                            struct budget *patience, struct error *error);

/* Accepts NULL. */
void search_free(struct search *search);

/* Takes up to `steps` steps, and stops early when the search or the budget ends. Each evaluation
 * spends a unit of the budget, which may be NULL. */
enum search_state search_advance(struct search *search, uint64_t steps, struct budget *budget);

/* The same, up to the end of the present generation. */
enum search_state search_finish_generation(struct search *search, struct budget *budget);

/* Has each operation that begins from now on reported to the observer, which is copied; NULL for
 * none. Naming the same observer again changes nothing. A report takes far longer than a step. */
void search_observe(struct search *search, const struct observer *observer);

/* Goes on with other values of the parameters, and returns true; or, if settings_can_follow() says
 * that they need a new search, changes nothing and returns false. */
bool search_change(struct search *search, const struct search_settings *settings);

/* Looks at every member: meant for each frame, not for each step. */
struct search_progress search_progress(const struct search *search);

/* Cheap enough for each step. */
size_t search_best_cost(const struct search *search);

/* Each writes a value for every cell, 0 where the board has none: the best board of the whole run,
 * and the board that is being worked on, which changes with almost every step. */
void search_best(const struct search *search, uint8_t *values);
void search_current(const struct search *search, uint8_t *values);

/* For each cell, writes the commonest value among the members, and the share of them that hold it:
 * 0 and 0 where all are empty. Either array may be NULL. Returns the diversity: the share of the
 * members that differ from the commonest content of a cell, averaged over the open cells. Once the
 * search's patience has ended, the first members of a very large population answer for all. */
double search_agreement(const struct search *search, uint8_t *values, double *shares);

#endif
