// The watcher's side of a broadcast: it follows the player's run on a world of its own.
#pragma once

#include "underheel/server/login.h"
#include "underheel/view/scene.h"

typedef enum {
    RECEIVER_DISCONNECTED,
    RECEIVER_CONNECTING, // No world has come yet.
    RECEIVER_LIVE,
    RECEIVER_INCOMPATIBLE, // From a build that plays by other rules.
} ReceiverState;

typedef struct {
    int socket; // Readable when receiver_read has work.
    ReceiverState state;
    World *world;
    int hero_index; // The one to follow.
    Scene *scene;
} Receiver;

Receiver receiver_create(void);
void receiver_free(Receiver *receiver);
// Only while it is disconnected.
void receiver_connect(Receiver *receiver, const char *root, const KeyId *key);
void receiver_read(Receiver *receiver);
