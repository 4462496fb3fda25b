#include "store/roster.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "store/file.h"
#include "store/nickname.h"

#define FILE_NAME "players"
#define NAME "name"
#define LEFT "left"
#define TOTALS "totals"
#define TIDIED "tidied"

enum {
    SLACK_BYTES = 1 << 15, /* of overruled lines, besides half the size after the last clearing */
    HASH_FACTOR = 1000003,
};

static const struct statefile_format roster_format = {FILE_NAME, 1, 1 << 28};

/* The player's slot, or the empty one that would be theirs. */
static uint32_t *slot_of(const struct roster *roster, const char *player)
{
    size_t at = 0;
    for (const char *letter = player; *letter; letter++)
        at = at * HASH_FACTOR + (unsigned char)*letter;
    for (;; at++) {
        uint32_t *slot = &roster->slots[at % roster->slot_count];
        if (!*slot || strcmp(roster->members.items[*slot - 1].player, player) == 0)
            return slot;
    }
}

static struct roster_member *member_for(struct roster *roster, const char *player)
{
    uint32_t *slot = slot_of(roster, player);
    if (!*slot) {
        LIST_PUSH(roster->members, (struct roster_member){.player = player});
        *slot = (uint32_t)roster->members.count;
    }
    return &roster->members.items[*slot - 1];
}

static bool read_totals(char *words, struct totals *totals)
{
    uint64_t *numbers[] = {&totals->kept, &totals->streak, &totals->longest, &totals->solved};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!words || !words_to_unsigned(strsep(&words, " "), numbers[i]))
            return false;
    }
    return true;
}

static void read_line(struct roster *roster, char *line)
{
    const char *key = strsep(&line, " ");
    const char *player = strsep(&line, " ");
    struct totals totals;
    if (!player || !*player || strpbrk(player, "/.")) /* it becomes part of a path */
        return;
    if (strcmp(key, LEFT) == 0)
        member_for(roster, player)->nickname = NULL;
    else if (strcmp(key, NAME) == 0 && line && nickname_check(line, &(struct error){0}))
        member_for(roster, player)->nickname = line;
    else if (strcmp(key, TOTALS) == 0 && read_totals(line, &totals))
        member_for(roster, player)->totals = totals;
}

bool roster_read(const char *folder, struct roster *roster, struct error *error)
{
    *roster = (struct roster){.slot_count = 1};
    bool read = ledger_read(&roster_format, folder, FILE_NAME, &roster->file, error);
    /* With two slots for each line, there is always an empty one. */
    for (const char *end = roster->file.rest; end && (end = strchr(end, ';')); end++)
        roster->slot_count += 2;
    roster->slots = xcalloc(roster->slot_count, sizeof *roster->slots);
    for (char *line; (line = ledger_next_line(&roster->file));)
        read_line(roster, line);
    return read;
}

uint64_t roster_stamp(const char *folder)
{
    return ledger_stamp(folder, FILE_NAME);
}

void roster_free(struct roster *roster)
{
    statefile_free(&roster->file);
    free(roster->members.items);
    free(roster->slots);
}

const struct roster_member *roster_find(const struct roster *roster, const char *player)
{
    uint32_t slot = *slot_of(roster, player);
    return slot && roster->members.items[slot - 1].nickname ? &roster->members.items[slot - 1]
                                                            : NULL;
}

void roster_add_name(struct text *lines, const char *player, const char *nickname)
{
    if (nickname)
        text_printf(lines, NAME " %s %s" LEDGER_LINE_END, player, nickname);
    else
        text_printf(lines, LEFT " %s" LEDGER_LINE_END, player);
}

void roster_add_totals(struct text *lines, const char *player, struct totals totals)
{
    text_printf(lines, TOTALS " %s %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 LEDGER_LINE_END,
                player, totals.kept, totals.streak, totals.longest, totals.solved);
}

static bool is_untidy(const struct ledger *ledger)
{
    struct statefile head = ledger_head(ledger);
    uint64_t tidied = 0;
    if (statefile_next_key(&head) && strcmp(head.key, TIDIED) == 0)
        (void)words_to_unsigned(head.value, &tidied);
    statefile_free(&head);
    off_t size = lseek(ledger->hold, 0, SEEK_END);
    return size > 0 && (uint64_t)size > tidied + tidied / 2 + SLACK_BYTES;
}

/* A failure leaves the file as it was, to be tried again. */
static void tidy(struct ledger *ledger, const char *folder)
{
    struct roster roster;
    struct error ignored;
    struct text lines = {0};
    struct text body = {0};
    struct text original = {0};
    bool read = roster_read(folder, &roster, &ignored);
    LIST_EACH (member, roster.members) {
        if (member->nickname) {
            roster_add_name(&lines, member->player, member->nickname);
            roster_add_totals(&lines, member->player, member->totals);
        }
    }
    text_printf(&body, TIDIED " %zu\n%s", lines.length, text_string(&lines));
    if (read && !roster.file.damaged)
        (void)statefile_write(&roster_format, ledger->path, body.bytes, &ledger->hold, &ignored);
    else if (read && file_read(ledger->path, roster_format.max_bytes, &original))
        (void)statefile_mend(&roster_format, ledger->path, &original, body.bytes, &ignored,
                             &ignored);
    text_free(&original);
    text_free(&body);
    text_free(&lines);
    roster_free(&roster);
}

bool roster_open(struct ledger *ledger, const char *folder, struct error *error)
{
    if (!ledger_open(ledger, &roster_format, folder, FILE_NAME, error))
        return false;
    if (!is_untidy(ledger))
        return true;
    tidy(ledger, folder);
    ledger_close(ledger);
    return ledger_open(ledger, &roster_format, folder, FILE_NAME, error);
}
