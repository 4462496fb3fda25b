/* State files: the text files that the program keeps for itself. The first line of each is
 * "gridwit NAME VERSION", and most go on with lines of a key, a space and a value.
 *
 * A file of this version or an earlier one is read. A newer one yields no lines, and must not be
 * written or removed. A damaged one yields the lines that it has; if it holds the player's work,
 * keep it with statefile_set_aside() or statefile_mend() before writing in its place. */
#ifndef GRIDWIT_STORE_STATEFILE_H
#define GRIDWIT_STORE_STATEFILE_H

#include "base/text.h"

struct statefile_format {
    const char *name;
    uint64_t version; /* the one that is written; from 1 */
    size_t max_bytes; /* no more of a file is read */
};

/* A copy of a file's text, which reading cuts into lines. Its owner calls statefile_free(). */
struct statefile {
    uint64_t version; /* 0 if the first line does not give one; that line is then still unread */
    bool newer;
    bool damaged; /* it contains a NUL byte, or has text but no version */

    char *copy;
    char *rest;      /* what is unread; NULL after the last line */
    size_t line;     /* the number of the last line read */
    const char *key; /* these two are set by statefile_next_key() */
    char *value;
    struct text unknown; /* see statefile_keep_unknown() */
};

/* Whether the text starts as a file of any version of this format does. */
bool statefile_is_of(const struct statefile_format *format, const char *string);

struct statefile statefile_parse(const struct statefile_format *format, const char *bytes,
                                 size_t length);

/* A missing file reads as empty. After a failure `file` is empty too. A NULL path fails without
 * touching `error`, so the result of store_path() can be passed straight in. */
bool statefile_read(const struct statefile_format *format, const char *path, struct statefile *file,
                    struct error *error);
void statefile_free(struct statefile *file);

/* Fails, naming the path, if the file is newer. */
bool statefile_check_version(const struct statefile *file, const char *path, struct error *error);

/* statefile_read(), and then that check. */
bool statefile_read_known(const struct statefile_format *format, const char *path,
                          struct statefile *file, struct error *error);

/* The next line without its line end, or NULL. The caller may cut it up. */
char *statefile_next_line(struct statefile *file);

/* Splits the next line into `key` and `value`. After the last, `key` is NULL and this is false. */
bool statefile_next_key(struct statefile *file);

/* Adds that line to `unknown`, so that a later version's keys can be written back. */
void statefile_keep_unknown(struct statefile *file);

void statefile_add_first_line(struct text *out, const struct statefile_format *format);

/* Writes the first line and then `body`, as file_replace() does. */
bool statefile_write(const struct statefile_format *format, const char *path, const char *body,
                     int *hold, struct error *error);

/* What has to follow `contents` to add whole lines to them. The caller calls text_free(). */
struct text statefile_addition(const struct statefile_format *format, const struct text *contents,
                               const char *lines);

/* Adds whole lines to a file that holds `contents`, as file_append() does. */
bool statefile_append(const struct statefile_format *format, int hold, const char *path,
                      const struct text *contents, const char *lines, struct error *error);

/* Moves a damaged file to an unused name, which it returns for free(); or NULL. */
char *statefile_set_aside(const char *path);

/* Keeps `original`, the damaged file's text, under an unused name, then replaces the file with
 * `body`, so that the path always exists. `damage` then tells the player of it. */
bool statefile_mend(const struct statefile_format *format, const char *path,
                    const struct text *original, const char *body, struct error *damage,
                    struct error *error);

#endif
