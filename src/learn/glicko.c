#include "learn/glicko.h"

#include <math.h>

static const double scale = 173.7178; /* rating points to one unit of the formulas */
static const double first_deviation = 350;
static const double first_volatility = 0.06;
static const double tau = 0.5; /* how fast the volatility may change */
static const double tolerance = 0.000001;

/* What a period's games say, under the paper's names. */
struct evidence {
    double phi, v, delta;
    double a; /* the logarithm of the old volatility squared */
};

struct glicko glicko_unrated(double rating)
{
    return (struct glicko){rating, first_deviation, first_volatility};
}

struct glicko glicko_rest(struct glicko player, double periods)
{
    double drift = scale * player.volatility * sqrt(periods);
    player.deviation = fmin(hypot(player.deviation, drift), first_deviation);
    return player;
}

static double f(const struct evidence *e, double x)
{
    double spread = e->phi * e->phi + e->v + exp(x);
    return exp(x) * (e->delta * e->delta - spread) / (2 * spread * spread) -
           (x - e->a) / (tau * tau);
}

/* The root of f, by the Illinois method. */
static double new_volatility(const struct evidence *e)
{
    double surprise = e->delta * e->delta - e->phi * e->phi - e->v;
    double a = e->a;
    double b = surprise > 0 ? log(surprise) : a - tau;
    while (surprise <= 0 && f(e, b) < 0)
        b -= tau;
    double fa = f(e, a);
    double fb = f(e, b);
    while (fabs(b - a) > tolerance) {
        double c = a + (a - b) * fa / (fb - fa);
        double fc = f(e, c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return exp(a / 2);
}

struct glicko glicko_update(struct glicko player, const struct glicko_game *games, size_t count)
{
    double information = 0;
    double gain = 0;
    for (const struct glicko_game *game = games; game < games + count; game++) {
        double phi = game->deviation / scale;
        double g = 1 / sqrt(1 + 3 * phi * phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(g * (game->rating - player.rating) / scale));
        information += g * g * expected * (1 - expected);
        gain += g * (game->score - expected);
    }
    if (information <= 0)
        return glicko_rest(player, 1);

    struct evidence e = {player.deviation / scale, 1 / information, gain / information,
                         2 * log(player.volatility)};
    double volatility = new_volatility(&e);
    double phi = 1 / sqrt(1 / (e.phi * e.phi + volatility * volatility) + information);
    return (struct glicko){player.rating + scale * phi * phi * gain, scale * phi, volatility};
}
