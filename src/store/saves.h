/* Saved games: a file each, in the store's root.
 *
 * A game that comes from here holds its file until saves_close(), so that no other running copy of
 * the program writes to it. Another copy that opens the same game goes on in a file of its own.
 * A game is marked `revealed` if an earlier game of its puzzle showed the solution. */
#ifndef GRIDWIT_STORE_SAVES_H
#define GRIDWIT_STORE_SAVES_H

#include "base/text.h"
#include "game/game.h"
#include "store/store.h"

enum progress {
    PROGRESS_UNPLAYED,
    PROGRESS_UNFINISHED, /* or its solution has been shown */
    PROGRESS_SOLVED,
};

/* The unfinished game of this puzzle, or else a new one. Its arguments are those of game_new(). */
struct game *saves_start(const struct store *store, struct puzzle *puzzle, const uint8_t *solution,
                         size_t number);

/* The unfinished game that was played last. Without one it returns NULL, and `notice` gains a
 * sentence for each save that could not be used. */
struct game *saves_continue(const struct store *store, struct text *notice);

/* What the player should be told as the game opens, such as that a damaged save was set aside.
 * Usually "". */
const char *saves_notice(const struct game *game);

/* Writes the game atomically, unless its file already says the same. Call it soon after each move,
 * and at the end. A game straight from game_new() has no file, and this does nothing. */
bool saves_write(struct game *game, struct error *error);

/* The same without waiting for the disk, for a caller that will soon call again. It does nothing
 * while the last write is under way, and a failure shows in the next call. */
bool saves_write_behind(struct game *game, struct error *error);

/* Lets go of the file, without writing, and frees the game. It also takes a game that has no file.
 */
void saves_close(struct game *game);

/* How far the player has got with each of the first `count` built-in puzzles of a kind. */
void saves_progress(const struct store *store, enum kind kind, enum progress *progress,
                    size_t count);

/* The game in a file of the folder of saves; or NULL, and `notice` says why. */
struct game *saves_resume(const struct store *store, const char *path, struct text *notice);

/* Refuses a game that any copy of the program is playing. */
bool saves_delete(const char *path, struct error *error);

/* The game in any file, for game_free(), or NULL. */
struct game *saves_peek(const char *path, struct error *error);

/* A game saved under a name is a copy: playing on changes no file that was exported or imported. */
bool saves_export(const struct game *game, const char *path, struct error *error);
struct game *saves_import(const struct store *store, const char *path, struct error *error);

/* Whether a file starts as a saved game does. */
bool saves_is_game(const char *path);

#endif
