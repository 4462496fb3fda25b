#include "learn/review.h"

#include <stdlib.h>

#include "learn/drill.h"
#include "rules/hint.h"
#include "rules/path.h"

static const struct change *change_of(const struct game_history *history, size_t move, size_t index)
{
    const struct move *made = &history->moves.items[move];
    return index < made->count ? &history->changes.items[made->first + index] : NULL;
}

/* The first cell in which a move writes a value, or NO_CELL. */
static size_t cell_written(const struct game_history *history, size_t move)
{
    const struct change *change;
    for (size_t i = 0; (change = change_of(history, move, i)); i++) {
        if (change->field.type == FIELD_VALUE && change->after)
            return change->field.place;
    }
    return NO_CELL;
}

static bool sets_field(const struct game_history *history, size_t move, enum field_type type,
                       size_t cell)
{
    const struct change *change;
    for (size_t i = 0; (change = change_of(history, move, i)); i++) {
        if (change->field.type == type && change->field.place == cell && change->after)
            return true;
    }
    return false;
}

/* Moves from the first release record neither their time nor their help. The first move of a
 * practice game only sets it up. */
static bool is_untimed(const struct game *game, size_t move)
{
    return move > (game->practice ? 1U : 0U) && game->history.moves.items[move].seconds == 0;
}

/* Help counts if it came after the move `since`, or gave this cell away in a line that was undone.
 * What shows the answer counts from then on. */
static enum review_passage passage_to(const struct game *game, size_t since, size_t move,
                                      size_t cell)
{
    const struct game_history *history = &game->history;
    enum aid aid = AID_NONE;
    for (size_t index = 1; index <= move; index++) {
        enum aid had = history->moves.items[index].aid;
        if (index > since || had >= AID_WALK || sets_field(history, index, FIELD_VALUE, cell))
            aid = MAX(aid, had);
    }
    if (aid >= AID_WALK || game->revealed)
        return PASSAGE_AFTER_ANSWER;
    if (aid >= AID_HINT)
        return PASSAGE_WITH_HINT;
    if (!game_is_unaided(game) && is_untimed(game, MIN(since + 1, move)))
        return PASSAGE_UNKNOWN;
    if (sets_field(history, move, FIELD_TRIAL_OF, cell))
        return PASSAGE_BY_TRIAL;
    return aid == AID_CHECK ? PASSAGE_AFTER_CHECK : PASSAGE_UNAIDED;
}

static void list_advances(struct review *review, const struct game *game)
{
    const struct game_history *history = &game->history;
    size_t length = game_moves_made(game);
    size_t *line = xcalloc(length + 1, sizeof *line);
    for (size_t move = history->at; move; move = history->moves.items[move].parent)
        line[history->moves.items[move].depth] = move;

    bool *known = xcalloc(game->puzzle->cell_count, sizeof *known);
    size_t since = 0;
    for (size_t depth = 1; depth <= length; depth++) {
        size_t move = line[depth];
        size_t before = review->advances.count;
        const struct change *change;
        for (size_t i = 0; (change = change_of(history, move, i)); i++) {
            size_t cell = change->field.place;
            if (change->field.type != FIELD_VALUE || change->after != game->solution[cell] ||
                known[cell])
                continue;
            known[cell] = true;
            LIST_PUSH(review->advances,
                      (struct review_advance){move, cell, passage_to(game, since, move, cell)});
        }
        if (review->advances.count > before)
            since = move;
    }
    free(known);
    free(line);
}

static void list_hinted(struct review *review, const struct game_history *history)
{
    for (size_t move = 1; move < history->moves.count; move++) {
        if (history->moves.items[move].aid != AID_STEP)
            continue;
        const struct change *change;
        for (size_t i = 0; (change = change_of(history, move, i)); i++) {
            if (change->field.type == FIELD_MARKS)
                LIST_PUSH(review->hinted,
                          (struct review_removal){move, change->field.place,
                                                  (digit_set)(change->before & ~change->after)});
        }
    }
}

/* The game as it stood after a move. It borrows all but its position, which the caller frees. */
static struct game game_after(const struct game *game, size_t move)
{
    struct game then = *game;
    then.position = position_clone(&game->position);
    history_go_to(&then.history, &then.position, move);
    return then;
}

static void set_pause(struct review *review, const struct game *game, size_t move)
{
    const struct puzzle *puzzle = game->puzzle;
    struct game then = game_after(game, move);
    struct position *position = &then.position;
    review->pause_had_mistake = game_mistake_count(&then) || game_wrong_strike(&then);
    for (size_t cell = 0; review->pause_had_mistake && cell < puzzle->cell_count; cell++) {
        position->marks[cell] = 0;
        if (position->values[cell] != game->solution[cell])
            position->values[cell] = 0;
    }
    review->pause.grid = review->pause_had_mistake ? grid_from_marks(puzzle, position->values, NULL)
                                                   : game_grid(&then);
    review->pause.marks = xmemdup(position->marks, puzzle->cell_count, sizeof *position->marks);
    review->pause_cursor = cell_written(&game->history, move);
    position_free(position);
}

