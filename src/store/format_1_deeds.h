// Format 1 kept no deeds. These work out what can still be told of them.
#pragma once

#include <jansson.h>

#include "underheel/base/text.h"
#include "underheel/progress/deeds.h"

// A step of the upgrade: gives a run's record the zones and bosses that it reached, and its killer.
void format_1_deeds_add_to_record(json_t *record);
// Adds the best chain and the gear. It parses only the little of the save that it needs.
void format_1_deeds_add_of_save(Deeds *deeds, Text save);
