// A run as the JSON of `runs` and `scores`. Users' programs depend on every name.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/store/runs.h"

// What is written as null.
typedef struct {
    bool seed; // With the hash, which would confirm a guess at it.
    bool recording;
} RunOmissions;

// Into an open object.
void run_json_write_members(JsonWriter *json, const Store *store, const StoredRun *run,
                            RunOmissions omits);
