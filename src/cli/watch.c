/* `gridwit watch`. */
#include "ui/watch/watch.h"

#include <stdlib.h>
#include <string.h>

#include "cli/interactive.h"
#include "cli/pick.h"
#include "cli/search_options.h"
#include "ui/widgets.h"

static bool has_parameter(const struct search_settings *settings, const char *assignment)
{
    char *name = xstrdup(assignment);
    name[strcspn(name, "=")] = '\0';
    size_t index;
    struct error ignored;
    bool found = settings_find(settings, name, &index, &ignored);
    free(name);
    return found;
}

/* To each racer that has the parameter. If none has, the first is left to refuse it. */
static bool assign_to_racers(struct lineup *lineup, const char *assignment, struct error *error)
{
    bool taken = false;
    for (size_t i = 0; i < lineup->count; i++) {
        if (!has_parameter(&lineup->racers[i], assignment))
            continue;
        taken = true;
        if (!settings_assign(&lineup->racers[i], assignment, error))
            return false;
    }
    return taken || settings_assign(lineup->racers, assignment, error);
}

/* Cuts `entries`, a copy of the value of --race, into its names. */
static bool read_racers(const struct options *options, const struct preferences *preferences,
                        char *entries, struct lineup *lineup, struct error *error)
{
    struct options each = *options;
    each.settings.count = 0;
    for (char *next = entries; next; lineup->count++) {
        if (lineup->count == MAX_RACERS)
            return error_set(error, 0, "--race takes at most %d methods", MAX_RACERS);
        char *entry = next;
        next = strchr(entry, ',');
        if (next)
            *next++ = '\0';
        char *preset = strchr(entry, ':');
        if (preset)
            *preset++ = '\0';
        each.method = entry;
        each.preset = preset ? preset : options->preset;
        if (!search_options_read(&each, preferences, &lineup->racers[lineup->count], error))
            return false;
        lineup->racers[lineup->count].seed = lineup->racers->seed;
    }
    return lineup_is_race(lineup) ||
           error_set(error, 0, "--race is '%.40s'; expected two or more methods, such as de,bwo",
                     options->race);
}

static bool read_lineup(const struct options *options, const struct preferences *preferences,
                        struct lineup *lineup, struct error *error)
{
    *lineup = (struct lineup){.time_limit = options->time_limit};
    if (!options->race)
        return search_options_read(options, preferences, &lineup->racers[lineup->count++], error);
    if (options->method)
        return error_set(error, 0, "--race names the methods itself; leave out --method");

    char *entries = xstrdup(options->race);
    bool valid = read_racers(options, preferences, entries, lineup, error);
    free(entries);
    LIST_EACH (assignment, options->settings)
        valid = valid && assign_to_racers(lineup, *assignment, error);
    return valid;
}

static struct screen *screen_for(const struct pick *pick, const struct lineup *lineup)
{
    struct text title = {0};
    widget_add_title(&title, pick->puzzle, pick->number, "");
    struct screen *screen = watch_screen(pick->puzzle, text_string(&title), lineup);
    text_free(&title);
    return screen;
}

static enum exit_status run(const struct options *options)
{
    struct preferences preferences;
    struct text faults = {0}; /* the screen reports them, with the rest of the settings file */
    search_options_load(&preferences, &faults);
    text_free(&faults);

    struct lineup lineup;
    struct error error;
    if (!read_lineup(options, &preferences, &lineup, &error))
        return command_fail(NULL, &error);

    struct pick pick;
    enum exit_status status = pick_puzzle(options, &pick);
    if (status != STATUS_DONE)
        return status;
    struct app *app = interactive_open();
    if (app)
        app_push(app, screen_for(&pick, &lineup));
    pick_free(&pick);
    return app ? interactive_run(app) : STATUS_BAD_INPUT;
}

const struct command watch_command = {
    .name = "watch",
    .operands = "[KIND | PUZZLE]",
    .summary = "watch a metaheuristic solve a puzzle",
    .details =
        "Shows the best grid so far, a chart of its cost, and the search's counters. The "
        "search is slowed to last about 15 seconds; with the same seed it is the very run "
        "that `gridwit evolve` makes. Space pauses, . steps, + and - change the speed, Tab "
        "changes the method, o edits its parameters, r starts a race, and ? lists the other keys.",
    .example = "gridwit watch kenken --method bwo --seed 7",
    .options = OPTIONS_PICK | OPTIONS_SEARCH | OPTION(RACE),
    .run = run,
    .more_help = search_options_help,
};
