/* A limit on the size of one folder, for a process that serves one player. It is a soft limit, so
 * that the game in play can always be saved; writes fail only once the folder is twice as large. */
#ifndef GRIDWIT_STORE_QUOTA_H
#define GRIDWIT_STORE_QUOTA_H

#include <stdbool.h>
#include <stddef.h>

/* A file that is still being filled has a name that ends in this and six random characters. */
#define TEMPORARY_MARK ".tmp-"

struct quota {
    unsigned kilobytes; /* 0 if there is no limit */
    double share_used;
    bool is_overrun; /* the folder is past the limit, and larger than this process found it */
};

/* `folder` must outlast every write. */
void quota_set(const char *folder, unsigned kilobytes);

/* Cheap: the folder is measured again only after much has been written. */
struct quota quota_now(void);

/* Call the first before each write, and the second once the file is in place. A refusal sets errno.
 */
bool quota_allows(void);
void quota_note(size_t bytes);

#endif
