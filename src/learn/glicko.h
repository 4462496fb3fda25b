/* Glicko-2 ratings, after Mark Glickman, "Example of the Glicko-2 system". */
#ifndef GRIDWIT_LEARN_GLICKO_H
#define GRIDWIT_LEARN_GLICKO_H

#include <stddef.h>

struct glicko {
    double rating, deviation, volatility;
};

struct glicko_game {
    double rating, deviation; /* the opponent's */
    double score;             /* 1 for a win, 0 for a loss */
};

/* One of whom nothing is known but a guess at the rating. */
struct glicko glicko_unrated(double rating);

/* The player after one rating period. */
struct glicko glicko_update(struct glicko player, const struct glicko_game *games, size_t count);

/* The player after some periods without a game, which make the rating less sure. */
struct glicko glicko_rest(struct glicko player, double periods);

#endif
