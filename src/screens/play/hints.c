/* The keys that ask for a hint, or about a cell, and go through the answer. */
#include "learn/course.h"
#include "screens/play/state.h"
#include "screens/record.h"

static const char ask_elsewhere[] = ". Ask about another cell.";

/* Until the hint names its cell, the cursor moves only if the place is out of view. */
static void show_hint(struct play *play)
{
    const struct step_view *view = &play->hint.view;
    size_t focus = step_view_focus(view);
    const struct cell *cell = &play->game->puzzle->cells[focus];
    active_hint_write(&play->hint);
    if (view->stage == STAGE_REASON || !geometry_shows(&play->geometry, cell->x, cell->y))
        play->game->seat.cursor = focus;
}

static void admit_no_answer(struct play *play)
{
    const struct game *game = play->game;
    struct question asked = play->hint.question;
    struct name cell = name_of_cell(game->puzzle, asked.cell);
    note_clear(&play->message);
    text_add(&play->message.heading, "Ask");
    if (asked.type == QUESTION_ABOUT) {
        play_say(play, "So far, %s is ", cell.text);
        active_hint_add_candidates(&play->hint, &play->message.body);
        play_say(play, ". No short argument says more yet. Press %s for a hint.",
                 play_key(play, ACTION_HINT));
    } else if (game->position.values[asked.cell] == asked.digit &&
               game_is_mistake(game, asked.cell)) {
        game_describe_mistake(game, asked.cell, &play->message.body);
        mistakes_admit_reveal(play);
    } else {
        play_say(play, "No short argument rules out %c in %s. That does not make it right.",
                 digit_char(asked.digit), cell.text);
    }
}

/* The course then brings the technique back sooner. Once in a sitting is enough. */
static void record_asking(struct play *play)
{
    enum kind kind = play->game->puzzle->kind;
    enum technique technique = review_chief_technique(kind, &play->hint.steps);
    if (!play->game->saved || play->asked[technique] || !course_chapter_of(kind, technique))
        return;
    play->asked[technique] = true;
    record_add(play->screen.app, (struct deed){DEED_ASKED, .kind = kind, .technique = technique});
}

void hints_poll(struct play *play)
{
    struct active_hint *hint = &play->hint;
    if (!active_hint_poll(hint))
        return;
    if (hint->question.type == QUESTION_MISTAKE) {
        mistakes_tell_why(play);
    } else if (hint->steps.count) {
        if (hint->question.type == QUESTION_HINT)
            record_asking(play);
        show_hint(play);
        return;
    } else if (hint->question.type != QUESTION_HINT) {
        admit_no_answer(play);
    }
    active_hint_dismiss(hint);
}

static enum hint_mode hint_mode(const struct play *play)
{
    bool simplest = app_config(play->screen.app)->hint_mode == HINT_SIMPLEST;
    return simplest != play->other_hint_mode ? HINT_SIMPLEST : HINT_MOST_EFFECTIVE;
}

/* Mistakes come first, unless the question is about a wrong value. */
static void seek(struct play *play, struct question question)
{
    struct game *game = play->game;
    question.cell = game->seat.cursor;
    bool about_mistake = question.digit && game->position.values[question.cell] &&
                         game_is_mistake(game, question.cell);
    bool only_checks = !about_mistake && mistakes_show(play);
    game_take_aid(game, only_checks ? AID_CHECK : AID_HINT);
    play_save_soon(play);
    if (!only_checks)
        active_hint_start(&play->hint, game, question, app_wake_fd(play->screen.app));
}

/* A player who does not mark every cell has no use for a removal that leads nowhere. */
static void seek_hint(struct play *play)
{
    const struct game *game = play->game;
    enum hint_mode mode = hint_mode(play);
    size_t marked = game_marked_count(game);
    bool all_marked = game_filled_count(game) + marked == game->puzzle->cell_count;
    if (mode == HINT_SIMPLEST && !all_marked)
        mode = HINT_TOWARDS_A_VALUE;
    seek(play, (struct question){.type = QUESTION_HINT, .mode = mode});
}

