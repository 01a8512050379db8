// Rooms and vaults: small level files under levels/ that generators copy into a floor.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/dungeon/draft.h"

enum { TEMPLATE_VARIANTS = 4 };

// Reads a template. `variant` settles its chance tiles: either each 1 or each 2 is wall, either
// each 3 or each 4 is platform, and the others are floor.
bool template_parse(Level *template, const BundledFile *file, View view, int variant,
                    Problem *problem);

// Loads into draft->template one of the folder's files whose name starts with "any" or with the
// zone's. It favours the zone's own, and those that the floor has not used yet.
void template_load(Draft *draft, const char *folder);

// Where a template goes on the floor, and which way round.
typedef struct {
    Point first_tile;
    Point size;
    bool mirrored;
    bool upside_down;
} Plot;

// The floor's tile for one of the template's.
Point plot_tile(const Plot *plot, Point template_tile);
// How many tiles away the plot's nearest is: 0 inside it.
int plot_distance(const Plot *plot, Point tile);

// Copies the loaded template's tiles, scenery and things. Its loot and monsters are the caller's.
void template_stamp(Draft *draft, const Plot *plot);
// Lays as much of its loot as draft_offer_loot allows.
void template_lay_loot(Draft *draft, const Plot *plot);
