// A run as it is played, for whoever watches: its timeline, sent piece by piece.
// The player's side never waits. A watcher that falls behind is dropped, and connects again.
#pragma once

#include "underheel/game/timeline.h"
#include "underheel/server/login.h"

enum { BROADCAST_MOST_WATCHERS = 64 };

// Start from {.listener = -1}. While that is -1, nothing is sent.
typedef struct {
    int listener;   // Readable when a watcher waits for broadcast_accept.
    int hero_index; // The player's, whom watchers follow.
    int watchers[BROADCAST_MOST_WATCHERS];
    int watcher_count;
    Timeline unsent;
} Broadcast;

void broadcast_open(Broadcast *broadcast, const char *root, const KeyId *key);
void broadcast_close(Broadcast *broadcast);
void broadcast_accept(Broadcast *broadcast, const World *world);
// In both, `world` is what the commands so far have led to.
void broadcast_add(Broadcast *broadcast, Commands commands, const World *world);
void broadcast_flush(Broadcast *broadcast, const World *world);