void hints_find_value(struct play *play)
{
    seek(play, (struct question){.type = QUESTION_HINT, .mode = HINT_TOWARDS_A_VALUE});
}

bool hints_only_remove(const struct play *play)
{
    const struct active_hint *hint = &play->hint;
    return !play->solved && hint->question.type == QUESTION_HINT &&
           hint->question.mode != HINT_TOWARDS_A_VALUE &&
           !steps_last(&hint->steps)->placements.count;
}

void hints_ask(struct play *play)
{
    const struct game *game = play->game;
    size_t cell = game->seat.cursor;
    int wrong = game_is_mistake(game, cell) ? game->position.values[cell] : 0;
    if (!play_refuse_given(play, ask_elsewhere))
        seek(play,
             (struct question){.type = wrong ? QUESTION_WHY_NOT : QUESTION_ABOUT, .digit = wrong});
}

void hints_ask_why_not(struct play *play)
{
    if (play_refuse_given(play, ask_elsewhere))
        return;
    play->open[OVERLAY_WHY_NOT] = true;
    play_say(play, "Type a digit, to ask why %s cannot be that.",
             name_of_cell(play->game->puzzle, play->game->seat.cursor).text);
}

bool hints_answer_why_not(struct play *play, const struct event *event)
{
    int digit = typed_digit(event);
    if (digit && !moves_refuse_digit(play, digit) && !play_refuse_given(play, ask_elsewhere))
        seek(play, (struct question){.type = QUESTION_WHY_NOT, .digit = digit});
    return digit;
}

bool hints_can_apply(const struct play *play)
{
    const struct active_hint *hint = &play->hint;
    return hint->question.type == QUESTION_HINT ||
           (steps_last(&hint->steps)->placements.count &&
            !play->game->position.values[hint->question.cell]);
}

/* Of an argument that ends in a value, only the value is written. */
static void apply(struct play *play)
{
    const struct active_hint *hint = &play->hint;
    struct step step = *steps_last(&hint->steps);
    if (step.placements.count && hint->question.mode == HINT_TOWARDS_A_VALUE)
        step.removals.count = 0;
    moves_follow_up(play, game_apply_step(play->game, &step));
}

static void look_back(struct play *play)
{
    if (!play->ending.shown || !active_hint_go_on(&play->hint))
        ending_show_next(play);
    if (play->ending.shown)
        show_hint(play);
}

void hints_next(struct play *play)
{
    struct active_hint *hint = &play->hint;
    if (play->solved) {
        look_back(play);
    } else if (!active_hint_exists(hint)) {
        seek_hint(play);
    } else if (!active_hint_is_shown(hint)) {
        /* Keys typed during the search count, but never apply a hint unseen. */
        if (hint->view.stage < STAGE_REASON)
            step_view_go_on(&hint->view);
    } else if (active_hint_go_on(hint)) {
        show_hint(play);
    } else {
        if (hints_can_apply(play))
            apply(play);
        active_hint_dismiss(hint);
    }
}

static bool require_hint(struct play *play)
{
    if (!active_hint_exists(&play->hint))
        play_say(play, "Press %s for a hint first.", play_key(play, ACTION_HINT));
    return active_hint_is_shown(&play->hint);
}

void hints_back(struct play *play)
{
    if (require_hint(play) && active_hint_go_back(&play->hint))
        show_hint(play);
}

void hints_skip(struct play *play)
{
    if (!require_hint(play))
        return;
    active_hint_conclude(&play->hint);
    show_hint(play);
}

void hints_explain(struct play *play)
{
    if (require_hint(play))
        step_view_explain(&play->hint.view, &play->message);
}

void hints_switch_mode(struct play *play)
{
    play->other_hint_mode = !play->other_hint_mode;
    active_hint_dismiss(&play->hint);
    play_say(play, "Hints now give %s.",
             hint_mode(play) == HINT_SIMPLEST ? "the simplest step" : "the step that removes most");
}
