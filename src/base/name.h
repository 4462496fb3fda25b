/* A short string that is returned by value, so that `name_of(...).text` can be passed straight to
 * printf. */
#ifndef GRIDWIT_BASE_NAME_H
#define GRIDWIT_BASE_NAME_H

#include "base/error.h"

struct name {
    char text[64];
};

/* Cut short if it does not fit. */
struct name name_printf(const char *format, ...) PRINTF_LIKE(1, 2);

struct name name_capitalised(const char *words);

/* A time as a clock shows it: "04:07", or "1:04:07". */
struct name name_of_time(double seconds);

#endif
