/* What stands in for each character on a terminal without UTF-8, or with a small font. */
#ifndef GRIDWIT_TUI_ASCII_H
#define GRIDWIT_TUI_ASCII_H

#include <stdint.h>

/* The printable ASCII character most like this one, or '?'. */
uint32_t ascii_likeness(uint32_t character);

/* The same, but keeping lines and the few other characters that the Linux console's fonts share. */
uint32_t ascii_console_likeness(uint32_t character);

#endif
