#include "store/daily.h"

#include <stdlib.h>

enum {
    MONTH = 100, /* what each part of a date is multiplied by in YYYYMMDD */
    YEAR = 10000,
    FIRST_YEAR = 1900,         /* of a struct tm */
    DAYS_BEFORE_1970 = 719468, /* from March of the year 0 */
    STRIDE = 1237,
    FIRST_DATE = 19700101,
    LAST_DATE = 99991231,
    FIRST_WEEKDAY = 3, /* 1970 began on a Thursday */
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

static uint64_t date_of(const struct tm *day)
{
    int within_year = (day->tm_mon + 1) * MONTH + day->tm_mday;
    return (uint64_t)(((int64_t)day->tm_year + FIRST_YEAR) * YEAR + within_year);
}

uint64_t daily_date_at(time_t moment)
{
    struct tm local = {0};
    tzset();
    localtime_r(&moment, &local);
    return date_of(&local);
}

uint64_t daily_today(void)
{
    return daily_date_at(time(NULL));
}

struct date_parts daily_parts(uint64_t date)
{
    return (struct date_parts){(int)(date / YEAR), (int)(date % YEAR / MONTH), (int)(date % MONTH)};
}

/* Carries days and months that are out of range. */
static uint64_t date_from(int year, int month, int day)
{
    struct tm parts = {.tm_year = year - FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day};
    timegm(&parts);
    return date_of(&parts);
}

uint64_t daily_add_days(uint64_t date, int days)
{
    struct date_parts parts = daily_parts(date);
    return date_from(parts.year, parts.month, parts.day + days);
}

uint64_t daily_add_months(uint64_t date, int months)
{
    struct date_parts parts = daily_parts(date);
    uint64_t same_day = date_from(parts.year, parts.month + months, parts.day);
    uint64_t last_day = date_from(parts.year, parts.month + months + 1, 0);
    return MIN(same_day, last_day);
}

bool daily_is_date(uint64_t date)
{
    return date >= FIRST_DATE && date <= LAST_DATE && daily_add_days(date, 0) == date;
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

int daily_weekday(uint64_t date)
{
    return (int)((day_number(date) + FIRST_WEEKDAY) % DAYS_IN_WEEK);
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
    struct date_parts parts = daily_parts(date);
    return name_printf("%d-%02d-%02d", parts.year, parts.month, parts.day);
}
