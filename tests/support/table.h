/* A play screen in an app, on a clock that only the test moves. Each call draws it afresh. */
#ifndef GRIDWIT_TESTS_TABLE_H
#define GRIDWIT_TESTS_TABLE_H

#include "game/game.h"
#include "screens/app.h"

struct table {
    struct app *app;
    struct game *game; /* the screen's */
    struct canvas canvas;
    double now;
};

void tick(struct table *table, double seconds);
struct table table_for(struct game *game);
struct table table_in(const struct store *store, struct game *game);
struct table table_new(enum kind kind, int size);

/* Plays the easiest steps, with all the marks made, up to the first that has links. */
struct table table_at_chain(void);

void table_free(struct table *table);
void press(struct table *table, uint32_t code);
void type(struct table *table, const char *keys);
bool shows(const struct table *table, const char *text);

/* Lets workers finish until the screen shows a text, and fails if it never does. */
void wait_for(struct table *table, const char *text);
size_t count_paper(const struct table *table, enum paper paper);

#endif
