/* The editor: a puzzle that is changed on its grid, or as text that can be typed or pasted. Of many
 * puzzles, the one at the text's cursor counts. It never writes to a file of the player's unasked.
 */
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "format/write.h"
#include "game/game.h"
#include "puzzle/names.h"
#include "screens/edit/rewrite.h"
#include "screens/edit/state.h"
#include "screens/routes.h"
#include "store/file.h"
#include "worker/worker.h"

static const double keep_delay = 0.5; /* seconds */

/* One for each view. */
static const struct screen_ops text_ops, grid_ops;

static bool is_on_grid(const struct editor *editor)
{
    return editor->screen.ops == &grid_ops;
}

static void keep_draft(struct editor *editor)
{
    struct error error;
    editor->keep_due = INFINITY;
    if (editor->kept_revision == editor->buffer.revision)
        return;
    if (!draft_file_write(app_store(editor->screen.app), &editor->draft,
                          text_string(&editor->buffer.text), &error)) {
        app_begin_trouble(editor->screen.app, &editor->unkept, "the draft cannot be kept", &error);
        return;
    }
    editor->kept_revision = editor->buffer.revision;
    app_end_trouble(editor->screen.app, &editor->unkept);
}

/* The file that the text came from keeps its format. If the text itself is about to give way, it
 * stays behind as a draft of its own. */
static void leave_format(struct editor *editor)
{
    if (rewrite_keeps_format(&editor->reading, &editor->buffer))
        return;
    if (editor->source && !editor->is_copy)
        text_add(&editor->message,
                 "This is now a copy in the native format, to save under another name. ");
    editor->is_copy = true;
    if (!rewrite_can_append(&editor->buffer)) {
        keep_draft(editor);
        draft_file_close(&editor->draft);
    }
}

void editor_put_draft(struct editor *editor, const struct draft *draft, bool joined)
{
    if (!rewrite_is_needed(&editor->reading, draft))
        return;
    leave_format(editor);
    rewrite_puzzle(&editor->reading, &editor->buffer, draft, joined);
}

void editor_add_text(struct editor *editor, const char *text)
{
    leave_format(editor);
    rewrite_add(&editor->reading, &editor->buffer, text);
}

static void stop_proof(struct editor *editor)
{
    filling_stop(&editor->filling);
    checkup_stop(&editor->checkup);
    grading_stop(&editor->grading);
    proof_stop(&editor->proof);
    editor->play_wanted = false;
}

static void check(struct editor *editor)
{
    editor->proof_wanted = !editor->proof.worker && (editor->reading.puzzle || !is_on_grid(editor));
}

static void play(struct editor *editor)
{
    const struct proof *proof = &editor->proof;
    if (is_on_grid(editor) && (!editor->reading.puzzle || proof_found(proof, VERDICT_NONE) ||
                               proof_found(proof, VERDICT_MULTIPLE))) {
        text_add(&editor->message, "Only a puzzle with one solution can be played.");
        return;
    }
    editor->play_wanted = true;
    if (!proof_found(proof, VERDICT_UNIQUE))
        check(editor);
}

/* If the text has a fault, moves the cursor to that instead. */
static void start_proof(struct editor *editor)
{
    struct app *app = editor->screen.app;
    editor->proof_wanted = false;
    if (editor->reading.puzzle) {
        grading_stop(&editor->grading);
        proof_start(&editor->proof, editor->reading.puzzle, app_config(app)->time_limit,
                    app_wake_fd(app));
    } else {
        stop_proof(editor);
        editor_move(editor, &(struct event){.type = EVENT_KEY, .action = ACTION_EDITOR_FAULT});
    }
}

static void start_game(struct editor *editor)
{
    struct puzzle *puzzle = puzzle_copy(editor->proof.puzzle);
    uint8_t *solution = xmemdup(editor->proof.first, puzzle->cell_count, sizeof *solution);
    editor->play_wanted = false;
    editor->gone_to_play = true;
    if (editor->played)
        *editor->played = true;
    app_ask(editor->screen.app,
            (struct request){REQUEST_PLAY_PUZZLE, .puzzle = puzzle, .solution = solution});
}

static void next_time_limit(struct editor *editor)
{
    static const double limits[] = {1, 3, 10, 30, 60, 300, 1800};
    struct app *app = editor->screen.app;
    size_t next = 0;
    while (next < COUNT_OF(limits) && limits[next] <= app_config(app)->time_limit)
        next++;
    struct name limit = name_printf("%g", limits[next % COUNT_OF(limits)]);
    app_save_setting(app, "check", "time-limit", limit.text);
    text_printf(&editor->message, "A check may now take %s s.", limit.text);
    if (is_on_grid(editor) && proof_found(&editor->proof, VERDICT_TIMEOUT))
        check(editor);
}

