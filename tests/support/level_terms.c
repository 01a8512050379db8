#include "level_terms.h"

#include "cmocka_all.h"

void require(const BundledFile *file, bool holds, const char *condition) {
    if (!holds) {
        fail_msg("levels/%s/%s.txt breaks: %s", file->folder, file->name, condition);
    }
}

int count_things(const Level *level, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < level->things.count; i++) {
        count += level->things.all[i].kind == kind;
    }
    return count;
}

int count_loot(const Level *level, LootKind kind) {
    int count = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        count += level->grid.cells[i].loot == kind;
    }
    return count;
}

int count_tiles(const Level *level, TileKind kind) {
    int count = 0;
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        count += level->grid.cells[i].tile == kind;
    }
    return count;
}

bool has_zone_mechanic(const Level *level) {
    switch (level->info.zone) {
    case ZONE_CELLARS:
        return count_loot(level, LOOT_CASK) > 0;
    case ZONE_CRYPT:
        return count_loot(level, LOOT_BRAZIER) > 0 && count_things(level, THING_DART_PLATE) > 0;
    case ZONE_CISTERN:
        return count_tiles(level, TILE_WATER) > 0;
    case ZONE_GROTTO:
        return count_tiles(level, TILE_CRUMBLING) + count_tiles(level, TILE_SPRING) > 0;
    case ZONE_CLOCKWORKS:
        return count_tiles(level, TILE_DOOR_OPEN) + count_tiles(level, TILE_DOOR_SHUT) > 0;
    default:
        return count_tiles(level, TILE_VENT) > 0;
    }
}
