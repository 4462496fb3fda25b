#include "rules/find/clusters.h"

enum {
    LARGEST_SMALL_SIDE = 9,
    MOST_DIGITS_ON_LARGE_BOARD = 6,
};

void clusters_list(cluster_list *list, const struct pattern_board *board, const struct group *house,
                   uint32_t places, int most_digits)
{
    if (board->side > LARGEST_SMALL_SIDE)
        most_digits = MIN(most_digits, MOST_DIGITS_ON_LARGE_BOARD);
    list->count = 0;
    for (size_t place = 0; place < house->size; place++) {
        digit_set digits = board->digits[house->cells[place]];
        if (!(places >> place & 1) || !digits || digit_count(digits) > most_digits)
            continue;
        size_t earlier = list->count;
        LIST_PUSH(*list, (struct cluster){1U << place, digits, 1, digit_count(digits)});
        for (size_t i = 0; i < earlier; i++) {
            struct cluster rest = list->items[i];
            struct cluster grown = {rest.places | 1U << place, rest.digits | digits, rest.size + 1,
                                    digit_count(rest.digits | digits)};
            if (grown.digit_count <= most_digits)
                LIST_PUSH(*list, grown);
        }
    }
}
