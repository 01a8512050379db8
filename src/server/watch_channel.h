// The socket between a player and a watcher. A packet is a header, the commands of some ticks, and
// perhaps the keyframe that they end in, as JSON. A watcher's first has a keyframe and no ticks.
#pragma once

#include "underheel/server/login.h"

typedef struct {
    int16_t rules;
    int16_t hero_index;
    int32_t tick_count;
    uint64_t hash; // Of the world that the packet leads to.
} PacketHeader;

// Each returns a socket, or -1.
int watch_channel_listen(const char *root, const KeyId *key, int backlog);
int watch_channel_connect(const char *root, const KeyId *key);
