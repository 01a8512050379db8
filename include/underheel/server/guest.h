// A player on a server.
#pragma once

#include "underheel/player/player.h"
#include "underheel/server/broadcast.h"
#include "underheel/server/connections.h"
#include "underheel/server/guest_sharing.h"
#include "underheel/server/news.h"

typedef enum {
    DISCONNECT_NONE,
    DISCONNECT_REPLACED,
    DISCONNECT_IDLE,
    DISCONNECT_DISMISSED,
} DisconnectReason;

typedef struct {
    Player player; // First, so that the player's callbacks can take their context for the guest.
    LiveClient player_client;
    Caps caps;
    Slot slot;
    int signals;
    int64_t active_ms;
    DisconnectReason disconnect_reason;
    int dismissal;
    News news;
    int unmarked_news_count; // Pieces that are told with the next frame.

    Broadcast broadcast;
    bool was_cut_off; // The connection is ending against the player's will.
    bool has_lost_replays;
    int64_t run_cap_bytes; // What the folder of the run in play may grow to.
    int64_t room_bytes;
    int64_t ticks_to_disk_check;

    ListSource games_source;
    Connections games;
    Sharing *sharing;
    const char *edited_name; // Of the level that their command asks to edit, or NULL.
} Guest;

// Plays on the terminal until the player leaves or is dismissed.
ExitStatus guest_play(const Store *store, const Caps *caps, Login *login);

// Each sets some of the player's callbacks.
void guest_add_run_hooks(Guest *guest);
void guest_add_games_list(Guest *guest);

// Brings what the list of games shows of the run in play up to date. A run that is over is not
// shown.
void guest_show_run(Guest *guest);
// Goes back into the run that the last connection was in, if it was cut off in one.
void guest_rejoin_run(Guest *guest);
// Saves and leaves the run in play, if any, for the next connection to rejoin.
void guest_interrupt_run(Guest *guest);

// Before a run starts or resumes. False if the player's share of the disk is full.
bool guest_make_room(Guest *guest, bool is_new, Problem *problem);
// As Hosting.make_room.
int64_t guest_make_room_for(Player *player, int64_t bytes);
// Gives that room to the run that has just been entered.
void guest_allot_room(Guest *guest);
// Call it after whatever may take ticks. It pauses a run that has outgrown its room, to make more.
void guest_check_disk(Guest *guest);
