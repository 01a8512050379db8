// The torch's light on the floor of a maze.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/level/flood.h"

typedef struct {
    bool is_everywhere;
    Flood pool;
} FloorLight;

// Whether the light moves with the hero. Otherwise all is lit, or the view is from the side.
bool floor_light_moves(const World *world);

// It flows along the corridors. Whatever is on a lit tile is in the hero's sight.
FloorLight floor_light_cast(Viewpoint viewpoint);
void floor_light_free(FloorLight *light);

static inline bool floor_light_reaches(const FloorLight *light, Point tile) {
    return light->is_everywhere || flood_steps(&light->pool, tile) != FLOOD_UNREACHED;
}
