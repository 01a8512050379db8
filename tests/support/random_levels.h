// Small levels of random tiles, as no designer would draw them.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/random.h"

// Adds a level of either view, up to 16 by 8 tiles, with up to three monsters and two levers.
// It may be no level: a lever can be on the start.
void random_level_write_small(Buffer *text, Random *random);
