/* What the settings file says about solvers. It holds no memory of its own.
 *
 *     [solver]             method and preset to start with
 *     [solver.de]          parameters of a method's tuned preset
 *     [solver.de.paper]    and of its paper preset
 *     [solver.de.pure]     and of its pure one */
#ifndef GRIDWIT_EVOLVE_PREFERENCES_H
#define GRIDWIT_EVOLVE_PREFERENCES_H

#include "evolve/settings.h"

bool preferences_own_section(const char *section);

/* Takes one line of such a section. */
bool preferences_read(struct preferences *preferences, const char *section, const char *name,
                      const char *value, struct error *error);

/* As settings_default(), but as preferred, also after a change of method. The settings borrow the
 * preferences. */
struct search_settings preferences_settings(const struct preferences *preferences);

/* The preset in which to watch these methods: the one that is named, or else pure, unless there are
 * parameters for some of them as tuned and for none as pure. */
enum preset preferences_preset_to_watch(const struct preferences *preferences,
                                        const struct method *const *watched, size_t count);

#endif
