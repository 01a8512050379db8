#include "underheel/saving/party_ending.h"

#include <stdlib.h>

#include "saving/run_writer.h"
#include "underheel/game/run.h"
#include "underheel/party/catch_up.h"
#include "underheel/party/copies.h"
#include "underheel/store/scores.h"

// False if the log does not lead from the writer's world to an end.
static bool follow_to_end(RunWriter *writer, const PartyState *state) {
    if (writer->pack == NULL && world_has_next_level(writer->world)) {
        return false;
    }
    World *world = world_create();
    Timeline timeline = {0};
    world_copy(world, writer->world);
    while (world->run.status == STATUS_PLAYING && world->run.tick != state->tick &&
           catch_up_can_follow(state, world)) {
        const Commands commands = party_state_tick(state, world->run.tick)->commands;
        Events events;
        run_step_pack(world, writer->pack, commands, &events);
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
    Store owner = *store;
    owner.player_folder = party->state.members[seat].player_folder;
    const int id = copies_find(&owner, party->id, seat);
    if (id != 0) {
        finish_copy(&owner, id, &party->state);
    }
}

void party_ending_finish_copies(const Store *store, uint64_t party_id) {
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
