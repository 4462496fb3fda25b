/* The table of techniques: their names, and what each weighs. */
#ifndef GRIDWIT_RULES_TECHNIQUE_H
#define GRIDWIT_RULES_TECHNIQUE_H

enum technique {
    TECHNIQUE_SIMPLE_FILTER,
    TECHNIQUE_REVEAL,
    TECHNIQUE_COUNT,
};

struct technique_info {
    const char *id;     /* for scripts: "naked-pair" */
    const char *code;   /* for a narrow panel: "N2" */
    const char *title;  /* "Naked pair" */
    const char *lesson; /* the technique in general, in a few sentences */
};

extern const struct technique_info techniques[TECHNIQUE_COUNT];

#endif
