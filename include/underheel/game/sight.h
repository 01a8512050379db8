// What a hero can see, and what the heroes have seen.
#pragma once

#include "underheel/game/viewpoint.h"

enum { SENSE_TILES = 7 };

// Whether the tile is on the heroes' map.
bool sight_knows(const World *world, Point tile);
// Whether something that moves shows on this tile: it is near, or in plain sight.
bool sight_reaches(Viewpoint viewpoint, Point tile);
// The same for a monster. The key's carrier always shows.
bool sight_shows(Viewpoint viewpoint, const Monster *monster);

// Maps what can be seen from the hero's tile.
void sight_explore(World *world, const Hero *hero);
// Call it when a tile stops blocking the view.
void sight_note_opening(World *world, Point tile);
