// Tiles that change for a while: crumbling floor, bricks, slime and portcullises.
#pragma once

#include "underheel/game/world.h"

void terrain_step(Tick tick);
void terrain_crack_under_hero(World *world);
void terrain_lay_slime(World *world, Point tile);
// False if there is no room.
bool terrain_lay_brick(World *world, Point tile);
void terrain_drop_portcullis(Tick tick, Point tile);
// Turns a cracked wall or a brick to floor.
void terrain_break(Tick tick, Point tile);

// Whether the hero or a monster is in the tile or stepping into it, so that it cannot turn solid.
bool terrain_is_claimed(const World *world, Point tile);
