#include "game/surroundings/objects.h"
#include "game/surroundings/riders.h"

enum {
    MISSILE_HALF_UNITS = 60,
};

const ObjectType object_types[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.name = "arrow",
                      .hint = "Jump it or step aside. It kills monsters too.",
                      .ticks = MISSILE_FLIGHT_TICKS,
                      .half_units = MISSILE_HALF_UNITS},
    [OBJECT_DART] = {.name = "dart",
                     .hint = "Jump it or step aside. It kills monsters too.",
                     .ticks = MISSILE_FLIGHT_TICKS,
                     .half_units = MISSILE_HALF_UNITS},
    [OBJECT_BOOMERANG] = {.name = "boomerang",
                          .hint = "It kills from any side, but only stuns an elite.",
                          .ticks = 42,
                          .half_units = BODY_HALF_UNITS},
    [OBJECT_BOMB] = {.name = "bomb",
                     .has_weight = true,
                     .hint = "Its blast is a cross. Get out of line with it.",
                     .ticks = 40,
                     .half_units = BODY_HALF_UNITS},
    [OBJECT_SNARE] = {.name = "snare",
                      .has_weight = true,
                      .hint = "It holds the next monster that walks in.",
                      .ticks = 30 * TICKS_PER_SECOND,
                      .half_units = BODY_HALF_UNITS},
    [OBJECT_SLIDING_CORPSE] = {.name = "sliding corpse",
                               .has_weight = true,
                               .hint = "It kills what it meets.",
                               .ticks = MISSILE_FLIGHT_TICKS,
                               .half_units = BODY_HALF_UNITS},
    [OBJECT_SPARK] = {.name = "spark",
                      .hint = "It kills the first monster that it meets.",
                      .ticks = TICKS_PER_SECOND,
                      .half_units = MISSILE_HALF_UNITS},
    [OBJECT_BARREL] = {.name = "barrel",
                       .has_weight = true,
                       .hint = "It rolls on over monsters, and cannot hurt you.",
                       .ticks = MISSILE_FLIGHT_TICKS,
                       .half_units = BODY_HALF_UNITS},
    [OBJECT_WAVE] = {.name = "wave",
                     .hint = "A stunned monster is harmless, and weak on every side.",
                     .ticks = 1,
                     .half_units = BODY_HALF_UNITS},
    [OBJECT_ROCK] = {.name = "falling rock",
                     .hint = "It lands where the dust is. Be elsewhere.",
                     .ticks = 20,
                     .half_units = BODY_HALF_UNITS},
    [OBJECT_ECHO] = {.name = "echo",
                     .hint = "It has your face, and stands where you came in. It is fading.",
                     .ticks = 20 * TICKS_PER_SECOND,
                     .half_units = BODY_HALF_UNITS},
    [OBJECT_RISING_CORPSE] = {.name = "twitching corpse",
                              .has_weight = true,
                              .hint = "It will get up again.",
                              .ticks = 4 * TICKS_PER_SECOND,
                              .half_units = BODY_HALF_UNITS},
};

bool objects_add(World *world, NewObject object) {
    if (world->object_count == OBJECTS_MAX) {
        return false;
    }
    // What causes it may be partly past an open edge, where a save could not hold it.
    object.at.x = int_clamp(object.at.x, 0, world->grid.width * TILE_UNITS - 1);
    const ObjectType *type = &object_types[object.kind];
    const Hero *owner =
        object.owner != NULL ? object.owner : world_nearest_hero(world, tile_under(object.at));
    world->objects[world->object_count++] = (Object){
        .kind = object.kind,
        .body = {.at = object.at,
                 .was = object.at,
                 .half = {type->half_units, type->half_units},
                 .facing = object.facing},
        .ticks_left = object.ticks > 0 ? object.ticks : type->ticks,
        .monster = object.source != NULL ? object.source->kind : MONSTER_RAT,
        .monster_id = object.source != NULL ? object.source->id : 0,
        .owner_index = world_hero_index(world, owner),
        .strength = object.strength,
        .is_upgraded = object.is_upgraded,
    };
    riders_add_object(world, &world->objects[world->object_count - 1]);
    return true;
}
