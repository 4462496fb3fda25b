#include "screens/config_file.h"

#include <stdlib.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/list.h"
#include "base/words.h"
#include "screens/option.h"

enum {
    LONGEST_ESCAPE_WAIT = 1000,
};

struct config_entry {
    const char *section, *name;
    bool (*apply)(struct config *config, const struct setting *setting, struct error *error);
};

static bool apply_escape_wait(struct config *config, const struct setting *setting,
                              struct error *error)
{
    uint64_t wait;
    if (!words_to_unsigned(setting->value, &wait) || wait > LONGEST_ESCAPE_WAIT)
        return error_set(error, 0, "%s must be from 0 to %d milliseconds, not '%s'", setting->name,
                         LONGEST_ESCAPE_WAIT, excerpt(setting->value, 40).text);
    config->escape_wait = (int)wait;
    return true;
}

static bool apply_time_limit(struct config *config, const struct setting *setting,
                             struct error *error)
{
    double seconds;
    if (!words_to_real(setting->value, &seconds) || seconds <= 0)
        return error_set(error, 0, "%s must be seconds above 0, not '%s'", setting->name,
                         excerpt(setting->value, 40).text);
    config->time_limit = seconds;
    return true;
}

static bool apply_colour(struct config *config, const struct setting *setting, struct error *error)
{
    return theme_set_colour(&config->theme, setting->name, setting->value, error);
}

static bool apply_keys(struct config *config, const struct setting *setting, struct error *error)
{
    enum {
        FIRST = ACTION_NONE + 1
    };
    size_t index;
    return words_choose(WORDS_IN(actions + FIRST, ACTION_COUNT - FIRST, name), "action",
                        setting->name, &index, error) &&
           keymap_bind(&config->keymap, (enum action)(FIRST + index), setting->value, error);
}

static bool apply_solver(struct config *config, const struct setting *setting, struct error *error)
{
    return preferences_read(&config->solvers, setting->section, setting->name, setting->value,
                            error);
}

/* Everything that is not in the table of options. An entry without a name handles every setting of
 * its section. */
static const struct config_entry entries[] = {
    {"input", "escape-wait", apply_escape_wait},
    {"check", "time-limit", apply_time_limit},
    {"colors", NULL, apply_colour},
    {"keys", NULL, apply_keys},
    {"solver", NULL, apply_solver},
};

/* The options, and then the entries. An option has no `apply`. */
static struct config_entry entry_at(size_t index)
{
    if (index >= option_count)
        return entries[index - option_count];
    return (struct config_entry){option_table[index].section, option_table[index].name, NULL};
}

/* Names what the player may have meant: a setting of the section, or else a section. */
static bool reject(const struct setting *setting, struct error *error)
{
    LIST(const char *) sections = {0};
    LIST(const char *) names = {0};
    size_t index;
    for (size_t i = 0; i < option_count + COUNT_OF(entries); i++) {
        struct config_entry entry = entry_at(i);
        if (strcasecmp(entry.section, setting->section) == 0)
            LIST_PUSH(names, entry.name);
        struct word_list seen = {sections.items, sections.count, sizeof *sections.items};
        if (!words_choose(seen, "section", entry.section, &index, NULL))
            LIST_PUSH(sections, entry.section);
    }
    if (names.count)
        words_choose((struct word_list){names.items, names.count, sizeof *names.items}, "setting",
                     setting->name, &index, error);
    else
        words_choose((struct word_list){sections.items, sections.count, sizeof *sections.items},
                     "section", setting->section, &index, error);
    free(sections.items);
    free(names.items);
    return false;
}

bool config_apply(struct config *config, const struct setting *setting, struct error *error)
{
    if (!*setting->section)
        return error_set(error, 0, "'%s' must come after a heading such as [display] or [keys]",
                         excerpt(setting->name, 40).text);
    if (preferences_own_section(setting->section))
        return apply_solver(config, setting, error);
    for (size_t i = 0; i < option_count + COUNT_OF(entries); i++) {
        struct config_entry entry = entry_at(i);
        if (strcasecmp(entry.section, setting->section) == 0 &&
            (!entry.name || strcasecmp(entry.name, setting->name) == 0))
            return entry.apply ? entry.apply(config, setting, error)
                               : option_set(&option_table[i], config, setting->value, error);
    }
    return reject(setting, error);
}

static bool apply_setting(void *config, const struct setting *setting, struct error *error)
{
    return config_apply(config, setting, error);
}

void config_load(struct config *config, const char *path, struct text *report)
{
    settings_read(path, apply_setting, config, report);
}
