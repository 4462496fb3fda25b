/* Moves that write marks and notes, and strike out combinations. */
#include <stdlib.h>

#include "game/edit.h"
#include "puzzle/arrange.h"

/* The digit as a set, if the puzzle has it. */
static digit_set digit_of(const struct game *game, int digit)
{
    return digit >= 1 && digit <= game->puzzle->max_digit ? digit_bit(digit) : 0;
}

static bool all_have(const struct game *game, struct cell_span span, const digit_set *sets,
                     digit_set digit)
{
    FOR_EACH_IN_SPAN (cell, span) {
        if (!game->position.values[cell] && !(sets[cell] & digit))
            return false;
    }
    return true;
}

/* Marks that easy logic shows complete stay so when one is struck, though it then no longer can. */
bool game_toggle_mark(struct game *game, struct cell_span span, int digit)
{
    const struct position *position = &game->position;
    digit_set bit = digit_of(game, digit);
    bool strikes = all_have(game, span, position->marks, bit);
    bool *complete = candidates_complete(position);
    FOR_EACH_IN_SPAN (cell, span) {
        if (position->values[cell])
            continue;
        if (strikes)
            edit_marks(game, cell, position->marks[cell] & ~bit, complete[cell]);
        else
            edit_marks(game, cell, position->marks[cell] | bit, position->complete[cell]);
    }
    free(complete);
    return edit_end(game);
}

bool game_toggle_note(struct game *game, struct cell_span span, int digit)
{
    const struct position *position = &game->position;
    digit_set bit = digit_of(game, digit);
    bool strikes = all_have(game, span, position->notes, bit);
    FOR_EACH_IN_SPAN (cell, span) {
        digit_set notes = position->notes[cell];
        if (!position->values[cell])
            edit_notes(game, cell, strikes ? notes & ~bit : notes | bit);
    }
    return edit_end(game);
}

bool game_clear_marks(struct game *game, struct cell_span span)
{
    FOR_EACH_IN_SPAN (cell, span) {
        edit_marks(game, cell, 0, false);
        edit_notes(game, cell, 0);
    }
    return edit_end(game);
}

bool game_fill_marks(struct game *game, struct cell_span span, enum fill fill)
{
    const struct position *position = &game->position;
    digit_set *fitting = candidates_to_fill(position, fill);
    bool *complete = candidates_complete(position);
    FOR_EACH_IN_SPAN (cell, span) {
        if (!position->values[cell] && !position->marks[cell])
            edit_marks(game, cell, fitting[cell], true);
    }
    bool completes = !game->history.pending;
    FOR_EACH_IN_SPAN (cell, span) {
        if (completes && !position->values[cell] && !complete[cell] && fitting[cell])
            edit_marks(game, cell, fitting[cell], true);
    }
    free(complete);
    free(fitting);
    return edit_end(game);
}

static void keep_marks(struct game *game, size_t cell, digit_set kept, bool complete)
{
    digit_set marks = game->position.marks[cell];
    if (!game->position.values[cell] && marks & ~kept && (marks & kept || !complete))
        edit_marks(game, cell, marks & kept, complete);
}

/* What the peers' values and their lone complete marks leave a cell. */
static digit_set left_by_peers(const struct grid *grid, const bool *complete, size_t cell)
{
    digit_set left = ~grid_excluded(grid, cell);
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        FOR_EACH_CELL (peer, group) {
            if (group->distinct && peer != cell && complete[peer] &&
                is_single(grid->candidates[peer]))
                left &= ~grid->candidates[peer];
        }
    }
    return left;
}

static void filter_once(struct game *game, struct cell_span span, enum fill fill)
{
    const struct puzzle *puzzle = game->puzzle;
    struct grid grid = game_grid(game);
    bool *complete = candidates_complete(&game->position);
    bool *chosen = xcalloc(puzzle->cell_count, sizeof *chosen);
    FOR_EACH_IN_SPAN (cell, span) {
        chosen[cell] = true;
        keep_marks(game, cell, left_by_peers(&grid, complete, cell), complete[cell]);
        if (!grid.values[cell])
            edit_notes(game, cell, game->position.notes[cell] & ~grid_excluded(&grid, cell));
    }
    FOR_EACH_GROUP (group, puzzle) {
        digit_set kept[MAX_GROUP_SIZE];
        if (fill != FILL_BY_CLUES || !arrange_applies(group) ||
            !candidates_fit_clue(&game->position, group, grid.candidates, kept))
            continue;
        for (size_t i = 0; i < group->size; i++) {
            if (chosen[group->cells[i]])
                keep_marks(game, group->cells[i], kept[i], complete[group->cells[i]]);
        }
    }
    free(chosen);
    free(complete);
    grid_free(&grid);
}

bool game_filter(struct game *game, struct cell_span span, enum fill fill)
{
    size_t before;
    do {
        before = game->history.pending;
        filter_once(game, span, fill);
    } while (game->history.pending != before);
    return edit_end(game);
}

/* Takes from the marks what a fill has lost since it gave `before`, and gives complete marks what
 * it has gained. */
static void follow_fill(struct game *game, const struct group *group, const digit_set *before)
{
    const struct position *position = &game->position;
    digit_set *after = candidates_to_fill(position, FILL_BY_CLUES);
    bool *complete = candidates_complete(position);
    FOR_EACH_CELL (cell, group) {
        keep_marks(game, cell, after[cell] | ~before[cell], complete[cell]);
        if (position->complete[cell] && !position->values[cell])
            edit_marks(game, cell, position->marks[cell] | (after[cell] & ~before[cell]), true);
    }
    free(complete);
    free(after);
}

/* Whether any combination of the group is unstruck, and fits the values on the board. Without one a
 * fill ignores the clue, and is no guide to the marks. */
static bool has_combo_left(const struct position *position, const struct group *group)
{
    struct grid open = grid_from_marks(position->puzzle, position->values, NULL);
    digit_set kept[MAX_GROUP_SIZE];
    bool fits = candidates_fit_clue(position, group, open.candidates, kept);
    grid_free(&open);
    return fits;
}

bool game_toggle_combo(struct game *game, const struct group *group, size_t combo, bool tidy)
{
    if (combo >= group->combos.count)
        return false;
    bool strikes = !game->position.struck[group->index][combo];
    bool had_one = has_combo_left(&game->position, group);
    digit_set *before = candidates_to_fill(&game->position, FILL_BY_CLUES);
    history_write(&game->history, &game->position,
                  (struct position_field){FIELD_STRUCK, group->index, combo}, strikes);
    if (tidy && had_one && has_combo_left(&game->position, group))
        follow_fill(game, group, before);
    free(before);
    return edit_end(game);
}
