/* One drill from its question to its verdict, and what the record and the player are told. */
#include <math.h>

#include "learn/brief.h"
#include "screens/learn/drilling.h"
#include "screens/record.h"
#include "store/drills.h"

static const struct kind_record *record(const struct drilling *drilling)
{
    return record_of(drilling->screen.app, drilling->kind);
}

static const char *key(const struct drilling *drilling, enum action action)
{
    return app_key_name(drilling->screen.app, action);
}

static bool is_finished(const struct drilling *drilling)
{
    if (!drilling->chapter)
        return false;
    struct chapter_standing standing =
        schedule_standing(record(drilling), drilling->chapter, record_now());
    return standing.learnt && standing.due == NO_TECHNIQUE;
}

/* Only the first attempt counts. */
static void conclude(struct drilling *drilling, enum deed_type type)
{
    const struct drill *drill = &drilling->drill;
    if (drilling->recorded)
        return;
    bool was_finished = is_finished(drilling);
    long before = lround(record(drilling)->rating.rating);
    drilling->rated &= type != DEED_SKIPPED;
    record_add(drilling->screen.app,
               (struct deed){type, drilling->kind, drill->technique,
                             name_printf("%s", drilling->chapter ? drilling->chapter->id : ""),
                             drill->index,
                             .rating = drilling->rated ? (uint64_t)drill->rating : 0});
    drilling->recorded = true;
    drilling->counted = type == DEED_RIGHT;
    drilling->passed = !was_finished && is_finished(drilling);
    drilling->rating_change = lround(record(drilling)->rating.rating) - before;
}

static void write_question(struct drilling *drilling)
{
    const struct drill *drill = &drilling->drill;
    struct note *note = &drilling->note;
    bool places = drill->step.placements.count;
    text_add(&note->heading, drilling_is_mixed(drilling) ? "Find the next step"
                                                         : techniques[drill->technique].title);
    text_add(&note->title, places ? "Place a digit." : "Remove a candidate.");
    if (!drilling_is_mixed(drilling)) {
        brief_add_task(&note->body, drilling->kind, drill->technique);
        text_add(&note->body, " ");
    }
    text_add(&note->body, !places ? "Type a candidate that goes, in its cell, or click it."
                          : drilling_is_mixed(drilling)
                              ? "Move to the easiest cell, and type its digit."
                              : "Move to the cell, and type its digit.");
    if (drilling->chapter && !drilling->reviewing && drilling->served == 1)
        text_printf(&note->body, " To pass, get %d right at the first try, the last %d in a row.",
                    DRILLS_TO_PASS, DRILLS_TO_MEND);
}

/* An argument from a later chapter would only bewilder. */
static bool is_worth_telling(const struct drilling *drilling)
{
    const struct step *step = &drilling->answer.step;
    if (drilling->answer.verdict != DRILL_ELSEWHERE || !drilling->chapter)
        return true;
    const struct chapter *home = course_chapter_of(drilling->kind, step->technique);
    return home && home <= drilling->chapter && step_cells_changed(step);
}

static void write_true_but_elsewhere(struct drilling *drilling)
{
    struct note *note = &drilling->note;
    if (drilling_is_mixed(drilling)) {
        text_add(&note->title, "But there is an easier step.");
        return;
    }
    text_add(&note->title, "But this drill asks for another step. ");
    brief_add_task(&note->title, drilling->kind, drilling->drill.technique);
}

static void write_verdict(struct drilling *drilling)
{
    static const struct {
        const char *heading, *outcome;
        enum ink ink;
    } verdicts[] = {
        [DRILL_RIGHT] = {"Right", "Right!", INK_GOOD},
        [DRILL_ELSEWHERE] = {"Correct", "That is no miss. Try again.", INK_ACCENT},
        [DRILL_WRONG] = {"Wrong", "Not so. Try again.", INK_BAD},
    };
    const struct drill_answer *answer = &drilling->answer;
    struct note *note = &drilling->note;
    text_clear(&note->heading);
    text_clear(&note->body);
    text_clear(&note->outcome);
    text_add(&note->heading, verdicts[answer->verdict].heading);
    if (is_worth_telling(drilling))
        text_add(&note->body, text_string(&answer->words));
    note->outcome_ink = verdicts[answer->verdict].ink;
    if (answer->verdict != DRILL_RIGHT)
        text_clear(&note->title);
    if (answer->verdict == DRILL_ELSEWHERE)
        write_true_but_elsewhere(drilling);
    if (answer->verdict == DRILL_RIGHT && !drilling->counted)
        text_add(&note->outcome, "Right, though only a first try without help counts.");
    else
        text_add(&note->outcome, verdicts[answer->verdict].outcome);
    if (drilling->passed && drilling->reviewing)
        text_add(&note->outcome, " Review done.");
    else if (drilling->passed)
        text_printf(&note->outcome, " Chapter passed. %s: a whole puzzle.",
                    key(drilling, ACTION_ACCEPT));
}

void round_write(struct drilling *drilling)
{
    struct step_view *view = &drilling->view;
    note_clear(&drilling->note);
    if (view->stage != STAGE_NONE) {
        size_t focus = step_view_focus(view);
        const struct cell *cell = &drilling->drill.puzzle->cells[focus];
        if (drilling->phase == PHASE_ASKING &&
            !geometry_shows(&drilling->geometry, cell->x, cell->y))
            drilling->game->seat.cursor = focus;
        step_view_write(view, &drilling->note, "Hint %d/%d", (int)view->stage, STAGE_REASON);
    }
    if (drilling->phase == PHASE_JUDGED && (!view->stage || !step_view_is_at_link(view)))
        write_verdict(drilling);
    else if (view->stage == STAGE_NONE)
        write_question(drilling);
}

