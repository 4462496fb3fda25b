/* What one visit to a host may cost. The visit ends when its idle time, solver time or quota is
 * used up, after a warning, or when the terminal has stopped reading. All of the process's
 * processor time counts as solver time, so no slow work can escape the limit. */
#ifndef GRIDWIT_TERM_RATION_H
#define GRIDWIT_TERM_RATION_H

#include "screens/screen.h"
#include "term/term_limits.h"

enum ration_end {
    RATION_LASTS,
    RATION_IDLE,
    RATION_SOLVER,
    RATION_DISK,
    RATION_STALLED,
};

struct ration {
    struct app *app;
    struct term_limits limits;
    double active_at; /* when the last key, click or paste came */
    bool owes_frame;
    enum ration_end end;
    struct trouble idle, solver, disk, window; /* the warnings */
};

/* Warns of a limit that is near, and returns false once one is reached. */
bool ration_check(struct ration *ration, double now);

/* For between keys that came together. It warns of nothing. */
bool ration_has_solver_time(const struct ration *ration);

/* When to check again at the latest, or INFINITY. */
double ration_next_check(const struct ration *ration, double now);

/* Call before writing to the terminal, and once a whole frame has gone. */
void ration_begin_frame(struct ration *ration);
void ration_end_frame(struct ration *ration);

void ration_note_window(struct ration *ration, bool is_cropped);

/* Call once everything is saved. It adds the reason for the end to the app's warnings. If the
 * last output blocks too, the process is killed. */
void ration_close(struct ration *ration);

#endif
