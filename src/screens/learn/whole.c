#include "screens/learn/whole.h"

#include "screens/record.h"
#include "store/drills.h"
#include "store/library.h"
#include "store/savefile.h"

/* Until it is solved the puzzle stays the same, so that a game left unfinished goes on. */
void whole_play(struct app *app, enum kind kind, const struct chapter *chapter)
{
    enum technique technique = chapter->techniques[0];
    size_t solved = learner_chapter(record_of(app, kind), chapter->id).puzzles;
    struct error error;
    struct drill_set *set = drills_open(kind, &error);
    struct puzzle *puzzle = set ? drill_whole_puzzle(set, technique, solved, &error) : NULL;
    drills_close(set);
    if (puzzle)
        puzzle_set_name(puzzle, name_printf(PRACTICE_NAME "%s", techniques[technique].title).text);
    struct game *game =
        puzzle ? library_start_puzzle(app_store(app), puzzle, NO_NUMBER, &error) : NULL;
    if (game)
        app_ask(app, (struct request){REQUEST_PRACTISE, .game = game, .technique = technique});
    else
        app_warn(app, "the chapter's puzzle cannot be played: %s", error.message);
}
