// For checking what bundled files and generated floors hold.
#pragma once

#include "underheel/level/bundle.h"
#include "underheel/level/level.h"

// Fails the test with the names of the file and of the term that it breaks.
#define REQUIRE(file, condition) require(file, condition, #condition)
void require(const BundledFile *file, bool holds, const char *condition);

int count_things(const Level *level, ThingKind kind);
int count_loot(const Level *level, LootKind kind);
int count_tiles(const Level *level, TileKind kind);
// Whether it has some of what sets its zone apart.
bool has_zone_mechanic(const Level *level);
