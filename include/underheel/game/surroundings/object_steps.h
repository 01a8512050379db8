// What missiles, fuses, corpses and waves do in a tick.
#pragma once

#include "underheel/game/tick.h"

void objects_step(Tick tick);
