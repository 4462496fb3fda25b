/* Clusters: empty cells of one house that have few candidates between them. */
#ifndef GRIDWIT_RULES_FIND_CLUSTERS_H
#define GRIDWIT_RULES_FIND_CLUSTERS_H

#include "rules/find/board.h"

struct cluster {
    uint32_t places; /* bit i is the house's cell i */
    digit_set digits;
    int size, digit_count;
};

typedef LIST(struct cluster) cluster_list;

/* Makes `list` hold the clusters among `places` that have at most `most_digits` candidates between
 * them, or fewer on a board so large that the clusters would be past counting. */
void clusters_list(cluster_list *list, const struct pattern_board *board, const struct group *house,
                   uint32_t places, int most_digits);

#endif
