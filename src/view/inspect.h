// Words for what is at a place: under look mode's cursor, or within the hero's reach.
#pragma once

#include "view/messages.h"

// Names the topmost thing that the hero knows of there.
void inspect_tile(Viewpoint viewpoint, const char *member_names, Point tile, Message *line);
// What the act key would do, or what a sign nearby says. False if there is nothing to say.
bool inspect_surroundings(Viewpoint viewpoint, const char *member_names, const char *act_key,
                          Message *line);
// Each is NULL if none is alive on the floor.
const Monster *inspect_nearest_carrier(Viewpoint viewpoint);
const Monster *inspect_boss(const World *world);
// A lair's is about its boss: it suits the hero, follows the boss's phases, and goes with it.
const char *inspect_level_hint(Viewpoint viewpoint);
