// A world as JSON, with named fields, kinds by name, and the map itself.
#pragma once

#include <jansson.h>

#include "underheel/game/fields.h"

json_t *world_to_json(const World *world);
// Checks every range and invariant. After a failure the world is fit only to be overwritten.
bool world_from_json(World *world, const json_t *json, Problem *problem);

// The same for any struct with a table of fields.
json_t *record_to_json(const Field *fields, const void *record);
bool record_from_json(const Field *fields, void *record, const json_t *json, Problem *problem);

json_t *grid_to_json(const Grid *grid);
bool grid_from_json(Grid *grid, const json_t *json, Problem *problem);
