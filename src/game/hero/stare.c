#include "game/hero/stare.h"

#include "game/monsters/stun.h"
#include "underheel/game/foresight.h"

enum {
    STARE_TICKS = 4,
    STARE_STUN_TICKS = 2 * TICKS_PER_SECOND,
};

static bool has_open_eyes(const Monster *monster) {
    return monster_is_alive(monster) && !mood_types[monster->mood].is_harmless &&
           monster->mood != MOOD_ASLEEP && !monster_has(monster, TRAIT_BOSS | TRAIT_UNKILLABLE);
}

// The nearest down the hero's lane. NULL if there is none.
static Monster *find_eye(World *world, const Hero *hero) {
    const Direction way = hero_body(hero)->facing;
    int most_tiles =
        int_min(foresee_lane(world, hero_tile(hero), way), hero->stats[STAT_STARE_TILES]);
    Monster *nearest = NULL;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        const Point gap = point_subtract(body_foot_tile(&monster->body), hero_tile(hero));
        const int tiles = point_along(gap, way);
        if (tiles > 0 && tiles <= most_tiles && point_along(gap, direction_clockwise(way)) == 0 &&
            monster_gaze(monster) == direction_opposite(way) && has_open_eyes(monster)) {
            nearest = monster;
            most_tiles = tiles - 1;
        }
    }
    return nearest;
}

void stare_step(Tick tick, Hero *hero) {
    if (!hero_has(hero, STAT_STARE_TILES)) {
        return;
    }
    World *world = tick.world;
    const Body *body = hero_body(hero);
    const bool is_still = body->on_ground && body->at.x == body->was.x &&
                          (body->at.y == body->was.y || runner_is_riding(&hero->runner));
    hero->stare_ticks = is_still ? int_min(hero->stare_ticks + 1, STARE_TICKS) : 0;
    Monster *monster =
        hero->stare_ticks == STARE_TICKS && !torch_is_out(world) ? find_eye(world, hero) : NULL;
    if (monster != NULL) {
        monster_stun(tick, monster, STARE_STUN_TICKS);
        tick_report_monster(tick, EVENT_STARED, monster);
        world_drain_torch(world, hero->stats[STAT_STARE_TORCH_SECONDS] * TICKS_PER_SECOND);
        hero->stare_ticks = 0;
    }
}
