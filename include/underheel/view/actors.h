// The hero and the monsters, and the signs of what they are about to do.
#pragma once

#include "underheel/view/stage.h"

// The monsters that show in a frame.
typedef struct {
    int count;
    uint16_t indices[MONSTERS_MAX];
} Cast;

void actors_find(const Stage *stage, Cast *cast);
// Lanes and badges. They come before the actors, so that they hide none.
void actors_draw_warnings(const Stage *stage, const Cast *cast);
void actors_draw_layer(const Stage *stage, const Cast *cast, Layer layer);
void actors_draw_hero(const Stage *stage);

// As a list would show it: facing right, and a capital if it carries the key.
Sprite actors_portrait(const Look *look, const Monster *monster);

static inline const Monster *cast_member(const Stage *stage, const Cast *cast, int index) {
    return &stage->world->monsters[cast->indices[index]];
}
