// The hero and the monsters.
#pragma once

#include "view/viewport.h"

// The monsters that show in a frame.
typedef struct {
    int count;
    uint16_t indices[MONSTERS_MAX];
} VisibleMonsters;

void actors_find(const Viewport *viewport, VisibleMonsters *visible);
bool actors_shows_head(const Viewport *viewport, const Monster *monster);
// Those that pass for chests, which are not among the visible.
void actors_draw_disguises(const Viewport *viewport);
void actors_draw_layer(const Viewport *viewport, const VisibleMonsters *visible, Layer layer);
void actors_draw_hero(const Viewport *viewport);

// As a list would show it: facing right, and a capital if it carries the key.
Sprite actors_portrait(const Appearance *appearance, const Monster *monster);

static inline const Monster *visible_monster(const Viewport *viewport,
                                             const VisibleMonsters *visible, int index) {
    return &viewport->world->monsters[visible->indices[index]];
}
