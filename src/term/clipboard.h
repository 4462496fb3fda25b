/* The control sequence (OSC 52) that sets the clipboard where the terminal is, even over SSH. */
#ifndef GRIDWIT_TERM_CLIPBOARD_H
#define GRIDWIT_TERM_CLIPBOARD_H

#include <stdbool.h>

#include "base/text.h"

void clipboard_add_sequence(struct text *bytes, const char *contents, bool in_tmux);

#endif
