#include "store/daily.h"

#include <time.h>

enum {
    MONTH = 100, /* the places of a date's parts */
    YEAR = 10000,
    FIRST_YEAR = 1900, /* of a struct tm */
    SECONDS_A_DAY = 86400,
    STRIDE = 1237, /* shares no factor with any count, so every number gets its day */
};

/* Neither these nor the stride may ever change, even if puzzles are added. */
static const struct {
    int64_t count, start;
} rounds[KIND_COUNT] = {
    [KIND_KAKURO] = {5000, 0},
    [KIND_KENKEN] = {5000, 1001},
    [KIND_SUDOKU] = {5000, 2002},
    [KIND_KILLER] = {500, 303},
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

size_t daily_number(enum kind kind, uint64_t date)
{
    struct tm midnight = {
        .tm_year = (int)(date / YEAR) - FIRST_YEAR,
        .tm_mon = (int)(date % YEAR / MONTH) - 1,
        .tm_mday = (int)(date % MONTH),
    };
    int64_t day = timegm(&midnight) / SECONDS_A_DAY;
    int64_t count = rounds[kind].count;
    return (size_t)(((day % count + count) * STRIDE + rounds[kind].start) % count);
}

struct name daily_name(uint64_t date)
{
    return name_printf("%d-%02d-%02d", (int)(date / YEAR), (int)(date % YEAR / MONTH),
                       (int)(date % MONTH));
}
