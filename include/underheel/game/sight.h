// What a hero can see, and what the heroes have seen.
#pragma once

#include "underheel/game/viewpoint.h"

enum {
    SENSE_TILES = 7, // How far a full torch lights.
    LEAST_LIGHT_TILES = 3,
};

// How far the light reaches now. It closes in as the torch burns: in corridors almost from the
// start, and in a shaft over the second half.
int sight_light_tiles(const World *world);

// How far that light reaches down a lane, or in side view. Past it nothing shows once it has closed
// in.
static inline int sight_lane_tiles(int light_tiles) {
    return 2 * light_tiles;
}

// Whether the heroes' map holds only the cells that bear CELL_SEEN. Otherwise it holds all.
bool sight_is_dark(const World *world);
// Whether the tile is on the heroes' map.
bool sight_knows(const World *world, Point tile);
// Whether something that moves shows on this tile: it is near, or in plain sight.
bool sight_reaches(Viewpoint viewpoint, Point tile);
// The same for a monster. A key's carrier, a reaper and one that attacks from afar always show.
bool sight_shows(Viewpoint viewpoint, const Monster *monster);
// The same for one of its monster_parts.
bool sight_shows_part(Viewpoint viewpoint, const Monster *monster, const Body *part);

// Maps what can be seen from the hero's tile.
void sight_explore(World *world, Hero *hero);
// Maps it all. False if it was lit anyway.
bool sight_map_floor(World *world);
// Call it when a tile stops blocking the view.
void sight_note_opening(World *world, Point tile);
