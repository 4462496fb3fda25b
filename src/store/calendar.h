/* Which daily puzzles were solved, when and with what help, and the streak that they make.
 *
 * A day is kept if one of its puzzles, of any kind, was played on that day and solved. One that is
 * played late fills the calendar, but does not mend a streak. */
#ifndef GRIDWIT_STORE_CALENDAR_H
#define GRIDWIT_STORE_CALENDAR_H

#include "store/times.h"

struct calendar {
    LIST(struct solve) solves; /* by `daily`, then kind; one at most for each */
};

struct streak {
    size_t days; /* up to today or, while today is not kept yet, yesterday */
    size_t longest;
};

/* From the store's times and, for those that do not name their day, its saved games. The caller
 * calls calendar_free(). */
struct calendar calendar_read(const struct store *store, const struct times *times);
void calendar_free(struct calendar *calendar);

/* NULL if that puzzle is unsolved. */
const struct solve *calendar_find(const struct calendar *calendar, uint64_t day, enum kind kind);

bool calendar_is_kept(const struct calendar *calendar, uint64_t day);
struct streak calendar_streak(const struct calendar *calendar, uint64_t today);

#endif
