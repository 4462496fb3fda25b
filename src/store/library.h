/* The built-in puzzles: for each kind a file in the native format, numbered from 0. Opening one
 * keeps only the headers, and a puzzle is read and built when it is asked for. */
#ifndef GRIDWIT_STORE_LIBRARY_H
#define GRIDWIT_STORE_LIBRARY_H

#include <stdio.h>

#include "base/text.h"
#include "rules/level.h"
#include "store/saves.h"

/* Stands for any level in a filter, and for a missing one in an entry. */
#define NO_LEVEL LEVEL_COUNT

struct library_entry {
    size_t start, line; /* in the file */
    int width, height;
    enum level level;
    bool daily; /* it has the line "# daily" */
    enum progress progress;
};

struct library {
    enum kind kind;
    struct text path;
    FILE *file;
    size_t length;                      /* of the file */
    LIST(struct library_entry) entries; /* by number */
};

struct library_filter {
    int width, height; /* 0 for any */
    enum level level;
};

/* Sets $GRIDWIT_PUZZLES, if the user has not, to the puzzles of the build tree or installed tree
 * that holds the program started as `program_name`. Call it before there is a second thread. */
void library_locate(const char *program_name);

/* $GRIDWIT_PUZZLES if that is set, and otherwise where the puzzles were installed. */
const char *library_folder(void);

/* Looks in library_folder(). The caller calls library_close() either way. */
bool library_open(const struct store *store, struct library *library, enum kind kind,
                  struct error *error);
void library_close(struct library *library);

bool library_matches(const struct library_entry *entry, struct library_filter filter);

/* The first match that is unplayed, or failing that unfinished, or failing that solved; NO_NUMBER
 * if nothing matches. It gives the number `avoid` only if no other matches. */
size_t library_choose(const struct library *library, struct library_filter filter, size_t avoid);

/* Whether a library that opened has this number; if not, the error names those that it has. */
bool library_has(const struct library *library, size_t number, struct error *error);

/* A puzzle for puzzle_free(), or NULL; the error's line is one of `library->path`. */
struct puzzle *library_load(const struct library *library, size_t number, struct error *error);

/* saves_start() for one of the puzzles; or NULL. */
struct game *library_start(const struct store *store, const struct library *library, size_t number,
                           struct error *error);

/* The same for a built-in puzzle that is already loaded, which it takes over. */
struct game *library_start_puzzle(const struct store *store, struct puzzle *puzzle, size_t number,
                                  struct error *error);

#endif
