/* A genome is the board that a method is working on, as a row of genes, with the best board so far.
 *
 * A gene is a number, and the genome's model says what it means: a cell's value, a sort key, or an
 * option of an exact cover. Code that goes through the model works with every representation. */
#ifndef GRIDWIT_EVOLVE_PARTS_GENOME_H
#define GRIDWIT_EVOLVE_PARTS_GENOME_H

#include <string.h>

#include "evolve/parts/fitness.h"

/* The initialiser's parameter, for a model whose boards may have gaps. */
extern const struct parameter genome_fill;

struct genome;

/* A representation. Its own state is a struct that begins with the genome. */
struct model {
    bool sound;     /* no board ever breaks a rule */
    bool redundant; /* different genes may stand for one grid, so clones are told by their values */

    /* Makes the board a random one. */
    void (*scatter)(struct genome *genome);

    /* Makes it a copy of an earlier board. NULL if copying the genes is enough. */
    void (*load)(struct genome *genome, const uint32_t *genes);

    /* A random value for a gene. */
    uint32_t (*draw)(struct genome *genome, size_t gene);

    /* Gives a gene a value that was drawn for it, or that it has on another board. To keep the
     * board in form, this may change other genes, or decline. */
    void (*offer)(struct genome *genome, size_t gene, uint32_t value);

    /* Takes from another board whole regions in which that is better, and returns how many. May be
     * NULL. */
    size_t (*splice)(struct genome *genome, const uint32_t *genes);

    /* The model's own cost of the board: 0 for a solution. */
    size_t (*cost)(struct genome *genome);

    /* Makes, counts and judges one move of local search. NULL for plain hill climbing. */
    void (*improve)(struct genome *genome);

    /* Writes a value for every cell, 0 where there is none. */
    void (*decode)(const struct genome *genome, const uint32_t *genes, uint8_t *values);

    /* Frees what the model's state holds, the genes included, but not the state. */
    void (*release)(struct genome *genome);
};

struct genome {
    const struct model *model;
    struct run *run;
    const struct puzzle *puzzle;
    size_t gene_count; /* 0 only if the run ends at its start */
    uint32_t *genes;   /* owned by the model */

    size_t cost; /* by the chosen fitness, when it was last judged */
    enum fitness fitness;
    uint32_t *best, *undo; /* genes */
    uint8_t *values;       /* scratch, by cell */
    bool *clashes;         /* likewise */
};

/* For a model: sets up its zeroed genome on genes that it owns, and makes the first board. */
void genome_start(struct genome *genome, const struct model *model, struct run *run,
                  const struct puzzle *puzzle, uint32_t *genes, size_t gene_count);

/* These fit `struct solver`, for a state that begins with a genome. */
void genome_free(void *state);
void genome_best(const void *state, uint8_t *values);
void genome_current(const void *state, uint8_t *values);

void genome_load(struct genome *genome, const uint32_t *genes);

static inline void genome_offer(struct genome *genome, size_t gene, uint32_t value)
{
    genome->model->offer(genome, gene, value);
}

/* Offers the gene a random value. */
static inline void genome_mutate(struct genome *genome, size_t gene)
{
    genome_offer(genome, gene, genome->model->draw(genome, gene));
}

static inline size_t genome_random_gene(struct genome *genome)
{
    return rng_below(&genome->run->rng, genome->gene_count);
}

/* The cost by a fitness other than the model's own. A cell that clashes counts as empty. */
size_t genome_cost_of_cells(struct genome *genome, const uint32_t *genes);

/* Costs the board, keeps it if it is the best, and ends the run if it is a solution. */
void genome_judge(struct genome *genome);

/* The same, counted as an evaluation. */
void genome_evaluate(struct genome *genome);

/* Each of these makes, counts and judges one board: a random one; a random change to a judged
 * board, taken back unless the rule of Metropolis accepts it; a move of local search. */
void genome_scatter(struct genome *genome);
void genome_anneal(struct genome *genome, double temperature);
void genome_improve(struct genome *genome);

/* The rule of Metropolis: always a gain, and a loss with chance exp(-loss / temperature). */
bool metropolis_accepts(struct rng *rng, double loss, double temperature);

static inline void genome_copy_genes(const struct genome *genome, uint32_t *to,
                                     const uint32_t *from)
{
    memcpy(to, from, genome->gene_count * sizeof *to);
}

#endif
