// Why a server ends a connection.
#pragma once

#include <signal.h>

// Its value is a Dismissal, which from kill() is the first.
#define DISMISSAL_SIGNAL SIGRTMIN

typedef enum {
    DISMISSAL_REVOKED,
    DISMISSAL_KICKED,
    DISMISSAL_BANNED,
    DISMISSAL_REMOVED,
    DISMISSAL_MOVED,
    DISMISSAL_COUNT,
} Dismissal;

// For any value of the signal. A signal handler may call it.
static inline const char *dismissal_message(int dismissal) {
    static const char *const messages[DISMISSAL_COUNT] = {
        [DISMISSAL_REVOKED] = "this server has withdrawn or changed your key's access",
        [DISMISSAL_KICKED] = "the host has disconnected you",
        [DISMISSAL_BANNED] = "the host has banned your key from this server",
        [DISMISSAL_REMOVED] = "the host has removed you from this server",
        [DISMISSAL_MOVED] = "the host has moved a player to or from your key",
    };
    return messages[dismissal > 0 && dismissal < DISMISSAL_COUNT ? dismissal : 0];
}
