/* The solver's view of a made-up report, with no search behind it. */
#ifndef GRIDWIT_TESTS_WATCH_SCENE_H
#define GRIDWIT_TESTS_WATCH_SCENE_H

#include "game/game.h"
#include "screens/watch/view.h"

/* A search in mid-run, with gaps and changes, and a wrong value in its last cell. */
struct scene {
    struct game *game;
    struct watch_view view;
    struct live_report report;
    struct canvas canvas;
};

struct scene *scene_new(enum kind kind, int size);
struct canvas *scene_draw(struct scene *scene, int width, int height, bool unicode);
void scene_free(struct scene *scene);

#endif
