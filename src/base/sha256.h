/* SHA-256, as FIPS 180-4 defines it. */
#ifndef GRIDWIT_BASE_SHA256_H
#define GRIDWIT_BASE_SHA256_H

#include <stddef.h>
#include <stdint.h>

struct sha256 {
    uint8_t bytes[32];
};

struct sha256 sha256_of(const void *message, size_t length);

#endif
