// What a server adds to a run: its place on the disk, its watchers, and the way back into it.
#include "underheel/app/hosting/allowance.h"
#include "underheel/app/hosting/guest.h"
#include "underheel/store/play_order.h"

enum { BYTES_PER_KIB = 1024 };

// Kept from a run's start until the player leaves it, so that it outlasts even a crash.
static const char MARK_IN_RUN[] = "in-run";

static bool may_play(Player *player, bool is_new, Problem *problem) {
    Guest *guest = (Guest *)player;
    const int64_t cap_bytes = (int64_t)guest->caps.of[CAP_DISK_KIB] * BYTES_PER_KIB;
    const Allowance allowance = allowance_make_room(&player->store, cap_bytes);
    // Runs in progress may use as much again, so that a full player can always finish one.
    guest->room_bytes = allowance.room_bytes + (is_new ? 0 : cap_bytes);
    guest->run_cap_bytes = 0;
    guest->has_lost_replays |= allowance.has_removed;
    return guest->room_bytes > 0 ||
           problem_set(problem, 0, 0, "Your space on this server is full of suspended runs. %s",
                       is_new ? "Finish, give up or delete one in Replays."
                              : "Give up or delete one in Replays.");
}

static void show_run(Guest *guest, const World *world) {
    RunRecord shown = guest->player.record;
    run_record_note_world(&shown, world);
    seat_show_run(&guest->seat, &shown);
}

static void entered(Player *player, const World *world) {
    Guest *guest = (Guest *)player;
    store_mark_first(&player->store, MARK_IN_RUN);
    broadcast_open(&guest->broadcast, player->store.root, &guest->seat.occupant.key);
    show_run(guest, world);
    if (guest->has_lost_replays) {
        session_tell(player->session, "To make room, old replays were removed. Your scores stay.");
        guest->has_lost_replays = false;
    }
}

static void stepped(Player *player, Command command, const World *world) {
    Guest *guest = (Guest *)player;
    broadcast_add(&guest->broadcast, command);
    if (world->run.status != STATUS_PLAYING) {
        store_unmark(&player->store, MARK_IN_RUN);
    } else if (world->floor.tick == 0) {
        show_run(guest, world);
    }
}

static void left(Player *player) {
    Guest *guest = (Guest *)player;
    broadcast_close(&guest->broadcast);
    seat_show_run(&guest->seat, NULL);
    if (!guest->was_cut_off) {
        store_unmark(&player->store, MARK_IN_RUN);
    }
}

void guest_host_runs(Guest *guest) {
    guest->broadcast.listener = -1;
    guest->player.hosting =
        (Hosting){.may_play = may_play, .entered = entered, .stepped = stepped, .left = left};
}

void guest_rejoin_run(Guest *guest) {
    Player *player = &guest->player;
    Problem problem;
    if (!store_has_mark(&player->store, MARK_IN_RUN)) {
        return;
    }
    const int id = play_order_first(&player->store);
    const StoredRun run = runs_peek(&player->store, id, &problem);
    const bool is_discarded =
        id != 0 && (run.state == SAVE_MISSING || run.header.record.status != STATUS_PLAYING);
    if (is_discarded) {
        store_unmark(&player->store, MARK_IN_RUN);
    } else if (!player_resume(player, id, &problem)) {
        store_unmark(&player->store, MARK_IN_RUN);
        session_tell_problem(player->session, &problem);
    }
}

void guest_interrupt_run(Guest *guest) {
    guest->was_cut_off = true;
    player_leave_run(&guest->player);
}

void guest_mind_disk(Guest *guest) {
    Player *player = &guest->player;
    const bool is_in_run =
        player->scribe != NULL && session_world(player->session)->run.status == STATUS_PLAYING;
    const int id = is_in_run ? scribe_news(player->scribe).record.id : 0;
    if (id == 0) {
        return;
    }
    const int64_t bytes = allowance_run_bytes(&player->store, id);
    if (guest->run_cap_bytes == 0) {
        guest->run_cap_bytes = bytes + guest->room_bytes;
    }
    Problem problem;
    if (bytes <= guest->run_cap_bytes) {
        return;
    }
    if (player_resume(player, id, &problem)) {
        session_tell(player->session, "Paused to make room in your space on this server.");
    } else {
        session_show_title(player->session);
        session_tell_problem(player->session, &problem);
    }
}
