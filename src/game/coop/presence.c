#include "game/coop/presence.h"

#include "game/hero/position.h"
#include "underheel/physics/collision.h"

enum { RETURN_SAFETY_TICKS = 2 * TICKS_PER_SECOND };

void presence_leave(Tick tick, Hero *hero, Presence presence, Event event) {
    const Body body = *hero_body(hero);
    hero->presence = presence;
    hero->runner = (Runner){.body = {.at = body.at,
                                     .was = body.at,
                                     .half = body.half,
                                     .facing = body.facing,
                                     .on_ground = true}};
    hero->grappling = false;
    hero->is_diving = false;
    hero->stomp_ticks = 0;
    hero->invulnerable_ticks = 0;
    tick_report_hero(tick, hero, event);
}

void presence_return_to(Tick tick, Hero *hero, Point tile, EventKind kind) {
    World *world = tick.world;
    hero->presence = PRESENCE_IN_PLAY;
    hero->invulnerable_ticks = RETURN_SAFETY_TICKS;
    hero_place(world, hero, tile_is_safe(&world->grid, tile) ? tile : world->floor.info.start_tile);
    tick_report_hero(tick, hero, (Event){.kind = kind});
}

void presence_return(Tick tick, Hero *hero, EventKind kind) {
    const Hero *nearest = world_nearest_hero(tick.world, hero_tile(hero));
    presence_return_to(tick, hero, (hero_is_in_play(nearest) ? nearest : hero)->safe_tile, kind);
}
