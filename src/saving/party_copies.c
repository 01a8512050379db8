#include "underheel/saving/party_copies.h"

#include <stdlib.h>

#include "saving/run_writer.h"
#include "underheel/game/run.h"
#include "underheel/party/catch_up.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"

int party_copies_find(const Store *store, uint64_t party_id, int seat) {
    const RunIds ids = runs_list(store);
    const int count = runs_keep_unfinished(store, ids.all, ids.count);
    int found = 0;
    for (int i = 0; i < count && found == 0; i++) {
        Problem ignored;
        const StoredRun run = runs_peek(store, ids.all[i], &ignored);
        const Membership *membership = &run.record.party;
        if (stored_run_is_suspended(&run) && membership->id == party_id &&
            membership->seat == seat) {
            found = ids.all[i];
        }
    }
    free(ids.all);
    return found;
}

static int find_free_copy(const Store *store, const Party *party) {
    int found = 0;
    for (int seat = 0; seat < HEROES_MAX && found == 0; seat++) {
        found = party_seat_is_in_use(party, seat) ? 0 : party_copies_find(store, party->id, seat);
    }
    return found;
}

int party_copies_prefer_free(const Store *store, int id) {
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

// False if the log does not lead from the writer's world to an end.
static bool follow_to_end(RunWriter *writer, const PartyState *state) {
    World *world = world_create();
    Timeline timeline = {0};
    world_copy(world, writer->world);
    while (world->run.status == STATUS_PLAYING && world->run.tick != state->tick &&
           catch_up_can_follow(state, world)) {
        const Commands commands = party_state_tick(state, world->run.tick)->commands;
        Events events;
        run_step(world, commands, &events);
        timeline_add_tick(&timeline, commands, world);
    }
    const bool has_ended = world->run.status != STATUS_PLAYING;
    if (has_ended) {
        timeline_add_keyframe(&timeline, world);
        run_writer_follow(writer, &timeline);
    }
    timeline_clear(&timeline);
    free(world);
    return has_ended;
}

// After any failure, the member comes to the end by resuming the run.
static void finish_copy(const Store *owner, int id, const PartyState *state) {
    RunWriter writer;
    Problem ignored;
    if (!run_writer_resume(&writer, owner, id, &ignored)) {
        return;
    }
    if (follow_to_end(&writer, state)) {
        writer.record.run_class = state->is_unranked ? CLASS_UNRANKED : writer.record.run_class;
        run_writer_write(&writer, &ignored);
    }
    run_writer_close(&writer);
    scores_file_pending(owner, &ignored);
}

static void finish_seat(const Store *store, const Party *party, int seat) {
    const char *folder = party->state.members[seat].player_folder;
    const Store owner = {.root = store->root, .player_folder = folder, .verifies = store->verifies};
    const PlayerFolder player_folder = player_folder_read(store->root, folder);
    if (folder[0] == '\0' || !player_folder_exists(store->root, &player_folder)) {
        return; // It may have been renamed, with a copy that still needs the log.
    }
    const int id = party_copies_find(&owner, party->id, seat);
    if (id != 0) {
        finish_copy(&owner, id, &party->state);
    } else {
        party_leave_for_good(store->root, party->id, seat);
    }
}

void party_copies_finish(const Store *store, uint64_t party_id) {
    Party *party = party_open_existing(store->root, party_id);
    if (party == NULL) {
        return;
    }
    ownership_ignore_requests();
    party_read(party);
    for (int seat = 0; seat < party->state.size; seat++) {
        if (!party->state.has_left[seat] && !party_seat_is_in_use(party, seat)) {
            finish_seat(store, party, seat);
        }
    }
    party_close(party);
}
