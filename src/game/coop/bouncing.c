#include "game/coop/bouncing.h"

enum { BOUNCE_SPEED = (JUMP_SPEED + SPRING_SPEED) / 2 };

static bool lands_on(const Body *body, const Body *under) {
    const bool was_above = body->was.y + body->half.y <= under->was.y - under->half.y;
    const bool has_reached = body_feet(body) > under->at.y - under->half.y;
    return was_above && has_reached && body->at.y > body->was.y &&
           abs(body->at.x - under->at.x) < body->half.x + under->half.x;
}

// Once between landings, so that nobody is kept in the air by a friend who stands still.
void bouncing_step(Tick tick, Hero *hero) {
    const World *world = tick.world;
    hero->has_bounced &= !hero_body(hero)->on_ground && !hero->runner.climbing;
    if (hero->has_bounced || hero->is_diving || hero->grappling || hero->runner.climbing) {
        return;
    }
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *other = &world->heroes[i];
        if (hero_is_in_play(other) && lands_on(hero_body(hero), hero_body(other))) {
            runner_launch(&hero->runner, BOUNCE_SPEED);
            hero->has_bounced = true;
            tick_report_hero(tick, hero, (Event){.kind = EVENT_BOUNCED});
            return;
        }
    }
}
