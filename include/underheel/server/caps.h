// How much of a server its guests may use.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/cli/options.h"

enum { MOST_CONNECTIONS = 10000 };

typedef enum {
    CAP_CONNECTIONS,
    CAP_KEY_CONNECTIONS,
    CAP_DISK_KIB,
    CAP_IDLE_SECONDS,
    CAP_SCRIPT_CPU_SECONDS,
    CAP_SCRIPT_MIB,
    CAP_SCRIPT_SECONDS,
    CAP_COUNT,
} Cap;

typedef struct {
    int of[CAP_COUNT];
} Caps;

#define CAPS_HELP                                                                                  \
    "  --max-connections N   connections in all (512)\n"                                           \
    "  --max-per-key N       connections for one key (4)\n"                                        \
    "  --max-disk KIB        each player's files (51200)\n"                                        \
    "  --idle SECONDS        save and drop a player who presses nothing (900)\n"                   \
    "  --script-cpu SECONDS  a script's processor time (10)\n"                                     \
    "  --script-memory MIB   a script's memory (128)\n"                                            \
    "  --script-time SECONDS a script's time by the clock (600)\n"

// Parses a command line of the caps' options and of `others`, of which there are at most 8.
bool caps_parse(Caps *caps, const Option *others, int argc, char **argv, Problem *problem);
// Adds the options that give these caps, each after a space.
void caps_add_options(const Caps *caps, Buffer *line);
int64_t caps_disk_bytes(const Caps *caps);
