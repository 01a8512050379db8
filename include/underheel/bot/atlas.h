// Where each stock move leads from each foothold, found by playing it through the real mover.
#pragma once

#include "underheel/bot/move.h"
#include "underheel/bot/perception.h"

typedef struct {
    Move move;
    int16_t cost_ticks; // Its time, and more for effort and risk.
    int to;             // A grid_index: a foothold, or a prize that the move passes through.
} Link;

typedef struct {
    Link *all;
    int count;
} Links;

typedef struct AtlasPage AtlasPage;

typedef struct {
    const Belief *belief;
    AtlasPage *pages; // One for each cell.
    int page_count;
} Atlas;

// For the belief's present floor. Start from {0}; it may be opened again.
void atlas_open(Atlas *atlas, const Belief *belief);
void atlas_close(Atlas *atlas);
// The cheapest link to each place. They are worked out when first asked for, and kept until the
// tiles that they cross change.
Links atlas_links(Atlas *atlas, Point tile);
// Whether the links from this tile were ever asked for.
bool atlas_has_page(const Atlas *atlas, Point tile);
