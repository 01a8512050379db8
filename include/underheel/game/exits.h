// A floor's ways on, and the words for where they lead.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/game/world.h"

// An exit's index is 0 for the first, "a", and 1 for the fork's, "b".
static inline int exits_count(const LevelInfo *info) {
    return (info->has_exit ? 1 : 0) + (info->has_fork ? 1 : 0);
}

static inline Point exits_tile(const LevelInfo *info, int exit_index) {
    return exit_index == 0 ? info->exit_tile : info->fork_tile;
}

// What lies below: "shaft, shop", "corridors, blackout", a boss's name, or where the zone changes
// "Crypt corridors, elite". It is ASCII, and empty for an exit that wins.
Phrase exits_label(const World *world, int exit_index);
