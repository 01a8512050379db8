// A world as JSON, with named fields, kinds by name, and the map itself.
#pragma once

#include "underheel/game/state/fields.h"
#include "underheel/store/json_text.h"

json_t *world_to_json(const World *world);
// Checks every range and invariant. After a failure the world is fit only to be overwritten.
bool world_from_json(World *world, const json_t *json, Problem *problem);

// For any struct with a table of fields, such as a world.
void record_add_json(Buffer *text, const Field *fields, const void *record);
bool record_from_json(const Field *fields, void *record, const json_t *json, Problem *problem);

void grid_add_json(Buffer *text, const Grid *grid);
bool grid_from_json(Grid *grid, const json_t *json, Problem *problem);