/* Once the text is in a file of the player's, its draft is of no more use. */
static bool write_file(struct screen *screen, const char *path, struct error *error)
{
    struct editor *editor = (struct editor *)screen;
    if (!file_export(path, &editor->buffer.text))
        return error_set(error, 0, "cannot write '%s': %s", excerpt(path, 200).text,
                         strerror(errno));
    free(editor->source);
    editor->source = xstrdup(path);
    editor->is_copy = false;
    text_printf(&editor->message, "Saved as %s.", path);
    editor->kept_revision = editor->buffer.revision;
    return draft_file_write(app_store(editor->screen.app), &editor->draft, "", error);
}

static void save(struct editor *editor)
{
    struct text name = {0};
    text_add(&name, editor->source ? editor->source : "puzzle.txt");
    if (editor->source && editor->is_copy)
        text_add(&name, FILE_EDITED_SUFFIX);
    app_ask(editor->screen.app,
            (struct request){REQUEST_SAVE_AS, .from = &editor->screen, .title = "Save the puzzle",
                             .path = text_string(&name)});
    text_free(&name);
}

static void start_another(struct editor *editor)
{
    keep_draft(editor);
    app_ask(editor->screen.app, (struct request){REQUEST_ENTER_PUZZLE, .from = &editor->screen});
}

static void switch_typing(struct editor *editor)
{
    editor->typing_over = !editor->typing_over;
}

void editor_show_grid(struct editor *editor)
{
    const struct reading *reading = &editor->reading;
    editor_read(editor);
    if (rewrite_is_possible(reading)) {
        editor->screen.ops = &grid_ops;
        editor->proof_wanted = reading->puzzle && !editor->proof.puzzle;
        easel_settle(editor);
    } else if (reading->draft && !reading->stale) {
        text_printf(&editor->message, "The grid would lose what line %zu says. Mend that first.",
                    reading->lost_line);
    } else {
        text_printf(&editor->message, "There is no puzzle here to show. %s offers blank grids.",
                    app_key_name(editor->screen.app, ACTION_EDITOR_NEW));
    }
}

static void switch_view(struct editor *editor)
{
    if (is_on_grid(editor))
        editor->screen.ops = &text_ops;
    else
        editor_show_grid(editor);
}

static void dismiss(struct editor *editor)
{
    if (editor->proof.worker || editor->grading.worker)
        stop_proof(editor);
    else
        app_close(editor->screen.app, &editor->screen);
}

/* The grid checks each new puzzle unasked, and gives way to the text if it cannot show one. */
void editor_read(struct editor *editor)
{
    if (!reading_update(&editor->reading, &editor->buffer))
        return;
    stop_proof(editor);
    if (!rewrite_is_possible(&editor->reading))
        editor->screen.ops = &text_ops;
    if (is_on_grid(editor))
        editor->proof_wanted = editor->reading.puzzle != NULL;
}

static void follow_proof(struct editor *editor)
{
    proof_poll(&editor->proof);
    if (is_on_grid(editor) && proof_found(&editor->proof, VERDICT_UNIQUE) && !editor->grading.proof)
        grading_start(&editor->grading, &editor->proof, app_wake_fd(editor->screen.app));
    worker_collect(&editor->grading.worker);
    if (is_on_grid(editor))
        findings_examine(editor);
    worker_collect(&editor->checkup.worker);

    if (editor->proof.done && editor->proof.verdict != VERDICT_UNIQUE)
        editor->play_wanted = false;
    if (editor->proof.done && editor->play_wanted &&
        app_is_showing(editor->screen.app, &editor->screen))
        start_game(editor);
}

/* `revision` is the buffer's before the event. */
static void catch_up(struct editor *editor, size_t revision, double now)
{
    editor_read(editor);
    if (editor->filling.worker) {
        offers_follow_filling(editor);
        editor_read(editor);
    }
    if (editor->proof_wanted)
        start_proof(editor);
    reading_update(&editor->reading, &editor->buffer); /* a fault may have moved the cursor */
    if (is_on_grid(editor))
        easel_settle(editor);
    follow_proof(editor);

    if (editor->buffer.revision != revision)
        editor->keep_due = fmin(editor->keep_due, now + keep_delay);
    if (now >= editor->keep_due)
        keep_draft(editor);
}

