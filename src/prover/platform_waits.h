// How a search allows for the time, on a level with moving platforms. To tell every tick apart
// would multiply its states by every platform's round trip. So a coarse search ignores the time,
// but for a hero who rides, or has waited for a platform to come and has yet to land since.
#pragma once

#include "prover/simulation.h"

enum { PLATFORM_WAITS_MAX = 16 };

// The waits that end as a nearby platform comes to an end of its track, or level with the hero.
// There are none unless the hero is on the ground or a ladder. Returns how many.
int platform_waits_list(const Simulation *simulation, RouteStep waits[PLATFORM_WAITS_MAX]);
// After a step: a number for what the hero's next move is timed by, or 0 for nothing.
// It is the same wherever they have waited for the same thing.
Cue platform_waits_cue(const Simulation *simulation, bool has_waited);
// Of where the nearby platforms are in their round trips, to within this many ticks.
uint64_t platform_waits_hash_phases(const Simulation *simulation, int precision_ticks);
// Whether no platform can ever touch the hero where they stand.
bool platform_waits_are_undisturbed(const Simulation *simulation);