static void find_pause(struct review *review, const struct game *game)
{
    const struct game_history *history = &game->history;
    const struct move *moves = history->moves.items;
    size_t last = 0, start = 0;
    for (size_t move = 1; move < history->moves.count; move++) {
        if (cell_written(history, move) == NO_CELL)
            continue;
        double gap = moves[move].seconds - moves[last].seconds;
        if (is_untimed(game, last) || is_untimed(game, move)) {
            review->untimed = true;
        } else if (gap > review->pause_seconds) {
            review->pause_seconds = gap;
            start = history_leads_to(history, last, move) ? last : moves[move].parent;
        }
        last = move;
    }
    if (review->pause_seconds >= LEAST_PAUSE)
        set_pause(review, game, start);
}

struct review review_begin(const struct game *game)
{
    struct review review = {.puzzle = game->puzzle, .solution = game->solution};
    LIST_EACH (move, game->history.moves) {
        if (move->aid == AID_SOLUTION) {
            review.gave_up = true;
            set_pause(&review, game, move->parent);
            return review;
        }
    }
    list_advances(&review, game);
    list_hinted(&review, &game->history);
    find_pause(&review, game);
    return review;
}

static void free_moment(struct review_moment *moment)
{
    grid_free(&moment->grid);
    steps_free(&moment->steps);
    free(moment->marks);
    *moment = (struct review_moment){0};
}

void review_free(struct review *review)
{
    free_moment(&review->hardest);
    free_moment(&review->pause);
    free(review->advances.items);
    free(review->hinted.items);
    *review = (struct review){0};
}

/* Tidying marks after a value is no step to a player. */
static bool is_harder(enum kind kind, const struct step *step, const struct step *than)
{
    if (step->technique == than->technique)
        return step->grade > than->grade;
    if (step->technique == TECHNIQUE_SIMPLE_FILTER || than->technique == TECHNIQUE_SIMPLE_FILTER)
        return than->technique == TECHNIQUE_SIMPLE_FILTER;
    return ladder_place(ladders[kind], step->technique) >
           ladder_place(ladders[kind], than->technique);
}

enum technique review_chief_technique(enum kind kind, const step_list *steps)
{
    const struct step *chief = steps_last(steps);
    LIST_EACH (step, *steps) {
        if (is_harder(kind, step, chief))
            chief = step;
    }
    return chief->technique;
}

static void weigh(const struct grid *grid, const struct step *step, void *context)
{
    struct review_moment *hardest = context;
    size_t cells = grid->puzzle->cell_count;
    if (hardest->steps.count && !is_harder(grid->puzzle->kind, step, hardest->steps.items))
        return;
    free_moment(hardest);
    hardest->grid = grid_clone(grid);
    hardest->marks = xcalloc(cells, sizeof *hardest->marks);
    if (drill_needs_marks(grid->puzzle->kind, step->technique)) {
        LIST_EACH (index, step->groups) {
            FOR_EACH_CELL (cell, &grid->puzzle->groups[*index])
                hardest->marks[cell] = grid->candidates[cell];
        }
    }
    hardest->technique = step->technique;
    steps_add(&hardest->steps, step);
}

/* Nothing easier fills a cell that is still empty at the hardest step, so the player passed it with
 * the first value in such a cell, unless a hint had made its removals by then. */
static enum review_passage passage_of_hardest(const struct review *review)
{
    const struct review_moment *hardest = &review->hardest;
    LIST_EACH (advance, review->advances) {
        if (hardest->grid.values[advance->cell])
            continue;
        LIST_EACH (hinted, review->hinted) {
            if (hinted->move < advance->move && advance->passage < PASSAGE_WITH_HINT &&
                step_digits_at(&hardest->steps.items->removals, hinted->cell) & hinted->digits)
                return PASSAGE_WITH_HINT;
        }
        return advance->passage;
    }
    return PASSAGE_UNKNOWN;
}

void review_study(struct review *review, struct budget *budget)
{
    struct review_moment *pause = &review->pause;
    if (pause->marks && hint_find(&pause->grid, review->solution, HINT_TOWARDS_A_VALUE,
                                  review->pause_cursor, budget, &pause->steps))
        pause->technique = review_chief_technique(review->puzzle->kind, &pause->steps);
    else
        steps_free(&pause->steps);
    if (!review->gave_up &&
        path_walk(review->puzzle, review->solution, budget, weigh, &review->hardest) &&
        review->hardest.steps.count)
        review->passage = passage_of_hardest(review);
    else
        free_moment(&review->hardest);
}
