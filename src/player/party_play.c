#include "player/party_play.h"

#include "underheel/saving/party_ending.h"

bool party_play_enter(Player *player, Party *party, World *world, Problem *problem) {
    party->seat = player->record.party.seat;
    Lockstep *lockstep = lockstep_open(party, world, problem);
    if (lockstep == NULL) {
        party_close(party);
        return false;
    }
    if (party->state.is_unranked) {
        player->record.run_class = CLASS_UNRANKED;
    }
    player->party_play = (PartyPlay){.party = party, .lockstep = lockstep};
    return true;
}

void party_play_end(Player *player) {
    PartyPlay *play = &player->party_play;
    if (play->party != NULL) {
        play->has_ended = true;
        lockstep_end(play->lockstep);
    }
}

void party_play_leave(Player *player) {
    const PartyPlay play = player->party_play;
    if (play.party == NULL) {
        return;
    }
    const uint64_t id = play.party->id;
    player->party_play = (PartyPlay){0};
    if (!player->last_status.taken_over) {
        lockstep_offer(play.lockstep, (Offer){.attendance = ATTENDANCE_ABSENT});
    }
    lockstep_close(play.lockstep);
    party_close(play.party);
    if (play.has_ended && player->unsaved_runs == NULL) {
        party_ending_finish_copies(&player->store, id);
    }
}
