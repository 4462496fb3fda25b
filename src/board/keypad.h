/* Digits and commands to tap, which make a keyboard needless in a window as narrow as a phone's. */
#ifndef GRIDWIT_BOARD_KEYPAD_H
#define GRIDWIT_BOARD_KEYPAD_H

#include "puzzle/puzzle.h"
#include "tui/widgets.h"

bool keypad_is_wanted(const struct canvas *canvas);

/* What is left for the board and its panel between the status bar and the keypad or key bar. */
struct rect keypad_body(const struct canvas *canvas);

/* The line above the bottom one. Each digit is a SPOT_DIGIT, and those in `lit` stand out. */
void keypad_draw_digits(struct canvas *canvas, const struct puzzle *puzzle, digit_set lit);

/* The bottom line: a key bar's labels as buttons, without their keys. What does not fit is dropped
 * from the end, but the last stays. The hint's comes first, so that it can be tapped again and
 * again. */
void keypad_draw_buttons(struct canvas *canvas, struct controls controls,
                         const struct key_bar *bar);

#endif
