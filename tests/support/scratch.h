/* A temporary folder for one test. Any failure fails the test. */
#ifndef GRIDWIT_TESTS_SCRATCH_H
#define GRIDWIT_TESTS_SCRATCH_H

#include "store/store.h"

struct scratch;

struct scratch *scratch_new(void);

/* Removes the folder with all that is in it, and frees every string that it handed out. */
void scratch_remove(struct scratch *scratch);

/* A store in the folder: its root is gridwit/, and its settings are config.ini. */
const struct store *scratch_store(struct scratch *scratch);

/* The full path of `name` in the folder, whether or not it exists. */
const char *scratch_path(struct scratch *scratch, const char *name);

/* Writes a file, making the folders on the way to it, and returns its full path. */
const char *scratch_write(struct scratch *scratch, const char *name, const char *contents);

/* The contents of a file in the folder, or NULL if there is none. */
const char *scratch_read(struct scratch *scratch, const char *name);

/* The contents of any file, for the caller to free, or NULL if it cannot be opened. */
char *file_contents(const char *path);

#endif
