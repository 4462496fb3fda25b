#include "cli/sweep.h"

#include <stdlib.h>
#include <string.h>

bool sweep_find(const struct search_settings *settings, const char *assignment, size_t *index)
{
    char *name = xstrdup(assignment);
    name[strcspn(name, "=")] = '\0';
    struct error ignored;
    bool found = settings_find(settings, name, index, &ignored);
    free(name);
    return found;
}

static bool add_variants(struct racers *variants, struct search_settings racer,
                         const char *assignment, struct error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return settings_assign(&racer, assignment, error);

    struct text single = {0};
    bool valid = true;
    for (const char *mark = equals; valid && mark; mark = strchr(mark + 1, ',')) {
        text_clear(&single);
        text_printf(&single, "%.*s=%.*s", (int)(equals - assignment), assignment,
                    (int)strcspn(mark + 1, ","), mark + 1);
        valid = settings_assign(&racer, text_string(&single), error);
        LIST_PUSH(*variants, racer);
    }
    text_free(&single);
    return valid;
}

bool sweep_apply(struct racers *racers, size_t first, const char *assignment, size_t most,
                 struct error *error)
{
    struct racers variants = {0};
    bool valid = true;
    for (size_t i = first; valid && i < racers->count; i++) {
        valid = add_variants(&variants, racers->items[i], assignment, error);
        if (valid && first + variants.count > most)
            valid = error_set(error, 0, "--set makes too many racers; the most is %zu", most);
    }
    racers->count = first;
    LIST_EACH (variant, variants)
        LIST_PUSH(*racers, *variant);
    free(variants.items);
    return valid;
}

bool sweep_suits(const struct search_settings *settings, const char *assignment)
{
    struct racers variants = {0};
    struct error ignored;
    bool suits = add_variants(&variants, *settings, assignment, &ignored);
    free(variants.items);
    return suits;
}
