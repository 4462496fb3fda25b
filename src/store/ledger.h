/* A state file that all the players of a host add to, a whole line at a time and under a lock. A
 * line ends in " ;", so one that was cut short is known, and skipped. Reading needs no lock. */
#ifndef GRIDWIT_STORE_LEDGER_H
#define GRIDWIT_STORE_LEDGER_H

#include "store/statefile.h"

#define LEDGER_LINE_END " ;\n"

/* An open one, which no other process can add to. */
struct ledger {
    const struct statefile_format *format;
    char *path;
    int hold;
};

/* Waits for its turn, and refuses a newer version's file. The caller closes it either way. */
bool ledger_open(struct ledger *ledger, const struct statefile_format *format, const char *folder,
                 const char *name, struct error *error);
void ledger_close(struct ledger *ledger);

/* An addition that fails is taken back. */
bool ledger_add(const struct ledger *ledger, const char *lines, struct error *error);

/* The last addition before closing. It lets the others in, and only then waits for the disk. */
bool ledger_commit(const struct ledger *ledger, const char *lines, struct error *error);

/* The first line, and a short second one. The caller calls statefile_free(). */
struct statefile ledger_head(const struct ledger *ledger);

/* The caller calls statefile_free() either way. */
bool ledger_read(const struct statefile_format *format, const char *folder, const char *name,
                 struct statefile *file, struct error *error);

/* A number that changes when the ledger grows, is replaced or goes. It reads none of it. */
uint64_t ledger_stamp(const char *folder, const char *name);

/* The next whole line, without its ending; or NULL. */
char *ledger_next_line(struct statefile *file);

#endif
