/* Today's puzzle. A date is written as the number YYYYMMDD. */
#ifndef GRIDWIT_STORE_DAILY_H
#define GRIDWIT_STORE_DAILY_H

#include <stdint.h>

#include "puzzle/names.h"
#include "store/library.h"

/* In the local time zone. */
uint64_t daily_today(void);

/* The number of that day's puzzle, which is of the usual size. None comes again until all have,
 * and it is the same in every release. If the library has no such puzzle, the number may be beyond
 * its end. */
size_t daily_number(const struct library *library, uint64_t date);

/* "2026-12-25" */
struct name daily_name(uint64_t date);

#endif
