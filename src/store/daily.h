/* Today's puzzle. A date is written as the number YYYYMMDD. */
#ifndef GRIDWIT_STORE_DAILY_H
#define GRIDWIT_STORE_DAILY_H

#include <stdint.h>
#include <time.h>

#include "puzzle/names.h"
#include "store/library.h"

enum {
    DAYS_IN_WEEK = 7,
};

/* In the local time zone. */
uint64_t daily_today(void);
uint64_t daily_date_at(time_t moment);

struct date_parts {
    int year, month, day; /* months and days count from 1 */
};

struct date_parts daily_parts(uint64_t date);

/* Whether there is such a day, between the years 1970 and 9999. The next three need one. */
bool daily_is_date(uint64_t date);
uint64_t daily_add_days(uint64_t date, int days);
uint64_t daily_add_months(uint64_t date, int months); /* a day that the month lacks is its last */
int daily_weekday(uint64_t date);                     /* 0 for Monday */

/* The number of that day's puzzle, which is of the usual size. None comes again until all have,
 * and it is the same in every release. If the library has no such puzzle, the number may be beyond
 * its end. */
size_t daily_number(const struct library *library, uint64_t date);

/* "2026-12-25" */
struct name daily_name(uint64_t date);

#endif
