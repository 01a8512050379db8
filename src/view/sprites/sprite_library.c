#include "view/sprites/sprite_library.h"

#include "underheel/base/memory.h"
#include "underheel/base/phrase.h"
#include "view/effects.h"
#include "view/object_looks.h"

static const struct {
    const char *path;
    int count;
} folders[FOLDER_COUNT] = {
    [FOLDER_HEROES] = {"sprites/heroes", HERO_KIND_COUNT},
    [FOLDER_MONSTERS] = {"sprites/monsters", MONSTER_KIND_COUNT},
    [FOLDER_GEAR] = {"sprites/gear", GEAR_KIND_COUNT},
    [FOLDER_TILES] = {"sprites/tiles", TILE_KIND_COUNT},
    [FOLDER_LOOT] = {"sprites/loot", LOOT_KIND_COUNT},
    [FOLDER_OBJECTS] = {"sprites/objects", OBJECT_LOOK_COUNT},
    [FOLDER_THINGS] = {"sprites/things", THING_KIND_COUNT},
    [FOLDER_SCENERY] = {"sprites/scenery", SCENERY_KIND_COUNT},
    [FOLDER_EFFECTS] = {"sprites/effects", EFFECT_SHAPE_COUNT},
    [FOLDER_MARKS] = {"sprites/marks", MARK_SPRITE_COUNT},
    [FOLDER_BACKDROPS] = {"sprites/backdrops", BACKDROP_SPRITE_COUNT},
};

static const char *const scenery_names[SCENERY_KIND_COUNT] = {
    [SCENERY_BRICKWORK] = "brickwork", [SCENERY_SHADOW] = "shadow", [SCENERY_PILLAR] = "pillar",
    [SCENERY_CHAIN] = "chain",         [SCENERY_TORCH] = "torch",   [SCENERY_TUFT] = "tuft",
    [SCENERY_COBWEB] = "cobweb",       [SCENERY_VESSEL] = "vessel", [SCENERY_MARKER] = "marker",
    [SCENERY_WATER] = "water",         [SCENERY_BEAM] = "beam",     [SCENERY_GRAVEL] = "gravel",
};

// The other shapes are computed.
static const char *const effect_names[EFFECT_SHAPE_COUNT] = {
    [EFFECT_PUFF] = "puff", [EFFECT_DEBRIS] = "debris", [EFFECT_BLAST] = "blast"};

static const char *const mark_names[MARK_SPRITE_COUNT] = {
    [MARK_SPRITE_ALARM] = "alarm",
    [MARK_SPRITE_LAVA] = "lava",
    [MARK_SPRITE_SLIME] = "slime",
    [MARK_SPRITE_LANCE] = "lance",
    [MARK_SPRITE_WARNING] = "warning",
    [MARK_SPRITE_STUNNED] = "stunned",
    [MARK_SPRITE_ASLEEP] = "asleep",
    [MARK_SPRITE_STILLED] = "stilled",
    [MARK_SPRITE_SWIVELLING] = "swivelling",
    [MARK_SPRITE_FLEEING] = "fleeing",
    [MARK_SPRITE_KEY] = "key",
};

const char *sprite_folder_path(SpriteFolder folder) {
    return folders[folder].path;
}

int sprite_folder_count(SpriteFolder folder) {
    return folders[folder].count;
}

const char *sprite_id_name(SpriteId id) {
    switch (id.folder) {
    case FOLDER_HEROES:
        return hero_types[id.index].name;
    case FOLDER_MONSTERS:
        return monster_types[id.index].name;
    case FOLDER_GEAR:
        return id.index != GEAR_NONE ? gear_types[id.index].name : NULL;
    case FOLDER_TILES:
        return tile_types[id.index].name;
    case FOLDER_LOOT:
        return id.index != LOOT_NONE ? loot_types[id.index].name : NULL;
    case FOLDER_OBJECTS:
        return id.index != OBJECT_WAVE ? object_look_name(id.index) : NULL;
    case FOLDER_THINGS: // A plate is drawn as the tile that it lays.
        return thing_types[id.index].tile == TILE_FLOOR ? thing_types[id.index].name : NULL;
    case FOLDER_SCENERY:
        return scenery_names[id.index];
    case FOLDER_EFFECTS:
        return effect_names[id.index];
    case FOLDER_BACKDROPS:
        return id.index == BACKDROP_SPRITE_WINDOW ? "window" : "distance";
    default:
        return mark_names[id.index];
    }
}

const BundledFile *sprite_id_file(SpriteId id, ZoneKind zone) {
    const char *name = sprite_id_name(id);
    if (name == NULL) {
        return NULL;
    }
    const char *path = folders[id.folder].path;
    const Phrase zones_name = phrase_of("%s %s", zone_types[zone].name, name);
    const BundledFile *own = bundle_find(path, text_of(zones_name.text));
    return own != NULL ? own : bundle_find(path, text_of(name));
}

bool sprite_load(const BundledFile *file, ZoneKind zone, Sprite *sprite, Problem *problem) {
    return sprite_parse(file->text, zone, sprite, problem) ||
           problem_in_file(problem, phrase_of("levels/%s/%s.txt", file->folder, file->name).text);
}

void sprite_library_free(SpriteLibrary *library) {
    for (SpriteFolder folder = 0; folder < FOLDER_COUNT; folder++) {
        for (int i = 0; library->sprites[folder] != NULL && i < folders[folder].count; i++) {
            sprite_free(&library->sprites[folder][i]);
        }
        free(library->sprites[folder]);
        library->sprites[folder] = NULL;
    }
}

void sprite_library_set_zone(SpriteLibrary *library, ZoneKind zone) {
    if (zone != library->zone) {
        sprite_library_free(library);
        library->zone = zone;
    }
}

const Sprite *sprite_library_get(SpriteLibrary *library, SpriteId id) {
    if (library->sprites[id.folder] == NULL) {
        library->sprites[id.folder] =
            memory_zeroed((size_t)folders[id.folder].count, sizeof(Sprite));
    }
    Sprite *sprite = &library->sprites[id.folder][id.index];
    const BundledFile *file = sprite->pose_count == 0 ? sprite_id_file(id, library->zone) : NULL;
    if (file != NULL) {
        Problem reported_by_tests;
        sprite_load(file, library->zone, sprite, &reported_by_tests);
    }
    return sprite;
}
