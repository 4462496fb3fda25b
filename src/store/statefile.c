#include "store/statefile.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "store/file.h"
#include "store/folder.h"

#define PROGRAM "gridwit "
#define SET_ASIDE ".damaged"

enum {
    DECIMAL = 10,
};

bool statefile_is_of(const struct statefile_format *format, const char *string)
{
    size_t length = strlen(format->name);
    return strncmp(string, PROGRAM, strlen(PROGRAM)) == 0 &&
           strncmp(string + strlen(PROGRAM), format->name, length) == 0 &&
           string[strlen(PROGRAM) + length] == ' ';
}

/* Returns 0 if the line gives no version. A newer file may have more words after the number. */
static uint64_t read_version(const struct statefile_format *format, const char *string)
{
    if (!statefile_is_of(format, string))
        return 0;
    const char *digits = string + strlen(PROGRAM) + strlen(format->name) + 1;
    char *end;
    uint64_t version = strtoull(digits, &end, DECIMAL);
    bool sound = version > format->version || strcspn(end, "\r\n") == 0;
    return isdigit((unsigned char)*digits) && sound ? version : 0;
}

struct statefile statefile_parse(const struct statefile_format *format, const char *bytes,
                                 size_t length)
{
    struct statefile file = {.copy = memcpy(xcalloc(length + 1, 1), bytes, length)};
    file.version = read_version(format, file.copy);
    file.newer = file.version > format->version;
    if (file.newer)
        return file;
    file.damaged = length && !file.version;

    /* A loss of power can leave a stretch of zeros, which would hide all that follows. */
    for (char *zero = file.copy; (zero += strlen(zero)) < file.copy + length; *zero = '\n')
        file.damaged = true;
    file.rest = file.copy;
    if (file.version)
        statefile_next_line(&file);
    return file;
}

bool statefile_read(const struct statefile_format *format, const char *path, struct statefile *file,
                    struct error *error)
{
    struct text contents = {0};
    bool read = path && (file_read(path, format->max_bytes, &contents) || errno == ENOENT ||
                         file_fail(path, error));
    *file = statefile_parse(format, text_string(&contents), read ? contents.length : 0);
    text_free(&contents);
    return read;
}

void statefile_free(struct statefile *file)
{
    free(file->copy);
    text_free(&file->unknown);
}

bool statefile_check_version(const struct statefile *file, const char *path, struct error *error)
{
    return !file->newer || error_set(error, 0, "the file is from a newer gridwit (%s)", path);
}

bool statefile_read_known(const struct statefile_format *format, const char *path,
                          struct statefile *file, struct error *error)
{
    return statefile_read(format, path, file, error) && statefile_check_version(file, path, error);
}

char *statefile_next_line(struct statefile *file)
{
    char *line = strsep(&file->rest, "\n");
    file->line++;
    if (line)
        line[strcspn(line, "\r")] = '\0';
    return line;
}

bool statefile_next_key(struct statefile *file)
{
    char *line = statefile_next_line(file);
    file->key = line;
    if (!line)
        return false;
    file->value = line + strcspn(line, " ");
    if (*file->value)
        *file->value++ = '\0';
    return true;
}

void statefile_keep_unknown(struct statefile *file)
{
    if (*file->key)
        text_printf(&file->unknown, "%s%s%s\n", file->key, *file->value ? " " : "", file->value);
}

void statefile_add_first_line(struct text *out, const struct statefile_format *format)
{
    text_printf(out, PROGRAM "%s %" PRIu64 "\n", format->name, format->version);
}

bool statefile_write(const struct statefile_format *format, const char *path, const char *body,
                     int *hold, struct error *error)
{
    struct text contents = {0};
    statefile_add_first_line(&contents, format);
    text_add(&contents, body);
    bool written = file_replace(path, &contents, hold) || file_fail(path, error);
    text_free(&contents);
    return written;
}

struct text statefile_addition(const struct statefile_format *format, const struct text *contents,
                               const char *lines)
{
    struct text addition = {0};
    if (!contents->length)
        statefile_add_first_line(&addition, format);
    else if (contents->bytes[contents->length - 1] != '\n')
        text_add_char(&addition, '\n');
    text_add(&addition, lines);
    return addition;
}

bool statefile_append(const struct statefile_format *format, int hold, const char *path,
                      const struct text *contents, const char *lines, struct error *error)
{
    struct text addition = statefile_addition(format, contents, lines);
    bool added = file_append(hold, path, &addition) || file_fail(path, error);
    text_free(&addition);
    return added;
}

static struct text unused_path(const char *path)
{
    struct text aside = {0};
    text_printf(&aside, "%s" SET_ASIDE, path);
    while (folder_type_of(aside.bytes) != FILE_MISSING)
        text_add(&aside, SET_ASIDE);
    return aside;
}

char *statefile_set_aside(const char *path)
{
    struct text aside = unused_path(path);
    if (rename(path, aside.bytes) != 0)
        text_free(&aside);
    return aside.bytes;
}

bool statefile_mend(const struct statefile_format *format, const char *path,
                    const struct text *original, const char *body, struct error *damage,
                    struct error *error)
{
    struct text aside = unused_path(path);
    bool kept = file_replace(aside.bytes, original, NULL) || file_fail(path, error);
    bool mended = kept && statefile_write(format, path, body, NULL, error);
    if (mended)
        error_set(damage, 0, "a damaged file of %s was set aside as %s; what could be read is kept",
                  format->name, aside.bytes);
    else if (kept)
        unlink(aside.bytes);
    text_free(&aside);
    return mended;
}
