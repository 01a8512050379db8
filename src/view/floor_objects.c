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
    [THING_CHOICE] = {.unicode = U" ?  ", .ascii = " ?  ", .fg = TONE_CYAN, .style = STYLE_BOLD},
    [THING_TROPHY] = {.unicode = U" ?  ", .ascii = " ?  ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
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
    [OBJECT_SPARK] = {.unicode = U"✦ ", .ascii = "+ ", .fg = TONE_YELLOW, .style = STYLE_BOLD},
    [OBJECT_BARREL] = {.unicode = U"(◉◉)", .ascii = "(00)", .fg = TONE_BROWN, .style = STYLE_BOLD},
    [OBJECT_WAVE] = {.unicode = U"( ∼∼ )∼∼", .ascii = "( ~  )~ ", .fg = TONE_CYAN},
    [OBJECT_ROCK] = {.unicode = U"∴∵", .ascii = ";:", .fg = TONE_RED, .style = STYLE_BOLD},
};

static void draw_armed_plate(const Viewport *viewport, const Thing *plate) {
    if (plate->kind == THING_DART_PLATE) {
        viewport_overlay_lane(viewport, plate->target,
                              direction_of(point_subtract(plate->tile, plate->target)));
    }
    if (sight_knows(viewport->world, plate->target)) {
        viewport_put_alarm(viewport, plate->target);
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
    const int count_down =
        int_min((bomb->ticks_left + FUSE_TICKS_PER_DIGIT - 1) / FUSE_TICKS_PER_DIGIT, DECIMAL - 1);
    const Glyph digit = {(uint32_t)('0' + count_down),
                         palette_ink(viewport->appearance, INK_DANGER)};
    viewport_put(viewport, viewport_place(viewport, bomb->body.at),
                 (Sprite){{{.character = ' '}, digit}});
}

static int object_frame(const Viewport *viewport, const Object *object) {
    switch (object->kind) {
    case OBJECT_BOOMERANG:
    case OBJECT_BARREL:
        return object->ticks_left / SPIN_TICKS;
    case OBJECT_RISING_CORPSE:
        return object->ticks_left < TICKS_PER_SECOND && viewport_flashes(viewport) ? 1 : 0;
    default:
        return (int)object->body.facing;
    }
}

// Each side of the square has a frame of its own.
static void draw_wave(const Viewport *viewport, const Object *wave) {
    const int reach = wave->strength - wave->ticks_left;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        const Point middle = point_step(body_tile(&wave->body), side, reach);
        const Sprite sprite = viewport_sprite(viewport, &object_sprites[OBJECT_WAVE], (int)side);
        for (int along = -reach; along <= reach; along++) {
            const Point tile = point_step(middle, direction_clockwise(side), along);
            if (grid_tile(&viewport->world->grid, tile) == TILE_FLOOR &&
                sight_knows(viewport->world, tile)) {
                viewport_put(viewport, viewport_tile_place(viewport, tile), sprite);
            }
        }
    }
}

void floor_objects_draw_waves(const Viewport *viewport) {
    for (int i = 0; i < viewport->world->object_count; i++) {
        if (viewport->world->objects[i].kind == OBJECT_WAVE) {
            draw_wave(viewport, &viewport->world->objects[i]);
        }
    }
}

void floor_objects_draw_warnings(const Viewport *viewport) {
    const World *world = viewport->world;
    for (int i = 0; i < world->things.count; i++) {
        if (triggers_plate_is_armed(&world->things.all[i])) {
            draw_armed_plate(viewport, &world->things.all[i]);
        }
    }
    // A hero who stands in the dust hides it.
    for (int i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_ROCK) {
            viewport_put_alarm(viewport,
                               point_step(body_tile(&world->objects[i].body), DIRECTION_UP, 1));
        }
    }
}

void floor_objects_draw(const Viewport *viewport) {
    const World *world = viewport->world;
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_WAVE ||
            !sight_reaches(viewport_viewpoint(viewport), body_tile(&object->body))) {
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
