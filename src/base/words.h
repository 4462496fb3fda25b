/* Reading what people type: numbers, and one word out of a known few. */
#ifndef GRIDWIT_BASE_WORDS_H
#define GRIDWIT_BASE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* The names of a table's rows, whatever else the rows hold. */
struct word_list {
    const char *const *first;
    size_t count, stride;
};

#define WORDS(array) ((struct word_list){(array), sizeof(array) / sizeof *(array), sizeof *(array)})
#define WORDS_IN(table, count, field)                                                              \
    ((struct word_list){&(table)[0].field, (count), sizeof *(table)})

/* Finds `word`, in either case. Failing that, the error calls it an unknown `what` and names the
 * nearest valid word and, if they are few, all of them. `error` may be NULL. */
bool words_choose(struct word_list words, const char *what, const char *word, size_t *index,
                  struct error *error);

/* Whether `text` has none but these characters, as is true of an empty one. */
bool words_hold_only(const char *text, const char *characters);

/* Cuts the next word off the front of a line, in place; NULL when none is left. */
char *words_cut(char **line, const char *separators);

/* Takes the digits off the front of a text; 0 if there are none. A million stands for any more. */
int words_take_number(const char **text);

/* Each accepts the whole of `word` or nothing. Reals use a full stop in every locale. */
bool words_to_unsigned(const char *word, uint64_t *number);
bool words_to_real(const char *word, double *number);
bool words_to_switch(const char *word, bool *on); /* on, off, yes, no, true, false */

#endif
