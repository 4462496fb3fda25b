#include "evolve/paper/stride.h"

static const char *const names[] = {
    [VELOCITY_NONE] = "none",
    [VELOCITY_STRIDE] = "stride",
    [VELOCITY_PERSIST] = "persist",
};

const struct parameter stride_velocity = CHOICE_PARAMETER(
    "velocity",
    "whether each move also strides to the next pair of a cell and a value, or persists until one "
    "can be played",
    VELOCITY_STRIDE, names);

static size_t pairs_of_a_cell(const struct genome *genome)
{
    return (size_t)genome->puzzle->max_digit + 1;
}

static bool are_coprime(size_t a, size_t b)
{
    while (b) {
        size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a == 1;
}

struct stride stride_random(struct genome *genome)
{
    size_t pairs = genome->gene_count * pairs_of_a_cell(genome);
    struct stride stride = {rng_below(&genome->run->rng, pairs), 0};
    while (!are_coprime(stride.length, pairs))
        stride.length = rng_below(&genome->run->rng, pairs);
    return stride;
}

void stride_take(struct stride *stride, enum velocity velocity, struct genome *genome)
{
    if (velocity == VELOCITY_NONE)
        return;
    size_t pairs = genome->gene_count * pairs_of_a_cell(genome);
    for (size_t tries = velocity == VELOCITY_PERSIST ? pairs : 1; tries; tries--) {
        stride->pair = (stride->pair + stride->length) % pairs;
        size_t cell = stride->pair / pairs_of_a_cell(genome);
        uint32_t before = genome->genes[cell];
        genome_offer(genome, cell, (uint32_t)(stride->pair % pairs_of_a_cell(genome)));
        if (genome->genes[cell] != before)
            return;
    }
}
