/* Today's puzzle. A date is written as the number YYYYMMDD. */
#ifndef GRIDWIT_STORE_DAILY_H
#define GRIDWIT_STORE_DAILY_H

#include <stdint.h>

#include "puzzle/names.h"

/* In the local time zone. */
uint64_t daily_today(void);

/* A built-in number, which does not come again until all have. It is the same in every release. */
size_t daily_number(enum kind kind, uint64_t date);

/* "2026-12-25" */
struct name daily_name(uint64_t date);

#endif
