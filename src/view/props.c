#include "underheel/view/props.h"

#include "underheel/game/sight.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/view/palette.h"

enum {
    FUSE_TICKS_PER_DIGIT = 10,
    SPIN_TICKS = 2,
};

// A second frame is for one that is spent. Gear goes over the first column.
static const Motif thing_motifs[THING_KIND_COUNT] = {
    [THING_PRIZE] = {.fancy = U" ˙  ", .plain = " '  ", .ink = TONE_WHITE},
    [THING_KEEPER] = {.fancy = U"p$  ", .plain = "p$  ", .ink = TONE_YELLOW, .style = STYLE_BOLD},
    [THING_ALTAR] = {.fancy = U"╥‡╥╥", .plain = "_+_+", .ink = TONE_VIOLET, .style = STYLE_BOLD},
    [THING_LEVER] = {.fancy = U"╲▖▗╱", .plain = "\\../", .ink = TONE_CYAN, .style = STYLE_BOLD},
    [THING_SIGN] = {.fancy = U"≡≡", .plain = "\"\"", .ink = TONE_BROWN, .style = STYLE_REVERSE},
};

// A missile has a frame for each direction.
static const Motif object_motifs[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.fancy = U"←─↑ ─→↓ ",
                      .plain = "<-| ->| ",
                      .ink = TONE_RED,
                      .style = STYLE_BOLD},
    [OBJECT_DART] = {.fancy = U"←╴↑ ╶→↓ ",
                     .plain = "<-| ->| ",
                     .ink = TONE_RED,
                     .style = STYLE_BOLD},
    [OBJECT_BOOMERANG] = {.fancy = U"┌ ┐ ┘ └ ",
                          .plain = "/ - \\ | ",
                          .ink = TONE_ORANGE,
                          .style = STYLE_BOLD},
    [OBJECT_BOMB] = {.fancy = U"● ", .plain = "* ", .ink = TONE_RED, .style = STYLE_BOLD},
    [OBJECT_SNARE] = {.fancy = U"╰╯", .plain = "\\/", .ink = TONE_GREEN, .style = STYLE_BOLD},
    [OBJECT_SLIDING_CORPSE] = {.fancy = U"%≡", .plain = "%=", .ink = TONE_GREY},
    [OBJECT_RISING_CORPSE] = {.fancy = U"%..%", .plain = "%..%", .ink = TONE_GREEN},
};

static void draw_armed_plate(const Stage *stage, const Thing *plate) {
    static const Motif alarm = {
        .fancy = U"!!", .plain = "!!", .ink = TONE_RED, .style = STYLE_REVERSE};
    if (plate->kind == THING_DART_PLATE) {
        stage_mark_lane(stage, plate->target,
                        direction_of(point_subtract(plate->tile, plate->target)));
    }
    if (sight_knows(stage->world, plate->target)) {
        stage_put(stage, stage_tile_place(stage, plate->target), stage_sprite(stage, &alarm, 0));
    }
}

static void draw_price(const Stage *stage, const Thing *thing) {
    static const Motif heart = {.fancy = U"-♥", .plain = "-*", .ink = TONE_RED};
    const Point above = stage_tile_place(stage, point_step(thing->tile, DIRECTION_UP, 1));
    if (thing->kind == THING_WARE) {
        const bool affords = stage->world->run.coins >= thing->price;
        stage_put_number(stage, above, "", thing->price,
                         palette_ink(stage->look, affords ? INK_WARNING : INK_TEXT));
    } else if (thing->kind == THING_ALTAR) {
        stage_put(stage, above, stage_sprite(stage, &heart, 0));
    }
}

static void draw_thing(const Stage *stage, const Thing *thing) {
    const Point place = stage_tile_place(stage, thing->tile);
    if (thing_motifs[thing->kind].fancy != NULL) {
        stage_put(stage, place, stage_sprite(stage, &thing_motifs[thing->kind], thing->spent));
    }
    if (thing_types[thing->kind].has_gear && !thing->spent) {
        stage_put(stage, place, sprite_of_gear(stage->look, thing->gear));
        draw_price(stage, thing);
    }
}

void props_draw_fixtures(const Stage *stage) {
    const World *world = stage->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (triggers_plate_is_armed(thing)) {
            draw_armed_plate(stage, thing);
        }
        if (sight_knows(world, thing->tile)) {
            draw_thing(stage, thing);
        }
    }
    if (world->floor.key == KEY_LYING) {
        stage_put(stage, stage_tile_place(stage, world->floor.key_tile),
                  sprite_of_key(stage->look));
    }
}

static void draw_fuse(const Stage *stage, const Object *bomb) {
    static const Motif cross = {.fancy = U"××", .plain = "+-", .ink = TONE_RED};
    Point tiles[BLAST_MAX_TILES];
    const int count = blast_tiles(&stage->world->grid, body_tile(&bomb->body), tiles);
    for (int i = 0; i < count; i++) {
        stage_mark(stage, tiles[i], &cross, 0);
    }
    const Point place = stage_place(stage, bomb->body.at);
    stage_put_number(stage, (Point){place.x + 1, place.y}, "",
                     (bomb->ticks_left + FUSE_TICKS_PER_DIGIT - 1) / FUSE_TICKS_PER_DIGIT,
                     palette_ink(stage->look, INK_DANGER));
}

static int object_frame(const Stage *stage, const Object *object) {
    switch (object->kind) {
    case OBJECT_BOOMERANG:
        return object->ticks_left / SPIN_TICKS;
    case OBJECT_RISING_CORPSE:
        return object->ticks_left < TICKS_PER_SECOND && stage_flashes(stage) ? 1 : 0;
    default:
        return (int)object->body.facing;
    }
}

void props_draw_objects(const Stage *stage) {
    const World *world = stage->world;
    for (int i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (!sight_reaches(stage_viewpoint(stage), body_tile(&object->body))) {
            continue;
        }
        if (object->kind == OBJECT_BOMB) {
            draw_fuse(stage, object);
        }
        stage_put(stage, stage_place(stage, object->body.at),
                  stage_sprite(stage, &object_motifs[object->kind], object_frame(stage, object)));
    }
}
