#include "store/daily.h"

#include <stdlib.h>
#include <time.h>

enum {
    MONTH = 100, /* what each part of a date is multiplied by in YYYYMMDD */
    YEAR = 10000,
    FIRST_YEAR = 1900,         /* of a struct tm */
    DAYS_BEFORE_1970 = 719468, /* from March of the year 0 */
    STRIDE = 1237,
};

/* Each kind has a round: the puzzles that its file marks as daily. The day picks a place in the
 * round, STRIDE further than the day before and wrapping at the end. As the stride and the round's
 * length have no common factor, every puzzle comes once before any comes again. Neither the marks
 * nor these numbers may ever change, even if levels are corrected or puzzles are added.
 *
 * A player's own file may have no marks. Its round is the puzzles below number `end` that have this
 * side and are at most hard. */
static const struct {
    size_t end, start;
    int side;
} rounds[KIND_COUNT] = {
    [KIND_KAKURO] = {5000, 0, 10},
    [KIND_KENKEN] = {5000, 1001, 6},
    [KIND_SUDOKU] = {5000, 2002, 9},
    [KIND_KILLER] = {500, 303, 9},
};

uint64_t daily_today(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    tzset();
    localtime_r(&now, &local);
    int date = (local.tm_year + FIRST_YEAR) * YEAR + (local.tm_mon + 1) * MONTH + local.tm_mday;
    return (uint64_t)date;
}

/* Days since 1970 began. Years are counted from March, which puts the leap day last. */
static size_t day_number(uint64_t date)
{
    static const uint64_t days_from_march[] = {306, 337, 0,   31,  61,  92,
                                               122, 153, 184, 214, 245, 275};
    uint64_t month = (date % YEAR / MONTH - 1) % COUNT_OF(days_from_march);
    uint64_t year = date / YEAR - (month < 2);
    uint64_t days = year * 365 + year / 4 - year / 100 + year / 400 + days_from_march[month];
    return (size_t)(days + date % MONTH - 1 - DAYS_BEFORE_1970);
}

static bool has_marks(const struct library *library)
{
    LIST_EACH (entry, library->entries) {
        if (entry->daily)
            return true;
    }
    return false;
}

size_t daily_number(const struct library *library, uint64_t date)
{
    enum kind kind = library->kind;
    struct library_filter filter = {rounds[kind].side, rounds[kind].side, NO_LEVEL};
    bool marked = has_marks(library);
    size_t turn = day_number(date) * STRIDE + rounds[kind].start;
    size_t chosen = turn % rounds[kind].end;
    LIST(size_t) round = {0};
    for (size_t number = 0; number < MIN(rounds[kind].end, library->entries.count); number++) {
        const struct library_entry *entry = &library->entries.items[number];
        if (marked ? entry->daily : library_matches(entry, filter) && entry->level <= LEVEL_HARD)
            LIST_PUSH(round, number);
    }
    if (round.count)
        chosen = round.items[turn % round.count];
    free(round.items);
    return chosen;
}

struct name daily_name(uint64_t date)
{
    return name_printf("%d-%02d-%02d", (int)(date / YEAR), (int)(date % YEAR / MONTH),
                       (int)(date % MONTH));
}
