// Finding where a member's copy of the run stands in their party's log.
#pragma once

#include "underheel/party/party.h"

// The part of the world's hash that a tick's entry holds.
static inline uint32_t catch_up_hash(const World *world) {
    return (uint32_t)world_hash(world);
}

// Whether the ticks that have been read lead on from this world.
bool catch_up_can_follow(const PartyState *state, const World *world);

// Reads the log, and leaves `world` where its ticks lead on from. Nearly always it is there
// already. After a change of rules or the loss of the log, the first member back offers their world
// in its place, and that then replaces the others'.
bool catch_up_prepare(Party *party, World *world, Problem *problem);
