/* A 16-bit number for each of the nine boxes of a Sudoku, in one vector. The boxes lie in three
 * rows of four lanes, so that turning a band or a stack is one shuffle; the other lanes stay zero.
 *
 * These are the compiler's generic vectors. Everything is inlined, so the same code becomes AVX2 or
 * plain instructions according to the function that it ends up in. No vector crosses a real call,
 * which is why the build can turn off -Wpsabi. */
#ifndef GRIDWIT_EXACT_LANES_H
#define GRIDWIT_EXACT_LANES_H

#include <stdbool.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A loop that must be unrolled, for its vectors to stay in registers. */
#define FOR_UNROLLED(index, count)                                                                 \
    _Pragma("GCC unroll 9") for (int index = 0; index < (count); index++)

#ifdef __clang__
#define SHUFFLE(type, vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define SHUFFLE(type, vector, ...) __builtin_shuffle(vector, (type){__VA_ARGS__})
#endif

enum {
    LANES_PER_BAND = 4,
};

typedef uint16_t lanes __attribute__((vector_size(32)));
typedef uint64_t lane_bands __attribute__((vector_size(32)));

enum direction {
    ALONG_BAND,
    ALONG_STACK,
};

/* Gives each box what the next box of its band or stack has, wrapping round. */
ALWAYS_INLINE lanes lanes_next(lanes boxes, enum direction direction)
{
    if (direction == ALONG_STACK)
        return (lanes)SHUFFLE(lane_bands, (lane_bands)boxes, 1, 2, 0, 3);
    return SHUFFLE(lanes, boxes, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
}

ALWAYS_INLINE lanes lanes_previous(lanes boxes, enum direction direction)
{
    if (direction == ALONG_STACK)
        return (lanes)SHUFFLE(lane_bands, (lane_bands)boxes, 2, 0, 1, 3);
    return SHUFFLE(lanes, boxes, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15);
}

/* Gives each box the total of its band or stack. */
ALWAYS_INLINE lanes lanes_total(lanes boxes, enum direction direction)
{
    return boxes + lanes_next(boxes, direction) + lanes_previous(boxes, direction);
}

ALWAYS_INLINE lanes lanes_of(uint16_t value)
{
    return (lanes){1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0} * value;
}

ALWAYS_INLINE bool lanes_any(lanes boxes)
{
    lane_bands bands = (lane_bands)boxes;
    return (bands[0] | bands[1] | bands[2]) != 0;
}

/* All ones where a lane is zero, and zero elsewhere. */
ALWAYS_INLINE lanes lanes_if_zero(lanes boxes)
{
    /* Written without a comparison, which some compilers would make lane by lane without AVX2. */
    return -((boxes - 1) >> 15);
}

ALWAYS_INLINE lanes lanes_without_lowest(lanes sets)
{
    return sets & (sets - 1);
}

ALWAYS_INLINE lanes lanes_count_bits(lanes sets)
{
    sets -= sets >> 1 & 0x5555;
    sets = (sets & 0x3333) + (sets >> 2 & 0x3333);
    sets = (sets + (sets >> 4)) & 0x0F0F;
    return sets * 0x0101 >> 8;
}

/* For lanes below 2^15. */
ALWAYS_INLINE lanes lanes_max(lanes a, lanes b)
{
    return a + ((b - a) & -((a - b) >> 15));
}

#endif
