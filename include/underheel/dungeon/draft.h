// A floor while a generator works on it.
#pragma once

#include "underheel/content/run_plan.h"
#include "underheel/dungeon/placement.h"
#include "underheel/level/bundle.h"
#include "underheel/level/level.h"

enum { DRAFT_MAX_TEMPLATES = 48 };

typedef struct {
    Level *level;
    uint64_t seed;
    FloorPlan plan;
    Random random;
    Level *template; // The one last loaded.
    int used_count;
    const BundledFile *used[DRAFT_MAX_TEMPLATES];
} Draft;

// One try at a floor, with no proof. Release it with draft_free.
Draft draft_create(Level *level, uint64_t seed, FloorId floor, int attempt);
void draft_free(Draft *draft);

static inline View draft_view(const Draft *draft) {
    return draft->plan.view;
}

// Starts the level as solid wall.
void draft_fill(Draft *draft, int width, int height);
// Anywhere clear of the start.
Placement draft_placement(const Draft *draft);
// Lays loot if the placement routine allows it there, in the air or not.
bool draft_offer_loot(Draft *draft, Point tile, LootKind loot);
// Whether no monster so far starts within this many tiles.
bool draft_is_lonely(const Draft *draft, Point tile, int tiles);
