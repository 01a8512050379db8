#include "view/sprites/sprite_objects.h"

#include "underheel/base/phrase.h"
#include "underheel/view/canvas_text.h"
#include "underheel/view/palette.h"
#include "view/object_looks.h"

enum {
    SPIN_TICKS = 2,
    KEY_OUTLINE_COLOUR = 94,
    DUE_COLOUR = 124,
};

void sprite_objects_write(const Viewport *viewport, Point place, const char *text, Pen pen) {
    const Area map = viewport->map;
    const int columns = text_columns_of(text);
    const Point start = {place.x + (viewport->tile_size.x - columns) / 2, place.y};
    if (area_contains(map, start) && start.x + columns <= map.left + map.columns) {
        text_draw(viewport->canvas, start, text, pen_styled(pen, STYLE_BOLD));
    }
}

// Under the ware, where neither its buyer nor the next ware is.
static void draw_price(const Viewport *viewport, const Thing *thing) {
    const Point below = viewport_tile_place(viewport, point_step(thing->tile, DIRECTION_DOWN, 1));
    if (thing->kind == THING_WARE) {
        const bool affords = world_coins(viewport->world, viewport->hero) >= thing->price;
        sprite_objects_write(viewport, below, phrase_of("$%d", thing->price).text,
                             palette_hue(viewport->appearance, affords ? HUE_YELLOW : HUE_GREY));
    } else if (thing->kind == THING_ALTAR) {
        sprite_objects_write(viewport, below, "-♥", palette_hue(viewport->appearance, HUE_RED));
    }
}

void sprite_objects_draw_thing(const Viewport *viewport, const Thing *thing) {
    const SpriteId id = {FOLDER_THINGS, (int)thing->kind};
    if (sprite_id_name(id) == NULL || (thing->spent && thing->kind == THING_KEEPER)) {
        return;
    }
    sprite_map_stamp(viewport,
                     sprite_map_on_tile(viewport, id, thing->spent ? "spent" : "", thing->tile),
                     PRIORITY_FEATURE);
    if (thing_types[thing->kind].has_gear && !thing->spent) {
        Stamp gear = sprite_map_on_tile(viewport, (SpriteId){FOLDER_GEAR, (int)thing->gear}, "",
                                        thing->tile);
        gear.at.y -= tile_pixels_of(viewport) / (thing->kind == THING_ALTAR ? 2 : 3);
        sprite_map_stamp(viewport, gear, PRIORITY_FEATURE);
        draw_price(viewport, thing);
    }
}

void sprite_objects_draw_key(const Viewport *viewport, Point tile) {
    Stamp stamp = sprite_map_on_tile(viewport, (SpriteId){FOLDER_LOOT, LOOT_KEY}, "", tile);
    stamp.outline = KEY_OUTLINE_COLOUR;
    sprite_map_stamp(viewport, stamp, PRIORITY_SIGN);
}

void sprite_objects_draw(const Viewport *viewport, const Object *object) {
    Stamp stamp = sprite_map_facing(viewport, (SpriteId){FOLDER_OBJECTS, object_look(object)},
                                    object->body.at, object->body.facing);
    const bool spins = object->kind == OBJECT_BOOMERANG || object->kind == OBJECT_BARREL;
    stamp.frame = spins ? object->ticks_left / SPIN_TICKS : sprite_map_idle_frame(viewport);
    const bool is_due = object->ticks_left < TICKS_PER_SECOND &&
                        (object->kind == OBJECT_BOMB || object->kind == OBJECT_RISING_CORPSE);
    stamp.outline = is_due && !viewport_flashes(viewport) ? DUE_COLOUR : COLOUR_CLEAR;
    sprite_map_stamp(viewport, stamp,
                     object_look_is_harmless(object) ? PRIORITY_SIGN : PRIORITY_DANGER);
}
