// Where hearts were lost on one level, over many runs.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/sweep/playthrough.h"

typedef struct HeatMap HeatMap;

// It draws the level as it is in this world.
HeatMap *heat_map_create(const World *world);
void heat_map_free(HeatMap *map);
void heat_map_add(HeatMap *map, const Playthrough *playthrough);
// The tiles, with a digit wherever a heart was lost, and then the worst tiles by their places.
void heat_map_describe(const HeatMap *map, Buffer *text);
