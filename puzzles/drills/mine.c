/* Writes a kind's drills: mine KIND > KIND.txt. It keeps those of the present file that still hold.
 *
 * The rest come from the built-in puzzles, the smallest first. A technique that is still short gets
 * new puzzles from the generator, and at last symmetries of the drills that it has. A variant's all
 * come from the generator. */
#include <stdio.h>
#include <stdlib.h>

#include "generate/generate.h"
#include "learn/course.h"
#include "learn/drill_set.h"
#include "puzzle/names.h"
#include "seam.h"
#include "store/drills.h"
#include "store/library.h"
#include "twin.h"
#include "whole.h"

enum {
    MOST_TIERS = 4,
    MOST_HEAD_START = 4,       /* cells */
    GENERATOR_WORK = 20000000, /* for one technique at one size */
    SCARCE_WORK = 80000000,    /* the same, for one with fewer than SCARCE drills */
    SCARCE = 10,
    MOST_TWIN_TRIES = 5000,
};

/* All of these sizes fit 80x24. Each list ends with an empty tier. */
static const struct tier tiers[KIND_COUNT][MOST_TIERS + 1] = {
    [KIND_KAKURO] = {{6, 25, LEVEL_EXTREME, 2},
                     {8, 50, LEVEL_EXTREME, 2},
                     {10, 50, LEVEL_EXTREME, 1}},
    [KIND_KENKEN] = {{4, 15, LEVEL_EXTREME, 2},
                     {5, 30, LEVEL_EXTREME, 2},
                     {6, 50, LEVEL_EXTREME, 2},
                     {7, 50, LEVEL_EXTREME, 1}},
    [KIND_SUDOKU] = {{6, 12, LEVEL_MEDIUM, 1}, {9, 50, LEVEL_EXTREME, 3}},
    [KIND_KILLER] = {{6, 35, LEVEL_EXTREME, 20}, {9, 50, LEVEL_EXTREME, 3}},
};

/* Few large positions have room for their candidates, so small ones make up the number. */
static const struct tier variant_tiers[] = {
    {6, 35, LEVEL_HARD, 0}, {9, 50, LEVEL_HARD, 0}, {6, 50, LEVEL_HARD, 0}, {0}};

static void keep_drills(struct hoard *hoard, const struct drill_set *set, enum technique technique)
{
    size_t count = course_chapter_of(hoard->kind, technique) ? drill_count(set, technique) : 0;
    struct drill drill = {0};
    for (size_t index = 0; index < count; index++) {
        const char *source = set->drills[technique].items[index].puzzle;
        size_t number = *source == '#' ? strtoul(source + 1, NULL, 10) : NO_NUMBER;
        bool twin = index + set->twins[technique] >= count;
        if (!drills_spare(set->context, number) &&
            drill_open(set, technique, index, &drill, &(struct error){0}))
            hoard_add_drill(hoard, technique,
                            (struct origin){drill.puzzle, drill.solution, number, twin},
                            &drill.grid);
    }
    drill_free(&drill);
}

static bool dig_tier(struct seam *seam, const struct library *library, size_t round,
                     struct error *error)
{
    for (size_t number = 0; number < library->entries.count; number++) {
        const struct library_entry *entry = &library->entries.items[number];
        size_t head_start = round ? 1 + rng_below(&seam->rng, MOST_HEAD_START) : 0;
        if (entry->width != seam->tier.width || drills_spare(library, number) ||
            !seam_wants(seam, number, entry->level))
            continue;
        struct puzzle *puzzle = library_load(library, number, error);
        if (!puzzle)
            return false;
        seam_dig(seam, puzzle, number, entry->level, head_start);
        puzzle_free(puzzle);
    }
    return true;
}

static bool dig_library(struct seam *seam, struct error *error)
{
    struct library library;
    bool read = library_open(&no_store, &library, seam->hoard.kind, error);
    const struct tier *first = tiers[seam->hoard.kind];
    for (size_t round = 0, worked = 1; read && worked; round++) {
        worked = 0;
        for (const struct tier *tier = first; read && tier->width; tier++) {
            if (round >= tier->rounds)
                continue;
            seam->tier = *tier;
            seam->tier.up_to = round ? DRILLS_EACH : tier->up_to;
            read = dig_tier(seam, &library, round, error);
            worked++;
        }
    }
    library_close(&library);
    return read;
}

