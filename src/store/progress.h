/* Progress in the course: the file "progress" in the store's root, to which each deed adds a line.
 * Only a damaged file is ever rewritten, so two running copies lose none of each other's work.
 * Screens use the app's own, through screens/record.h. */
#ifndef GRIDWIT_STORE_PROGRESS_H
#define GRIDWIT_STORE_PROGRESS_H

#include "base/text.h"
#include "learn/learner.h"
#include "store/store.h"

/* It starts zeroed; its owner calls progress_free(). */
struct learning {
    struct learner *learner; /* NULL until the first progress_read() */
    struct text unwritten;   /* lines that wait for progress_write() */
    struct error damage;     /* says so if a damaged file was set aside; otherwise empty */
};

/* Makes the learner afresh from the file and the unwritten lines; after a failure, from those
 * alone. Having no file is no failure. */
bool progress_read(const struct store *store, struct learning *learning, struct error *error);

void progress_add(struct learning *learning, const struct deed *deed);

/* After a failure the lines go on waiting. A newer version's file is left alone. */
bool progress_write(const struct store *store, struct learning *learning, struct error *error);

void progress_free(struct learning *learning);

#endif
