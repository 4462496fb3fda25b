/* A diagnosis of the draft, made in the background. A zeroed checkup has not been started; its
 * owner calls checkup_stop(). */
#ifndef GRIDWIT_SCREENS_EDIT_CHECKUP_H
#define GRIDWIT_SCREENS_EDIT_CHECKUP_H

#include "board/content.h"
#include "diagnose/diagnosis.h"

struct checkup {
    struct worker *worker; /* while there is one, the results are its own */
    struct draft *draft;   /* NULL until it is started */
    enum verdict verdict;

    struct diagnosis found;
    size_t chosen; /* the offer on show */
};

/* Works on a copy of a draft that builds, and has no solution or several. */
void checkup_start(struct checkup *checkup, const struct draft *draft, enum verdict verdict,
                   int wake_fd);
void checkup_stop(struct checkup *checkup);

static inline bool checkup_is_done(const struct checkup *checkup)
{
    return checkup->draft && !checkup->worker;
}

/* The offer on show, or NULL. */
const struct proposal *checkup_offer(const struct checkup *checkup);

/* checkup_view.c, for one that is done. The offer comes first, as a low panel shows little. */
void checkup_describe(const struct checkup *checkup, const char *take_key, const char *next_key,
                      struct text *out);
void checkup_decorate(const struct checkup *checkup, struct cell_view *cells);

#endif
