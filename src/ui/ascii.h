/* What stands in for each character on a terminal without UTF-8. */
#ifndef GRIDWIT_UI_ASCII_H
#define GRIDWIT_UI_ASCII_H

#include <stdint.h>

/* The printable ASCII character most like this one, or '?'. */
uint32_t ascii_likeness(uint32_t character);

#endif
