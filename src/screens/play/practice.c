/* A game that ends a chapter of the course: what to look for, and saying when it has been found. */
#include "learn/brief.h"
#include "learn/course.h"
#include "rules/wording.h"
#include "screens/play/state.h"
#include "screens/record.h"

void practice_introduce(struct play *play)
{
    text_add(&play->message.heading, "Look for");
    text_add(&play->message.title, techniques[play->practice.technique].title);
    struct text task = {0};
    brief_add_task(&task, play->game->puzzle->kind, play->practice.technique);
    play_say(play,
             "%s Solve the whole puzzle: it needs nothing from a later chapter. Press %s for a "
             "hint, or %s for the course; the game is kept.",
             text_string(&task), play_key(play, ACTION_HINT), play_key(play, ACTION_LEARN));
    text_free(&task);
}

static void announce(struct play *play, const struct step *step, bool exactly)
{
    struct practice *practice = &play->practice;
    struct note *note = &play->message;
    practice->found = true;
    note_clear(note);
    text_add(&note->heading, exactly ? "Found" : "Passed");
    text_add(&note->title, techniques[step->technique].title);
    wording_reason(&note->body, &practice->quest.grid, step);
    text_add(&note->outcome, exactly ? "You found it!" : "You are past the step that needs it.");
    note->outcome_ink = INK_GOOD;
}

/* A player who keeps no marks shows it only by a value that easier steps do not reach. */
void practice_follow(struct play *play, digit_set marks_before, bool hinted)
{
    const struct game *game = play->game;
    struct practice *practice = &play->practice;
    size_t cell = game->seat.cursor;
    int value = game->position.values[cell];
    digit_set marks = game->position.marks[cell];
    if (play->rater || practice->found || play->solved || game_is_mistake(game, cell) ||
        (!value && !has_digit(marks, game->solution[cell])))
        return;
    const struct step *step = quest_step_for(
        &practice->quest, cell, value ? digit_bit(value) : marks_before & ~marks, value != 0);
    bool passed = value && quest_is_passed_by(&practice->quest, cell);
    if (hinted)
        practice->found = step || passed;
    else if (step || passed)
        announce(play, step ? step : &practice->quest.steps.items[0], step != NULL);
}

void practice_finish(struct play *play)
{
    struct practice *practice = &play->practice;
    enum kind kind = play->game->puzzle->kind;
    const struct chapter *chapter = course_chapter_of(kind, practice->technique);
    if (!chapter || practice->recorded || !game_is_finished(play->game) || play->game->revealed)
        return;
    practice->recorded = true;
    record_add(play->screen.app, (struct deed){DEED_PUZZLE, kind, NO_TECHNIQUE,
                                               .chapter = name_printf("%s", chapter->id)});
}
