/* The player's record in the course, as screens read it and add to it. The app has one, so that
 * what cannot be written yet outlasts the screen that it came from. */
#ifndef GRIDWIT_SCREENS_RECORD_H
#define GRIDWIT_SCREENS_RECORD_H

#include "learn/learner.h"

struct app;

/* Valid until the next record_reload(). */
const struct kind_record *record_of(struct app *app, enum kind kind);

/* Takes in what other running copies have done. */
void record_reload(struct app *app);

/* Dates the deed and writes it, with any that failed before. A failure is one warning. */
void record_add(struct app *app, struct deed deed);

/* "1450", with a question mark while it is unsure; "" before the first rated drill. */
struct name record_rating_name(const struct kind_record *record);

/* The time of day that deeds are dated by. */
uint64_t record_now(void);

#endif
