#include "underheel/view/meetings.h"

#include "underheel/game/sight.h"

enum {
    MONSTER_REACH_TILES = 9,
    TILE_REACH_TILES = 3,
    // These explain themselves.
    PLAIN_TILES = 1U << TILE_FLOOR | 1U << TILE_WALL | 1U << TILE_GATE_OPEN |
                  1U << TILE_GIVING_WAY | 1U << TILE_CRUMBLED,
    PLAIN_LOOT = 1U << LOOT_NONE | 1U << LOOT_COIN,
};

static bool has_met(uint32_t kinds, unsigned kind) {
    return (kinds >> kind & 1U) != 0;
}

static bool meet_monster(Meetings *meetings, News *news, const World *world) {
    uint32_t *met = &meetings->monsters[world->grid.view];
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (has_met(*met, monster->kind)) {
            continue;
        }
        const int tiles = point_distance(body_tile(&monster->body), hero_tile(world));
        if (monster_has(monster, TRAIT_BOSS) ||
            (tiles <= MONSTER_REACH_TILES && sight_shows(world, monster))) {
            *met |= 1U << monster->kind;
            news_say(news, world, INK_TEXT,
                     phrase_of("%s", monster_type(monster)->hints[world->grid.view]));
            return true;
        }
    }
    return false;
}

static bool introduce(News *news, const World *world, uint32_t *met, unsigned kind,
                      const char *name, const char *hint) {
    *met |= 1U << kind;
    news_say(news, world, INK_TEXT, phrase_of("%s: %s", name, hint));
    return true;
}

static bool meet_object(Meetings *meetings, News *news, const World *world) {
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const ObjectType *type = &object_types[object->kind];
        if (!has_met(meetings->objects, object->kind) &&
            point_distance(body_tile(&object->body), hero_tile(world)) <= SENSE_TILES) {
            return introduce(news, world, &meetings->objects, object->kind, type->name, type->hint);
        }
    }
    return false;
}

static bool meet_cell(Meetings *meetings, News *news, const World *world, Point tile) {
    const Cell *cell = &world->grid.cells[grid_index(&world->grid, tile)];
    if (!has_met(meetings->tiles | PLAIN_TILES, cell->tile) && sight_knows(world, tile)) {
        const TileType *type = &tile_types[cell->tile];
        return introduce(news, world, &meetings->tiles, cell->tile, type->name, type->hint);
    }
    if (!has_met(meetings->loot | PLAIN_LOOT, cell->loot) && sight_knows(world, tile)) {
        const LootType *type = &loot_types[cell->loot];
        return introduce(news, world, &meetings->loot, cell->loot, type->name, type->hint);
    }
    return false;
}

void meetings_look_around(Meetings *meetings, News *news, const World *world) {
    if (meet_monster(meetings, news, world) || meet_object(meetings, news, world)) {
        return;
    }
    const Point hero = hero_tile(world);
    const int right = int_min(hero.x + TILE_REACH_TILES, world->grid.width - 1);
    const int bottom = int_min(hero.y + TILE_REACH_TILES, world->grid.height - 1);
    for (int y = int_max(hero.y - TILE_REACH_TILES, 0); y <= bottom; y++) {
        for (int x = int_max(hero.x - TILE_REACH_TILES, 0); x <= right; x++) {
            if (meet_cell(meetings, news, world, (Point){x, y})) {
                return;
            }
        }
    }
}
