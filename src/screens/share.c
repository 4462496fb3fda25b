#include "screens/share.h"

#include "store/calendar.h"
#include "store/daily.h"

static void add_solve(struct text *line, enum kind kind, const struct solve *solve)
{
    text_printf(line, "%s%s %s %s%s", line->length ? ", " : "", kinds[kind].title,
                name_of_time(solve->seconds).text, solve->help == HELP_NONE ? "unaided" : "aided",
                solve->late ? " (late)" : "");
}

void share_day(struct app *app, uint64_t day, const struct game *solved)
{
    struct times times;
    (void)times_read(app_store(app), &times, &(struct error){0});
    struct calendar calendar = calendar_read(app_store(app), &times);
    struct text results = {0};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct solve *solve = calendar_find(&calendar, day, kind);
        if (solve)
            add_solve(&results, kind, solve);
        else if (solved && solved->puzzle->kind == kind)
            add_solve(&results, kind,
                      &(struct solve){.help = times_help_in(solved), .seconds = solved->seconds});
    }
    size_t streak = calendar_is_kept(&calendar, day) ? calendar_streak(&calendar, day).days : 0;
    if (streak > 1)
        text_printf(&results, "; %zu-day streak", streak);

    struct text line = {0};
    struct text message = {0};
    text_printf(&line, "gridwit %s: %s", daily_name(day).text, text_string(&results));
    if (results.length) {
        app_copy(app, line.bytes);
        text_printf(&message, "This is on the clipboard, if your terminal allows that:\n%s",
                    line.bytes);
    } else {
        text_printf(&message, "Solve a daily puzzle of %s to have a result to share.",
                    daily_name(day).text);
    }
    app_tell(app, message.bytes);
    text_free(&message);
    text_free(&line);
    text_free(&results);
    calendar_free(&calendar);
    times_free(&times);
}
