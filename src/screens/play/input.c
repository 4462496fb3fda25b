/* What each key does in a game. */
#include <string.h>

#include "puzzle/names.h"
#include "screens/play/cursor.h"
#include "screens/play/state.h"
#include "screens/play/stored.h"
#include "tui/widgets.h"

enum {
    MAX_MISTAKES_NAMED = 4,
};

typedef void command(struct play *play);

const char *play_key(const struct play *play, enum action action)
{
    return app_key_name(play->screen.app, action);
}

void play_ask(struct play *play, enum request_type type)
{
    app_ask(play->screen.app, (struct request){type, .game = play->game, .layout = play->wanted});
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

void play_say(struct play *play, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&play->message.body, format, arguments);
    va_end(arguments);
}

static void congratulate(struct play *play)
{
    const struct game *game = play->game;
    text_add(&play->message.heading, game->revealed ? "Finished" : "Solved");
    stored_record_time(play);
    text_add(&play->message.outcome, game->revealed ? "It took " : "Well done! ");
    play->message.outcome_ink = INK_GOOD;
    text_add(&play->message.outcome, name_of_time(game->seconds).text);
    if (game->revealed)
        text_add(&play->message.outcome, " with the solution shown.");
    else if (game->walked)
        text_add(&play->message.outcome, " after a walk through the solution.");
    else if (game->watched)
        text_add(&play->message.outcome, " after watching a solver.");
    else if (game->hints)
        text_printf(&play->message.outcome, " with %zu hint%s.", game->hints, plural(game->hints));
    else
        text_add(&play->message.outcome, " without a hint.");
}

/* Follows every attempt at a move, and returns `moved`. */
bool play_settle(struct play *play, bool moved)
{
    const struct game *game = play->game;
    if (!moved)
        return false;

    advice_dismiss(&play->advice);
    aids_follow_move(play);
    play_save_soon(play);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        play->flagged[cell] &= cell != game->cursor && game_is_mistake(game, cell);

    play->solved = game_is_solved(game);
    play->sweep_ends = game_is_finished(game) ? play->now + SWEEP_SECONDS : 0;
    if (!play->solved && game_filled_count(game) == game->puzzle->cell_count)
        play_say(play, "The grid is full, but not right. Press %s to see where.",
                 play_key(play, ACTION_CHECK));
    return true;
}

static bool refuse_given(struct play *play)
{
    const struct game *game = play->game;
    bool given = game->puzzle->givens[game->cursor] != 0;
    if (given)
        play_say(play, "%s is given, and cannot change.",
                 name_of_cell(game->puzzle, game->cursor).text);
    return given;
}

bool play_refuse_digit(struct play *play, int digit)
{
    int highest = play->game->puzzle->max_digit;
    if (digit > highest)
        play_say(play, "Values here go from 1 to %c.", digit_char(highest));
    return digit > highest;
}

static void enter_digit(struct play *play, int digit)
{
    struct game *game = play->game;
    if (play_refuse_digit(play, digit) || refuse_given(play))
        return;
    if (!game->pencil)
        play_settle(play, game_set_value(game, game->cursor, digit));
    else if (!play_settle(play, game_toggle_mark(game, game->cursor, digit)))
        play_say(play, "Marks go in empty cells. Press %s to erase.", play_key(play, ACTION_ERASE));
}

static void erase(struct play *play)
{
    if (!refuse_given(play))
        play_settle(play, game_erase(play->game, play->game->cursor));
}

static void toggle_pencil(struct play *play)
{
    play->game->pencil = !play->game->pencil;
}

/* It also moves on, as a numeric keypad has no other key to move with. */
static void accept(struct play *play)
{
    struct game *game = play->game;
    digit_set marks = game->marks[game->cursor];
    if (!game->values[game->cursor] && is_single(marks))
        play_settle(play, game_set_value(game, game->cursor, lowest_digit(marks)));
    else
        cursor_move(game, ACTION_NEXT_OPEN, 0);
}

static void fill_marks(struct play *play)
{
    if (!play_settle(play, game_fill_marks(play->game)))
        play_say(play, "No cell is left to mark.");
}

