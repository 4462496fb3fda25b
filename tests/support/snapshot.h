/* Canvases as readable text, and their comparison with the files in tests/screens/snapshots.
 * Run a test with UPDATE_SNAPSHOTS=1 to write its files instead, then read the difference. */
#ifndef GRIDWIT_TESTS_SNAPSHOT_H
#define GRIDWIT_TESTS_SNAPSHOT_H

#include "tui/canvas.h"

/* A blank canvas with Unicode, subscripts and colour. The caller calls canvas_free(). */
struct canvas snapshot_canvas(int width, int height);

/* A line for each row, without trailing spaces; the blanks of a Kakuro's blocks are '░'. The caller
 * frees it. */
char *snapshot_text(const struct canvas *canvas);

/* Compares the canvas with tests/screens/snapshots/NAME.txt. */
#define assert_snapshot(canvas, name) assert_snapshot_at(canvas, name, __FILE__, __LINE__)
void assert_snapshot_at(const struct canvas *canvas, const char *name, const char *file, int line);

/* Checks that some row holds this text. */
#define assert_canvas_shows(canvas, text) assert_canvas_shows_at(canvas, text, __FILE__, __LINE__)
void assert_canvas_shows_at(const struct canvas *canvas, const char *text, const char *file,
                            int line);

#endif
