#include "diagnose/diagnosis.h"

#include <stdlib.h>

#include "diagnose/stages.h"
#include "puzzle/check.h"

struct diagnosis diagnose(const struct draft *draft, enum verdict verdict, struct budget *budget)
{
    struct diagnosis diagnosis = {.puzzle = draft_build(draft, &(struct error){0})};
    struct probe probe = probe_new(draft, diagnosis.puzzle, budget);
    if (verdict == VERDICT_NONE) {
        diagnosis.totals_differ = !check_puzzle(diagnosis.puzzle, &diagnosis.fault) &&
                                  !check_faulty_group(diagnosis.puzzle, &(struct error){0});
        find_conflict(&probe, &diagnosis);
        find_mends(&probe, &diagnosis);
        if (diagnosis.offers.count == 0)
            find_repairs(&probe, &diagnosis);
    } else {
        uint8_t *answer = xcalloc(diagnosis.puzzle->cell_count, sizeof *answer);
        if (find_doubts(&probe, &diagnosis, answer))
            find_remedies(&probe, &diagnosis, answer);
        free(answer);
    }
    probe_free(&probe);
    return diagnosis;
}

void diagnosis_free(struct diagnosis *diagnosis)
{
    LIST_EACH (offer, diagnosis->offers) {
        text_free(&offer->words);
        draft_free(offer->draft);
    }
    free(diagnosis->offers.items);
    free(diagnosis->conflict.items);
    free(diagnosis->values);
    puzzle_free(diagnosis->puzzle);
    *diagnosis = (struct diagnosis){0};
}
