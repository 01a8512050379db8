// Which monsters show.
#pragma once

#include "view/viewport.h"

// The monsters that show in a frame.
typedef struct {
    int count;
    uint16_t indices[MONSTERS_MAX];
} VisibleMonsters;

void actors_find(const Viewport *viewport, VisibleMonsters *visible);
bool actors_shows_part(const Viewport *viewport, const Monster *monster, const Body *part);
bool actors_shows_head(const Viewport *viewport, const Monster *monster);
// Those that pass for chests, which are not among the visible.
void actors_draw_disguises(const Viewport *viewport);
void actors_draw_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer);

static inline const Monster *visible_monster(const Viewport *viewport,
                                             const VisibleMonsters *visible, int index) {
    return &viewport->world->monsters[visible->indices[index]];
}

// A key's carrier fools nobody.
static inline bool passes_for_chest(const Monster *monster) {
    return monster->mood == MOOD_DISGUISED && !monster->carries_key;
}

static inline bool actors_is_underground(const Monster *monster) {
    return monster->mood == MOOD_BURROWED || monster->mood == MOOD_SURFACING;
}
