/* The folder of saved games: what its files are called, and a list of them.
 *
 * A file is KIND-PUZZLE-COPY.game, where PUZZLE is a hash of the clues and COPY tells apart the
 * games of one puzzle. */
#ifndef GRIDWIT_STORE_SAVELIST_H
#define GRIDWIT_STORE_SAVELIST_H

#include "store/savefile.h"
#include "store/store.h"

struct savelist_entry {
    char *path;
    const char *name;      /* within `path` */
    size_t puzzle_length;  /* of the part of `name` that stands for the puzzle */
    bool unfinished;       /* neither it nor a later game of the same puzzle is finished */
    struct save_head head; /* if it has none that can be read, `played` is the file's own time */
};

struct savelist {
    LIST(struct savelist_entry) games; /* the last played first */
};

/* Lists the files whose names start with `prefix`. The caller calls savelist_free(). */
struct savelist savelist_read(const struct store *store, const char *prefix);
void savelist_free(struct savelist *saved);

/* A hash of the puzzle's clues and solution. */
uint64_t savelist_hash(const struct game *game);

/* The same, as a text or a file's name gives it. */
uint64_t savelist_read_hash(const char *digits);
uint64_t savelist_entry_hash(const struct savelist_entry *game);

/* Adds "KIND-PUZZLE-", with which the names of all games of this puzzle start. */
void savelist_add_prefix(struct text *out, const struct game *game);

/* A path that no other game has, for free(). It makes the folder, or returns NULL. */
char *savelist_new_path(const struct store *store, const struct game *game, struct error *error);

/* The present, on the scale of `played`. */
uint64_t savelist_now(void);

/* The present, or if the clock has been put back, the moment after `played`. */
uint64_t savelist_after(uint64_t played);

/* Seconds since the game was last played. */
uint64_t savelist_age(const struct savelist_entry *game);

#endif
