// What a guest's Levels screen has of the server's levels, and publishing from the screen.
#pragma once

#include "underheel/player/player.h"
#include "underheel/server/caps.h"

typedef struct Sharing Sharing;

// Before player_open. Both arguments must outlast it.
Sharing *sharing_create(Player *player, const Caps *caps);
// After player_open: adds a key to the page of the player's own levels.
void sharing_add_publish_key(Sharing *sharing);
// It abandons whatever is being published.
void sharing_free(Sharing *sharing);

// Whether the player's --level names a published level, or one of the host's.
bool sharing_is_requested(const Sharing *sharing);
bool sharing_start_requested(Sharing *sharing, Problem *problem);
// Call it on SIGCHLD. It tells the player how their publishing has gone.
void sharing_check_publishing(Sharing *sharing);
void sharing_stop_publishing(Sharing *sharing);
