// The sprites that are built in, under levels/sprites/. Each is read when it is first needed.
#pragma once

#include "underheel/level/bundle.h"
#include "underheel/level/tile.h"
#include "view/sprites/sprite.h"

// Each is indexed by the enum of its name: HeroKind, MonsterKind and so on.
typedef enum {
    FOLDER_HEROES,
    FOLDER_MONSTERS,
    FOLDER_GEAR,
    FOLDER_TILES,
    FOLDER_LOOT,
    FOLDER_OBJECTS,
    FOLDER_THINGS,
    FOLDER_SCENERY,
    FOLDER_EFFECTS,
    FOLDER_MARKS,     // By MarkSprite.
    FOLDER_BACKDROPS, // By BackdropSprite.
    FOLDER_COUNT,
} SpriteFolder;

typedef enum {
    MARK_SPRITE_NONE,
    MARK_SPRITE_ALARM,
    MARK_SPRITE_LAVA,
    MARK_SPRITE_SLIME,
    MARK_SPRITE_LANCE,
    MARK_SPRITE_WARNING,
    MARK_SPRITE_STUNNED,
    MARK_SPRITE_ASLEEP,
    MARK_SPRITE_STILLED,
    MARK_SPRITE_SWIVELLING,
    MARK_SPRITE_FLEEING,
    MARK_SPRITE_KEY,
    MARK_SPRITE_COUNT,
} MarkSprite;

// What is behind a shaft.
typedef enum {
    BACKDROP_SPRITE_WINDOW,   // In the back wall. Its black is see-through.
    BACKDROP_SPRITE_DISTANCE, // What shows there, repeated.
    BACKDROP_SPRITE_COUNT,
} BackdropSprite;

typedef struct {
    SpriteFolder folder;
    int index;
} SpriteId;

// Start from {0}.
typedef struct {
    ZoneKind zone;
    Sprite *sprites[FOLDER_COUNT]; // By index.
} SpriteLibrary;

void sprite_library_free(SpriteLibrary *library);
void sprite_library_set_zone(SpriteLibrary *library, ZoneKind zone);
// It lasts until the zone changes. One whose file is missing or faulty has no poses.
const Sprite *sprite_library_get(SpriteLibrary *library, SpriteId id);

const char *sprite_folder_path(SpriteFolder folder);
int sprite_folder_count(SpriteFolder folder);
// NULL for an index that has no sprite, such as LOOT_NONE.
const char *sprite_id_name(SpriteId id);
// The zone's own, or else the common one, or else NULL.
const BundledFile *sprite_id_file(SpriteId id, ZoneKind zone);
// A problem names the file.
bool sprite_load(const BundledFile *file, ZoneKind zone, Sprite *sprite, Problem *problem);