static void handle(struct editor *editor, const struct event *event)
{
    static void (*const commands[ACTION_COUNT])(struct editor *) = {
        [ACTION_EDITOR_CHECK] = check,       [ACTION_EDITOR_PLAY] = play,
        [ACTION_EDITOR_SAVE] = save,         [ACTION_EDITOR_TIME_LIMIT] = next_time_limit,
        [ACTION_EDITOR_NEW] = start_another, [ACTION_EDITOR_TYPE_OVER] = switch_typing,
        [ACTION_EDITOR_VIEW] = switch_view,  [ACTION_DISMISS] = dismiss,
    };
    bool on_grid = is_on_grid(editor); /* undo may leave it, and its key must not then be typed */
    text_clear(&editor->message);
    if (on_grid && easel_handle(editor, *event))
        return;
    if (commands[event->action])
        commands[event->action](editor);
    else if (!on_grid && !editor_move(editor, event))
        editor_type(editor, event);
}

static void update(struct screen *screen, const struct event *event)
{
    struct editor *editor = (struct editor *)screen;
    size_t revision = editor->buffer.revision;
    if (event->type != EVENT_TICK)
        handle(editor, event);
    catch_up(editor, revision, event->now);
}

static void paste(struct screen *screen, const char *text, double now)
{
    struct editor *editor = (struct editor *)screen;
    size_t revision = editor->buffer.revision;
    text_clear(&editor->message);
    (is_on_grid(editor) ? easel_paste : editor_paste)(editor, text);
    catch_up(editor, revision, now);
}

static double next_tick(const struct screen *screen)
{
    return ((const struct editor *)screen)->keep_due;
}

static void about_grid(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(
        out,
        "Each tool changes one part of the puzzle, and the panel says how. Givens: type the "
        "rows straight through. Cages: draw one, then type its clue. Blocks and sums: shape a "
        "Kakuro, then step from clue to clue. Answer: type the solution, and the clues follow. "
        "The list of variants has more tools. Every change is checked, can be undone, and is "
        "kept as a draft until you save it.");
}

static void about_text(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out,
             "A puzzle starts with its kind and size, such as 'kakuro 12x10', and has a line for "
             "each row, with spaces between the squares. Sudoku: a digit, or . for an empty cell. "
             "Kakuro: the same, X for a block and DOWN\\ACROSS for a clue. KenKen and killer: a "
             "cage's label for each cell, then a line for each cage, such as 'a 12+'. Any other "
             "format that gridwit reads may be pasted. The text is kept as a draft until you save "
             "it.");
}

static bool is_typing(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void release(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    keep_draft(editor);
    if (editor->draft.path && !trouble_is_on(&editor->unkept) && !editor->gone_to_play)
        app_tell(screen->app,
                 "Your puzzle is kept as a draft, which the editor will offer next time.");
    draft_file_close(&editor->draft);
    stop_proof(editor);
    note_clear(&editor->easel.step_note);
    listbox_free(&editor->easel.variants);
    reading_free(&editor->reading);
    buffer_free(&editor->buffer);
    text_free(&editor->message);
    free(editor->source);
    free(editor);
}

static const struct screen_ops grid_ops = {
    .context = CONTEXT_GRID,
    .takes_wheel = true,
    .takes_drags = true,
    .update = update,
    .paste = paste,
    .draw = easel_draw,
    .next_tick = next_tick,
    .about = about_grid,
    .save_as = write_file,
    .free = release,
};

static const struct screen_ops text_ops = {
    .context = CONTEXT_EDITOR,
    .takes_wheel = true,
    .update = update,
    .paste = paste,
    .draw = editor_draw,
    .next_tick = next_tick,
    .about = about_text,
    .is_typing = is_typing,
    .save_as = write_file,
    .free = release,
};

/* A fault puts the cursor on its line, and a puzzle there that can be read is checked at once. */
struct screen *edit_screen_new(const struct request *request)
{
    struct editor *editor = screen_new(sizeof *editor, &text_ops, request);
    editor->source = request->path ? xstrdup(request->path) : NULL;
    editor->played = request->played;
    editor->keep_due = INFINITY;
    editor->proof_wanted = request->fault || request->type == REQUEST_CHECK_UNIQUE;

    struct text native = {0};
    if (request->game)
        write_native(&native, request->game->puzzle);
    buffer_init(&editor->buffer, request->game ? text_string(&native) : request->text);
    text_free(&native);
    editor->buffer.cursor =
        buffer_place(&editor->buffer, request->fault ? request->fault->line : request->line, 0);
    if (request->type == REQUEST_EDIT_GRID)
        editor_show_grid(editor);
    return &editor->screen;
}