static void filter(struct play *play)
{
    if (!play_settle(play, game_filter(play->game)))
        play_say(play, "No mark can be filtered out.");
}

static void undo(struct play *play)
{
    if (!play_settle(play, game_undo(play->game)))
        play_say(play, "Nothing to undo.");
}

static void redo(struct play *play)
{
    if (!play_settle(play, game_redo(play->game)))
        play_say(play, "Nothing to redo.");
}

static void restart(struct play *play)
{
    if (play_settle(play, game_restart(play->game)))
        play_say(play, "Restarted. Press %s to take that back.", play_key(play, ACTION_UNDO));
}

static void name_mistake(struct play *play, size_t cell)
{
    const struct game *game = play->game;
    struct name name = name_of_cell(game->puzzle, cell);
    if (game->values[cell])
        play_say(play, "%s is not %c. ", name.text, digit_char(game->values[cell]));
    else
        play_say(play, "The pencil marks in %s leave out the right digit. ", name.text);
}

/* Flags and names the mistakes, and returns whether there are any. */
bool play_show_mistakes(struct play *play)
{
    struct game *game = play->game;
    size_t count = 0;
    bool wrong_value = false;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        play->flagged[cell] = game_is_mistake(game, cell);
        if (!play->flagged[cell])
            continue;
        wrong_value |= game->values[cell] != 0;
        if (count == 0 && !game_is_mistake(game, game->cursor))
            game->cursor = cell;
        if (++count <= MAX_MISTAKES_NAMED)
            name_mistake(play, cell);
    }
    if (count == 0)
        return false;

    if (count > MAX_MISTAKES_NAMED)
        play_say(play, "The rest are marked too. ");
    text_printf(&play->message.heading, "%zu mistake%s", count, plural(count));
    if (wrong_value && !game_has_clash(game))
        play_say(play, "No clash, but not correct.");
    text_printf(&play->message.outcome, "Press %s to rewind.", play_key(play, ACTION_CHECK));
    play->message.outcome_ink = INK_TEXT;
    play->rewind_offered = true;
    return true;
}

static void check(struct play *play)
{
    if (play_show_mistakes(play))
        return;
    text_add(&play->message.outcome, "No mistakes: all agrees with the solution.");
    play->message.outcome_ink = INK_GOOD;
}

static void rewind_mistakes(struct play *play)
{
    size_t moves = game_rewind(play->game);
    play_settle(play, moves > 0);
    play_say(play, "Went back %zu move%s, to before the first mistake.", moves, plural(moves));
}

static void open_settings(struct play *play)
{
    play_ask(play, REQUEST_SETTINGS);
}

static void walk(struct play *play)
{
    play->game->walked |= !play->solved;
    play_save_soon(play);
    play_ask(play, REQUEST_WALK);
}

static void dismiss(struct play *play)
{
    if (!advice_is_active(&play->advice))
        play->aids.highlighted = 0;
    advice_dismiss(&play->advice);
    memset(play->flagged, 0, play->game->puzzle->cell_count * sizeof *play->flagged);
}

static void next_layout(struct play *play)
{
    const struct layout *current = play->geometry.layout;
    if (!current)
        return;
    const struct puzzle *puzzle = play->game->puzzle;
    play->wanted = geometry_next_layout(puzzle, current, play->area);
    geometry_arrange(&play->geometry, puzzle, play->wanted, play->area, play->game->cursor);
    if (play->wanted == current)
        play_say(play, "No other layout fits this window.");
}

static void toggle_combinations(struct play *play)
{
    popup_toggle(&play->popup, NULL);
}

static void pause_game(struct play *play)
{
    play->paused = true;
}

static void open_chooser(struct play *play, bool by_number)
{
    play_save(play); /* the chooser shows progress from the saves */
    play_ask(play, by_number ? REQUEST_GO_TO : REQUEST_NEW_GAME);
}

static void choose_new(struct play *play)
{
    open_chooser(play, false);
}

static void choose_number(struct play *play)
{
    open_chooser(play, true);
}

static void watch(struct play *play)
{
    play->game->watched |= !play->solved;
    play_save_soon(play);
    play_ask(play, REQUEST_WATCH_GAME);
}

