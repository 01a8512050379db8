// The monsters and objects that a hero sees. They are listed by place, from the top left, and with
// no id: the world's own order and ids would tell of those that are out of sight.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/game/viewpoint.h"

// Each writes a list into an open object.
void sightings_write_monsters(JsonWriter *json, Viewpoint viewpoint);
void sightings_write_objects(JsonWriter *json, Viewpoint viewpoint);
