// Publishing for a player at a terminal. It takes a process of its own, which the script caps can
// end, while the player's keys go on working.
#pragma once

#include <sys/types.h>

#include "underheel/base/phrase.h"
#include "underheel/io/report.h"
#include "underheel/server/caps.h"
#include "underheel/store/store.h"

// Start from {0}.
typedef struct {
    pid_t process; // 0 while nothing is being published.
    int output;
} Publisher;

// The text and the name are as a Submission's. SIGCHLD comes when it has ended.
bool publisher_start(Publisher *publisher, const Store *player, const Caps *caps, Text text,
                     const char *name, Problem *problem);
// False if it has not ended. Otherwise `outcome` is what to tell the player.
bool publisher_finish(Publisher *publisher, Phrase *outcome);
void publisher_stop(Publisher *publisher);

// That process: `guest --publish-as KEY`, with the name and then the text on standard input.
ExitStatus publisher_run(const char *root, const char *key, const Caps *caps);
