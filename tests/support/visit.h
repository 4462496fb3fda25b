/* Visits to the real binary in a home folder that outlasts them, and what they leave there. */
#ifndef GRIDWIT_TESTS_VISIT_H
#define GRIDWIT_TESTS_VISIT_H

#include "support/pty.h"

/* Four of its cells are given, and the cursor starts on cell 1. */
#define VISIT_PUZZLE "sudoku 4\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n"

/* Plays VISIT_PUZZLE from the file small.txt. */
struct pty *visit_puzzle(struct scratch *home);

/* Starts plain `gridwit`, and waits for a text. */
struct pty *visit_plain(struct scratch *home, const char *text);

/* Sends keys, and waits for a text. */
void visit_type(struct pty *pty, const char *keys, const char *text);

/* Each ends the program and closes the pty. */
void visit_quit(struct pty *pty);
void visit_kill(struct pty *pty);

/* How many saved games hold a text. */
size_t visit_count_saves(struct scratch *home, const char *text);
void visit_wait_for_save(struct pty *pty, struct scratch *home, const char *text);

#endif
