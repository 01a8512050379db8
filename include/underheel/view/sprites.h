// What each thing looks like at rest, for the field and for lists alike.
#pragma once

#include "underheel/content/zones.h"
#include "underheel/level/things.h"
#include "underheel/view/canvas.h"
#include "underheel/view/look.h"

enum { TILE_COLUMNS = 2 };

// One tile of the screen.
typedef struct {
    Glyph halves[TILE_COLUMNS];
} Sprite;

Sprite sprite_of_monster(const Look *look, MonsterKind kind, Direction facing);
Sprite sprite_of_gear(const Look *look, GearKind kind);
Sprite sprite_of_loot(const Look *look, LootKind kind);
Sprite sprite_of_key(const Look *look);
Sprite sprite_of_tile(const Look *look, ZoneKind zone, View view, TileKind kind);
Sprite sprite_of_locked_exit(const Look *look);

// A letter and an arrow. The arrow has two frames, for a walk.
Sprite sprite_of_actor(const Look *look, uint32_t letter, Pen pen, Direction facing, int frame);
// A tile that moves shows this frame of itself.
Sprite sprite_of_tile_frame(const Look *look, ZoneKind zone, View view, TileKind kind, int frame);

// Returns the column after it.
int sprite_put(Canvas *canvas, Point at, Sprite sprite);
