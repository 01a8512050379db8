// What each thing looks like at rest, for the map and for lists alike.
#pragma once

#include "underheel/content/zones.h"
#include "underheel/level/things.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

enum { TILE_COLUMNS = 2 };

// One tile of the screen.
typedef struct {
    Glyph halves[TILE_COLUMNS];
} Symbol;

Symbol symbol_of_monster(const Appearance *appearance, MonsterKind kind, Direction facing);
Symbol symbol_of_gear(const Appearance *appearance, GearKind kind);
Symbol symbol_of_loot(const Appearance *appearance, LootKind kind);
Symbol symbol_of_tile(const Appearance *appearance, ZoneKind zone, View view, TileKind kind);
Symbol symbol_of_locked_exit(const Appearance *appearance);

// A letter and an arrow. The arrow has two frames, for a walk.
Symbol symbol_of_actor(const Appearance *appearance, uint32_t letter, Pen pen, Direction facing,
                       int frame);
// A tile that moves shows this frame of itself.
Symbol symbol_of_tile_frame(const Appearance *appearance, ZoneKind zone, View view, TileKind kind,
                            int frame);

// Returns the column after it.
int symbol_put(Canvas *canvas, Point at, Symbol symbol);
