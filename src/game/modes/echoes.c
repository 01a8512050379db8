#include "underheel/game/modes/echoes.h"

#include "game/surroundings/objects.h"

static bool has_another_stage(FloorId floor) {
    floor.stage++;
    return floor_exists(floor);
}

void echoes_raise(Tick tick) {
    World *world = tick.world;
    if (world->run.single_level || world_floor_plan(world).role != ROLE_LAIR ||
        has_another_stage(world->floor.id)) {
        return;
    }
    const Point tile = world->floor.info.start_tile;
    objects_add(world, (NewObject){.kind = OBJECT_ECHO, .at = tile_centre(tile)});
    tick_report_at(tick, EVENT_ECHO_ROSE, tile);
}

bool echoes_step(Tick tick, Object *echo) {
    Run *run = &tick.world->run;
    if (world_tiles_to_hero(tick.world, body_tile(&echo->body)) > 0) {
        return echo->ticks_left > 0;
    }
    run->echoes = int_min(run->echoes + 1, ECHO_COUNT);
    tick_report(tick, (Event){.kind = EVENT_ECHO_MET, .at = echo->body.at, .amount = run->echoes});
    return false;
}

bool echoes_lead_on(const World *world) {
    return world->run.echoes == ECHO_COUNT && world->floor.id.depth == FLOOR_COUNT &&
           world->floor.id.mode == MODE_DUNGEON && !has_another_stage(world->floor.id) &&
           !exit_is_locked(world);
}
