// A world or a run record as JSON, with named fields, kinds by name, and the map itself.
#pragma once

#include "underheel/game/state/fields.h"
#include "underheel/store/json_text.h"
#include "underheel/store/run_record.h"

json_t *world_to_json(const World *world);
// Upgrades the JSON in place, then checks every range and invariant. After a failure the world is
// fit only to be overwritten.
bool world_from_json(World *world, json_t *json, Problem *problem);
// Likewise, with an upgrade in place.
bool run_record_from_json(RunRecord *record, json_t *json, Problem *problem);

// A world or a run record, with the number of today's format.
void record_add_json(Buffer *text, const Field *fields, const void *record);
// A limit for json_parse that admits any such record, of any format.
size_t record_most_values(const Field *fields);

void grid_add_json(Buffer *text, const Grid *grid);
bool grid_from_json(Grid *grid, const json_t *json, Problem *problem);
