#include "view/floor_objects.h"

#include "underheel/game/sight.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/view/palette.h"

enum {
    FUSE_TICKS_PER_DIGIT = 10,
    SPIN_TICKS = 2,
};

// A second frame is for one that is spent. Gear goes over the first column.
static const SpriteDef thing_sprites[THING_KIND_COUNT] = {
    [THING_PRIZE] = {.unicode = U" ˙  ", .ascii = " '  ", .fg = TONE_WHITE},
    [THING_KEEPER] = {.unicode = U"p$  ", .ascii = "p$  ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [THING_ALTAR] = {.unicode = U"╥‡╥╥", .ascii = "_+_+", .fg = TONE_VIOLET, .style = STYLE_BOLD},
    [THING_LEVER] = {.unicode = U"╲▖▗╱", .ascii = "\\../", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [THING_SIGN] = {.unicode = U"≡≡", .ascii = "\"\"", .fg = TONE_BROWN, .style = STYLE_REVERSE},
};

// A missile has a frame for each direction.
static const SpriteDef object_sprites[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.unicode = U"←─↑ ─→↓ ",
                      .ascii = "<-| ->| ",
                      .fg = TONE_RED,
                      .style = STYLE_BOLD},
    [OBJECT_DART] = {.unicode = U"←╴↑ ╶→↓ ",
                     .ascii = "<-| ->| ",
                     .fg = TONE_RED,
                     .style = STYLE_BOLD},
    [OBJECT_BOOMERANG] = {.unicode = U"┌ ┐ ┘ └ ",
                          .ascii = "/ - \\ | ",
                          .fg = TONE_ORANGE,
                          .style = STYLE_BOLD},
    [OBJECT_BOMB] = {.unicode = U"● ", .ascii = "* ", .fg = TONE_RED, .style = STYLE_BOLD},
    [OBJECT_SNARE] = {.unicode = U"╰╯", .ascii = "\\/", .fg = TONE_GREEN, .style = STYLE_BOLD},
    [OBJECT_SLIDING_CORPSE] = {.unicode = U"%≡", .ascii = "%=", .fg = TONE_GREY},
    [OBJECT_RISING_CORPSE] = {.unicode = U"%..%", .ascii = "%..%", .fg = TONE_GREEN},
};

static void draw_armed_plate(const Viewport *viewport, const Thing *plate) {
    static const SpriteDef alarm = {
        .unicode = U"!!", .ascii = "!!", .fg = TONE_RED, .style = STYLE_REVERSE};
    if (plate->kind == THING_DART_PLATE) {
        viewport_overlay_lane(viewport, plate->target,
                              direction_of(point_subtract(plate->tile, plate->target)));
    }
    if (sight_knows(viewport->world, plate->target)) {
        viewport_put(viewport, viewport_tile_place(viewport, plate->target),
                     viewport_sprite(viewport, &alarm, 0));
    }
}

static void draw_price(const Viewport *viewport, const Thing *thing) {
    static const SpriteDef heart = {.unicode = U"-♥", .ascii = "-*", .fg = TONE_RED};
    const Point above = viewport_tile_place(viewport, point_step(thing->tile, DIRECTION_UP, 1));
    if (thing->kind == THING_WARE) {
        const bool affords = viewport->world->run.coins >= thing->price;
        viewport_put_number(viewport, above, "", thing->price,
                            palette_ink(viewport->appearance, affords ? INK_WARNING : INK_TEXT));
    } else if (thing->kind == THING_ALTAR) {
        viewport_put(viewport, above, viewport_sprite(viewport, &heart, 0));
    }
}

static void draw_thing(const Viewport *viewport, const Thing *thing) {
    const Point place = viewport_tile_place(viewport, thing->tile);
    if (thing_sprites[thing->kind].unicode != NULL) {
        viewport_put(viewport, place,
                     viewport_sprite(viewport, &thing_sprites[thing->kind], thing->spent));
    }
    if (thing_types[thing->kind].has_gear && !thing->spent) {
        viewport_put(viewport, place, sprite_of_gear(viewport->appearance, thing->gear));
        draw_price(viewport, thing);
    }
}

void floor_objects_draw_fixtures(const Viewport *viewport) {
    const World *world = viewport->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (triggers_plate_is_armed(thing)) {
            draw_armed_plate(viewport, thing);
        }
        if (sight_knows(world, thing->tile)) {
            draw_thing(viewport, thing);
        }
    }
    if (world->floor.key == KEY_LYING) {
        viewport_put(viewport, viewport_tile_place(viewport, world->floor.key_tile),
                     sprite_of_key(viewport->appearance));
    }
}

static void draw_fuse(const Viewport *viewport, const Object *bomb) {
    static const SpriteDef cross = {.unicode = U"××", .ascii = "+-", .fg = TONE_RED};
    Point tiles[BLAST_MAX_TILES];
    const int count =
        blast_tiles(&viewport->world->grid, body_tile(&bomb->body), bomb->strength, tiles);
    for (int i = 0; i < count; i++) {
        viewport_overlay(viewport, tiles[i], &cross, 0);
    }
    const Point place = viewport_place(viewport, bomb->body.at);
    viewport_put_number(viewport, (Point){place.x + 1, place.y}, "",
                        (bomb->ticks_left + FUSE_TICKS_PER_DIGIT - 1) / FUSE_TICKS_PER_DIGIT,
                        palette_ink(viewport->appearance, INK_DANGER));
}

static int object_frame(const Viewport *viewport, const Object *object) {
    switch (object->kind) {
    case OBJECT_BOOMERANG:
        return object->ticks_left / SPIN_TICKS;
    case OBJECT_RISING_CORPSE:
        return object->ticks_left < TICKS_PER_SECOND && viewport_flashes(viewport) ? 1 : 0;
    default:
        return (int)object->body.facing;
    }
}

void floor_objects_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (!sight_reaches(viewport_viewpoint(viewport), body_tile(&object->body))) {
            continue;
        }
        if (object->kind == OBJECT_BOMB) {
            draw_fuse(viewport, object);
        }
        viewport_put(viewport, viewport_place(viewport, object->body.at),
                     viewport_sprite(viewport, &object_sprites[object->kind],
                                     object_frame(viewport, object)));
    }
}
