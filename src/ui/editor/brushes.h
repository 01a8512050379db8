// All that the editor can paint, from the tables that the parser reads.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/level/level.h"
#include "underheel/view/letters/symbols.h"

typedef enum {
    GROUP_TILES,
    GROUP_SCENERY,
    GROUP_LOOT,
    GROUP_MONSTERS,
    GROUP_BOSSES,
    GROUP_THINGS,
    GROUP_COUNT,
} BrushGroup;

// It has a character, or else the keyword of a line of [things].
typedef struct {
    const char *name;
    const char *hint;
    const char *summary; // Of a thing, short enough for its row of the palette.
    BrushGroup group;
    uint32_t character;
    const char *keyword;
    bool is_named;    // Its name follows its keyword.
    bool has_gear;    // A piece of gear does.
    bool has_words;   // The author's own follow its tile.
    const char *verb; // Unless NULL, this and a second tile follow its tile.
    Symbol symbol;
} Brush;

enum {
    BRUSHES_MAX = (int)TILE_KIND_COUNT + SCENERY_KIND_COUNT + LOOT_KIND_COUNT + MONSTER_KIND_COUNT +
                  THING_KIND_COUNT + 2, // The start and the procession.
};

typedef struct {
    Layer layer;
    View view;
    ZoneKind zone;
    Appearance appearance;
} BrushSetting;

// Sorted by group.
typedef struct {
    BrushSetting setting;
    int count;
    Brush all[BRUSHES_MAX];
} Brushes;

// Those that are of use on that layer and in that view.
void brushes_list(Brushes *brushes, BrushSetting setting);
// Each is -1 if there is none.
int brushes_find_named(const Brushes *brushes, Text name);
int brushes_find_character(const Brushes *brushes, uint32_t character);

const char *brush_group_name(BrushGroup group);
// What its line has before the tile.
Phrase brush_words(const Brush *brush, GearKind gear);
// Whether it can fill a shape, rather than being placed one at a time.
bool brush_fills(const Brush *brush);
