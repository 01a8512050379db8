// Levers and plates, and the gates and traps that they work.
#pragma once

#include "underheel/game/tick.h"

void triggers_pull_lever(Tick tick, Point tile);
// Something treads on this tile. A hero is not heavy.
void triggers_press_plate(Tick tick, Point tile, bool heavy);
// Whether a plate has clicked and its trap is about to spring.
bool triggers_plate_is_armed(const Thing *plate);
void triggers_spring_trap(Tick tick, const Thing *plate);
