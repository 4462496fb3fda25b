#include "screens/play/active_hint.h"

#include <stdlib.h>

#include "board/grounds.h"
#include "rules/ask.h"
#include "rules/wording.h"
#include "worker/worker.h"

enum {
    PAGE_LENGTH = 260, /* bytes of words that steps may share a page within */
};

static void search(struct worker *worker, void *data)
{
    struct active_hint *hint = data;
    struct question asked = hint->question;
    struct budget budget = worker_budget(worker);
    if (asked.type == QUESTION_HINT)
        hint_find(&hint->start, hint->solution, asked.mode, asked.cell, &budget, &hint->steps);
    else if (asked.type == QUESTION_ABOUT)
        ask_about(&hint->start, asked.cell, &budget, &hint->steps);
    else
        ask_why_not(&hint->start, asked.cell, asked.digit, &budget, &hint->steps);
}

/* Nothing said of a filled cell may rest on its value, on a wrong one, or on marks that may have
 * come from either. */
static struct grid grid_without(const struct game *game, size_t emptied)
{
    size_t count = game->puzzle->cell_count;
    uint8_t *values = xmemdup(game->position.values, count, sizeof *values);
    for (size_t cell = 0; cell < count; cell++) {
        if (cell == emptied || values[cell] != game->solution[cell])
            values[cell] = 0;
    }
    struct grid grid = grid_from_marks(game->puzzle, values, NULL);
    free(values);
    return grid;
}

void active_hint_start(struct active_hint *hint, const struct game *game, struct question question,
                       int wake_fd)
{
    bool is_hint = question.type == QUESTION_HINT;
    bool is_filled = !is_hint && game->position.values[question.cell];
    active_hint_dismiss(hint);
    hint->question = question;
    hint->solution = game->solution;
    hint->start = is_filled ? grid_without(game, question.cell) : game_grid(game);
    if (question.digit)
        hint->start.candidates[question.cell] |= digit_bit(question.digit);
    hint->view.stage = is_hint ? STAGE_WHERE : STAGE_REASON;
    hint->worker = worker_start(search, hint, wake_fd);
    if (question.type != QUESTION_MISTAKE) {
        text_add(&hint->note.heading, is_hint ? "Hint" : "Ask");
        text_add(&hint->note.body, "Searching...");
    }
}

/* Adds the words of the steps from `first` up to but not including `end`. */
static void tell_steps(const struct active_hint *hint, size_t first, size_t end, struct text *out)
{
    struct grid grid = steps_grid_after(&hint->steps, first, &hint->start);
    for (const struct step *step = &hint->steps.items[first]; step < hint->steps.items + end;
         step++) {
        wording_reason(out, &grid, step);
        text_add_char(out, ' ');
        wording_effect(out, &grid, step);
        text_add_char(out, ' ');
        step_apply(step, &grid);
    }
    grid_free(&grid);
}

static size_t last_on_page(const struct active_hint *hint, size_t first)
{
    const struct step *steps = hint->steps.items;
    struct text words = {0};
    size_t last = first;
    tell_steps(hint, first, first + 1, &words);
    while (last + 1 < hint->steps.count && !steps[last].links.count &&
           !steps[last + 1].links.count) {
        tell_steps(hint, last + 1, last + 2, &words);
        if (words.length > PAGE_LENGTH)
            break;
        last++;
    }
    text_free(&words);
    return last;
}

/* A question whose answer is so short gets it whole, and not link by link. */
static bool is_told_at_once(const struct active_hint *hint)
{
    return hint->question.type == QUESTION_WHY_NOT && step_view_fails_at_once(&hint->view);
}

/* Shows the page that holds a step. */
static void turn_to(struct active_hint *hint, size_t index)
{
    struct step_view *view = &hint->view;
    hint->first = 0;
    while ((hint->last = last_on_page(hint, hint->first)) < index)
        hint->first = hint->last + 1;
    grid_free(&view->grid);
    view->grid = steps_grid_after(&hint->steps, hint->last, &hint->start);
    step_copy(&view->step, &hint->steps.items[hint->last]);
    view->link = is_told_at_once(hint) ? view->step.links.count : 0;
}

/* The place and the technique are those of the last step; the reasons begin with the first. */
static void turn_to_stage(struct active_hint *hint)
{
    turn_to(hint, hint->view.stage < STAGE_REASON ? hint->steps.count - 1 : 0);
}

void active_hint_recall(struct active_hint *hint, const struct grid *grid, const step_list *steps,
                        const char *heading)
{
    active_hint_dismiss(hint);
    hint->heading = heading;
    hint->start = grid_clone(grid);
    LIST_EACH (step, *steps)
        steps_add(&hint->steps, step);
    hint->view.stage = STAGE_REASON;
    turn_to_stage(hint);
}

bool active_hint_poll(struct active_hint *hint)
{
    if (!worker_collect(&hint->worker))
        return false;
    if (hint->steps.count)
        turn_to_stage(hint);
    return true;
}

void active_hint_dismiss(struct active_hint *hint)
{
    if (!active_hint_exists(hint))
        return;
    worker_stop(hint->worker);
    steps_free(&hint->steps);
    grid_free(&hint->start);
    step_view_free(&hint->view);
    note_clear(&hint->note);
    *hint = (struct active_hint){0};
}

