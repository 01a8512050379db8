#include "underheel/party/copies.h"

#include <stdlib.h>

#include "underheel/party/party.h"
#include "underheel/store/runs.h"
#include "underheel/store/unfinished_runs.h"

static bool is_suspended_copy(const RunRecord *record) {
    return record->status == STATUS_PLAYING && record->party.id != 0;
}

Memberships copies_list(const Store *store) {
    const RunRecords runs = unfinished_runs_read(store);
    Memberships memberships = {0};
    for (int i = 0; i < runs.count; i++) {
        if (is_suspended_copy(&runs.all[i])) {
            ARRAY_APPEND(memberships.all, memberships.count, runs.all[i].party);
        }
    }
    free(runs.all);
    return memberships;
}

int copies_find(const Store *store, uint64_t party_id, int seat) {
    const RunRecords runs = unfinished_runs_read(store);
    int found = 0;
    for (int i = 0; i < runs.count && found == 0; i++) {
        const RunRecord *run = &runs.all[i];
        if (is_suspended_copy(run) && run->party.id == party_id && run->party.seat == seat) {
            found = run->id;
        }
    }
    free(runs.all);
    return found;
}

static int find_free_copy(const Store *store, const Party *party) {
    int found = 0;
    for (int seat = 0; seat < HEROES_MAX && found == 0; seat++) {
        found = party_seat_is_in_use(party, seat) ? 0 : copies_find(store, party->id, seat);
    }
    return found;
}

int copies_prefer_free(const Store *store, int id) {
    Problem ignored;
    const StoredRun run = runs_peek(store, id, &ignored);
    const Membership *membership = &run.record.party;
    Party *party = run.state == SAVE_GOOD && membership->id != 0
                       ? party_open_existing(store->root, membership->id)
                       : NULL;
    if (party == NULL) {
        return id;
    }
    const int free_id =
        party_seat_is_in_use(party, membership->seat) ? find_free_copy(store, party) : 0;
    party_close(party);
    return free_id != 0 ? free_id : id;
}

static bool may_come_back(const Party *party, int seat) {
    if (party->state.has_left[seat]) {
        return false;
    }
    const Store owner = {.root = party->root,
                         .player_folder = party->state.members[seat].player_folder};
    const PlayerFolder folder = player_folder_read(owner.root, owner.player_folder);
    // A folder that is unknown or has been renamed may hold a copy that still needs the log.
    return owner.player_folder[0] == '\0' || !player_folder_exists(owner.root, &folder) ||
           party_seat_is_in_use(party, seat) || copies_find(&owner, party->id, seat) != 0;
}

void copies_note_ended(const char *root, uint64_t party_id, int seat) {
    Party *party = party_open_existing(root, party_id);
    if (party == NULL) {
        return;
    }
    Problem ignored; // The others' copies tell the same.
    party_read(party);
    party_append(party, &(Entry){.kind = ENTRY_LEAVE, .seat = seat}, &ignored);
    party_read(party);
    bool is_needed = false;
    for (int other = 0; other < party->state.size; other++) {
        is_needed = is_needed || may_come_back(party, other);
    }
    if (!is_needed) {
        party_remove(party);
    }
    party_close(party);
}

bool copies_note_moved(const Store *store, uint64_t party_id, int seat, Problem *problem) {
    Party *party = party_open_existing(store->root, party_id);
    if (party == NULL) {
        return true;
    }
    party_read(party);
    Entry entry = {.kind = ENTRY_MOVE, .seat = seat, .member = party->state.members[seat]};
    text_copy_printable(entry.member.player_folder, sizeof entry.member.player_folder,
                        text_of(store->player_folder));
    const bool is_noted = party_append(party, &entry, problem);
    party_close(party);
    party_sync(store->root, party_id);
    return is_noted;
}
