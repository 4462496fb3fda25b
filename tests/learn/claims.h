/* Reads a lesson's sentence as a player would, and checks what it claims of the board. */
#ifndef GRIDWIT_TESTS_LEARN_CLAIMS_H
#define GRIDWIT_TESTS_LEARN_CLAIMS_H

#include "learn/drill.h"

extern const size_t claim_count;

const char *claim_pattern(size_t claim);

/* Whether the words make this claim. Fails the test if it is untrue. */
bool check_claim(const struct drill *example, const char *words, size_t claim);

/* Moves past the word, if it comes next. */
bool take(const char **at, const char *word);
bool starts_word(const char *words, const char *at);

#endif
