// Changing tiles for a while: crumbling floor, bricks and slime. tile_timers.h changes them back.
#pragma once

#include "underheel/game/tick.h"

// False if there are too many.
bool terrain_start_timer(World *world, TimerKind kind, Point tile, int ticks);
void terrain_crack_under(World *world, const Hero *hero);
void terrain_lay_slime(World *world, Point tile);
// False if there is no room.
bool terrain_lay_brick(World *world, Point tile, int ticks);
// Turns a cracked wall or a brick to floor.
void terrain_break(Tick tick, Point tile);
