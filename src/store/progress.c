#include "store/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "store/file.h"
#include "store/statefile.h"

#define FILE_NAME "progress"
#define NOTHING "-"

static const struct statefile_format format = {FILE_NAME, 1, 1 << 26};

/* The words of a line. The deed comes last, so that a line cut short lacks it. */
enum column {
    COLUMN_TIME,
    COLUMN_KIND,
    COLUMN_CHAPTER,
    COLUMN_TECHNIQUE,
    COLUMN_DRILL,
    COLUMN_RATING,
    COLUMN_DEED,
    COLUMN_COUNT,
};

static const char *const deed_names[DEED_TYPE_COUNT] = {"lesson",  "right",  "missed", "helped",
                                                        "skipped", "puzzle", "asked"};

static bool read_deed(char *line, struct deed *deed)
{
    const char *words[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!(words[i] = words_cut(&line, " ")))
            return false;
    }
    size_t type;
    size_t technique;
    *deed = (struct deed){.technique = NO_TECHNIQUE};
    if (!words_to_unsigned(words[COLUMN_TIME], &deed->time) ||
        !kind_from_name(words[COLUMN_KIND], &deed->kind, NULL) ||
        !words_to_unsigned(words[COLUMN_DRILL], &deed->drill) ||
        !words_to_unsigned(words[COLUMN_RATING], &deed->rating) ||
        deed->rating > MAX_DRILL_RATING ||
        !words_choose(WORDS(deed_names), "deed", words[COLUMN_DEED], &type, NULL))
        return false;
    deed->type = (enum deed_type)type;
    if (strcmp(words[COLUMN_CHAPTER], NOTHING) != 0)
        deed->chapter = name_printf("%s", words[COLUMN_CHAPTER]);
    if (words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, id), "technique",
                     words[COLUMN_TECHNIQUE], &technique, NULL))
        deed->technique = (enum technique)technique;
    return true;
}

/* Passes over the lines that make no sense, and frees the file. */
static void replay(struct learner *learner, struct statefile file)
{
    struct deed deed;
    for (char *line; (line = statefile_next_line(&file));) {
        if (read_deed(line, &deed))
            learner_add(learner, &deed);
    }
    statefile_free(&file);
}

bool progress_read(const struct store *store, struct learning *learning, struct error *error)
{
    const struct text *unwritten = &learning->unwritten;
    char *path = store_path(store, FILE_NAME, error);
    struct statefile file;
    bool read = statefile_read_known(&format, path, &file, error);
    learner_free(learning->learner);
    learning->learner = learner_new();
    replay(learning->learner, file);
    replay(learning->learner, statefile_parse(&format, text_string(unwritten), unwritten->length));
    free(path);
    return read;
}

void progress_add(struct learning *learning, const struct deed *deed)
{
    text_printf(&learning->unwritten, "%" PRIu64 " %s %s %s %" PRIu64 " %" PRIu64 " %s\n",
                deed->time, kinds[deed->kind].name,
                *deed->chapter.text ? deed->chapter.text : NOTHING,
                deed->technique == NO_TECHNIQUE ? NOTHING : techniques[deed->technique].id,
                deed->drill, deed->rating, deed_names[deed->type]);
    if (learning->learner)
        learner_add(learning->learner, deed);
}

/* Keeps the file as it is under another name, and replaces it with the lines that make sense and
 * the unwritten ones. */
static bool mend(const char *path, const struct text *original, struct statefile *file,
                 struct learning *learning, struct error *error)
{
    struct text sound = {0};
    for (char *line; (line = statefile_next_line(file));) {
        char *words = xstrdup(line);
        if (read_deed(words, &(struct deed){0}))
            text_printf(&sound, "%s\n", line);
        free(words);
    }
    text_add(&sound, text_string(&learning->unwritten));
    bool mended =
        statefile_mend(&format, path, original, text_string(&sound), &learning->damage, error);
    text_free(&sound);
    return mended;
}

static bool write_to(const char *path, struct learning *learning, struct error *error)
{
    int hold = file_hold_to_append(path);
    if (hold == NO_HOLD)
        return file_fail(path, error);
    struct text contents = {0};
    bool fine = file_read_held(hold, format.max_bytes, &contents) || file_fail(path, error);
    struct statefile file = statefile_parse(&format, text_string(&contents), contents.length);
    fine = fine && statefile_check_version(&file, path, error) &&
           (file.damaged ? mend(path, &contents, &file, learning, error)
                         : statefile_append(&format, hold, path, &contents,
                                            text_string(&learning->unwritten), error));
    file_release(hold);
    statefile_free(&file);
    text_free(&contents);
    return fine;
}

bool progress_write(const struct store *store, struct learning *learning, struct error *error)
{
    if (!learning->unwritten.length)
        return true;
    char *path = store_path(store, FILE_NAME, error);
    bool written = path && write_to(path, learning, error);
    if (written)
        text_clear(&learning->unwritten);
    free(path);
    return written;
}

void progress_free(struct learning *learning)
{
    learner_free(learning->learner);
    text_free(&learning->unwritten);
    *learning = (struct learning){0};
}
