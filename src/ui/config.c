#include "ui/config.h"

#include "base/alloc.h"
#include "base/words.h"
#include "store/settings.h"

enum {
    DEFAULT_ESCAPE_WAIT = 50,
    LONGEST_ESCAPE_WAIT = 1000,
};

/* A section, or a setting in one. */
struct entry {
    const char *name;
    bool (*apply)(struct config *config, const struct setting *setting, struct error *error);
};

void config_init(struct config *config)
{
    *config = (struct config){
        .theme.palette = PALETTE_AUTO,
        .play.show_clashes = true,
        .unicode = true,
        .subscripts = true,
        .mouse = true,
        .escape_wait = DEFAULT_ESCAPE_WAIT,
    };
    keymap_init(&config->keymap);
}

static bool read_switch(const struct setting *setting, bool *on, struct error *error)
{
    return words_to_switch(setting->value, on) ||
           error_set(error, 0, "%s must be on or off, not '%.40s'", setting->name, setting->value);
}

static bool apply_theme(struct config *config, const struct setting *setting, struct error *error)
{
    return theme_set_palette(&config->theme, setting->value, error);
}

static bool apply_unicode(struct config *config, const struct setting *setting, struct error *error)
{
    return read_switch(setting, &config->unicode, error);
}

static bool apply_subscripts(struct config *config, const struct setting *setting,
                             struct error *error)
{
    return read_switch(setting, &config->subscripts, error);
}

static bool apply_mouse(struct config *config, const struct setting *setting, struct error *error)
{
    return read_switch(setting, &config->mouse, error);
}

static bool apply_swap_buttons(struct config *config, const struct setting *setting,
                               struct error *error)
{
    return read_switch(setting, &config->swap_buttons, error);
}

static bool apply_escape_wait(struct config *config, const struct setting *setting,
                              struct error *error)
{
    uint64_t wait;
    if (!words_to_unsigned(setting->value, &wait) || wait > LONGEST_ESCAPE_WAIT)
        return error_set(error, 0, "%s must be from 0 to %d milliseconds, not '%.40s'",
                         setting->name, LONGEST_ESCAPE_WAIT, setting->value);
    config->escape_wait = (int)wait;
    return true;
}

static bool apply_hint_mode(struct config *config, const struct setting *setting,
                            struct error *error)
{
    static const char *const names[] = {
        [HINT_SIMPLEST] = "simplest", [HINT_MOST_EFFECTIVE] = "most-effective"};
    size_t index;
    if (!words_choose(WORDS(names), "mode of hint", setting->value, &index, error))
        return false;
    config->hint_mode = (enum hint_mode)index;
    return true;
}

static bool apply_entry(const struct entry *entries, size_t count, const char *what,
                        const char *name, struct config *config, const struct setting *setting,
                        struct error *error)
{
    size_t index;
    return words_choose(WORDS_IN(entries, count, name), what, name, &index, error) &&
           entries[index].apply(config, setting, error);
}

static bool apply_display(struct config *config, const struct setting *setting, struct error *error)
{
    static const struct entry entries[] = {
        {"theme", apply_theme},
        {"unicode", apply_unicode},
        {"subscripts", apply_subscripts},
    };
    return apply_entry(entries, COUNT_OF(entries), "setting", setting->name, config, setting,
                       error);
}

static bool apply_input(struct config *config, const struct setting *setting, struct error *error)
{
    static const struct entry entries[] = {{"escape-wait", apply_escape_wait},
                                           {"mouse", apply_mouse},
                                           {"swap-buttons", apply_swap_buttons}};
    return apply_entry(entries, COUNT_OF(entries), "setting", setting->name, config, setting,
                       error);
}

static bool apply_play(struct config *config, const struct setting *setting, struct error *error)
{
    const struct {
        const char *name;
        bool *on;
    } switches[] = {
        {"start-marked", &config->play.start_marked},
        {"remove-marks", &config->play.remove_marks},
        {"show-clashes", &config->play.show_clashes},
        {"azerty", &config->play.azerty},
    };
    size_t index;
    return words_choose(WORDS_IN(switches, COUNT_OF(switches), name), "setting", setting->name,
                        &index, error) &&
           read_switch(setting, switches[index].on, error);
}

static bool apply_hints(struct config *config, const struct setting *setting, struct error *error)
{
    static const struct entry entries[] = {{"mode", apply_hint_mode}};
    return apply_entry(entries, COUNT_OF(entries), "setting", setting->name, config, setting,
                       error);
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

static bool apply_setting(void *config, const struct setting *setting, struct error *error)
{
    static const struct entry sections[] = {
        {"display", apply_display}, {"colors", apply_colour}, {"keys", apply_keys},
        {"input", apply_input},     {"hints", apply_hints},   {"solver", apply_solver},
        {"play", apply_play},
    };
    if (!*setting->section)
        return error_set(error, 0, "'%.40s' must come after a heading such as [display] or [keys]",
                         setting->name);
    if (preferences_own_section(setting->section))
        return apply_solver(config, setting, error);
    return apply_entry(sections, COUNT_OF(sections), "section", setting->section, config, setting,
                       error);
}

void config_load(struct config *config, const char *path, struct text *report)
{
    settings_read(path, apply_setting, config, report);
}