bool active_hint_exists(const struct active_hint *hint)
{
    return hint->view.stage != STAGE_NONE;
}

bool active_hint_is_shown(const struct active_hint *hint)
{
    return active_hint_exists(hint) && !hint->worker;
}

static bool is_on_last_page(const struct active_hint *hint)
{
    return hint->last + 1 == hint->steps.count;
}

bool active_hint_go_on(struct active_hint *hint)
{
    bool was_reason = hint->view.stage == STAGE_REASON;
    if (step_view_go_on(&hint->view)) {
        if (!was_reason)
            turn_to_stage(hint);
        return true;
    }
    if (is_on_last_page(hint))
        return false;
    turn_to(hint, hint->last + 1);
    return true;
}

bool active_hint_go_back(struct active_hint *hint)
{
    struct step_view *view = &hint->view;
    if (view->link > 0 && !is_told_at_once(hint))
        return step_view_go_back(view);
    if (view->stage == STAGE_REASON && hint->first > 0) {
        turn_to(hint, hint->first - 1);
        step_view_conclude(view);
        return true;
    }
    if (hint->question.type != QUESTION_HINT || hint->heading || !step_view_go_back(view))
        return false;
    turn_to_stage(hint);
    return true;
}

void active_hint_conclude(struct active_hint *hint)
{
    turn_to(hint, hint->steps.count - 1);
    step_view_conclude(&hint->view);
}

bool active_hint_has_earlier_reason(const struct active_hint *hint)
{
    return hint->first > 0 || (hint->view.step.links.count && !is_told_at_once(hint));
}

const char *active_hint_next_label(const struct active_hint *hint)
{
    const char *label = step_view_next_label(&hint->view);
    return label || is_on_last_page(hint) ? label : "go on";
}

void active_hint_add_candidates(const struct active_hint *hint, struct text *out)
{
    struct grid grid = steps_grid_after(&hint->steps, hint->steps.count, &hint->start);
    names_add_digits(out, grid.candidates[hint->question.cell], "or");
    grid_free(&grid);
}

/* A question that does not end in a value is answered, where a hint says what to do. */
static void write_answer(struct active_hint *hint)
{
    struct text *outcome = &hint->note.outcome;
    struct name cell = name_of_cell(hint->start.puzzle, hint->question.cell);
    text_free(outcome);
    if (hint->question.digit) {
        text_printf(outcome, "%s is not %c.", cell.text, digit_char(hint->question.digit));
        return;
    }
    text_printf(outcome, "So far, %s is ", cell.text);
    active_hint_add_candidates(hint, outcome);
    text_add_char(outcome, '.');
    hint->note.outcome_ink = INK_GOOD;
}

void active_hint_write(struct active_hint *hint)
{
    const struct step_view *view = &hint->view;
    struct note *note = &hint->note;
    bool is_hint = hint->question.type == QUESTION_HINT;
    bool is_partial = hint->first > 0 || !is_on_last_page(hint);
    if (hint->heading && is_partial)
        step_view_write(view, note, "%s %zu/%zu", hint->heading, hint->last + 1, hint->steps.count);
    else if (hint->heading)
        step_view_write(view, note, "%s", hint->heading);
    else if (view->stage == STAGE_REASON && is_partial)
        step_view_write(view, note, "Step %zu/%zu", hint->last + 1, hint->steps.count);
    else if (is_hint)
        step_view_write(view, note, "Hint %d/%d", (int)view->stage, STAGE_REASON);
    else
        step_view_write(view, note, "Ask");
    if (view->stage < STAGE_REASON)
        return;

    struct text body = {0};
    tell_steps(hint, hint->first, hint->last, &body);
    if (is_told_at_once(hint)) {
        text_clear(&note->title);
        note->legend = (struct legend){0};
        wording_link(&body, &view->grid, &view->step, 0);
        text_add_char(&body, ' ');
        wording_link(&body, &view->grid, &view->step, 1);
    } else {
        text_add(&body, text_string(&note->body));
    }
    text_free(&note->body);
    note->body = body;
    if (!is_hint && !active_hint_next_label(hint) && !view->step.placements.count)
        write_answer(hint);
}

/* What the earlier steps have found is shown as marks, though none is written. */
static void show_findings(const struct active_hint *hint, struct cell_view *cells)
{
    struct grid grid = grid_clone(&hint->start);
    for (size_t i = 0; i < hint->last; i++) {
        const struct step *step = &hint->steps.items[i];
        LIST_EACH (removal, step->removals)
            cells[removal->cell].marks = hint->view.grid.candidates[removal->cell];
        if (i >= hint->first) {
            grounds_mark(&grid, step, cells);
            step_view_light_groups(grid.puzzle, step, cells);
        }
        step_apply(step, &grid);
    }
    grid_free(&grid);
}

void active_hint_decorate(const struct active_hint *hint, struct cell_view *cells)
{
    for (size_t cell = 0; cell < hint->start.puzzle->cell_count; cell++) {
        if (!hint->start.values[cell] && cells[cell].value)
            cells[cell] = (struct cell_view){0}; /* see grid_without() */
    }
    if (hint->view.stage == STAGE_REASON)
        show_findings(hint, cells);
    step_view_decorate(&hint->view, cells);
}
