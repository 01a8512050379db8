#include "view/floor_objects.h"

#include "underheel/game/sight.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/triggers.h"
#include "view/marks.h"
#include "view/platforms.h"

static void draw_armed_plate(const Viewport *viewport, const Thing *plate) {
    if (plate->kind == THING_DART_PLATE) {
        marks_draw_lane(viewport, plate->target,
                        direction_of(point_subtract(plate->tile, plate->target)));
    }
    if (sight_knows(viewport->world, plate->target)) {
        marks_draw_alarm(viewport, plate->target);
    }
}

void floor_objects_draw_fixtures(const Viewport *viewport) {
    const World *world = viewport->world;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing_types[thing->kind].moves && sight_knows(world, thing->tile) &&
            world_thing_is_for(world, thing, viewport->hero)) {
            viewport->renderer->thing(viewport, thing);
        }
    }
    // One that a platform may carry has been drawn with the loot.
    if (world->floor.key == KEY_LYING &&
        !(grid_cell(&world->grid, world->floor.key_tile).loot == LOOT_KEY &&
          platforms_may_carry(&world->grid, world->floor.key_tile))) {
        viewport->renderer->key(viewport, world->floor.key_tile);
    }
}

static void draw_blast_zone(const Viewport *viewport, const Object *bomb) {
    Point tiles[BLAST_MAX_TILES];
    const int count =
        blast_tiles(&viewport->world->grid, body_tile(&bomb->body), bomb->strength, tiles);
    for (int i = 0; i < count; i++) {
        marks_draw(viewport, (Mark){.kind = MARK_BLAST_ZONE, .tile = tiles[i]});
    }
}

static void draw_wave(const Viewport *viewport, const Object *wave) {
    const int reach = wave->strength - wave->ticks_left;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        const Point middle = point_step(body_tile(&wave->body), side, reach);
        for (int along = -reach; along <= reach; along++) {
            const Point tile = point_step(middle, direction_clockwise(side), along);
            if (grid_tile(&viewport->world->grid, tile) == TILE_FLOOR) {
                marks_draw(viewport, (Mark){.kind = MARK_WAVE, .tile = tile, .direction = side});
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
            marks_draw_alarm(viewport,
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
            draw_blast_zone(viewport, object);
        }
        viewport->renderer->object(viewport, object);
    }
}
