#include "store/amend.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/file.h"

enum {
    MOST_LINKS = 32,
};

/* The bytes of the old file that give way to the new. */
struct place {
    enum {
        PLACE_NEW_SECTION,
        PLACE_NEW_LINE,
        PLACE_VALUE,
    } type;
    const char *start, *end;
};

static const char *skip_blanks(const char *string)
{
    return string + strspn(string, " \t");
}

/* What follows `word` and one of the `marks`, if a string starts with them; otherwise NULL. */
static const char *after(const char *string, const char *word, const char *marks)
{
    string = skip_blanks(string);
    if (strncasecmp(string, word, strlen(word)) != 0)
        return NULL;
    string = skip_blanks(string + strlen(word));
    return *string && strchr(marks, *string) ? string + 1 : NULL;
}

/* A value ends before the blanks that lead to a comment or to the end of the line. */
static const char *end_of_value(const char *value)
{
    const char *end = value;
    for (const char *next; !strchr("\r\n", *(next = skip_blanks(end))); end = next + 1) {
        if (*next == ';' && next > end)
            break;
    }
    return end;
}

static struct place find_place(const struct text *file, const struct setting *setting)
{
    static const char byte_order_mark[] = "\uFEFF";
    const char *line = text_string(file);
    const char *end = line + file->length;
    struct place place = {PLACE_NEW_SECTION, end, end};
    bool in_section = false;

    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
        line += strlen(byte_order_mark);
    for (const char *next; line < end; line = next) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        next = newline ? newline + 1 : end;
        line = skip_blanks(line);
        if (*line == '[')
            in_section = after(line + 1, setting->section, "]") != NULL;
        if (!in_section || strchr("#;\r\n", *line))
            continue;
        const char *value = after(line, setting->name, "=:");
        if (value)
            place = (struct place){PLACE_VALUE, value, end_of_value(value)};
        else if (place.type != PLACE_VALUE)
            place = (struct place){PLACE_NEW_LINE, next, next};
    }
    return place;
}

static void splice(const struct text *old, const struct setting *setting, struct text *amended)
{
    const char *start = text_string(old);
    const char *newline = strstr(start, "\r\n") ? "\r\n" : "\n";
    struct place place = find_place(old, setting);
    bool first = place.start == start;

    text_add_bytes(amended, start, (size_t)(place.start - start));
    if (place.type == PLACE_VALUE) {
        text_printf(amended, " %s", setting->value);
    } else {
        if (!first && place.start[-1] != '\n')
            text_add(amended, newline);
        if (place.type == PLACE_NEW_SECTION)
            text_printf(amended, "%s[%s]%s", first ? "" : newline, setting->section, newline);
        text_printf(amended, "%s = %s%s", setting->name, setting->value, newline);
    }
    text_add_bytes(amended, place.end, old->length - (size_t)(place.end - start));
}

static size_t directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this follows a link whose target does not exist yet. */
static void follow_links(struct text *path)
{
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t length = readlink(path->bytes, target, sizeof target);
        if (length <= 0)
            return;
        path->length = *target == '/' ? 0 : directory_length(path->bytes);
        text_add_bytes(path, target, (size_t)length);
    }
}

static bool amend_file(const char *path, const struct setting *setting)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && errno != ENOENT)
        return false;
    if (exists && !S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
        return false;
    }

    struct text old = {0};
    struct text amended = {0};
    int hold = NO_HOLD;
    bool done = !exists || (access(path, W_OK) == 0 && file_read(path, SIZE_MAX, &old));
    if (done) {
        splice(&old, setting, &amended);
        done = file_replace(path, &amended, &hold);
    }
    int cause = errno;
    if (done && exists)
        (void)fchmod(hold, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    file_release(hold);
    text_free(&old);
    text_free(&amended);
    errno = cause;
    return done;
}

bool amend_settings(const char *path, const struct setting *setting, struct error *error)
{
    struct text target = {0};
    text_add(&target, path);
    follow_links(&target);
    bool done = file_make_parents(target.bytes, error) &&
                (amend_file(target.bytes, setting) ||
                 error_set(error, 0, "cannot write %s: %s", path, strerror(errno)));
    text_free(&target);
    return done;
}
