/* What the techniques that weigh cages against houses share. */
#ifndef GRIDWIT_RULES_FIND_CAGES_H
#define GRIDWIT_RULES_FIND_CAGES_H

#include "rules/fillings.h"
#include "rules/scan.h"

/* A cage's fillings in the scan's position. The scan owns them. */
const struct fillings *cages_fillings(struct scan *scan, const struct group *cage);

/* Removes all but `kept`, a set for each cell of the cage, and cites what stays. */
void cages_keep(struct scan *scan, const struct group *cage, const digit_set *kept);

struct held_step {
    size_t cost;
    struct step step;
};

/* Steps held back so that the simplest can be offered first. A zeroed list is empty. */
typedef LIST(struct held_step) shortlist;

/* Takes the scan's step if it changes anything, and starts a new one. */
void shortlist_hold(shortlist *list, struct scan *scan, size_t cost);

/* Offers the steps, cheapest first, and frees the list. True if the search should stop. */
bool shortlist_offer(shortlist *list, struct scan *scan);

#endif
