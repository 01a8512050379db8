// What a server adds to a run: its place on the disk, its watchers, and the way back into it.
#include "underheel/server/guest.h"
#include "underheel/store/play_order.h"

// Kept from a run's start until the player leaves it, so that it outlasts even a crash.
static const char FLAG_IN_RUN[] = "in-run";

static bool may_play(Player *player, bool is_new, Problem *problem) {
    return guest_make_room((Guest *)player, is_new, problem);
}

static void entered(Player *player) {
    Guest *guest = (Guest *)player;
    store_set_flag(&player->store, FLAG_IN_RUN);
    broadcast_open(&guest->broadcast, player->store.root, &guest->slot.connection.key);
    guest->broadcast.hero_index = player->record.party.seat;
    guest_allot_room(guest);
}

static void stepped(Player *player, Commands commands, const World *world) {
    Guest *guest = (Guest *)player;
    broadcast_add(&guest->broadcast, commands, world);
    guest->ticks_to_disk_check--;
    if (world->run.status != STATUS_PLAYING) {
        store_clear_flag(&player->store, FLAG_IN_RUN);
    }
}

static void left(Player *player) {
    Guest *guest = (Guest *)player;
    broadcast_close(&guest->broadcast);
    slot_show_run(&guest->slot, NULL);
    if (!guest->was_cut_off) {
        store_clear_flag(&player->store, FLAG_IN_RUN);
    }
}

static void replace_connection(pid_t process) {
    kill(process, CONNECTION_REPLACED_SIGNAL);
}

void guest_add_run_hooks(Guest *guest) {
    guest->broadcast.listener = -1;
    guest->player.hosting = (Hosting){.may_play = may_play,
                                      .entered = entered,
                                      .stepped = stepped,
                                      .left = left,
                                      .make_room = guest_make_room_for,
                                      .replace_connection = replace_connection};
}

void guest_rejoin_run(Guest *guest) {
    Player *player = &guest->player;
    Problem problem;
    if (!store_has_flag(&player->store, FLAG_IN_RUN)) {
        return;
    }
    const int id = play_order_first(&player->store);
    const StoredRun run = runs_peek(&player->store, id, &problem);
    const bool is_discarded =
        id != 0 && (run.state == SAVE_MISSING || run.record.status != STATUS_PLAYING);
    if (is_discarded) {
        store_clear_flag(&player->store, FLAG_IN_RUN);
    } else if (!player_resume(player, id, &problem)) {
        store_clear_flag(&player->store, FLAG_IN_RUN);
        session_tell_problem(player->session, &problem);
    }
}

void guest_interrupt_run(Guest *guest) {
    guest->was_cut_off = true;
    player_leave_lobby(&guest->player);
    player_leave_run(&guest->player);
}
