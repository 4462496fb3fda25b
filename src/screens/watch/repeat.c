#include "screens/watch/repeat.h"

#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/reader.h"
#include "format/write.h"
#include "format/writer.h"
#include "store/saves.h"

enum {
    USUAL_DIGITS = 6,
    USUAL_TIME_LIMIT = 10, /* seconds, of `evolve` */
    TIME_TO_SPARE = 10,    /* times the limit, where evaluations are to end the run instead */
};

/* A search goes through the groups in their order, which not every format keeps. */
static bool reads_back(const char *word, const struct puzzle *puzzle)
{
    struct error ignored;
    struct puzzle *read = reader_parse(word, &ignored);
    bool same = read && read->group_count == puzzle->group_count;
    for (size_t i = 0; same && i < puzzle->group_count; i++) {
        const struct group *ours = &puzzle->groups[i], *theirs = &read->groups[i];
        same = ours->size == theirs->size && ours->op == theirs->op &&
               memcmp(ours->cells, theirs->cells, ours->size * sizeof *ours->cells) == 0;
    }
    puzzle_free(read);
    return same;
}

static bool add_puzzle(struct text *out, const struct puzzle *puzzle, size_t number)
{
    if (number != NO_NUMBER) {
        text_printf(out, "%s --number %zu", kinds[puzzle->kind].name, number);
        return true;
    }
    struct text word = {0};
    if (puzzle->kind == KIND_SUDOKU)
        write_briefly(&word, puzzle);
    if (!word.length || strchr(word.bytes, '\n')) {
        text_clear(&word);
        write_folded(&word, puzzle);
    }
    bool same = reads_back(text_string(&word), puzzle);
    text_add_char(out, '\'');
    for (const char *at = text_string(&word); *at; at++) {
        if (*at == '\'')
            text_add(out, "'\\'");
        text_add_char(out, *at);
    }
    text_add_char(out, '\'');
    text_free(&word);
    return same;
}

static struct name exactly(double number)
{
    struct name written;
    double read = 0;
    int digits = USUAL_DIGITS;
    do
        written = name_printf("%.*g", digits++, number);
    while (digits <= DBL_DECIMAL_DIG && !(words_to_real(written.text, &read) && read == number));
    return written;
}

static void add_value(struct text *out, const struct search_settings *settings, size_t index)
{
    struct parameter_value value = settings->values[index];
    if (settings_parameter(settings, index)->choices) {
        settings_add_value(out, settings, index);
        return;
    }
    text_add(out, exactly(value.from).text);
    if (value.schedule == SCHEDULE_GENERATION)
        text_printf(out, "..%s/%" PRIu64, exactly(value.to).text, value.generations);
    else if (value.schedule == SCHEDULE_PROGRESS)
        text_printf(out, "..%s/progress", exactly(value.to).text);
}

static bool is_same(struct parameter_value a, struct parameter_value b)
{
    return a.from == b.from && a.schedule == b.schedule &&
           (a.schedule == SCHEDULE_CONSTANT || (a.to == b.to && a.generations == b.generations));
}

/* Those that differ from the program's defaults or the user's, so that it works for anybody. */
static void add_parameters(struct text *out, const struct search_settings *settings,
                           const char *prefix)
{
    struct search_settings own = *settings, plain = {0};
    settings_use(&own, settings->method, settings->preset);
    settings_use(&plain, settings->method, settings->preset);
    for (size_t i = 0; settings_parameter(settings, i); i++) {
        if (is_same(settings->values[i], own.values[i]) &&
            is_same(settings->values[i], plain.values[i]))
            continue;
        text_printf(out, "%s%s=", prefix, settings_parameter(settings, i)->name);
        add_value(out, settings, i);
    }
}

static bool has_usual_rules(const struct search_settings *settings)
{
    return settings->rules == settings_has_seven_rules(settings);
}

static void add_racers(struct text *out, const struct search_settings *racers, size_t count)
{
    bool usual_rules = true;
    for (size_t i = 0; i < count; i++) {
        const char *method = racers[i].method->name, *preset = preset_names[racers[i].preset];
        if (count == 1)
            text_printf(out, " --method %s --preset %s", method, preset);
        else
            text_printf(out, "%s%s:%s", i ? "," : " --race ", method, preset);
        add_parameters(out, &racers[i], count == 1 ? " --set " : ":");
        usual_rules = usual_rules && has_usual_rules(&racers[i]);
    }
    if (!usual_rules)
        text_printf(out, " --rules %s", racers->rules ? "on" : "off");
    text_printf(out, " --seed %" PRIu64, racers->seed);
}

/* A time limit falls elsewhere on each machine, so the evaluations that it allowed stand for it. */
static void add_limits(struct text *out, const struct search_settings *settings,
                       const struct live_report *report, double time_limit)
{
    bool timed_out = report->stage == LIVE_TIMED_OUT;
    uint64_t evaluations = timed_out ? report->progress.evaluations : settings->evaluations;
    if (evaluations)
        text_printf(out, " --evaluations %" PRIu64, evaluations);
    if (timed_out)
        time_limit *= TIME_TO_SPARE;
    if (time_limit > USUAL_TIME_LIMIT)
        text_printf(out, " --time-limit %g", time_limit);
}

/* The rules and the limits are the same for all the racers of one command. */
static bool fits_one_command(const struct lineup *lineup, const struct live_report *reports)
{
    bool usual_rules = true, same_rules = true;
    for (size_t i = 0; i < lineup->count; i++) {
        const struct search_settings *racer = &lineup->racers[i];
        if (reports[i].edits.count || reports[i].stage == LIVE_TIMED_OUT ||
            racer->evaluations != lineup->racers->evaluations)
            return false;
        usual_rules = usual_rules && has_usual_rules(racer);
        same_rules = same_rules && racer->rules == lineup->racers->rules;
    }
    return usual_rules || same_rules;
}

const char *repeat_add_command(struct text *out, const struct watch_view *view, size_t number,
                               const struct live_report *reports)
{
    const struct lineup *lineup = &view->lineup;
    size_t racer = view->orders.racer;
    if (view->origin == FROM_GAME)
        return "No command repeats this run: it starts from your position, and evolve starts "
               "from the bare puzzle.";
    if (reports[racer].edits.count)
        return "No command repeats this run: a parameter was changed midway. A restart keeps the "
               "present values, and then one does.";
    if (reports[racer].stage == LIVE_TIMED_OUT && reports[racer].progress.steps == 0)
        return "No command repeats this run: its time ran out before the search began.";

    text_add(out, "gridwit evolve ");
    if (!add_puzzle(out, view->puzzle, number)) {
        text_clear(out);
        return "No command repeats this run without the puzzle's own file: give that to evolve, "
               "with this method, preset and seed.";
    }
    bool whole = fits_one_command(lineup, reports);
    add_racers(out, &lineup->racers[whole ? 0 : racer], whole ? lineup->count : 1);
    add_limits(out, &lineup->racers[racer], &reports[racer], lineup->time_limit);
    if (!lineup_is_race(lineup))
        return "This command repeats the run:";
    return whole ? "This command repeats the race:"
                 : "No one command repeats this race. This one repeats the racer in view:";
}
