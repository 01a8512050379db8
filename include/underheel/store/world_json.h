// A world or a run record as JSON, with named fields, kinds by name, and the map itself.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/game/state/fields.h"
#include "underheel/store/json_parse.h"
#include "underheel/store/run_record.h"

// Upgrades the JSON in place, then checks every range and invariant. After a failure the world is
// fit only to be overwritten.
bool world_from_json(World *world, json_t *json, Problem *problem);
// Likewise, with an upgrade in place.
bool run_record_from_json(RunRecord *record, json_t *json, Problem *problem);

// For any other record, with no upgrade.
bool fields_from_json(const Field *fields, void *record, const json_t *json, Problem *problem);

// A world or a run record, with the number of today's format.
void fields_write_json(JsonWriter *json, const char *name, const Field *fields, const void *record);
// The same on its own, in the compact layout.
void fields_add_json(Buffer *text, const Field *fields, const void *record);
// A limit for json_parse that admits any such record, of any format.
size_t fields_most_values(const Field *fields);

void grid_write_json(JsonWriter *json, const char *name, const Grid *grid);
bool grid_from_json(Grid *grid, const json_t *json, Problem *problem);
