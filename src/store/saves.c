#include "store/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/savelist.h"
#include "store/times.h"
#include "worker/worker.h"

enum {
    FIRST_LINE_BYTES = 64,
};

struct save {
    struct game game; /* first, so that a game which is `saved` is also its save */
    const struct store *store;
    char *path; /* NULL until the game has a file of its own */
    int hold;

    /* When the player last changed the game. Passing time does not count, or a program left on a
     * dead connection would make its game the latest by saving as it ends. */
    uint64_t played;
    struct text body;    /* as it was when last played */
    struct text written; /* what the file says */
    struct text notice;

    struct worker *writer; /* until it is stopped, `hold`, `written` and `failed` are its own */
    bool failed;           /* the last write */
};

static struct save *save_of(struct game *game)
{
    return game && game->saved ? (struct save *)game : NULL;
}

static void add_notice(struct text *notice, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_notice(struct text *notice, const char *format, ...)
{
    if (notice->length)
        text_add_char(notice, ' ');
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(notice, format, arguments);
    va_end(arguments);
    utf8_make_printable(notice->bytes);
}

static void record_waiting_times(const struct store *store, const struct savelist *saved,
                                 struct text *notice)
{
    LIST_EACH (game, saved->games) {
        struct placing placing;
        if (*game->head.unrecorded &&
            times_add_line(store, game->head.unrecorded, &placing, &(struct error){0}) &&
            *placing.damage.message)
            add_notice(notice, "Note that %s.", placing.damage.message);
    }
}

/* Moves a game into a save, and returns it there; with NO_HOLD, the file is made at the first
 * write. It is dated after every other save, even if the clock has been put back. */
static struct game *attach_save(const struct store *store, struct game *loose, const char *path,
                                int hold)
{
    struct save *save = xcalloc(1, sizeof *save);
    struct game *game = &save->game;
    *game = *loose;
    game->saved = true;
    free(loose);

    struct savelist saved = savelist_read(store, "");
    save->path = hold == NO_HOLD ? NULL : xstrdup(path);
    save->hold = hold;
    save->store = store;
    save->played = savelist_after(saved.games.count ? saved.games.items->head.played : 0);
    record_waiting_times(store, &saved, &save->notice);
    savelist_free(&saved);

    if (!game->revealed && !game_is_solved(game) && times_say_shown(store, game)) {
        game->revealed = true;
        add_notice(&save->notice, "You have seen this puzzle's solution, so it will not count.");
    }
    savefile_add_body(&save->body, game);
    return game;
}

/* Adds the sentences in `pending` to the notice, and frees them. */
static void pass_notice(struct text *pending, struct text *notice)
{
    if (pending->length)
        add_notice(notice, "%s", text_string(pending));
    text_free(pending);
}

static void set_aside(const char *path, bool held, const struct error *why, struct text *notice)
{
    char *aside = held ? statefile_set_aside(path) : NULL;
    add_notice(notice, "A damaged saved game was %s: %s", aside ? "set aside" : "passed over",
               aside ? aside : path);
    if (why->line)
        text_printf(notice, ":%zu", why->line);
    text_printf(notice, ": %s.", why->message);
    free(aside);
}

static struct game *read_game(const char *path, bool held, struct text *notice)
{
    struct text contents = {0};
    struct game *game = NULL;
    struct error why;
    if (!file_read(path, savefile_format.max_bytes, &contents))
        add_notice(notice, "A saved game could not be read: %s: %s.", path, strerror(errno));
    else if (!(game = savefile_read(text_string(&contents), &why)))
        set_aside(path, held, &why, notice);
    text_free(&contents);
    return game;
}

/* The file is locked before it is read, so that no other process can add a move in between. */
struct game *saves_resume(const struct store *store, const char *path, struct text *notice)
{
    int hold = file_hold(path);
    struct game *game = read_game(path, hold != NO_HOLD, notice);
    if (game)
        game = attach_save(store, game, path, hold);
    else
        file_release(hold);
    return game;
}

static struct game *resume_last(const struct store *store, const char *prefix, struct text *notice)
{
    struct savelist saved = savelist_read(store, prefix);
    struct game *game = NULL;
    LIST_EACH (entry, saved.games) {
        if (entry->unfinished && entry->head.newer)
            add_notice(notice, "A game saved by a newer gridwit was left alone: %s.", entry->path);
        else if (entry->unfinished && (game = saves_resume(store, entry->path, notice)))
            break;
    }
    if (!game)
        record_waiting_times(store, &saved, notice);
    savelist_free(&saved);
    return game;
}

struct game *saves_start(const struct store *store, struct puzzle *puzzle, const uint8_t *solution,
                         size_t number)
{
    struct game *fresh = game_new(puzzle, solution, number);
    struct text prefix = {0};
    struct text notice = {0};
    savelist_add_prefix(&prefix, fresh);
    struct game *game = resume_last(store, text_string(&prefix), &notice);
    text_free(&prefix);

    if (game) {
        game_free(fresh);
    } else {
        game = fresh;
        game_copy_entries(game);
        game = attach_save(store, game, NULL, NO_HOLD);
    }
    if (number != NO_NUMBER)
        game->number = number;
    pass_notice(&notice, &save_of(game)->notice);
    return game;
}

struct game *saves_continue(const struct store *store, struct text *notice)
{
    struct text pending = {0};
    struct game *game = resume_last(store, "", &pending);
    pass_notice(&pending, game ? &save_of(game)->notice : notice);
    return game;
}

const char *saves_notice(const struct game *game)
{
    return game->saved ? text_string(&((const struct save *)game)->notice) : "";
}

/* Frees `fresh` or puts it in place of `kept`, and says whether they differed. */
static bool keep_if_changed(struct text *kept, struct text *fresh)
{
    bool changed = strcmp(text_string(kept), text_string(fresh)) != 0;
    text_free(changed ? kept : fresh);
    if (changed)
        *kept = *fresh;
    return changed;
}

static void await_writer(struct save *save)
{
    worker_stop(save->writer);
    save->writer = NULL;
}

static void leave_file(struct save *save)
{
    await_writer(save);
    file_release(save->hold);
    free(save->path);
    text_free(&save->written);
    save->hold = NO_HOLD;
    save->path = NULL;
}

static bool find_file(struct save *save, struct error *error)
{
    await_writer(save);
    if (file_is_replaced(save->hold, save->path))
        leave_file(save);
    return save->path || (save->path = savelist_new_path(save->store, &save->game, error));
}

/* Puts in `written` what the file should say, and returns whether that is new. */
static bool compose(struct save *save)
{
    struct text body = {0};
    savefile_add_body(&body, &save->game);
    if (keep_if_changed(&save->body, &body))
        save->played = savelist_after(save->played);

    struct text contents = {0};
    savefile_add_head(&contents, &save->game, save->played);
    text_add(&contents, text_string(&save->body));
    return keep_if_changed(&save->written, &contents);
}

static bool write_file(struct save *save)
{
    save->failed = !file_replace(save->path, &save->written, &save->hold);
    if (save->failed)
        text_clear(&save->written);
    return !save->failed;
}

/* A host's guest has been told that nothing is kept, so that is no failure. */
static bool is_kept(const struct save *save)
{
    return save && (save->store->root || !save->store->tables);
}

bool saves_write(struct game *game, struct error *error)
{
    struct save *save = save_of(game);
    return !is_kept(save) || (find_file(save, error) &&
                              (!compose(save) || write_file(save) || file_fail(save->path, error)));
}

static void write_on_worker(struct worker *worker, void *save)
{
    (void)worker;
    write_file(save);
}

bool saves_write_behind(struct game *game, struct error *error)
{
    struct save *save = save_of(game);
    if (!is_kept(save) || (save->writer && !worker_is_done(save->writer)))
        return true;
    if (save->failed)
        return saves_write(game, error);
    if (!find_file(save, error))
        return false;
    if (compose(save))
        save->writer = worker_start(write_on_worker, save, -1);
    return true;
}

void saves_close(struct game *game)
{
    struct save *save = save_of(game);
    if (save) {
        leave_file(save);
        text_free(&save->body);
        text_free(&save->notice);
    }
    game_free(game);
}

void saves_progress(const struct store *store, enum kind kind, enum progress *progress,
                    size_t count)
{
    for (size_t number = 0; number < count; number++)
        progress[number] = PROGRESS_UNPLAYED;
    struct savelist saved = savelist_read(store, kinds[kind].name);
    LIST_EACH (game, saved.games) {
        size_t number = game->head.number;
        if (number < count && progress[number] != PROGRESS_SOLVED)
            progress[number] = game->head.solved ? PROGRESS_SOLVED : PROGRESS_UNFINISHED;
    }
    savelist_free(&saved);
}

struct game *saves_peek(const char *path, struct error *error)
{
    struct text contents = {0};
    struct game *game = NULL;
    if (file_read(path, savefile_format.max_bytes, &contents))
        game = savefile_read(text_string(&contents), error);
    else
        error_set(error, 0, "cannot read %s: %s", path, strerror(errno));
    text_free(&contents);
    return game;
}

struct game *saves_import(const struct store *store, const char *path, struct error *error)
{
    struct game *game = saves_peek(path, error);
    if (game)
        game = attach_save(store, game, NULL, NO_HOLD);
    return game;
}

static bool refuse(const char *verb, const char *path, struct error *error)
{
    if (errno == EWOULDBLOCK)
        return error_set(error, 0, "cannot %s a game that is being played", verb);
    return error_set(error, 0, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool saves_export(const struct game *game, const char *path, struct error *error)
{
    int hold = file_hold(path);
    if (hold == NO_HOLD && (errno == EWOULDBLOCK || errno == EACCES))
        return refuse("overwrite", path, error);
    struct text contents = {0};
    savefile_add_head(&contents, game, savelist_now());
    savefile_add_body(&contents, game);
    bool written = file_export(path, &contents) || refuse("write", path, error);
    file_release(hold);
    text_free(&contents);
    return written;
}

bool saves_delete(const char *path, struct error *error)
{
    int hold = file_hold(path);
    bool deleted = (hold != NO_HOLD && unlink(path) == 0) || refuse("delete", path, error);
    file_release(hold);
    return deleted;
}

/* A pipe is not read, since that would use up the puzzle in it. */
bool saves_is_game(const char *path)
{
    struct text start = {0};
    bool is_game = folder_type_of(path) == FILE_REGULAR &&
                   file_read(path, FIRST_LINE_BYTES, &start) &&
                   statefile_is_of(&savefile_format, text_string(&start));
    text_free(&start);
    return is_game;
}
