/* What a lesson says about one technique, as sentences with blanks that any example fills. */
#ifndef GRIDWIT_LEARN_SCRIPT_H
#define GRIDWIT_LEARN_SCRIPT_H

#include "learn/frame.h"

/* A line without words stands for the hints' own: the reason, the move, or the technique in
 * general. blanks.h lists the blanks. */
struct script_line {
    enum lesson_part part;
    enum lesson_scene scene;
    const char *words;
};

struct script {
    enum technique technique;
    unsigned kinds; /* a bit for each kind that it is for; 0 for all */
    unsigned roles; /* a bit for each role that the step's first group may have; 0 for any */
    size_t count;
    const struct script_line *lines;
};

struct script_table {
    const struct script *scripts; /* the first that suits is used */
    size_t count;
};

extern const struct script_table scripts_of_basics, scripts_of_clues, scripts_of_patterns,
    scripts_of_variants;

/* For writing the tables. */
/* clang-format off */
#define IN(kind) (1U << KIND_##kind)
#define ON(role) (1U << ROLE_##role)
#define LINES(...) \
    .count = COUNT_OF(((const struct script_line[]){__VA_ARGS__})), \
    .lines = (const struct script_line[]){__VA_ARGS__}
#define IDEA(scene, words) {LESSON_IDEA, SCENE_##scene, words}
#define SPOT(scene, words) {LESSON_SPOT, SCENE_##scene, words}
#define WHY(scene, words) {LESSON_WHY, SCENE_##scene, words}
#define MOVE(scene, words) {LESSON_MOVE, SCENE_##scene, words}
#define RECAP(scene, words) {LESSON_RECAP, SCENE_##scene, words}
#define KEYS(scene, words) {LESSON_KEYS, SCENE_##scene, words}
#define AS_HINTED(scene) WHY(scene, NULL), MOVE(scene, NULL)
/* clang-format on */

#endif