static void show_step(struct drilling *drilling, const struct grid *grid, const struct step *step)
{
    step_view_free(&drilling->view);
    drilling->view = (struct step_view){0};
    if (step && step_cells_changed(step)) {
        drilling->view = (struct step_view){.grid = grid_clone(grid), .stage = STAGE_WHERE};
        step_copy(&drilling->view.step, step);
    }
}

void round_ask(struct drilling *drilling)
{
    drilling->phase = PHASE_ASKING;
    show_step(drilling, NULL, NULL);
    round_write(drilling);
}

void round_judge(struct drilling *drilling, struct drill_move move)
{
    struct drill_answer *answer = &drilling->answer;
    drill_judge(&drilling->drill, move, answer);
    if (answer->verdict != DRILL_ELSEWHERE)
        conclude(drilling, answer->verdict == DRILL_RIGHT ? DEED_RIGHT : DEED_MISSED);
    drilling->rated = false;
    drilling->phase = PHASE_JUDGED;
    drilling->move = move;
    show_step(drilling, &answer->grid, is_worth_telling(drilling) ? &answer->step : NULL);
    if (drilling->view.stage)
        step_view_conclude(&drilling->view);
    round_write(drilling);
}

void round_help(struct drilling *drilling)
{
    if (drilling->view.stage && step_view_next_label(&drilling->view)) {
        step_view_go_on(&drilling->view);
    } else if (!drilling_is_right(drilling) &&
               (drilling->phase == PHASE_JUDGED || !drilling->view.stage)) {
        conclude(drilling, DEED_HELPED);
        drilling->phase = PHASE_ASKING;
        show_step(drilling, &drilling->drill.grid, &drilling->drill.step);
    }
    round_write(drilling);
}

void round_skip(struct drilling *drilling)
{
    conclude(drilling, DEED_SKIPPED);
}

/* A chapter's chief technique stands for all of them after the first drill. */
static enum technique choose_technique(const struct drilling *drilling)
{
    const struct chapter *chapter = drilling->chapter;
    if (!chapter)
        return drilling->only;
    bool gives_way = drilling->only == chapter->techniques[0] ||
                     schedule_standing(record(drilling), chapter, record_now()).due != NO_TECHNIQUE;
    if (drill_count(drilling->set, drilling->only) && !(drilling->served && gives_way))
        return drilling->only;
    return schedule_technique(record(drilling), drilling->set, chapter, record_now());
}

static bool open_drill(struct drilling *drilling, struct error *error)
{
    const struct kind_record *known = record(drilling);
    if (!drilling->set && !(drilling->set = drills_open(drilling->kind, error)))
        return false;
    if (drilling_is_mixed(drilling))
        return schedule_mixed_drill(known, drilling->set, record_now(), &drilling->rng,
                                    &drilling->drill, error);
    enum technique technique = choose_technique(drilling);
    return drill_open(drilling->set, technique, schedule_drill(known, drilling->set, technique),
                      &drilling->drill, error);
}

/* The cursor starts in the middle, where it gives nothing away and no cell is far. */
static struct game *game_of(const struct drill *drill)
{
    struct game *game = game_new(drill->puzzle, drill->solution, NO_NUMBER);
    size_t count = drill->puzzle->cell_count;
    game_copy_grid(game, &drill->grid);
    if (!drill->marks)
        game_clear_marks(game, span_of_board(drill->puzzle));
    game->seat.mode = drill->step.placements.count ? SEAT_PEN : SEAT_PENCIL;
    game->seat.cursor = count / 2;
    while (drill->grid.values[game->seat.cursor])
        game->seat.cursor = (game->seat.cursor + 1) % count;
    return game;
}

void round_end(struct drilling *drilling)
{
    show_step(drilling, NULL, NULL);
    drill_answer_free(&drilling->answer);
    note_clear(&drilling->note);
    note_clear(&drilling->message);
    if (drilling->game) {
        drilling->game->puzzle = NULL;
        game_free(drilling->game);
    }
    drill_free(&drilling->drill);
    drilling->game = NULL;
}

void round_start(struct drilling *drilling)
{
    const struct drill *drill = &drilling->drill;
    struct error error;
    round_end(drilling);
    if (!open_drill(drilling, &error)) {
        app_warn(drilling->screen.app, "no drill can be opened: %s", error.message);
        drilling->phase = PHASE_FAILED;
        return;
    }
    const struct technique_record *known = &record(drilling)->techniques[drill->technique];
    drilling->served++;
    drilling->game = game_of(drill);
    drilling->geometry = (struct geometry){0};
    drilling->layout = NULL;
    drilling->rated =
        drilling_is_mixed(drilling) && learner_drills_since(known, drill->index) == SIZE_MAX;
    drilling->recorded = drilling->counted = drilling->passed = false;
    if (drilling->served == 1 && drilling->chapter)
        drilling->reviewing = schedule_standing(record(drilling), drilling->chapter, 0).learnt;
    drilling->rating_change = 0;
    round_ask(drilling);
}
