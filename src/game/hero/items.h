// Using the held item.
#pragma once

#include "underheel/game/tick.h"

void items_use(Tick tick, Hero *hero);
