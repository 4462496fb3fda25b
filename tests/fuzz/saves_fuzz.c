/* Any text as a saved game. One that opens must survive undo and redo, and open again once saved.
 */
#include <string.h>

#include "fuzz/fuzz.h"
#include "store/savefile.h"

static void exercise(struct game *game)
{
    while (game_undo(game))
        continue;
    while (game_redo(game))
        continue;
    struct text saved = {0};
    struct error error;
    savefile_add_head(&saved, game, 1);
    savefile_add_body(&saved, game);
    struct game *again = savefile_read(text_string(&saved), &error);
    if (!again) {
        fprintf(stderr, "does not open again: %s\n", error.message);
        abort();
    }
    game_free(again);
    text_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {0};
    struct error error;
    text_add_bytes(&text, (const char *)data, size);
    savefile_read_head(text_string(&text), &(struct save_head){0}, &error);
    struct game *game = savefile_read(text_string(&text), &error);
    if (game) {
        exercise(game);
        game_free(game);
    }
    text_free(&text);
    return 0;
}
