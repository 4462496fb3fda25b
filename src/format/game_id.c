#include "format/game_id.h"

#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/name.h"
#include "base/words.h"

enum {
    MAX_EDGES = 2 * MAX_DIGIT * (MAX_DIGIT - 1) + 1, /* with the wall that ends the list */
    MAX_SIZE_DIGITS = 2,
    MAX_PARAMETERS = 12,
};

struct puzzle *game_id_read(struct lines *lines, struct error *error,
                            bool (*parse)(struct game_id *id))
{
    const char *line = lines_peek(lines);
    lines_take(lines);
    struct game_id id = {.start = line, .next = line, .line = lines->number, .error = error};
    if (parse(&id) && (strchr(" \t", *id.next) || game_id_expected(&id, "the end of the ID"))) {
        draft_set_name(id.draft, id.next + strspn(id.next, " \t#"));
        return draft_finish(id.draft, error);
    }
    draft_free(id.draft);
    return NULL;
}

size_t game_id_parameters(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    size_t length = strspn(line, "0123456789abcdefghijklmnopqrstuvwxyz");
    bool ended = line[length] == ':' || line[length] == '#';
    return ended && digits > 0 && digits <= MAX_SIZE_DIGITS && length <= MAX_PARAMETERS ? length
                                                                                        : 0;
}

bool game_id_begin(struct game_id *id, enum kind kind, int size)
{
    id->next = id->start + game_id_parameters(id->start);
    if (*id->next == '#')
        return error_set(id->error, id->line,
                         "this is a random seed, which only its own game can expand; expected the "
                         "game ID, which has ':' in place of '#'");
    if (!kind_check_any_size(kind, size, size, id->error)) {
        id->error->line = id->line;
        return false;
    }
    id->next++;
    id->size = size;
    id->draft = draft_new(kind, size, size, id->line);
    return true;
}

bool game_id_accept(struct game_id *id, char character)
{
    bool found = *id->next == character;
    id->next += found;
    return found;
}

bool game_id_expected(const struct game_id *id, const char *what)
{
    if (!*id->next)
        return error_set(id->error, id->line, "the ID ends too soon; expected %s", what);
    return error_set(id->error, id->line, "character %td is '%s'; expected %s",
                     id->next - id->start + 1, excerpt_character(id->next).text, what);
}

/* Walls are run-length coded: '_' is a wall, 'a' one open edge and then a wall, 'b' two, and so on.
 * One letter stands for open edges with no wall after them, so that longer runs can be written.
 * Keen and Solo differ on that letter and its length, so each spelling is tried, and the one that
 * gives the right number of edges is used. */
static const struct spelling {
    char letter;
    size_t open;
} spellings[] = {{'z', 25}, {'y', 25}, {'z', 26}};

struct edges {
    size_t count;
    bool wall[MAX_EDGES];
};

static struct edges read_edges(struct game_id *id, struct spelling spelling)
{
    struct edges edges = {0};
    while (*id->next == '_' || (*id->next >= 'a' && *id->next <= 'z')) {
        char symbol = *id->next++;
        bool walled = symbol != spelling.letter;
        size_t open = !walled ? spelling.open : symbol == '_' ? 0 : (size_t)(symbol - 'a' + 1);
        int times = isdigit((unsigned char)*id->next) ? words_take_number(&id->next) : 1;
        for (; times > 0 && edges.count <= MAX_EDGES; times--) {
            edges.count += open + walled;
            if (walled && edges.count <= MAX_EDGES)
                edges.wall[edges.count - 1] = true;
        }
    }
    return edges;
}

/* Edges run between left and right neighbours row by row, then down each column in turn. */
static void flood_cage(struct game_id *id, const struct edges *edges, int x, int y)
{
    int size = id->size;
    if (id->cage_of[y * size + x] != NO_CELL)
        return;
    id->cage_of[y * size + x] = id->cage_count;
    int right = y * (size - 1) + x;
    int below = (size + x) * (size - 1) + y;
    if (x > 0 && !edges->wall[right - 1])
        flood_cage(id, edges, x - 1, y);
    if (x + 1 < size && !edges->wall[right])
        flood_cage(id, edges, x + 1, y);
    if (y > 0 && !edges->wall[below - 1])
        flood_cage(id, edges, x, y - 1);
    if (y + 1 < size && !edges->wall[below])
        flood_cage(id, edges, x, y + 1);
}

static void make_cages(struct game_id *id, const struct edges *edges)
{
    id->cage_count = 0;
    for (size_t cell = 0; cell < GAME_ID_MAX_CELLS; cell++)
        id->cage_of[cell] = NO_CELL;
    for (int cell = 0; cell < id->size * id->size; cell++) {
        if (id->cage_of[cell] == NO_CELL) {
            flood_cage(id, edges, cell % id->size, cell / id->size);
            id->cage_count++;
        }
    }
}

static bool read_walls(struct game_id *id, const char *what, bool ends)
{
    const char *start = id->next;
    size_t wanted = 2 * (size_t)id->size * (size_t)(id->size - 1) + 1;
    struct edges chosen = {0};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        id->next = start;
        struct edges edges = read_edges(id, spellings[i]);
        if (edges.count == wanted && chosen.count == wanted &&
            memcmp(edges.wall, chosen.wall, sizeof edges.wall) != 0)
            return error_set(id->error, id->line,
                             "the 'y' and 'z' among the %s walls can be read in two ways", what);
        if (chosen.count != wanted)
            chosen = edges;
    }
    if (!ends && !game_id_accept(id, ','))
        return game_id_expected(
            id, name_printf("'_' or a letter for the %s walls, and then ','", what).text);
    if (chosen.count != wanted)
        return error_set(id->error, id->line, "there are too %s %s walls for a %dx%d grid",
                         chosen.count < wanted ? "few" : "many", what, id->size, id->size);
    make_cages(id, &chosen);
    return true;
}

bool game_id_read_cages(struct game_id *id)
{
    if (!read_walls(id, "cage", false))
        return false;
    for (int cell = 0; cell < id->size * id->size; cell++)
        draft_set_cage(id->draft, cell % id->size, cell / id->size, id->cage_of[cell]);
    return true;
}

bool game_id_read_regions(struct game_id *id)
{
    if (!read_walls(id, "region", !kinds[id->draft->kind].has_cages))
        return false;
    if (id->cage_count != (size_t)id->size)
        return error_set(id->error, id->line, "expected %d regions, but the walls make %zu",
                         id->size, id->cage_count);
    for (int cell = 0; cell < id->size * id->size; cell++)
        id->draft->squares[cell].region = (uint8_t)(id->cage_of[cell] + 1);
    return true;
}
