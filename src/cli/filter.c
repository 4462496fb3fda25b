#include "cli/filter.h"

struct library_filter filter_from_options(const struct options *options)
{
    struct library_filter filter = {.level = NO_LEVEL};
    if (options->given & OPTION(SIZE)) {
        filter.width = options->width;
        filter.height = options->height;
    }
    if (options->given & OPTION(LEVEL))
        filter.level = options->level;
    return filter;
}

bool filter_has_match(const struct library *library, struct library_filter filter)
{
    return library_choose(library, filter, NO_NUMBER) != NO_NUMBER;
}

static void add_filter(struct text *out, struct library_filter filter)
{
    if (filter.level != NO_LEVEL)
        text_printf(out, " %s", level_names[filter.level]);
    if (filter.width)
        text_printf(out, " %dx%d", filter.width, filter.height);
}

static void add_sizes(struct text *out, const struct library *library)
{
    LIST_EACH (entry, library->entries) {
        struct library_filter size = {entry->width, entry->height, NO_LEVEL};
        const struct library_entry *first = library->entries.items;
        while (!library_matches(first, size))
            first++;
        if (first == entry)
            add_filter(out, size);
    }
}

/* The sizes that exist, or if the size asked for is one of them, its levels. */
static void add_alternatives(struct text *out, const struct library *library,
                             struct library_filter filter)
{
    filter.level = NO_LEVEL;
    if (!filter_has_match(library, filter)) {
        text_add(out, "the sizes are:");
        add_sizes(out, library);
        return;
    }
    text_add(out, filter.width ? "the levels at that size are:" : "the levels are:");
    for (filter.level = 0; filter.level < LEVEL_COUNT; filter.level++) {
        if (filter_has_match(library, filter))
            text_printf(out, " %s", level_names[filter.level]);
    }
}

bool filter_choose(const struct options *options, const struct library *library, size_t *number,
                   struct error *error)
{
    struct library_filter filter = filter_from_options(options);
    struct text why = {0};
    if (options->given & OPTION(NUMBER)) {
        *number = (size_t)MIN(options->number, NO_NUMBER);
        const struct library_entry *entries = library->entries.items;
        if (*number >= library->entries.count || library_matches(&entries[*number], filter))
            return true; /* loading it reports a number out of range */
        const struct library_entry *entry = &entries[*number];
        text_printf(&why, "%s %zu is", kinds[library->kind].title, *number);
        add_filter(&why, (struct library_filter){entry->width, entry->height, entry->level});
        text_add(&why, ", not");
        add_filter(&why, filter);
    } else {
        *number = library_choose(library, filter, NO_NUMBER);
        if (*number != NO_NUMBER)
            return true;
        text_add(&why, "there is no built-in");
        add_filter(&why, filter);
        text_printf(&why, " %s; ", kinds[library->kind].title);
        add_alternatives(&why, library, filter);
    }
    error_set(error, 0, "%s", text_string(&why));
    text_free(&why);
    return false;
}
