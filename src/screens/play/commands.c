/* The table from action to command. To add a command, give its action a row in tui/action.c and a
 * row here. */
#include "screens/cursor.h"
#include "screens/play/state.h"

static void toggle_combinations(struct play *play)
{
    popup_toggle(play, NULL);
}

static void erase(struct play *play)
{
    (play->game->seat.mode == SEAT_COLOUR ? colours_erase : moves_erase)(play);
}

static void pause_game(struct play *play)
{
    play->open[OVERLAY_PAUSE] = true;
}

static void mark_walked(struct play *play)
{
    if (!play->solved)
        game_take_aid(play->game, AID_WALK);
}

static void mark_watched(struct play *play)
{
    if (!play->solved)
        game_take_aid(play->game, AID_SOLVER);
}

/* A command runs a function, opens a screen, or does both in that order. Screens that list games
 * or times read them from the store, so those are written first. */
static const struct {
    void (*run)(struct play *play);
    enum request_type opens;
    bool when_solved; /* it also works on a solved grid */
} commands[ACTION_COUNT] = {
    [ACTION_ERASE] = {.run = erase},
    [ACTION_PENCIL] = {.run = moves_toggle_pencil},
    [ACTION_ACCEPT] = {.run = marks_accept},
    [ACTION_FILL_MARKS] = {.run = marks_fill},
    [ACTION_FILTER] = {.run = marks_filter},
    [ACTION_UNDO] = {.run = moves_undo, .when_solved = true},
    [ACTION_REDO] = {.run = moves_redo},
    [ACTION_RESTART] = {.run = moves_restart, .when_solved = true},
    [ACTION_BOOKMARK] = {.run = moves_set_bookmark},
    [ACTION_TO_BOOKMARK] = {.run = moves_return_to_bookmark, .when_solved = true},
    [ACTION_SOLUTION] = {.run = moves_offer_solution},

    [ACTION_NOTES] = {.run = moves_toggle_notes},
    [ACTION_FILL_HERE] = {.run = marks_fill_here},
    [ACTION_FILTER_HERE] = {.run = marks_filter_here},
    [ACTION_ACCEPT_ALL] = {.run = marks_accept_all},
    [ACTION_CLEAR_MARKS] = {.run = marks_clear},
    [ACTION_STRIKE] = {.run = marks_offer_strike},
    [ACTION_PAINT] = {.run = colours_toggle_mode},
    [ACTION_PAINT_MARK] = {.run = colours_ask_for_mark},
    [ACTION_CLEAR_COLOURS] = {.run = colours_clear},

    [ACTION_SELECT] = {.run = select_toggle},
    [ACTION_SELECT_GROUP] = {.run = select_group},
    [ACTION_TRIAL] = {.run = trials_start},
    [ACTION_TRIAL_KEEP] = {.run = trials_keep},
    [ACTION_TRIAL_DROP] = {.run = trials_drop},
    [ACTION_BRANCH] = {.run = trials_next_branch, .when_solved = true},

    [ACTION_HINT] = {.run = hints_next, .when_solved = true},
    [ACTION_EXPLAIN] = {.run = hints_explain, .when_solved = true},
    [ACTION_CHECK] = {.run = mistakes_check},
    [ACTION_HINT_BACK] = {.run = hints_back, .when_solved = true},
    [ACTION_HINT_SKIP] = {.run = hints_skip, .when_solved = true},
    [ACTION_HINT_MODE] = {.run = hints_switch_mode},
    [ACTION_HINT_VALUE] = {.run = hints_find_value},
    [ACTION_ASK] = {.run = hints_ask},
    [ACTION_SHARE] = {.run = ending_share, .when_solved = true},
    [ACTION_PRACTISE] = {.run = ending_practise, .when_solved = true},
    [ACTION_WHY_NOT] = {.run = hints_ask_why_not},

    [ACTION_LAYOUT] = {.run = aids_next_layout, .when_solved = true},
    [ACTION_DISMISS] = {.run = aids_dismiss, .when_solved = true},
    [ACTION_SHADE] = {.run = aids_shade},
    [ACTION_HIGHLIGHT] = {.run = aids_highlight, .when_solved = true},
    [ACTION_COPY] = {.run = aids_copy, .when_solved = true},
    [ACTION_COPY_POSITION] = {.run = aids_copy_position, .when_solved = true},
    [ACTION_CLOCK] = {.run = aids_toggle_clock, .when_solved = true},

    [ACTION_PAUSE] = {.run = pause_game},
    [ACTION_SAVE_AS] = {.run = saving_ask_for_path, .when_solved = true},
    [ACTION_COMBINATIONS] = {.run = toggle_combinations},

    [ACTION_NEW] = {.run = saving_write, .opens = REQUEST_NEW_GAME, .when_solved = true},
    [ACTION_LEARN] = {.run = saving_write, .opens = REQUEST_LEARN, .when_solved = true},
    [ACTION_GO_TO] = {.run = saving_write, .opens = REQUEST_GO_TO, .when_solved = true},
    [ACTION_GAMES] = {.run = saving_write, .opens = REQUEST_GAMES, .when_solved = true},
    [ACTION_OPEN] = {.opens = REQUEST_OPEN, .when_solved = true},
    [ACTION_BEST_TIMES] = {.run = saving_write, .opens = REQUEST_PROGRESS, .when_solved = true},
    [ACTION_TABLES] = {.run = saving_write, .opens = REQUEST_TABLES, .when_solved = true},
    [ACTION_ENTER_PUZZLE] = {.opens = REQUEST_ENTER_PUZZLE, .when_solved = true},
    [ACTION_EDIT_PUZZLE] = {.opens = REQUEST_EDIT_PUZZLE, .when_solved = true},
    [ACTION_CHECK_UNIQUE] = {.opens = REQUEST_CHECK_UNIQUE, .when_solved = true},
    [ACTION_WATCH] = {.run = mark_watched, .opens = REQUEST_WATCH_GAME, .when_solved = true},
    [ACTION_SETTINGS] = {.opens = REQUEST_SETTINGS, .when_solved = true},
    [ACTION_WALK] = {.run = mark_walked, .opens = REQUEST_WALK, .when_solved = true},
};

void commands_run(struct play *play, const struct event *event)
{
    const struct axis *rows = &play->geometry.rows;
    enum action action = event->action;
    if (play->solved && play->game->practice && action == ACTION_ACCEPT)
        action = ACTION_LEARN;
    if (cursor_move(play->game, action, rows->count - rows->gutter)) {
        select_after_moving(play);
        return;
    }
    if (play->solved && !commands[action].when_solved)
        return;
    if (select_by_arrow(play, action))
        return;
    if (typed_digit(event))
        (play->game->seat.mode == SEAT_COLOUR ? colours_paint
                                              : moves_enter_digit)(play, typed_digit(event));
    if (commands[action].run)
        commands[action].run(play);
    if (commands[action].opens)
        app_ask(play->screen.app, (struct request){commands[action].opens, .game = play->game,
                                                   .layout = play->chosen_layout});
}