static void enter_puzzle(struct play *play)
{
    play_ask(play, REQUEST_ENTER_PUZZLE);
}

static void edit_puzzle(struct play *play)
{
    play_ask(play, REQUEST_EDIT_PUZZLE);
}

static void check_unique(struct play *play)
{
    play_ask(play, REQUEST_CHECK_UNIQUE);
}

static const struct {
    command *run;
    bool when_solved;
} commands[ACTION_COUNT] = {
    [ACTION_ERASE] = {erase, false},
    [ACTION_PENCIL] = {toggle_pencil, false},
    [ACTION_ACCEPT] = {accept, false},
    [ACTION_FILL_MARKS] = {fill_marks, false},
    [ACTION_FILTER] = {filter, false},
    [ACTION_UNDO] = {undo, true},
    [ACTION_REDO] = {redo, false},
    [ACTION_HINT] = {hints_next, false},
    [ACTION_EXPLAIN] = {hints_explain, false},
    [ACTION_CHECK] = {check, false},
    [ACTION_RESTART] = {restart, true},
    [ACTION_LAYOUT] = {next_layout, true},
    [ACTION_PAUSE] = {pause_game, false},
    [ACTION_NEW] = {choose_new, true},
    [ACTION_GO_TO] = {choose_number, true},
    [ACTION_GAMES] = {stored_list_games, true},
    [ACTION_OPEN] = {stored_open, true},
    [ACTION_SAVE_AS] = {stored_save_as, true},
    [ACTION_BEST_TIMES] = {stored_show_times, true},
    [ACTION_ENTER_PUZZLE] = {enter_puzzle, true},
    [ACTION_EDIT_PUZZLE] = {edit_puzzle, true},
    [ACTION_CHECK_UNIQUE] = {check_unique, true},
    [ACTION_WATCH] = {watch, true},
    [ACTION_SETTINGS] = {open_settings, true},
    [ACTION_DISMISS] = {dismiss, true},
    [ACTION_HINT_BACK] = {hints_back, false},
    [ACTION_HINT_SKIP] = {hints_skip, false},
    [ACTION_HINT_MODE] = {hints_switch_mode, false},
    [ACTION_SHADE] = {aids_shade, false},
    [ACTION_HIGHLIGHT] = {aids_highlight, true},
    [ACTION_BOOKMARK] = {aids_set_bookmark, false},
    [ACTION_TO_BOOKMARK] = {aids_return_to_bookmark, true},
    [ACTION_SOLUTION] = {aids_offer_solution, false},
    [ACTION_COPY] = {aids_copy, true},
    [ACTION_COMBINATIONS] = {toggle_combinations, false},
    [ACTION_WALK] = {walk, true},
};

/* Small letters are kept for commands, so the values above 9 are capitals. */
static int typed_digit(const struct event *event)
{
    if (event->action != ACTION_NONE || event->character >= 'a')
        return 0;
    return digit_from_char((int)event->character);
}

static void run_command(struct play *play, const struct event *event)
{
    const struct axis *rows = &play->geometry.rows;
    enum action action = event->action;
    bool rewind_offered = play->rewind_offered;
    play->rewind_offered = false;

    if (rewind_offered && action == ACTION_CHECK)
        rewind_mistakes(play);
    else if (commands[action].run && (!play->solved || commands[action].when_solved))
        commands[action].run(play);
    else if (!cursor_move(play->game, action, rows->count - rows->gutter) && !play->solved &&
             typed_digit(event))
        enter_digit(play, typed_digit(event));
}

/* A question that is waiting for its answer sees the key first. */
static void obey(struct play *play, const struct event *event)
{
    struct event key = *event;
    if (!azerty_takes(play, &key) && !aids_take(play, key.action, typed_digit(&key)) &&
        !popup_takes(&play->popup, key.action))
        run_command(play, &key);
}

void play_press(struct play *play, const struct event *event)
{
    if (play->paused)
        play->paused = false;
    else if (!note_takes(&play->message, &play->advice.note, event->action))
        obey(play, event);
    if (play->solved && note_is_empty(&play->message))
        (game_shows_solution(play->game) ? aids_announce_solution : congratulate)(play);
}
