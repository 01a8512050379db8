#include "view/sprites/sprite_platforms.h"

#include "view/sprites/sprite_map.h"

static Stamp stamp_of(const Viewport *viewport, const Thing *thing, const char *state, Point tile) {
    return sprite_map_on_tile(viewport, (SpriteId){FOLDER_THINGS, (int)thing->kind}, state, tile);
}

static void draw_track(const Viewport *viewport, const Thing *thing, Point tile) {
    Stamp stamp = stamp_of(viewport, thing, "track", tile);
    stamp.is_mirrored = thing->kind == THING_LIFT && tile.x != thing->tile.x;
    sprite_map_stamp(viewport, stamp, PRIORITY_OVERLAY);
}

static void draw_deck(const Viewport *viewport, const Thing *thing) {
    const Platform platform = thing_platform(thing);
    const Point corner = platform_corner(&platform, (uint32_t)viewport->world->floor.tick);
    Stamp stamp = stamp_of(viewport, thing, "", thing->tile);
    for (int i = 0; i < platform.width; i++) {
        stamp.at = place_pixel(viewport, point_add(corner, tile_centre((Point){i, 0})));
        sprite_map_stamp(viewport, stamp, PRIORITY_FEATURE);
    }
}

static void draw_loot(const Viewport *viewport, LootKind loot, Point at) {
    Stamp stamp =
        sprite_map_on_tile(viewport, (SpriteId){FOLDER_LOOT, (int)loot}, "", tile_under(at));
    stamp.at = place_pixel(viewport, at);
    sprite_map_stamp(viewport, stamp, PRIORITY_FEATURE);
}

const PlatformRenderer sprite_platforms = {
    .track = draw_track, .deck = draw_deck, .loot = draw_loot};
