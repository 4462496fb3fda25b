#include "store/calendar.h"

#include <stdlib.h>

#include "base/units.h"
#include "store/daily.h"
#include "store/savelist.h"
#include "store/saves.h"

static int compare_days(const void *a, const void *b)
{
    const struct solve *first = a;
    const struct solve *second = b;
    if (first->daily != second->daily)
        return first->daily < second->daily ? -1 : 1;
    return (int)first->class.kind - (int)second->class.kind;
}

/* Of two games of one day's puzzle, the earlier stands. */
static void add(struct calendar *calendar, struct solve solve)
{
    LIST_EACH (known, calendar->solves) {
        if (compare_days(known, &solve) == 0) {
            if (solve.date < known->date)
                *known = solve;
            return;
        }
    }
    LIST_PUSH(calendar->solves, solve);
}

/* The line that a saved game added to the times, or NULL if it added none. */
static const struct solve *line_of(const struct times *times, const struct savelist_entry *save)
{
    uint64_t puzzle = savelist_entry_hash(save);
    LIST_EACH (solve, times->solves) {
        if (solve->puzzle == puzzle && solve->help != HELP_SOLUTION &&
            (solve->daily ? solve->daily == save->head.daily : solve->date >= save->head.daily))
            return solve;
    }
    return NULL;
}

/* Without a line, the day on which it was last played has to stand for that of solving it. */
static bool read_from_game(const struct savelist_entry *save, struct solve *solve)
{
    struct game *game = saves_peek(save->path, &(struct error){0});
    if (!game)
        return false;
    const struct puzzle *puzzle = game->puzzle;
    *solve = (struct solve){
        .class = {puzzle->kind, puzzle->width, puzzle->height, LEVEL_COUNT, {""}},
        .help = times_help_in(game),
        .seconds = game->seconds,
        .date = daily_date_at((time_t)(save->head.played / MICROSECONDS)),
        .puzzle = savelist_hash(game),
        .again = true,
    };
    game_free(game);
    return true;
}

static void add_saved(struct calendar *calendar, const struct times *times,
                      const struct savelist_entry *save)
{
    const struct solve *line = line_of(times, save);
    struct solve solve;
    if (line)
        solve = *line;
    else if (!read_from_game(save, &solve))
        return;
    if (solve.daily)
        return;
    solve.daily = save->head.daily;
    solve.late = solve.date > solve.daily;
    add(calendar, solve);
}

struct calendar calendar_read(const struct store *store, const struct times *times)
{
    struct calendar calendar = {0};
    LIST_EACH (solve, times->solves) {
        if (solve->daily && solve->help != HELP_SOLUTION)
            add(&calendar, *solve);
    }
    struct savelist saved = savelist_read(store, "");
    LIST_EACH (save, saved.games) {
        if (save->head.solved && daily_is_date(save->head.daily))
            add_saved(&calendar, times, save);
    }
    savelist_free(&saved);
    if (calendar.solves.items)
        qsort(calendar.solves.items, calendar.solves.count, sizeof(struct solve), compare_days);
    return calendar;
}

void calendar_free(struct calendar *calendar)
{
    free(calendar->solves.items);
}

const struct solve *calendar_find(const struct calendar *calendar, uint64_t day, enum kind kind)
{
    struct solve wanted = {.class.kind = kind, .daily = day};
    if (!calendar->solves.items)
        return NULL;
    return bsearch(&wanted, calendar->solves.items, calendar->solves.count, sizeof wanted,
                   compare_days);
}

bool calendar_is_kept(const struct calendar *calendar, uint64_t day)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct solve *solve = calendar_find(calendar, day, kind);
        if (solve && !solve->late)
            return true;
    }
    return false;
}

struct streak calendar_streak(const struct calendar *calendar, uint64_t today)
{
    struct streak streak = {0};
    uint64_t yesterday = daily_add_days(today, -1);
    uint64_t last = 0;
    size_t run = 0;
    LIST_EACH (solve, calendar->solves) {
        if (solve->late || solve->daily == last)
            continue;
        run = daily_add_days(solve->daily, -1) == last ? run + 1 : 1;
        last = solve->daily;
        streak.longest = MAX(streak.longest, run);
        if (last == today || last == yesterday)
            streak.days = run;
    }
    return streak;
}
