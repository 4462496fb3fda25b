/* What was last chosen on the new-game screen: the file "choice" in the store's root. */
#ifndef GRIDWIT_STORE_CHOICE_H
#define GRIDWIT_STORE_CHOICE_H

#include "generate/recipe.h"
#include "store/store.h"

struct operator_set {
    const char *name;  /* in the file */
    const char *title; /* on the screen */
    unsigned operators;
    bool hidden;
};

enum {
    USUAL_OPERATORS = 0,
    OPERATOR_SET_COUNT = 5,
};

extern const struct operator_set operator_sets[OPERATOR_SET_COUNT];

struct kind_choice {
    int width, height; /* 0 until the player has chosen */
    enum level level;
    size_t operators; /* in operator_sets */
    variant_set variants;
};

struct choice {
    enum kind kind;
    struct kind_choice of_kind[KIND_COUNT];
    bool from_newer_version; /* then the file is neither read nor written */
};

/* Whatever is missing or makes no sense stays zero. */
struct choice choice_read(const struct store *store);
bool choice_write(const struct store *store, const struct choice *choice, struct error *error);

#endif
