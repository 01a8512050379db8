// The tiles that the heroes know, as rows of characters and a legend.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/game/world.h"

// The JSON last written, which most ticks leave as it is. Start from {0}.
typedef struct {
    uint64_t source_hash;
    Buffer rows;
    Buffer legend;
} ExploredMap;

void explored_map_free(ExploredMap *map);
// Writes "map" and "legend" into an open object.
void explored_map_write(ExploredMap *map, const World *world, JsonWriter *json);
