// Holding a guest to their share of the disk, as runs start and as they grow.
#include "server/quota.h"
#include "underheel/server/guest.h"

enum {
    // More than a tick adds to the film and the recording, even as the view scrolls.
    MOST_BYTES_PER_TICK = 2048,
};

static void plan_next_check(Guest *guest, int64_t room_bytes) {
    const int64_t ticks = room_bytes / MOST_BYTES_PER_TICK;
    guest->ticks_to_disk_check = ticks > TICKS_PER_SECOND ? ticks : TICKS_PER_SECOND;
}

bool guest_make_room(Guest *guest, bool is_new, Problem *problem) {
    const int64_t cap_bytes = caps_disk_bytes(&guest->caps);
    const Quota quota = quota_make_room(&guest->player.store, cap_bytes);
    const int64_t least_bytes = cap_bytes / QUOTA_ROOM_DIVISOR;
    guest->room_bytes = quota.room_bytes;
    if (!is_new && quota.room_bytes < least_bytes) {
        // Up to twice the cap, so that a full player can still finish a run.
        const int64_t most_bytes = quota.room_bytes + cap_bytes;
        guest->room_bytes = most_bytes < least_bytes ? most_bytes : least_bytes;
    }
    guest->has_lost_replays |= quota.has_removed;
    if (guest->room_bytes <= 0 && quota_is_mostly_levels(&guest->player.store, cap_bytes)) {
        return problem_set(problem, 0, 0,
                           "Your space on this server is full of levels. Withdraw or delete one "
                           "in Levels.");
    }
    return guest->room_bytes > 0 ||
           problem_set(problem, 0, 0, "Your space on this server is full of suspended runs. %s",
                       is_new ? "Finish, give up or delete one in Replays."
                              : "Give up or delete one in Replays.");
}

int64_t guest_make_room_for(Player *player, int64_t bytes) {
    Guest *guest = (Guest *)player;
    const int64_t cap_bytes = caps_disk_bytes(&guest->caps);
    const Quota quota = quota_make_room_for(&player->store, cap_bytes, bytes, true);
    guest->has_lost_replays |= quota.has_removed;
    return quota.room_bytes;
}

void guest_allot_room(Guest *guest) {
    const Player *player = &guest->player;
    guest->run_cap_bytes = guest->room_bytes + quota_run_bytes(&player->store, &player->record);
    plan_next_check(guest, guest->room_bytes);
    if (guest->has_lost_replays) {
        session_tell(player->session, "To make room, old replays were removed. Your scores stay.");
        guest->has_lost_replays = false;
    }
}

static void pause_to_make_room(Player *player, int id) {
    Problem problem;
    if (player_resume(player, id, &problem)) {
        session_tell(player->session, "Paused to make room in your space on this server.");
    } else {
        session_show_title(player->session);
        session_tell_problem(player->session, &problem);
    }
}

void guest_check_disk(Guest *guest) {
    Player *player = &guest->player;
    if (guest->ticks_to_disk_check > 0 || player->autosave == NULL ||
        session_world(player->session)->run.status != STATUS_PLAYING) {
        return;
    }
    // In step pace, keys can bring ticks faster than they are written.
    if (session_settings(player->session)->pace == PLAY_PACE_STEP) {
        autosave_flush(player->autosave);
    }
    const RunRecord run = autosave_status(player->autosave).record;
    const int64_t room_bytes = guest->run_cap_bytes - quota_run_bytes(&player->store, &run);
    plan_next_check(guest, room_bytes);
    if (run.id != 0 && room_bytes < 0) {
        pause_to_make_room(player, run.id);
    }
}
