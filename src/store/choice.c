#include "store/choice.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "store/statefile.h"

#define FILE_NAME "choice"

static const struct statefile_format format = {"choice", 1, 1 << 16};

const struct operator_set operator_sets[OPERATOR_SET_COUNT] = {
    {"all", "+ − × ÷", ALL_OPERATORS, false},
    {"add", "+", OPERATOR(OP_SUM), false},
    {"add-subtract", "+ −", OPERATOR(OP_SUM) | OPERATOR(OP_DIFFERENCE), false},
    {"multiply-divide", "× ÷", OPERATOR(OP_PRODUCT) | OPERATOR(OP_QUOTIENT), false},
    {"hidden", "hidden", ALL_OPERATORS, true},
};

static const char *next_word(char **rest)
{
    const char *word = strsep(rest, " ");
    return word ? word : "";
}

static void read_kind_choice(char *rest, enum kind kind, struct kind_choice *kept)
{
    struct kind_choice chosen = {0};
    size_t level;
    if (!kind_parse_size(next_word(&rest), &chosen.width, &chosen.height) ||
        !kind_check_size(kind, chosen.width, chosen.height, &(struct error){0}) ||
        !words_choose(WORDS(level_names), "level", next_word(&rest), &level, NULL))
        return;
    chosen.level = (enum level)level;
    if (!kinds[kind].has_operators ||
        !words_choose(WORDS_IN(operator_sets, OPERATOR_SET_COUNT, name), "", next_word(&rest),
                      &chosen.operators, NULL))
        chosen.operators = USUAL_OPERATORS;
    if (makers[kind]->offers_variants)
        variants_read(next_word(&rest), &chosen.variants, NULL);
    *kept = chosen;
}

struct choice choice_read(const struct store *store)
{
    struct statefile file;
    struct error ignored;
    char *path = store_path(store, FILE_NAME, &ignored);
    statefile_read(&format, path, &file, &ignored);
    struct choice choice = {.from_newer_version = file.newer};
    while (statefile_next_key(&file)) {
        enum kind kind;
        if (strcmp(file.key, "kind") == 0)
            kind_from_name(next_word(&file.value), &choice.kind, NULL);
        else if (kind_from_name(file.key, &kind, NULL))
            read_kind_choice(file.value, kind, &choice.of_kind[kind]);
    }
    statefile_free(&file);
    free(path);
    return choice;
}

static void add_choice(struct text *out, const struct choice *choice)
{
    text_printf(out, "kind %s\n", kinds[choice->kind].name);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct kind_choice *chosen = &choice->of_kind[kind];
        if (!chosen->width)
            continue;
        text_printf(out, "%s %dx%d %s", kinds[kind].name, chosen->width, chosen->height,
                    level_names[chosen->level]);
        if (chosen->operators != USUAL_OPERATORS)
            text_printf(out, " %s", operator_sets[chosen->operators].name);
        text_add(out, chosen->variants ? " " : "");
        variants_add_names(out, chosen->variants);
        text_add_char(out, '\n');
    }
}

bool choice_write(const struct store *store, const struct choice *choice, struct error *error)
{
    if (choice->from_newer_version)
        return true;
    char *path = store_path(store, FILE_NAME, error);
    if (!path)
        return false;
    struct text contents = {0};
    add_choice(&contents, choice);
    bool written = statefile_write(&format, path, contents.bytes, NULL, error);
    text_free(&contents);
    free(path);
    return written;
}