static void generate_for(struct seam *seam, enum technique technique)
{
    struct error error;
    struct recipe recipe = recipe_default(seam->hoard.kind);
    recipe.width = recipe.height = seam->tier.width;
    recipe.symmetric = false;
    if (!recipe_set_technique(&recipe, technique, &error) || !recipe_check(&recipe, &error))
        return;
    bool is_scarce = seam->hoard.hauls[technique].drill_count < SCARCE;
    struct budget budget = {.limit = is_scarce ? SCARCE_WORK : GENERATOR_WORK};
    for (uint64_t index = 0; seam_lacks_drills(seam, technique); index++) {
        struct puzzle *puzzle = generate_puzzle(&recipe, technique, index, &budget);
        if (!puzzle)
            break;
        seam_dig(seam, puzzle, NO_NUMBER, recipe.level, 0);
        puzzle_free(puzzle);
    }
}

static void generate_rare(struct seam *seam)
{
    for (const struct tier *tier = tiers[seam->hoard.kind]; tier->width; tier++) {
        seam->tier = *tier;
        seam->tier.up_to = DRILLS_EACH;
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            if (seam_lacks_drills(seam, technique))
                generate_for(seam, technique);
        }
    }
}

static bool lacks_any(const struct seam *seam, const struct chapter *chapter)
{
    bool lacks = false;
    for (size_t i = 0; i < chapter->technique_count; i++)
        lacks |= seam_lacks_drills(seam, chapter->techniques[i]);
    return lacks;
}

/* No variant is built in, and a symmetry would not keep its rule. */
static void generate_variant(struct seam *seam, const struct chapter *chapter)
{
    struct recipe recipe = recipe_default(seam->hoard.kind);
    recipe.variants = seam->variant = chapter->variant;
    recipe.level = MAX(chapter_level(recipe.kind, chapter), LEVEL_MEDIUM);
    for (const struct tier *tier = variant_tiers; tier->width; tier++) {
        seam->tier = *tier;
        recipe.width = recipe.height = tier->width;
        if (!recipe_check(&recipe, &(struct error){0}))
            continue;
        struct budget budget = {.limit = SCARCE_WORK};
        for (uint64_t index = 0; lacks_any(seam, chapter) && !budget.exhausted; index++) {
            struct puzzle *puzzle = generate_puzzle(&recipe, chapter->variant, index, &budget);
            if (puzzle)
                seam_dig(seam, puzzle, NO_NUMBER, recipe.level, 0);
            puzzle_free(puzzle);
        }
    }
    seam->variant = 0;
}

static void add_twins(struct seam *seam)
{
    enum kind kind = seam->hoard.kind;
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const struct haul *haul = &seam->hoard.hauls[technique];
        const struct chapter *chapter = course_chapter_of(kind, technique);
        size_t found =
            kinds[kind].has_lines && chapter && !chapter->variant ? haul->drill_count : 0;
        for (size_t try = 0; found && haul->drill_count < DRILLS_EACH && try < MOST_TWIN_TRIES;
             try++)
            twin_add(&seam->hoard, technique, &haul->drills[try % found], &seam->rng);
        if (chapter && haul->drill_count < DRILLS_EACH)
            fprintf(stderr, "mine: %s has only %zu drills\n", techniques[technique].id,
                    haul->drill_count);
    }
}

static bool mine(struct seam *seam, const struct drill_set *old, struct error *error)
{
    enum kind kind = seam->hoard.kind;
    for (enum technique technique = 0; old && technique < TECHNIQUE_COUNT; technique++)
        keep_drills(&seam->hoard, old, technique);
    if (!dig_library(seam, error))
        return false;
    generate_rare(seam);
    const struct chapter *chapters = courses[kind].chapters;
    for (size_t i = 0; i < courses[kind].count; i++) {
        if (chapters[i].variant)
            generate_variant(seam, &chapters[i]);
    }
    add_twins(seam);
    for (size_t i = 0; i < courses[kind].count; i++)
        whole_find(seam, chapters[i].variant ? variant_tiers : tiers[kind], &chapters[i], old);
    return true;
}

int main(int argc, char **argv)
{
    static struct seam seam;
    struct error error = {.message = "usage: mine KIND"};
    bool named = argc == 2 && kind_from_name(argv[1], &seam.hoard.kind, &error);
    struct drill_set *old = named ? drills_open(seam.hoard.kind, &error) : NULL;
    bool mined = named && mine(&seam, old, &error);
    if (mined) {
        struct text out = {0};
        hoard_write(&seam.hoard, &out);
        fputs(text_string(&out), stdout);
        text_free(&out);
    } else {
        fprintf(stderr, "mine: %s\n", error.message);
    }
    drills_close(old);
    hoard_free(&seam.hoard);
    return mined && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
