// Bringing the JSON of an older format up to today's. Every reader of a stored world or run record
// comes through here, by way of world_from_json or run_record_from_json.
#pragma once

#include <jansson.h>

#include "underheel/base/problem.h"

// A world and a run record each hold this as "format". One with no such member is format 1.
enum { SAVE_FORMAT = 2 };

// One change to an object. A path is names and list indexes joined by dots: "heroes.0.hearts".
// A `*` stands for each element of a list, and `from` and `to` agree up to their last `*`.
//
//   {.to = "monsters.*.stun_ticks", .value = "0"}          a new field, with its value as JSON
//   {.from = "hero", .to = "heroes.0"}                     a moved or renamed field
//   {.from = "run.tick", .to = "run.par", .copies = true}  a new field that starts as another
//   {.from = "run.strikes"}                                a dropped field
//   {.convert = function}                                  anything else
typedef struct {
    const char *from;
    const char *to;
    const char *value;
    bool copies;
    void (*convert)(json_t *object);
} FormatChange;

// Makes the changes in order, up to a row of {0}. What a damaged object lacks is passed over.
void upgrade_apply(const FormatChange *changes, json_t *object);

// Each changes the object in place. False if its format is unknown.
bool upgrade_world(json_t *world, Problem *problem);
bool upgrade_run_record(json_t *record, Problem *problem);
